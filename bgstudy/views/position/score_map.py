"""One position at every score."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from bgstudy.display.grid import Cell, GridView, Legend, Look, score_at
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Side
from bgstudy.position import engine
from bgstudy.position.analysis import Action
from bgstudy.position.bearoff.size import pairs, why_not_exact
from bgstudy.position.evaluate import by_engine, evaluate
from bgstudy.study.state import Study

REACH = 9
_QUICK_PAIRS = 100_000  # up to here the solver is as quick as the engine
_LOOKS = {
    Action.NO_DOUBLE: ("ND", 0.0),
    Action.TAKE: ("D/T", 2 / 3),
    Action.PASS: ("D/P", -2 / 3),
    Action.TOO_GOOD: ("TG", -1.0),
}
_SWATCHES = tuple((shade, f"{short} {action.lower()}") for action, (short, shade) in _LOOKS.items())


def _at(study: Study, score: Score) -> Study:
    return replace(study, scoreboard=study.scoreboard.at(score), dice=None)


def _scores(study: Study) -> list[list[Score | None]]:
    places = range(min(REACH, study.table.size) + 1)
    return [[score_at(row, column) for column in places] for row in places]


def map_scores(study: Study) -> list[Score]:
    """The scores at which the player on roll could double, nearest the end of the match first."""
    scores = [score for row in _scores(study) for score in row if score]
    live = [score for score in scores if not _at(study, score).position.why_no_cube]
    return sorted(live, key=lambda score: score.trailer_needs)


def map_key(study: Study) -> object:
    """All that the map depends on, which does not include the score on the scoreboard."""
    return study.board, study.on_roll, study.scoreboard.cube, study.scoreboard.owner, study.table


def map_work(study: Study, exact: Mapping[Score, bool]) -> list[tuple[Score, bool]]:
    """The scores still to do, given those done, and whether each is to be solved exactly.

    The engine sketches the map of a slow bear-off first.
    """
    scores = [] if study.board.game_over else map_scores(study)
    solvable = why_not_exact(study.board) is None
    sketch = not solvable or (pairs(study.board) > _QUICK_PAIRS and engine.installed())
    sketches = [(score, False) for score in scores if sketch and score not in exact]
    return sketches + [(score, True) for score in scores if solvable and not exact.get(score)]


def solve_map(
    study: Study, work: list[tuple[Score, bool]], progress: Callable[[float], None]
) -> Iterator[tuple[Score, Action | None, bool]]:
    done = 0

    def within(part: float) -> None:
        progress((done + part) / len(work))

    for score, exact in work:
        within(0)
        position, table = _at(study, score).position, study.movers_table
        analysis = evaluate(position, table, within) if exact else by_engine(position, table)
        done += 1
        yield score, analysis.action, exact


def map_view(study: Study, solved: Mapping[Score, Action | None]) -> GridView:
    waiting = set(map_scores(study))

    def cell(score: Score | None) -> Cell:
        if score is None:
            return Cell()
        if action := solved.get(score):
            text, shade = _LOOKS[action]
            return Cell(score, None, text, Look(shade))
        return Cell(score, None, "" if score in waiting else "–", Look(faded=True))

    who = "You are" if study.on_roll is Side.ME else "Your opponent is"
    cells = tuple(tuple(map(cell, row)) for row in _scores(study))
    return GridView(
        f"{who} on roll; your points away are down the side.", cells, Legend("", _SWATCHES)
    )
