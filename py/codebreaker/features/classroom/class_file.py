"""A whole class as one file, to keep it, to move it, or to make room for another."""

import json
import re

from codebreaker.app.messages import Command, Reply, TextFile
from codebreaker.app.modes import Context
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.features.classroom.messages import ClassReply
from codebreaker.features.classroom.saved import FORMATS
from codebreaker.store.fields import Json, field, read_json
from codebreaker.store.format import Format
from codebreaker.store.records import Records, name_of

_APP = "code-breaker-class"
_CLASS: Format[Json] = Format(
    lambda data: field(data, "records", dict), lambda records: {"records": records}
)


def on_save_class(context: Context, command: Command) -> Work[Reply]:
    saved = {}
    for name in dict.fromkeys(map(name_of, context.records.keys())):
        form = FORMATS.get(name.partition("/")[0])
        if form and (value := context.records.read(name, form)) is not None:
            saved[name] = form.to_json(value)
        yield
    text = json.dumps({"app": _APP, **_CLASS.to_json(saved)}, separators=(",", ":"))
    return ClassReply(class_file=TextFile(name=f"{_APP}-{context.today}.json", text=text))


def is_a_class(text: str) -> bool:
    return bool(re.match(rf'\W*app"\s*:\s*"{_APP}"', text))


def read_class(text: str) -> Work[Records]:
    """All of it is checked before any is used."""
    read = Records({})
    for name, data in _CLASS.from_json("", read_json(text.removeprefix("\ufeff"))).items():
        if not (form := FORMATS.get(name.partition("/")[0])):
            raise Refusal("It comes from a newer version of Code Breaker.")
        read.write(name, form, form.from_json(name, data))
        yield
    return read
