"""What a pupil's program may import. The build ships these, and whatever they need."""

MODULES = (
    "__future__", "abc", "array", "bisect", "cmath", "codebreaker", "collections", "contextlib",
    "copy", "dataclasses", "datetime", "decimal", "enum", "fractions", "functools", "heapq", "io",
    "itertools", "json", "math", "numbers", "operator", "pprint", "random", "re", "statistics",
    "string", "sys", "textwrap", "time", "types", "typing",
)  # fmt: skip

IMPORTED_LATE = (
    "_strptime", "annotationlib", "ast", "collections.abc", "difflib", "hashlib", "inspect",
    "linecache", "string.templatelib", "tokenize", "unicodedata", "warnings", "weakref",
)  # fmt: skip
"""Those modules import these only inside functions, where the build would not see it."""

ENCODINGS = (
    "ascii", "utf_8_sig", "latin_1", "iso8859_2", "iso8859_15", "mac_roman", "cp437", "cp850",
    "cp1250", "cp1251", "cp1252", "cp1256", "koi8_r", "gbk", "gb2312", "gb18030", "big5", "cp932",
    "shift_jis", "euc_jp", "euc_kr",
)  # fmt: skip
"""What a program's file may name in its first lines. Python imports each only when it is named."""
