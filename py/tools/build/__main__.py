"""What `./run` does: build the site, then hand the arguments to the `code-breaker` command."""

import sys

from codebreaker_cli.main import main
from codebreaker_cli.problem import Problem
from tools.build import build_site

try:
    site = build_site()
except Problem as problem:
    sys.exit(str(problem))
except OSError as error:
    sys.exit(f"Cannot write to {error.filename}: {error.strerror}.")
sys.exit(main(site=site))
