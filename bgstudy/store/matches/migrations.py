"""From each version of matches.sqlite to the next."""

import sqlite3
from contextlib import suppress

from bgstudy.errors import DamageError
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.kind import kind_of
from bgstudy.review.cause import clear_cause
from bgstudy.review.decision import decisions_at
from bgstudy.store.database import Migration
from bgstudy.store.matches import rows


def _with_clear_causes(database: sqlite3.Connection) -> sqlite3.Connection:
    """Version 2 puts an error down to the score or the position only where that is clear.

    Version 1 also called XG Roller's figures a rollout, and did not keep which of the two they were.
    """
    errors = """SELECT match, number, is_reply, game, turns.seat, xgid, doubled, reply, figures, for_money
        FROM decisions JOIN turns USING (match, number) WHERE mistake IS NOT NULL"""
    for match, number, is_reply, *turn in database.execute(errors).fetchall():
        for decision in decisions_at(rows.turn_from_row([*turn, 0])):
            if decision.is_reply == is_reply:
                database.execute(
                    "UPDATE decisions SET cause = ? WHERE match = ? AND seat = ? AND number = ?",
                    (clear_cause(decision), match, decision.seat, number),
                )
    database.execute(
        "UPDATE turns SET figures = replace(figures, :old, :new) WHERE instr(figures, :old)",
        {"old": "eXtreme Gammon's rollout", "new": "eXtreme Gammon's XG Roller or rollout"},
    )
    return database


def _with_transcripts(database: sqlite3.Connection) -> sqlite3.Connection:
    """Version 3 keeps the plays. A match from before has none until its file is opened again."""
    database.execute("CREATE TABLE transcripts (match INTEGER PRIMARY KEY, plays TEXT NOT NULL)")
    names = dict(database.execute("SELECT name, mine FROM names ORDER BY mine"))
    spellings = [name for (name,) in database.execute("SELECT DISTINCT name FROM sides")]
    database.executemany(
        "INSERT OR IGNORE INTO names VALUES (?, ?)", rows.in_every_spelling(names, spellings)
    )
    return database


def _with_finer_kinds(database: sqlite3.Connection) -> sqlite3.Connection:
    """Version 4 divides the middle game."""

    def kind(xgid: str) -> str:
        with rows.as_damage():
            return kind_of(parse_xgid(xgid).board)

    middle_games = """SELECT xgid, match, decisions.seat, number FROM decisions
        JOIN turns USING (match, number) WHERE kind = 'middle-game'"""
    for xgid, *place in database.execute(middle_games).fetchall():
        with suppress(DamageError):  # whatever reads that turn will tell of it
            database.execute(
                "UPDATE decisions SET kind = ? WHERE match = ? AND seat = ? AND number = ?",
                (kind(str(xgid)), *place),
            )
    return database


def _with_checker_plays(database: sqlite3.Connection) -> sqlite3.Connection:
    """Version 5 reviews the plays. Every game that has a transcript waits for that."""
    for statement in (
        # Most plays are no error, and a game's are kept in brief as one list, `graded`.
        """CREATE TABLE play_games (
            match INTEGER NOT NULL, game INTEGER NOT NULL, waits INTEGER NOT NULL, graded TEXT NOT NULL,
            PRIMARY KEY (match, game))""",
        "CREATE INDEX waiting_games ON play_games (match, game) WHERE waits",
        """CREATE TABLE play_errors (
            match INTEGER NOT NULL, seat TEXT NOT NULL, loss REAL NOT NULL, kind TEXT NOT NULL,
            theme TEXT NOT NULL, game INTEGER NOT NULL, number INTEGER NOT NULL, xgid TEXT NOT NULL,
            played TEXT NOT NULL, figures TEXT NOT NULL, UNIQUE (match, game, number))""",
        "CREATE INDEX play_errors_in_brief ON play_errors (match, seat, loss, kind, theme)",
        # A match has these rows once none of its games waits.
        """CREATE TABLE play_sides (
            match INTEGER NOT NULL, seat TEXT NOT NULL, decisions INTEGER NOT NULL,
            errors INTEGER NOT NULL, blunders INTEGER NOT NULL, loss REAL NOT NULL,
            PRIMARY KEY (match, seat)) WITHOUT ROWID""",
        """INSERT INTO play_games SELECT match, key + 1, 1, '[]' FROM transcripts,
            json_each(CASE WHEN json_valid(plays) THEN plays ELSE '{}' END, '$.games')""",
    ):
        database.execute(statement)
    return database


def _with_practice(database: sqlite3.Connection) -> sqlite3.Connection:
    """Version 6 marks the practice matches, in which the user is the left player."""
    database.execute("CREATE TABLE practice (match INTEGER PRIMARY KEY, seed INTEGER NOT NULL)")
    return database


def _with_beavers_and_watching(database: sqlite3.Connection) -> sqlite3.Connection:
    """Version 7 counts a double's beavers, and knows which files of a watched folder have been read."""
    database.execute("ALTER TABLE turns ADD COLUMN turned_back INTEGER NOT NULL DEFAULT 0")
    database.execute(
        "CREATE TABLE files_seen (path BLOB PRIMARY KEY, size INTEGER NOT NULL, written REAL NOT NULL)"
    )
    return database


MIGRATIONS: tuple[Migration, ...] = (
    _with_clear_causes,
    _with_transcripts,
    _with_finer_kinds,
    _with_checker_plays,
    _with_practice,
    _with_beavers_and_watching,
)
