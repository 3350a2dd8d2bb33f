"""Right programs, as pupils really write them. Each must pass, in the lab and in the class."""

from support.programs import solution, strategy
from support.wrong_programs import BY_COUNTING

BY_COUNTERS = """
from collections import Counter
def score(a, b):
    exact = sum(x == y for x, y in zip(a, b))
    return [exact, (Counter(a) & Counter(b)).total() - exact]
"""
ONLY_CHOOSE = strategy("return min(left, key=lambda g: max(map(len, groups(g, left).values())))")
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
            print(number, " ".join(code), "|", black, "exact", white, "partial")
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
        print("%d exact and %d partial" % score(guess, secret))
    print("It was", secret)
"""
PLAYS_AGAIN = """
def play(secret):
    while (guess := input("Guess: ")) != secret:
        show(guess, score(guess, secret))
    if input("Again? ") == "y":
        play(new_secret())
"""
SCORES_BY_HAND = """
def largest_group(guess, left):
    sizes = {}
    for code in left:
        answer = score(guess, code)
        sizes[answer] = sizes.get(answer, 0) + 1
    return max(sizes.values())

def choose(history, left):
    best = left[0]
    for guess in left:
        if largest_group(guess, left) < largest_group(best, left):
            best = guess
    return best
"""
TIES_AT_RANDOM = """
import random
def choose(history, left):
    sizes = {guess: max(map(len, groups(guess, left).values())) for guess in left}
    least = min(sizes.values())
    return random.choice([guess for guess in left if sizes[guess] == least])
"""
AT_RANDOM = "import random\n" + strategy('return random.choice(left) if history else "1122"')
SCORE, MAIN = solution("score"), 'if __name__ == "__main__":\n    '

RIGHT = {
    "counters": ("score", BY_COUNTERS),
    "counting": ("score", BY_COUNTING),
    "exits": ("score", SCORE + "exit()\nscore = None\n"),
    "unittest": ("score", f"import unittest\n{SCORE}{MAIN}unittest.main()\n"),
    "doctest": ("score", f"import doctest\n{SCORE}{MAIN}doctest.testmod()\n"),
    "n pairs": (
        "score",
        SCORE + "n = int(input())\nfor _ in range(n):\n    print(score(input(), input()))\n",
    ),
    "until 3456": (
        "score",
        SCORE + 'while (guess := input()) != "3456":\n    print(score(guess, "3456"))\n',
    ),
    "reconfigures": ("score", 'import sys\nsys.stdout.reconfigure(encoding="utf-8")\n' + SCORE),
    "has a game": ("score", SCORE + 'def play():\n    print(score(input(), "1234"))\nplay()\n'),
    "asks first": ("score", 'name = input("Name? ")\n' + SCORE),
    "hides its name": ("score", SCORE + 'score = score("1211", "1124")\n'),
    "prints for ever": ("score", SCORE + 'while True:\n    print(score("1211", "1124"))\n'),
    "its own test breaks": ("score", SCORE + "assert score('1111', '1111') == 4\n"),
    "splits a line": ("keep", solution("keep") + "e, p = input().split()\n"),
    "a set": ("keep", "keep = lambda codes, g, a: {c for c in codes if score(c, g) == a}"),
    "prints the codes left": (
        "any",
        AT_RANDOM.replace("    return", '    print("left:", left * 9)\n    return'),
    ),
    "another opening": ("any", AT_RANDOM.replace("1122", "6446")),
    "a generator of its own": (
        "any",
        AT_RANDOM.replace("random.", "mine.") + "mine = random.Random()",
    ),
    "by the clock": (
        "any",
        "import time\n" + solution("any", "[0]", "[time.time_ns() % len(left)]"),
    ),
    "only choose": ("smallest", ONLY_CHOOSE),
    "from the end": ("smallest", solution("smallest", "left + CODES", "left[::-1] + CODES[::-1]")),
    "scores by hand": ("smallest", SCORES_BY_HAND),
    "tuples": ("discover", solution("discover", "return found", "return tuple(found)")),
    "ties at random": ("own", TIES_AT_RANDOM),
    "reprints the board": ("game", NEW_SECRET + REPRINTS_THE_BOARD),
    "five lives": ("game", NEW_SECRET + FIVE_LIVES),
    "three lives": ("game", solution("game", "range(10)", "range(3)")),
    "shows pegs, and offers another": ("game", NEW_SECRET + PLAYS_AGAIN),
    "colours": (
        "game",
        solution("game", ANSWER, 'print(f"\\033[31m{exact}\\033[0m exact, {partial} partial")'),
    ),
    "partial first": (
        "game",
        solution("game", ANSWER, 'print(partial, "partial and", exact, "exact")'),
    ),
    "chatty": (
        "game",
        solution("game", ANSWER, 'print(f"{turn + 1}. {guess}: {exact} exact, {partial} partial")'),
    ),
    "gives an example": (
        "game",
        solution("game", "Your guess: ", "Like 1234. You may get 2 exact, 1 partial: "),
    ),
    "starts itself": ("game", solution("game") + "play(new_secret())\n"),
    "tries new_secret": ("game", solution("game") + f"print(new_secret())\n{MAIN}play('1234')\n"),
    "guesses at random": (
        "whole",
        solution("whole", "left[0]", "random.choice(left)") + "main()\n",
    ),
}
"""By name: the exercise, and the program. The rules for a game are its task's."""

OUTSIDE_THE_CONTRACT = {
    "waits for Enter": solution(
        "game",
        "            return\n",
        '            return\n        input("Press Enter to go on")\n',
    ),
    "asks to try again": solution(
        "game",
        "            return\n",
        '            return\n        if input("Try again? (y/n)") != "y":\n            return\n',
    ),
    "a name and lives": solution(
        "game",
        "    for turn in range(10)",
        '    while not input("Name? ").isalpha():\n        pass\n'
        '    for turn in range(int(input("Lives? ")))',
    ),
    "a name at the top": 'name = input("Name? ")\n' + solution("game", '"Your guess: "', "name"),
    "a level": solution(
        "game", "range(10)", 'range({"easy": 9, "hard": 4}[input("easy or hard? ")])'
    ),
    "yes or no": solution(
        "game", "    for turn", '    if input("Play? ") != "yes":\n        return\n    for turn'
    ),
    "a peg at a time": solution("game", ASK, '"".join(input(f"Peg {n}: ") for n in range(1, 5))'),
    "other words": solution("game", ANSWER, 'print(partial, "white and", exact, "black")'),
    "words first": solution(
        "game", ANSWER, 'print("Turn", turn, "exact", exact, "partial", partial)'
    ),
    "marks": solution("game", ANSWER, 'print("X" * exact + "O" * partial)'),
}
"""Right games, about which the check must say nothing false."""
