"""Errors whose message is one line that a player can act on."""


class BgstudyError(Exception):
    """Bad input, or a file that cannot be used. Anything else that is raised is a bug."""


class ScoreError(BgstudyError):
    """A score that cannot be read, or cannot happen."""


class CubeError(BgstudyError):
    """A cube, an efficiency or a gammon rate that cannot be."""


class TableError(BgstudyError):
    """A table that cannot be read, or that lacks the entry asked for."""


class PositionError(BgstudyError):
    """A position that cannot be read, cannot happen or cannot be evaluated."""


class MatchError(BgstudyError):
    """A played match that cannot be read, or a game in it that does not replay."""


class NotAMatch(MatchError):
    """A file that was never meant for a match of backgammon."""


class SheetError(BgstudyError):
    """A sheet that cannot be laid out as asked."""


class FileError(BgstudyError):
    """A file that cannot be read or written."""


class DamageError(BgstudyError):
    """Stored data that is not what any bgstudy up to this one would have written."""


def quoted(text: str, limit: int = 40) -> str:
    """A user's text, made short and single-lined enough to stand in a message."""
    line = "".join(c if c.isprintable() else " " for c in text.strip()[: limit + 1])
    return f"“{line[:limit]}…”" if len(line) > limit else f"“{line}”"
