"""The queue as a command uses it, with real workers that die."""

from contextlib import closing

import pytest
from evaluators import Fatal, Silent

from bgstudy.engine.queue import WorkQueue
from bgstudy.errors import PositionError
from bgstudy.record.match import Turn
from bgstudy.record.transcript import Seat
from bgstudy.review.judge import problems_in
from bgstudy.views.position.examples import ADAMS

TURNS = tuple(Turn(game, Seat.LEFT, ADAMS[1].position) for game in range(1, 8))


@pytest.fixture
def queue():
    with closing(WorkQueue(2)) as made:
        yield made


def test_a_task_whose_answer_is_none_completes(queue):
    assert queue.run([Silent()]) == [None]


def test_a_worker_that_dies_once_is_started_again_and_nothing_is_left_out(queue, rk, tmp_path):
    (turns,) = queue.run([Fatal("a", TURNS, rk, (2,), tmp_path / "died")])
    assert (tmp_path / "died").exists()
    assert all(turn.evaluation for turn in turns)
    assert problems_in(turns) == []


def test_a_position_that_kills_two_workers_is_named_and_the_rest_are_judged(queue, rk):
    (turns,) = queue.run([Fatal("a", TURNS, rk, (2,))])
    assert [turn.game for turn in turns if turn.evaluation is None] == [3]
    assert problems_in(turns) == [
        "The engine stopped twice on a turn of game 3, so it is left out of the review."
    ]


def test_an_engine_that_dies_on_everything_gives_an_error_and_no_empty_review(queue, rk):
    with pytest.raises(PositionError, match="stopped unexpectedly, with status 3"):
        queue.run([Fatal("a", TURNS, rk, tuple(range(7)))])
