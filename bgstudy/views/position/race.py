"""A race as it is counted at the board, beside the verdict that it is meant to reach."""

from collections.abc import Iterator

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import CHOICES_IN, DOING, costs
from bgstudy.analysis.evaluation import Action, Source
from bgstudy.analysis.race import KEITH_DOUBLES, KEITH_REDOUBLES, KEITH_TAKES, KeithRace, Race
from bgstudy.cube.race_rule import (
    SHORTEST_RACE,
    RaceRule,
    money_last_take,
    money_rule,
    step_in_pips,
    steps_at,
)
from bgstudy.cube.race_working import ANY, LADDER, NEVER, lead_text, leads_in_words, money_steps
from bgstudy.figures import DASH, brief, number, percent, signed
from bgstudy.game.board import CHECKERS
from bgstudy.game.counts import Count
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.position import Position
from bgstudy.working import Step, Working

Names = tuple[str, str]  # of the player on roll, and of the other
TITLE = "The race rule"
_TOO_SHORT = f"At {SHORTEST_RACE - 1} pips or fewer, this race is too short for any rule."
_RUNAWAY = 0.99  # the wins from which a taker with no checker off may lose a gammon
_MISCOUNTED = 0.01  # the gap in wins that is worth a word
_GAMMONS = "The rule knows nothing of gammons, which can make a race too good to double."


def _verb(position: Position) -> str:
    return "redouble" if position.scoreboard.owner else "double"


def _said(action: Action, position: Position) -> str:
    double = _verb(position)
    return f"no {double}" if action is Action.NO_DOUBLE else f"{double}, {CHOICES_IN[action][1]}"


def _agreement(race: Race, action: Action, analysis: Analysis | None) -> str:
    """The rule agrees if following it costs neither player anything."""
    if analysis is None or analysis.action is None:
        return ""
    whose = {Source.EXACT: "the exact verdict", Source.ENGINE: "the engine"}.get(
        analysis.source, "the analysis"
    )
    # With no double there is no reply for the rule to get wrong.
    chosen = (CubeChoice.NO_DOUBLE,) if action is Action.NO_DOUBLE else CHOICES_IN[action]
    wrong = [
        f"{DOING[choice].lower()} costs {number(loss, 3)}"
        for choice, loss in costs(analysis.equities).items()
        if choice in chosen
    ]
    if not wrong:
        return f"That agrees with {whose}."
    said = f"By {whose}, {', and '.join(wrong)}."
    if analysis.chances and abs(analysis.chances.wins - race.wins) >= _MISCOUNTED:
        true = percent(analysis.chances.wins, 0)
        said += f" The count gives {percent(race.wins, 0)} wins, and {whose} {true}."
    return said


def rule_summary(race: Race, position: Position, analysis: Analysis | None) -> Working:
    """Give `analysis` only if it is for the same players as the rule."""
    if race.too_short:
        return Working(TITLE, note=_TOO_SHORT)
    if race.rule is None or race.action is None:
        wins = percent(race.wins, 0)
        return Working(
            TITLE,
            note=f"With a lead of {lead_text(race.lead)}, the player on roll wins about {wins}.",
        )
    where = "For money" if position.scoreboard.money else "At this score"
    sentences = (
        f"{where}: {leads_in_words(race.rule, race.mover.total)}.",
        f"The lead is {lead_text(race.lead)}, so the rule says {_said(race.action, position)}.",
        _agreement(race, race.action, analysis),
        _GAMMONS if race.wins >= _RUNAWAY and sum(position.board.theirs) == CHECKERS else "",
    )
    return Working(TITLE, note=" ".join(filter(None, sentences)))


def _adjustments(mover: Count, other: Count) -> Iterator[Step]:
    """Only those that add something to either side."""
    yield Step("Pips", str(mover.pips), str(other.pips))
    for adjustment, mine in mover.added.items():
        if mine or other.added[adjustment]:
            left, right = (
                signed(pips) if pips else DASH for pips in (mine, other.added[adjustment])
            )
            yield Step(f"{adjustment.name}: {adjustment.rule}", left, right)


def count_working(race: Race, names: Names) -> Working:
    total = Step("Count", str(race.mover.total), str(race.other.total))
    return Working("The count", (*_adjustments(race.mover, race.other), total), headings=names)


def _limits(rule: RaceRule, length: int) -> tuple[str, str]:
    double_from, last_take = rule.at(length)
    return (
        NEVER if rule.never_doubles else lead_text(double_from),
        ANY if rule.takes_any else lead_text(last_take),
    )


def leads_working(race: Race, position: Position) -> tuple[Working, ...]:
    """The lead and the wins that it gives, and then the leads that decide the cube."""
    length = race.mover.total
    beyond = (
        f"({lead_text(race.lead)} − {money_last_take(length) + 1}) ÷ {brief(step_in_pips(length))}"
    )
    steps = (
        Step("Lead", f"{race.other.total} − {length}", lead_text(race.lead)),
        *money_steps(length),
        Step("Steps from the first pass", beyond, signed(steps_at(length, race.lead), 1)),
        Step("Wins on roll", "by the ladder", f"about {percent(race.wins, 0)}"),
    )
    if race.rule is None:
        return (Working("", steps, LADDER),)
    money, in_match = _limits(money_rule(race.rule.cube), length), not position.scoreboard.money
    labels = f"{_verb(position).capitalize()} from a lead of", "Last take at a lead of"
    limits = tuple(
        Step(label, for_money if in_match else "", here)
        for label, for_money, here in zip(labels, money, _limits(race.rule, length), strict=True)
    )
    return Working("", steps, LADDER), Working(
        "", limits, headings=("Money", "Here") if in_match else None
    )


def keith_working(position: Position, names: Names) -> Working:
    keith, redouble = KeithRace.of(position.board), position.scoreboard.owner is not None
    steps = (
        *_adjustments(keith.mover, keith.other),
        Step("Count, with a seventh more on roll", number(keith.raised, 1), str(keith.other.total)),
    )
    note = (
        f"The difference is {number(keith.excess, 1)}, so for money it is "
        f"{_said(keith.action(redouble), position)}: {_verb(position)} up to "
        f"{KEITH_REDOUBLES if redouble else KEITH_DOUBLES}, and take from {KEITH_TAKES}."
    )
    if not position.scoreboard.money:
        note += " Keith's rule knows nothing of the score."
    no_verdict = position.why_no_cube or keith.mover.pips < SHORTEST_RACE
    return Working("Keith's count", steps, "" if no_verdict else note, names)


def race_workings(race: Race, position: Position, names: Names) -> tuple[Working, ...]:
    rule = (Working("", note=_TOO_SHORT),) if race.too_short else leads_working(race, position)
    return count_working(race, names), *rule, keith_working(position, names)
