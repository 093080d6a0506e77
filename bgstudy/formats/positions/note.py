"""The limit on a position's note, whether it is typed or comes in a set."""

from bgstudy.errors import PositionError

LONGEST_NOTE = 2000


def check_note(note: str) -> None:
    if len(note) > LONGEST_NOTE:
        raise PositionError(f"A note can be {LONGEST_NOTE} characters long at most.")
