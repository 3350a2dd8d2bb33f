"""The Python lab: exercises, the sandbox's runner, and pages for the teacher."""

from codebreaker.features.lab.mode import Lab
from codebreaker.text.catalogue import N_

MODES = [Lab()]
PAGE_WORDS = {
    "no_lab": N_("The lab could not be loaded. Check your connection, and try again."),
}
