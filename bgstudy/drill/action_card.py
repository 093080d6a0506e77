"""A card that shows a board and a score, and asks for the cube action."""

from collections.abc import Callable

from bgstudy.cube.head import Estimate, HeadSums, head_figures
from bgstudy.cube.head_working import head_working
from bgstudy.cube.recube import REAL
from bgstudy.cube.window import DoublingWindow
from bgstudy.display.plot import Plot
from bgstudy.drill.card import Card, NoCard
from bgstudy.drill.keys import Pick
from bgstudy.figures import percent
from bgstudy.position.analysis import Action, Analysis, Chances
from bgstudy.position.choices import CHOICES_IN, DOING, CubeChoice, costs
from bgstudy.study.state import Study
from bgstudy.views.position.examples import remark
from bgstudy.views.position.verdict import verdict
from bgstudy.views.position.why import Decision, close_decision, explain, in_short
from bgstudy.working import Working

LETTERS = {"N": Action.NO_DOUBLE, "T": Action.TAKE, "P": Action.PASS, "G": Action.TOO_GOOD}
_NEAR = 3  # points
_TOO_CLOSE = "The head method is rough, and gets this close decision wrong."


def chances_in_words(yours: Chances) -> str:
    return (
        f"You win {percent(yours.wins, 0)} of games, with {percent(yours.gammons, 0)} gammons. Your "
        f"opponent has {percent(yours.gammons_lost, 0)} gammons."
    )


def _key(analysis: Analysis, best: Action) -> Pick:
    """An action is as right as the best one if neither player's part in it costs anything."""
    cube, losses = analysis.position.scoreboard.cube, costs(analysis.values)
    priced = {
        letter: " ".join(
            f"{DOING[choice]} costs {analysis.stakes.cost(losses[choice], cube, 2)}."
            for choice in CHOICES_IN[action]
            if choice in losses
        )
        for letter, action in LETTERS.items()
    }
    right = [
        letter
        for letter, action in LETTERS.items()
        if action is best or (action is not Action.TOO_GOOD and not priced[letter])
    ]
    return Pick(LETTERS, "".join(right), priced)


def _in_your_head(analysis: Analysis) -> tuple[Working, ...]:
    """The steps go on to the doubling point only where it is the question, and they come near it."""
    if analysis.chances is None or not analysis.position.board.contact:  # a race has its own rule
        return ()
    window, wins = (
        DoublingWindow(analysis.double, REAL, analysis.position.jacoby),
        1 - analysis.chances.wins,
    )
    figures = head_figures(analysis.double, window.jacoby)
    if figures is None:
        return ()
    sums = HeadSums(figures, Estimate.of(analysis.double, wins))
    near = abs(sums.doubling_point - 100 * (window.doubling_point or 0)) <= _NEAR
    working = head_working(window, wins, near and close_decision(analysis) is Decision.DOUBLE)
    said = (
        CubeChoice.DOUBLE if sums.doubles else CubeChoice.NO_DOUBLE,
        CubeChoice.TAKE if sums.takes else CubeChoice.PASS,
    )
    if costs(analysis.values).keys() & said:
        working = working._replace(note=f"{working.note} {_TOO_CLOSE}".strip())
    return (working,)


def _chart(analysis: Analysis) -> Plot | None:
    why = explain(analysis, close_decision(analysis))
    return why.plot if why else None


def action_card(analysis: Analysis, open_it: Callable[[Study], Study], note: str = "") -> Card:
    """`note` opens the feedback, which goes on with the Why and ends with the figures."""
    if analysis.action is None:
        raise NoCard("That position has no cube decision to ask.")
    position, shown = analysis.position, verdict(analysis)
    hints = (chances_in_words(analysis.chances),) if analysis.chances else ()
    figures = shown.sections[0]._replace(note=" ".join((f"{shown.source}.", *analysis.notes)))
    return Card(
        "You are on roll. What is the cube action?",
        _key(analysis, analysis.action),
        Working("The note" if note else "", note=note or remark(position)),
        open_it,
        position.scoreboard,
        position,
        hints,
        reasons=(
            *(Working("", note=sentence) for sentence in (*hints, *in_short(analysis))),
            figures,
            *_in_your_head(analysis),
        ),
        picture=lambda: _chart(analysis),
    )
