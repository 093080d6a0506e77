"""All of one player's checker plays: where the losses are, and the PR over time."""

from collections.abc import Mapping

from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, box
from bgstudy.display.rows import Column, Field, Rows
from bgstudy.figures import number, percent
from bgstudy.review.decision import Tally
from bgstudy.review.totals import PlayTotals, Selection
from bgstudy.views.matches.summary import LOSS_COLUMNS, loss_fields, periods, periods_axis

TREND_KEY = "The bars are the PR. The solid line is checker play, and the dashed one the cube."


def _listed(
    heading: str, tallies: Mapping[Selection, tuple[str, Tally]]
) -> tuple[Rows, list[Selection]]:
    """They have no Drill, since the bank has only cube decisions."""
    order = sorted(tallies, key=lambda each: -tallies[each][1].loss)
    overall = Tally.total(tally for _, tally in tallies.values())
    rows = [
        (Field(tallies[each][0]), *loss_fields(tallies[each][1], overall)[:-1]) for each in order
    ]
    return Rows((Column(heading, gives_way=True), *LOSS_COLUMNS[:-1]), rows), order


def by_theme(totals: PlayTotals) -> tuple[Rows, list[Selection]]:
    themes = totals.by_theme.items()
    return _listed(
        "The better play is",
        {
            Selection(theme=each, of_plays=True): (each.capitalize(), tally)
            for each, tally in themes
        },
    )


def by_kind(totals: PlayTotals) -> tuple[Rows, list[Selection]]:
    kinds = totals.by_kind.items()
    return _listed(
        "Kind of position",
        {Selection(kind=each, of_plays=True): (each.in_words, tally) for each, tally in kinds},
    )


def share_of_the_loss(totals: PlayTotals) -> str:
    plays, cube = totals.overall
    if not plays.loss:
        return ""
    return (
        f"Checker play is {percent(plays.loss / (plays.loss + cube.loss), 0)} of all that was lost."
    )


def over_time(totals: PlayTotals) -> Plot | None:
    """A bar for the PR, with a line for each of its parts."""
    runs = periods(totals.by_day)
    if len(runs) < 2:
        return None
    ratings = [Tally.total(parts).pr or 0 for _, parts in runs]
    tops = [max(each.pr or 0 for each in parts) for _, parts in runs]
    labels = (
        Label((at, top), f"PR {number(pr, 1)}", towards=(0, 1), bold=True)
        for at, (top, pr) in enumerate(zip(tops, ratings, strict=True))
    )
    lines = (
        Line(
            [(at, pr) for at, (_, p) in enumerate(runs) if (pr := p[part].pr) is not None],
            ink,
            dashed=bool(part),
        )
        for part, ink in enumerate((Ink.TAKE, Ink.PASS))
    )
    bars = (Area(box(at - 0.3, at + 0.3, 0, pr), Ink.MUTED, 0.25) for at, pr in enumerate(ratings))
    most = max(1, *tops)
    return Plot(
        periods_axis(runs),
        Axis("PR", (0, 1.25 * most), ""),
        tuple(lines),
        tuple(bars),
        tuple(labels),
    )
