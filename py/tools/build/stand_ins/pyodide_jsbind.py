"""Pyodide's own uses `inspect` to find that, by default, a JavaScript function takes anything."""

from _pyodide_core import (  # type: ignore[import-not-found]
    JsFuncSignature,
    js2py_default_call_result,
    py2js_default,
)

no_default = object()
func_to_sig = get_attr_sig = bind_class_sig = None
default_signature = JsFuncSignature(
    None, False, 0, (), (), py2js_default, (), (), (), py2js_default, js2py_default_call_result
)
