"""The one error that commands print as it is."""


class Problem(Exception):
    """Something the user can put right, said in one sentence."""
