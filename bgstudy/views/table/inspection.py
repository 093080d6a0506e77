"""The selected score: how it stands, and where this game can lead."""

from contextlib import suppress
from typing import NamedTuple

from bgstudy.display.grid import abridged
from bgstudy.errors import TableError
from bgstudy.figures import DASH
from bgstudy.match.score import Score
from bgstudy.recall.estimate import why_no_estimate
from bgstudy.study.state import Study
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
    return f"You win about {often} {'matches' if often > 1 else 'match'} in 100."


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
