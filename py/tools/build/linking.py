"""At each start, Pyodide readies 10,000 symbols for compiled packages. The game loads none.

Most of its script, such as all of OpenGL and SDL, is there only for those.
"""

import re
from collections import Counter

from codebreaker_cli.problem import Problem
from tools.build.wasm import imported_functions, with_only_exports

# What is left: `main` must be found, and Pyodide adds one function without listing all others.
_CALLS = {
    'mergeLibSymbols(wasmExports,"main");': "wasmImports.main=wasmExports.__main_argc_argv;",
    "updateGOT(origExports);LDSO.init();loadDylibs();": "functionsInTableMap=new WeakMap;",
}
_EXPORT = re.compile(r'(?<=[;{])(\w+)=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?;')
_MENTIONS_IF_UNUSED = 3
"""A symbol is declared, and then named twice where it is exported."""

_IMPORT_TABLE = re.compile(r"(?<=var wasmImports=\{)[^}]*")
_SIGNATURE = re.compile(r'(?<=[;}])(\w+)\.sig="\w+";')
_OFFER = re.compile(r'(?<=[;}])Module\["(\w+)"\]=\w+;')


def without_linking(script: str, loader: str, wasm: bytes) -> tuple[str, bytes]:
    """The runtime's script and module, with only the symbols that they or the loader use.

    That leaves much of the script unreachable, for shake.mjs to remove.
    """
    for call, instead in _CALLS.items():
        if script.count(call) != 1:
            raise Problem(f"This Pyodide's script does not hold {call} exactly once.")
        script = script.replace(call, instead)
    script = _exporting_what_is_used(script, loader)
    script = _offering_what_is_used(_importing_only(imported_functions(wasm), script), loader)
    return script, with_only_exports(wasm, set(re.findall(r'wasmExports(?:\["|\.)(\w+)', script)))


def _exporting_what_is_used(script: str, loader: str) -> str:
    mentions = Counter(re.findall(r"\w+", script + loader))
    return _EXPORT.sub(lambda line: line[0] * (mentions[line[1]] > _MENTIONS_IF_UNUSED), script)


def _importing_only(names: set[str], script: str) -> str:
    """An entry of the table is `name:function`, or just the one if they are the same."""
    (table,) = _IMPORT_TABLE.findall(script)
    entries = [entry for entry in table.split(",") if entry.split(":")[0] in names]
    functions = {entry.split(":")[-1] for entry in entries}
    script = script.replace(table, ",".join(entries))
    return _SIGNATURE.sub(lambda line: line[0] * (line[1] in functions), script)


def _offering_what_is_used(script: str, loader: str) -> str:
    """Each of the script's own functions is also made a property of `Module`."""
    properties = set(re.findall(r'(?:\.|\[")(\w+)', _OFFER.sub("", script) + loader))
    return _OFFER.sub(lambda line: line[0] * (line[1] in properties), script)
