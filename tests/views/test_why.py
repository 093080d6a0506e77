"""A position's explanation agrees with its verdict."""

import pytest
from helpers import START, XG, needs_engine, reference_rows

from bgstudy import load_table
from bgstudy.analysis.choices import Role
from bgstudy.analysis.evaluation import Action
from bgstudy.engine import sage
from bgstudy.engine.evaluate import LOOK_AHEAD, SOLVER
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.study.entry import with_text
from bgstudy.study.setting import TableChoice
from bgstudy.views.cube.answer import cube_verdict
from bgstudy.views.position.examples import ADAMS
from bgstudy.views.position.market import market
from bgstudy.views.position.verdict import verdict
from bgstudy.views.position.why import explain, first_to_explain

CLOSE_TAKE = XG.replace("+1.300 (+0.300)", "+0.950")
TOO_EARLY = XG.replace("+1.300 (+0.300)", "+0.400")
TOO_GOOD = XG.replace("+0.700 (-0.300)", "+1.100")


def test_the_decision_that_is_close_or_wrong_is_explained(study):
    def decision(text):
        return first_to_explain(with_text(study, text).analysis)

    assert decision(CLOSE_TAKE) is Role.TAKER
    assert decision(TOO_EARLY) is decision(TOO_GOOD) is Role.DOUBLER


def test_too_good_shows_where_each_result_leads(study):
    weighed = explain(with_text(study, TOO_GOOD).analysis, Role.DOUBLER).workings[0]
    # On Rockwell-Kazaross a loss at 7a5a is 7a4a, at 30.0, where cashing gives 43.3.
    assert ("Lose: 7a4a", "25.0%", "30.0%") in [step.columns for step in weighed.steps]
    assert weighed.steps[-1].columns == ("Cashing", "", "43.3%")


@pytest.mark.parametrize(
    ("no_double", "double_take", "said"),
    [
        ("+0.700", "+0.729", "Double (close), take"),
        ("+0.700", "+0.731", "Double, take"),
        ("+0.700", "+0.680", "No double (close), take"),
        ("+0.700", "+0.975", "Double, take (close)"),
        ("+0.980", "+1.020", "Double (close), pass (close)"),
        ("+1.020", "+1.300", "Too good (close), pass"),
    ],
)
def test_the_verdict_says_which_decision_is_close(study, no_double, double_take, said):
    text = XG.replace("+1.300 (+0.300)", double_take).replace("+0.700 (-0.300)", no_double)
    assert verdict(with_text(study, text).analysis).answer == said


def why_by_the_engine(xgid, table):
    analysis = LOOK_AHEAD.evaluate(parse_xgid(xgid), table)
    summary = explain(analysis, Role.DOUBLER, exchanges=analysis.evaluation.exchanges).summary
    return summary, market(analysis.evaluation.exchanges).caption(analysis)


@needs_engine
def test_a_volatile_position_that_is_no_double_is_not_said_to_have_few_market_losers(rk):
    why, _ = why_by_the_engine("XGID=aaBABBBA-C--b----c-cbcB---:0:0:1:00:9:0:0:13:10", rk)
    assert why.startswith("No double.")
    assert "57% lose the market" in why
    assert "few" not in why


@needs_engine
def test_a_position_that_is_too_good_says_that_the_doubler_can_still_cash(rk):
    why, caption = why_by_the_engine("XGID=-acBAbCBDaB---A----bcc----:0:0:1:00:0:1:0:3:10", rk)
    assert why.startswith("Play on, narrowly.")
    assert "Cashing leaves 2a2a, which is 50.0%. A gammon, in 3" in why
    assert "can often still cash later" in why
    assert caption.startswith("The market is lost already")
    assert "gives up" not in caption


