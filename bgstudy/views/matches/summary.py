"""All of one player's matches: where the losses are, and what to study first."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import TypeVar

from bgstudy.display.grid import abridged
from bgstudy.display.plot import Area, Axis, Ink, Label, Plot, box
from bgstudy.display.rows import Column, Field, Rows
from bgstudy.figures import DASH, count, number, percent
from bgstudy.match.score import Score
from bgstudy.review.cause import Cause
from bgstudy.review.decision import Mistake, Tally
from bgstudy.review.totals import Selection, Totals
from bgstudy.views.matches.words import MISTAKES, pr_text
from bgstudy.views.meaning import CUBE_PR_MEANING
from bgstudy.working import Step, Working

Key = TypeVar("Key", Mistake, Score)
DRILL = "Drill"
ENOUGH_DECISIONS = 20  # for a cube PR to be worth showing
ENOUGH_ERRORS, ENOUGH_OF_ONE_KIND = 15, 5  # for any advice, and for advice on one kind or one score
ENOUGH_MATCHES = 3  # since one misjudged game can bring an error at every turn
_A_PERIOD, _MOST_PERIODS = 50, 6  # the least decisions in a bar of the chart, and the most bars
_ON_PAPER = 6
_LESSONS = {
    Mistake.MISSED_DOUBLE: "Learn the doubling points, and look at the cube before every roll.",
    Mistake.WRONG_DOUBLE: "Learn the doubling points, and count the market losers before you double.",
    Mistake.TOO_GOOD: "Before you cash, set your gammons against your losses.",
    Mistake.WRONG_TAKE: "Add the doubler's gammons to your take point before you take.",
    Mistake.WRONG_PASS: "Learn the take points, and count your wins before you pass.",
}


def _costliest(tallies: Mapping[Key, Tally], totals: Totals) -> tuple[Key, Tally] | None:
    """The one that lost most, unless that rests on a handful of errors or of matches."""
    found = max(tallies.items(), key=lambda item: item[1].loss, default=None)
    if found is None or found[1].errors < ENOUGH_OF_ONE_KIND:
        return None
    return found if totals.matches_with[found[0]] >= ENOUGH_MATCHES else None


def study_first(totals: Totals) -> str:
    overall = totals.overall
    if overall.errors < ENOUGH_ERRORS or totals.matches < ENOUGH_MATCHES:
        return (
            f"With {count(overall.errors, 'error')} in {count(overall.decisions, 'cube decision')}, it is "
            f"too early to see a pattern. Advice needs {ENOUGH_ERRORS} errors, from at least "
            f"{ENOUGH_MATCHES} matches."
        )
    sentences = []
    if mistake := _costliest(totals.by_mistake, totals):
        name, share = MISTAKES[mistake[0]][1], percent(mistake[1].loss / overall.loss, 0)
        sentences.append(
            f"{name} cost most: {share} of all that was lost on the cube, in "
            f"{mistake[1].errors:,} errors. {_LESSONS[mistake[0]]}"
        )
    if score := _costliest(
        {score: tally for score, tally in totals.by_score.items() if score}, totals
    ):
        sentences.append(
            f"The costliest score is {score[0]}, with {score[1].errors:,} errors in "
            f"{score[1].decisions:,} decisions."
        )
    by_cause = {cause: totals.by_cause.get(cause, Tally()).errors for cause in Cause}
    if (in_matches := sum(by_cause.values())) >= ENOUGH_ERRORS:
        sentences.append(
            f"Of {in_matches:,} errors in matches, the score clearly made the difference in "
            f"{by_cause[Cause.SCORE]:,}, and {by_cause[Cause.POSITION]:,} would clearly be wrong "
            "for money too."
        )
    return " ".join(sentences) or "The errors are spread too thinly for any one kind to stand out."


def loss_fields(tally: Tally, overall: Tally) -> tuple[Field, ...]:
    share = percent(tally.loss / overall.loss, 0) if overall.loss else DASH
    drill = Field(DRILL if tally.errors else "", Ink.TAKE, True)
    return Field(f"{tally.errors:,}"), Field(number(tally.loss, 2)), Field(share), drill


LOSS_COLUMNS = (
    Column("Errors", True),
    Column("Lost", True, tip="The normalised equity that they lost in all.", spare=True),
    Column("Share", True, tip="Their share of all the equity that was lost."),
    Column("", tip="Start a round of fresh boards like these errors."),
)


def by_mistake(totals: Totals) -> tuple[Rows, list[Selection]]:
    """The rows, costliest first, and the errors that each stands for."""
    tallies = {mistake: totals.by_mistake.get(mistake, Tally()) for mistake in Mistake}
    order, overall = sorted(tallies, key=lambda mistake: -tallies[mistake].loss), totals.overall
    rows = [(Field(MISTAKES[each][1]), *loss_fields(tallies[each], overall)) for each in order]
    columns = (Column("Kind of error", gives_way=True), *LOSS_COLUMNS)
    return Rows(columns, rows), [Selection(mistake=each) for each in order]


def _rated(
    heading: str, named: Iterable[tuple[str, Selection, Tally]], overall: Tally
) -> tuple[Rows, list[Selection]]:
    def pr(tally: Tally) -> Field:
        return (
            Field(pr_text(tally))
            if tally.decisions >= ENOUGH_DECISIONS
            else Field("too few", Ink.MUTED)
        )

    order = sorted(named, key=lambda each: -each[2].loss)
    rows = [
        (Field(name), pr(tally), Field(f"{tally.decisions:,}"), *loss_fields(tally, overall))
        for name, _, tally in order
    ]
    tip = f"{CUBE_PR_MEANING} It is given from {ENOUGH_DECISIONS} decisions."
    columns = (
        Column(heading, gives_way=True),
        Column("Cube PR", True, tip=tip),
        Column("Decisions", True, spare=True),
    )
    return Rows((*columns, *LOSS_COLUMNS), rows), [selection for _, selection, _ in order]


def by_kind(totals: Totals) -> tuple[Rows, list[Selection]]:
    kinds = ((kind.in_words, Selection(kind=kind), tally) for kind, tally in totals.by_kind.items())
    return _rated("Kind of position", kinds, totals.overall)


def by_score(totals: Totals) -> tuple[Rows, list[Selection]]:
    scores = (
        (abridged(str(score or "Money")), Selection(score, money=score is None), tally)
        for score, tally in totals.by_score.items()
        if tally.errors
    )
    return _rated("Score", scores, totals.overall)


def periods(by_day: Mapping[date, Sequence[Tally]]) -> list[tuple[date, list[Tally]]]:
    """Runs of whole days with about as many decisions in each, by their last day.

    Each day has a tally for each part of the game, and the first part's decisions set the runs.
    """

    def joined(*days: Sequence[Tally]) -> list[Tally]:
        return [Tally.total(part) for part in zip(*days, strict=True)]

    least = max(_A_PERIOD, sum(day[0].decisions for day in by_day.values()) / (_MOST_PERIODS + 0.5))
    runs: list[tuple[date, list[Tally]]] = []
    for day, parts in by_day.items():
        before = [runs.pop()[1]] if runs and runs[-1][1][0].decisions < least else []
        runs.append((day, joined(*before, parts)))
    if len(runs) > 1 and runs[-1][1][0].decisions < max(_A_PERIOD, least / 2):
        runs[-2:] = [(runs[-1][0], joined(runs[-2][1], runs[-1][1]))]
    return runs


def periods_axis(runs: Sequence[tuple[date, Sequence[Tally]]]) -> Axis:
    same_year = runs[0][0].year == runs[-1][0].year
    names = tuple(
        f"to {f'{day.day} {day:%b}' if same_year else f'{day:%b %Y}'}\n{Tally.total(parts).decisions:,}"
        for day, parts in runs
    )
    return Axis("", (-0.5, len(runs) - 0.5), names=names)


NO_TREND = (
    f"The PR over time will show here once two runs of days have {_A_PERIOD} cube decisions each."
)


def over_time(totals: Totals) -> Plot | None:
    runs = periods({day: [tally] for day, tally in totals.by_day.items()})
    if len(runs) < 2:
        return None
    ratings = [parts[0].pr or 0 for _, parts in runs]
    bars = (Area(box(at - 0.3, at + 0.3, 0, pr), Ink.TAKE, 0.6) for at, pr in enumerate(ratings))
    labels = (
        Label((at, pr), number(pr, 1), towards=(0, 1), bold=True) for at, pr in enumerate(ratings)
    )
    return Plot(
        periods_axis(runs),
        Axis("Cube PR", (0, 1.2 * max(*ratings, 1)), ""),
        (),
        tuple(bars),
        tuple(labels),
    )


def on_paper(title: str, listed: tuple[Rows, list[Selection]]) -> Working:
    """One of these lists, with only its rows that have errors, and the first few of those."""
    rows, _ = listed
    errors, share = (rows.columns.index(column) for column in (LOSS_COLUMNS[0], LOSS_COLUMNS[2]))
    first = (rows.rows[at] for at in range(min(len(rows.rows), _ON_PAPER)))
    lost = (row for row in first if row[errors].text != "0")
    steps = (
        Step(row[0].text, "", f"{row[errors].text}, with {row[share].text} of the loss")
        for row in lost
    )
    return Working(title, tuple(steps))
