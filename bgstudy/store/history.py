"""The drill's history, in SQLite. Each answer is one transaction."""

import csv
import io
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, timedelta
from pathlib import Path

from fsrs import Rating

from bgstudy.drill.card import CardId
from bgstudy.drill.progress import DAYS_SHOWN, Day
from bgstudy.drill.round import Answer
from bgstudy.drill.schedule import Memory, reviewed
from bgstudy.errors import BgstudyError, FileError
from bgstudy.formats.text import spreadsheet_text

VERSION = 1
_SCHEMA = (
    """CREATE TABLE answers (
        id INTEGER PRIMARY KEY, at TEXT NOT NULL, day TEXT NOT NULL, card TEXT NOT NULL,
        given TEXT NOT NULL, correct INTEGER NOT NULL, hints INTEGER NOT NULL,
        seconds REAL NOT NULL, rating INTEGER, table_name TEXT NOT NULL)""",
    "CREATE INDEX answers_by_day ON answers (day, correct, seconds)",
    """CREATE TABLE cards (
        card TEXT PRIMARY KEY, stability REAL NOT NULL, difficulty REAL NOT NULL,
        first_seen TEXT NOT NULL, last_seen TEXT NOT NULL, due TEXT NOT NULL)""",
    "CREATE TABLE pinned (card TEXT PRIMARY KEY)",
    f"PRAGMA user_version = {VERSION}",
)
_MEMORY = "SELECT card, stability, difficulty, first_seen, last_seen, due FROM cards"
_EXPORTED = ("at", "card", "given", "correct", "hints", "seconds", "rating", "table_name")


def _memory(stability: float, difficulty: float, *days: str) -> Memory:
    return Memory(float(stability), float(difficulty), *map(date.fromisoformat, days))


class History:
    """Holds no connection between calls, so that another window is never locked out."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._checked = False

    @contextmanager
    def _open(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=5, isolation_level=None)) as database:
                database.execute("BEGIN IMMEDIATE" if writing or not self._checked else "BEGIN")
                self._check(database)
                yield database
                database.execute("COMMIT")
        except (sqlite3.Error, OSError, ValueError, TypeError) as error:
            raise self._unusable(str(error)) from None

    def _unusable(self, cause: str) -> BgstudyError:
        return FileError(
            f"The drill's history cannot be used ({cause}). {self._path} has been left as it is."
        )

    def _check(self, database: sqlite3.Connection) -> None:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise self._unusable("a newer bgstudy wrote it")
        if version < VERSION:
            if database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise self._unusable("it is some other program's database")
            for statement in _SCHEMA:
                database.execute(statement)
        if not self._checked and database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise self._unusable("it is damaged")
        self._checked = True

    def record(self, answer: Answer) -> None:
        card, day = str(answer.card), answer.at.date()
        with self._open(writing=True) as database:
            database.execute(
                "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (answer.at.isoformat(timespec="seconds"), day.isoformat(), card, *answer[2:]),
            )
            if answer.rating is not None:
                # Read inside the transaction, in case another window has just seen this card.
                row = database.execute(f"{_MEMORY} WHERE card = ?", (card,)).fetchone()
                memory = reviewed(_memory(*row[1:]) if row else None, Rating(answer.rating), day)
                database.execute(
                    "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?)",
                    (card, *memory[:2], *map(str, memory[2:])),
                )

    def memories(self) -> dict[CardId, Memory]:
        with self._open() as database:
            return {CardId.parse(card): _memory(*rest) for card, *rest in database.execute(_MEMORY)}

    def days(self, today: date) -> list[Day]:
        query = "SELECT day, count(*), sum(correct), sum(seconds) FROM answers WHERE day > ? GROUP BY day"
        with self._open() as database:
            rows = database.execute(query, (str(today - timedelta(DAYS_SHOWN)),))
            return [Day(date.fromisoformat(day), *totals) for day, *totals in rows]

    def pinned(self) -> list[CardId]:
        with self._open() as database:
            return [
                CardId.parse(card)
                for (card,) in database.execute("SELECT card FROM pinned ORDER BY rowid")
            ]

    def pin(self, card: CardId, today: date) -> None:
        """Ask this card whichever decks are chosen, starting today."""
        with self._open(writing=True) as database:
            database.execute("INSERT OR IGNORE INTO pinned VALUES (?)", (str(card),))
            database.execute(
                "UPDATE cards SET due = min(due, ?) WHERE card = ?", (str(today), str(card))
            )

    def as_csv(self) -> str:
        out = io.StringIO()
        writer = csv.writer(out)
        writer.writerow(_EXPORTED)
        with self._open() as database:
            for row in database.execute(f"SELECT {', '.join(_EXPORTED)} FROM answers ORDER BY id"):
                writer.writerow(
                    spreadsheet_text(cell) if isinstance(cell, str) else cell for cell in row
                )
        return out.getvalue()

    def reset(self) -> None:
        with self._open(writing=True) as database:
            for table in ("answers", "cards", "pinned"):
                database.execute(f"DELETE FROM {table}")
