"""The names for the parts of a review, on screen and in the command's text."""

from bgstudy.analysis.choices import DOING
from bgstudy.figures import DASH, count, number, percent
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.match.table import Table
from bgstudy.record.match import Match
from bgstudy.record.transcript import Seat
from bgstudy.review.decision import BLUNDER, Decision, Mistake, Tally
from bgstudy.review.shelf import AnyDecision

# Each kind of error, for one and for several.
MISTAKES = {
    Mistake.MISSED_DOUBLE: ("Missed double", "Missed doubles"),
    Mistake.WRONG_DOUBLE: ("Wrong double", "Wrong doubles"),
    Mistake.TOO_GOOD: ("Doubled when too good", "Doubles when too good"),
    Mistake.WRONG_TAKE: ("Wrong take", "Wrong takes"),
    Mistake.WRONG_PASS: ("Wrong pass", "Wrong passes"),
}
ALL = {False: "All my matches", True: "All my practice"}  # by whether they are practice
_DID = {
    CubeChoice.NO_DOUBLE: "did not double",
    CubeChoice.DOUBLE: "doubled",
    CubeChoice.TAKE: "took",
    CubeChoice.PASS: "passed",
}


def kind_of_match(length: int) -> str:
    return f"{length}-point match" if length else "money session"


def choice_name(choice: CubeChoice, decision: Decision) -> str:
    redouble = decision.position.scoreboard.owner is not None
    return (choice.replace("double", "redouble") if redouble else choice).capitalize()


def setting(decision: AnyDecision, whose: str = "") -> str:
    """The score from the side of the player who chose, and the cube if it has been turned."""
    scoreboard = decision.scoreboard
    cube = f", cube on {scoreboard.cube}" if scoreboard.cube > 1 else ""
    return f"{scoreboard.score or 'money'}{whose}{cube}"


def grade(decision: AnyDecision) -> str:
    if decision.error:
        return "Blunder" if decision.loss >= BLUNDER else "Error"
    return "A small slip" if decision.loss else "Correct"


def loss_text(decision: AnyDecision) -> str:
    return number(decision.loss, 3) if decision.loss else DASH


def mwc_text(decision: AnyDecision, table: Table) -> str:
    return percent(decision.loss_mwc(table), 2) if decision.loss else DASH


def cost_text(decision: AnyDecision, table: Table) -> str:
    in_match = decision.loss_mwc(table) is not None
    chances = f", or {mwc_text(decision, table)} of the match" if in_match else ""
    return f"{loss_text(decision)} in equity{chances}"


def pr_text(tally: Tally) -> str:
    return DASH if tally.pr is None else number(tally.pr, 1)


def did(decision: AnyDecision) -> str:
    if not isinstance(decision, Decision):
        return f"played {decision.played}"
    if decision.raccoon:
        return "doubled and raccooned"
    return "beavered" if decision.beaver else _DID[decision.played]


def right_doing(decision: Decision) -> str:
    """The right choice, as it begins a sentence."""
    beaver = decision.beaver and decision.stake > 1 and not decision.loss
    return "Beavering" if beaver else DOING[decision.right]


def error_name(decision: AnyDecision) -> str:
    if not isinstance(decision.error, Mistake):
        return grade(decision)
    beaver = isinstance(decision, Decision) and decision.beaver
    return "Wrong beaver" if beaver else MISTAKES[decision.error][0]


def tally_text(tally: Tally, plays: Tally | None = None) -> str:
    """`tally` is of the cube decisions, and `plays` of the checker plays if they have been judged."""
    if plays and plays.decisions:
        both = Tally.total([tally, plays])
        errors = count(both.errors, "error") if both.errors else "no errors"
        cube = f", and {pr_text(tally)} for the cube" if tally.decisions else ""
        return f"a PR of {pr_text(both)} ({pr_text(plays)} for checker play{cube}), with {errors}"
    if not tally.decisions:
        return "no cube decisions"
    errors = count(tally.errors, "error") if tally.errors else "no errors"
    return f"a cube PR of {pr_text(tally)} over {count(tally.decisions, 'decision')}, with {errors}"


def match_title(match: Match) -> str:
    left, right = match.final_score
    return f"{match.name(Seat.LEFT)} {left} – {right} {match.name(Seat.RIGHT)}"


def match_subtitle(match: Match) -> str:
    return kind_of_match(match.length).capitalize() + (f", {match.played}" if match.played else "")


def matches_text(matches: int) -> str:
    return "1 match" if matches == 1 else f"{matches:,} matches"
