import json
import re
from collections import Counter
from random import Random

import pytest

from codebreaker import LEVELS, codes_left, score
from codebreaker.coach.misses import SIMPLEST_FIRST
from codebreaker.core.rules import name_of_board
from codebreaker.core.work import finish
from codebreaker.features.puzzles import dealing
from codebreaker.progress.attempts import BOARDS, NEEDS, Attempt, add_attempts
from codebreaker.progress.comebacks import MOST_WAITING
from codebreaker.progress.rating import rating_in
from codebreaker.store.records import Records
from support.device import Device
from support.household import copy_of
from support.puzzles import game_of, miss, play_stream, rating_of, solve
from tools import puzzle_players as players


def stream(seed=0):
    device = Device(seed)
    device.open("puzzle")
    return device


def test_the_stream_starts_at_800_with_nothing_to_choose_and_no_way_past_a_puzzle():
    view = (device := stream()).view
    assert (view["address"], view["level"], view["choice"]) == ("puzzle", "", None)
    assert device.tile("Rating") == "800"
    for kind in ("new", "skip", "go_on", "share"):
        assert device.press(kind)["refused"]
    assert device.open("puzzle")["view"] == view


def test_a_solve_raises_the_rating_and_its_ending_shows_how():
    device = stream()
    needs = game_of(device).needs
    ending, now = solve(device)["view"]["ending"], rating_of(device)
    assert now > 840
    assert (ending["title"], ending["help"]) == ("Solved, first try!", f"+{now - 800}")
    assert (ending["curve"]["values"], ending["is_a_miss"]) == ([800, now], False)
    assert ending["lines"][1] == f"Your rating is {now}."
    walk = device.press("solution")["walk"][:-1]
    assert {step["hint"]["lesson"][6:].replace("-", "_") for step in walk} == set(needs)
    assert {*re.findall("“(.*?)”", ending["lines"][0])} <= {s["hint"]["name"] for s in walk}


@pytest.mark.parametrize("slip", [miss, lambda d: d.press("hint"), lambda d: d.press("give_up")])
def test_a_miss_is_stored_at_once_and_nothing_after_it_counts(slip):
    device = stream()
    questions = device.view["questions"]
    slip(device)
    after = rating_of(Device(saved=device.saved))
    assert after < 700
    for action in ("hint", "give_up"):
        assert f"counts as a miss: −{800 - after}." in questions[action]["consequence"]
    if not device.view["outcome"]:
        assert "hint" not in device.view["questions"]
        miss(device)
        solve(device)
    ending = device.view["ending"]
    assert (ending["help"], ending["is_a_miss"]) == (f"−{800 - after}", True)
    assert ("Points come from" in str(ending["lines"])) == (device.view["outcome"] == "won")
    assert (rating_of(device), device.stats(section="puzzles")["Rated solves"]) == (after, "0 of 1")


def test_no_puzzle_is_dealt_twice_running():
    for seed in range(8):
        device, dealt = stream(seed), []
        miss(device)
        device.open("puzzle/two")
        for _ in range(3):
            dealt.append(game_of(device).given)
            device.press("give_up")
            device.press("go_on")
        assert len(set(dealt)) == 3


def test_a_repeated_colour_where_none_repeats_is_refused_and_is_no_try():
    device = Device()
    device.open("puzzle/easy/gentle")
    assert "never repeats a colour" in device.check("1214")["message"]
    assert device.win()["view"]["ending"]["title"] == "Solved, first try!"


def test_an_unfinished_row_and_notes_cost_nothing():
    device = stream()
    device.check("1" + "0" * (device.view["size"]["pegs"] - 1))
    device.press("cross", colour="1")
    assert solve(device)["view"]["ending"]["title"] == "Solved, first try!"


