"""Computer guesses: the player keeps the secret, and sees how the computer thinks."""

from codebreaker.features.computer.mode import Computer

MODES = [Computer()]
