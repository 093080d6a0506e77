"""The scores visited, for Back and Forward."""

from collections import deque

from bgstudy.match.scoreboard import Scoreboard

REMEMBERED = 200


class Trail:
    def __init__(self) -> None:
        self.behind: deque[Scoreboard] = deque(maxlen=REMEMBERED)
        self.ahead: deque[Scoreboard] = deque()

    def record(self, left: Scoreboard, reached: Scoreboard) -> None:
        """Turning the cube is not a visit."""
        if (left.score, left.money) != (reached.score, reached.money):
            self.behind.append(left)
            self.ahead.clear()

    def step(self, current: Scoreboard, back: bool) -> Scoreboard | None:
        source, other = (self.behind, self.ahead) if back else (self.ahead, self.behind)
        if not source:
            return None
        other.append(current)
        return source.pop()
