"""The scores visited, for Back and Forward, and the boards left, for Undo."""

from collections import deque
from dataclasses import replace

from bgstudy.match.scoreboard import Scoreboard
from bgstudy.study.state import Study

REMEMBERED = 200


class Trail:
    def __init__(self) -> None:
        self.behind: deque[Scoreboard] = deque(maxlen=REMEMBERED)
        self.ahead: deque[Scoreboard] = deque()
        self.boards: deque[Study] = deque(maxlen=REMEMBERED // 4)

    def record(self, left: Study, reached: Study) -> None:
        """Turning the cube is not a visit."""
        if not left.scoreboard.same_score(reached.scoreboard):
            self.behind.append(left.scoreboard)
            self.ahead.clear()
        if left.board != reached.board:
            self.boards.append(left)

    def undone(self, current: Study) -> Study:
        """The board before its last change, with its score and any analysis pasted for it."""
        if not self.boards:
            return current
        old = self.boards.pop()
        study = current.showing(old.scoreboard)
        return replace(
            study,
            board=old.board,
            on_roll=old.on_roll,
            dice=old.dice,
            report=old.report,
            tab="position",
        )

    def step(self, current: Scoreboard, back: bool) -> Scoreboard | None:
        source, other = (self.behind, self.ahead) if back else (self.ahead, self.behind)
        if not source:
            return None
        other.append(current)
        return source.pop()
