"""The one service that evaluates positions: a queue with priorities, a cache, and the workers."""

import gc
import os
import threading
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum
from time import monotonic

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QObject, QTimer, Signal

from bgstudy.analysis.analysis import Analysis
from bgstudy.engine.evaluate import Effort, Request, Task, no_progress
from bgstudy.engine.worker import MOST_WORKERS, Cancelled, Worker
from bgstudy.errors import BgstudyError

_CACHED = 2000
_QUIET_SECONDS = 0.2  # work that is over sooner shows no progress bar
_IDLE_SECONDS = 120  # after which the workers give back the engine's memory

AnyTask = Task[object]


class Priority(IntEnum):
    AWAITED = 0  # the player can do nothing useful until it comes
    ON_VIEW = 1
    BACKGROUND = 2


class _Job:
    """A worker at work. Its thread shares nothing of Qt: the service comes and asks."""

    def __init__(self, request: AnyTask, worker: Worker) -> None:
        self.request, self.worker = request, worker
        self.heavy = request.effort is Effort.HEAVY
        self.done, self.wanted = 0.0, True
        self.outcome: object = None  # an answer or an exception
        self.thread = threading.Thread(target=self._run, daemon=True)
        self.thread.start()

    def _progress(self, done: float) -> None:
        self.done = done
        if not self.wanted:
            raise Cancelled

    def _run(self) -> None:
        try:
            self.outcome = self.worker.evaluate(self.request, self._progress)
        except Exception as error:  # noqa: BLE001 (dealt with on the window's thread)
            self.outcome = error


class Order(QObject):
    """What one panel is waiting for. Answers come as signals, in any order, and never at once.

    The first failure ends the whole order.
    """

    produced = Signal(object, object)  # a request and its answer
    progressed = Signal(float)
    failed = Signal(str)
    stopped = Signal()

    def __init__(self, service: "Analyses", priority: Priority) -> None:
        super().__init__(service)
        self._service, self.priority = service, priority
        self.waiting: dict[AnyTask, None] = {}  # an ordered set
        self._asked, self._started = 0, 0.0

    @property
    def busy(self) -> bool:
        return bool(self.waiting)

    def start(self, requests: Iterable[AnyTask]) -> None:
        """Wait for these in place of whatever was asked for before."""
        self.cancel()
        self.waiting = dict.fromkeys(requests)
        self._asked, self._started = len(self.waiting), monotonic()
        self._service.wake()

    def cancel(self) -> None:
        if self.waiting:
            self.waiting = {}
            self.stopped.emit()

    def deliver(self, request: AnyTask, answer: object) -> None:
        if request in self.waiting:
            del self.waiting[request]
            if not self.waiting:
                self.stopped.emit()
            self.produced.emit(request, answer)

    def fail(self, request: AnyTask, problem: str) -> None:
        if request in self.waiting:
            self.cancel()
            self.failed.emit(problem)

    def report(self, jobs: Iterable[_Job]) -> None:
        if self.waiting and monotonic() - self._started > _QUIET_SECONDS:
            under_way = sum(job.done for job in jobs if job.request in self.waiting)
            self.progressed.emit((self._asked - len(self.waiting) + under_way) / self._asked)


