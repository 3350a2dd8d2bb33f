"""`analyse/<board>/<row>/…`. The link holds the whole position."""

from codebreaker.app.messages import Press, Reply, Turn, View
from codebreaker.app.modes import Context, Listing, Mode, remember_place
from codebreaker.board.guess_quality import rating
from codebreaker.board.hints.view import walk
from codebreaker.board.input import chosen_answer, chosen_rules, full_code
from codebreaker.board.messages import BoardReply, GiveAnswer, SetUpBoard, Submit
from codebreaker.coach.hints import fewest_rows_against
from codebreaker.coach.review import appraise
from codebreaker.coach.solutions import deductions
from codebreaker.core.codeset import fitting
from codebreaker.core.route import Route
from codebreaker.core.rules import valid_guess
from codebreaker.core.work import Work
from codebreaker.features.analyse.analysis import Analysis
from codebreaker.features.analyse.view import Exploration, analysis_view, exploration
from codebreaker.store.places import PLACE, Place
from codebreaker.text.catalogue import N_


class RemoveRow(Press):
    row: int


class Explore(Press):
    first: int
    """Which of the codes left to list from."""


class ExploreReply(Reply, total=False):
    exploration: Exploration


_LAST = "place/analyse"
"""The position last worked on, to which the home's link returns."""


class Analyse(Mode[Analysis]):
    name = "analyse"
    listing = Listing(
        "lens",
        N_("Analyse"),
        N_(
            "Copy in rows and answers from any game, such as one on your table. Explore shows the "
            "best guesses and the codes left, and Deductions steps through what follows. Tap an "
            "answer to change or remove its row. The link holds the position."
        ),
        has_levels=False,
    )
    examples = ("easy", "normal/1122-1-0/1344-0-1", "3x4-no-repeats/hole1-2/123-0-2")

    def open(self, context: Context, route: Route) -> Work[View]:
        if not route.subject:
            last = context.records.read(_LAST, PLACE)
            route = Route.parse(last.address) if last else Route("analyse", context.level_in(route))
        return (yield from self._view(context, Analysis.at(route)))

    def load(self, context: Context, at: Turn) -> Analysis:
        return Analysis.at(Route.parse(at["address"]))

    def allowed(self, context: Context, analysis: Analysis) -> list[str]:
        has_rows, fits = bool(analysis.rows or analysis.asking), bool(analysis.position.count)
        offers: dict[str, bool] = {
            "check": True,
            "board": True,
            "restart": has_rows,
            "answer": has_rows,
            "remove_row": has_rows,
            "inspect": fits,
            "explore": fits,
            "deductions": fits and bool(analysis.rows),
        }
        return [action for action, is_on in offers.items() if is_on]

    def on_check(self, context: Context, command: Submit, analysis: Analysis) -> Work[Reply]:
        return self._show(context, analysis.with_guess(full_code(command), command.get("row")))

    def on_answer(self, context: Context, command: GiveAnswer, analysis: Analysis) -> Work[Reply]:
        answer = chosen_answer(command, analysis.position)
        return self._show(context, analysis.with_answer(command["row"], answer))

    def on_remove_row(
        self, context: Context, command: RemoveRow, analysis: Analysis
    ) -> Work[Reply]:
        return self._show(context, analysis.without_row(command["row"]))

    def on_restart(self, context: Context, command: Press, analysis: Analysis) -> Work[Reply]:
        return self._show(context, Analysis(analysis.rules))

    def on_board(self, context: Context, command: SetUpBoard, analysis: Analysis) -> Reply:
        return Reply(go=str(Analysis(chosen_rules(command)).route))

    def on_inspect(self, context: Context, command: Submit, analysis: Analysis) -> Work[Reply]:
        code = valid_guess(analysis.rules, command["code"])
        return Reply(message=rating((yield from appraise(analysis.position, code))).parts)

    def on_explore(self, context: Context, command: Explore, analysis: Analysis) -> Work[Reply]:
        return ExploreReply(
            exploration=(yield from exploration(analysis.position, command["first"]))
        )

    def on_deductions(self, context: Context, command: Press, analysis: Analysis) -> Work[Reply]:
        return BoardReply(walk=walk(analysis.position, (yield from deductions(analysis.position))))

    def _show(self, context: Context, analysis: Analysis) -> Work[Reply]:
        view = yield from self._view(context, analysis)
        remember_place(context, view)
        context.records.write(_LAST, PLACE, Place(view["address"]))
        return Reply(view=view, message=view["note"])

    def _view(self, context: Context, analysis: Analysis) -> Work[View]:
        position, at_fault = analysis.position, None
        if not position.count:
            secrets = fitting(position.rules, (), position.reveal)
            at_fault = yield from fewest_rows_against(position, secrets)
        return analysis_view(context, analysis, at_fault, self.allowed(context, analysis))
