from random import Random

import pytest

from codebreaker import LEVELS, Rules, codes_left, guesses_lost, score
from codebreaker.board.guess_quality import in_numbers, why
from codebreaker.coach.judge import Judge, luck
from codebreaker.coach.review import Played, appraise
from codebreaker.core.position import Position
from codebreaker.core.rules import Reveal, Row, valid_rows
from codebreaker.core.work import finish
from codebreaker.solver.book import OPENINGS, opening_shape, opening_totals
from support.device import Device
from support.naive import all_guesses, all_secrets
from tools.bench.coach import BEST_TOTALS, PLAYERS
from tools.coach_figures import losses_and_guesses

NORMAL = LEVELS["normal"]
SIXTEEN = [("1122", (0, 3))]


def position(history, rules=NORMAL, reveal=None):
    return Position(rules, valid_rows(rules, history), reveal)


def appraised(at, guess):
    return finish(appraise(at, guess))


def reason(appraisal):
    row = Row(appraisal.guess, score(appraisal.guess, max(appraisal.before.codes())))
    return why(Played(appraisal, row), mattered_most=False)


@pytest.mark.parametrize(
    ("guess", "lost"), [("1123", 0), ("6545", 0), ("1234", 0.037), ("1122", 0.059), ("1112", 0.128)]
)
def test_openings_lose_what_the_published_totals_say(guess, lost):
    assert guesses_lost(NORMAL, [], guess) == pytest.approx(lost, abs=0.005)


@pytest.mark.parametrize("level", LEVELS)
def test_the_table_of_openings_covers_every_shape_and_agrees_with_the_book(level):
    totals = opening_totals(Position(LEVELS[level]))
    assert set(totals) == set(map(opening_shape, all_guesses(LEVELS[level])))
    assert min(totals, key=totals.get) == OPENINGS[level]
    assert min(totals.values()) == pytest.approx(BEST_TOTALS[level], rel=0.005 * (level == "hard"))


@pytest.mark.parametrize(
    ("level", "player", "behind"),
    [
        ("normal", "knuth", 0.136),
        ("normal", "simple", 0.681),
        ("normal", "careless", None),
        ("easy", "any code left", None),
    ],
)
def test_losses_add_up_to_how_far_a_player_is_behind_the_optimum(level, player, behind):
    secrets = list(codes_left(LEVELS[level], []))
    lost, guesses = losses_and_guesses(LEVELS[level], PLAYERS[player], secrets)
    assert lost == pytest.approx(behind or guesses - BEST_TOTALS[level] / len(secrets), rel=0.1)


def test_bad_arguments_name_their_cause():
    with pytest.raises(ValueError, match="4 pegs"):
        guesses_lost(NORMAL, [], "112")
    with pytest.raises(ValueError, match="contradict"):
        guesses_lost(LEVELS["easy"], SIXTEEN, "1122")


@pytest.mark.parametrize("level", LEVELS)
def test_a_sound_opening_is_never_scolded(level):
    for guess in ("11223", "11234", "12345"):
        appraisal = appraised(position([], LEVELS[level]), guess[: LEVELS[level].pegs])
        assert appraisal.is_sound
        assert reason(appraisal).startswith("A good first guess")


def test_a_poor_opening_is_told_what_was_better():
    assert in_numbers(appraised(position([]), "1111")) == (
        "This could leave 625 codes, but the better guess leaves at most 276."
    )


def test_a_strong_guess_that_cannot_be_the_secret_is_praised():
    appraisal = appraised(position(SIXTEEN), "1213")
    assert appraisal.is_sound
    assert reason(appraisal).startswith("It could not be the secret, but it asks a good question.")


@pytest.mark.parametrize("level", LEVELS)
def test_a_guess_that_can_neither_win_nor_teach_loses_a_whole_guess(level):
    rules = LEVELS[level]
    appraisal = appraised(position([("11222"[: rules.pegs], (0, 0))], rules), "21111"[: rules.pegs])
    assert (appraisal.mark, appraisal.lost) == ("wasted", pytest.approx(1, abs=0.15))


def test_running_out_of_rows_hides_no_bad_guess():
    device = Device()
    device.deal("6153")
    device.check("2112", "5332", "1222", "1212", "2121", "2122", "1121", "4444", "5555")
    device.press("give_up")
    *_, seventh, eighth, ninth = device.review()["rows"]
    assert {seventh["mark"], eighth["mark"]} == {"mistake"}
    assert seventh["in_numbers"].startswith("This could leave 23 codes")
    assert "chance of winning" in ninth["in_numbers"]


@pytest.mark.parametrize("rules", [Rules(4, 6, True, 4), Rules(5, 8, True, 4)], ids=str)
def test_on_the_last_row_only_a_possible_code_is_good(rules):
    at = position([(colour * rules.pegs, (1, 0)) for colour in "123"], rules)
    for guess in Random(1).sample(all_guesses(rules), 10) + list(at.codes())[::40]:
        appraisal = appraised(at, guess)
        assert appraisal.chance == pytest.approx(at.allows(guess) / at.count)
        assert appraisal.is_sound == at.allows(guess)


def test_with_two_rows_left_the_suggestion_wins_most_often():
    at = position(SIXTEEN * 2, Rules(4, 6, True, 4))
    guess = finish(Judge(at).safest())
    groups = {g: sum(map(bool, at.groups(g).values())) for g in all_guesses(NORMAL)}
    assert groups[guess] == max(groups.values())
    assert appraised(at, guess).chance == groups[guess] / 16


def test_a_revealed_peg_is_taken_into_account():
    rows = [("2345", (3, 0)), ("6345", (3, 0))]
    assert appraised(position(rows), "1345").mark != "wasted"
    assert appraised(position(rows, reveal=Reveal(0, "3")), "1345").mark == "wasted"


@pytest.mark.parametrize("seed", range(12))
def test_suggestions_are_marked_best_and_luck_averages_zero(seed):
    random = Random(seed)
    boards = [*LEVELS.values(), Rules(4, 6, True, 4), Rules(3, 8, False, 5), Rules(6, 5, True, 6)]
    rules = boards[seed % 6]
    secret = random.choice(all_secrets(rules))
    at = Position(rules, (), Reveal(0, secret[0]) if seed % 4 == 0 else None)
    while at.rows_left and (not at.rows or at.rows[-1].guess != secret):
        suggested = finish(Judge(at).safest())
        assert appraised(at, suggested).mark == "best"
        guess = random.choice([suggested, random.choice(all_guesses(rules))])
        groups = at.groups(guess)
        total = sum(n * luck(groups, answer, rules.pegs) for answer, n in groups.items() if n)
        assert total == pytest.approx(0, abs=1e-6)
        at = at.after(Row(guess, score(guess, secret)))


def test_on_hard_losses_add_up_for_secrets_that_the_correction_was_not_fitted_on():
    secrets = Random(2).sample(list(codes_left(LEVELS["hard"], [])), 150)
    lost, _ = losses_and_guesses(LEVELS["hard"], PLAYERS["simple"], secrets)
    assert lost == pytest.approx(1.180, rel=0.1)
