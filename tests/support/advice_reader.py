"""Reads advice from its English alone: checks each claim, and follows it as a player would."""

import re

from support.naive import all_guesses, naive_left, naive_score
from support.reason_checker import NUMBER, NUMBERS, PEG, colours_in, counts_in


class Advice:
    def __init__(self, rules, rows, text):
        self.rules, self.rows, self.left = rules, rows, naive_left(rules, rows)
        self.rules_to_keep, self.aims, self.told, self.fillers = [], [], 0, set()
        for sentence in re.split(r"(?<=\.) ", text)[1:]:
            found = [(m, read) for p, read in READERS if (m := re.fullmatch(p + r"\.", sentence))]
            assert found, f"unknown sentence: {sentence}"
            found[0][1](self, *found[0][0].groups())

    def followers(self):
        """Every guess that does as it was told. Each must test what it was said to."""
        played = dict(self.rows)
        guesses = [g for g in all_guesses(self.rules) if g not in played]
        for keeps in self.rules_to_keep:
            guesses = list(filter(keeps, guesses))
        assert all(tests(guess) for guess in guesses for tests in self.aims)
        assert all(map(self.fillers.issubset, guesses))
        return guesses

    def is_open(self, holds):
        return len(set(map(holds, self.left))) == 2

    def is_doubtful(self, colour):
        return self.is_open(lambda code: colour in code)

    def hole(self, hole, pegs):
        assert {code[int(hole) - 1] for code in self.left} == set(colours_in(pegs))
        self.told += 1

    def one_exact(self, row, pegs):
        assert self.rows[int(row) - 1][1] == (1, 0)
        self.scored(row, "one", "one", pegs)

    def scored(self, row, n, least, pegs):
        guess, answer = self.rows[int(row) - 1]
        assert sum(answer) == NUMBERS.index(n)
        colours = colours_in(pegs)
        for code in naive_left(self.rules, [(guess, answer)]):
            assert sum(peg in colours for peg in code) >= NUMBERS.index(least)
        self.told += 1

    def opening(self):
        assert not self.rows
        self.aims.append(lambda guess: len(set(guess)) > 1)

    def new_colours(self, how_many):
        played = "".join(guess for guess, _ in self.rows)
        new = {c for c in "12345678" if c not in played and self.is_doubtful(c)}
        self.aims.append(lambda guess: len(new & set(guess)) >= (1 if how_many[0] == "a" else 2))

    def which_scored(self, peg, other, row):
        (kept,), (dropped,) = colours_in(peg), colours_in(other)
        assert all(c in self.rows[int(row) - 1][0] and self.is_doubtful(c) for c in (kept, dropped))
        self.aims.append(lambda guess: kept in guess and dropped not in guess)

    def where(self, peg):
        (colour,) = colours_in(peg)
        assert all(colour in code for code in self.left)
        holes = [h for h in range(self.rules.pegs) if self.is_open(lambda c, h=h: c[h] == colour)]
        self.aims.append(lambda guess: any(guess[hole] == colour for hole in holes))

    def how_many(self, question, peg):
        (colour,) = colours_in(peg)
        assert question == "how often" or self.is_doubtful(colour)
        least = min(code.count(colour) for code in self.left)
        assert self.is_open(lambda code: code.count(colour) == least)
        self.aims.append(lambda guess: guess.count(colour) > least)

    def which_code(self):
        self.aims.append(lambda guess: len({naive_score(guess, code) for code in self.left}) > 1)

    def apart(self):
        left = self.left
        self.aims.append(lambda guess: len({naive_score(guess, c) for c in left}) == len(left))

    def fit(self):
        self.rules_to_keep.append(set(self.left).__contains__)

    def different(self, n):
        self.rules_to_keep.append(lambda guess: len(set(guess)) == NUMBERS.index(n))

    def use(self, pegs):
        wanted = counts_in(pegs).items()
        self.rules_to_keep.append(lambda guess: all(guess.count(c) >= n for c, n in wanted))

    def filler(self, pegs):
        idle = set(colours_in(pegs))
        assert all(map(idle.isdisjoint, self.left))
        self.fillers = idle

    def leave_out(self, pegs):
        unwanted = set(colours_in(pegs))
        self.rules_to_keep.append(unwanted.isdisjoint)

    def put(self, places):
        found = re.findall(rf"({PEG}) in hole (\d)", places)
        wanted = [(*colours_in(peg), int(hole) - 1) for peg, hole in found]
        self.rules_to_keep.append(lambda guess: all(guess[hole] == c for c, hole in wanted))

    def try_(self, pegs):
        self.code = "".join(colours_in(pegs))
        self.rules_to_keep.append(self.code.__eq__)

    def leaves(self, could, most, n):
        answers = [naive_score(self.code, code) for code in self.left]
        assert (int(most.replace(",", "")), int(n.replace(",", ""))) == (
            max(map(answers.count, set(answers))),
            len(self.left),
        )
        assert (self.code in self.left) == (could == "could")


READERS = [
    (r"Hole (\d) can only be (.*)", Advice.hole),
    (r"One peg of row (\d+) is exact, so the secret has (.*)", Advice.one_exact),
    (
        rf"Row (\d+) scored {NUMBER}, so at least {NUMBER} pegs? of the secret \w+ (.*)",
        Advice.scored,
    ),
    ("First find out which colours are in the secret", Advice.opening),
    ("Find out about (a colour|colours) that you have not tried", Advice.new_colours),
    (
        r"Test (.*) without (.*): either could have scored in row (\d+)",
        Advice.which_scored,
    ),
    ("Find out where (.*) goes", Advice.where),
    ("Find out (whether|how often) (.*) is in the secret", Advice.how_many),
    ("Find out which of the codes left is the secret", Advice.which_code),
    ("Tell the codes left apart, and your next guess is sure to win", Advice.apart),
    ("Play a code that fits every row", Advice.fit),
    (f"Use {NUMBER} different colours", Advice.different),
    ("Use (.*)", Advice.use),
    ("(.*) cannot score, and (?:is|are) only there to fill (?:a gap|gaps)", Advice.filler),
    ("Leave out (.*)", Advice.leave_out),
    ("Put (.*)", Advice.put),
    ("Try (.*)", Advice.try_),
    (
        r"It (could|cannot) be the secret, \w+ leaves at most (.*) of (.*) possible codes",
        Advice.leaves,
    ),
]
