"""`python -m tools.daily_puzzles FILE` made the table of daily puzzles.

It is kept as a record of how. A later coach would make other puzzles, so it never overwrites.
"""

import json
import sys
from pathlib import Path

from codebreaker.coach.puzzles import generate
from codebreaker.core.rules import LEVELS
from codebreaker.core.work import finish
from codebreaker.features.daily.table import WEEK, WEEKS


def entry(day: int) -> str:
    level, grade = WEEK[day % 7]
    position = finish(generate(LEVELS[level], grade, seed=day))
    return " ".join([*position.codes(), *(row.guess for row in position.rows)])


if __name__ == "__main__":
    if (file := Path(sys.argv[1])).exists():
        sys.exit(f"{file} is there already. A day's puzzle must never change.")
    file.write_text(json.dumps([entry(day) for day in range(7 * WEEKS)], indent=0) + "\n", "utf-8")
