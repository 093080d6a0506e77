"""What the readers of matches share."""

import re
import unicodedata
import zlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from bgstudy.analysis.evaluation import Chances, Evaluation, RankedPlay, Source, Values
from bgstudy.errors import MatchError, quoted
from bgstudy.formats.text import one_line
from bgstudy.game.board import BAR, Board
from bgstudy.game.plays import Move, as_written
from bgstudy.game.position import Position
from bgstudy.record.match import SHALLOW_NOTE, Match
from bgstudy.record.transcript import StoredFigures

LONGEST_NAME = 80
MOST_UNPACKED = 64 * 2**20
_MOST_EQUITY = 50  # normalised equities pass 3 at lopsided scores, but come nowhere near this
_DATE = re.compile(r"\s*([0-9]{4})[-./]([0-9]{1,2})[-./]([0-9]{1,2})")


def player_name(text: str) -> str:
    return unicodedata.normalize("NFC", one_line(text)[:LONGEST_NAME]).strip()


def date_in(text: str) -> date | None:
    """Only a date with its year first is read, since 01/02 can be either of two days."""
    if found := _DATE.match(text):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    return None


def board_of(points: Sequence[int]) -> Board:
    """From the other side's bar, one side's points 1 to 24, and its bar. The other side is negative."""
    mine = tuple(max(count, 0) for count in points[1:])
    return Board(mine, (*(max(-count, 0) for count in points[BAR - 1 : 0 : -1]), abs(points[0])))


def unpacked(packed: bytes, most: int, window_bits: int = zlib.MAX_WBITS) -> bytes:
    """Data that is damaged or cut short raises a `zlib.error`."""
    unpacker = zlib.decompressobj(window_bits)
    data = unpacker.decompress(packed, most + 1)
    if len(data) > most:
        raise MatchError(
            f"This file unpacks to over {most // 2**20} MB, which is more than any match needs."
        )
    if not unpacker.eof:
        raise zlib.error
    return data


def as_saved(position: Position, figures: StoredFigures | None) -> Evaluation:
    """A position that was saved by itself, with its figures if it has a decision."""
    if position.board.game_over:
        raise MatchError("In its position the game is over.")
    if figures is None or (position.why_no_cube and not position.dice):
        return Evaluation(position)
    return figures(position)


def another_variant(name: str) -> MatchError:
    return MatchError(f"This is a match of {quoted(name)}, and bgstudy reviews only backgammon.")


def stored_figures(
    no_double: float, double_take: float, chances: Chances, program: str, plies: int | None = None
) -> StoredFigures | None:
    """A file's figures for a turn, unless they cannot be true. The engine then judges that turn."""
    possible = all(-0.001 <= share <= 1.001 for share in chances)
    if not (possible and abs(no_double) < _MOST_EQUITY and abs(double_take) < _MOST_EQUITY):
        return None
    figures = Chances.within_range(chances), Values(no_double, double_take, 1.0)
    return lambda position: Evaluation(position, Source.FILE, program, plies, *figures)


class Candidate(NamedTuple):
    """A play that a file lists, with the mover's figures after it."""

    moves: tuple[Move, ...]
    equity: float
    chances: Chances
    plies: int | None

    @property
    def possible(self) -> bool:
        return abs(self.equity) < _MOST_EQUITY and all(-0.001 <= x <= 1.001 for x in self.chances)


def stored_ranking(candidates: Sequence[Candidate], program: str) -> StoredFigures | None:
    """A file's plays, the best first. If any cannot be true, none is used."""
    if not (candidates and all(each.possible for each in candidates)):
        return None

    def ranking(position: Position) -> Evaluation:
        assert position.dice is not None
        plays: tuple[RankedPlay, ...] = ()
        with suppress(MatchError):
            plays = tuple(
                RankedPlay(
                    as_written(position.board, position.dice, moves),
                    equity,
                    Chances.within_range(chances),
                    plies,
                )
                for moves, equity, chances, plies in candidates
            )
        return Evaluation(position, Source.FILE, program, candidates[0].plies, plays=plays)

    return ranking


def saying_whose_analysis(
    match: Match, program: str, shallow: tuple[int, ...], more: str = ""
) -> Match:
    """`shallow` are the depths that are too small to trust, in plies as that program counts them."""
    stored = {turn.evaluation.plies for turn in match.turns if turn.evaluation}
    if not stored:
        return match
    if stored <= set(shallow):
        match = match._replace(notes=(*match.notes, SHALLOW_NOTE))
    note = f"The figures are from {program}'s analysis, which is stored in the file.{more}"
    return match._replace(analysis_note=note)
