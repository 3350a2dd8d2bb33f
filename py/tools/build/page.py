"""Fill in index.html: what the page needs from Python before Python has started."""

import json
import re
from collections.abc import Callable, Mapping
from html import escape
from pathlib import Path

from codebreaker import LEVELS, codes_left, score
from codebreaker.commands import respond
from codebreaker.commands.backup import LARGEST_BACKUP, TOO_LARGE
from codebreaker.protocol import Open, Prerendered, Request, View
from codebreaker.rules import COLOUR_NAMES, DEFAULT_LEVEL, LIMITS, Answer, possible_answers
from codebreaker.store.preferences import Place
from codebreaker.words import SYMBOL_NAMES, answer_words, code_words
from codebreaker.work import finish
from tools import ROOT
from tools.build.stamps import Stamp, digest

_ENGINE_DOWNLOADS = ("python/pyodide.asm.wasm", "python/stdlib.bin", "python/engine.bin")


def render_page(web: Path, files: list[Stamp], version: str) -> str:
    """Replace each `{{name argument ...}}` with the markup that the function of that name makes."""
    stamps = {stamp["path"]: stamp for stamp in files}
    default = LEVELS[DEFAULT_LEVEL]
    macros: dict[str, Callable[..., str]] = {
        "include": lambda name: expand((web / name).read_text("utf-8")),
        "integrity": lambda path: f'integrity="{stamps[path]["integrity"]}"',
        "modules": lambda folder: _module_preloads(stamps, folder),
        "version": lambda: version,
        "downloads": lambda: json.dumps([stamps[path] for path in _ENGINE_DOWNLOADS]),
        "prerendered": lambda: json.dumps(_prerendered(), separators=(",", ":")),
        "icon": lambda name: f'<svg class="icon" aria-hidden="true"><use href="#{name}"/></svg>',
        "palette": lambda: "".join(map(_palette_button, COLOUR_NAMES)),
        "colour_key": lambda: "".join(map(_colour_key_entry, COLOUR_NAMES)),
        "holes": lambda: "".join(map(_hole_button, range(max(LIMITS["pegs"])))),
        "empty_rows": lambda: "".join(map(_empty_row, range(2, default.rows + 1))),
        "numbers": lambda name: "".join(f"<option>{n}</option>" for n in LIMITS[name]),
        "level_options": lambda: "".join(map(_level_option, LEVELS)),
        "level_tabs": lambda: "".join(map(_level_tab, LEVELS)),
        "level_table": lambda: "".join(map(_level_table_row, LEVELS)),
        "code": _code,
        "answer": lambda guess, secret: _answer(*score(guess, secret)),
        "answers": lambda pegs: "".join(_answer(*a) for a in possible_answers(int(pegs))),
    }

    def expand(text: str) -> str:
        return re.sub(r"\{\{(\w+)(.*?)\}\}", lambda m: macros[m[1]](*m[2].split()), text)

    return macros["include"]("index.html")


def _prerendered() -> Prerendered:
    return Prerendered(
        view_format=digest((ROOT / "py/codebreaker/protocol.py").read_text("utf-8")),
        colour_names=COLOUR_NAMES,
        blank_views={f"play/{level}": _blank_view(f"play/{level}") for level in LEVELS},
        default_route=Place().address,
        largest_backup=LARGEST_BACKUP,
        backup_too_large=TOO_LARGE,
    )


def _blank_view(route: str) -> View:
    command = Open(kind="open", route=route)
    request = Request(
        command=command, changes={}, today="2000-01-01", now=0, entropy="0" * 64, site=""
    )
    view = finish(respond({}, request))["reply"]["view"]
    view["game"] = ""
    return view


def _module_preloads(stamps: Mapping[str, Stamp], folder: str) -> str:
    """Fetched side by side, and refused if they come from another version."""
    return "\n".join(
        f'<link rel="modulepreload" href="{path}" integrity="{stamp["integrity"]}">'
        for path, stamp in stamps.items()
        if re.fullmatch(folder + r"(?!guard)[^/]+", path)
    )


def _peg(colour: str) -> str:
    return (
        f'<span class="peg" data-colour="{colour}" aria-hidden="true">'
        f'<svg><use href="#symbol-{colour}"/></svg></span>'
    )


def _palette_button(colour: str) -> str:
    hidden = " hidden" * (int(colour) > LEVELS[DEFAULT_LEVEL].colours)
    label = f"{colour} {COLOUR_NAMES[colour]}"
    return f'<button data-pick="{colour}" aria-label="{label}"{hidden}>{_peg(colour)}</button>'


def _colour_key_entry(colour: str) -> str:
    name, symbol = COLOUR_NAMES[colour], SYMBOL_NAMES[colour]
    pegs = f'<span class="code">{_peg(colour)}<span class="symbols">{_peg(colour)}</span></span>'
    return f'<li>{pegs}<b>{name}</b><span class="unseen">: {colour}, {symbol}</span></li>'


def _hole_button(hole: int) -> str:
    hidden = " hidden" * (hole >= LEVELS[DEFAULT_LEVEL].pegs)
    return f'<button class="hole" data-hole="{hole}" aria-label="Hole {hole + 1}"{hidden}></button>'


def _empty_row(number: int) -> str:
    holes = '<span class="hole"></span>' * LEVELS[DEFAULT_LEVEL].pegs
    return (
        f'<div class="row empty"><span class="number">{number}</span>'
        f'<span class="pegs">{holes}</span></div>'
    )


def _level_option(level: str) -> str:
    return (
        f'<option value="{level}"{" selected" * (level == DEFAULT_LEVEL)}>{level.title()}</option>'
    )


def _level_tab(level: str) -> str:
    radio = f'<input type="radio" name="level" value="{level}">'
    return f"<label>{radio}<span>{level.title()}</span></label>"


def _level_table_row(level: str) -> str:
    rules = LEVELS[level]
    codes = f"{len(codes_left(rules, [])):,}"
    cells = [rules.pegs, rules.colours, "yes" if rules.repeats else "no", rules.rows, codes]
    return f'<tr><th scope="row">{level.title()}</th>{"".join(f"<td>{c}</td>" for c in cells)}</tr>'


def _code(code: str) -> str:
    pegs = "".join(map(_peg, code))
    return f'<span class="code" role="img" aria-label="{escape(code_words(code))}">{pegs}</span>'


def _answer(exact: int, partial: int) -> str:
    marks = '<i class="exact"></i>' * exact + '<i class="partial"></i>' * partial
    marks += "<i></i>" * (LEVELS[DEFAULT_LEVEL].pegs - exact - partial)
    return (
        f'<span class="answer" role="img" aria-label="{answer_words(Answer(exact, partial))}">'
        f'<span class="marks">{marks}</span><span class="counts">{exact}, {partial}</span></span>'
    )
