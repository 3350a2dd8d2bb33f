"""Any rows and answers, studied: `analyse/<board>/<row>/…`. The link holds them."""

from codebreaker.coach.hints import fewest_rows_against
from codebreaker.coach.review import appraise
from codebreaker.core.analysis import Analysis
from codebreaker.core.codeset import fitting
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import (
    Answer,
    Code,
    Rules,
)
from codebreaker.core.work import Work
from codebreaker.modes.base import Context, Listing, Mode
from codebreaker.protocol import (
    Action,
    Reply,
    Turn,
    View,
)
from codebreaker.store.preferences import PLACE, Place
from codebreaker.text.catalogue import N_
from codebreaker.text.review import rating
from codebreaker.views.analysis import analysis_view

_LAST = "place/analyse"
"""The position last worked on, to which the menu returns."""


class Analyse(Mode[Analysis]):
    listing = Listing(
        "lens",
        N_("Analyse"),
        N_("Enter any rows, and see what they mean."),
        N_(
            "Copy in rows and answers from any game, such as one on your table. Explore shows the "
            "best guesses and the codes left, and Deductions steps through what follows. Pick an "
            "answer to change or remove its row. The link holds the position."
        ),
        has_levels=False,
        group="learn",
    )
    examples = ("easy", "normal/1122-1-0/1344-0-1", "3x4-no-repeats/hole1-2/123-0-2")

    def open(self, context: Context, route: Route) -> Work[View]:
        if not route.subject:
            last = context.records.read(_LAST, PLACE)
            route = Route.parse(last.address) if last else Route("analyse", context.level_in(route))
        return (yield from self._view(context, Analysis.at(route)))

    def load(self, context: Context, at: Turn) -> Analysis:
        return Analysis.at(Route.parse(at["address"]))

    def allowed(self, context: Context, state: Analysis) -> list[Action]:
        has_rows, fits = bool(state.rows or state.asking), bool(state.position.count)
        offers: dict[Action, bool] = {
            "check": True,
            "board": True,
            "restart": has_rows,
            "answer": has_rows,
            "remove_row": has_rows,
            "inspect": fits,
            "explore": fits,
            "deductions": fits and bool(state.rows),
        }
        return [action for action, is_on in offers.items() if is_on]

    def position(self, state: Analysis) -> Position:
        return state.position

    def check(self, context: Context, state: Analysis, code: Code, row: int | None) -> Work[Reply]:
        return self.show(context, state.with_guess(code, row))

    def answer(self, context: Context, state: Analysis, row: int, answer: Answer) -> Work[Reply]:
        return self.show(context, state.with_answer(row, answer))

    def inspect(self, context: Context, state: Analysis, code: Code) -> Work[Reply]:
        return Reply(message=rating((yield from appraise(state.position, code))).parts)

    def start_anew(self, context: Context, state: Analysis, choice: str | None) -> Work[Reply]:
        return self.show(context, Analysis(state.rules))

    def change_board(self, context: Context, state: Analysis, rules: Rules, devious: bool) -> Reply:
        return Reply(go=str(Analysis(rules).route))

    def show(self, context: Context, analysis: Analysis) -> Work[Reply]:
        view = yield from self._view(context, analysis)
        context.remember_place(view)
        context.records.write(_LAST, PLACE, Place(view["address"]))
        return Reply(view=view, message=view["note"])

    def _view(self, context: Context, analysis: Analysis) -> Work[View]:
        position, at_fault = analysis.position, None
        if not position.count:
            secrets = fitting(position.rules, (), position.reveal)
            at_fault = yield from fewest_rows_against(position, secrets)
        return analysis_view(analysis, at_fault, self.allowed(context, analysis), context.settings)


MODE = Analyse()
