"""What only the analysis board can do."""

from codebreaker.coach.judge import judge_of
from codebreaker.core.analysis import Analysis
from codebreaker.core.work import Work
from codebreaker.modes.analyse import MODE
from codebreaker.modes.base import Context
from codebreaker.protocol import (
    Explore,
    RemoveRow,
    Reply,
)
from codebreaker.views.analysis import exploration

_BEST_SHOWN = 5


def on_remove_row(context: Context, command: RemoveRow, analysis: Analysis) -> Work[Reply]:
    return MODE.show(context, analysis.without_row(command["row"]))


def on_explore(context: Context, command: Explore, analysis: Analysis) -> Work[Reply]:
    position = analysis.position
    best = yield from judge_of(position).ranked(_BEST_SHOWN)
    first = command["first"] if 0 <= command["first"] < position.count else 0
    return Reply(exploration=exploration(position, best, first))
