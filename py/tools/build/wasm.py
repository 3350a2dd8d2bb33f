"""As much of WebAssembly's binary format as lists a module's imports and trims its exports."""

from collections.abc import Container
from io import SEEK_CUR, BytesIO

_HEADER = 8
_IMPORT_SECTION, _EXPORT_SECTION = 2, 7
_FUNCTION, _GLOBAL = 0, 3


def imported_functions(module: bytes) -> set[str]:
    reader, names = _Reader(module), set()
    reader.enter(_IMPORT_SECTION)
    for _ in range(reader.number()):
        _source, name, kind, _type = reader.name(), reader.name(), reader.number(), reader.number()
        if kind == _FUNCTION:
            names.add(name)
        elif kind == _GLOBAL:
            _is_mutable = reader.number()
        else:
            raise NotImplementedError(f"{name} is neither a function nor a global.")
    return names


def with_only_exports(module: bytes, wanted: Container[str]) -> bytes:
    reader, kept = _Reader(module), []
    section_start = reader.enter(_EXPORT_SECTION)
    for _ in range(reader.number()):
        start = reader.tell()
        name, _kind, _index = reader.name(), reader.number(), reader.number()
        if name in wanted:
            kept.append(module[start : reader.tell()])
    entries = _encoded(len(kept)) + b"".join(kept)
    section = _encoded(_EXPORT_SECTION) + _encoded(len(entries)) + entries
    return module[:section_start] + section + reader.read()


class _Reader(BytesIO):
    def enter(self, section: int) -> int:
        """Go to a section's contents. Returns where its header begins."""
        self.seek(_HEADER)
        while True:
            start, found, size = self.tell(), self.number(), self.number()
            if found == section:
                return start
            self.seek(size, SEEK_CUR)

    def number(self) -> int:
        """Seven bits to a byte, the lowest first. The eighth says that more follow."""
        (byte,) = self.read(1)
        return byte if byte < 0x80 else byte & 0x7F | self.number() << 7

    def name(self) -> str:
        return self.read(self.number()).decode()


def _encoded(number: int) -> bytes:
    """As `_Reader.number` reads it."""
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _encoded(number >> 7)
