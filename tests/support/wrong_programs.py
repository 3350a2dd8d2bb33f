"""Wrong programs of the kinds that beginners write, each with the name of its mistake."""

from support.programs import changed, solution, strategy

ADD_EXACT = "exact = exact + 1"
SAME_HOLE = "guess[hole] == secret[hole]"
SMALLER = "min(guess.count(colour), secret.count(colour))"
SCORE_RETURN = "    return exact, shared - exact"
PRINT_ANSWER = 'print(exact, "exact,", partial, "partial")'
PICK = 'random.choice("123456")'
FITS = "score(guess, code) == answer"
MEASURE = "max(map(len, groups(guess, left).values()))"

BY_COUNTING = """\
def score(guess, secret):
    exact = 0
    for hole in range(4):
        if guess[hole] == secret[hole]:
            exact = exact + 1
    shared = 0
    for colour in "123456":
        shared = shared + min(guess.count(colour), secret.count(colour))
    return exact, shared - exact
"""
REMOVES_WHILE_LOOPING = """
def keep(codes, guess, answer):
    for code in codes:
        if score(guess, code) != answer:
            codes.remove(code)
    return codes
"""
CROSSES_OFF_WHILE_LOOPING = """
def score(guess, secret):
    exact = sum(a == b for a, b in zip(guess, secret))
    pegs, spare = list(guess), list(secret)
    for peg in pegs:
        if peg in spare:
            pegs.remove(peg)
            spare.remove(peg)
    return exact, 4 - len(spare) - exact
"""
COUNTS_OUTSIDE = """
exact = 0
def score(guess, secret):
    global exact
    for hole in range(4):
        exact += guess[hole] == secret[hole]
    return exact, 0
"""

