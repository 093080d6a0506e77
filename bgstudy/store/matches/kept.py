"""Keeping matches, and each result as it is found, so that a review can stop anywhere and go on."""

import os
import sqlite3
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from bgstudy.formats.stored import checked_day
from bgstudy.record.identity import (
    ROLLS_THAT_TELL,
    adds_to,
    games_in_common,
    opening_rolls,
    plays_for,
    with_names_of,
)
from bgstudy.record.match import Match, PlayTurn, Turn
from bgstudy.record.transcript import Seat, Transcript
from bgstudy.review.decision import BLUNDER, ERROR, Tally, decisions_at
from bgstudy.review.judge import Judge, Review, judge_needed, problems_in
from bgstudy.review.shelf import MatchLine, Names
from bgstudy.store.builtin import DEFAULT, builtin
from bgstudy.store.matches import rows
from bgstudy.store.matches.play_rows import begin_plays
from bgstudy.store.matches.rows import MATCH_COLUMNS, TURN_COLUMNS
from bgstudy.store.matches.schema import matches_database
from bgstudy.store.matches.transcripts import transcript_of, transcript_text

TALLY = (
    f"count(*), count(nullif(loss >= {ERROR}, 0)), count(nullif(loss >= {BLUNDER}, 0)), total(loss)"
)


class Outcome(Enum):
    """What came of adding a match."""

    ADDED = auto()
    REPLACED = auto()  # by a better copy
    GAINED_PLAYS = auto()  # it was here already, but without a transcript
    ALREADY_HERE = auto()


class TurnsKey(NamedTuple):
    """Says which stored turns a review is of."""

    match: int
    numbers: tuple[int, ...]


def _put_turn(database: sqlite3.Connection, match: int, number: int, turn: Turn) -> None:
    judge, decisions = judge_needed(turn, builtin(DEFAULT)), list(decisions_at(turn))
    if judge or decisions:
        row = (match, number, *rows.turn_to_row(turn), judge)
        columns = f"match, number, {TURN_COLUMNS.replace('turns.', '')}, judge"
        database.execute(
            f"INSERT OR REPLACE INTO turns ({columns}) VALUES ({', '.join('?' * 11)})", row
        )
    else:
        database.execute("DELETE FROM turns WHERE match = ? AND number = ?", (match, number))
    database.executemany(
        "INSERT OR REPLACE INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(match, each.seat, number, *rows.decision_to_row(each)) for each in decisions],
    )


def _add_up(database: sqlite3.Connection, match: int) -> None:
    """A match is complete when every turn is judged, or when its file had an analysis."""
    database.execute(
        f"UPDATE sides SET (decisions, errors, blunders, loss) = (SELECT {TALLY} FROM decisions "
        "WHERE match = sides.match AND seat = sides.seat) WHERE match = ?",
        (match,),
    )
    database.execute(
        "UPDATE matches SET complete = analysis_note != '' OR NOT EXISTS "
        "(SELECT 1 FROM turns WHERE match = id AND figures IS NULL) WHERE id = ?",
        (match,),
    )


def _names(database: sqlite3.Connection) -> dict[str, bool]:
    return {name: bool(mine) for name, mine in database.execute("SELECT name, mine FROM names")}


def _add_transcript(
    database: sqlite3.Connection,
    match: int,
    transcript: Transcript | None,
    plays: Iterable[PlayTurn],
) -> bool:
    """Whether the match gained one. It keeps any that it has."""
    if transcript is None:
        return False
    row = match, transcript_text(transcript)
    gained = database.execute("INSERT OR IGNORE INTO transcripts VALUES (?, ?)", row).rowcount > 0
    if gained:
        begin_plays(database, match, plays)
    return gained


def _match(database: sqlite3.Connection, number: int) -> Match | None:
    row = database.execute(
        f"SELECT {MATCH_COLUMNS} FROM matches WHERE id = ?", (number,)
    ).fetchone()
    turns = database.execute(
        f"SELECT {TURN_COLUMNS} FROM turns WHERE match = ? ORDER BY number", (number,)
    )
    return rows.match_from_row(row, tuple(map(rows.turn_from_row, turns))) if row else None


def _insert(database: sqlite3.Connection, match: Match, today: date) -> int:
    row = (
        *rows.match_to_row(match),
        opening_rolls(match.games[0]),
        str(match.played or today),
        *match.final_score,
    )
    added = database.execute(
        f"INSERT INTO matches ({MATCH_COLUMNS}, opening, day, left_score, right_score, complete) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
        row,
    ).lastrowid
    assert added is not None
    sides = [(added, seat, match.players[seat.column]) for seat in Seat]
    database.executemany("INSERT INTO sides VALUES (?, ?, ?, 0, 0, 0, 0)", sides)
    spellings = rows.in_every_spelling(_names(database), match.players)
    database.executemany("INSERT OR IGNORE INTO names VALUES (?, ?)", spellings)
    _add_transcript(database, added, match.transcript, match.plays)
    for number, turn in enumerate(match.turns):
        _put_turn(database, added, number, turn)
    _add_up(database, added)
    return added


