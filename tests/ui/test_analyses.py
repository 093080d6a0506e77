"""The analysis service, with real worker processes."""

import os
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from evaluators import Failing, Scripted, Silent
from helpers import BLITZ, ROOT, SLOW_BEAROFF, needs_engine
from PySide6.QtCore import QObject

from bgstudy.analysis.evaluation import Action
from bgstudy.engine.evaluate import SOLVER, Request
from bgstudy.engine.task import Effort
from bgstudy.engine.worker import Worker
from bgstudy.errors import PositionError
from bgstudy.ui.shell.analyses import Analyses, Priority
from bgstudy.views.position.examples import ADAMS

PATIENCE = 20_000


class Bench:
    def __init__(self, qtbot, folder, table):
        self.qtbot, self.table = qtbot, table
        self.log, self.gate = folder / "log", folder / "gate"
        self.log.touch()
        self.service, self.answers, self.problems = Analyses(workers=2), [], []

    def request(self, evaluator):
        return Request(evaluator, ADAMS[1].position, self.table)

    def scripted(self, name, held=False, weight=Effort.ORDINARY):
        return self.request(Scripted(name, self.log, self.gate if held else None, weight))

    def order(self, *requests, priority=Priority.ON_VIEW):
        order = self.service.order(priority)
        order.produced.connect(lambda *answer: self.answers.append(answer))
        order.failed.connect(self.problems.append)
        order.start(requests)
        return order

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    @property
    def started(self):
        return self.log.read_text().split()[::2]


@pytest.fixture
def bench(qtbot, tmp_path, rk):
    made = Bench(qtbot, tmp_path, rk)
    yield made
    made.service.close()


def test_a_position_is_worked_out_once_and_in_another_process(bench):
    for answers in (2, 4):
        bench.order(bench.scripted("a"))
        bench.order(bench.scripted("a"))
        bench.wait(lambda answers=answers: len(bench.answers) == answers)
    name, process = bench.log.read_text().split()
    assert (name, int(process) == os.getpid()) == ("a", False)
    assert {analysis.action for _, analysis in bench.answers} == {Action.TAKE}


def test_what_is_awaited_goes_first_and_what_gave_way_is_still_done(bench):
    slow = bench.order(*(bench.scripted(name, held=True) for name in "abc"))
    bench.wait(lambda: len(bench.started) == 2)
    bench.order(bench.scripted("urgent"), priority=Priority.AWAITED)
    bench.wait(lambda: bench.answers)
    assert [request.evaluator.name for request, _ in bench.answers] == ["urgent"]
    bench.gate.touch()
    bench.wait(lambda: not slow.busy)
    assert sorted(request.evaluator.name for request, _ in bench.answers[1:]) == ["a", "b", "c"]


def test_only_one_heavy_position_is_solved_at_a_time(bench):
    order = bench.order(*(bench.scripted(name, True, Effort.HEAVY) for name in "ab"))
    with bench.qtbot.waitSignal(order.progressed, check_params_cb=bool, timeout=PATIENCE):
        pass
    bench.qtbot.wait(300)
    assert bench.started == ["a"]


def test_cancelling_stops_the_worker(bench):
    order = bench.order(bench.scripted("endless", held=True))
    bench.wait(lambda: bench.started)
    order.cancel()
    bench.wait(lambda: not bench.service.busy)
    assert bench.answers == bench.problems == []


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ("exit", "stopped unexpectedly, with status 3"),
        pytest.param(
            "illegal instruction",
            "needs a processor with AVX2",
            marks=pytest.mark.skipif(os.name == "nt", reason="Windows has no such signal"),
        ),
    ],
)
def test_a_worker_that_dies_gives_a_message_and_the_next_request_is_served(
    bench, how, message, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)  # for any core dump
    bench.order(bench.request(Failing(how)))
    bench.wait(lambda: bench.problems)
    assert message in bench.problems[0]
    bench.order(bench.scripted("next"))
    bench.wait(lambda: bench.answers)


