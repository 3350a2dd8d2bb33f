def get_cmeth_docstring(_: object) -> str:
    return ""
