"""A static host on loopback that logs every request and misbehaves when told to."""

import threading
from functools import partial
from pathlib import Path

from codebreaker_cli.serve import QuietHandler, Server


class Handler(QuietHandler):
    def do_GET(self):  # noqa: N802
        host = self.server.host
        path = self.path.partition("?")[0]
        host.requests.append(path)
        # Tests swap whole sites, whose files' dates say nothing about which is newer.
        del self.headers["If-Modified-Since"]
        fault = next((fault for end, fault in host.faults.items() if path.endswith(end)), None)
        if fault:
            fault(self)
        else:
            super().do_GET()

    def translate_path(self, path):
        mounts = self.server.host.mounts
        prefix = max((prefix for prefix in mounts if path.startswith(prefix)), key=len, default="")
        self.directory = str(mounts.get(prefix, "/nowhere"))
        return super().translate_path("/" + path.removeprefix(prefix))

    def content(self):
        path = Path(self.translate_path(self.path))
        return (path / "index.html" if path.is_dir() else path).read_bytes()

    def reply(self, body, kind, length=None):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(length or len(body)))
        self.end_headers()
        self.wfile.write(body)


def missing(handler):
    handler.send_error(404)


def cut_short(handler):
    body = handler.content()
    handler.reply(body[: len(body) // 2], handler.guess_type(handler.path), len(body))


def html_instead(handler):
    handler.reply(b"<!doctype html><title>Sign in to the network</title>", "text/html")


def wrong_type(handler):
    handler.reply(handler.content(), "application/octet-stream")


def starting_with(script):
    return lambda handler: handler.reply(script + handler.content(), "text/javascript")


def with_a_comment_added(handler):
    handler.reply(handler.content().replace(b"</head>", b"<!-- Host --></head>"), "text/html")


def hang(handler):
    handler.server.host.released.wait()


def stall_halfway(handler):
    cut_short(handler)
    hang(handler)


class Host:
    def __init__(self, site, port=0):
        self.mounts, self.faults, self.requests = {"/": site}, {}, []
        self.released = threading.Event()
        self.server = Server(("127.0.0.1", port), Handler)
        self.server.host = self
        self.url = f"http://127.0.0.1:{self.server.server_port}/"
        threading.Thread(target=partial(self.server.serve_forever, 0.02), daemon=True).start()

    def stop(self):
        self.released.set()
        self.server.shutdown()
        self.server.server_close()
