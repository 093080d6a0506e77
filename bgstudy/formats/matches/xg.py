"""eXtreme Gammon's match or position. Its player 1 is the left player, and numbers are little-endian."""

import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from enum import IntEnum
from itertools import takewhile

from bgstudy.analysis.evaluation import Chances, Evaluation
from bgstudy.errors import BgstudyError, MatchError
from bgstudy.formats.matches.common import (
    MOST_UNPACKED,
    Candidate,
    another_variant,
    as_saved,
    board_of,
    player_name,
    saying_whose_analysis,
    stored_figures,
    stored_ranking,
    unpacked,
)
from bgstudy.game.board import Board
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.plays import OFF, Dice, Move, as_written
from bgstudy.record.match import Match
from bgstudy.record.replay import replayed, set_up
from bgstudy.record.transcript import (
    CubeAction,
    Event,
    GameTranscript,
    Roll,
    Seat,
    SetBoard,
    SetCube,
    StoredFigures,
    Transcript,
    Unreadable,
)

MAGIC = b"RGMH"
_HEADER, _TRAILER, _INDEX_ENTRY, _RECORD = 8232, 36, 532, 2560
_MONEY = 99999
_SEATS = {1: Seat.LEFT, -1: Seat.RIGHT}
_TURNED_BACK = 2  # a beaver, or in answer to one a raccoon
_REPLIES = {0: CubeChoice.PASS, 1: CubeChoice.TAKE, _TURNED_BACK: CubeChoice.DOUBLE}
_VARIANTS = {1: "Nackgammon", 2: "Hypergammon", 3: "Longgammon"}
_DAY_ZERO = date(1899, 12, 30)
_PROGRAM = "eXtreme Gammon"
_DAMAGED = "This eXtreme Gammon file is damaged or cut short."
_NO_CUBE = -2
_LEVELS = {
    100: "rollout",
    998: "opening book",
    999: "opening book",
    1000: "XG Roller",
    1001: "XG Roller+",
    1002: "XG Roller++",
}


class _Kind(IntEnum):
    MATCH, GAME, CUBE, MOVE, END_OF_GAME = range(5)


_ONE_TURN = [_Kind.GAME, _Kind.CUBE], [_Kind.GAME, _Kind.CUBE, _Kind.MOVE]


def _match_member(data: bytes) -> bytes:
    """The file ends with its members, their index and a trailer that gives the size of each."""
    end = len(data) - _TRAILER
    checksum, _, _, index_size, members_size, packed = struct.unpack_from("<5IB", data, end)
    start = end - index_size - members_size
    if start < _HEADER or zlib.crc32(data[start:end]) != checksum:
        raise MatchError(_DAMAGED)
    index = data[end - index_size : end]
    index = unpacked(index, MOST_UNPACKED) if packed else index
    for entry in range(0, len(index), _INDEX_ENTRY):
        if index[entry + 1 : entry + 1 + index[entry]] == b"temp.xg":
            _, size, offset, _, as_it_is = struct.unpack_from("<4IB", index, entry + 512)
            member = data[start + offset : start + offset + size]
            return member if as_it_is else unpacked(member, MOST_UNPACKED)
    raise MatchError(_DAMAGED)


def _name(record: bytes, wide: int, narrow: int) -> str:
    """Old files have only the shorter name, in Windows-1252."""
    name = record[wide : wide + 256].decode("utf-16-le", "replace").partition("\0")[0]
    short = record[narrow + 1 : narrow + 1 + min(record[narrow], 40)]
    return player_name(name or short.decode("cp1252", "replace"))


def _begin(record: bytes) -> Transcript:
    length, variant, crawford, jacoby, beavers = struct.unpack_from("<2i3?", record, 92)
    if variant:
        raise another_variant(_VARIANTS.get(variant, "another game"))
    played = None
    with suppress(ValueError, OverflowError):
        if (days := int(struct.unpack_from("<d", record, 128)[0])) > 0:
            played = _DAY_ZERO + timedelta(days)
    players = _name(record, 880, 9), _name(record, 1138, 50)
    return Transcript(0 if length == _MONEY else length, players, played, crawford, jacoby, beavers)


def _board(record: bytes, at: int) -> Board:
    return board_of(struct.unpack_from("<26b", record, at))


def _program(level: int) -> str:
    return f"{_PROGRAM}'s {_LEVELS[level]}" if level in _LEVELS else _PROGRAM


def _plies(level: int) -> int | None:
    return level + 1 if 0 <= level <= 6 else None


def _chances(figures: tuple[float, ...]) -> Chances:
    return Chances(figures[3], figures[4], figures[5], figures[1], figures[0])


def _figures(record: bytes) -> StoredFigures | None:
    (level,) = struct.unpack_from("<i", record, 92)
    figures = struct.unpack_from("<10f", record, 124)
    no_double, double_take, double_pass = figures[7:]
    chances = _chances(figures)
    if double_pass != 1:  # a match that was never analysed has zeros here
        return None
    return stored_figures(no_double, double_take, chances, _program(level), _plies(level))


def _as_moves(numbers: Iterable[tuple[int, ...]]) -> tuple[Move, ...]:
    """Each point is stored less one."""
    pairs = takewhile(lambda move: move[0] >= 0, numbers)
    return tuple((start + 1, max(OFF, end + 1)) for start, end in pairs if start != end)


