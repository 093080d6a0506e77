"""The same double from the doubler's side."""

from dataclasses import replace

from bgstudy.analysis.choices import DOING, action_by_points, costs
from bgstudy.analysis.evaluation import Action
from bgstudy.cube.doubler_working import (
    doubling_note,
    doubling_point_text,
    doubling_working,
    play_on_working,
)
from bgstudy.display.plot import Plot
from bgstudy.figures import percent
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.study.state import Study
from bgstudy.views.cube.plot import (
    CubeAnswer,
    CubePlot,
    CubeVerdict,
    as_share,
    assumes,
    for_equals,
    what_if,
    wins_axis,
)
from bgstudy.views.doubler_bar import bar_range, doubler_bar
from bgstudy.views.position.verdict import action_text
from bgstudy.working import Working

_REASONS = {
    Action.NO_DOUBLE: "No {double}: this is short of the doubling point.",
    Action.TAKE: "{Double}, take: this is between the doubling and cash points.",
    Action.PASS: "{Double}, pass: this is past the cash point.",
    Action.TOO_GOOD: "Too good: play on for the gammon.",
}


def _draw(study: Study) -> Plot:
    window, wins, judged = study.doubling_window, 1 - study.wins, study.judged
    lowest = replace(window, efficiency=0).doubling_point or 0
    axis = wins_axis(study.taker.other, study.plot.held_range or bar_range(lowest, wins))
    return doubler_bar(window, wins, axis, study.decimals, judged.action if judged else None)


def _answer(study: Study) -> CubeAnswer:
    window, decimals = study.doubling_window, study.decimals
    play_on = window.play_on_point
    too_good = "never too good" if play_on == 1 else f"play on from {percent(play_on, decimals)}"
    return CubeAnswer(
        f"Doubling point, to {2 * study.cube}",
        doubling_point_text(window.doubling_point, decimals),
        assumes(study, study.taker.other),
        for_equals(study, lambda each: each.doubling_window.doubling_point)
        or f"Cash from {percent(window.cash_point, decimals)}, {too_good}",
    )


def _verdict(study: Study) -> CubeVerdict:
    if analysis := study.judged:
        text = action_text(analysis)
        for choice, loss in costs(analysis.values).items():
            if choice in (CubeChoice.NO_DOUBLE, CubeChoice.DOUBLE):
                cost = analysis.stakes.cost(loss, study.cube, max(study.decimals, 2))
                text += f": {DOING[choice].lower()} costs {cost}"
        return CubeVerdict(text)
    double = "double" if study.cube == 1 else "redouble"
    reason = _REASONS[action_by_points(study.doubling_window, 1 - study.wins)]
    return CubeVerdict(what_if(study) + reason.format(double=double, Double=double.title()))


def _working(study: Study) -> tuple[Working, ...]:
    window, decimals = study.doubling_window, max(study.decimals, 1)
    return doubling_working(window, decimals, in_full=True), play_on_working(window, decimals)


DOUBLER = CubePlot(
    "doubler",
    "Doubler",
    "When to double, when it is a pass, and when to play on for the gammon.",
    _draw,
    lambda study, to: study.with_wins(as_share(max(0, 100 - to[0]))),
    _answer,
    _verdict,
    _working,
    lambda study: doubling_note(study.doubling_window),
    for_doubler=True,
)
