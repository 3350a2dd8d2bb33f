"""Render the page in each language, with what it needs before Python has started."""

import gzip
import json
from functools import partial
from importlib import import_module
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from codebreaker import LEVELS, codes_left, score
from codebreaker.app.backups import LARGEST_BACKUP
from codebreaker.app.dispatch import respond
from codebreaker.app.features import FEATURES, FIRST_MODE
from codebreaker.app.messages import Open, Prerendered, Request, View
from codebreaker.app.modes import every_mode
from codebreaker.app.page_words import PAGE_WORDS, WITHOUT_THE_PAGE
from codebreaker.core.rules import (
    BULLS_AND_COWS,
    DEFAULT_LEVEL,
    LIMITS,
    PALETTE,
    as_shown,
    board_named,
    possible_answers,
)
from codebreaker.core.work import finish
from codebreaker.store.settings import SETTINGS, STRICTNESS
from codebreaker.text import names
from codebreaker.text.catalogue import in_context, speaking, template
from tools.build.bundles import Bundled
from tools.build.stamps import CACHE_PREFIX, Stamp, digest, integrity_of, stamp
from tools.languages import ENGLISH, Language, compiled, translated
from tools.message_types import declarations, page_words

_ENGINE_DOWNLOADS = ("python/pyodide.asm.wasm", "python/stdlib.bin", "python/engine.bin")
_ENGINE_SCRIPTS = (
    "js/worker/main.js",
    "python/pyodide.js",
    "python/pyodide.asm.js",
    "python/about.js",
)
_HELP = "js/features/home/help.html"
_SANDBOX_DOWNLOADS = ("python/", "js/worker/sandbox.js")


def render_page(web: Path, files: list[Stamp], bundled: Bundled, version: str) -> str:
    stamps = {stamp["path"]: stamp for stamp in files}
    languages = {
        each.tag: {
            "page": stamps[_path(each, "page.js")],
            "messages": stamps[_path(each, "messages.bin")],
        }
        for each in translated()
    }
    engine = [stamps[path] for path in _ENGINE_DOWNLOADS]
    urls = {Path(path).name: stamps[path]["url"] for path in _ENGINE_SCRIPTS}
    page = _jinja(web, stamps, bundled.inline, ENGLISH).get_template("index.html")
    return page.render(
        version=version,
        modules=[stamps[path] for path in bundled.modules],
        description=WITHOUT_THE_PAGE["description"],
        downloads={"cache": CACHE_PREFIX, "files": engine, "scripts": urls, "languages": languages},
    )


def write_messages(site: Path, language: Language) -> None:
    """The engine's catalogue."""
    messages = gzip.compress(compiled(language).encode(), mtime=0)
    _file(site, language, "messages.bin").write_bytes(messages)


def write_body(
    web: Path, site: Path, files: list[Stamp], inline: dict[str, str], language: Language
) -> Stamp:
    """As a script for platform/language.js."""
    stamps = {each["path"]: each for each in files}
    with speaking(language.translations()):
        body = _jinja(web, stamps, inline, language).get_template("body.html").render()
    page = {"lang": language.tag, "dir": language.locale.text_direction, "body": body}
    file = _file(site, language, "page.js")
    file.write_text(f"showPage({json.dumps(page, ensure_ascii=False)})", "utf-8")
    return stamp(site, file)


def render_help(web: Path, language: Language) -> str:
    return _jinja(web, {}, {}, language).get_template(_HELP).render()


def write_help(web: Path, site: Path, language: Language) -> None:
    """Apart from the page, whose start it would slow. As JSON, which no host rewrites."""
    if (web / _HELP).exists():
        file = _file(site, language, "help.json")
        with speaking(language.translations()):
            file.write_text(json.dumps(render_help(web, language), ensure_ascii=False), "utf-8")


def _path(language: Language, name: str) -> str:
    return f"languages/{language.tag}/{name}"


def _file(site: Path, language: Language, name: str) -> Path:
    file = site / _path(language, name)
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def _jinja(
    web: Path, stamps: dict[str, Stamp], inline: dict[str, str], language: Language
) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(web),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    jinja.globals |= {
        "_": _translated,
        "pgettext": _in_context,
        "as_shown": as_shown,
        "names": names,
        "score": score,
        "codes_left": codes_left,
        "possible_answers": possible_answers,
        "levels": LEVELS,
        "default_level": DEFAULT_LEVEL,
        "preset": board_named(BULLS_AND_COWS),
        "limits": LIMITS,
        "settings": SETTINGS,
        "strictness": STRICTNESS,
        "slot": partial(_slot, jinja, web),
        "engine": lambda module: import_module(f"codebreaker.features.{module}"),
        "palette": PALETTE,
        "listings": {mode.name: mode.listing for mode in every_mode() if mode.listing},
    }
    sandbox = (*_SANDBOX_DOWNLOADS, _path(language, "messages.bin"))
    jinja.globals |= {
        "languages": [ENGLISH, *translated()],
        "stalled": PAGE_WORDS["stalled"],
        "stamps": stamps,
        "help_file": stamps.get(_path(language, "help.json")),
        "inline": inline,
        "hashes": {name: integrity_of(code.encode()) for name, code in inline.items()},
        "sandbox_files": [each for path, each in stamps.items() if path.startswith(sandbox)],
        "prerendered": _prerendered(language),
    }
    return jinja


def _slot(jinja: Environment, web: Path, name: str) -> Markup:
    """What each feature's markup.html puts in one place of the page, by its macro `<name>_slot`."""
    paths = (f"js/features/{feature.name}/markup.html" for feature in FEATURES)
    markups = (jinja.get_template(path).module for path in paths if (web / path).exists())
    macros = (getattr(markup, f"{name}_slot", None) for markup in markups)
    return Markup().join(macro() for macro in macros if macro)


def _translated(message: str, **values: object) -> Markup:
    """A message may hold markup of its own, such as <b>. Its values are escaped."""
    return Markup(template(message)).format(**values)


def _in_context(context: str, message: str) -> Markup:
    return _translated(in_context(context, message))


def _prerendered(language: Language) -> Prerendered:
    counts = range(max(LIMITS["pegs"]) + 1)
    return Prerendered(
        view_format=digest(declarations() + language.tag),
        colour_names={colour: names.peg(colour) for colour in PALETTE},
        blank_views={f"play/{level}": _blank_view(f"play/{level}") for level in LEVELS},
        default_route=f"{FIRST_MODE}/{DEFAULT_LEVEL}",
        largest_backup=LARGEST_BACKUP,
        words={key: template(message) for key, message in page_words().items()},
        count_labels=[list(map(names.exact, counts)), list(map(names.partial, counts))],
    )


def _blank_view(route: str) -> View:
    command = Open(kind="open", route=route)
    request = Request(
        command=command, changes={}, today="2000-01-01", now=0, entropy="0" * 64, site=""
    )
    return finish(respond({}, request))["reply"]["view"] | {"game": ""}
