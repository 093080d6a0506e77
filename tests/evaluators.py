"""Evaluators that misbehave, for real worker processes to run."""

import os
import signal
import time
from dataclasses import dataclass
from pathlib import Path

from bgstudy.engine.evaluate import SOLVER
from bgstudy.engine.task import Effort
from bgstudy.review.judge import Review


@dataclass(frozen=True)
class Scripted:
    """Writes its name and process in `log`, and waits for the file `gate` before it answers."""

    name: str
    log: Path
    gate: Path | None = None
    weight: Effort = Effort.ORDINARY

    def effort(self, position):
        return self.weight

    def evaluate(self, position, table, progress):
        print("A library that prints must not spoil the pipe.")
        with self.log.open("a") as log:
            log.write(f"{self.name} {os.getpid()}\n")
        while self.gate and not self.gate.exists():
            progress(0.5)
            time.sleep(0.01)
        return SOLVER.evaluate(position, table)


@dataclass(frozen=True)
class Failing:
    how: str

    def effort(self, position):
        return Effort.ORDINARY

    def evaluate(self, position, table, progress):
        if self.how == "illegal instruction":
            signal.raise_signal(signal.SIGILL)
        if self.how == "exit":
            os._exit(3)
        raise ZeroDivisionError


@dataclass(frozen=True)
class Silent:
    """A task whose answer is None."""

    effort = Effort.ORDINARY

    def run(self, progress):
        return None


@dataclass(frozen=True)
class Fatal(Review):
    """A review whose worker dies at the turns in `at`. With a path for `once`, it dies only once."""

    at: tuple[int, ...] = ()
    once: Path | None = None

    def run(self, progress):
        def dying(done):
            progress(done)
            turn = round(done * len(self.turns))
            if (
                turn not in self.at
                or self.turns[turn].problem
                or (self.once and self.once.exists())
            ):
                return
            if self.once:
                self.once.touch()
            os._exit(3)

        return super().run(dying)
