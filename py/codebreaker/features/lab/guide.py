"""The teacher's guide: one page, with two lesson plans."""

from codebreaker.app.messages import Tile
from codebreaker.features.lab.messages import Guide, Plan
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
    return Guide(notes=notes, plans=[_logic(), _algorithms()])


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
        (14, _("Exercise 5: make the largest group small. The quick go on to exercise 6.")),
        (6, _("Discuss: is the best worst case also the best average? Set 1 and 2 as homework.")),
    )


def _plan(title: str, aim: str, *stages: tuple[int, str]) -> Plan:
    tiles = [Tile(label=_("{minutes} min", minutes=n), value=text) for n, text in stages]
    return Plan(title=title, aim=aim, stages=tiles)
