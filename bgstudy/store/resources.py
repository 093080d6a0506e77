"""Where the files that ship with bgstudy are."""

import os
from importlib import import_module


def resource(*parts: str) -> str:
    # importlib.resources would add a third to the time that a command takes.
    folder = import_module("bgstudy.resources").__path__[0]
    return os.path.join(folder, *parts)
