"""One position at every score."""

from collections.abc import Hashable, Mapping

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Action, Source
from bgstudy.display.grid import Cell, GridView, Legend, Look, score_at
from bgstudy.engine import sage
from bgstudy.engine.bearoff.size import pairs, why_not_exact
from bgstudy.engine.evaluate import ENGINE, PLAYS, SOLVER, Evaluator, Request
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Side
from bgstudy.study.state import Study
from bgstudy.views.plays.score_map import play_looks

REACH = 9
_QUICK_PAIRS = 100_000  # up to here the solver is as quick as the engine
_LOOKS = {
    Action.NO_DOUBLE: ("ND", 0.0),
    Action.TAKE: ("D/T", 2 / 3),
    Action.PASS: ("D/P", -2 / 3),
    Action.TOO_GOOD: ("TG", -1.0),
}
_SWATCHES = tuple((shade, f"{short} {action.lower()}") for action, (short, shade) in _LOOKS.items())


def _scores(study: Study) -> list[list[Score | None]]:
    places = range(min(REACH, study.table.size) + 1)
    return [[score_at(row, column) for column in places] for row in places]


def map_key(study: Study) -> Hashable:
    """All that the map depends on, which does not include the score on the scoreboard."""
    setup, scoreboard = study.setup, study.scoreboard
    return setup.board, setup.on_roll, setup.dice, scoreboard.cube, scoreboard.owner, study.table


def map_positions(study: Study) -> dict[Score, Position]:
    """The position at each score where it has a decision, nearest the end of the match first."""
    setup = study.setup
    scores = [score for row in _scores(study) for score in row if score]
    positions = {
        score: setup.position(study.scoreboard.at(score).in_play())
        for score in sorted(scores, key=lambda score: score.trailer_needs)
    }
    return {
        score: position
        for score, position in positions.items()
        if setup.dice or not position.why_no_cube
    }


def map_requests(study: Study, positions: Mapping[Score, Position]) -> dict[Request, Score]:
    """The work that fills the map, in order. The engine sketches a slow bear-off's map first."""
    board = study.setup.board
    if board.game_over:
        return {}
    if study.setup.dice or why_not_exact(board):
        evaluators: list[Evaluator] = [PLAYS if study.setup.dice else ENGINE]
    elif pairs(board) > _QUICK_PAIRS and sage.installed():
        evaluators = [ENGINE, SOLVER]
    else:
        evaluators = [SOLVER]
    return {
        Request(evaluator, position, study.movers_table): score
        for evaluator in evaluators
        for score, position in positions.items()
    }


def map_view(
    study: Study, positions: Mapping[Score, Position], solved: Mapping[Score, Analysis]
) -> GridView:
    looks = {score: _LOOKS[each.action] for score, each in solved.items() if each.action}
    swatches = _SWATCHES
    if study.setup.dice:
        looks, swatches = play_looks(solved)

    def cell(score: Score | None) -> Cell:
        if score is None:
            return Cell()
        if score in looks:
            text, shade = looks[score]
            return Cell(score, None, text, Look(shade))
        return Cell(score, None, "" if score in positions else "–", Look(faded=True))

    who = "You are" if study.setup.on_roll is Side.ME else "Your opponent is"
    title = f"{who} on roll; your points away are down the side."
    cells = tuple(tuple(map(cell, row)) for row in _scores(study))
    return GridView(title, cells, Legend("", swatches, _sources(solved, bool(study.table.elo))))


def _sources(solved: Mapping[Score, Analysis], with_edge: bool) -> str:
    exact = sum(analysis.source is Source.EXACT for analysis in solved.values())
    if exact == len(solved):
        return "Exact." if solved else ""
    by = f"{sage.NAME}, for equal players" if with_edge else sage.NAME
    return f"{exact} exact so far; the rest by {by}." if exact else f"By {by}."
