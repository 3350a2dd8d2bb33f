"""The names that a program downloaded from the lab imports. They are public."""

from codebreaker.school.at_home import helpers, play_every_secret
from codebreaker.school.show import show

__all__ = ["helpers", "play_every_secret", "show"]
