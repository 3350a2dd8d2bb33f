"""Every reason that the coach gives is read back by a checker that knows only the rules."""

import re
from random import Random
from typing import get_args

import pytest

from codebreaker import LEVELS, Rules, codes_left, explain, score
from codebreaker.board.hints.steps import tell
from codebreaker.coach.hints import next_hint
from codebreaker.coach.solutions import deductions
from codebreaker.core.facts import Fact, Technique
from codebreaker.core.game import GRADES
from codebreaker.core.grid import IMPOSSIBLE, grid_for
from codebreaker.core.position import Position
from codebreaker.core.rules import Reveal, Row
from codebreaker.core.work import finish
from support.naive import all_guesses, all_secrets
from support.reason_checker import Checker
from tools.coach_figures import LONGEST, median_length, seeded_puzzles

NORMAL = LEVELS["normal"]
BOARDS = [*LEVELS.values(), Rules(3, 5), Rules(5, 6, False), Rules(6, 3), Rules(2, 8)]


def check_steps(position, steps, notes=()):
    """Returns the codes that the notes allow afterwards."""
    revealed = [Fact(position.reveal.colour, "in", position.reveal.hole)] if position.reveal else []
    checker, grid = (
        Checker(position.rules, position.rows, [*revealed, *notes]),
        grid_for(position.rules),
    )
    known = grid.settle(grid.bits([*revealed, *notes]))
    for step in steps:
        telling = tell(position, step)
        print(position.rows, telling.text)
        checker.check(str(telling.text), step.rows, step.facts)
        assert len(telling.lines) <= 3
        assert not grid.bits(step.premises) & ~known, "a premise does not show in the grid"
        assert not any(grid.bit(*fact) & known == grid.bit(*fact) for fact in step.facts)
        known = grid.settle(known | grid.bits(step.facts))
    return ["".join(code) for code in checker.codes[checker.notes]]


def every_hint(position, notes):
    """Takes hints until there are none, checking each, and adds them to `notes`."""
    steps = []
    while step := finish(next_hint(position, notes, ())).step:
        check_steps(position, [step], notes)
        notes += step.facts
        steps.append(step)
    return steps


def played(rules, secret, guesses, reveal=None):
    return Position(rules, tuple(Row(guess, score(guess, secret)) for guess in guesses), reveal)


def seeded_game(rules, seed):
    """Half the guesses are a small change to the last, as people's often are."""
    random, guesses = Random(seed), all_guesses(rules)
    secret = random.choice(all_secrets(rules))
    reveal, rows = Reveal(1, secret[1]) if seed % 3 == 0 else None, [random.choice(guesses)]
    for _ in range(5):
        yield played(rules, secret, rows, reveal)
        pegs, hole = list(rows[-1]), random.randrange(1, rules.pegs)
        pegs[0], pegs[hole] = random.choice([(pegs[hole], pegs[0]), (pegs[0], secret[0])])
        rows.append(random.choice(["".join(pegs), random.choice(guesses)]))


def unhelpful_puzzle(rules, seed):
    """As the first release made its Fiendish ones: no row says much by itself."""
    random, secrets = Random(seed), all_secrets(rules)
    secret, guesses = random.choice(secrets), []
    while played(rules, secret, guesses).count > 1:
        guess = "".join(random.sample("12345678"[: rules.colours], rules.pegs))
        exact, partial = score(guess, secret)
        if guess != secret and ((exact and exact + partial < rules.pegs) or random.random() < 0.05):
            guesses.append(guess)
    for guess in list(guesses):
        if played(rules, secret, fewer := [g for g in guesses if g != guess]).count == 1:
            guesses = fewer
    return played(rules, secret, guesses)


@pytest.mark.parametrize("rules", BOARDS, ids=str)
def test_every_hint_in_seeded_games_holds(rules):
    used = set()
    for seed in range(12 if rules.pegs == 5 else 40):
        notes = []
        for position in seeded_game(rules, seed):
            used |= {step.technique for step in every_hint(position, notes)}
    assert used == set(get_args(Technique)) or rules != NORMAL


