"""What only a lesson can do."""

from codebreaker.core.work import Work
from codebreaker.modes.base import Context
from codebreaker.modes.learn import MODE
from codebreaker.protocol import Press, Reply
from codebreaker.views.lesson import Sitting


def on_show_me(context: Context, command: Press, sitting: Sitting) -> Work[Reply]:
    return MODE.show(context, sitting)


def on_practise(context: Context, command: Press, sitting: Sitting) -> Work[Reply]:
    return MODE.next_task(context, sitting)
