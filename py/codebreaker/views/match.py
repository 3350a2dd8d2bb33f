"""What a match shows at every stage."""

from codebreaker.core.game import Game
from codebreaker.core.match import Match, plain_name, points_for
from codebreaker.protocol import Question, Tile
from codebreaker.text.catalogue import Text, _, ngettext, sentences
from codebreaker.views.parts import tile


def name_of(match: Match, player: int) -> str:
    return plain_name(match.names[player]) or _("Player {number}", number=player + 1)


def score_tiles(match: Match, game: Game | None = None) -> list[Tile]:
    now = _("{step} of {steps}", step=len(match.points) + 1, steps=match.rounds)
    scores = [tile(name_of(match, i), total) for i, total in enumerate(match.totals(game))]
    return [tile(_("Round"), now), *scores]


def end_question() -> Question:
    consequence = _("The score will be lost.")
    return Question(question=_("End this match?"), consequence=consequence, verb=_("End it"))


def give_up_question(match: Match, game: Game) -> Question:
    consequence = ngettext(
        "{name} will score {n} point.",
        "{name} will score {n} points.",
        points_for(game),
        name=name_of(match, match.setter),
    )
    return Question(question=_("Give up?"), consequence=consequence, verb=_("Give up"))


def result(match: Match, game: Game) -> Text:
    setter, (first, second) = name_of(match, match.setter), match.totals(game)
    scored = ngettext(
        "{name} set the secret, and scores {n} point.",
        "{name} set the secret, and scores {n} points.",
        points_for(game),
        name=setter,
    )
    if not match.is_in_its_last_round:
        return scored
    if first == second:
        return sentences(scored, _("The match is a draw, at {points} each!", points=first))
    winner = name_of(match, int(second > first))
    high, low = max(first, second), min(first, second)
    return sentences(
        scored, _("{name} wins the match, {high} to {low}!", name=winner, high=high, low=low)
    )
