"""What the page says by itself. The build writes these into it, with each feature's own."""

from codebreaker.text.catalogue import N_, in_context

PAGE_WORDS = {
    # The board.
    "window_title": N_("{title} · Code Breaker"),
    "check": N_("Check"),
    "your_code": N_("Your code"),
    "guess_number": N_("Guess {number}"),
    "hole_holds": N_("Hole {number}: {colour}"),
    "hole_empty": N_("Hole {number}: empty"),
    "hole_label": N_("hole {number}"),
    "use_colour": N_("Use {colour}"),
    "use": N_("Use"),
    "use_guess": N_("Use this guess"),
    "copy_row": N_("Copy row {number}"),
    "crossed_out": N_("Crossed out"),
    "exact": N_("exact"),
    "partial": N_("partial"),
    "fix_answer": N_("Fix the answer in row {number}"),
    "explain_answer": N_("Explain the answer in row {number}"),
    "change_board": N_("{board}. Change the board"),
    "qr_code": N_("QR code of the link"),
    "fix_how": N_("What should the answer in row {number} be?"),
    "change_row": N_("Change the pegs of row {number}, then save it."),
    "save_row": N_("Save row"),
    "setting_up": N_("Setting up the board…"),
    "one_moment": N_("One moment…"),
    # Notes and hints.
    "at_least": in_context("over a column of numbers", "at least"),
    "at_most": in_context("over a column of numbers", "at most"),
    "how_many": N_("how many"),
    "not_noted": N_("not noted"),
    "least_of": N_("How many {colour}, at least: {number}"),
    "most_of": N_("How many {colour}, at most: {number}"),
    "cross_out": N_("Cross out {colour}"),
    "cell_open": N_("{colour} in hole {number}: possible"),
    "cell_out": N_("{colour} in hole {number}: ruled out"),
    "cell_certain": N_("{colour} in hole {number}: certain"),
    "notes_help": N_("Tap a square to rule it out. Tap again if it is certain."),
    "step_of": N_("{step} of {steps}"),
    # Dialogs.
    "not_exported": N_("The file was not saved."),
    "unreadable_file": N_("That file could not be read. Nothing was changed."),
    "share": N_("Share"),
    "copy": N_("Copy"),
    "copied": N_("Copied. Paste it wherever you like."),
    "select_it": N_("Select the text and copy it."),
    # Loading, saving and updating.
    "ok": N_("OK"),
    "later": N_("Later"),
    "loading": N_("Loading {percent}%"),
    "ready_offline": N_("Ready offline"),
    "online_only": N_("Online only"),
    "not_offline_yet": N_("Not saved for offline yet"),
    "update_ready": N_("A new version is ready. Your games will be kept."),
    "update_unsaved": N_("A new version is ready, but some of your play is not saved yet."),
    "lose_question": N_("Lose what is not saved?"),
    "lose_consequence": N_("To keep it, cancel and export a backup from Settings first."),
    "overtaken": N_("This tab could not save, so it now shows what another tab saved."),
    "update": N_("Update"),
    "updated": N_("Code Breaker has been updated."),
    "outdated": N_("Something here was saved by a newer version of Code Breaker. Reload to go on."),
    "nothing_changed": N_("Nothing was changed."),
    "reload": N_("Reload"),
    "not_saving": N_(
        "Not saving: this browser’s storage is full or switched off. "
        "You can play on, and export a backup from Settings before you leave."
    ),
    "player_number": N_("Player {number}"),
    "not_fetched": N_("This could not be loaded. Check your connection, and try again."),
    "old_safari": N_(
        "This browser cannot run programs here. That needs Safari 17 or newer, "
        "which on an iPad or iPhone comes with iPadOS 17 or iOS 17."
    ),
    "retry": N_("Retry"),
    "went_wrong": N_("That did not work. Nothing is lost."),
    # Why the engine did not start.
    "no_engine": N_("Code Breaker could not start: its engine could not be loaded."),
    "stalled": N_("Code Breaker could not start: loading has stalled; check your connection."),
    "no_wasm": N_("Code Breaker could not start: WebAssembly is blocked here."),
    "crashed": N_(
        "Code Breaker could not start: this browser could not run its engine ({detail})."
    ),
    "unreachable": N_(
        "Code Breaker could not start: the file {path} could not be fetched; check your connection."
    ),
    "missing": N_("Code Breaker could not start: the file {path} is missing (error {status})."),
    "cut_short": N_("Code Breaker could not start: the file {path} was cut short."),
    "damaged": N_(
        "Code Breaker could not start: the file {path} is damaged, or from another version."
    ),
}

WITHOUT_THE_PAGE = {
    "description": N_("Find the hidden pegs, with a coach that explains. Works offline."),
    "phone_picture": N_("Today’s code and puzzle, on a phone"),
    "desktop_picture": N_("The coach explains a deduction"),
    "reloading": N_("Loading the new version of Code Breaker…"),
    "evicted": N_(
        "The browser has cleared part of Code Breaker. Connect and reload. Your games are safe."
    ),
}
"""For the manifest and the service worker."""