@pytest.mark.parametrize(
    "route", ["puzzle/normal/tricky", "dailypuzzle", "shared/PHAN-9KD8-EXF3-KY24-FWN3"]
)
def test_other_puzzles_are_unrated_and_say_how_many_tries_they_took(route):
    device = Device()
    device.open(route)
    wrong = [colour * device.view["size"]["pegs"] for colour in "123456"]
    assert device.secret not in wrong
    device.check(*wrong)
    assert device.check(wrong[0])["message"].startswith("You have tried that already.")
    gave_up = copy_of(device).press("give_up")["view"]["ending"]
    assert gave_up["lines"][0] == "You gave up after 6 tries."
    device.press("hint")
    assert device.win()["view"]["ending"]["title"] == "Solved in 7 tries, with 1 hint."
    for _ in range(3):
        device.open("puzzle/hard/tricky")
        device.win()
    assert rating_of(device) == 800


def test_the_next_puzzle_is_made_before_it_is_asked_for(monkeypatch):
    for finishing, onward in ((solve, "go_on"), (miss, "skip")):
        device = stream(3)
        play_stream(device, "++")
        saved = dict(device.saved)
        device.press("prepare")
        assert device.saved == saved
        with monkeypatch.context() as patch:
            patch.setattr(dealing, "Random", None)
            finishing(device)
            assert not device.press(onward)["view"]["outcome"]


@pytest.mark.parametrize("wanted", range(200, 2300, 150))
def test_a_puzzle_is_near_the_difficulty_that_was_wanted(wanted):
    made = [finish(dealing.puzzle_near(wanted, str(seed), False)) for seed in range(4)]
    assert all(len(codes_left(each.position.rules, each.position.rows)) == 1 for each in made)
    assert abs(sum(each.difficulty for each in made) / len(made) - wanted) < 120
    boards = {name_of_board(each.position.rules) for each in made}
    assert boards <= {"3x4"} if wanted == 200 else boards <= set(BOARDS)
    assert wanted < 2100 or all("what_if" in each.needs and boards == {"hard"} for each in made)


def test_two_devices_join_their_attempts_in_either_order():
    one, other = stream(1), stream(2)
    play_stream(one, "++-+")
    play_stream(other, "-++")
    backups = one.export(), other.export()
    assert "3 rated puzzles" in one.load(backups[1])["message"]
    other.load(backups[0])
    assert one.stats(section="puzzles") == other.stats(section="puzzles")
    assert one.stats(section="puzzles")["Rated solves"] == "5 of 7"


def test_one_puzzle_on_two_devices_counts_once_as_it_was_first_tried():
    one = stream()
    other = copy_of(one)
    miss(one)
    other.now += 60_000
    solve(other)
    other.load(one.export())
    assert (rating_of(other), other.stats(section="puzzles")["Rated solves"]) == (
        rating_of(one),
        "0 of 1",
    )


def test_a_clock_put_back_does_not_change_what_came_before():
    device = stream()
    play_stream(device, "+-")
    before = rating_in(Records(device.saved)).values
    device.now -= 10**10
    assert solve(device)["view"]["ending"]["curve"]["values"][:3] == before


def test_10_000_attempts_and_all_that_wait_to_come_back_take_under_300_kb():
    device, random = stream(), Random(1)
    play_stream(device, "-" * (MOST_WAITING + 5))
    records = Records(device.saved)
    attempts = {
        Attempt(1_700_000_000 + 9000 * n, f"{n:09x}", 1200, "hard", NEEDS, random.random() < 0.75)
        for n in range(10_000)
    }
    add_attempts(records, attempts)
    device.saved |= records.writes
    assert len(records.names("comeback/")) == MOST_WAITING
    assert sum(len(key) + len(text) for key, text in device.saved.items()) < 300_000
    assert len(device.export().encode()) < 300_000
    assert device.stats(section="puzzles")["Rated solves"].endswith("of 10,025")
    assert set(NEEDS) >= set(SIMPLEST_FIRST)


