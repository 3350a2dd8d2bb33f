"""Name each file of the site by its content, so that browsers can check what they fetch."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import TypedDict

from codebreaker_cli.content_types import CONTENT_TYPES

CACHE_PREFIX = "code-breaker:"
"""Followed by the site's address, it names the cache that the page and the service worker share."""
_KEEPS_ITS_NAME = re.compile(r".*(?<!-[A-Z0-9]{8})\.(js|css)")


class Stamp(TypedDict):
    path: str
    url: str
    """What to ask for. WebKit would reuse an older version's script or styles at the same one."""
    key: str
    """Where the file is cached. It holds a hash, so that versions can never be mixed up."""
    integrity: str
    size: int
    type: str


def stamp(site: Path, path: Path) -> Stamp:
    content = path.read_bytes()
    name = path.relative_to(site).as_posix()
    integrity = integrity_of(content)
    url = f"{name}?{digest(integrity)}" if _KEEPS_ITS_NAME.fullmatch(name) else name
    return Stamp(
        path=name,
        url=url,
        # Chromium keeps a script's compiled code only if it is cached under its own address.
        key=url if path.suffix == ".js" else f"{name}?{integrity}",
        integrity=integrity,
        size=len(content),
        type=CONTENT_TYPES[path.suffix],
    )


def integrity_of(content: bytes) -> str:
    return "sha256-" + b64encode(sha256(content).digest()).decode()


def version_of(web: Path, stamps: list[Stamp], inline: dict[str, str]) -> str:
    templates = [path.read_text("utf-8") for path in sorted(web.glob("*.html"))]
    return digest(json.dumps([stamps, templates, inline]))


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]
