"""The study with its past: the scores visited, for Back and Forward, and the boards, for Undo."""

from dataclasses import replace
from typing import NamedTuple

from bgstudy.match.scoreboard import Scoreboard
from bgstudy.study.on_view import POSITION_TAB
from bgstudy.study.state import Study

_VISITS_KEPT, _BOARDS_KEPT = 200, 50


class Visit(NamedTuple):
    scoreboard: Scoreboard
    swapped: bool


class Trail(NamedTuple):
    """Each step returns a new trail, so one that is refused leaves this one as it was.

    `swapped` says which seat the user is in. Going back to a moment in the other seat swaps the
    whole study first, so that nobody's strength or gammons pass to the other player.
    """

    study: Study
    swapped: bool = False
    behind: tuple[Visit, ...] = ()
    ahead: tuple[Visit, ...] = ()
    boards: tuple[tuple[Study, bool], ...] = ()

    @property
    def _here(self) -> Visit:
        return Visit(self.study.scoreboard, self.swapped)

    def _seated(self, swapped: bool) -> Study:
        return self.study if swapped == self.swapped else self.study.swapped()

    def to(self, study: Study) -> "Trail":
        """Move on to another study. Turning the cube is not a visit."""
        trail = self._replace(study=study)
        if not study.scoreboard.same_score(self.study.scoreboard):
            trail = trail._replace(behind=(*self.behind, self._here)[-_VISITS_KEPT:], ahead=())
        if study.setup != self.study.setup:
            boards = (*self.boards, (self.study, self.swapped))
            trail = trail._replace(boards=boards[-_BOARDS_KEPT:])
        return trail

    def swap(self) -> "Trail":
        return self.to(self.study.swapped())._replace(swapped=not self.swapped)

    def _revisit(self, visit: Visit) -> "Trail":
        study = self._seated(visit.swapped).showing(visit.scoreboard)
        return self._replace(study=study, swapped=visit.swapped)

    def back(self) -> "Trail":
        if not self.behind:
            return self
        trail = self._revisit(self.behind[-1])
        return trail._replace(behind=self.behind[:-1], ahead=(*self.ahead, self._here))

    def forward(self) -> "Trail":
        if not self.ahead:
            return self
        trail = self._revisit(self.ahead[-1])
        return trail._replace(behind=(*self.behind, self._here), ahead=self.ahead[:-1])

    def undo(self) -> "Trail":
        """Bring back the board before its last change, with its score and its pasted analysis."""
        if not self.boards:
            return self
        old, swapped = self.boards[-1]
        seated = self._seated(swapped)
        study = replace(seated.showing(old.scoreboard), setup=old.setup, switch=old.switch)
        if seated.setup != old.setup:  # more than a swap is being undone, so show the board
            study = study.on_tab(POSITION_TAB)
        return self._replace(study=study, swapped=swapped, boards=self.boards[:-1])
