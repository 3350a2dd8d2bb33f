import doctest
import re

from tools import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_python_examples_run():
    runner = doctest.DocTestRunner()
    for page in PAGES:
        examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text("utf-8"), re.S))
        runner.run(doctest.DocTestParser().get_doctest(examples, {}, page.name, str(page), 0))
    assert runner.tries > 0
    assert runner.failures == 0


def test_links_lead_to_files():
    for page in PAGES:
        for target in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)', page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
