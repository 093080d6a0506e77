"""Reading what bgstudy has stored: checking its values, and bringing it up to date.

Whatever is wrong with the data raises a `BgstudyError`. Any other error is a bug in the loader,
and must never be taken for damage.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from datetime import date
from typing import Any, TypeVar, cast

from bgstudy.errors import DamageError

T = TypeVar("T")
Json = dict[str, Any]
_LARGEST = 1e9


def latest_version(migrations: Sequence[object]) -> int:
    """A format starts at version 1, and each migration leads to the next."""
    return 1 + len(migrations)


def migrated(stored: T, version: int, migrations: Sequence[Callable[[T], T]]) -> T:
    """Apply, in order, every migration that data of this version has not had."""
    if version > latest_version(migrations):
        raise DamageError("a newer bgstudy wrote it")
    if version < 1:
        raise DamageError("it has no version")
    for migration in migrations[version - 1 :]:
        stored = migration(stored)
    return stored


def checked(value: object, kind: type[T], name: str) -> T:
    """The value, if it is of this type. A whole number will do for a float."""
    if kind is float and type(value) in (int, float) and abs(cast(float, value)) <= _LARGEST:
        return cast(T, float(cast(float, value)))
    if type(value) is not kind or kind is float:
        raise DamageError(f"“{name}” is missing or wrong")
    return value


def checked_day(value: object, name: str = "date") -> date:
    try:
        return date.fromisoformat(checked(value, str, name))
    except ValueError:
        raise DamageError("a date in it is damaged") from None


class Stored:
    """A JSON object whose values are checked as they are read."""

    def __init__(self, value: object, name: str) -> None:
        self._values: Json = checked(value, dict, name)

    def has(self, name: str) -> bool:
        return self._values.get(name) is not None

    def get(self, name: str, kind: type[T]) -> T:
        return checked(self._values.get(name), kind, name)

    def optional(self, name: str, kind: type[T]) -> T | None:
        return self.get(name, kind) if self.has(name) else None

    def day(self, name: str) -> date:
        return checked_day(self._values.get(name), name)

    def part(self, name: str) -> "Stored":
        return Stored(self._values.get(name), name)

    def one_of(self, name: str, choices: Iterable[T]) -> T:
        for choice in choices:
            if choice == self._values.get(name):
                return choice
        raise DamageError(f"“{name}” is missing or wrong")

    def items(
        self, name: str, kind: type[T], lengths: Container[int] | None = None
    ) -> tuple[T, ...]:
        values = self.get(name, list)
        if lengths is not None and len(values) not in lengths:
            raise DamageError(f"“{name}” has the wrong length")
        return tuple(checked(value, kind, name) for value in values)
