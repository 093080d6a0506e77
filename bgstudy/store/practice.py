"""The practice match in progress, as JSON. It holds what was done, and the dice follow from the seed."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from bgstudy.errors import BgstudyError, DamageError, FileError
from bgstudy.formats.positions.state import read_dice
from bgstudy.formats.positions.xgid import format_board, parse_board
from bgstudy.formats.stored import Json, Stored, latest_version, migrated
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.game import Game
from bgstudy.game.plays import Play, legal_plays
from bgstudy.match.scoreboard import Side
from bgstudy.play.options import Opponent
from bgstudy.play.practice import Act, Practice
from bgstudy.store.files import read_json, remove_file, set_aside, write_json
from bgstudy.study.setting import scoreboard_from_json, scoreboard_to_json

MIGRATIONS: tuple[Callable[[Json], Json], ...] = ()
_THEN = " > "  # a step of the user's has the first choice, and then the one that stood


def _text(act: Act) -> str:
    """A play is written as the board that it leaves."""
    return format_board(act.board) if isinstance(act, Play) else act


def _act(game: Game, text: str) -> Act:
    if game.dice is None:
        return Stored({"choice": text}, "step").one_of("choice", CubeChoice)
    board = parse_board(text)
    for play in legal_plays(game.position.board, game.dice):
        if play.board == board:
            return play
    raise DamageError("a play in it does not fit its dice")


def _as_json(match: Practice) -> Json:
    start = match.start
    return {
        "version": latest_version(MIGRATIONS),
        "seed": match.seed,
        "opponent": match.opponent,
        "day": str(match.day),
        "scoreboard": scoreboard_to_json(start.scoreboard),
        "board": format_board(start.board),
        "on_roll": start.on_roll,
        "dice": start.dice,
        "steps": [
            _THEN.join(_text(act) for act in (step.counted, step.act) if act is not None)
            for step in match.steps
        ],
        "counted": match.counted and _text(match.counted),
        "held": match.held,
    }


def _from_json(stored: Stored) -> Practice:
    start = Game(
        scoreboard_from_json(stored.part("scoreboard")),
        parse_board(stored.get("board", str)),
        stored.one_of("on_roll", [*Side, None]),
        read_dice(*stored.items("dice", int, [2])) if stored.has("dice") else None,
    )
    start.position.check_playable()
    if start.dice and not start.on_roll:
        raise DamageError("its first dice are nobody's")
    match = Practice.begin(
        stored.get("seed", int), stored.one_of("opponent", Opponent), stored.day("day"), start
    )
    for text in stored.items("steps", str):
        if match.game.result and not match.over:
            match = match.next_game()
        *counted, act = (_act(match.game, each) for each in text.split(_THEN))
        match = replace(match, counted=counted[0] if counted else None).after(act)
    if stored.has("counted"):
        match = match.chosen(_act(match.game, stored.get("counted", str)))
        return match if stored.get("held", bool) else match.taken_back()
    return match


def load_practice(path: Path) -> Practice | None:
    """A file that cannot be read is set aside, so that the next match does not replace it."""
    try:
        if (stored := read_json(path)) is None:
            return None
        version = Stored(stored, "match").get("version", int)
        return _from_json(Stored(migrated(stored, version, MIGRATIONS), "match"))
    except FileError:
        raise
    except BgstudyError as error:
        why, where = str(error).rstrip("."), set_aside(path, keep_original=False)
        raise FileError(
            f"The match that you were playing could not be read: {why}. {where}"
        ) from None


def save_practice(path: Path, match: Practice | None) -> None:
    if match:
        write_json(path, _as_json(match))
    else:
        remove_file(path)
