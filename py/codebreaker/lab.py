"""The names that a program downloaded from the lab imports. They are public."""

from codebreaker.features.lab.at_home import helpers, play_every_secret
from codebreaker.features.lab.show import show

__all__ = ["helpers", "play_every_secret", "show"]
