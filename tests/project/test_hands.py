import subprocess

import pytest

from tools import ROOT
from tools.hands import faults

# By script: these are only examples.
LINES = [
    ("page.get_by_label('Name').fill('North')", True),
    ("level.select_option('hard')", True),
    ("page.get_by_role('checkbox').check()", True),
    ("board.button('Help').press('Enter')", True),
    ("board.button('Help').click(force=True)", True),
    ("page.evaluate('submit.click()')", True),
    ("page.evaluate('level.value = 1')", True),
    ("# By script: no hand is so quick.\npage.evaluate('submit.click()')", False),
    ("board.press('Check')", False),
    ("device.check('1122')", False),
    ("page.keyboard.type('North')", False),
]


@pytest.mark.parametrize(("line", "is_refused"), LINES)
def test_the_linter_refuses_what_skips_the_hand(line, is_refused):
    assert bool(list(faults(line))) == is_refused


def test_eslint_refuses_a_handler_set_as_a_property():
    eslint = [ROOT / "node_modules/.bin/eslint", "--stdin", "--stdin-filename", "web/js/x.js"]
    source = "document.body.onpointerdown = () => false;"
    done = subprocess.run(eslint, input=source, cwd=ROOT, text=True, capture_output=True)
    assert "Use addEventListener" in done.stdout
