"""The Settings panel. The settings themselves are declared in store/settings.py."""

from codebreaker.app.messages import Command, Reply
from codebreaker.app.modes import Context
from codebreaker.store.settings import SAVED_SETTINGS, STRICTNESS, Settings, valid_settings
from codebreaker.text.catalogue import N_

PAGE_WORDS = {
    "language_unsaved": N_("The language cannot be changed while this browser is not saving."),
}


class ChangeSetting(Command):
    name: str
    value: bool | str


def on_setting(context: Context, command: ChangeSetting) -> Reply:
    """The name `strictness` takes as its value one of `STRICTNESS`, or an empty one for neither."""
    name, value = command["name"], command["value"]
    changes: Settings = {name: value}
    if name == "strictness":
        changes = {each: each == value for each in STRICTNESS}
    context.records.write("settings", SAVED_SETTINGS, valid_settings(context.settings | changes))
    return Reply()
