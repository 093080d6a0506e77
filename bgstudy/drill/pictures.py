"""The plots beside a card's answer. None gives the exact answer to another card."""

from bgstudy.display.plot import Axis, Ink, Label, Line, Plot, Point
from bgstudy.figures import mixed, percent
from bgstudy.match.score import Score
from bgstudy.match.table import Table
from bgstudy.recall.formulas import neils_number

_FURTHEST_DRAWN = 11  # points away, unless the card is about more


def _along(title: str, y: Axis, points: list[Point], marked: Label) -> Plot:
    x = Axis(title, (points[0][0] - 0.5, points[-1][0] + 0.5), "")
    return Plot(x, y, (Line(points, Ink.TAKE),), labels=(marked,))


def neils_curve(trailer_needs: int) -> Plot:
    aways = range(3, max(trailer_needs, _FURTHEST_DRAWN) + 1)
    number = neils_number(trailer_needs)
    return _along(
        "The trailer's points away",
        Axis("Neil's number", (0, 11.5), ""),
        [(away, neils_number(away)) for away in aways],
        Label((trailer_needs, number), mixed(number), dot=True, bold=True),
    )


def equity_curve(score: Score, table: Table) -> Plot:
    """Your chances as the trailer's points away change, and the leader's stay."""
    furthest = max(score.trailer_needs, min(table.size, _FURTHEST_DRAWN))
    if score.post_crawford:
        furthest = max(score.trailer_needs, min(furthest, *map(len, table.trailing)))
    leads, fixed = score.lead >= 0, score.leader_needs

    def point(away: int) -> Point:
        led = Score(fixed, away, score.post_crawford)
        return away, 100 * table.equity(led if leads else led.flipped())

    text = f"{score}: {percent(table.equity(score))}"
    return _along(
        "Your opponent's points away" if leads else "Your points away",
        Axis("Your chances", (0, 100)),
        [point(away) for away in range(1, furthest + 1)],
        Label(
            point(score.trailer_needs), text, towards=(1, -1 if leads else 1), dot=True, bold=True
        ),
    )
