"""A process that evaluates positions, so that the app neither stalls nor dies with the engine."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from bgstudy.engine import worker_process
from bgstudy.engine.evaluate import Request
from bgstudy.engine.sage_setup import INSTEAD, NO_AVX2
from bgstudy.engine.task import Progress, Task, no_progress
from bgstudy.errors import PositionError

Answer = TypeVar("Answer")
_ILLEGAL_INSTRUCTION = (-signal.SIGILL, 0xC000001D)  # as Unix and Windows report it


def _start() -> subprocess.Popen[bytes]:
    command, environment = [sys.executable, "--worker"], dict(os.environ)  # see packaging/entry.py
    if not getattr(sys, "frozen", False):
        # The worker must find the modules that we found, and none from the current folder.
        command = [sys.executable, "-P", "-m", worker_process.__name__]
        environment["PYTHONPATH"] = os.pathsep.join(sys.path)
        if sys.platform == "win32" and sys.prefix != sys.base_prefix:
            # A virtual environment's Python only launches the real one, which would open a console
            # and might outlive a kill. So start the real one, as multiprocessing does.
            command[0] = vars(sys)["_base_executable"]
            environment["__PYVENV_LAUNCHER__"] = sys.executable
    flags = 0
    if sys.platform == "win32":
        # It gets no console, not even a hidden one, whose host can keep our pipes open under Wine.
        flags = subprocess.DETACHED_PROCESS | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    try:
        return subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            creationflags=flags,
        )
    except OSError as error:
        raise PositionError(f"The analysis could not be started: {error.strerror}.") from None


class Cancelled(Exception):
    """Raise this from a `Progress` function to stop the work, and keep the worker."""


class WorkerDied(PositionError):
    """The process ended in the middle of a task, for a reason that may not come again."""


class Worker:
    """A process that does one task at a time. `evaluate` waits, and `close` may come from any thread."""

    def __init__(self) -> None:
        self._process = _start()
        assert self._process.stdin is not None and self._process.stdout is not None
        self._orders, self._replies = self._process.stdin, self._process.stdout
        self._using_pipes = threading.RLock()  # a file must not be closed under another thread

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def evaluate(self, task: Task[Answer], progress: Progress = no_progress) -> Answer:
        with self._using_pipes:
            return self._evaluate(task, progress)

    def _evaluate(self, task: Task[Answer], progress: Progress) -> Answer:
        self._send(task)
        kind, content = self._receive()
        while kind == worker_process.PROGRESS:
            try:
                progress(content)
            except Cancelled:
                self._send(worker_process.CANCEL)
            kind, content = self._receive()
        if kind == worker_process.CANCELLED:
            raise Cancelled
        if kind == worker_process.REFUSAL:
            raise PositionError(content)
        if kind == worker_process.BUG:
            raise RuntimeError(f"A worker failed.\n{content}")
        if isinstance(task, Request):  # our own table, in place of the copy that came back
            content = replace(content, table=task.table)
        answer: Answer = content
        return answer

    def _send(self, order: Task[object] | None) -> None:
        message = pickle.dumps(order)
        with suppress(OSError, ValueError):  # a dead or closed worker is noticed by `_receive`
            self._orders.write(message)
            self._orders.flush()

    def _receive(self) -> tuple[str, Any]:
        try:
            reply: tuple[str, Any] = pickle.load(self._replies)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            raise self._why_dead() from None
        return reply

    def _why_dead(self) -> PositionError:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self.close()
        if self._process.returncode in _ILLEGAL_INSTRUCTION:
            return PositionError(f"{NO_AVX2} {INSTEAD}")
        return WorkerDied(
            f"The analysis stopped unexpectedly, with status {self._process.returncode}."
        )

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._orders, self._replies):
            with self._using_pipes, suppress(OSError):
                pipe.close()
