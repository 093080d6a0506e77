"""Text and files that are pasted, dropped, typed or opened, whatever they hold."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from bgstudy.formats.matches.any import is_match_text
from bgstudy.formats.positions.sets import Member, is_set
from bgstudy.formats.tables.any import looks_like_table
from bgstudy.store.files import read_bytes, read_text
from bgstudy.store.match_files import holds_matches, position_in
from bgstudy.study.entry import with_position, with_text
from bgstudy.ui.library.import_dialog import preview_table
from bgstudy.ui.matches.commands import open_match_text, open_matches
from bgstudy.ui.position.set_offer import offer_set
from bgstudy.ui.shell.desk import Desk


class Opener(NamedTuple):
    """A kind of text to open. `open` is given the text, and its file's name if it has one."""

    recognises: Callable[[str], bool]
    open: Callable[[Desk, str, str | None], object]


def _show(desk: Desk, saved: Member) -> None:
    desk.model.apply(lambda study: with_position(study, saved.position, saved.evaluation))


def _open_played(desk: Desk, text: str, name: str | None) -> None:
    if saved := position_in(text):
        _show(desk, saved)
    else:
        open_match_text(desk, text, name)


# The first that recognises a text opens it. The last takes a position or a score, or says why not.
OPENERS = (
    Opener(is_match_text, _open_played),
    Opener(is_set, offer_set),
    Opener(looks_like_table, preview_table),
    Opener(lambda _: True, lambda desk, text, _: desk.model.apply(lambda s: with_text(s, text))),
)


def open_text(desk: Desk, text: str, name: str | None = None) -> None:
    with desk.model.reporting():
        next(opener for opener in OPENERS if opener.recognises(text)).open(desk, text, name)


def open_paths(desk: Desk, paths: Sequence[Path]) -> None:
    """One file may hold anything. Several, or a folder, are matches or saved positions."""
    with desk.model.reporting():
        if len(paths) > 1 or os.path.isdir(paths[0]):
            open_matches(desk, paths)
        elif not holds_matches(paths[0]):
            open_text(desk, read_text(paths[0]), paths[0].stem)
        elif saved := position_in(read_bytes(paths[0])):
            _show(desk, saved)
        else:
            open_matches(desk, paths)
