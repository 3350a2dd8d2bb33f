"""The parts of the benchmark, by the names that `./run bench` takes."""

from tools.bench import classroom, coach, play, searches, start_up, strategies, stream

PARTS = {
    "search": searches.smallest_largest_group,
    "review": searches.review,
    "puzzles": searches.puzzles,
    "hints": searches.hints,
    "rated": stream.rated_puzzles,
    "advice": stream.advice_and_endings,
    "largest-board": searches.largest_board,
    "many-boards": searches.many_boards,
    "lab": searches.lab,
    "start-up": start_up.warm_start,
    "new-day": start_up.new_day,
    "first-visit": start_up.first_visit,
    "check": play.check_to_answer,
    "many-games": play.many_games,
    "unfinished-games": play.unfinished_games,
    "many-players": classroom.many_players,
    "class": classroom.check_all,
    "solutions": coach.solutions,
    "guesses-lost": coach.guesses_lost_add_up,
    "strategies": strategies.totals,
    "other-boards": strategies.other_boards,
}
