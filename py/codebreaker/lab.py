"""What the lab gives a program, for use on a computer. These names are public."""

from codebreaker.school.at_home import helpers, play_every_secret
from codebreaker.school.show import show

__all__ = ["helpers", "play_every_secret", "show"]