@pytest.mark.long
@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("level", LEVELS)
def test_a_puzzles_solution_is_sound_short_and_true_to_its_grade(level, grade):
    puzzles = seeded_puzzles(level, grade)
    for puzzle in puzzles:
        assert all(
            len(codes_left(puzzle.rules, set(puzzle.rows) - {row})) > 1 for row in puzzle.rows
        )
        steps = finish(deductions(puzzle))
        assert check_steps(puzzle, steps) == list(puzzle.codes())
        used = {step.technique for step in steps}
        assert ("what_if" in used) == (grade == "fiendish")
        assert grade == "fiendish" or bool(
            used & {"compare_holes", "compare_colours", "add_up"}
        ) == (grade == "tricky")
        assert all(step.clash.measure or not step.clash.rows for step in steps if step.clash)
    if level in LONGEST:
        length, most = median_length(puzzles), LONGEST[level][grade]
        assert length.steps <= most.steps
        assert length.words <= most.words


@pytest.mark.parametrize("level", LONGEST)
def test_any_position_with_one_code_is_solved_in_as_few_steps_as_a_fiendish_puzzle(level):
    puzzles = [unhelpful_puzzle(LEVELS[level], seed) for seed in range(21)]
    for puzzle in puzzles:
        assert check_steps(puzzle, finish(deductions(puzzle))) == list(puzzle.codes())
    length, most = median_length(puzzles), LONGEST[level]["fiendish"]
    assert length.steps <= most.steps
    assert length.words <= {"normal": 158, "hard": 289}[level]


@pytest.mark.parametrize(
    ("secret", "guesses"), [("6435", ["6656", "6161"]), ("2645", ["3362", "1433"])]
)
def test_games_that_once_had_an_unstated_premise(secret, guesses):
    notes = []
    assert sum(len(every_hint(played(NORMAL, secret, guesses[:n]), notes)) for n in (1, 2))


@pytest.mark.parametrize(
    "slip",
    [
        ("would have at least", "would have at most"),
        ("would score at most", "would score at least"),
        (r"We know: [^.]*\. ", ""),
        ("With the notes, suppose", "Suppose"),
        (r"(\. At )least(?= one (?!each))", r"\1most"),
        (r"means no (\w+)\.", r"means at least one \1."),
        ("Row 1 scored", "Row 2 scored"),
    ],
    ids=range(7),
)
def test_the_checker_notices_a_slip(slip):
    def read_with_the_slip():
        for puzzle in seeded_puzzles("normal", "fiendish"):
            checker = Checker(NORMAL, puzzle.rows)
            for text, rows, facts in explain(NORMAL, puzzle.rows):
                checker.check(re.sub(*slip, text), rows, facts)

    with pytest.raises(AssertionError):
        read_with_the_slip()


@pytest.mark.parametrize("rules", [LEVELS["easy"], NORMAL], ids=str)
def test_what_shows_by_itself_in_the_notes_is_true(rules):
    random, grid, outcomes = Random(1), grid_for(rules), set()
    facts = list(grid.each((1 << 4 * rules.pegs * rules.colours) - 1))
    for _ in range(500):
        notes = random.sample(facts, random.randint(1, 5))
        checker, settled = Checker(rules, (), notes), grid.settle(grid.bits(notes))
        outcomes.add(settled == IMPOSSIBLE)
        if settled == IMPOSSIBLE:
            assert not checker.notes.any()
        else:
            assert checker.holding(grid.each(settled))[checker.notes].all()
    assert outcomes == {True, False}


def test_explain_gives_words_rows_and_facts():
    assert explain(NORMAL, []) == []
    (step,) = explain(NORMAL, [("1122", (0, 0))])
    assert step.text == "Nothing scored. No Red or Blue. Row 1 has no marks."
    assert (step.rows, step.facts) == ((0,), (("1", "at most", 0), ("2", "at most", 0)))
    with pytest.raises(ValueError, match="contradict"):
        explain(NORMAL, [("1122", (0, 0)), ("1111", (1, 0))])


def test_rows_that_cover_all_but_one_colour_are_added_up():
    texts = [step.text for step in explain(LEVELS["easy"], [("1234", (1, 1))])]
    assert texts == [
        "Add up. One Orange and one Purple. No colour may repeat. Row 1 scored two. "
        "Other colours fill the two spare holes."
    ]


def test_the_most_useful_step_comes_first_and_loose_caps_never_alone():
    position = played(NORMAL, "6665", ["5213", "3344"])
    assert finish(next_hint(position, (), ())).step.rows == (1,)
    assert finish(next_hint(played(NORMAL, "1345", ["1112"]), (), ())).kind == "advice"
