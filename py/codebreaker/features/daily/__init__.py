"""Today: one code and one puzzle a day, with one streak and one calendar."""

from codebreaker.features.daily.calendar import on_calendar
from codebreaker.features.daily.game import Daily
from codebreaker.features.daily.puzzle import DailyPuzzle
from codebreaker.text.catalogue import N_

__all__ = ["MODES", "PAGE_WORDS", "on_calendar"]

MODES = [Daily(), DailyPuzzle()]
PAGE_WORDS = {
    "next_day": N_("Next code and puzzle in {hours} h {minutes} min"),
}
