"""One of our SQLite files: opening it, checking it, and bringing it up to date."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from bgstudy.errors import DamageError, FileError
from bgstudy.formats.stored import latest_version, migrated

Migration = Callable[[sqlite3.Connection], sqlite3.Connection]


class Database:
    """Holds no connection between transactions, so that another window is never locked out.

    A new file is made as version 1 by `schema`, and then goes through every migration too.
    """

    def __init__(
        self, path: Path, what: str, schema: Sequence[str], migrations: Sequence[Migration]
    ) -> None:
        self._path, self._what, self._schema, self._migrations = path, what, schema, migrations
        self._checked = False

    @contextmanager
    def transaction(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """Whatever goes wrong inside, a migration included, leaves the file as it was."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=5, isolation_level=None)) as database:
                database.execute("BEGIN IMMEDIATE" if writing or not self._checked else "BEGIN")
                self._prepare(database)
                yield database
                database.execute("COMMIT")
                self._checked = True
        except (sqlite3.ProgrammingError, sqlite3.InterfaceError):
            raise  # these are our own mistakes, not the file's
        except (sqlite3.Error, OSError, DamageError) as error:
            cause = getattr(error, "strerror", None) or error
            raise FileError(
                f"{self._what} cannot be used ({cause}). {self._path} has been left as it is."
            ) from None

    def _prepare(self, database: sqlite3.Connection) -> None:
        if not self._checked and database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamageError("it is damaged")
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version == latest_version(self._migrations):
            return
        if version == 0:
            if database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise DamageError("it is some other program's database")
            for statement in self._schema:
                database.execute(statement)
        migrated(database, version or 1, self._migrations)
        database.execute(f"PRAGMA user_version = {latest_version(self._migrations)}")