@pytest.mark.parametrize(
    ("solves", "hints", "least", "most"),
    [(3, 0, 1500, 1700), (1, 0, 1000, 1150), (30, 1, 800, 800)],
)
def test_puzzles_solved_in_an_earlier_release_give_a_fair_start(solves, hints, least, most):
    result = {"v": 1, "mode": "puzzle", "level": "normal", "grade": "fiendish", "end": "won"}
    result |= {"guesses": 1, "reveals": 0, "hints": hints}
    device = Device(saved={f"result/old-{n}": json.dumps(result) for n in range(solves)})
    start = rating_of(device)
    assert least <= start <= most
    device.send("reset")
    assert rating_of(device) == rating_of(device.moved_elsewhere("puzzle")) == start


def shape(game):
    """What shuffling colours and holes leaves alone."""
    return [(sorted(Counter(guess).values()), answer) for guess, answer in game.given]


def test_a_missed_puzzle_comes_back_once_after_three_days_shuffled():
    device = stream()
    (missed,) = play_stream(device, "-")
    device.today = "2027-03-17"
    assert not any(game.id.startswith("again") for game in play_stream(device, "++"))
    device = device.moved_elsewhere("puzzle")
    device.today = "2027-03-18"
    backup = device.export()
    play_stream(device, "+")
    again = game_of(device)
    assert device.view["note"].startswith("You missed one like this before.")
    assert (shape(again), again.difficulty) == (shape(missed), missed.difficulty)
    assert again.given != missed.given
    assert list(codes_left(again.rules, again.given)) == [again.secret]
    assert all(score(guess, again.secret) == answer for guess, answer in again.given)
    play_stream(device, "-")
    device.load(backup)
    device.today = "2027-04-01"
    assert not any(game.id.startswith("again") for game in play_stream(device, "+++"))


def test_stats_names_the_strongest_and_weakest_techniques_and_the_lesson_for_the_weakest():
    records = Records({})
    outcomes = [(("no_exact",), True)] * 5 + [(("no_exact", "add_up"), False)] * 3
    outcomes += [(("must_score",), True)] * 4 + [(("what_if",), False)] * 2
    add_attempts(
        records, {Attempt(n, f"{n:09x}", 900, "normal", *each) for n, each in enumerate(outcomes)}
    )
    (section,) = (
        s for s in Device(saved=records.writes).send("stats")["stats"]["overall"] if "lines" in s
    )
    assert section["lines"] == [
        "Strongest: Must score. Solved: 4 of 4",
        "Weakest: Add up. Solved: 0 of 3",
    ]
    assert section["link"] == {"label": "Practise “Add up”", "route": "learn/add-up/afresh"}


def test_rated_solves_count_for_the_stops_and_milestones_that_they_match():
    device = stream(4)
    games = play_stream(device, "+" * 16)
    solved = Counter((name_of_board(game.rules), game.grade) for game in games)
    stops = device.stops()
    for level in LEVELS:
        for grade in ("gentle", "tricky", "fiendish"):
            stop = stops[f"{grade.title()} puzzles on {level.title()}"]
            assert stop["stars"] == min(3, solved[level, grade])
    assert stops["Win in two puzzles"]["stars"] == min(3, sum(g.is_win_in_two for g in games)) > 0
    stats = device.send("stats")["stats"]
    assert "A Tricky puzzle without hints" in [
        m["title"] for m in stats["milestones"] if m["is_earned"]
    ]
    assert stats["recent"] == []


@pytest.mark.long
@pytest.mark.parametrize("skill", players.SKILLS.values())
def test_after_25_puzzles_a_player_of_fixed_skill_solves_about_three_in_four(skill):
    shares = [players.share_solved(players.run(players.of_skill(skill), s, 55)) for s in range(3)]
    assert 0.65 <= sum(shares) / len(shares) <= 0.85


@pytest.mark.long
def test_players_who_know_more_techniques_end_higher():
    ends = [players.run(players.knowing(SIMPLEST_FIRST[:n]), 0, 30).now for n in players.KNOWN]
    assert ends == sorted(set(ends))
