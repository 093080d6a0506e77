"""Reviews matches for the command, which waits for each, and must outlive the engine."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import compress

from bgstudy.engine import sage
from bgstudy.engine.worker import MOST_WORKERS, Worker
from bgstudy.errors import PositionError
from bgstudy.figures import count
from bgstudy.match.table import Table
from bgstudy.record.match import Match, Turn
from bgstudy.review.judge import Judge, Review, judge_needed, judged, why_no_review

_TURNS_FOR_A_WORKER = 400  # these take about ten times as long as starting one


class ReviewPool:
    """Starts another worker only once there has been enough work to be worth it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._workers: list[Worker] = []
        self._turns_so_far = 0

    def reviewed(self, match: Match) -> Match:
        """A stored analysis needs the engine only for its gaps, and for the causes of its errors."""
        judges = [judge_needed(turn, self._table) for turn in match.turns]
        waiting = list(compress(match.turns, judges))
        try:
            done = (
                self._in_workers(waiting)
                if Judge.ENGINE in judges
                else [judged(t, self._table) for t in waiting]
            )
        except PositionError as error:
            if not match.analysis_note:
                raise
            gaps = sum(turn.evaluation is None for turn in waiting)
            note = f"The file has no figures for {count(gaps, 'turn')}. {error}"
            return match._replace(notes=(*match.notes, note)) if gaps else match
        found = {id(before): after for before, after in zip(waiting, done, strict=True)}
        return match._replace(turns=tuple(found.get(id(turn), turn) for turn in match.turns))

    def _in_workers(self, turns: list[Turn]) -> list[Turn]:
        if not sage.installed():
            raise PositionError(why_no_review())
        self._turns_so_far += len(turns)
        wanted = min(
            os.cpu_count() or 1, MOST_WORKERS, 1 + self._turns_so_far // _TURNS_FOR_A_WORKER
        )
        self._workers = [worker for worker in self._workers if worker.alive]
        self._workers += [Worker() for _ in range(wanted - len(self._workers))]
        shares = [Review(None, tuple(turns[first::wanted]), self._table) for first in range(wanted)]
        done = list(turns)
        with ThreadPoolExecutor(wanted) as threads:
            try:
                for first, share in enumerate(threads.map(Worker.evaluate, self._workers, shares)):
                    done[first::wanted] = share
            except BaseException:  # such as Ctrl+C, which must not wait for the threads
                self.close()
                raise
        return done

    def close(self) -> None:
        while self._workers:
            self._workers.pop().close()
