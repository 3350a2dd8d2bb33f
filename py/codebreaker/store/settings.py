"""The settings. Each is declared once, in `SETTINGS`.

Its stored format, its control in the page and its type there all follow from that entry.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from codebreaker.store.fields import Json, field, one_of
from codebreaker.store.format import Format, adding
from codebreaker.text.catalogue import N_

Settings: TypeAlias = dict[str, bool | str]


class Setting(NamedTuple):
    label: str
    help: str = ""
    options: Mapping[str, str] | None = None
    """From each value to its label; the first is the default. A switch has none, and starts off."""
    is_aid: bool = False
    """Whether a game played with it on owns up to that."""

    @property
    def values(self) -> list[bool | str]:
        return [*self.options] if self.options else [False, True]


SETTINGS = {
    "symbols": Setting(N_("Symbols"), N_("Mark pegs with shapes in place of numbers.")),
    "codes_left": Setting(
        N_("Codes left"), N_("Count the codes that still fit. It costs nothing."), is_aid=True
    ),
    "warn": Setting(N_("Warn me"), is_aid=True),
    "theme": Setting(
        N_("Theme"), options={"system": N_("System"), "light": N_("Light"), "dark": N_("Dark")}
    ),
    "strict": Setting(N_("Strict"), is_aid=True),
    "sound": Setting(N_("Sound"), N_("Quiet clicks, with a short vibration on a phone that can.")),
}
"""Add to the end: each setting after the third is one more version of the stored record."""

STRICTNESS = ("warn", "strict")
"""The player sees these as one setting with three choices. If both are stored, the later wins."""

AIDS = tuple(name for name, setting in SETTINGS.items() if setting.is_aid)
DEFAULTS: Settings = {name: setting.values[0] for name, setting in SETTINGS.items()}


def valid_settings(data: Json) -> Settings:
    return {
        name: one_of(field(data, name, type(DEFAULTS[name])), setting.values, name)
        for name, setting in SETTINGS.items()
    }


SAVED_SETTINGS: Format[Settings] = Format(
    valid_settings,
    dict,
    upgrades=tuple(adding(**{name: DEFAULTS[name]}) for name in list(SETTINGS)[3:]),
)
