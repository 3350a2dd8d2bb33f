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
