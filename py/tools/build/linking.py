"""Pyodide readies 8,000 symbols for compiled packages at each start. The game loads none."""

import re
from collections import Counter

from codebreaker_cli.problem import Problem

# What is left: `main` must be found, and Pyodide adds one function without listing all others.
_CALLS = {
    'mergeLibSymbols(wasmExports,"main");': "wasmImports.main=wasmExports.__main_argc_argv;",
    "updateGOT(origExports);LDSO.init();loadDylibs();": "functionsInTableMap=new WeakMap;",
}
_EXPORT = re.compile(r'(?<=[;{])(\w+)=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?;')
_MENTIONS_IF_UNUSED = 3
"""A symbol is declared, and then named twice where it is exported."""


def without_linking(script: str, loader: str) -> str:
    """The runtime's script, keeping only the symbols that it or its loader uses."""
    for call, instead in _CALLS.items():
        if script.count(call) != 1:
            raise Problem(f"This Pyodide's script does not hold {call} exactly once.")
        script = script.replace(call, instead)
    mentions = Counter(re.findall(r"\w+", script + loader))
    return _EXPORT.sub(lambda line: line[0] * (mentions[line[1]] > _MENTIONS_IF_UNUSED), script)
