"""How hard a puzzle is, on the scale of a player's rating.

The weights are a model of what people find hard. They have not been fitted to anyone's results.
"""

from collections.abc import Collection, Sequence
from math import log2, perm

from codebreaker.core.game import WIN_IN_TWO
from codebreaker.core.rules import Rules

BEYOND_ANY_DIFFICULTY = 4096
TELLING_APART = "win_in_two"
"""What a Win in two needs, in place of a technique."""

_ONE_ROW, _MANY_ROWS, _WHAT_IF = 350, 700, 1050
_WEIGHTS = {
    "nothing_scored": 0,
    "no_exact": 50,
    "must_score": 200,
    "score_used_up": 200,
    "compare_holes": _MANY_ROWS,
    "compare_colours": _MANY_ROWS,
    "add_up": _MANY_ROWS,
    "what_if": _WHAT_IF,
}
HARDEST_OF_GRADE = {"gentle": "only_place", "tricky": "add_up", "fiendish": "what_if"}


def weight(technique: str) -> int:
    return _WEIGHTS.get(technique, _ONE_ROW)


def difficulty(rules: Rules, steps: Sequence[str]) -> int:
    """From the board, the hardest technique, and a little for each step. `steps` are techniques."""
    weights = list(map(weight, steps))
    return _of_board(rules) + max(weights) + sum(25 + each // 20 for each in weights)


def typical_difficulty(rules: Rules, hardest: str) -> int:
    """Of a solution with one step of that kind, and a simple one for each hole."""
    return difficulty(rules, [hardest, *["no_exact"] * rules.pegs])


def difficulty_of_two(rules: Rules, codes: int, share_that_work: float, could_win: bool) -> int:
    """`could_win` is whether any guess that works could itself be the secret."""
    rarity = round(80 * -log2(share_that_work))
    return _of_board(rules) + 90 * codes + rarity + (0 if could_win else 200)


def grade_of(needs: Collection[str]) -> str:
    if TELLING_APART in needs:
        return WIN_IN_TWO
    hardest = max(map(weight, needs), default=0)
    return "fiendish" if hardest == _WHAT_IF else "tricky" if hardest == _MANY_ROWS else "gentle"


def _of_board(rules: Rules) -> int:
    codes = rules.colours**rules.pegs if rules.repeats else perm(rules.colours, rules.pegs)
    return max(0, round(60 * log2(codes)) - 250)
