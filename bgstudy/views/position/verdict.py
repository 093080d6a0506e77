"""A position's cube action in words and figures."""

from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import DOING, Role, costs, is_close
from bgstudy.analysis.evaluation import TIE, Action, Chances, Source, Values
from bgstudy.figures import number, percent, signed
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.study.state import Study
from bgstudy.views.position.examples import remark
from bgstudy.views.position.race import rule_summary
from bgstudy.working import Step, Working

MOVER_AND_OPPONENT = "Mover", "Opponent"
_CLOSE = " (close)"
_SOURCES = {
    Source.EXACT: "Exact, by {}",
    Source.PASTED: "Pasted from {}",
    Source.FILE: "Stored in the file by {}",
    Source.ENGINE: "Estimated by {}",
}


class Verdict(NamedTuple):
    answer: str
    source: str
    sections: tuple[Working, ...] = ()


def source_of(analysis: Analysis) -> str:
    return _SOURCES[analysis.source].format(analysis.by)


def action_text(analysis: Analysis) -> str:
    """The doubler's action and the taker's, as players say them, with any that is close marked so."""
    values, action, scoreboard = analysis.values, analysis.action, analysis.position.scoreboard
    if action is None or values is None or values.doubling is None or values.double_take is None:
        return "No cube decision"
    double = "redouble" if scoreboard.owner else "double"
    reply = "take" if values.takes else "pass"
    if abs(values.double_take - (values.double_pass or 0)) <= TIE:
        reply = "take or pass"
    elif is_close(analysis.equities, Role.TAKER):
        reply += _CLOSE
    after_crawford = scoreboard.score is not None and scoreboard.score.post_crawford
    if abs(values.doubling - values.no_double) <= TIE and not after_crawford:
        return f"Optional {double}, {reply}"
    doubling = {Action.NO_DOUBLE: f"No {double}", Action.TOO_GOOD: "Too good"}.get(action)
    close = _CLOSE if is_close(analysis.equities, Role.DOUBLER) else ""
    return f"{doubling or double.title()}{close}, {reply}"


def _headings(analysis: Analysis) -> tuple[str, str]:
    if not analysis.stakes.money:
        return "Equity", "MWC"
    return "" if analysis.position.scoreboard.cube == 1 else "Equity", "Points"


def _as_redouble(action: Action) -> str:
    return action.replace("double", "redouble").replace("Double", "Redouble")


def _values(analysis: Analysis, values: Values, decimals: int) -> Working:
    stakes, cube = analysis.stakes, analysis.position.scoreboard.cube
    steps, owned = [], analysis.position.scoreboard.owner is Side.ME
    for name, value in zip(Action, values, strict=False):
        if value is not None:
            equity = stakes.normalised(value, cube)
            scaled = "" if equity is None or (stakes.money and cube == 1) else signed(equity, 3)
            steps.append(
                Step(_as_redouble(name) if owned else name, scaled, stakes.show(value, decimals))
            )
    return Working("Each action is worth", tuple(steps), headings=_headings(analysis))


def _costs(analysis: Analysis, decimals: int) -> Working:
    stakes, cube, steps = analysis.stakes, analysis.position.scoreboard.cube, []
    for choice, cost in costs(analysis.values).items():
        unit = stakes.unit(cube)
        scaled = number(cost / unit, 3) if unit > 0 and not (stakes.money and cube == 1) else ""
        steps.append(
            Step(
                DOING[choice], scaled, number(cost, 3) if stakes.money else percent(cost, decimals)
            )
        )
    return Working("A wrong choice costs", tuple(steps), headings=_headings(analysis))


def _chances(chances: Chances, mover: str, other: str, decimals: int) -> Working:
    def step(name: str, side: Chances) -> Step:
        gammons = f"gammons {percent(side.gammons, decimals)}" if side.gammons else ""
        return Step(name, gammons, percent(side.wins, decimals))

    return Working("Wins, of all games", (step(mover, chances), step(other, chances.flipped())))


def _notes(analysis: Analysis) -> list[str]:
    position = analysis.position
    notes = [position.why_no_cube or "", remark(position), *analysis.notes]
    if position.scoreboard.money and analysis.source in (Source.EXACT, Source.ENGINE):
        jacoby = ", and the Jacoby rule applies" if position.jacoby else ""
        notes.append(f"Beavers are ignored{jacoby}.")
    return notes


def verdict(
    analysis: Analysis,
    exact: Analysis | None = None,
    decimals: int = 1,
    names: tuple[str, str] = MOVER_AND_OPPONENT,
) -> Verdict:
    """Put an analysis in words. An `exact` one is set beside an analysis from elsewhere."""
    position, values = analysis.position, analysis.values
    fine = max(decimals, 2)  # close decisions differ by hundredths of a point
    sections = [_values(analysis, values, fine)] if values else []
    if costs(analysis.values):
        sections.append(_costs(analysis, fine))
    if analysis.chances:
        sections.append(_chances(analysis.chances, *names, decimals))
    if analysis.take_is_close and (efficiency := analysis.useful_efficiency) is not None:
        measured = Step("Measured efficiency", "", number(efficiency, 3))
        sections.append(Working("The taker's recube", (measured,)))
    beside = exact and exact.source is Source.EXACT and analysis.source is not Source.EXACT
    if beside and exact and exact.values:
        title = f"Exact: {action_text(exact).lower()}"
        sections.append(_values(exact, exact.values, fine)._replace(title=title))
    if note := " ".join(filter(None, _notes(analysis))):
        sections.append(Working("", note=note))
    answer = action_text(analysis) if values else without_figures(position)
    return Verdict(answer, source_of(analysis), tuple(sections))


def ignores_edge(analysis: Analysis) -> str:
    whose = "The engine" if analysis.source is Source.ENGINE else "The pasted analysis"
    return f"{whose} is for equal players, so this verdict does not follow the edge."


def seat_names(study: Study) -> tuple[str, str]:
    """The player on roll, and then the other."""
    return ("You", "Opponent") if study.setup.on_roll is Side.ME else ("Opponent", "You")


def race_summary(study: Study) -> tuple[Working, ...]:
    analysis = study.analysis if study.analysis_follows_edge else None
    return (rule_summary(study.race, study.position, analysis),) if study.race else ()


def verdict_from_your_seat(study: Study, analysis: Analysis) -> Verdict:
    shown = verdict(analysis, study.evaluated, study.decimals, seat_names(study))
    warning = () if study.analysis_follows_edge else (Working("", note=ignores_edge(analysis)),)
    return shown._replace(sections=(*warning, *shown.sections, *race_summary(study)))


def without_figures(position: Position) -> str:
    if position.dice:
        return "{}-{} to play".format(*position.dice)
    return "No cube decision" if position.why_no_cube else "No verdict"


def question_for(position: Position) -> str:
    if position.dice:
        return "What is the best play of {}-{}?".format(*position.dice)
    return "No cube decision" if position.why_no_cube else "What is the cube action?"
