"""What the lab's page says by itself. It is sent with each page, so the game's start is spared."""

from codebreaker.features.lab.modules import MODULES
from codebreaker.text.catalogue import N_, _, series

LAB_WORDS = {
    "pages": N_("Exercises"),
    "passed": N_("{name} (passed)"),
    "help_me": N_("Help me"),
    "more_help": N_("More help"),
    "solution": N_("Show a solution"),
    "worked_solution": N_("A worked solution"),
    "use_solution": N_("Put it in the editor"),
    "helpers": N_("What you can use"),
    "program": N_("Your program"),
    "editor_keys": N_(
        "Tab indents. To leave, press Escape and then Tab. Ctrl+Enter runs or stops."
    ),
    "indent": N_("Indent"),
    "outdent": N_("Outdent"),
    "undo": N_("Undo"),
    "run": N_("Run"),
    "stop": N_("Stop"),
    "open": N_("Open a file"),
    "download": N_("Download"),
    "downloaded": N_("Downloaded as {name}. It runs on a computer with Code Breaker installed."),
    "start_again": N_("Start again"),
    "replace_question": N_("Replace your program?"),
    "replace_consequence": N_("What is in the editor now will go. Download it first to keep it."),
    "replace": N_("Replace"),
    "too_long": N_("A program can have up to {most} characters. Nothing was changed."),
    "file_too_large": N_("That file is too large to be a program. Nothing was changed."),
    "other_board": N_("Another board…"),
    "output": N_("Output"),
    "your_input": N_("Input for your program"),
    "enter": N_("Enter"),
    "running": N_("Running…"),
    "waiting": N_("The program is waiting for you to type."),
    "still_running": N_("Still running. If it may never finish, press Stop."),
    "stopped": N_("Stopped. If it was stuck, look for a loop that never ends."),
    "finished": N_("The program has finished."),
    "too_deep": N_("A function called itself too many times. Check that it has a way to stop."),
    "crashed": N_("Python broke down while running this. The next Run starts afresh."),
    "not_loaded": N_("The lab could not be loaded. Check your connection, and try again."),
    "progress": N_("Secrets played"),
    "strategy": N_("Strategy"),
    "total": N_("Total"),
    "average": N_("Average"),
    "worst": N_("Worst"),
    "rivals": N_("The last three are the computer’s own strategies. Help says how each works."),
    "working": N_("Still playing…"),
    "distribution": N_("Games, by the guesses that they took"),
    "watch": N_("Watch its games"),
    "game_of": N_("Game {number} of {games}, the longest first"),
    "longer": N_("Previous game"),
    "shorter": N_("Next game"),
    "secret": N_("Secret"),
    "show": N_("Show"),
    "no_such_secret": N_("That is not a secret on this board. Type its digits, such as {code}."),
    "print": N_("Print"),
    "new_puzzles": N_("New puzzles"),
    "sheet": N_("Sheet"),
    "with_key": N_("Print the answers too"),
    "name": N_("Name:"),
    "play_it": N_("Code for the app: {code}"),
}

_HELPERS = {
    "score": N_("`score(guess, secret)` returns `(exact, partial)`."),
    "groups": N_("`groups(guess, codes)` returns a dictionary, from each answer to its codes."),
    "CODES": N_("`CODES` lists every code on the board."),
}


def reference(given: tuple[str, ...]) -> list[str]:
    modules = series(f"`{name}`" for name in MODULES if not name.startswith(("_", "codebreaker")))
    return [
        *(_(_HELPERS[name]) for name in given),
        _("`print` and `input` work. You can import {modules}.", modules=modules),
    ]