def test_an_answer_of_none_is_delivered(bench):
    bench.order(Silent())
    bench.wait(lambda: bench.answers)
    assert bench.answers == [(Silent(), None)]


def test_a_bug_in_a_worker_is_raised_in_the_window(bench):
    with bench.qtbot.captureExceptions() as raised:
        bench.order(bench.request(Failing("bug")))
        bench.wait(lambda: bench.problems)
    assert "ZeroDivisionError" in str(raised[0][1])


APP = """
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from evaluators import Scripted
from bgstudy import load_table
from bgstudy.engine.evaluate import Request
from bgstudy.engine.worker import Worker
from bgstudy.views.position.examples import ADAMS

idle, busy = Worker(), Worker()
endless = Scripted("endless", Path(sys.argv[1]), Path("never"))
busy.evaluate(Request(endless, ADAMS[0].position, load_table()))
"""


def test_no_worker_outlives_an_app_that_is_killed(bench):
    command = [sys.executable, "-c", APP, bench.log]
    with subprocess.Popen(command, cwd=ROOT / "tests", stderr=subprocess.PIPE) as app:
        bench.wait(lambda: bench.started)
        app.kill()
        # The workers share its standard error, which ends only when the last of them has gone.
        assert app.communicate(timeout=PATIENCE / 1000)[1] == b""


def test_cancel_on_the_position_tab_stops_the_work(user):
    user.paste(SLOW_BEAROFF)
    user.click("Cancel")
    assert "You cancelled" in user.screen
    service, study = user.window.panels.desk.analyses, user.window.model.study
    user.qtbot.waitUntil(lambda: not service.busy, timeout=PATIENCE)
    assert service.at_once(Request(SOLVER, study.position, study.table)) is None
    assert user.buttons("Work it out")


@needs_engine
@pytest.mark.skipif(sys.platform != "linux", reason="the workers are found through /proc")
def test_the_window_lives_when_its_workers_are_killed(user):
    user.paste(SLOW_BEAROFF)
    user.qtbot.waitUntil(lambda: bool(user.buttons("Cancel")), timeout=PATIENCE)

    def kill_workers_until_told():
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # it ended while we looked
                ours = f"\nPPid:\t{os.getpid()}\n" in (process / "status").read_text()
                if ours and b"worker_process" in (process / "cmdline").read_bytes():
                    os.kill(int(process.name), 9)
        return "The analysis stopped unexpectedly" in user.screen

    user.qtbot.waitUntil(kill_workers_until_told, timeout=PATIENCE)
    user.paste(BLITZ)
    user.wait_for("Estimated by bgsage")


def test_no_other_thread_collects_the_windows_garbage(window, qtbot):
    """Qt can crash if one of its objects is deleted by a thread that waits for a worker."""
    collectors = []
    dropped = QObject()
    dropped.itself = dropped
    weakref.finalize(dropped, lambda: collectors.append(threading.current_thread()))
    del dropped
    kept = []
    busy = threading.Thread(target=lambda: kept.extend([] for _ in range(10_000)))
    busy.start()
    busy.join()
    qtbot.waitUntil(lambda: bool(collectors))
    assert collectors == [threading.main_thread()]


def test_a_workers_pipes_are_not_closed_under_the_thread_that_reads_them(tmp_path, rk):
    """Python's buffered files fail in odd ways if they are, as was seen on Windows."""
    worker, working, closed, seen = Worker(), threading.Event(), threading.Event(), []
    waits = Scripted("waits", tmp_path / "log", tmp_path / "gate")

    def progress(_):
        working.set()
        seen.append(closed.wait(0.3))

    with ThreadPoolExecutor(1) as thread:
        job = thread.submit(worker.evaluate, Request(waits, ADAMS[0].position, rk), progress)
        assert working.wait(PATIENCE / 1000)
        worker.close()
        closed.set()
    assert isinstance(job.exception(), PositionError)
    assert not any(seen)
