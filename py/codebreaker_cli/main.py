"""Parse the command line and report any problem in one sentence."""

import argparse
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread

from codebreaker_cli.problem import Problem
from codebreaker_cli.serve import make_server
from codebreaker_cli.write_site import write_site

PACKAGED_SITE = Path(__file__).parent / "site"
# Browsers keep saved games for each port, so the default must never change.
DEFAULT_PORT = 8000


def main(arguments: Sequence[str] | None = None, site: Path = PACKAGED_SITE) -> int:
    options = _parser().parse_args(arguments)
    try:
        if not (site / "index.html").is_file():
            raise Problem("This install has no built site; in a checkout, use ./run instead.")
        if options.command == "build":
            write_site(site, options.directory)
            print(f"Wrote the site to {options.directory}")
        else:
            _serve(site, options.port, open_browser=not options.no_browser)
    except Problem as problem:
        print(problem, file=sys.stderr)
        return 1
    return 0


def _serve(site: Path, port: int, open_browser: bool) -> None:
    with make_server(site, port) as server, suppress(KeyboardInterrupt):
        address = f"http://localhost:{server.server_port}/"
        print(f"Code Breaker is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="code-breaker", description="Serve Code Breaker locally.")
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, metavar="N", help="default: %(default)s"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    commands = parser.add_subparsers(dest="command")
    build = commands.add_parser("build", help="write the site for any static host")
    build.add_argument("directory", type=Path, metavar="DIR")
    return parser
