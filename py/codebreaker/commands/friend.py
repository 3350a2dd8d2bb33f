"""The two ways to play with a friend."""

from codebreaker.core.match import LONGEST_NAME, ROUNDS, Match, plain_name, read_alike
from codebreaker.core.route import Route
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.modes.base import Context
from codebreaker.modes.friend import MODE
from codebreaker.protocol import Press, Reply, StartMatch
from codebreaker.views.match import name_of


def on_match(context: Context, command: StartMatch, route: Route) -> Work[Reply]:
    first, second = map(plain_name, command["names"])
    match = Match(context.fresh_id, route.level, (first, second), command["rounds"])
    if max(len(first), len(second)) > LONGEST_NAME:
        raise Refusal("A name can have up to {most} letters.", most=LONGEST_NAME)
    if read_alike(name_of(match, 0), name_of(match, 1)):
        raise Refusal("The two players need different names.")
    if match.rounds not in ROUNDS:
        raise Refusal("A match has 2, 4 or 6 rounds.")
    return MODE.show(context, match)


def on_set_for_a_friend(context: Context, command: Press, route: Route) -> Reply:
    return Reply(go=f"challenge/{route.level}")
