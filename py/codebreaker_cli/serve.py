"""A static server for this machine only."""

import errno
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from codebreaker_cli.content_types import CONTENT_TYPES
from codebreaker_cli.problem import Problem


class QuietHandler(SimpleHTTPRequestHandler):
    extensions_map = CONTENT_TYPES

    def handle(self) -> None:
        # A closed tab drops its downloads, which is no error of ours.
        with suppress(ConnectionError):
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    # A browser asks for all the modules at once; the default of five makes some wait a second.
    request_queue_size = 64


def make_server(site: Path, port: int) -> Server:
    try:
        return Server(("127.0.0.1", port), partial(QuietHandler, directory=site))
    except OverflowError:
        raise Problem(f"There is no port {port}; choose one from 0 to 65535.") from None
    except OSError as error:
        why = "is in use" if error.errno == errno.EADDRINUSE else f"is closed ({error.strerror})"
        raise Problem(f"Port {port} {why}; choose another with --port.") from None
