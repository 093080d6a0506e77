"""Slow work, off the window's thread, with progress and cancelling."""

import threading
from collections.abc import Callable, Iterable
from queue import SimpleQueue
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from bgstudy.errors import BgstudyError

Work = Callable[[Callable[[float], None]], Iterable[object]]
_QUIET_SECONDS = 0.2
_ONE_AT_A_TIME = threading.Lock()  # two large bear-offs at once would double the memory


class _Cancelled(Exception):
    pass


class _Job:
    """Shares nothing of Qt with its thread: results wait in a queue until the window asks."""

    def __init__(self, work: Work) -> None:
        self.results: SimpleQueue[object] = SimpleQueue()
        self.error: Exception | None = None
        self.done = 0.0
        self.cancelled = False
        self.started = monotonic()
        self.thread = threading.Thread(target=self._run, args=(work,))
        self.thread.start()

    def _progress(self, done: float) -> None:
        if self.cancelled or not threading.main_thread().is_alive():
            raise _Cancelled
        self.done = done

    def _run(self, work: Work) -> None:
        try:
            with _ONE_AT_A_TIME:
                self._progress(0)
                for result in work(self._progress):
                    self.results.put(result)
        except _Cancelled:
            pass
        except Exception as error:  # noqa: BLE001 (raised again on the window's thread)
            self.error = error


class Worker(QObject):
    """One job at a time. `progressed` is only sent once a job has taken long enough to notice."""

    produced = Signal(object)
    progressed = Signal(float)
    failed = Signal(str)
    stopped = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: _Job | None = None
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Work) -> None:
        self.cancel()
        self._job = _Job(work)
        self._timer.start()

    def cancel(self) -> None:
        if job := self._job:
            job.cancelled, self._job = True, None
            self._timer.stop()
            self.stopped.emit()

    def _collect(self) -> None:
        job = self._job
        if job is None:
            return
        finished = not job.thread.is_alive()
        while job is self._job and not job.results.empty():
            self.produced.emit(job.results.get())
        if job is not self._job:
            return
        if not finished:
            if monotonic() - job.started > _QUIET_SECONDS:
                self.progressed.emit(job.done)
            return
        self.cancel()
        if isinstance(job.error, BgstudyError):
            self.failed.emit(str(job.error))
        elif job.error:
            raise job.error
