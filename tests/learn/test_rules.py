"""Each lesson's rule, written out as what it claims of the secret.

A rule must be true wherever it applies, and be enough for every task that its lesson sets.
"""

from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

from codebreaker import Rules
from codebreaker.core.grid import grid_for
from codebreaker.features.learn.lessons import LESSONS, lesson_named
from codebreaker.features.learn.sentences import idea
from codebreaker.features.learn.tasks import Mark
from support.naive import all_guesses, naive_left, naive_score


def same_holes(one, other):
    return [hole for hole, colour in enumerate(one) if colour == other[hole]]


# `possible` is the codes that the notes allow. Each rule says whether `code` agrees with it.


def nothing_scored(code, rows, possible):
    """No marks? Then cross out the row's colours: tap each at the start of its line."""
    return all(not set(guess) & set(code) for guess, answer in rows if not sum(answer))


def no_exact(code, rows, possible):
    """No dots? Then every peg is in a wrong hole. Tap those squares in the notes."""
    return all(not same_holes(guess, code) for guess, (exact, _) in rows if not exact)


def must_score(code, rows, possible):
    """Which colours must have earned the marks? Tap “at least” on their lines."""
    for guess, answer in rows:
        able = {
            c: min(n, max(each.count(c) for each in possible)) for c, n in Counter(guess).items()
        }
        if any(code.count(c) < sum(answer) - sum(able.values()) + able[c] for c in able):
            return False
    return True


def score_used_up(code, rows, possible):
    """The colours in the notes earned all the marks. Cross out the row's other colours."""
    for guess, answer in rows:
        sure = {c: min(n, *(each.count(c) for each in possible)) for c, n in Counter(guess).items()}
        if sum(sure.values()) == sum(answer) and any(c in code for c in sure if not sure[c]):
            return False
    return True


def exact_found(code, rows, possible):
    """The notes show which pegs earned the dots. Tap the squares of the row's other pegs."""
    for guess, (exact, _) in rows:
        sure = [h for h, c in enumerate(guess) if all(each[h] == c for each in possible)]
        if len(sure) == exact and same_holes(guess, code) != sure:
            return False
    return True


def exact_cornered(code, rows, possible):
    """Which pegs are left to earn the dots? Tap their squares twice."""
    for guess, (exact, _) in rows:
        left = [h for h, c in enumerate(guess) if any(each[h] == c for each in possible)]
        if len(left) == exact and same_holes(guess, code) != left:
            return False
    return True


def no_partials(code, rows, possible):
    """No rings? Then each peg is exact, or earns nothing. Note what follows."""
    return all(
        colour not in code or colour in (guess[hole] for hole in same_holes(guess, code))
        for guess, (_, partial) in rows
        for colour in guess
        if not partial
    )


def only_place(code, rows, possible):
    """Which holes are left for the colour? Tap those squares twice."""
    for colour in set("".join(possible)):
        holes = {h for each in possible for h, c in enumerate(each) if c == colour}
        is_just_enough = len(holes) == min(each.count(colour) for each in possible)
        if is_just_enough and any(code[hole] != colour for hole in holes):
            return False
    return True


def compare_holes(code, rows, possible):
    """Look at the holes that changed, and count the dots. Note what follows."""
    for (one, (ours, _)), (other, (theirs, _)) in permutations(rows, 2):
        differ = [hole for hole, colour in enumerate(one) if colour != other[hole]]
        if sum((code[h] == one[h]) - (code[h] == other[h]) for h in differ) != ours - theirs:
            return False
    return True


def compare_colours(code, rows, possible):
    """Which pegs came in and gained marks? Which went out? Note how many there can be."""
    for (one, ours), (other, theirs) in permutations(rows, 2):
        new, old = Counter(one) - Counter(other), Counter(other) - Counter(one)
        new_scored = all(code.count(colour) >= one.count(colour) for colour in new)
        old_did_not = all(code.count(colour) <= one.count(colour) for colour in old)
        if new.total() == sum(ours) - sum(theirs) and not (new_scored and old_did_not):
            return False
    return True


def add_up(code, rows, possible):
    """Add up the rows' marks. If they fill every hole, cross out the other colours."""
    return all(
        set(code) <= set(one + other)
        for (one, ours), (other, theirs) in permutations(rows, 2)
        if not set(one) & set(other) and sum(ours) + sum(theirs) == len(code)
    )


def what_if(code, rows, possible):
    """If that would change a row's answer, note the opposite."""
    return all(naive_score(guess, code) == tuple(answer) for guess, answer in rows)


