"""All of the user's checker plays: where the losses are, and the PR over time."""

from collections.abc import Mapping

from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, box
from bgstudy.display.rows import Column, Field, Rows
from bgstudy.figures import number, percent
from bgstudy.review.decision import Tally
from bgstudy.review.totals import PlayTotals, Selection
from bgstudy.views.matches.summary import LOSS_COLUMNS, loss_fields, periods, periods_axis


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
        f"Checker play is {percent(plays.loss / (plays.loss + cube.loss), 0)} of all that you lost."
    )


def over_time(totals: PlayTotals) -> Plot | None:
    """A bar for the PR, with a line for each of its parts."""
    runs = periods(totals.by_day)
    if len(runs) < 2:
        return None
    ratings = [Tally.total(parts).pr or 0 for _, parts in runs]
    lines, labels = (
        [],
        [Label((at, 0), number(pr, 1), towards=(0, 1), bold=True) for at, pr in enumerate(ratings)],
    )
    for part, (name, ink) in enumerate((("checkers", Ink.TAKE), ("cube", Ink.PASS))):
        points = [
            (float(at), pr) for at, (_, p) in enumerate(runs) if (pr := p[part].pr) is not None
        ]
        lines.append(Line(points, ink, dashed=bool(part)))
        labels += [Label(at, name * (at is points[-1]), ink, (1, 1), dot=True) for at in points]
    bars = (Area(box(at - 0.3, at + 0.3, 0, pr), Ink.MUTED, 0.25) for at, pr in enumerate(ratings))
    most = max(1, *ratings, *(label.at[1] for label in labels))
    return Plot(
        periods_axis(runs),
        Axis("PR", (0, 1.25 * most), ""),
        tuple(lines),
        tuple(bars),
        tuple(labels),
    )
