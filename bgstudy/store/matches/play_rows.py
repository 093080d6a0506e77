"""Checker plays as rows of the database. An error is kept in full, and any other decision in brief."""

import json
import sqlite3
from collections.abc import Iterable, Sequence

from bgstudy.analysis.evaluation import Evaluation, Source
from bgstudy.analysis.plays import ranked_play
from bgstudy.errors import DamageError
from bgstudy.formats.positions.evaluation_json import (
    plays_from_json,
    plays_to_json,
    program_and_plies,
)
from bgstudy.formats.positions.xgid import format_board, format_xgid, parse_board, parse_xgid
from bgstudy.formats.stored import checked
from bgstudy.game.kind import kind_of
from bgstudy.reading.differences import theme
from bgstudy.record.match import PlayTurn
from bgstudy.record.transcript import Seat
from bgstudy.review.decision import Tally
from bgstudy.review.plays import CheckerPlay, Graded, decisions_among, needs_the_engine
from bgstudy.store.matches.rows import Row, as_damage, parsed

PLAY_COLUMNS = "game, number, play_errors.seat, xgid, play_errors.played, figures"


def _error_to_row(error: CheckerPlay) -> Row:
    board, after, figures = error.position.board, error.turn.played.board, error.evaluation
    about = kind_of(board), theme(board, figures.plays[0].play.board, after)
    stored = {"source": figures.source, "by": figures.by, "plays": plays_to_json(figures.plays)}
    texts = (
        format_xgid(error.position),
        format_board(after),
        json.dumps(stored, separators=(",", ":")),
    )
    return error.seat, error.loss, *about, *error.turn[:2], *texts


def error_from_row(row: Row) -> CheckerPlay:
    game, number, seat, xgid, after, text = row
    with as_damage():
        position, stored = parse_xgid(checked(xgid, str, "xgid")), parsed(text, "figures")
        plays, by = plays_from_json(stored, position), program_and_plies(stored.get("by", str))
        if (made := ranked_play(plays, parse_board(checked(after, str, "played")))) is None:
            raise DamageError("the play is not in its list")
        return CheckerPlay(
            PlayTurn(game, number, Seat(seat), position, made.play),
            Evaluation(position, stored.one_of("source", Source), *by, plays=plays),
        )


def _graded(game: int, stored: object) -> Graded:
    match stored:
        case [int(number), str(seat), float(loss), str(best)]:
            return Graded(game, number, Seat(seat), loss, best)
    raise DamageError("a play in it is damaged")


def graded_in(database: sqlite3.Connection, match: int) -> list[Graded]:
    found = database.execute("SELECT game, graded FROM play_games WHERE match = ?", (match,))
    with as_damage():
        return [
            _graded(game, each)
            for game, text in found.fetchall()
            for each in checked(json.loads(checked(text, str, "plays")), list, "plays")
        ]


def put_game(
    database: sqlite3.Connection, match: int, game: int, plays: Sequence[CheckerPlay], waits: bool
) -> None:
    """Add these to the plays that the game has already."""
    known = [each for each in graded_in(database, match) if each.game == game]
    graded = {each.number: each for each in (*known, *(play.graded for play in plays))}
    brief = [
        [number, seat, round(loss, 5), best] for _, number, seat, loss, best in graded.values()
    ]
    database.execute(
        "INSERT OR REPLACE INTO play_games VALUES (?, ?, ?, ?)",
        (match, game, waits, json.dumps(brief, separators=(",", ":"))),
    )
    database.executemany(
        "INSERT OR REPLACE INTO play_errors VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(match, *_error_to_row(play)) for play in plays if play.error],
    )


def add_up_plays(database: sqlite3.Connection, match: int) -> None:
    if not database.execute(
        "SELECT 1 FROM play_games WHERE match = ? AND waits", (match,)
    ).fetchone():
        graded = graded_in(database, match)
        database.executemany(
            "INSERT OR REPLACE INTO play_sides VALUES (?, ?, ?, ?, ?, ?)",
            [
                (match, seat, *Tally.of(each for each in graded if each.seat is seat))
                for seat in Seat
            ],
        )


def begin_plays(database: sqlite3.Connection, match: int, plays: Iterable[PlayTurn]) -> None:
    """Keep a file's own analysis of a new transcript's plays, and leave the rest waiting."""
    games: dict[int, list[PlayTurn]] = {}
    for play in plays:
        games.setdefault(play.game, []).append(play)
    for game, turns in games.items():
        put_game(
            database, match, game, list(decisions_among(turns)), any(map(needs_the_engine, turns))
        )
    add_up_plays(database, match)
