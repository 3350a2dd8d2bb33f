"""The order of the path: each chapter, and the routes of its lessons and puzzles."""

from codebreaker.text.catalogue import N_

CHAPTERS = {
    N_("The rules"): [
        "learn/exact-pegs",
        "learn/partial-pegs",
        "learn/break-a-code",
    ],
    N_("Ruling colours out"): [
        "learn/nothing-scored",
        "learn/no-exact",
        "starter/first",
        "learn/must-score",
        "learn/score-used-up",
        "starter/second",
    ],
    N_("Finding the holes"): [
        "learn/exact-found",
        "learn/exact-cornered",
        "learn/no-partials",
        "learn/only-place",
        "puzzle/easy/gentle",
        "puzzle/normal/gentle",
    ],
    N_("Choosing a guess"): [
        "learn/could-it-win",
        "learn/small-groups",
        "learn/win-in-two",
        "rated/two",
    ],
    N_("Reading rows together"): [
        "learn/compare-holes",
        "learn/compare-colours",
        "learn/add-up",
        "puzzle/easy/tricky",
        "puzzle/normal/tricky",
        "puzzle/hard/gentle",
    ],
    N_("Supposing"): [
        "learn/what-if",
        "puzzle/easy/fiendish",
        "puzzle/normal/fiendish",
        "puzzle/hard/tricky",
        "puzzle/hard/fiendish",
    ],
}
