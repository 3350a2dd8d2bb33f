"""What a pupil's program can import. The build ships these, and whatever they need."""

USUAL_MODULES = ("random", "math", "itertools", "collections", "time", "os")

MODULES = (
    *USUAL_MODULES, "__future__", "abc", "argparse", "array", "atexit", "base64", "bisect",
    "calendar", "cmath", "cmd", "codebreaker", "codecs", "configparser", "contextlib", "copy",
    "csv", "dataclasses", "datetime", "decimal", "difflib", "doctest", "enum", "fractions",
    "functools", "getopt", "getpass", "gettext", "glob", "hashlib", "heapq", "inspect", "io",
    "json", "locale", "logging", "numbers", "operator", "pathlib", "pickle", "platform", "pprint",
    "queue", "re", "secrets", "shlex", "shutil", "signal", "statistics", "string", "struct",
    "subprocess", "sys", "tempfile", "textwrap", "threading", "timeit", "traceback", "types",
    "typing", "unicodedata", "unittest", "uuid", "warnings", "weakref",
)  # fmt: skip

IMPORTED_LATE = (
    "_colorize", "_strptime", "annotationlib", "ast", "collections.abc", "linecache",
    "string.templatelib", "tokenize",
)  # fmt: skip
"""Those modules import these only inside functions, where the build would not see it."""

ENCODINGS = (
    "ascii", "utf_8_sig", "latin_1", "iso8859_2", "iso8859_15", "mac_roman", "cp437", "cp850",
    "cp1250", "cp1251", "cp1252", "cp1256", "koi8_r", "gbk", "gb2312", "gb18030", "big5", "cp932",
    "shift_jis", "euc_jp", "euc_kr",
)  # fmt: skip
"""What a program's file may name in its first lines. Python imports each only when it is named."""
