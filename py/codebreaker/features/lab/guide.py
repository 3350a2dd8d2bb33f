"""The teacher's guide: a checklist, three lessons, and notes on the worksheet."""

from codebreaker.app.messages import Link, Tile
from codebreaker.features.lab.messages import Comparison, Guide, Plan
from codebreaker.text.catalogue import _


def guide() -> Guide:
    marking = Link(label=_("Mark the class"), route="class")
    return Guide(
        checklist_title=_("Five minutes with each device"),
        checklist=[
            _("Open the lab in an ordinary window, and wait for “Ready offline”."),
            _("Press Hand in once, to see how a file can reach you."),
            _(
                "On Chromebooks that are wiped at night, pupils keep their hand-in in Drive. "
                "Next time, they press Carry on from a file."
            ),
            _(
                "On shared iPads, add the game to the Home Screen, and save hand-ins to Files. "
                "Each pupil checks the name in the lab, or presses I am someone else."
            ),
            _("Return work makes a file for each pupil, with their programs and your comments."),
        ],
        notes=[
            _(
                "There are no accounts, and no program can reach saved games or the network. "
                "Every step has help and a worked solution, and you see which were opened."
            )
        ],
        marking=marking,
        plans=[_logic(), _the_game(), _strategies()],
        worksheet=_("If you use the worksheet that writes codes as letters"),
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
            _(
                "Exercise 5, step 2: {minimax} guesses, against about {random} for Random.",
                minimax=5828,
                random=6010,
            ),
        ),
    )


def _its_slips() -> Comparison:
    return _comparison(
        _("Its slips"),
        _("In fact"),
        (
            _("It counts {codes} codes.", codes=1276),
            _("Six colours in four holes make {codes}.", codes=1296),
        ),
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
        _("Lesson 1: what must be true?"),
        _("Pupils tell what must be true from what only might be. There is no programming."),
        [
            (
                5,
                _("Play one Classic game together. After each answer, ask what it tells you."),
            ),
            (
                10,
                _(
                    "Pupils take the first five lessons in Learn: "
                    "the rules, then two ways to rule pegs out."
                ),
            ),
            (5, _("Solve a Gentle puzzle together with Notes. Every mark needs a “because”.")),
            (17, _("Pairs solve a Gentle sheet from On paper.")),
            (8, _("One pair explains a puzzle. Compare with the key: was there a shorter way?")),
        ],
        projector=_("Classic on Easy, and then a puzzle with Notes open."),
        mistakes=_("Thinking that the first mark is about the first hole. Scoring one peg twice."),
        early=_("A Tricky sheet."),
    )


def _the_game() -> Plan:
    return _plan(
        _("Lesson 2: write the game"),
        _("Pupils turn the rules into a program. They need only if, for and print."),
        [
            (5, _("Score 1211 against the secret 1124 by hand. Agree on the method.")),
            (7, _("The warm-up: from if, for and print to a first function.")),
            (16, _("Exercise 1: score a guess. Whoever is stuck steps through the failing case.")),
            (14, _("Exercise 2: write the game. Neighbours play each other’s.")),
            (3, _("Everyone presses Hand in. Mark the class before the next lesson.")),
        ],
        projector=_("Exercise 1 with a wrong program, and Step through it."),
        mistakes=_(
            "Counting a repeated colour twice. Returning from inside the loop. "
            "Printing a result in place of returning it."
        ),
        early=_("Exercise 6: find out why three exact and one partial cannot happen."),
    )


def _strategies() -> Plan:
    return _plan(
        _("Lesson 3: break the code"),
        _("Pupils build a search, and measure it against choosing at random."),
        [
            (
                6,
                _("In Computer guesses, choose the 2 × 3 board. Cross out its nine codes by hand."),
            ),
            (9, _("Exercise 3: keep the codes that fit. Ask why the secret is never dropped.")),
            (7, _("Exercise 4: guess any code left. Compare totals, and watch the worst game.")),
            (13, _("Exercise 5: minimax. Then everyone presses Hand in.")),
            (10, _("In Mark the class, add the files, Check all, and show the Tournament.")),
        ],
        projector=_("Computer guesses with Why? open, and at the end the class’s tournament."),
        mistakes=_(
            "Removing codes from a list while looping over it. Keeping codes that would score "
            "better, and not just the same. Counting the groups in place of measuring the largest."
        ),
        early=_("Exercise 7: beat Careful. Exercise 8: put it all together."),
    )


def _plan(
    title: str, aim: str, stages: list[tuple[int, str]], projector: str, mistakes: str, early: str
) -> Plan:
    return Plan(
        title=title,
        aim=aim,
        stages=[Tile(label=_("{minutes} min", minutes=n), value=text) for n, text in stages],
        notes=[
            Tile(label=_("On the projector"), value=projector),
            Tile(label=_("Usual mistakes"), value=mistakes),
            Tile(label=_("For those who finish early"), value=early),
        ],
    )