# By the name that each must get: the exercise, the step whose solution is spoiled, and how.
SPOILED = {
    "A colour is counted twice": [
        ("score", 2),
        ("score", 3, SMALLER, "guess.count(colour) * (colour in secret)"),
        ("score", 3, SMALLER, "secret.count(colour) * (colour in guess)"),
    ],
    "A repeated colour scores too little": [
        ("score", 3, SMALLER, "(colour in guess and colour in secret)"),
    ],
    "Return is inside the loop": [
        ("score", 1, "    return", "        return"),
        ("score", 3, SCORE_RETURN, "    " + SCORE_RETURN),
        ("keep", 2, "    return left", "        return left"),
        ("keep", 2, "    return left", "            return left"),
        ("game", 3, "    return secret", "        return secret"),
        ("discover", 1, "fourth)\n    return", "fourth)\n        return"),
    ],
    "Printed, but not returned": [
        ("score", 3, SCORE_RETURN, "    print(exact, shared - exact)"),
        ("keep", 2, "return left", "print(left)"),
        ("game", 3, "return secret", "print(secret)"),
        ("any", 2, "return left[0]", "print(left[0])"),
        ("warmup", 3, "return exact", "print(exact)"),
    ],
    "Nothing is returned": [("score", 3, SCORE_RETURN, ""), ("keep", 2, "return left", "")],
    "Text is compared with a number": [
        ("score", 1, SAME_HOLE, "int(guess[hole]) == secret[hole]"),
        ("game", 3, "guess == secret", "int(guess) == secret"),
    ],
    "The two counts are swapped": [
        ("score", 3, "exact, shared - exact", "shared - exact, exact"),
        ("game", 3, "exact, partial =", "partial, exact ="),
        ("game", 3, PRINT_ANSWER, 'print(exact, "partial,", partial, "exact")'),
        ("keep", 2, FITS, "score(guess, code) == (answer[1], answer[0])"),
    ],
    "Exact is always 0": [("score", 1, ADD_EXACT, "exact + 1")],
    "Exact is always 4": [("score", 1, SAME_HOLE, "guess[hole] == guess[hole]")],
    "The count stops at 1": [
        ("score", 1, ADD_EXACT, "exact =+ 1"),
        ("score", 2, "partial = partial + 1", "partial = 1"),
    ],
    "A hole is left out": [
        ("score", 3, "range(4)", "range(3)"),
        ("score", 1, "range(4)", "range(1, 4)"),
    ],
    "The same hole every time": [("score", 1, SAME_HOLE, "guess[0] == secret[0]")],
    "Whole codes are compared": [("score", 1, SAME_HOLE, "guess == secret")],
    "The hole is ignored": [("score", 1, SAME_HOLE, "guess[hole] in secret")],
    "The test is the wrong way round": [("score", 1, "==", "!="), ("keep", 2, "==", "!=")],
    "Partial is always 0": [("score", 1)],
    "Exact pegs are counted as partial too": [
        ("score", 2, "elif", "if"),
        ("score", 3, "shared - exact", "shared"),
    ],
    "Every other peg is counted as partial": [("score", 2, "elif guess[hole] in secret", "else")],
    "A colour is left out": [
        ("score", 3, '"123456"', '"12345"'),
        ("game", 3, PICK, "str(random.randrange(1, 6))"),
    ],
    "The same colour every time": [
        ("score", 3, "count(colour)", 'count("1")'),
        ("score", 3, "count(colour)", 'count("colour")'),
    ],
    "Exact is taken away again and again": [
        (
            "score",
            3,
            "shared + min",
            "shared - exact + min",
            "exact, shared - exact",
            "exact, shared",
        ),
    ],
    "Only the last colour counts": [("score", 3, "shared + min", "min")],
    "The subtraction is the wrong way round": [("score", 3, "shared - exact", "exact - shared")],
    "Not two numbers": [("score", 3, "exact, shared - exact", "exact")],
    "The first line has changed": [("score", 1, "score(guess, secret)", "score(guess)")],
    "A number, not text": [
        ("game", 3, "return secret", "return int(secret)"),
        ("game", 2, "score(guess", "score(int(guess)"),
    ],
    "A list, not a code": [
        ("game", 3, "return secret", "return list(secret)"),
        ("any", 2, "left[0]", "left"),
    ],
    "The wrong number of pegs": [("game", 3, "secret + random", "random")],
    "The same secret every time": [("game", 3, "return secret", 'return "3631"')],
    "One colour fills every hole": [("game", 3, "return secret", f"return {PICK} * 4")],
    "Some secrets never come up": [
        ("game", 3, "return secret", 'return "".join(random.sample("123456", 4))'),
    ],
    "Too few different secrets": [
        (
            "game",
            3,
            "return secret",
            'return random.choice("1234 2345 3456 4561 5612 6123 1122".split())',
        ),
    ],
    "The secret is given away": [
        ("game", 3, "    for turn", '    print("Psst:", secret)\n    for turn'),
        ("game", 3, "    return secret", "    print(list(secret))\n    return secret"),
    ],
    "The answer is wrong here": [("game", 3, '"exact,", partial', '"exact,", exact + partial')],
    "Letters in place of digits": [
        ("score", 3, '"123456"', '"RGBYOP"'),
        ("score", 3, '"123456"', "['R', 'G', 'B', 'Y', 'O', 'P']"),
    ],
    "Not quite": [("warmup", 1, "==", "!="), ("warmup", 2, "range(4)", "range(3)")],
    "No count yet": [("warmup", 1)],
    "No function yet": [("warmup", 2)],
    "Not every code": [("whole", 1, 'for fourth in "123456"', 'for fourth in "12345"')],
    "The computer never guesses": [("whole", 2)],
    "It does not notice": [("whole", 3), ("whole", 4, "That is impossible.", "Bye.")],
    "No answer is printed": [("game", 1)],
    "Returned, but not printed": [("game", 2, PRINT_ANSWER, "return exact, partial")],
    "It asks only once": [("game", 2), ("game", 3, "guess == secret", "guess != secret")],
    "It goes on after a win": [
        ("game", 3, "            return\n", '            print("Yes")\n'),
        ("whole", 2, "answer == (4, 0)", "answer == (5, 0)"),
    ],
    "It stops too soon": [("game", 3, "guess == secret", "exact == 3 or exact == 4")],
    "The secret keeps changing": [
        ("game", 3, "        if guess in", "        secret = new_secret()\n        if guess in"),
    ],
    "Every code is kept": [("keep", 1)],
    "Nothing is kept": [("keep", 2, FITS, "score(guess, code) == str(answer)")],
    "Only part of the answer is compared": [
        ("keep", 2, FITS, "score(guess, code)[0] == answer[0]"),
    ],
    "At least as good is not the same": [("keep", 2, "==", ">=")],
    "The same answer every time": [("keep", 2, "== answer", "== (0, 0)")],
    "It starts from every code": [("keep", 2, "in codes", "in CODES")],
    "Only one code is kept": [("keep", 2, "left.append(code)", "left = [code]")],
    "The guess is kept, and not the code": [("keep", 2, "append(code)", "append(guess)")],
    "A code is in the list twice": [("keep", 2, "left.append(code)", "left += [code, code]")],
    "Not a list of codes": [("keep", 2, "return left", "return len(left)")],
    "Not two pairs": [("any", 2, '"1122"', '"1234"')],
    "Not a code": [
        ("any", 2, '"1122"', "1122"),
        ("any", 2, '"1122"', '"11223"'),
        ("game", 3, PICK, "str(random.randrange(6))"),
    ],
    "The same guess twice": [
        ("any", 2, "left[0]", '"1122"'),
        ("whole", 2, "left = keep(", "keep("),
    ],
    "No guess": [("any", 1), ("any", 2, "return left[0]", "left[0]")],
    "It counts the groups": [("smallest", 2, MEASURE, "len(groups(guess, left))")],
    "It finds the smallest group": [("smallest", 2, "max(map", "min(map")],
    "The groups are added up": [("smallest", 2, "max(map", "sum(map")],
    "It always takes the first code": [("smallest", 1)],
    "It always takes the last code": [
        ("smallest", 2, "best, least = guess, size", "best = guess"),
    ],
    "Something is listed twice": [("discover", 2, "answer not in found", "True")],
    "Something is missing": [("discover", 1, "fourth in colours", "fourth in colours[1:]")],
    "Something extra": [("discover", 3, "exact == 3", "exact >= 2")],
}


def spoiled(exercise, step, changes):
    is_counting = (exercise, step) == ("score", 3)
    return changed(BY_COUNTING if is_counting else solution(exercise, step=step), *changes)


WRONG = [
    *(
        (name, exercise, spoiled(exercise, step, changes))
        for name, ways in SPOILED.items()
        for exercise, step, *changes in ways
    ),
    ("The list shrinks under its loop", "keep", REMOVES_WHILE_LOOPING),
    ("The list shrinks under its loop", "score", CROSSES_OFF_WHILE_LOOPING),
    ("It changes its mind", "score", COUNTS_OUTSIDE),
    ("Not your own", "score", "from codebreaker import score"),
    ("Too many guesses", "own", strategy("return CODES[len(history)]")),
]
