"""A match's transcript as JSON. Its length, its players and its date are in the match's own row."""

import json
from itertools import chain

from bgstudy.formats.positions.xgid import format_board, parse_board
from bgstudy.formats.stored import Stored, checked
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.record.match import Match
from bgstudy.record.transcript import (
    CubeAction,
    Event,
    GameTranscript,
    Roll,
    Seat,
    SetBoard,
    SetCube,
    Transcript,
    Unreadable,
)
from bgstudy.store.matches.rows import as_damage, parsed

_RULES = "crawford_rule", "jacoby", "beavers", "cube_limit"


def _as_list(event: Event) -> list[object]:
    match event:
        case Roll(seat, dice, moves):
            return [seat, *dice, None if moves is None else list(chain(*moves))]
        case CubeAction(seat, choice, value):
            return [seat, choice, value]
        case SetBoard(board):
            return ["board", format_board(board)]
        case SetCube(value, owner):
            return ["cube", value, owner]
    return ["unreadable", event.why]


def _event(stored: object) -> Event:
    match stored:
        case ["board", str(board)]:
            return SetBoard(parse_board(board))
        case ["cube", int(value), str() | None as owner]:
            return SetCube(value, None if owner is None else Seat(owner))
        case ["unreadable", str(why)]:
            return Unreadable(why)
        case [str(seat), str(choice), int() | None as value]:
            return CubeAction(Seat(seat), CubeChoice(choice), value)
        case [str(seat), int(one), int(other), list() | None as points] if {one, other} <= set(
            range(1, 7)
        ):
            numbers = [checked(point, int, "point") for point in points or ()]
            moves = tuple(zip(numbers[::2], numbers[1::2], strict=True))
            return Roll(Seat(seat), (one, other), None if points is None else moves)
    raise ValueError(stored)


def transcript_text(transcript: Transcript) -> str:
    games = [vars(game) | {"events": list(map(_as_list, game.events))} for game in transcript.games]
    rules = {rule: getattr(transcript, rule) for rule in _RULES}
    return json.dumps(rules | {"games": games}, separators=(",", ":"))


def _game(stored: Stored) -> GameTranscript:
    left, right = stored.items("score", int, [2])
    return GameTranscript(
        stored.get("number", int),
        (left, right),
        stored.one_of("crawford", [True, False, None]),
        list(map(_event, stored.get("events", list))),
        stored.one_of("winner", [*Seat, None]),
        stored.get("points", int),
    )


def transcript_of(match: Match, text: object) -> Transcript:
    with as_damage():
        stored = parsed(text, "transcript")
        return Transcript(
            match.length,
            match.players,
            match.played,
            stored.get("crawford_rule", bool),
            stored.one_of("jacoby", [True, False, None]),
            stored.get("beavers", bool),
            stored.get("cube_limit", int) if stored.has("cube_limit") else None,
            [
                _game(Stored(game, "game"))
                for game in stored.items("games", dict, [len(match.games)])
            ],
        )