@needs_engine
def test_market_losers_that_favour_another_action_than_a_pasted_verdict_say_so(study):
    pasted = with_text(study, TOO_EARLY).analysis  # the engine has a big pass
    exchanges = sage.look_ahead(pasted.position).exchanges
    assert "favours doubling, but these figures are the engine's" in market(exchanges).caption(
        pasted
    )
    assert "exchanges" not in explain(pasted, Role.DOUBLER, exchanges=exchanges).summary


def test_the_take_chart_never_contradicts_an_exact_verdict(rk):
    positions = [parse_xgid(row["xgid"]) for row in reference_rows("exact-bearoffs.csv")]
    for position in positions + [example.position for example in ADAMS]:
        analysis = SOLVER.evaluate(position, rk)
        explanation = explain(analysis, Role.TAKER, decimals=4)
        if explanation and abs(analysis.values.double_take - analysis.values.double_pass) > 1e-4:
            point, wins = (float(s.result[:-1]) for s in explanation.workings[0].steps[-2:])
            assert (wins >= point) == analysis.values.takes, position


def test_an_efficiency_is_measured_only_where_it_means_something(study):
    unequal = study.with_table(TableChoice.of(load_table("fish-100")))
    assert with_text(study, CLOSE_TAKE).analysis.useful_efficiency is not None
    assert with_text(study, TOO_EARLY).analysis.useful_efficiency is None
    assert with_text(unequal, CLOSE_TAKE).analysis.useful_efficiency is None


def test_the_cube_panel_gives_the_positions_own_cost(study):
    pasted = with_text(study, XG)
    assert "equity 0.300" in cube_verdict(pasted).text
    assert "0.300" in str(verdict(pasted.analysis))
    assert cube_verdict(pasted.trying_efficiency(1)).text.startswith("What if")


def test_after_crawford_a_tie_is_a_double(rk, answer):
    # Needing 3, the trailer is taken with anything, so the double can as well come next turn.
    xgid = "XGID=------E---------------bbb-:0:0:1:00:2:4:0:5:10"
    figures = answer("position", xgid)
    assert figures["no_double"] == pytest.approx(figures["double_take"], abs=1e-6)
    assert figures["double"]
    assert SOLVER.evaluate(parse_xgid(xgid), rk).action is Action.TAKE


@needs_engine
@pytest.mark.parametrize(
    "state",
    [
        "0:0:1:00:0:0:0:0:10",  # money
        "0:0:1:00:0:2:0:5:10",
        "1:1:1:00:0:2:0:7:10",  # a redouble
        "0:0:1:00:3:1:0:5:10",  # an automatic recube
        "0:0:1:00:3:3:0:5:10",
        "0:0:1:00:3:4:0:5:10",  # after Crawford
    ],
)
@pytest.mark.parametrize("board", [START, "-BBBBBB-----C---ccccc-----"])
def test_the_exchanges_average_to_the_engines_own_figures(board, state):
    report = sage.look_ahead(parse_xgid(f"XGID={board}:{state}"))
    exchanges = report.exchanges
    assert sum(each.ways for each in exchanges) == 1296
    found, equities = market(exchanges), report.equities
    doubled = sum(each.ways * each.doubled for each in exchanges) / 1296
    assert doubled == pytest.approx(equities.double_take, abs=0.002)
    assert found.risked - found.saved == pytest.approx(doubled - equities.no_double, abs=0.002)


@needs_engine
def test_a_last_roll_loses_the_market_by_bearing_off():
    # Checkers on the 5- and 2-points are off with 19 rolls, and then no reply matters.
    ahead = sage.look_ahead(parse_xgid("XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10"))
    assert market(ahead.exchanges).losers == 19 * 36


@needs_engine
def test_the_rolls_are_listed_where_the_engine_ends_the_game_with_one_die():
    """With 6-2 both dice must be played, which hits the blot on the way off."""
    ahead = sage.look_ahead(parse_xgid("-a-A---------------ba-----:0:0:1:00:0:0:0:0:10"))
    assert len(ahead.best_plays) == 21
    assert all(each.play.board.game_over for each in ahead.best_plays)
