"""What a worker can be given to do, and how it tells of its progress."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol, TypeVar, runtime_checkable

# A task calls this with the share of its work that is done. It cancels the work by raising.
Progress = Callable[[float], None]
Answer_co = TypeVar("Answer_co", covariant=True)


def no_progress(_done: float) -> None:
    """Stands in for `Progress` where nobody is watching."""


class Effort(Enum):
    """How much a task takes, which decides where it runs."""

    INSTANT = auto()  # quicker to do at once than to send to a worker
    ORDINARY = auto()
    HEAVY = auto()  # needs so much memory that only one should run at a time


class Task(Protocol[Answer_co]):
    """Anything that a worker can run. It is a hashable value that can be pickled."""

    @property
    def effort(self) -> Effort: ...

    def run(self, progress: Progress) -> Answer_co: ...


AnyTask = Task[object]


@runtime_checkable
class Divisible(Protocol):
    """A task of many positions, which can go on without one of them."""

    def without(self, done: float) -> AnyTask:
        """The same task, leaving out the position that was begun at this point of its progress."""
