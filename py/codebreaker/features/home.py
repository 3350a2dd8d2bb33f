"""The menu and Help. The menu lists each mode, and the games in progress."""

from codebreaker.app.messages import Command, Reply, Unfinished
from codebreaker.app.modes import Context, every_mode


class HomeReply(Reply, total=False):
    unfinished: list[Unfinished]


def on_unfinished(context: Context, command: Command) -> Reply:
    return HomeReply(
        unfinished=[game for mode in every_mode() for game in mode.unfinished(context)]
    )
