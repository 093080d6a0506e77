"""Text that the user types, pastes or gives at launch, applied to the study."""

from dataclasses import replace

from bgstudy.analysis.choices import Role
from bgstudy.analysis.evaluation import Evaluation
from bgstudy.errors import TableError
from bgstudy.formats.positions.analysis_text import has_position, parse_analysis
from bgstudy.formats.scores import entered
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Side
from bgstudy.match.table import Table
from bgstudy.study.board_setup import BoardSetup
from bgstudy.study.cube_options import ON
from bgstudy.study.on_view import POSITION_TAB, RACE_DETAIL, TABLE_TAB, WHY_DETAIL
from bgstudy.study.state import Study


def with_position(
    study: Study,
    position: Position,
    evaluation: Evaluation | None = None,
    role: Role | None = None,
    on_roll: Side = Side.ME,
) -> Study:
    """Set up a position with its decision as yours, and switch the cube panel to its chances.

    You are the taker if the double has been offered. A race opens on its count, unless the user has
    come to see the decision of one `role`, or has turned to some other view.
    """
    scoreboard = position.scoreboard
    setup = BoardSetup(
        position.board, Side.ME, position.dice, evaluation, Role.TAKER if position.doubled else role
    )
    if position.doubled or on_roll is Side.OPPONENT:
        scoreboard, setup = scoreboard.flipped(), setup.flipped()
    if scoreboard.money:  # the match stays on the scoreboard, set aside
        scoreboard = replace(
            study.scoreboard,
            money=True,
            jacoby=scoreboard.jacoby,
            cube=scoreboard.cube,
            owner=scoreboard.owner,
        )
    check_covered(study.table, scoreboard.score)
    study = replace(study.showing(scoreboard), setup=setup, switch=ON).on_tab(POSITION_TAB)
    if study.view.detail not in (WHY_DETAIL, RACE_DETAIL):
        return study
    detail = RACE_DETAIL if study.race and not study.race.too_short and not role else WHY_DETAIL
    return replace(study, view=study.view._replace(detail=detail))


def check_covered(table: Table, score: Score | None) -> None:
    """A position's score is not the user's to change, so name a table that reaches it."""
    if score is None:
        return
    try:
        table.check_covers(score)
    except TableError as error:
        other = (
            "Rockwell-Kazaross reaches 25-away"
            if score.trailer_needs <= 25
            else "No built-in table goes further: import GNU Backgammon's mec.xml, which reaches 64"
        )
        raise TableError(f"{error} {other}.") from None


def with_text(study: Study, text: str) -> Study:
    """Go to the position in the text, with any analysis, or else to the score that it names."""
    if has_position(text) or "\n" in text.strip() or len(text) > 30:
        return with_position(study, *parse_analysis(text))
    return study.showing(entered(study.scoreboard, text))


def opened_at(study: Study, text: str) -> Study:
    """A launch at a score starts a new game there, whatever cube was left turned."""
    return with_text(study.showing(study.scoreboard.with_cube(1)).on_tab(TABLE_TAB), text)
