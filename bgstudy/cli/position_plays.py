"""The part of `bgstudy position` that is about a roll to play."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import RankedPlay
from bgstudy.analysis.plays import Across, loss_of, ranked_play
from bgstudy.engine import sage
from bgstudy.engine.evaluate import AcrossScores
from bgstudy.engine.queue import WorkQueue
from bgstudy.errors import PositionError
from bgstudy.formats.stored import Json
from bgstudy.game.notation import play_text
from bgstudy.game.position import Position
from bgstudy.match.table import Table
from bgstudy.views.plays.listing import best_at, best_at_working, plays_working
from bgstudy.views.plays.why import the_score, why_play
from bgstudy.working import Working

_PRINTED = 10


class Ranked(NamedTuple):
    """The pasted plays or else the engine's, and the engine's at each score. Either may be missing."""

    analysis: Analysis | None = None
    across: Across | None = None

    @classmethod
    def of(
        cls, position: Position, pasted: Analysis | None, table: Table, queue: WorkQueue
    ) -> "Ranked":
        given = pasted if pasted and pasted.plays else None
        if position.dice and sage.installed():
            also = frozenset([given.plays[0].play.board] if given else [])
            with suppress(PositionError):  # the rest of the answer needs no engine
                (across,) = queue.run([AcrossScores(position, also)])
                return cls(given or Analysis(across[None], table.without_edge), across)
        return cls(given)

    def _every_play(self) -> Iterator[RankedPlay]:
        """Those that a pasted list leaves out follow it, at the engine's losses."""
        assert self.analysis is not None
        yield from (listed := self.analysis.plays)
        own, worst = self.across[None].plays if self.across else (), min(p.equity for p in listed)
        for each in own:
            if not ranked_play(listed, each.play.board):
                equity = listed[0].equity - (loss_of(own, each.play.board) or 0)
                yield each._replace(equity=min(worst, equity))

    def to_json(self) -> Json:
        plays = self.analysis and [
            {
                "play": play_text(self.analysis.position.board, play),
                "equity": equity,
                "wins": chances and chances.wins,
                "plies": plies,
            }
            for play, equity, chances, plies in self._every_play()
            if play.moves
        ]
        return {"plays": plays, "best_at": self.across and best_at(self.across)}

    def workings(self) -> Iterator[Working]:
        assert self.analysis is not None
        yield plays_working(self.analysis, _PRINTED)
        yield from why_play(self.analysis, None)
        if self.across:
            yield best_at_working(self.across)._replace(
                note=the_score(self.analysis, self.across) or ""
            )
