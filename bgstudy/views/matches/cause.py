"""Was it the score? An error set against the same choice for money."""

from bgstudy.cube.doubler_working import doubling_point_text
from bgstudy.cube.gammons import gammon_value
from bgstudy.figures import number, percent
from bgstudy.match.scoreboard import Side
from bgstudy.match.table import Table
from bgstudy.position.analysis import Action
from bgstudy.position.choices import DOING
from bgstudy.record.cause import TOSS_UP, Cause, action_for_money, cause_of
from bgstudy.record.decision import INSTEAD, Decision, loss_by
from bgstudy.views.briefing.figures import MONEY_GAMMON_VALUE, briefing, money_offer
from bgstudy.working import Step, Working

_SLIGHT = 0.05  # a difference in equity between the score and money
_FEW_GAMMONS = 0.17  # of the doubler's wins, which is half of a middle game's


def _gammon_step(whose: str, value: float | None) -> list[Step]:
    money = number(MONEY_GAMMON_VALUE, 1)
    return [] if value is None else [Step(f"{whose} gammon value", money, number(value, 1))]


def _figures_needed(decision: Decision, table: Table) -> list[Step]:
    """The briefing's figures for this decision, each after the one for money."""
    position = decision.position
    doubler, cube = position.stakes(table), position.scoreboard.cube
    about_playing_on = (
        decision.figures.no_double > 1 or action_for_money(decision) is Action.TOO_GOOD
    )
    if about_playing_on and not decision.is_reply:
        return _gammon_step("Doubler's", gammon_value(doubler, cube))
    level, money = briefing(doubler, cube).levels[0], money_offer()
    offer = level.offers.get(Side.ME)
    if offer is None:
        return []
    chances = decision.figures.chances
    like_a_race = (
        chances.gammons < _FEW_GAMMONS * chances.wins if chances else not position.board.contact
    )
    racing = "with few gammons" if position.board.contact else "in a race"
    kind, name = (0, racing) if like_a_race else (1, "in a middle game")
    if decision.is_reply:
        point = Step(
            f"Take point {name}", percent(money.taking[kind], 0), percent(offer.taking[kind], 0)
        )
        gammons = [] if like_a_race else _gammon_step("Doubler's", level.gammon_values[Side.ME])
        return [point, *gammons]
    here = doubling_point_text(offer.doubling[kind], 0)
    return [Step(f"Doubling point {name}", percent(money.doubling[kind], 0), here)]


def _how_right(decision: Decision) -> str:
    money = decision.turn.for_money
    if money is None:
        return "right."
    margin = loss_by(INSTEAD[decision.played], money)
    right = f"right, by {number(margin, 3)}." if margin >= TOSS_UP else "a toss-up."
    if margin + decision.loss < _SLIGHT:
        return f"{right} It is a close decision, which the score moves only a little."
    return right


def cause_working(decision: Decision, table: Table) -> tuple[Working, ...]:
    """There is nothing to say unless the decision is an error in a match."""
    cause, money = cause_of(decision), decision.turn.for_money
    if cause is None:
        return ()
    doing = DOING[decision.played].lower()
    opening = "For money," if money else "Going by the figures for money, without the engine,"
    if cause is Cause.POSITION:
        cost = f", by {number(loss_by(decision.played, money), 3)}" if money else ""
        note = f"{opening} {doing} would have been wrong too{cost}."
        if not money or 2 * loss_by(decision.played, money) >= decision.loss:
            return (Working("It was the position that was misjudged", note=note),)
        title, note = "It was both the position and the score", f"{note} The score caused the rest."
    else:
        title = "It was the score that was misjudged"
        why = decision.position.why_no_cube or ""
        note = f"{opening} {doing} would have been {_how_right(decision)} {why}"
    said = Working(title, note=note.strip())
    steps = tuple(_figures_needed(decision, table))
    return (said, Working("", steps, headings=("Money", "Here"))) if steps else (said,)
