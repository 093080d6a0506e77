"""Cards on the cube. Each assumes no gammons, and the efficiency that Adams suggests."""

from dataclasses import replace

from bgstudy.cube.double import ADAMS_HALF
from bgstudy.cube.take_line import gain_by_taking
from bgstudy.cube.working import take_point_working
from bgstudy.drill.card import Card, Material, NoCard, hints_from
from bgstudy.drill.keys import Figure, Pick
from bgstudy.errors import PositionError
from bgstudy.figures import percent
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Side
from bgstudy.position.analysis import Action, Analysis, Source
from bgstudy.position.evaluate import evaluate
from bgstudy.study.entry import with_position
from bgstudy.study.state import Study
from bgstudy.views.position.examples import ADAMS
from bgstudy.views.position.verdict import costs, verdict
from bgstudy.views.table.grids import GRIDS, doubling, taking
from bgstudy.working import Step, Working

POINT_TOLERANCE, GAMMON_TOLERANCE = 1.5, 0.05
_ASSUMED = f"No gammons, recube efficiency {ADAMS_HALF}."
_QUESTIONS = {
    "take-point": f"You are doubled to {{to}}. What is your take point?\n{_ASSUMED}",
    "last-roll": "You are doubled to {to} on the last roll. What is your take point?\nNo gammons.",
    "fully-live": "You are doubled to {to}. What is your fully live take point?\nNo gammons.",
    "window-opens": "From what chances does your window for a double to {to} open?\nNo gammons.",
    "cash-point": f"You double to {{to}}. What is your cash point?\n{_ASSUMED}",
    "gammon-value": "What is your gammon worth with the cube on {cube}?",
}
GRID_KINDS = tuple(_QUESTIONS)
_ACTIONS = {
    "N": (Action.NO_DOUBLE, "Not doubling", "Taking"),
    "T": (Action.TAKE, "Doubling", "Taking"),
    "P": (Action.PASS, "Doubling", "Passing"),
    "G": (Action.TOO_GOOD, "Not doubling", "Passing"),
}


def _slips(kind: str, study: Study, score: Score) -> tuple[tuple[float, str], ...]:
    grid, cube = GRIDS[kind], study.scoreboard.cube
    other_cube = study.showing(study.scoreboard.with_cube(2 if cube == 1 else cube // 2))
    name = (
        "take point"
        if grid.double is taking
        else grid.name.lower().replace("window opens", "window")
    )
    found = [(grid.value(study, None), f"That is the money {name}; this score changes it.")]
    if kind == "take-point":
        found += [
            (
                GRIDS["last-roll"].value(study, score),
                "That is the last-roll take point, with no recube.",
            ),
            (
                GRIDS["last-roll"].value(study, None),
                "That is the money take point on the last roll.",
            ),
        ]
    if kind == "window-opens":
        floor = replace(study.window, double=doubling(study, score)).opens(last_roll=True)
        found.append((floor, "That holds on the last roll, but here there is an automatic recube."))
    if kind == "cash-point":
        found.append(
            (doubling(study, score).take_point(), "That is the taker's side: take it from 100.")
        )
    found += [
        (
            grid.value(replace(study, table=study.table.flipped), score.flipped()),
            "That is the other side's figure.",
        ),
        (
            grid.value(other_cube, score),
            f"That is the figure with the cube on {other_cube.scoreboard.cube}.",
        ),
    ]
    return tuple(
        (value * (100 if grid.percent else 1), slip) for value, slip in found if value is not None
    )


def grid_card(kind: str, material: Material, score: Score, cube: int) -> Card:
    grid, study = GRIDS[kind], replace(material.study(score, cube), grid=kind)
    if grid.double is not taking and cube > 1:
        study = study.showing(replace(study.scoreboard, owner=Side.ME))
    value = grid.value(study, score)
    if value is None:
        raise NoCard("There is no such figure at this score.")
    slips = _slips(kind, study, score)
    if grid.percent:
        key = Figure(100 * value, percent(value), POINT_TOLERANCE, slips)
    else:
        key = Figure(value, grid.text(value, 1), GAMMON_TOLERANCE, slips, percentage=False)
    working = grid.working(study, score)
    hints = (f"The score is {score}.", *hints_from(working, key))
    question = _QUESTIONS[kind].format(cube=cube, to=2 * cube)
    return Card(
        question, key, working._replace(title=score.in_words), study, study.scoreboard, hints=hints
    )


def decision_card(material: Material, score: Score, cube: int) -> Card:
    study = material.study(score, cube)
    double, take_point = study.double, study.double.take_point()
    if take_point is None:
        raise NoCard("Nobody doubles at this score.")
    close = [wins for wins in range(1, 100) if 1.5 <= abs(wins - 100 * take_point) <= 4]
    wins = material.random.choice(close) / 100
    gain = gain_by_taking(double, ADAMS_HALF, wins)
    cost = double.stakes.cost(abs(gain), cube)
    wrong = {"P": f"Passing costs {cost}."} if gain > 0 else {"T": f"Taking costs {cost}."}
    key = Pick({"T": "Take", "P": "Pass"}, "T" if gain > 0 else "P", wrong)
    working = take_point_working(double, ADAMS_HALF)
    hints = (f"The score is {score}.", *hints_from(working, Figure(100 * take_point, "", 0.1)))
    working = Working(
        score.in_words, (*working.steps, Step("You win", "", percent(wins))), working.note
    )
    question = f"You are doubled to {2 * cube}, and win {percent(wins, 0)} of games."
    question += f" Take or pass?\n{_ASSUMED}"
    return Card(question, key, working, replace(study, wins=wins), study.scoreboard, hints=hints)


def _analysis(material: Material, name: str) -> tuple[Analysis, Study]:
    start = Study.of(material.table)
    if name.startswith("adams-"):
        position = ADAMS[int(name.removeprefix("adams-")) - 1].position
        return evaluate(position, material.table), with_position(start, position)
    saved = next((each for each in material.saved if each.key == name), None)
    if saved is None or saved.source is None:
        raise NoCard("That position is no longer saved.")
    report = saved.figures if saved.source is Source.PASTED else None
    return saved.figures.on(material.table, saved.source), with_position(
        start, saved.figures.position, report
    )


def position_card(material: Material, name: str) -> Card:
    try:
        analysis, study = _analysis(material, name)
    except PositionError as error:
        raise NoCard(str(error)) from None
    values, chances, position = analysis.values, analysis.chances, analysis.position
    if values is None or values.action is None:
        raise NoCard("That position has no cube decision to ask.")
    shown = verdict(analysis)
    wins = (Step("Games that you win", "", percent(chances.wins)),) if chances else ()
    working = Working(shown.source, shown.sections[0].steps + wins, " ".join(analysis.notes))
    question, hints = "You are on roll. What is the cube action?", tuple(map(str, wins))
    return Card(
        question,
        _action_key(analysis, values.action),
        working,
        study,
        position.scoreboard,
        position,
        hints,
    )


def _action_key(analysis: Analysis, best: Action) -> Pick:
    """An action is as right as the best one if neither player's part in it costs anything."""
    cube, wrong = analysis.position.scoreboard.cube, costs(analysis)
    priced = {
        letter: " ".join(
            f"{choice} costs {analysis.stakes.cost(wrong[choice], cube, 2)}."
            for choice in choices
            if choice in wrong
        )
        for letter, (_, *choices) in _ACTIONS.items()
    }
    options = {letter: action for letter, (action, *_) in _ACTIONS.items()}
    right = [
        letter
        for letter, action in options.items()
        if action is best or (letter != "G" and not priced[letter])
    ]
    return Pick(options, "".join(right), priced)
