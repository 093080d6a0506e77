"""The queue of work for the workers, which the window and the commands share."""

import os
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from bgstudy.analysis.analysis import Analysis
from bgstudy.engine.evaluate import Request, Weighing
from bgstudy.engine.task import AnyTask, Divisible, Effort, Task, no_progress
from bgstudy.engine.worker import Cancelled, Worker, WorkerDied
from bgstudy.errors import BgstudyError, PositionError
from bgstudy.reading import Weights

MOST_WORKERS = 4
_CACHED = 2000
_MOST_DEATHS = 8  # on one task. An engine that dies more often is broken, whatever the position.
Answer = TypeVar("Answer")


class _Attempt(NamedTuple):
    """A task as it is to be run, and how far it had come each time that its worker died."""

    task: AnyTask
    deaths: tuple[float | None, ...] = ()

    def after_death(self, done: float | None) -> "_Attempt | None":
        """Any task gets a second try. Only one that can leave out a position gets more."""
        task, deaths = self.task, (*self.deaths, done)
        if not self.deaths:
            return _Attempt(task, deaths)
        if done is None or not isinstance(task, Divisible) or len(deaths) > _MOST_DEATHS:
            return None
        return _Attempt(task.without(done) if done in self.deaths else task, deaths)


class _Job:
    """A worker at work, with the thread that waits for it. That thread only sets these fields."""

    def __init__(self, attempt: _Attempt, worker: Worker, ended: threading.Event) -> None:
        self.attempt, self.worker, self._ended = attempt, worker, ended
        self.heavy = attempt.task.effort is Effort.HEAVY
        self.done: float | None = None
        self.wanted, self.finished = True, False
        self.outcome: object = None  # an answer or an exception
        self.thread = threading.Thread(target=self._run, daemon=True)
        self.thread.start()

    def _progress(self, done: float) -> None:
        self.done = done
        if not self.wanted:
            raise Cancelled

    def _run(self) -> None:
        try:
            self.outcome = self.worker.evaluate(self.attempt.task, self._progress)
        except Exception as error:  # noqa: BLE001 (it is handed to whoever asked)
            self.outcome = error
        self.finished = True
        self._ended.set()


class WorkQueue:
    """Keeps the workers on the most urgent tasks, and remembers the positions that they evaluated."""

    def __init__(self, workers: int | None = None) -> None:
        self.workers = workers or min(os.cpu_count() or 1, MOST_WORKERS)
        self._cache: OrderedDict[Request, Analysis] = OrderedDict()
        self._jobs: dict[AnyTask, _Job] = {}
        self._retries: dict[AnyTask, _Attempt] = {}
        self._idle: list[Worker] = []
        self._job_ended = threading.Event()

    @property
    def busy(self) -> bool:
        """Whether any worker is still at work, even on something that is no longer wanted."""
        return bool(self._jobs)

    def done(self, task: AnyTask) -> float:
        return (self._jobs[task].done or 0.0) if task in self._jobs else 0.0

    def at_once(self, request: Request) -> Analysis | None:
        """The answer, if it is known already or takes no time to work out."""
        if request in self._cache:
            self._cache.move_to_end(request)
        elif request.effort is Effort.INSTANT:
            self._remember(request, request.run(no_progress))
        return self._cache.get(request)

    def step(self, waiting: Callable[[], Iterable[AnyTask]]) -> Iterator[tuple[AnyTask, object]]:
        """Give each task that has ended, with its answer or its exception, and start others.

        `waiting` gives the tasks that are wanted, the most urgent first. This never waits.
        """
        self._job_ended.clear()
        for task in [task for task, job in self._jobs.items() if job.finished]:
            yield from self._collect(task)
        urgent = self._most_urgent(waiting())
        self._retries = {task: retry for task, retry in self._retries.items() if task in urgent}
        # A job that has to give way is still waited for, and starts again later.
        for task, job in self._jobs.items():
            job.wanted = task in urgent
        for task in urgent:
            if outcome := self._start(task):
                self._job_ended.set()
                yield task, outcome
                return  # one for each step, so that the window is painted in between

    def run(self, tasks: Sequence[Task[Answer]]) -> list[Answer]:
        """Wait for the answers to these, as a command does. The first failure is raised."""
        answers: dict[AnyTask, Any] = {}
        while True:
            for task, outcome in self.step(lambda: (each for each in tasks if each not in answers)):
                if isinstance(outcome, Exception):
                    raise outcome
                answers[task] = outcome
            if all(task in answers for task in tasks):
                return [answers[task] for task in tasks]
            self._job_ended.wait(0.2)  # on Windows, Ctrl+C cannot end a wait that has no limit

    def stand_by(self) -> None:
        """Keep just one fresh worker. It is small, and saves the next verdict a tenth of a second."""
        if not self._jobs:
            self.close()
            with suppress(BgstudyError):  # whoever needs a worker will be told why there is none
                self._idle.append(Worker())

    def close(self) -> None:
        for job in self._jobs.values():
            job.worker.close()
            job.thread.join()
        self._jobs = {}
        while self._idle:
            self._idle.pop().close()

    def _remember(self, request: Request, analysis: Analysis) -> None:
        self._cache[request] = analysis
        if len(self._cache) > _CACHED:
            self._cache.popitem(last=False)

    def _collect(self, task: AnyTask) -> Iterator[tuple[AnyTask, object]]:
        job = self._jobs.pop(task)
        self._idle.append(job.worker)
        if isinstance(task, Request) and isinstance(job.outcome, Analysis):
            self._remember(task, job.outcome)
        if isinstance(job.outcome, WorkerDied) and (retry := job.attempt.after_death(job.done)):
            self._retries[task] = retry
        elif not isinstance(job.outcome, Cancelled):
            yield task, job.outcome

    def _most_urgent(self, waiting: Iterable[AnyTask]) -> list[AnyTask]:
        """What the workers should be doing now. It has one heavy task at most."""
        chosen: list[AnyTask] = []
        for task in waiting:
            if len(chosen) == self.workers:
                break
            if task.effort is Effort.HEAVY and any(c.effort is Effort.HEAVY for c in chosen):
                break
            if task not in chosen:
                chosen.append(task)
        return chosen

    def _start(self, task: AnyTask) -> Analysis | Exception | None:
        """Start a task if there is room for it. One that ends at once gives its outcome."""
        try:
            if isinstance(task, Request) and (analysis := self.at_once(task)):
                return analysis
            heavy = task.effort is Effort.HEAVY and any(job.heavy for job in self._jobs.values())
            if len(self._jobs) < self.workers and task not in self._jobs and not heavy:
                attempt = self._retries.pop(task, _Attempt(task))
                self._jobs[task] = _Job(attempt, self._worker(), self._job_ended)
        except Exception as error:  # noqa: BLE001 (it is handed to whoever asked)
            return error
        return None

    def _worker(self) -> Worker:
        while self._idle:
            worker = self._idle.pop()
            if worker.alive:
                return worker
            worker.close()
        return Worker()


def weighed(queue: WorkQueue, tasks: Sequence[Weighing]) -> dict[Weighing, Weights]:
    """For a command. An engine that cannot run gives no weights, which leaves the plain reasons."""
    try:
        return dict(zip(tasks, queue.run(tasks), strict=True))
    except PositionError:
        return {}
