"""The window's side of the work queue: what each panel waits for, and the signals that answer it."""

import gc
from collections.abc import Iterable
from enum import IntEnum
from itertools import islice
from time import monotonic

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QObject, QTimer, Signal

from bgstudy.engine.queue import WorkQueue
from bgstudy.engine.task import AnyTask
from bgstudy.errors import BgstudyError

_QUIET_SECONDS = 0.2  # work that is over sooner shows no progress bar
_IDLE_SECONDS = 120  # after which the workers give back the engine's memory


class Priority(IntEnum):
    """How urgent an order is. The lowest number goes first."""

    AWAITED = 0  # the player can do nothing useful until it comes
    ON_VIEW = 1
    BACKGROUND = 2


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

    def report(self, queue: WorkQueue) -> None:
        if self.waiting and monotonic() - self._started > _QUIET_SECONDS:
            under_way = sum(map(queue.done, islice(self.waiting, queue.workers)))
            self.progressed.emit((self._asked - len(self.waiting) + under_way) / self._asked)


class Analyses(QObject):
    """Steps the queue from a timer while any order waits. The queue's threads never touch Qt."""

    def __init__(self, parent: QObject | None = None, workers: int | None = None) -> None:
        super().__init__(parent)
        self.queue = WorkQueue(workers)
        self.at_once, self.stand_by = self.queue.at_once, self.queue.stand_by
        self._orders: list[Order] = []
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
        return self.queue.busy

    def wake(self) -> None:
        self._ticker.start()

    def close(self) -> None:
        for order in self._orders:
            order.cancel()
        self.queue.close()
        self._ticker.stop()
        self._rest.stop()
        self._collector.timer.stop()
        gc.enable()

    def _waiting(self) -> Iterable[AnyTask]:
        return (task for order in self._orders for task in order.waiting)

    def _tick(self) -> None:
        for task, outcome in self.queue.step(self._waiting):
            if isinstance(outcome, Exception):
                self._fail(task, outcome)
            else:
                for order in self._orders:
                    order.deliver(task, outcome)
        for order in self._orders:
            order.report(self.queue)
        if not self.busy and not any(order.busy for order in self._orders):
            self._ticker.stop()
            self._rest.start()

    def _fail(self, request: AnyTask, error: Exception) -> None:
        expected = isinstance(error, BgstudyError)
        for order in self._orders:
            order.fail(request, str(error) if expected else "This could not be worked out.")
        if not expected:
            raise error
