"""The teacher's guide: two lesson plans, and notes on the worksheet."""

from codebreaker.app.messages import Tile
from codebreaker.features.lab.messages import Comparison, Guide, Plan
from codebreaker.text.catalogue import _


def guide() -> Guide:
    notes: list[str] = [
        _(
            "Open the game once on each device, and wait for “Ready offline”. After that it needs "
            "no network and no accounts. Work stays on the device; pupils can take it away with "
            "Download, or with Export in Settings."
        ),
        _(
            "Stop ends any program, and no program can reach saved games or the network. "
            "Each exercise has staged help and a worked solution, which pupils can open."
        ),
    ]
    return Guide(
        notes=notes,
        plans=[_logic(), _algorithms()],
        worksheet=_("If you teach from the worksheet"),
        comparisons=[_its_words(), _its_slips()],
    )


def _its_words() -> Comparison:
    return _comparison(
        _("Its words and steps"),
        _("Here"),
        (
            _("Colours as letters"),
            _("Colours as digits. Give each letter one: if R is 1, B 2 and G 4, BGRR is 2411."),
        ),
        (_("A red peg"), _("Exact, drawn as a dot")),
        (_("A white peg"), _("Partial, drawn as a ring")),
        (_("Write the game"), _("Exercises 1 and 2")),
        (_("The 14 answers, and swapping guess and secret"), _("Exercise 6")),
        (_("Open with two pairs, then play codes that fit"), _("Exercises 3 and 4")),
        (
            _("The extension, to beat choosing at random"),
            _("Exercise 5: minimax takes 5,828 guesses, and Random about 6,010."),
        ),
    )


def _its_slips() -> Comparison:
    return _comparison(
        _("Its slips"),
        _("In fact"),
        (_("It counts 1,276 codes."), _("Six colours in four holes make 1,296.")),
        (
            _("It gives BGRR two red pegs against BBBB."),
            _("Only the first hole matches, so it gets one. BGGB would get two."),
        ),
        (
            _("It lets the next guess be any code that would score as well or better."),
            _("A code fits only if it would have given just the same answer to every guess."),
        ),
        (
            _("It has every guess make 14 groups."),
            _("14 is the most. 1123 and 1234 make 14, but 1122 makes 13."),
        ),
    )


def _comparison(title: str, ours: str, *pairs: tuple[str, str]) -> Comparison:
    tiles = [Tile(label=theirs, value=here) for theirs, here in pairs]
    return Comparison(title=title, headings=[_("On the worksheet"), ours], pairs=tiles)


def _logic() -> Plan:
    return _plan(
        _("Logic, in 45 minutes"),
        _("For ages 9 and up. Pupils tell what must be true from what only might be."),
        (5, _("Play one Classic game together. Before each answer, ask what it might tell you.")),
        (10, _("Pupils take the first five Lessons: the rules, then two ways to rule pegs out.")),
        (5, _("Solve a Gentle puzzle together with Notes. Every mark needs a “because”.")),
        (
            17,
            _("Pairs solve a sheet from the Paper tab. Keep a Tricky one for the quick."),
        ),
        (8, _("One pair explains a puzzle. Compare with the key: was there a shorter way?")),
    )


def _algorithms() -> Plan:
    return _plan(
        _("Algorithms, in 45 minutes"),
        _("For pupils who know loops, lists and functions. They build a search, and measure it."),
        (7, _("In Computer guesses, choose the 2 × 3 board. Cross out its nine codes by hand.")),
        (10, _("Exercise 3: keep the codes that fit. Ask why the secret is never dropped.")),
        (8, _("Exercise 4: guess any code left. Compare totals, and watch the worst game.")),
        (14, _("Exercise 5: minimax. The quick go on to exercise 7.")),
        (6, _("Discuss: is the best worst case also the best average? Set 1 and 2 as homework.")),
    )


def _plan(title: str, aim: str, *stages: tuple[int, str]) -> Plan:
    tiles = [Tile(label=_("{minutes} min", minutes=n), value=text) for n, text in stages]
    return Plan(title=title, aim=aim, stages=tiles)
