"""Share a slow build between the parallel workers."""

import fcntl
import os
from uuid import uuid4

THIS_RUN = os.environ.get("PYTEST_XDIST_TESTRUNUID", uuid4().hex)


def built_once(folder, build):
    """Built afresh in each run, by whichever worker gets here first."""
    folder.parent.mkdir(exist_ok=True)
    with folder.with_suffix(".built-for").open("a+") as built_for:
        fcntl.flock(built_for, fcntl.LOCK_EX)
        built_for.seek(0)
        if built_for.read() != THIS_RUN:
            build(folder)
            built_for.truncate(0)
            built_for.write(THIS_RUN)
    return folder
