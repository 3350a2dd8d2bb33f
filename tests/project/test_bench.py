"""Each part of the benchmark runs, at its smallest, so that none goes stale."""

import pytest

from tools.bench.parts import PARTS
from tools.bench.report import Report
from tools.bench.setup import Bench, build_sites
from tools.local_site import serving


@pytest.mark.long
def test_every_part_runs_and_reports_a_figure(browser, site, capsys):
    with serving(build_sites(site)) as address, browser.new_context(locale="en-GB") as context:
        for name, part in PARTS.items():
            part(Bench(context, address, Report(), is_trial=True))
            assert any(map(str.isdigit, capsys.readouterr().out)), name
            for page in context.pages:
                page.close()
