"""The selected score: its figure, the working, and where this game can lead."""

from contextlib import suppress
from typing import NamedTuple

from bgstudy.display.grid import abridged
from bgstudy.errors import TableError
from bgstudy.figures import DASH, number, percent, signed
from bgstudy.match.score import Score
from bgstudy.recall.estimate import accuracy, estimated_table, why_no_estimate
from bgstudy.recall.formulas import FURTHEST, METHODS, NEIL
from bgstudy.study.state import Study, double_at
from bgstudy.views.table.grids import GRIDS, taking
from bgstudy.views.table.overlays import OVERLAYS, difference, take_point_shift
from bgstudy.working import Step, Working

_RESULTS = {
    3: "Win a backgammon",
    2: "Win a gammon",
    1: "Win",
    -1: "Lose",
    -2: "Lose a gammon",
    -3: "Lose a backgammon",
}


class Inspection(NamedTuple):
    heading: str
    figure: str
    words: str
    sections: tuple[Working, ...] = ()


def standing(score: Score) -> str:
    if score.double_match_point:
        return "Double match point"
    verb = "Level at" if score.lead == 0 else "You lead" if score.lead > 0 else "You trail"
    return f"{verb} {score.in_words}"


def equity_words(equity: float) -> str:
    often = round(100 * equity)
    if not 1 <= often <= 99:
        return f"You win {'under 1 match' if often < 1 else 'over 99 matches'} in 100."
    return f"You win about {often} match{'es' * (often > 1)} in 100."


def reachable(study: Study) -> dict[Score, int]:
    """The scores that this game can lead to, with 1 for a single game, 2 and 3 for gammons."""
    if study.score is None:
        return {}
    scores = {result: study.score.after(result * study.cube) for result in _RESULTS}
    return {score: abs(result) for result, score in scores.items() if score}


def results(study: Study) -> Working:
    stakes, steps = study.stakes(), []
    for result, label in _RESULTS.items():
        won, value = result * study.cube, DASH
        with suppress(TableError):
            value = stakes.show(stakes.after(won), study.decimals)
        where = "" if stakes.money else abridged(stakes.leads_to(won)).removeprefix("match ")
        steps.append(Step(label, where, value))
    return Working(f"This game, on a {study.cube}-cube", tuple(steps))


def method_errors(study: Study) -> Working | None:
    """Each formula's mean and worst error over the cells on view."""
    steps = []
    for method in METHODS.values():
        if found := accuracy(study.table, study.size, method):
            worst = f"worst {number(found.worst, 2)} at {found.worst_at}"
            steps.append(Step(method.name, worst, number(found.mean, 2)))
    title = f"Mean error to {min(study.size, FURTHEST)}-away"
    return Working(title, tuple(steps)) if steps else None


def _overlay_working(study: Study, score: Score) -> Working | None:
    """The sum behind a cell's colour, where the recall steps do not already give it."""
    decimals = max(study.decimals, 1)
    if study.overlay == "matter" and (shift := take_point_shift(study, score)) is not None:
        table = estimated_table(study.table, study.method)
        recalled = double_at(score, table, study.scoreboard.cube, study.gammons)
        true = taking(study, score).take_point(study.efficiency)
        steps = (
            Step("Uncorrected", "", percent(recalled.take_point(study.efficiency), decimals)),
            Step("From the table", "", percent(true, decimals)),
            Step("It moves by", "", signed(shift, decimals)),
        )
        return Working(f"Your take point, {study.gammons.described()}", steps)
    if study.overlay == "difference" and study.compared:
        steps = (
            Step(study.table.name, "", percent(study.table.equity(score), 2)),
            Step(study.compared.name, "", percent(study.compared.equity(score), 2)),
            Step("Difference", "", signed(difference(study, score) or 0, 2)),
        )
        return Working("Two tables", steps)
    return None


def _equity_sections(study: Study, score: Score) -> tuple[Working, ...]:
    sections = [GRIDS["equity"].working(study, score), results(study)]
    if study.grid != "equity":
        return tuple(sections)
    if (
        study.overlay in ("corrections", "learn")
        and OVERLAYS[study.overlay].look(study, score).mark
    ):
        why = " The cell is coloured because the estimate needs that correction."
        sections[0] = sections[0]._replace(note=sections[0].note + why)
    with suppress(TableError):
        if behind_colour := _overlay_working(study, score):
            sections.insert(0, behind_colour)
    compares = study.method is not NEIL or study.overlay in ("error", "matter")
    if compares and OVERLAYS[study.overlay].by_method and (errors := method_errors(study)):
        sections.insert(-1, errors)
    return tuple(sections)


def inspect(study: Study) -> Inspection:
    score, grid = study.score, GRIDS[study.grid]
    if study.scoreboard.finished:
        won = study.scoreboard.mine > study.scoreboard.theirs
        words = "Click a score in the table to carry on."
        return Inspection("The match is over", "You won" if won else "You lost", words)
    if not grid.bands:
        if score is None:
            return Inspection("Money play", DASH, grid.working(study, None).note, (results(study),))
        equity = study.table.equity(score)
        figure = percent(equity, study.decimals)
        return Inspection(
            standing(score), figure, equity_words(equity), _equity_sections(study, score)
        )
    heading = f"{grid.name} {f'at {score}' if score else 'for money'}"
    try:
        value, steps = grid.value(study, score), grid.working(study, score)
    except TableError as error:
        return Inspection(heading, DASH, str(error))
    figure = percent(value, study.decimals) if grid.percent else grid.text(value, study.decimals)
    setting = grid.setting(study)
    return Inspection(
        heading,
        figure,
        f"{setting[0].upper()}{setting[1:]}.",
        (steps._replace(title=""), results(study)),
    )


def neils_number_in_use(study: Study) -> int | None:
    """The trailer's points away, where the selected score is one that Neil's numbers cover."""
    score = study.score
    if (
        not score
        or not score.lead
        or score.leader_needs == 1
        or why_no_estimate(score, study.table)
    ):
        return None
    return score.trailer_needs
