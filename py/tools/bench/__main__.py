"""`./run bench [PART ...]`. Exits with 1 if a target is missed."""

import argparse
import sys
from time import monotonic

from playwright.sync_api import sync_playwright

from tools.bench.parts import PARTS
from tools.bench.report import Report
from tools.bench.setup import build_sites, open_bench
from tools.build import build_site
from tools.local_site import serving

parser = argparse.ArgumentParser(prog="./run bench")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
chosen = parser.parse_args().parts or list(PARTS)
if unknown := [name for name in chosen if name not in PARTS]:
    parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")

report = Report()
with sync_playwright() as playwright, serving(build_sites(build_site())) as address:
    for name in chosen:
        print(f"\n{name}", flush=True)
        start = monotonic()
        with open_bench(playwright, address, report) as bench:
            PARTS[name](bench)
        report.note(f"({monotonic() - start:.0f} s)")
print(f"\n{report.missed} targets missed." if report.missed else "\nEvery target was met.")
sys.exit(bool(report.missed))
