"""Render index.html: what the page needs from Python before Python has started."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from codebreaker import LEVELS, codes_left, score
from codebreaker.commands import respond
from codebreaker.commands.backup import LARGEST_BACKUP
from codebreaker.core.boards import BULLS_AND_COWS, board_named
from codebreaker.core.match import LONGEST_NAME, ROUNDS
from codebreaker.core.rules import DEFAULT_LEVEL, LIMITS, PALETTE, possible_answers
from codebreaker.core.work import finish
from codebreaker.modes import MODES
from codebreaker.modes.base import mode_named
from codebreaker.protocol import Open, Prerendered, Request, View
from codebreaker.store.preferences import Place
from codebreaker.text import names
from codebreaker.text.catalogue import number, template
from codebreaker.text.page import PAGE_WORDS, WITHOUT_THE_PAGE
from tools import ROOT
from tools.build.bundles import Scripts
from tools.build.stamps import CACHE_PREFIX, Stamp, digest, integrity_of

_ENGINE_DOWNLOADS = ("python/pyodide.asm.wasm", "python/stdlib.bin", "python/engine.bin")
_SANDBOX_DOWNLOADS = ("python/", "js/worker/sandbox.js")


def render_page(web: Path, files: list[Stamp], scripts: Scripts, version: str) -> str:
    stamps = {stamp["path"]: stamp for stamp in files}
    jinja = Environment(
        loader=FileSystemLoader(web),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    jinja.globals |= {
        "_": _translated,
        "names": names,
        "number": number,
        "score": score,
        "codes_left": codes_left,
        "possible_answers": possible_answers,
        "levels": LEVELS,
        "default_level": DEFAULT_LEVEL,
        "preset": board_named(BULLS_AND_COWS),
        "limits": LIMITS,
        "longest_name": LONGEST_NAME,
        "rounds": ROUNDS,
        "palette": PALETTE,
        "listings": {name: listing for name in MODES if (listing := mode_named(name).listing)},
    }
    return jinja.get_template("index.html").render(
        version=version,
        description=WITHOUT_THE_PAGE["description"],
        stalled=PAGE_WORDS["stalled"],
        notes_help=PAGE_WORDS["notes_help"],
        stamps=stamps,
        scripts=[stamps[path] for path in scripts.board],
        inline=scripts.inline,
        hashes={name: integrity_of(code.encode()) for name, code in scripts.inline.items()},
        sandbox_files=[s for path, s in stamps.items() if path.startswith(_SANDBOX_DOWNLOADS)],
        downloads={"cache": CACHE_PREFIX, "files": [stamps[path] for path in _ENGINE_DOWNLOADS]},
        prerendered=_prerendered(),
    )


def _translated(message: str, **values: object) -> Markup:
    """A message may hold markup of its own, such as <b>. Its values are escaped."""
    return Markup(template(message)).format(**values)


def _prerendered() -> Prerendered:
    counts = range(max(LIMITS["pegs"]) + 1)
    return Prerendered(
        view_format=digest((ROOT / "py/codebreaker/protocol.py").read_text("utf-8")),
        colour_names={colour: names.peg(colour) for colour in PALETTE},
        blank_views={f"play/{level}": _blank_view(f"play/{level}") for level in LEVELS},
        default_route=Place().address,
        largest_backup=LARGEST_BACKUP,
        words={key: template(message) for key, message in PAGE_WORDS.items()},
        count_labels=[list(map(names.exact, counts)), list(map(names.partial, counts))],
    )


def _blank_view(route: str) -> View:
    command = Open(kind="open", route=route)
    request = Request(
        command=command, changes={}, today="2000-01-01", now=0, entropy="0" * 64, site=""
    )
    return finish(respond({}, request))["reply"]["view"] | {"game": ""}
