"""Checks a step from its English alone, sharing nothing with the coach.

Every sentence must be one that this reader knows. A sentence about the board must be true of it,
one about the notes must follow from them, and the conclusion must follow from what was said.
"""

import re
from functools import cache

import numpy as np

from support.naive import all_secrets

COLOURS = ["Red", "Blue", "Yellow", "Green", "Orange", "Purple", "White", "Black"]
NUMBERS = ["no", "one", "two", "three", "four", "five", "six"]
TECHNIQUES = {
    "Nothing scored.", "No dots.", "Must score.", "Score used up.", "Exact found.",
    "Must be exact.", "No partials.", "Only place.", "Compare holes.", "Compare colours.",
    "Add up.", "What if.",
}  # fmt: skip
PEG, NUMBER = f"(?:{'|'.join(COLOURS)})", f"({'|'.join(NUMBERS)})"
COUNTED = f"(?:{'|'.join(NUMBERS[1:])}) {PEG}s?"
DIGITS = r"(\d+(?:(?:, \d+)* (?:and|or) \d+)?)"
READERS = []


def pegs_joined(by):
    return f"({PEG}(?:(?:, {PEG})* {by} {PEG})?)"


def colours_in(text):
    return [str(COLOURS.index(name) + 1) for name in re.findall(PEG, text)]


def indexes(text):
    return [int(n) - 1 for n in re.findall(r"\d+", text)]


def counts_in(text):
    return {
        colours_in(peg)[0]: NUMBERS.index(n) for n, peg in re.findall(f"{NUMBER} ({PEG})", text)
    }


PHRASES = {
    f"no {pegs_joined('or')} in hole {DIGITS}": lambda pegs, holes: [
        (colour, "not in", hole) for colour in colours_in(pegs) for hole in indexes(holes)
    ],
    f"({PEG}) in holes? {DIGITS}": lambda peg, holes: [
        (*colours_in(peg), "in", hole) for hole in indexes(holes)
    ],
    f"no {pegs_joined('or')}": lambda pegs: [(c, "at most", 0) for c in colours_in(pegs)],
    f"at least ({COUNTED}(?:(?:, {COUNTED})* and {COUNTED})?)": lambda pegs: [
        (colour, "at least", n) for colour, n in counts_in(pegs).items()
    ],
    f"(at most|exactly) {NUMBER} ({PEG})s?": lambda kind, n, peg: [
        (*colours_in(peg), kind, NUMBERS.index(n))
    ],
    f"(one {PEG}(?:(?:, one {PEG})* and one {PEG})?)": lambda pegs: [
        (colour, "at least", 1) for colour in colours_in(pegs)
    ],
}


def facts_in(text):
    facts = []
    while text:
        readings = [(m, read) for p, read in PHRASES.items() if (m := re.match(p, text))]
        assert readings, f"unknown phrase: {text}"
        found, read = readings[0]
        facts += read(*found.groups())
        text = re.sub("^, (and )?", "", text[found.end() :])
    return facts


@cache
def table(rules):
    return np.array([list(code) for code in all_secrets(rules)])


def reads(pattern):
    return lambda method: READERS.append((pattern, method)) or method


