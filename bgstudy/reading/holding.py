"""What a coach says where the taker is waiting for a shot: the points to clear, and the timing."""

from bgstudy.game.board import BAR, HOME
from bgstudy.game.facts import THEIR_BAR_POINT, Army, rolls_that
from bgstudy.match.scoreboard import Side
from bgstudy.reading.words import Clause, board_name, listing, marks, point_name, several

_A_ROLL = 8  # pips


def to_clear(doubler: Army) -> Clause:
    """What has yet to pass the taker's foremost anchor, or with none the taker's last checker."""
    anchors = doubler.opponent.anchors
    edge = BAR - anchors[0] if anchors else doubler.last_enemy
    points = doubler.occupied(max(edge, HOME) + 1, BAR) or doubler.occupied(edge + 1, HOME)
    checkers = several(sum(map(doubler.on, points)), "checker")
    if doubler.back:
        points = doubler.occupied(BAR - HOME, BAR)
        text = f"{several(doubler.back, 'checker')} back"
    elif not points:
        points = doubler.occupied(doubler.last_enemy + 1, BAR)
        text = f"{several(sum(map(doubler.on, points)), 'checker')} in front of the last contact"
    elif len(points) <= 3 and all(doubler.on(point) > 1 for point in points):
        text = f"to clear {listing([f'the {point_name(point)}' for point in points[::-1]])}"
    elif points[-1] <= HOME:
        text = f"{checkers} in front of the anchor"
    else:
        goal = "home" if edge <= HOME else f"past the {point_name(edge)}"
        text = f"{checkers} to bring {goal} from as far back as the {point_name(points[-1])}"
    return Clause(doubler.side, f"still {{have}} {text}", marks(doubler, points))


def blots_to_come(doubler: Army) -> str:
    """While checkers are still back or loose, a blot is no news."""
    if doubler.back or len(doubler.blots) > 1:
        return ""
    risky = 36 - rolls_that(doubler.board, lambda after: not Army.of(after, Side.ME).blots)
    if not risky:
        return ", though every roll plays safely this turn"
    return f", and {risky} {'roll of 36 leaves' if risky == 1 else 'rolls of 36 leave'} a blot now"


def _the_hold(taker: Army) -> str:
    points = [BAR - anchor for anchor in taker.anchors[::-1]]
    if not points:
        in_the_way = several(taker.on(taker.last_enemy + 1, BAR), "checker")
        return f"{{have}} no anchor, but {in_the_way} still in {{others}} way"
    held = f"{{hold}} {{others}} {listing([point_name(point) for point in points])}"
    extra = taker.back - 2 * len(taker.held(BAR - HOME))
    return f"{held} with {several(extra, 'more checker')} back" if extra else held


def the_wait(taker: Army) -> Clause:
    """The taker's anchors, the board that a hit checker would face, and the time left to keep it."""
    outside = taker.occupied(HOME + 1, THEIR_BAR_POINT)
    time = sum((p - HOME) * (taker.on(p) - 2 * (p in taker.anchors)) for p in outside)
    free_checkers = taker.back - 2 * len(taker.held(BAR - HOME))
    board = board_name(taker)
    if time > _A_ROLL and free_checkers < 2:  # more than that are time enough in themselves
        board += f" and {time} pips to play in the outfield"
    elif time <= _A_ROLL and taker.anchors and free_checkers < 2:
        left = f"only {time} {'pip' if time == 1 else 'pips'}" if time else "nothing"
        board += (
            f",{'' if free_checkers else ' but little time,'} with {left} to play in the outfield"
        )
    shown = marks(taker, [*taker.occupied(THEIR_BAR_POINT, BAR), *taker.held(1, HOME)])
    return Clause(taker.side, f"{_the_hold(taker)}, and {{have}} {board}", shown)
