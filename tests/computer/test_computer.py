import pytest

from codebreaker import LEVELS, score
from support.device import Device
from support.naive import all_guesses, naive_groups, naive_left


def start(strategy, level="normal", how="keep_in_head"):
    device = Device()
    device.open(f"computer/{level}")
    device.press("choose", value=strategy)
    device.press(how)
    return device


def answer(device, counts, row=None):
    row = len(device.view["rows"]) - 1 if row is None else row
    return device.press("answer", row=row, answer=list(counts))


def answer_truthfully(device, secret):
    while device.view["input"] == "answer":
        answer(device, score(device.view["rows"][-1]["guess"], secret))


@pytest.mark.parametrize("strategy", ["simple", "knuth", "best"])
def test_the_computer_finds_a_code_kept_in_the_head(strategy):
    device = start(strategy)
    answer_truthfully(device, "6152")
    assert (device.view["outcome"], device.view["secret"]) == ("won", "6152")
    first = device.press("thinking")["thinking"]["thoughts"][0]["chart"]["bars"]
    assert sum(bar["value"] for bar in first) == 1296
    assert sum(bar["marked"] for bar in first) == 1
    review = device.review()
    assert review["rows"][review["moment_row"]]["title"].endswith("mattered most")


def test_a_code_on_the_board_must_suit_the_level_and_is_scored_step_by_step():
    device = start("best", "easy", "set_on_board")
    assert "cannot repeat" in device.check("1122")["message"]
    device.check("6152")
    while "next_guess" in device.view["actions"]:
        device.press("next_guess")
    assert all(tuple(row["answer"]) == score(row["guess"], "6152") for row in device.view["rows"])
    assert device.view["outcome"] == "won"


def test_an_answer_that_cannot_exist_is_refused_with_the_reason():
    device = start("knuth")
    assert "the last peg has no other hole" in answer(device, (3, 1))["message"]
    assert len(device.view["rows"]) == 1


def contradicted():
    device = start("simple")
    for _ in range(4):
        answer(device, (0, 0))
    assert [row["guess"] for row in device.view["rows"]] == ["1122", "3333", "4444", "5555", "6666"]
    assert answer(device, (0, 0))["message"].startswith("No code fits")
    return device


def test_any_answer_can_be_fixed():
    device = contradicted()
    answer(device, (4, 0), row=2)
    assert (device.view["outcome"], device.view["secret"]) == ("won", "4444")


def test_given_the_code_the_wrong_rows_are_named_and_fixed():
    device = contradicted()
    reply = device.check("3335")
    assert reply["view"]["highlight"] == [1, 3]
    assert reply["message"].startswith(
        "Row 2 should be 3 exact, 0 partial, not 0 exact, 0 partial."
    )
    device.press("fix")
    assert (device.view["input"], device.view["secret"]) == ("answer", "0000")
    answer_truthfully(device, "3335")
    assert device.view["rows"][-1]["guess"] == "3335"


def test_a_claimed_win_that_earlier_answers_rule_out_is_a_contradiction():
    device = start("simple")
    answer(device, (0, 0))
    answer(device, (1, 0))
    assert answer(device, (4, 0), row=0)["view"]["outcome"] == "won"
    device = start("simple", "easy")
    assert answer(device, (4, 0))["message"].startswith("No code fits")


def test_new_game_asks_once_there_is_play_to_lose_and_a_solved_game_is_kept_once():
    device = start("knuth")
    assert not device.view["questions"]
    answer(device, (0, 0))
    assert device.view["questions"]
    answer(device, (4, 0))
    answer(device, (4, 0), row=0)
    assert not device.view["questions"]
    device.press("new")
    (kept,) = device.send("stats")["stats"]["recent"]
    assert (kept["title"], kept["detail"]) == ("Computer guesses, Normal", "Found in 1")
    assert device.review(kept["record"])["secret"]["guess"] == "1122"


def test_the_field_shows_which_answer_ruled_out_each_code_and_careful_shows_its_measure():
    device, rules, history = start("knuth", "easy"), LEVELS["easy"], []
    for _ in range(2):
        history.append((guess := device.view["rows"][-1]["guess"], score(guess, "6152")))
        answer(device, history[-1][1])
    thinking = device.press("thinking")["thinking"]
    lefts = [naive_left(rules, history[:rows]) for rows in range(3)]
    assert thinking["survived"] == "".join(
        str(sum(c in left for left in lefts)) for c in all_guesses(rules)
    )
    compared = thinking["thoughts"][1]["compared"]
    largest = [max(naive_groups(each["code"]["guess"], lefts[1]).values()) for each in compared]
    assert [each["detail"] for each in compared] == [f"Largest group: {n}" for n in largest]
    assert (len(compared), compared[0]["code"]["guess"], largest[0]) == (
        4,
        history[1][0],
        min(largest),
    )


@pytest.mark.parametrize("strategy", ["simple", "knuth", "best"])
def test_a_small_board_can_be_traced_by_hand(strategy):
    device = start(strategy, "2x3")
    answer_truthfully(device, "32")
    assert len(device.press("thinking")["thinking"]["codes"]) == 9
    assert device.open("")["view"]["outcome"] == "won"
    assert device.review()["secret"]["guess"] == "32"
    assert device.notices == []


def test_a_mistyped_secret_can_be_entered_again_even_after_a_reload():
    device = contradicted()
    device.check("3335")
    assert device.open("")["view"]["input"] == "code"
    assert device.check("4444")["view"]["highlight"] == [2]


def test_the_opponent_comes_along_to_another_level_but_not_into_a_game_under_way():
    device = start("simple", "hard")
    device.open("computer/normal")
    device.press("choose", value="knuth")
    routes = device.view["level_routes"]
    assert device.open(routes["easy"])["view"]["address"] == "computer/easy"
    assert device.tile("Opponent") == "Careful"
    device.open(routes["hard"])
    assert device.tile("Opponent") == "Steady"


def test_steady_does_not_claim_that_the_guesses_it_passed_over_are_worse():
    device = start("simple")
    answer(device, score("1122", "6543"))
    compared = device.press("thinking")["thinking"]["thoughts"][1]["compared"]
    assert [each["verdict"] for each in compared] == ["Played", *["Passed over"] * 3]