class Checker:
    """`notes` are the facts that the player has: a revealed peg, and earlier conclusions."""

    def __init__(self, rules, rows, notes=()):
        self.rules, self.rows, self.codes = rules, rows, table(rules)
        self.count = cache(lambda colour: (self.codes == colour).sum(axis=1))
        self.notes = self.holding(notes)

    def check(self, text, cited, facts):
        name, *sentences = re.split(r"(?<=[.?]) ", text)
        assert name in TECHNIQUES
        self.said, self.premises = self.holding([]), self.holding([])
        self.cited, self.row, self.stated, self.concluded = set(), None, [], []
        self.supposed, self.is_refuted = None, False
        assert all(len(sentence.split()) <= 20 for sentence in sentences)
        while self.concludes(sentences[0].removesuffix(".")):
            del sentences[0]
        for sentence in sentences:
            readings = [
                (m, read) for p, read in READERS if (m := re.fullmatch(p + r"\.", sentence))
            ]
            assert readings, f"unknown sentence: {sentence}"
            found, read = readings[0]
            read(self, *found.groups())
        if self.supposed is not None:
            assert self.is_refuted
            self.said = ~self.supposed
        assert self.said.any()
        assert self.concluded
        assert self.holding(self.concluded)[self.said].all(), "it does not follow from its reason"
        assert self.holding(facts)[self.holding(self.concluded)].all(), "it does not say its facts"
        assert self.cited == set(cited)
        self.notes = self.notes & self.holding(facts)

    def concludes(self, sentence):
        """Whether it is one of those that open a step, which are taken on trust until its end."""
        if found := re.fullmatch(
            rf"Row (\d+) is wrong in (?:every hole|holes? {DIGITS})", sentence
        ):
            self.row = int(found[1]) - 1
            holes = indexes(found[2]) if found[2] else range(self.rules.pegs)
            self.concluded += [(self.rows[self.row][0][hole], "not in", hole) for hole in holes]
            return True
        phrases = sentence if re.match(PEG, sentence) else sentence[0].lower() + sentence[1:]
        if not any(re.match(pattern, phrases) for pattern in PHRASES):
            return False
        self.concluded += facts_in(phrases)
        return True

    def holding(self, facts):
        mask = np.ones(len(self.codes), bool)
        for colour, kind, n in facts:
            if kind in ("in", "not in"):
                mask &= (self.codes[:, n] == colour) == (kind == "in")
            else:
                test = {"at least": np.greater_equal, "at most": np.less_equal, "exactly": np.equal}
                mask &= test[kind](self.count(colour), n)
        return mask

    def scoring(self, row, colour):
        return np.minimum(self.count(colour), self.rows[row][0].count(colour))

    def tally(self, row, measure):
        """What each code would give the row, and what it really got."""
        self.cited.add(row)
        guess, (exact, partial) = self.rows[row]
        exacts = (self.codes == list(guess)).sum(axis=1)
        scored = sum(self.scoring(row, colour) for colour in set(guess))
        tallies = {"exact": (exacts, exact), "partial": (scored - exacts, partial)}
        return tallies.get(measure, (scored, exact + partial))

    def claim(self, row, measure, n):
        would, did = self.tally(row, measure)
        assert did == n
        self.said, self.row = self.said & (would == n), row

    def premise(self, facts):
        assert self.holding(facts)[self.notes].all(), "a premise is not in the notes"
        self.stated += facts
        self.premises = self.premises & self.holding(facts)
        self.said = self.said & self.premises

    @reads("We know: (.*)")
    def we_know(self, facts):
        self.premise(facts_in(facts))

    @reads("No colour may repeat")
    def no_repeats(self):
        assert not self.rules.repeats

    @reads(rf"We know row (\d+) is wrong in holes? {DIGITS}")
    def wrong_in(self, row, holes):
        self.row = int(row) - 1
        self.premise([(self.rows[self.row][0][hole], "not in", hole) for hole in indexes(holes)])

    @reads("It can go nowhere else")
    def nowhere_else(self):
        colour = self.stated[0][0]
        out = [(colour, "not in", hole) for hole in range(self.rules.pegs)]
        self.premise([fact for fact in out if self.holding([fact])[self.notes].all()])

    @reads(r"Row (\d+) has no marks")
    def no_marks(self, row):
        self.claim(int(row) - 1, "scored", 0)

    @reads("Nothing is exact")
    def nothing_exact(self):
        self.claim(self.row, "exact", 0)

    @reads(r"Row (\d+) has no partials: what scores is exact")
    @reads(r"Another hole would mean a partial, and row (\d+) has none")
    def no_partials(self, row):
        self.claim(int(row) - 1, "partial", 0)

    @reads(r"Every peg in row (\d+) (?:is )?(exact|scored)")
    def every_peg(self, row, measure):
        self.claim(int(row) - 1, measure, self.rules.pegs)

    @reads(rf"Row (\d+) scored {NUMBER}")
    def scored(self, row, n):
        self.claim(int(row) - 1, "scored", NUMBERS.index(n))

    @reads(rf"Row (\d+) has {NUMBER} exact")
    def has_exact(self, row, n):
        self.claim(int(row) - 1, "exact", NUMBERS.index(n))

    @reads(f"Holes? {DIGITS} (?:is|are) wrong")
    def it_is_wrong_in(self, holes):
        self.wrong_in(self.row + 1, holes)

    @reads("(?:That is|Those are) its only exact pegs?")
    def only_exact(self):
        assert all(self.rows[self.row][0][hole] == colour for colour, _, hole in self.stated)
        self.claim(self.row, "exact", len(self.stated))

    @reads(r"That explains row (\d+)’s score")
    def explains(self, row):
        would, _ = self.tally(int(row) - 1, "scored")
        self.claim(int(row) - 1, "scored", would[self.premises].min())

    @reads(rf"Row (\d+) scored {NUMBER}: all it could")
    def only_these(self, row, n):
        would, _ = self.tally(int(row) - 1, "scored")
        assert would[self.premises].max() == NUMBERS.index(n)
        self.claim(int(row) - 1, "scored", NUMBERS.index(n))

    @reads(f"Only ({PEG}) can score")
    def only_colour(self, peg):
        for other in set(self.rows[self.row][0]) - set(colours_in(peg)):
            assert not self.scoring(self.row, other)[self.premises].any()

    @reads(f"Without ({PEG}) it could score only {NUMBER}")
    def without(self, peg, n):
        would, did = self.tally(self.row, "scored")
        others = would - self.scoring(self.row, *colours_in(peg))
        assert others[self.premises].max() == NUMBERS.index(n) < did

    @reads("With (?!the notes)(.*) it would score more")
    def with_more(self, pegs):
        would, did = self.tally(self.row, "scored")
        for colour, n in counts_in(pegs).items():
            assert (would[self.premises & (self.count(colour) >= n)] > did).all()

    @reads(rf"Row (\d+) (?:has|scored) {NUMBER} more (exact )?(?:pegs? )?than row (\d+)")
    def leads(self, row, n, exact, other):
        self.pair = int(row) - 1, int(other) - 1
        (a, did_a), (b, did_b) = (self.tally(r, "exact" if exact else "scored") for r in self.pair)
        assert did_a - did_b == NUMBERS.index(n)
        self.said = self.said & (a - b == did_a - did_b)

    @reads(r"Row (\d+) (?:has as many (exact) pegs|scored the same) as row (\d+)")
    def level_with(self, row, exact, other):
        self.leads(row, "no", exact, other)

    @reads(f"They differ only in holes? {DIGITS}")
    def differ(self, holes):
        a, b = (self.rows[row][0] for row in self.pair)
        assert indexes(holes) == [hole for hole in range(len(a)) if a[hole] != b[hole]]

    @reads("(?:It has|All that it adds is) (.*?)(?: instead of (.*))?")
    def new_pegs(self, pegs, others):
        a, b = (self.rows[row][0] for row in self.pair)
        dropped = {c: b.count(c) - a.count(c) for c in b if b.count(c) > a.count(c)}
        assert others is None or counts_in(others) == dropped
        assert counts_in(pegs) == {c: a.count(c) - b.count(c) for c in a if a.count(c) > b.count(c)}

    @reads(f"Rows {DIGITS} share no (other )?colour, and have {NUMBER} marks? in all")
    def add_up(self, rows, other, n):
        rows = indexes(rows)
        for colour in "12345678":
            if sum(colour in self.rows[row][0] for row in rows) > 1:
                assert other
                assert not self.count(colour)[self.premises].any()
        assert sum(sum(self.rows[row][1]) for row in rows) == NUMBERS.index(n)
        for row in rows:
            self.claim(row, "scored", sum(self.rows[row][1]))

    @reads(
        f"(That|Other colours|The {NUMBER} known pegs?) fills? "
        f"(?:every hole|the rest|the(?: {NUMBER})? spare holes?)"
    )
    def the_rest(self, claim, known, holes):
        used = "".join(self.rows[row][0] for row in self.cited)
        others = self.rules.pegs - sum(map(self.count, set(used)))
        rest = self.rules.pegs - sum(sum(self.rows[row][1]) for row in self.cited)
        assert (others[self.said] == rest).all()
        assert rest == (0 if claim == "That" else NUMBERS.index(known or holes or "one"))
        assert claim.startswith("Other") or others[self.premises].min() == rest

    @reads("(With the notes, s|S)uppose (.*)")
    def suppose(self, how, fact):
        self.supposed = (
            ~self.holding(self.concluded) if fact == "not" else self.holding(facts_in(fact))
        )
        self.said = self.supposed & (self.notes if how != "S" else True)

    @reads(f"(?:Then rows? {DIGITS} means?|That leaves only) (.*)")
    def then(self, rows, facts):
        assert self.holding(facts_in(facts))[self.said & self.fitting(rows or "")].all()
        self.said = self.said & self.holding(facts_in(facts))

    def fitting(self, rows):
        tallies = [self.tally(row, m) for row in indexes(rows) for m in ("exact", "partial")]
        return np.all([self.holding([]), *(would == did for would, did in tallies)], axis=0)

    def refute(self, would, did, bound, n):
        assert ((would >= n) if bound == "least" else (would <= n))[self.said].all()
        assert did < n if bound == "least" else did > n
        self.is_refuted = True

    @reads(
        rf"But row (\d+) would (?:score|have) at (least|most) {NUMBER}(?: (\w+) pegs?)?: too (\w+)"
    )
    def but_bound(self, row, bound, n, measure, too):
        assert too == {"least": "many", "most": "few"}[bound]
        self.refute(*self.tally(int(row) - 1, measure), bound, NUMBERS.index(n))

    @reads(r"But row (\d+) would (?:score nothing|have no (\w+) peg)")
    def but_none(self, row, measure):
        self.refute(*self.tally(int(row) - 1, measure), "most", 0)

    @reads(rf"But other pegs would leave row (\d+) (?:only )?{NUMBER} holes? to score in")
    def but_no_room(self, row, n):
        self.refute(*self.tally(int(row) - 1, "scored"), "most", NUMBERS.index(n))

    def difference(self, row, other, exact):
        (a, did_a), (b, did_b) = (self.tally(int(r) - 1, exact and "exact") for r in (row, other))
        return a - b, did_a - did_b

    @reads(rf"But row (\d+) could not (?:have|score) {NUMBER} more (exact pegs? )?than row (\d+)")
    def but_no_lead(self, row, n, exact, other):
        self.refute(*self.difference(row, other, exact), "most", NUMBERS.index(n) - 1)

    @reads(rf"But row (\d+) would beat row (\d+) by at least {NUMBER} exact pegs?")
    def but_beats(self, row, other, n):
        self.refute(*self.difference(row, other, True), "least", NUMBERS.index(n))

    @reads(rf"But row (\d+) would score at least {NUMBER} more than row (\d+)")
    def but_outscores(self, row, n, other):
        self.refute(*self.difference(row, other, False), "least", NUMBERS.index(n))

    @reads(
        f"(?:But then the holes cannot all be filled|"
        f"Then no way of filling the holes fits rows? {DIGITS})"
    )
    def nothing_fits(self, rows):
        assert not (self.said & self.fitting(rows or "")).any()
        self.is_refuted = True
