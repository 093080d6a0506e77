"""Reviews matches for the command, which waits for each, and must outlive the engine."""

from itertools import compress

from bgstudy.engine import sage
from bgstudy.engine.queue import WorkQueue
from bgstudy.errors import PositionError
from bgstudy.figures import count
from bgstudy.match.table import Table
from bgstudy.record.match import Match, Turn
from bgstudy.review.judge import Judge, Review, judge_needed, judged, problems_in, why_no_review
from bgstudy.review.plays import CheckerPlay, PlayReview, decisions_among, needs_the_engine

_TURNS_FOR_A_WORKER = 400  # these take about ten times as long as starting one


class ReviewPool:
    """The workers of one command. Another is started only once there has been enough work for it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._queue = WorkQueue()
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
        turns = tuple(found.get(id(turn), turn) for turn in match.turns)
        return match._replace(turns=turns, notes=(*match.notes, *problems_in(done)))

    def _in_workers(self, turns: list[Turn]) -> list[Turn]:
        if not sage.installed():
            raise PositionError(why_no_review())
        self._turns_so_far += len(turns)
        wanted = min(self._queue.workers, 1 + self._turns_so_far // _TURNS_FOR_A_WORKER)
        # A task is known by its key, so no two of this pool's may share one.
        keys = [(self._turns_so_far, first) for first in range(wanted)]
        shares = [Review(key, tuple(turns[key[1] :: wanted]), self._table) for key in keys]
        done = list(turns)
        for first, share in enumerate(self._queue.run(shares)):
            done[first::wanted] = share
        return done

    def plays(self, match: Match) -> tuple[list[CheckerPlay], tuple[str, ...]]:
        """The plays that are decisions, and a note if an analysed file has gaps that stay unjudged."""
        found = list(decisions_among(match.plays))
        gaps = sum(map(needs_the_engine, match.plays))
        try:
            found += self._plays_in_workers(match, gaps) if gaps else []
        except PositionError as error:
            if not found:
                raise
            return found, (f"The file has no figures for {count(gaps, 'play')}. {error}",)
        return sorted(found, key=lambda each: each.turn[:2]), ()

    def _plays_in_workers(self, match: Match, gaps: int) -> list[CheckerPlay]:
        assert match.transcript is not None  # it has just been read
        if not sage.installed():
            raise PositionError(why_no_review())
        self._turns_so_far += gaps
        wanted = min(self._queue.workers, 1 + self._turns_so_far // _TURNS_FOR_A_WORKER)
        games = range(1, len(match.games) + 1)
        done = frozenset(each[:2] for each in match.plays if each.evaluation)
        shares = [
            PlayReview(self._turns_so_far, match.transcript, tuple(games[first::wanted]), done)
            for first in range(wanted)
        ]
        return [play for share in self._queue.run(shares) for play in share]

    def close(self) -> None:
        self._queue.close()
