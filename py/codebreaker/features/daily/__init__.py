"""The daily code: its game, its streak and its calendar."""

from codebreaker.features.daily.game import Daily
from codebreaker.text.catalogue import N_

MODES = [Daily()]
PAGE_WORDS = {
    "next_code": N_("Next code in {hours} h {minutes} min"),
}
