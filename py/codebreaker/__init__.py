"""The Code Breaker engine. The names exported here are its whole public interface."""

from codebreaker.core.codeset import codes_left
from codebreaker.core.rules import LEVELS, Rules, score
from codebreaker.public import explain, guesses_lost, next_guess

__all__ = ["LEVELS", "Rules", "codes_left", "explain", "guesses_lost", "next_guess", "score"]
