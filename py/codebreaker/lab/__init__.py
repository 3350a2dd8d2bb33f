"""The Python lab. A program downloaded from it imports these two names, so they are public."""

from codebreaker.lab.at_home import helpers, play_every_secret

__all__ = ["helpers", "play_every_secret"]