RULES = [
    nothing_scored, no_exact, must_score, score_used_up, exact_found, exact_cornered, no_partials,
    only_place, compare_holes, compare_colours, add_up, what_if,
]  # fmt: skip
every_rule = pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.__name__)


def holds(fact, code):
    colour, kind, n = fact
    if fact.is_about_a_hole:
        return (code[n] == colour) == (kind == "in")
    count = code.count(colour)
    return {"at least": count >= n, "at most": count <= n, "exactly": count == n}[kind]


def test_these_are_the_words_of_every_lesson_on_the_notes():
    lessons = {name: lesson_named(name) for name in LESSONS}
    said = {n: each.request for n, each in lessons.items() if isinstance(each.examples[0], Mark)}
    assert said == {
        rule.__name__: " ".join(rule.__doc__.replace("'", "’").split()) for rule in RULES
    }


# What each lesson's first sentence says: words of it, the rows' answers, and what it concludes.
IDEAS = {
    "nothing_scored": ("No marks, so there is no Red", [(0, 0)], lambda c: "1" not in c),
    "no_exact": ("Blue is not in hole 2", [(0, 1)], lambda c: c[0] != "1" and c[1] != "2"),
    "must_score": ("So Red is in the secret", [(1, 0)], lambda c: "1" in c),
    "score_used_up": ("So there is no Blue", [(0, 1)], lambda c: "1" in c and "2" not in c),
    "exact_found": ("first Red earned the only dot", [(1, 2)], lambda c: c[0] == "1" != c[1]),
    "exact_cornered": ("So Blue is exact", [(1, 0)], lambda c: c[0] != "1" and c[1] == "2"),
    "no_partials": ("So there is no Red", [(1, 0)], lambda c: "1" not in c),
    "only_place": ("So it is in hole 2", [], lambda c: c[0] != "1" == c[1]),
    "compare_holes": ("So Green is in hole 3", [(1, 0), (2, 0)], lambda c: c[2] == "4"),
    "compare_colours": ("and Yellow is not", [(0, 1), (1, 1)], lambda c: "4" in c and "3" not in c),
    "add_up": ("no room for Yellow", [(1, 0), (1, 0)], lambda c: sorted(c) == ["1", "2"]),
    "what_if": ("It has one, so Red is not there", [(1, 1)], lambda c: c[0] != "1" and c[2] == "3"),
    "break_a_code": ("Two rings", [(0, 2)], lambda c: c == "21"),
    "could_it_win": ("would get one dot", [(1, 0)], lambda c: naive_score("12", c) == (1, 0)),
}


@pytest.mark.parametrize("name", IDEAS)
def test_a_lessons_first_sentence_is_true_of_its_example(name):
    (words, answers, is_so), task = IDEAS[name], lesson_named(name).examples[0]
    rules, rows = task.position.rules, task.position.rows
    premises = task.premises if isinstance(task, Mark) else []
    assert words in idea(lesson_named(name))
    assert [answer for _, answer in rows] == answers
    assert all(is_so(c) for c in naive_left(rules, rows) if all(holds(f, c) for f in premises))


@every_rule
def test_a_rule_is_true_of_every_pair_of_rows_on_a_small_board(rule):
    """Up to the order of colours and holes, these are all the secrets of three pegs."""
    guesses, random = all_guesses(Rules(3, 4)), Random(1)
    for secret, *pair in product(("111", "112", "123"), guesses, guesses):
        rows = [(guess, naive_score(guess, secret)) for guess in pair]
        assert rule(secret, rows, [secret, *random.sample(guesses, random.randrange(3))]), rows


def test_compare_colours_does_not_rule_out_a_colour_that_repeats():
    assert compare_colours("2325", [("2226", (2, 0)), ("2526", (2, 1))], [])


@every_rule
def test_a_rule_is_true_in_its_lessons_positions_and_gives_all_that_they_ask(rule):
    lesson = lesson_named(rule.__name__)
    for task in [*lesson.examples, *(lesson.practice(Random(seed)) for seed in range(25))]:
        rules, rows = task.position.rules, task.position.rows
        noted = [c for c in all_guesses(rules) if all(holds(f, c) for f in task.premises)]
        asked = list(grid_for(rules).each(task.asked))
        # A few codes stand for all that the notes allow: for each colour, its extremes.
        possible = {
            pick(noted, key=measure)
            for colour in "123456"
            for pick in (min, max)
            for measure in (
                lambda code, c=colour: code.count(c),
                *(lambda code, c=colour, h=h: code[h] == c for h in range(rules.pegs)),
            )
        }
        assert rule(task.secret, rows, possible)
        against = (code for code in noted if not all(holds(fact, code) for fact in asked))
        assert asked
        assert not any(rule(code, rows, possible) for code in against), (task, asked)
