"""`./run bench [PART ...]`. Exits with 1 if a target is missed."""

import argparse
import sys

from playwright.sync_api import sync_playwright

from tools.bench import classroom, coach, play, searches, start_up, strategies
from tools.bench.report import Report
from tools.bench.setup import build_sites, open_bench
from tools.local_site import serving

PARTS = {
    "search": searches.smallest_largest_group,
    "review": searches.review,
    "puzzles": searches.puzzles,
    "hints": searches.hints,
    "largest-board": searches.largest_board,
    "many-boards": searches.many_boards,
    "lab": searches.lab,
    "start-up": start_up.warm_start,
    "first-visit": start_up.first_visit,
    "check": play.check_to_answer,
    "many-games": play.many_games,
    "unfinished-games": play.unfinished_games,
    "many-players": classroom.many_players,
    "class": classroom.check_all,
    "solutions": coach.solutions,
    "guesses-lost": coach.guesses_lost_add_up,
    "strategies": strategies.totals,
    "other-boards": strategies.other_boards,
}

parser = argparse.ArgumentParser(prog="./run bench")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
chosen = parser.parse_args().parts or list(PARTS)
if unknown := [name for name in chosen if name not in PARTS]:
    parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")

report = Report()
with sync_playwright() as playwright, serving(build_sites()) as address:
    for name in chosen:
        print(f"\n{name}", flush=True)
        with open_bench(playwright, address, report) as bench:
            PARTS[name](bench)
print(f"\n{report.missed} targets missed." if report.missed else "\nEvery target was met.")
sys.exit(bool(report.missed))
