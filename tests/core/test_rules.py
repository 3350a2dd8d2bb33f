from random import Random

import pytest

import codebreaker
from codebreaker import LEVELS, Rules, codes_left, next_guess, score
from codebreaker.core.codeset import fitting
from codebreaker.core.position import Position
from codebreaker.core.rules import Reveal, possible_answers, valid_rows
from support.naive import all_guesses, all_secrets, naive_left, naive_score

NORMAL = LEVELS["normal"]
HARD_ROWS = [("11234", (0, 2)), ("25567", (1, 1)), ("38582", (0, 2)), ("22445", (2, 1))]


def test_the_public_interface_is_seven_names():
    assert codebreaker.__all__ == [
        "LEVELS",
        "Rules",
        "codes_left",
        "explain",
        "guesses_lost",
        "next_guess",
        "score",
    ]
    assert repr(score("1211", "1124")) == "Answer(exact=1, partial=2)"


@pytest.mark.parametrize(
    ("guess", "secret", "answer"),
    [
        ("1211", "1124", (1, 2)),
        ("1122", "1234", (1, 1)),
        ("1111", "1234", (1, 0)),
        ("2411", "2222", (1, 0)),
        ("2211", "1122", (0, 4)),
        ("11223", "32211", (1, 4)),
    ],
)
def test_reference_answers_either_way_round(guess, secret, answer):
    assert score(guess, secret) == score(secret, guess) == answer


@pytest.mark.long
def test_every_normal_pair_scores_as_a_naive_scorer_says():
    codes, seen = all_guesses(NORMAL), set()
    for guess in codes:
        answers = [score(guess, secret) for secret in codes]
        assert answers == [naive_score(guess, secret) for secret in codes]
        seen.update(answers)
    assert seen == set(possible_answers(4))
    assert (len(seen), len(possible_answers(5))) == (14, 20)


@pytest.mark.parametrize(
    ("level", "history", "count"),
    [
        ("easy", [], 360),
        ("normal", [], 1296),
        ("hard", [], 32768),
        ("normal", [("1122", (0, 0))], 256),
        ("normal", [("1122", (1, 1))], 208),
        ("normal", [("1122", (1, 0)), ("1344", (0, 1)), ("3526", (1, 2))], 7),
        ("easy", [("1122", (1, 1))], 48),
        ("easy", [("1122", (0, 3))], 0),
        *(("hard", HARD_ROWS[: n + 1], left) for n, left in enumerate([7051, 1178, 227, 15])),
    ],
)
def test_reference_counts_of_codes_left(level, history, count):
    assert len(codes_left(LEVELS[level], history)) == count


def test_a_revealed_peg_narrows_the_codes_left():
    assert Position(NORMAL, valid_rows(NORMAL, [("1122", (1, 1))]), Reveal(0, "1")).count == 52


@pytest.mark.parametrize("seed", range(20))
def test_codes_left_on_any_board_are_the_naive_ones_in_order(seed):
    random = Random(seed)
    pegs, colours = random.randint(2, 5), random.randint(2, 7)
    rules = Rules(pegs, colours, colours < pegs or random.random() < 0.5, 10)
    secret = random.choice(all_secrets(rules))
    history = [(g, list(naive_score(g, secret))) for g in random.sample(all_guesses(rules), 2)]
    left = codes_left(rules, iter(history))
    assert list(left) == naive_left(rules, history)
    assert secret in left
    assert "9" * pegs not in left


def test_the_largest_board_is_counted_exactly():
    rules, history = Rules(6, 8, True, 15), [("112345", (1, 2))]
    assert list(codes_left(rules, history)) == naive_left(rules, history)


def test_drawing_a_secret_reaches_each_code_equally():
    easy = LEVELS["easy"]
    assert [fitting(easy).nth(n) for n in range(720)] == all_secrets(easy) * 2


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: score("112", "1122"), "3 pegs"),
        (lambda: score("11B2", "1122"), "digits from 1 to 9, and A"),
        (lambda: score(1122, "1122"), "string of digits"),
        (lambda: score("", ""), "2 to 7 pegs"),
        (lambda: Rules(pegs=8, colours=6), "2 to 7 pegs"),
        (lambda: Rules(pegs=4, colours=10**9), "2 to 10 colours"),
        (lambda: Rules(pegs=4.0, colours=6), "2 to 7 pegs"),
        (lambda: Rules(4, 6, True, 16), "4 to 15 rows"),
        (lambda: Rules(4, 6, "no", 10), "True or False"),
        (lambda: Rules(5, 4, False, 10), "at least 5 colours"),
        (lambda: codes_left("normal", []), "must be a Rules"),
        (lambda: codes_left(NORMAL, None), "list of"),
        (lambda: codes_left(NORMAL, ["1122"]), "list of"),
        (lambda: codes_left(NORMAL, [("1177", (0, 0))]), "1 to 6"),
        (lambda: codes_left(NORMAL, [("1122", (3, 1))]), "no other hole"),
        (lambda: codes_left(NORMAL, [("1122", (3, 2))]), "only 4 pegs"),
        (lambda: codes_left(NORMAL, [("1122", (-1, 2))]), "two counts"),
        (lambda: codes_left(NORMAL, [("1122", "11")]), "two counts"),
        (lambda: next_guess(NORMAL, [], strategy="clever"), "simple, knuth, best"),
        (lambda: next_guess(NORMAL, [(g, (0, 0)) for g in ("1122", "3344", "5566")]), "No code"),
    ],
)
def test_bad_arguments_name_their_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