def _ranking(record: bytes) -> StoredFigures | None:
    (listed,), candidates = struct.unpack_from("<i", record, 188), []
    levels = struct.unpack_from("<64h", record, 1280)[::2]
    for at in range(listed if listed <= len(levels) else 0):
        moves = _as_moves(struct.iter_unpack("<2b", record[1024 + 8 * at : 1032 + 8 * at]))
        figures = struct.unpack_from("<7f", record, 1408 + 28 * at)
        candidates.append(Candidate(moves, figures[6], _chances(figures), _plies(levels[at])))
    analysed = any(any(each.chances) for each in candidates)
    return stored_ranking(candidates, _program(levels[0])) if analysed else None


def _cube_events(record: bytes) -> Iterator[Event]:
    """Each turn has a record for the cube, with the board as it stands."""
    player, doubled, reply, to_the_beaver, _, cube = struct.unpack_from("<6i", record, 12)
    try:
        yield SetBoard(_board(record, 36))
    except BgstudyError as error:
        yield Unreadable(str(error))
    if player not in _SEATS or abs(cube) > 30:
        yield Unreadable("a turn in the file is damaged")
        return
    yield SetCube(2 ** abs(cube), None if cube == 0 else Seat.LEFT if cube > 0 else Seat.RIGHT)
    if doubled == 1:
        seat = _SEATS[player]
        yield CubeAction(seat, CubeChoice.DOUBLE, figures=_figures(record))
        if reply in _REPLIES:
            yield CubeAction(seat.other, _REPLIES[reply])
        if reply == to_the_beaver == _TURNED_BACK:
            yield CubeAction(seat, CubeChoice.DOUBLE)


def _moves(record: bytes, seat: Seat, dice: Dice) -> tuple[Move, ...] | None:
    """A play that does not lead to the board after it is not used."""
    moves = _as_moves(struct.iter_unpack("<2i", record[68:100]))
    with suppress(BgstudyError):
        before = _board(record, 9) if seat is Seat.LEFT else _board(record, 9).flipped()
        after = _board(record, 35)
        if as_written(before, dice, moves).board == after:
            return moves
    return None


def _roll(record: bytes, before: bytes | None) -> Event:
    """`before` is this turn's record for the cube."""
    (player,), dice = struct.unpack_from("<i", record, 64), struct.unpack_from("<2i", record, 100)
    if player not in _SEATS or not all(1 <= die <= 6 for die in dice):
        return Unreadable("a turn in the file is damaged")
    roll = Roll(
        _SEATS[player], dice, _moves(record, _SEATS[player], dice), ranking=_ranking(record)
    )
    if before is None or struct.unpack_from("<i", before, 16)[0] == _NO_CUBE:
        return roll._replace(passed_over=True)
    return roll._replace(figures=_figures(before))


def _add_records(transcript: Transcript, records: Iterable[bytes]) -> None:
    cube_record = None
    for record in records:
        kind = record[8]
        if kind == _Kind.GAME:
            left, right, crawford = struct.unpack_from("<2I?", record, 12)
            transcript.games.append(GameTranscript(len(transcript.games), (left, right), crawford))
        if not transcript.games:
            raise MatchError(_DAMAGED)
        game = transcript.games[-1]
        if kind == _Kind.CUBE:
            game.events += _cube_events(record)
        elif kind == _Kind.MOVE:
            game.events.append(_roll(record, cube_record))
        elif kind == _Kind.END_OF_GAME:
            winner, game.points = struct.unpack_from("<2i", record, 24)
            game.winner = _SEATS.get(winner)
        cube_record = record if kind == _Kind.CUBE else None


def _records(data: bytes) -> list[bytes]:
    try:
        member = _match_member(data)
    except (struct.error, zlib.error):
        raise MatchError(_DAMAGED) from None
    if not member or len(member) % _RECORD or member[8] != _Kind.MATCH:
        raise MatchError(_DAMAGED)
    return [member[start : start + _RECORD] for start in range(0, len(member), _RECORD)]


def _saved_position(transcript: Transcript, cube_record: bytes, *move: bytes) -> Evaluation:
    """With dice rolled, the cube's figures can be left over from another position."""
    player, doubled = struct.unpack_from("<2i", cube_record, 12)
    roll = _roll(move[0], None) if move else None
    if player not in _SEATS or not isinstance(roll, Roll | None):
        raise MatchError(_DAMAGED)
    position = set_up(transcript, _SEATS[player])
    if roll:
        return as_saved(replace(position, dice=(max(roll.dice), min(roll.dice))), roll.ranking)
    position = replace(position, doubled=doubled == 1 and not position.why_no_cube)
    return as_saved(position, None if doubled == _NO_CUBE else _figures(cube_record))


def read_xg_position(data: bytes) -> Evaluation | None:
    """An .xgp has one turn, and no record that ends the game. There is nothing for a match."""
    start, *records = _records(data)
    if [record[8] for record in records] not in _ONE_TURN:
        return None
    transcript = _begin(start)
    _add_records(transcript, records[:2])
    return _saved_position(transcript, *records[1:])


def read_xg(data: bytes) -> Match:
    start, *records = _records(data)
    transcript = _begin(start)
    _add_records(transcript, records)
    return saying_whose_analysis(replayed(transcript), _PROGRAM, shallow=(1, 2))
