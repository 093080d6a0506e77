"""The tables of matches.sqlite."""

from pathlib import Path

from bgstudy.store.database import Database
from bgstudy.store.matches.migrations import MIGRATIONS

# This is version 1, and stays so: a change to it goes in MIGRATIONS.
_SCHEMA = (
    # An id is never used again, so a result that comes after its match was removed is dropped.
    """CREATE TABLE matches (
        id INTEGER PRIMARY KEY AUTOINCREMENT, length INTEGER NOT NULL, opening TEXT NOT NULL,
        left_name TEXT NOT NULL, right_name TEXT NOT NULL, played TEXT, day TEXT NOT NULL,
        left_score INTEGER NOT NULL, right_score INTEGER NOT NULL, complete INTEGER NOT NULL,
        analysis_note TEXT NOT NULL, details TEXT NOT NULL)""",
    "CREATE INDEX matches_by_opening ON matches (length, opening)",
    # A turn is kept while a `judge` has work to do on it, and afterwards only if it is a decision.
    """CREATE TABLE turns (
        match INTEGER NOT NULL, number INTEGER NOT NULL, game INTEGER NOT NULL, seat TEXT NOT NULL,
        xgid TEXT NOT NULL, doubled INTEGER NOT NULL, reply TEXT, figures TEXT, for_money TEXT,
        judge TEXT, PRIMARY KEY (match, number)) WITHOUT ROWID""",
    "CREATE INDEX waiting_turns ON turns (match, game, judge) WHERE judge IS NOT NULL",
    # The next two are worked out from the turns, so that totals need not read those.
    """CREATE TABLE decisions (
        match INTEGER NOT NULL, seat TEXT NOT NULL, number INTEGER NOT NULL, is_reply INTEGER NOT NULL,
        loss REAL NOT NULL, mistake TEXT, cause TEXT, kind TEXT NOT NULL, cube INTEGER NOT NULL,
        away INTEGER NOT NULL, other_away INTEGER NOT NULL, post_crawford INTEGER NOT NULL,
        PRIMARY KEY (match, seat, number)) WITHOUT ROWID""",
    """CREATE TABLE sides (
        match INTEGER NOT NULL, seat TEXT NOT NULL, name TEXT NOT NULL, decisions INTEGER NOT NULL,
        errors INTEGER NOT NULL, blunders INTEGER NOT NULL, loss REAL NOT NULL,
        PRIMARY KEY (match, seat)) WITHOUT ROWID""",
    "CREATE TABLE names (name TEXT PRIMARY KEY, mine INTEGER NOT NULL)",
    "CREATE TABLE files_to_read (id INTEGER PRIMARY KEY AUTOINCREMENT, path BLOB NOT NULL UNIQUE)",
)


def matches_database(path: Path) -> Database:
    return Database(path, "The list of your matches", _SCHEMA, MIGRATIONS)
