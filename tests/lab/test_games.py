"""Exercise 2 takes any honest game, however it asks and however it answers."""

import pytest

from support.programs import Run, solution

NEW_SECRET = solution("game").partition("def play")[0]
ANSWER = 'print(exact, "exact,", partial, "partial")'
ASK = 'input("Your guess: ").strip()'

REPRINTS_THE_BOARD = """
def play(secret):
    rows = []
    while True:
        guess = input()
        rows.append((guess, *score(guess, secret)))
        print("\\033[2J" + "-" * 20)
        for number, (code, black, white) in enumerate(rows, 1):
            print(number, " ".join(code), "|", black, white)
        if guess == secret:
            break
"""
FIVE_LIVES = """
def play(secret):
    lives = 5
    while lives > 0:
        guess = input(f"{lives} lives left: ")
        lives -= 1
        if guess == secret:
            print("You win with", lives, "to spare")
            return
        print("Black: %d White: %d" % score(guess, secret))
    print("It was", secret)
"""
PLAYS_AGAIN = """
def play(secret):
    while (guess := input("Guess: ")) != secret:
        show(guess, score(guess, secret))
    if input("Again? ") == "y":
        play(new_secret())
"""
QUESTIONS = """    if input("Do you want to play? (yes/no) ") != "yes":
        return
    for turn in range({"easy": 9, "hard": 4}[input("easy or hard? ")])"""
HONEST = {
    "reprints the board": NEW_SECRET + REPRINTS_THE_BOARD,
    "five lives": NEW_SECRET + FIVE_LIVES,
    "shows pegs, and offers another": NEW_SECRET + PLAYS_AGAIN,
    "a name in play": solution("game", "    for turn", '    name = input("Name? ")\n    for turn'),
    "a name at the top": 'name = input("Name? ")\n' + solution("game", '"Your guess: "', "name"),
    "a peg at a time": solution("game", ASK, '"".join(input(f"Peg {n}: ") for n in range(1, 5))'),
    "pegs with spaces": solution("game", ASK, '"%s%s%s%s" % tuple(input().split(" "))'),
    "marks": solution("game", ANSWER, 'print("●" * exact + "○" * partial)'),
    "colours": solution("game", ANSWER, 'print(f"\\033[31m{exact}\\033[0m \\033[1;37m{partial}")'),
    "partial first": solution("game", ANSWER, 'print(partial, "white and", exact, "black")'),
    "chatty": solution("game", ANSWER, 'print(f"{turn + 1}. {guess}: {exact}, {partial} of 4")'),
    "asks yes or no, and then for a level": solution(
        "game", "    for turn in range(10)", QUESTIONS
    ),
    "starts itself": solution("game") + "play(new_secret())\n",
    "has a main": solution("game") + 'if __name__ == "__main__":\n    input()\n    play("1234")\n',
}


@pytest.mark.parametrize("program", HONEST.values(), ids=HONEST)
def test_an_honest_game_passes(program):
    assert Run("game", program).outcome == "passed"


def test_a_run_that_has_ended_does_not_ask_the_pupil_to_type():
    result = Run("game", HONEST["a name at the top"], typed=["Sam"])
    assert (result.then, result.printed) == ("end", "Name? ")
    assert (
        result.said
        == "Passed! Your game answers each guess, and stops at a win. Press Play to play it."
    )


@pytest.mark.parametrize("way", ["five lives", "starts itself"])
def test_play_starts_one_game_and_checks_nothing(way):
    program = HONEST[way].replace("return secret", 'return "3456"')
    result = Run("game", program, typed=["3344", "3456"], is_play=True)
    assert (result.then, result.verdict) == ("end", {})
    assert "1 exact, 1 partial" in result.printed or "Black: 1 White: 1" in result.printed


def test_where_it_cannot_tell_it_says_what_it_typed_and_looked_for():
    result = Run("game", solution("game", ANSWER, "print(exact + partial + 3)"))
    assert result.leads == ["The lab cannot find the answer"]
    assert result.case["Typed"] == ["1123"]
    assert result.case["Looked for"] == [[1, 2], "(1, 2)"]
    assert result.case["Printed"][0].startswith("6")


def test_a_mistyped_guess_that_ends_a_game_comes_with_the_way_to_allow_for_it():
    result = Run("game", HONEST["five lives"], typed=["12"], is_play=True)
    assert "if guess in CODES:" in result.said
