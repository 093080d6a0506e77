"""An error set against the same position for money, or after Crawford against that score's rule."""

from collections.abc import Iterator

from bgstudy.analysis.evaluation import Action
from bgstudy.cube.doubler_working import doubling_point_text
from bgstudy.cube.gammons import gammon_value
from bgstudy.cube.recube import free_drop_at
from bgstudy.cube.sums import as_printed, in_points
from bgstudy.figures import number, percent, points
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.match.scoreboard import Side
from bgstudy.match.table import Table
from bgstudy.review.cause import Cause, ForMoney, action_for_money, clear_cause, is_after_crawford
from bgstudy.review.decision import Decision
from bgstudy.views.briefing.figures import MONEY_GAMMON_VALUE, briefing, money_offer
from bgstudy.working import Step, Working

_FEW_GAMMONS = 0.17  # of the doubler's wins, which is half of a middle game's
_CHOICES = {
    CubeChoice.NO_DOUBLE: "no double",
    CubeChoice.DOUBLE: "a double",
    CubeChoice.TAKE: "a take",
    CubeChoice.PASS: "a pass",
}


def _figures_needed(decision: Decision, money: ForMoney, table: Table) -> Iterator[Step]:
    """The briefing's figures for this decision, if they differ from money's in the right direction."""
    position, chances = decision.position, decision.evaluation.chances
    doubler, cube = position.stakes(table), position.scoreboard.cube
    # A wrong double or a wrong take is explained by a figure that is higher than money's.
    way = 1 if decision.played in (CubeChoice.DOUBLE, CubeChoice.TAKE) else -1

    def gammon(value: float | None) -> Iterator[Step]:
        if value is not None and way * (as_printed(value, 1) - MONEY_GAMMON_VALUE) > 0:
            yield Step("Doubler's gammon value", number(MONEY_GAMMON_VALUE, 1), number(value, 1))

    about_playing_on = decision.evaluation.no_double > 1 or money.action is Action.TOO_GOOD
    if about_playing_on and not decision.is_reply:
        yield from gammon(gammon_value(doubler, cube))
        return
    level = briefing(doubler, cube).levels[0]
    if (offer := level.offers.get(Side.ME)) is None:
        return
    like_a_race = (
        chances.gammons < _FEW_GAMMONS * chances.wins if chances else not position.board.contact
    )
    racing = "with few gammons" if position.board.contact else "in a race"
    kind, name = (0, racing) if like_a_race else (1, "in a middle game")
    label, here, there = "Doubling point", offer.doubling[kind], money_offer().doubling[kind]
    if decision.is_reply:
        label, here, there = "Take point", offer.taking[kind], money_offer().taking[kind]
    if way * (in_points(here, 0) - in_points(there, 0)) > 0:
        shown = percent(here, 0) if decision.is_reply else doubling_point_text(here, 0)
        yield Step(f"{label} {name}", percent(there, 0), shown)
    if decision.is_reply and not like_a_race:
        yield from gammon(level.gammon_values[Side.ME])


def _for_money(money: ForMoney, cause: Cause) -> str:
    action = _CHOICES[money.choice]
    if money.choice is CubeChoice.NO_DOUBLE and money.action is Action.TOO_GOOD:
        action = "too good to double"
    opening, by = "For money it is", number(money.by, 3)
    if money.by_formula:
        opening = "For money, by the formula and not the engine, it is"
        by = f"{points(money.by)} points of wins"
    if money.close:
        return f"{opening} close: {action}, by {by}."
    if cause is Cause.SCORE:
        return f"{opening} {action}, by {by}, so the score makes the difference."
    dearer = ", but the error costs more at this score" if cause is Cause.UNCLEAR else ""
    return f"{opening} {action} too, by {by}{dearer}."


def _after_crawford(decision: Decision, table: Table) -> str:
    if not decision.is_reply:
        rule = "The rule is to double at once, unless the position is too good."
        return f"{rule} This one is." if decision.evaluation.no_double > 1 else rule
    analysis = decision.analysis(table)
    double, has = analysis.double, free_drop_at(analysis.double.facing, analysis.double.cube)
    rule = f"The leader has {'a' if has else 'no'} free drop."
    if analysis.chances is None or (needs := double.real_take_point) is None:
        return rule
    wins = 1 - analysis.chances.wins
    if (wins >= needs) != (decision.right is CubeChoice.TAKE):  # the Why has the closer figures
        return rule
    counts = double.gammons.theirs and gammon_value(double.stakes.flipped(), 2 * double.cube)
    return (
        f"{rule} {'With these gammons a' if counts else 'A'} take needs {percent(needs, 0)}, and the "
        f"taker won {percent(wins, 0)} of games."
    )


def cause_working(decision: Decision, table: Table) -> tuple[Working, ...]:
    """There is nothing to say unless the decision is an error in a match."""
    cause, money = clear_cause(decision), action_for_money(decision)
    if cause and is_after_crawford(decision):
        return (Working("After Crawford", note=_after_crawford(decision, table)),)
    if cause is None or money is None:
        return ()
    note = f"{_for_money(money, cause)} {decision.position.why_no_cube or ''}"
    said = Working("Was it the score?", note=note.strip())
    steps = () if cause is Cause.POSITION else tuple(_figures_needed(decision, money, table))
    return (said, Working("", steps, headings=("Money", "Here"))) if steps else (said,)
