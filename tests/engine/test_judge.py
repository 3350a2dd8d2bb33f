from random import Random

import pytest

from codebreaker import LEVELS, Rules, score
from codebreaker.coach.advice import suggest
from codebreaker.coach.judge import Judge, luck
from codebreaker.coach.review import GOOD, appraise
from codebreaker.position import Position
from codebreaker.rules import Answer, Reveal, Row, valid_rows
from codebreaker.work import finish
from support.device import Device
from support.naive import all_guesses, all_secrets

NORMAL = LEVELS["normal"]
SIXTEEN = [("1122", (0, 3))]


def position(history, rules=NORMAL, reveal=None):
    return Position(rules, valid_rows(rules, history), reveal)


def skill(at, guess):
    return finish(Judge(at).verdict(guess)).skill


def appraised(at, guess):
    return finish(appraise(at, Row(guess, score(guess, next(at.codes())))))


@pytest.mark.parametrize(
    ("level", "guess"),
    [
        ("normal", "1122"),
        ("normal", "1234"),
        ("easy", "1122"),
        ("easy", "1234"),
        ("hard", "11234"),
        ("hard", "12345"),
    ],
)
def test_a_sound_opening_is_never_called_weak(level, guess):
    appraisal = appraised(position([], LEVELS[level]), guess)
    assert appraisal.skill >= GOOD
    assert appraisal.sentence.startswith("A sound opening")


def test_a_poor_opening_is_told_what_was_better():
    assert appraised(position([]), "1111").sentence == (
        "This could leave 625 of the 1,296 codes, but the better guess leaves at most 276."
    )


def test_a_mirror_image_of_the_best_guess_gets_full_marks():
    assert skill(position([]), "6545") == skill(position([], LEVELS["hard"]), "87875") == 100


def test_a_strong_guess_that_cannot_be_the_secret_is_praised():
    appraisal = appraised(position(SIXTEEN), "1213")
    assert appraisal.is_exact
    assert appraisal.skill >= GOOD
    assert (
        appraisal.sentence
        == "Clever: it could not be the secret, but it leaves at most 4 of the 16 codes."
    )


@pytest.mark.parametrize("level", LEVELS)
def test_a_guess_that_can_neither_win_nor_teach_has_no_skill(level):
    rules = LEVELS[level]
    at = position([("11222"[: rules.pegs], (0, 0))], rules)
    assert skill(at, "21111"[: rules.pegs]) == 0


@pytest.mark.parametrize("rules", [Rules(4, 6, True, 4), Rules(5, 8, True, 4)], ids=str)
def test_on_the_last_row_only_a_possible_code_is_good(rules):
    at = position([(colour * rules.pegs, (1, 0)) for colour in "123"], rules)
    assert at.rows_left == 1
    for guess in Random(1).sample(all_guesses(rules), 30) + list(at.codes())[::20]:
        assert skill(at, guess) == 100 * at.allows(guess)
    assert at.allows(finish(suggest(at))[0])


def test_with_two_rows_left_winning_more_often_comes_first():
    at = position([("1122", (0, 3))] * 2, Rules(4, 6, True, 4))
    guess, _ = finish(suggest(at))
    groups = {g: sum(map(bool, at.groups(g).values())) for g in all_guesses(NORMAL)}
    assert groups[guess] == max(groups.values())


def test_a_revealed_peg_is_taken_into_account():
    rows = [("2345", (3, 0)), ("6345", (3, 0))]
    assert skill(position(rows), "1345") > 0
    assert skill(position(rows, reveal=Reveal(0, "3")), "1345") == 0


@pytest.mark.parametrize("seed", range(18))
def test_suggestions_get_full_marks_and_luck_averages_zero(seed):
    random = Random(seed)
    rules = [*LEVELS.values(), Rules(4, 6, True, 4), Rules(3, 8, False, 5), Rules(6, 5, True, 6)][
        seed % 6
    ]
    secret = random.choice(all_secrets(rules))
    at = Position(rules, (), Reveal(0, secret[0]) if seed % 4 == 0 else None)
    while at.rows_left and (not at.rows or at.rows[-1].guess != secret):
        suggested, reason = finish(suggest(at))
        assert skill(at, suggested) == 100
        if at.count > 1 and at.rows_left > 1:
            assert f"at most {max(at.groups(suggested).values()):,} of these {at.count:,}" in reason
        guess = random.choice([suggested, random.choice(all_guesses(rules))])
        assert 0 <= skill(at, guess) <= 100
        groups = at.groups(guess)
        total = sum(n * luck(groups, answer, rules.pegs) for answer, n in groups.items() if n)
        assert total == pytest.approx(0, abs=1e-6)
        at = at.after(Row(guess, score(guess, secret)))


def test_skill_ignores_the_answer_and_luck_does_not():
    good, bad = (finish(appraise(position([]), Row("1122", Answer(*a)))) for a in [(2, 2), (0, 0)])
    assert good.skill == bad.skill
    assert good.luck > 0 > bad.luck


def test_only_few_codes_on_small_boards_are_judged_exactly():
    few_on_hard = [("11234", (0, 2)), ("25567", (1, 1)), ("38582", (0, 2)), ("22445", (2, 1))]
    assert "best found" not in finish(suggest(position(SIXTEEN)))[1]
    assert "best found" in finish(suggest(position([("1122", (1, 1))])))[1]
    assert "best found" in finish(suggest(position(few_on_hard, LEVELS["hard"])))[1]


def test_a_review_names_the_turning_point_and_can_be_replayed_uncounted():
    device = Device()
    device.deal("3456")
    device.check("1122", "2211", "3345", "3456")
    review = device.review()
    assert review["rows"][0]["tiles"][0]["value"] == "1,296 → 256"
    assert review["rows"][1]["tiles"][1]["value"] == "0, wasted"
    assert "turning point was row 2" in review["summary"]

    before = device.stats()
    device.send("retry", record=device.view["record"], row=1)
    assert [row["guess"] for row in device.view["rows"]] == ["1122"]
    assert device.check("3456")["view"]["outcome"] == "won"
    assert device.stats() == before
