"""What is wrong with a program, as a pupil is told it."""

from codebreaker.core.rules import Refusal
from codebreaker.school.prose import prose


class Mistake(Refusal):
    """A few words that name it, and a sentence or two that say what to look at."""

    def __init__(self, name: str, advice: str, line: int = 0) -> None:
        super().__init__(prose(advice))
        self.name, self.line = name, line


class CannotTell(Mistake):
    """The program may well be right, but it does not behave as the task says."""