class Analyses(QObject):
    def __init__(self, parent: QObject | None = None, workers: int | None = None) -> None:
        super().__init__(parent)
        self._most = workers or min(os.cpu_count() or 1, MOST_WORKERS)
        self._orders: list[Order] = []
        self._cache: OrderedDict[Request, Analysis] = OrderedDict()
        self._jobs: list[_Job] = []
        self._idle: list[Worker] = []
        self._ticker = QTimer(self, interval=4)
        self._ticker.timeout.connect(self._tick)
        self._rest = QTimer(self, singleShot=True, interval=1000 * _IDLE_SECONDS)
        self._rest.timeout.connect(self.stand_by)
        # Python collects garbage on any thread, and Qt's objects may be deleted only on this one.
        self._collector = GarbageCollector()

    def order(self, priority: Priority) -> Order:
        self._orders.append(order := Order(self, priority))
        self._orders.sort(key=lambda each: each.priority)
        return order

    def dismiss(self, order: Order) -> None:
        """End the order of a dialog that is closing."""
        order.cancel()
        self._orders = [each for each in self._orders if each is not order]
        order.deleteLater()

    @property
    def busy(self) -> bool:
        """Whether any worker is still at work, even on something that is no longer wanted."""
        return bool(self._jobs)

    def at_once(self, request: Request) -> Analysis | None:
        """The answer, if it is known already or takes no time to work out."""
        if request in self._cache:
            self._cache.move_to_end(request)
        elif request.effort is Effort.INSTANT:
            self._remember(request, request.run(no_progress))
        return self._cache.get(request)

    def stand_by(self) -> None:
        """Keep just one fresh worker. It is small, and saves the next verdict a tenth of a second."""
        if not self._jobs:
            self._end_idle_workers()
            with suppress(BgstudyError):  # whoever needs a worker will be told why there is none
                self._idle.append(Worker())

    def wake(self) -> None:
        self._ticker.start()

    def close(self) -> None:
        for order in self._orders:
            order.cancel()
        for job in self._jobs:
            job.worker.close()
            job.thread.join()
        self._jobs = []
        self._ticker.stop()
        self._rest.stop()
        self._end_idle_workers()
        self._collector.timer.stop()
        gc.enable()

    def _end_idle_workers(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _remember(self, request: Request, analysis: Analysis) -> None:
        self._cache[request] = analysis
        if len(self._cache) > _CACHED:
            self._cache.popitem(last=False)

    def _tick(self) -> None:
        for job in [job for job in self._jobs if job.outcome is not None]:
            self._collect(job)
        self._dispatch()
        for order in self._orders:
            order.report(self._jobs)
        if not self._jobs and not any(order.busy for order in self._orders):
            self._ticker.stop()
            self._rest.start()

    def _collect(self, job: _Job) -> None:
        self._jobs.remove(job)
        self._idle.append(job.worker)
        if isinstance(job.request, Request) and isinstance(job.outcome, Analysis):
            self._remember(job.request, job.outcome)
        if not isinstance(job.outcome, Exception):
            self._deliver(job.request, job.outcome)
        elif not isinstance(job.outcome, Cancelled):
            self._fail(job.request, job.outcome)

    def _deliver(self, request: AnyTask, answer: object) -> None:
        for order in self._orders:
            order.deliver(request, answer)

    def _fail(self, request: AnyTask, error: Exception) -> None:
        expected = isinstance(error, BgstudyError)
        for order in self._orders:
            order.fail(request, str(error) if expected else "This could not be worked out.")
        if not expected:
            raise error

    def _most_urgent(self) -> list[AnyTask]:
        """What the workers should be doing now. It has one heavy request at most."""
        chosen: list[AnyTask] = []
        for request in (request for order in self._orders for request in order.waiting):
            if len(chosen) == self._most:
                break
            if request.effort is Effort.HEAVY and any(c.effort is Effort.HEAVY for c in chosen):
                break
            if request not in chosen:
                chosen.append(request)
        return chosen

    def _dispatch(self) -> None:
        urgent = self._most_urgent()
        # A job that has to give way stays in its order, and starts again later.
        for job in self._jobs:
            job.wanted = job.request in urgent
        for request in urgent:
            try:
                if isinstance(request, Request) and (analysis := self.at_once(request)):
                    self._deliver(request, analysis)
                    return  # one for each tick, so that the window is painted in between
                if self._can_start(request):
                    self._jobs.append(_Job(request, self._worker()))
            except Exception as error:  # noqa: BLE001 (a bug is raised again, with its order ended)
                self._fail(request, error)
                return

    def _can_start(self, request: AnyTask) -> bool:
        heavy = request.effort is Effort.HEAVY
        return len(self._jobs) < self._most and not any(
            job.request == request or (heavy and job.heavy) for job in self._jobs
        )

    def _worker(self) -> Worker:
        while self._idle:
            worker = self._idle.pop()
            if worker.alive:
                return worker
            worker.close()
        return Worker()