def _delete(database: sqlite3.Connection, match: int) -> None:
    for table in (
        "turns",
        "decisions",
        "sides",
        "transcripts",
        "play_games",
        "play_errors",
        "play_sides",
        "practice",
    ):
        database.execute(f"DELETE FROM {table} WHERE match = ?", (match,))
    database.execute("DELETE FROM matches WHERE id = ?", (match,))


def _copies_of(database: sqlite3.Connection, match: Match) -> dict[int, Match]:
    """The kept matches that are this one, or a part of it, or of which it is a part."""
    query, first = f"SELECT id, {MATCH_COLUMNS} FROM matches WHERE length = ? AND", match.games[0]
    found = []
    for opening in {opening_rolls(game) for game in match.games}:
        found += database.execute(f"{query} opening = ?", (match.length, opening)).fetchall()
    mistyped = "(substr(opening, 1, 2) = ? OR substr(opening, 3) = ?) AND instr(details, ?)"
    around = first.rolls[:2], first.rolls[2:4], first.rolls[4:12]
    found += database.execute(f"{query} {mistyped}", (match.length, *around)).fetchall()
    if any(first.score):  # its first game may be in the middle of a kept match
        rolls = first.rolls[: 2 * ROLLS_THAT_TELL]
        found += database.execute(f"{query} instr(details, ?)", (match.length, rolls)).fetchall()
    alike = {number: rows.match_from_row(row) for number, *row in found}
    same = (number for number, kept in alike.items() if games_in_common(match, kept))
    return {number: _match(database, number) or alike[number] for number in same}


def _is_one_of(judges: Collection[Judge]) -> str:
    return "judge IS NOT NULL AND judge IN ({})".format(", ".join(f"'{judge}'" for judge in judges))


