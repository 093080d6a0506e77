"""A card that shows a board and a score, and asks for the cube action."""

from collections.abc import Callable, Iterable

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import CHOICES_IN, DOING, Role, costs
from bgstudy.analysis.evaluation import Action, Chances
from bgstudy.cube.head import Estimate, HeadSums, head_figures
from bgstudy.cube.head_working import head_working
from bgstudy.cube.recube import REAL
from bgstudy.cube.window import DoublingWindow
from bgstudy.display.plot import Plot
from bgstudy.drill.card import Card, Material, NoCard
from bgstudy.drill.comparison import comparison
from bgstudy.drill.keys import Pick
from bgstudy.figures import percent
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.match.scoreboard import Side
from bgstudy.reading import Weights
from bgstudy.study.state import Study
from bgstudy.views.position.examples import remark
from bgstudy.views.position.verdict import verdict
from bgstudy.views.position.why import explain, first_to_explain, in_short, reading_of, voices_for
from bgstudy.working import Working

LETTERS = {"N": Action.NO_DOUBLE, "T": Action.TAKE, "P": Action.PASS, "G": Action.TOO_GOOD}
_NEAR = 3  # points
_REPLIES = {"T": CubeChoice.TAKE, "P": CubeChoice.PASS}


def chances_in_words(yours: Chances) -> str:
    return (
        f"You win {percent(yours.wins, 0)} of games, with {percent(yours.gammons, 0)} gammons. Your "
        f"opponent has {percent(yours.gammons_lost, 0)} gammons."
    )


def _priced(analysis: Analysis, choices: Iterable[CubeChoice]) -> str:
    cube, losses = analysis.position.scoreboard.cube, costs(analysis.values)
    return " ".join(
        f"{DOING[choice]} costs {analysis.stakes.cost(losses[choice], cube, 2)}."
        for choice in choices
        if choice in losses
    )


def _action_key(analysis: Analysis) -> Pick:
    """An action is as right as the best one if neither player's part in it costs anything."""
    priced = {letter: _priced(analysis, CHOICES_IN[action]) for letter, action in LETTERS.items()}
    right = [
        letter
        for letter, action in LETTERS.items()
        if action is analysis.action or (action is not Action.TOO_GOOD and not priced[letter])
    ]
    return Pick(LETTERS, "".join(right), priced)


def _reply_key(analysis: Analysis) -> Pick:
    priced = {letter: _priced(analysis, [reply]) for letter, reply in _REPLIES.items()}
    names = {letter: reply.title() for letter, reply in _REPLIES.items()}
    return Pick(names, "".join(letter for letter in priced if not priced[letter]), priced)


def _in_a_sentence(key: Pick) -> str:
    names = (f"“{key.options[letter].lower()}”" for letter in key.right)
    return f"The right action is {' or '.join(names)}."


def _role_asked(analysis: Analysis) -> Role:
    return first_to_explain(analysis, Role.TAKER if analysis.position.doubled else None)


def _in_your_head(analysis: Analysis) -> tuple[Working, ...]:
    """The steps go on to the doubling point only where it is the question, and they come near it."""
    if analysis.chances is None or not analysis.position.board.contact:  # a race has its own rule
        return ()
    window = DoublingWindow(analysis.double, REAL, analysis.position.jacoby)
    figures, wins = head_figures(analysis.double, window.jacoby), 1 - analysis.chances.wins
    if figures is None:
        return ()
    sums = HeadSums(figures, Estimate.of(analysis.double, wins))
    near = abs(sums.doubling_point - 100 * (window.doubling_point or 0)) <= _NEAR
    for_doubler = near and _role_asked(analysis) is Role.DOUBLER
    working = head_working(window, wins, for_doubler)
    said = [CubeChoice.TAKE if sums.takes else CubeChoice.PASS]
    if for_doubler:
        said.insert(0, CubeChoice.DOUBLE if sums.doubles else CubeChoice.NO_DOUBLE)
    if wrong := [choice for choice in said if choice in costs(analysis.values)]:
        slip = f"These rounded steps say {' and '.join(wrong)}, which is wrong here."
        working = working._replace(note=f"{working.note} {slip}".strip())
    return (working,)


def _chart(analysis: Analysis) -> Plot | None:
    why = explain(analysis, _role_asked(analysis))
    return why.plot if why else None


def action_card(
    analysis: Analysis,
    material: Material,
    open_it: Callable[[Study], Study],
    note: str = "",
    weights: Weights | None = None,
) -> Card:
    """It asks for the reply alone, from the taker's seat, if the double has been offered.

    `note` opens the feedback, which goes on with the Why and ends with the figures.
    """
    if analysis.action is None:
        raise NoCard("That position has no cube decision to ask.")
    position, shown, chances = analysis.position, verdict(analysis), analysis.chances
    question, key = "You are on roll. What is the cube action?", _action_key(analysis)
    scoreboard, on_roll = position.scoreboard, Side.ME
    figures = shown.sections[0]._replace(note=" ".join((f"{shown.source}.", *analysis.notes)))
    if position.doubled:
        question, key = (
            f"You are doubled to {2 * scoreboard.cube}. Take or pass?",
            _reply_key(analysis),
        )
        scoreboard, on_roll, chances = (
            scoreboard.flipped(),
            Side.OPPONENT,
            chances and chances.flipped(),
        )
        figures = figures._replace(title="To the doubler, each action is worth")
    hints = (chances_in_words(chances),) if chances else ()
    return Card(
        question,
        key,
        Working("The note" if note else "", note=note or remark(position)),
        open_it,
        scoreboard,
        position,
        hints,
        answer=_in_a_sentence(key),
        on_roll=on_roll,
        reasons=tuple(Working("", note=sentence) for sentence in (*hints, *in_short(analysis))),
        reading=reading_of(analysis, voices_for(on_roll), weights),
        sums=(figures, *_in_your_head(analysis)),
        compare=comparison(material.bank, position.board, analysis.chances, voices_for(on_roll)),
        picture=lambda: _chart(analysis),
    )
