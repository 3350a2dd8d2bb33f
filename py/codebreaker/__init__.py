"""The Code Breaker engine. The five names exported here are its whole public interface."""

from codebreaker.codeset import codes_left
from codebreaker.rules import LEVELS, Rules, score
from codebreaker.solver import next_guess

__all__ = ["LEVELS", "Rules", "codes_left", "next_guess", "score"]