class KeptMatches:
    """The user's matches, with their reviews.

    Exact answers are kept for the default table, so that a total never changes with the table.
    """

    def __init__(self, path: Path) -> None:
        self.transaction = matches_database(path).transaction

    def add(self, match: Match, today: date) -> tuple[int, Outcome]:
        with self.transaction(writing=True) as database:
            copies = _copies_of(database, match)
            for number, kept in copies.items():
                # A copy of a practice match does not say which plays were the engine's.
                if database.execute("SELECT 1 FROM practice WHERE match = ?", (number,)).fetchone():
                    return number, Outcome.ALREADY_HERE
                if not adds_to(match, kept):
                    gained = _add_transcript(database, number, *plays_for(kept, match))
                    return number, Outcome.GAINED_PLAYS if gained else Outcome.ALREADY_HERE
            for number, kept in copies.items():
                _delete(database, number)
                match = with_names_of(match, kept)
            return _insert(database, match, today), Outcome.REPLACED if copies else Outcome.ADDED

    def add_practice(self, match: Match, seed: int, today: date) -> int:
        """Keep a practice match, whose `plays` are the user's own and have been judged."""
        assert match.transcript is not None
        same = (
            "SELECT match FROM practice JOIN transcripts USING (match) WHERE seed = ? AND plays = ?"
        )
        with self.transaction(writing=True) as database:
            for (number,) in database.execute(same, (seed, transcript_text(match.transcript))):
                return int(number)
            number = _insert(database, match, today)
            database.execute("INSERT INTO practice VALUES (?, ?)", (number, seed))
            return number

    def remove(self, match: int) -> None:
        with self.transaction(writing=True) as database:
            _delete(database, match)

    def lines(self) -> list[MatchLine]:
        """Every match, the latest first."""
        tally = "{0}.decisions, {0}.errors, {0}.blunders, {0}.loss"
        query = f"""SELECT id, length, left_name, right_name, day, left_score, right_score, complete,
            {", ".join(map(tally.format, ("l", "r", "pl", "pr")))},
            id IN (SELECT match FROM practice) FROM matches
            JOIN sides l ON l.match = id AND l.seat = 'left' JOIN sides r ON r.match = id AND r.seat = 'right'
            LEFT JOIN play_sides pl ON pl.match = id AND pl.seat = 'left'
            LEFT JOIN play_sides pr ON pr.match = id AND pr.seat = 'right'
            ORDER BY day DESC, id DESC"""
        with self.transaction() as database:
            return [
                MatchLine(
                    row[0],
                    row[1],
                    row[2:4],
                    checked_day(row[4]),
                    row[5:7],
                    (Tally(*row[8:12]), Tally(*row[12:16])) if row[7] else None,
                    None if row[16] is None else (Tally(*row[16:20]), Tally(*row[20:24])),
                    bool(row[24]),
                )
                for row in database.execute(query)
            ]

    def match(self, number: int) -> Match | None:
        """A match with its decisions and the turns that still wait. It may have been removed."""
        with self.transaction() as database:
            return _match(database, number)

    def transcript(self, number: int) -> Transcript | None:
        """There is none for a match that an earlier version kept, until its file is opened again."""
        query = f"SELECT plays, {MATCH_COLUMNS} FROM transcripts JOIN matches ON id = match WHERE id = ?"
        with self.transaction() as database:
            row = database.execute(query, (number,)).fetchone()
            return transcript_of(rows.match_from_row(row[1:]), row[0]) if row else None

    # The review's work

    def work_waiting(self, judges: Collection[Judge]) -> tuple[int, int]:
        """How many matches wait for these judges, and how many turns."""
        query = f"""SELECT count(*), total(turns) FROM (SELECT count(*) AS turns FROM turns
            INDEXED BY waiting_turns WHERE {_is_one_of(judges)} GROUP BY match)"""
        with self.transaction() as database:
            matches, turns = database.execute(query).fetchone()
            return matches, int(turns)

    def next_reviews(self, judges: Collection[Judge], first: int | None, most: int) -> list[Review]:
        """A review for each of the next games that wait, those of the match `first` before the rest."""
        waiting = _is_one_of(judges)
        games = f"SELECT DISTINCT match, game FROM turns INDEXED BY waiting_turns WHERE {waiting}"
        turns = (
            f"SELECT number, {TURN_COLUMNS} FROM turns WHERE match = ? AND game = ? AND {waiting}"
        )
        with self.transaction() as database:
            found = database.execute(
                f"{games} AND match = ? ORDER BY game LIMIT ?", (first, most)
            ).fetchall()
            found += database.execute(f"{games} ORDER BY match, game LIMIT ?", (most,)).fetchall()
            reviews = []
            for match, game in list(dict.fromkeys(found))[:most]:
                numbered = database.execute(f"{turns} ORDER BY number", (match, game)).fetchall()
                key = TurnsKey(match, tuple(row[0] for row in numbered))
                to_judge = tuple(rows.turn_from_row(row[1:]) for row in numbered)
                reviews.append(Review(key, to_judge, builtin(DEFAULT)))
            return reviews

    def keep(self, key: TurnsKey, judged: Sequence[Turn]) -> None:
        with self.transaction(writing=True) as database:
            if database.execute("SELECT 1 FROM matches WHERE id = ?", (key.match,)).fetchone():
                for number, turn in zip(key.numbers, judged, strict=True):
                    _put_turn(database, key.match, number, turn)
                _add_up(database, key.match)
                for problem in problems_in(judged):
                    database.execute(
                        "UPDATE matches SET details = json_insert(details, '$.notes[#]', ?) WHERE id = ?",
                        (problem, key.match),
                    )

    # The files that have been opened and not yet read

    def queue_files(self, paths: Iterable[Path]) -> None:
        stored = [(os.fsencode(os.path.abspath(path)),) for path in paths]
        with self.transaction(writing=True) as database:
            database.executemany("INSERT OR IGNORE INTO files_to_read (path) VALUES (?)", stored)

    def files_waiting(self) -> int:
        with self.transaction() as database:
            return int(database.execute("SELECT count(*) FROM files_to_read").fetchone()[0])

    def next_file(self) -> Path | None:
        with self.transaction() as database:
            row = database.execute("SELECT path FROM files_to_read ORDER BY id LIMIT 1").fetchone()
            return Path(os.fsdecode(row[0])) if row else None

    def forget_files(self, path: Path | None = None) -> None:
        """Take one file off the queue, or all of them."""
        with self.transaction(writing=True) as database:
            database.execute(
                "DELETE FROM files_to_read WHERE path = coalesce(?, path)",
                (path and os.fsencode(path),),
            )

    # The user's names

    def names(self) -> dict[str, bool]:
        with self.transaction() as database:
            return _names(database)

    def set_names(self, names: Names) -> None:
        known = "SELECT name FROM sides UNION SELECT name FROM names"
        with self.transaction(writing=True) as database:
            spellings = [*names, *(name for (name,) in database.execute(known))]
            answers = rows.in_every_spelling(names, spellings)
            database.executemany("INSERT OR REPLACE INTO names VALUES (?, ?)", answers)
