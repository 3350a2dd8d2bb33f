import gzip
import json
from functools import cache
from random import Random

import pytest

from codebreaker import LEVELS, Rules, codes_left, next_guess, score
from codebreaker.core.position import Position
from codebreaker.core.rules import valid_rows
from codebreaker.core.work import finish
from codebreaker.solver.book import _LONGEST_GAME, OPENINGS
from codebreaker.solver.estimate import LOSS
from codebreaker.solver.exact import ExactSearch
from codebreaker.solver.minimax import smallest_largest_group
from codebreaker.solver.splitter import Splitter
from codebreaker.solver.strategies import STRATEGIES, play
from codebreaker.solver.totals import lengths_of, play_all, tabled_lengths, total_of
from support.naive import all_guesses, all_secrets, naive_groups, naive_left, naive_score
from tools import ROOT

HARD = LEVELS["hard"]
BOOKS = ROOT / "py/codebreaker/solver/books"
OPTIMA = [(3, 4, 206), (3, 5, 451), (4, 4, 905), (5, 3, 816)]


def splitter_for(rules, history):
    return Splitter(Position(rules, valid_rows(rules, history)))


def random_history(rules, random, most_left):
    secret, history = random.choice(all_secrets(rules)), []
    while len(codes_left(rules, history)) > most_left:
        guess = random.choice(all_guesses(rules))
        history.append((guess, naive_score(guess, secret)))
    return history


@pytest.mark.parametrize(
    ("level", "strategy", "opening", "total", "worst"),
    [
        ("normal", "simple", "1122", 6508, 8),
        ("normal", "knuth", "1122", 5801, 5),
        ("normal", "best", "1123", 5625, 6),
        ("easy", "simple", "1122", 1536, 7),
        ("easy", "knuth", "1234", 1485, 5),
        ("easy", "best", "1123", 1435, 5),
    ],
)
def test_totals_over_every_secret(level, strategy, opening, total, worst):
    lengths = finish(play_all(LEVELS[level], strategy))
    assert (total_of(lengths), len(lengths)) == (total, worst)
    assert tabled_lengths(LEVELS[level], strategy) == lengths
    assert next_guess(LEVELS[level], [], strategy=strategy) == opening


def test_knuths_games_have_the_published_lengths():
    assert finish(play_all(LEVELS["normal"], "knuth")) == [1, 6, 62, 533, 694]


@pytest.mark.parametrize(("level", "total"), [("easy", 1435), ("normal", 5625), ("hard", 178_437)])
def test_each_book_finds_every_secret_by_a_naive_scorer(level, total):
    book, lengths = json.loads((BOOKS / f"{level}.json").read_bytes()), []

    def follow(node, codes, row):
        guess, groups = node.get("", codes[0]), {}
        assert node or len(codes) <= 2
        for code in codes:
            groups.setdefault("{}{}".format(*naive_score(guess, code)), []).append(code)
        for answer, group in groups.items():
            if group == [guess]:
                lengths.append(row)
            else:
                follow(node.get(answer, {}), group, row + 1)

    follow(book, all_secrets(LEVELS[level]), 1)
    assert (sum(lengths), max(lengths), book[""]) == (total, _LONGEST_GAME[level], OPENINGS[level])
    assert tabled_lengths(LEVELS[level], "best") == lengths_of(lengths)


def test_the_books_are_small():
    assert sum(len(gzip.compress(path.read_bytes())) for path in BOOKS.iterdir()) < 150_000


@pytest.mark.parametrize(
    ("strategy", "opening", "most"),
    [("simple", "11223", 12), ("knuth", "11234", 7), ("best", "11223", 7)],
)
def test_a_sample_of_hard_secrets_is_found(strategy, opening, most):
    for secret in Random(1).sample(all_secrets(HARD), 12):
        rows = finish(play(strategy, HARD, secret))
        assert (rows[0].guess, rows[-1].guess) == (opening, secret)
        assert len(rows) <= most


def test_reference_smallest_largest_groups_on_hard():
    rows = [("11234", (0, 2)), ("25567", (1, 1)), ("38582", (0, 2)), ("22445", (2, 1))]
    found = [finish(smallest_largest_group(splitter_for(HARD, rows[:n])))[1] for n in range(1, 5)]
    assert found == [1244, 168, 27, 2]


@pytest.mark.parametrize("seed", range(40))
def test_knuth_matches_brute_force_after_any_history(seed):
    random = Random(seed)
    rules = random.choice(
        [LEVELS["easy"], Rules(4, 6), Rules(3, 8), Rules(2, 7), Rules(6, 3), Rules(5, 4)]
    )
    history = random_history(rules, random, random.choice([6, 30, 90]))
    left = naive_left(rules, history)
    expected = min(
        all_guesses(rules), key=lambda g: (max(naive_groups(g, left).values()), g not in left, g)
    )
    assert next_guess(rules, history, strategy="knuth") == expected


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("rules", [*LEVELS.values(), Rules(2, 2), Rules(6, 8, False, 15)], ids=str)
def test_every_strategy_finishes_someone_elses_game(strategy, rules):
    random = Random(3)
    secret, guess = random.choice(list(codes_left(rules, []))), "12" * 3
    history = [(guess := guess[: rules.pegs], score(guess, secret))]
    while guess != secret:
        guess = next_guess(rules, history, strategy=strategy)
        history.append((guess, score(guess, secret)))
        assert len(history) <= rules.rows


@pytest.mark.parametrize(("pegs", "colours", "optimum"), OPTIMA)
def test_the_exact_search_reproduces_published_optima(pegs, colours, optimum):
    splitter = splitter_for(Rules(pegs, colours), [])
    assert finish(ExactSearch(splitter, splitter.every_guess()).best(10))[0] == optimum


@pytest.mark.parametrize(("pegs", "colours", "optimum"), OPTIMA)
def test_best_is_near_the_optimum_without_a_book(pegs, colours, optimum):
    assert optimum <= total_of(finish(play_all(Rules(pegs, colours), "best"))) <= optimum * 1.015


@pytest.mark.parametrize("seed", range(12))
def test_the_exact_search_matches_brute_force_when_rows_are_short(seed):
    random, rules = Random(seed), Rules(3, 4)
    history, rows = random_history(rules, random, 10), 1 + seed % 3

    @cache
    def cost(codes, rows):
        if not rows:
            return LOSS * len(codes)
        return len(codes) + min(
            sum(
                cost(tuple(c for c in codes if naive_score(guess, c) == answer), rows - 1)
                for answer in naive_groups(guess, codes)
                if answer != (3, 0)
            )
            for guess in all_guesses(rules)
        )

    splitter = splitter_for(rules, history)
    found, _ = finish(ExactSearch(splitter, splitter.every_guess()).best(rows))
    assert found == cost(tuple(naive_left(rules, history)), rows)
