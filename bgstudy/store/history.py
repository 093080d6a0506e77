"""The drill's history, in SQLite. Each answer is one transaction."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from datetime import date, timedelta
from pathlib import Path

from fsrs import Rating

from bgstudy.drill.card import CardId
from bgstudy.drill.progress import DAYS_SHOWN, Day
from bgstudy.drill.round import Answer, Given
from bgstudy.drill.schedule import Memory, reviewed
from bgstudy.errors import DamageError
from bgstudy.formats.stored import checked, checked_day
from bgstudy.store.database import Database
from bgstudy.store.history_migrations import MIGRATIONS

# This is version 1, and stays so: a change to it goes in MIGRATIONS.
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
)
ANSWER_COLUMNS = ("at", "card", "given", "correct", "hints", "seconds", "rating", "table_name")
_MEMORY = "SELECT card, stability, difficulty, first_seen, last_seen, due FROM cards"


def _card(stored: object) -> CardId:
    return CardId.parse(checked(stored, str, "card"))


def _memory(stability: object, difficulty: object, *days: object) -> Memory:
    figures = checked(stability, float, "stability"), checked(difficulty, float, "difficulty")
    if min(figures) <= 0:
        raise DamageError("a card's schedule is damaged")
    return Memory(*figures, *map(checked_day, days))


def _answers_to(
    database: sqlite3.Connection, cards: Collection[str]
) -> dict[str, list[tuple[date, Rating]]]:
    """The day and the rating of each answer to these cards, in the order in which they were given."""
    answers: dict[str, list[tuple[date, Rating]]] = {card: [] for card in cards}
    query = (
        "SELECT card, day, rating FROM answers WHERE rating IN (1, 2, 3, 4) "
        "AND card IN (SELECT value FROM json_each(?)) ORDER BY id"
    )
    for card, day, rating in database.execute(query, (json.dumps(list(cards)),)) if cards else ():
        answers[card].append((checked_day(day), Rating(rating)))
    return answers


def _replayed(answers: Iterable[tuple[date, Rating]], today: date) -> Memory | None:
    """What is known of a card from its answers up to today."""
    memory = None
    for day, rating in sorted(answers, key=lambda answer: answer[0]):
        if day <= today:
            memory = reviewed(memory, rating, day)
    return memory


def _to_store(database: sqlite3.Connection, card: str, rating: Rating, day: date) -> Memory:
    """A card's schedule after an answer.

    If the card was last seen after `day`, the clock is wrong now or was then, and nothing says which.
    So the stored schedule is kept, until this clock has lasted a second day and is about to reach it.
    """
    row = database.execute(f"{_MEMORY} WHERE card = ?", (card,)).fetchone()
    stored = _memory(*row[1:]) if row else None
    if stored is None or stored.last_seen <= day:
        return reviewed(stored, rating, day)
    answers = _answers_to(database, [card])[card]
    memory = reviewed(_replayed(answers, day), rating, day)
    has_lasted = bool(answers) and answers[-1][0] < day
    return memory if has_lasted and memory.due >= stored.last_seen else stored


class History:
    """Every answer that the user has given, each card's schedule, and the pinned cards."""

    def __init__(self, path: Path) -> None:
        self._open = Database(path, "The drill's history", _SCHEMA, MIGRATIONS).transaction

    def record(self, answer: Answer) -> None:
        card, day = str(answer.card), answer.at.date()
        with self._open(writing=True) as database:
            if answer.rating is not None:
                # Read inside the transaction, in case another window has just seen this card.
                memory = _to_store(database, card, Rating(answer.rating), day)
                database.execute(
                    "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?)",
                    (card, *memory[:2], *map(str, memory[2:])),
                )
                database.execute("DELETE FROM changed WHERE card = ?", (card,))
            database.execute(
                "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (answer.at.isoformat(timespec="seconds"), day.isoformat(), card, *answer[2:]),
            )

    def memories(self, today: date = date.max) -> dict[CardId, Memory]:
        """Each card's schedule. For one last seen after today, answers since then go by today's clock."""
        with self._open() as database:
            memories = {card: _memory(*rest) for card, *rest in database.execute(_MEMORY)}
            ahead = [card for card, memory in memories.items() if memory.last_seen > today]
            for card, answers in _answers_to(database, ahead).items():
                if answers and answers[-1][0] <= today and (memory := _replayed(answers, today)):
                    pinned_on = memories[card].due  # only a pin can have made this the earlier
                    due = min(memory.due, pinned_on) if pinned_on > memory.last_seen else memory.due
                    memories[card] = memory._replace(due=due)
            return {_card(card): memory for card, memory in memories.items()}

    def days(self, today: date) -> list[Day]:
        with self._open() as database:
            rows = database.execute(
                "SELECT day, count(*), sum(correct), sum(seconds) FROM answers "
                "WHERE day > ? AND day <= ? GROUP BY day",
                (str(today - timedelta(DAYS_SHOWN)), str(today)),
            )
            return [Day(checked_day(day), *totals) for day, *totals in rows]

    def missed(self, today: date) -> set[CardId]:
        """The cards whose last answer outside a test was today, and wrong."""
        query = "SELECT card, correct, max(id) FROM answers WHERE day = ? AND rating GROUP BY card"
        with self._open() as database:
            rows = database.execute(query, (str(today),))
            return {_card(card) for card, correct, _ in rows if not correct}

    def first_answers(self, kind: str) -> list[Given]:
        """The first answer to each card of this kind, the oldest first."""
        query = "SELECT card, day, given, min(id) FROM answers WHERE card GLOB ? GROUP BY card ORDER BY 4"
        with self._open() as database:
            rows = database.execute(query, (f"{kind}:*",))
            return [Given(_card(card), checked_day(day), str(text)) for card, day, text, _ in rows]

    def changed(self) -> set[CardId]:
        """The cards whose figure has been corrected since they were last answered."""
        with self._open() as database:
            return {_card(card) for (card,) in database.execute("SELECT card FROM changed")}

    def pinned(self) -> list[CardId]:
        with self._open() as database:
            rows = database.execute("SELECT card FROM pinned ORDER BY rowid")
            return [_card(card) for (card,) in rows]

    def pin(self, card: CardId, today: date) -> None:
        """Ask this card whichever decks are chosen, starting today."""
        with self._open(writing=True) as database:
            database.execute("INSERT OR IGNORE INTO pinned VALUES (?)", (str(card),))
            database.execute(
                "UPDATE cards SET due = :today WHERE card = :card AND max(due, last_seen) > :today",
                {"today": str(today), "card": str(card)},
            )

    def unpin(self, *cards: CardId) -> None:
        """Leave these cards to their decks again. Their schedule stays."""
        with self._open(writing=True) as database:
            database.executemany("DELETE FROM pinned WHERE card = ?", [(str(c),) for c in cards])

    def answers(self, at_once: int) -> Iterator[list[tuple[object, ...]]]:
        """Every answer's `ANSWER_COLUMNS`, in batches between which the file is not locked."""
        query = (
            f"SELECT id, {', '.join(ANSWER_COLUMNS)} FROM answers WHERE id > ? ORDER BY id LIMIT ?"
        )
        last = 0
        while True:
            with self._open() as database:
                rows = database.execute(query, (last, at_once)).fetchall()
            if not rows:
                return
            last = rows[-1][0]
            yield [row[1:] for row in rows]

    def reset(self) -> None:
        with self._open(writing=True) as database:
            for table in ("answers", "cards", "pinned", "changed"):
                database.execute(f"DELETE FROM {table}")
