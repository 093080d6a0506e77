"""One of our SQLite files: opening it, checking it, and bringing it up to date."""

import errno
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bgstudy.errors import DamageError, FileError
from bgstudy.formats.stored import latest_version, migrated

Migration = Callable[[sqlite3.Connection], sqlite3.Connection]
# A plain error means that a table or a column is not as its version says.
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_LEAST_ROOM = 2**16  # bytes, without which SQLite cannot start its journal


class Database:
    """One SQLite file. It is open only during a transaction, so another window is never locked out.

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
            raise self._explained(error) from None

    def _unusable(self, cause: object, advice: str = "") -> FileError:
        said = f"{self._what} cannot be used ({cause}). {self._path} has been left as it is."
        return FileError(f"{said} {advice}".rstrip())

    def _explained(self, error: Exception) -> FileError:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # without its extension
        if isinstance(error, DamageError) or code in _DAMAGED:
            return self._unusable(error, "To start afresh, move that file away.")
        full = code == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC
        if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
            with suppress(OSError):
                full = shutil.disk_usage(self._path.parent).free < _LEAST_ROOM
        if full:
            return self._unusable("the disk is full", "Free some space, and try again.")
        return self._unusable(getattr(error, "strerror", None) or error)

    def _prepare(self, database: sqlite3.Connection) -> None:
        if not self._checked and database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamageError("it is damaged")
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version == latest_version(self._migrations):
            return
        if version > latest_version(self._migrations):
            raise self._unusable("a newer bgstudy wrote it", "Open it with that one.")
        if version == 0:
            if database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise DamageError("it is some other program's database")
            for statement in self._schema:
                database.execute(statement)
        migrated(database, version or 1, self._migrations)
        database.execute(f"PRAGMA user_version = {latest_version(self._migrations)}")
