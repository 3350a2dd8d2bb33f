"""The lab's pages and records. A pupil's program never runs here, but in the sandbox."""

from codebreaker.core.boards import board_named
from codebreaker.core.position import Position
from codebreaker.core.rules import Refusal, Row, Rules, score, valid_guess
from codebreaker.core.work import Work
from codebreaker.lab.exercises import EXERCISES, exercise_named
from codebreaker.lab.files import as_file, from_file
from codebreaker.modes.base import Context
from codebreaker.modes.lab import Desk, saved_program
from codebreaker.protocol import AfterRun, LabPage, OpenProgram, Press, Reply, TextFile, WithText
from codebreaker.solver.strategies import STRATEGIES, strategy_named
from codebreaker.solver.totals import Lengths, play_all, tabled_lengths, total_of
from codebreaker.store.programs import PROGRAM, Program, program_name, valid_lengths, valid_text
from codebreaker.text.catalogue import _, template
from codebreaker.text.guide import guide
from codebreaker.text.lab import LAB_WORDS
from codebreaker.views.lab import exercise_view, standings, tabs
from codebreaker.views.paper import paper
from codebreaker.views.parts import row_view

_played_out: dict[tuple[Rules, str], Lengths] = {}


def on_lab(context: Context, command: Press, desk: Desk) -> Work[Reply]:
    passed = [name for name in EXERCISES if saved_program(context, name).is_passed]
    listed = tabs(desk.page, passed)
    page = LabPage(
        title=next(tab["name"] for tab in listed if tab["is_current"]),
        tabs=listed,
        words={key: template(message) for key, message in LAB_WORDS.items()},
    )
    if desk.page == "guide":
        page["guide"] = guide()
    elif desk.page == "paper":
        page["paper"] = yield from paper(desk.board, desk.grade, desk.seed)
    else:
        page["exercise"] = exercise_view(saved_program(context, desk.page), desk.board)
    return Reply(lab=page)


def on_save_program(context: Context, command: WithText, desk: Desk) -> Reply:
    text = valid_text(command["text"])
    # An emptied editor is not the starter, which is what an empty text stands for.
    text = "" if text == exercise_named(desk.page).starter else text or "\n"
    _save(context, saved_program(context, desk.page)._replace(text=text))
    return Reply()


def on_open_program(context: Context, command: OpenProgram, desk: Desk) -> Reply:
    text = valid_text(from_file(bytes(command["content"])))
    if not text.strip():
        raise Refusal("That file holds no Python program. Nothing was changed.")
    return Reply(program=TextFile(name="", text=text))


def on_download_program(context: Context, command: WithText, desk: Desk) -> Reply:
    exercise = exercise_named(desk.page)
    text = as_file(valid_text(command["text"]), exercise.given, desk.board, exercise.start)
    return Reply(program=TextFile(name=f"lab_{desk.page}.py", text=text))


def on_record_run(context: Context, command: AfterRun, desk: Desk) -> Reply:
    program = saved_program(context, desk.page)
    if command["lengths"]:
        program = program.with_run(desk.board, valid_lengths(command["lengths"]))
    _save(context, program._replace(is_passed=program.is_passed or command["passed"]))
    if not command["lengths"]:
        return Reply()
    return _standings(context, command, desk)


def on_standings(context: Context, command: AfterRun, desk: Desk) -> Work[Reply]:
    """The computer's totals are tabled only for the levels. On other boards it plays now."""
    rules = board_named(desk.board)
    for strategy in STRATEGIES:
        if not _rival(rules, strategy):
            _played_out[rules, strategy] = yield from play_all(rules, strategy)
    return _standings(context, command, desk)


def on_watch(context: Context, command: WithText, desk: Desk) -> Reply:
    position, rows = Position(board_named(desk.board)), []
    guesses = command["text"].split()[: position.rules.rows]
    for index, guess in enumerate(guesses):
        row = Row(valid_guess(position.rules, guess), score(guess, guesses[-1]))
        position = position.after(row)
        rows.append(row_view(index, *row, left=position.count))
    return Reply(rows=rows)


def _standings(context: Context, command: AfterRun, desk: Desk) -> Reply:
    rules, this_run = board_named(desk.board), valid_lengths(command["lengths"])
    bests = (dict(saved_program(context, name).best).get(desk.board) for name in EXERCISES)
    best = min([this_run, *filter(None, bests)], key=total_of)
    rivals = [(_(strategy_named(name).NAME), _rival(rules, name)) for name in STRATEGIES]
    return Reply(standings=standings([(_("This run"), this_run), (_("Your best"), best), *rivals]))


def _rival(rules: Rules, strategy: str) -> Lengths:
    return tabled_lengths(rules, strategy) or _played_out.get((rules, strategy), [])


def _save(context: Context, program: Program) -> None:
    context.records.write(program_name(program.exercise), PROGRAM, program)
