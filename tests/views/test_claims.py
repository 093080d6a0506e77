"""Every sentence of a Why is a claim, and is checked here against the position's own figures.

A sentence with no check fails, so one that only defers to the analysis cannot get in. The checks read
the table and the figures, and share no code with the sentences but the doubler's points.
"""

import re
from collections import Counter
from itertools import islice

import pytest
from helpers import needs_engine, needs_samples, real_cubes, reference_rows, some

from bgstudy import Double, Score, load_table, parse_score
from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import Role
from bgstudy.analysis.evaluation import Chances, Evaluation, Values
from bgstudy.cube.window import DoublingWindow
from bgstudy.engine.evaluate import LOOK_AHEAD, SOLVER
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.store.bank import bank
from bgstudy.views.position.why import explain

TABLE = load_table()
CHECKS = {}
_PARTS = {"N": r"([-+−]?[0-9.]*[0-9])%?", "SCORE": r"([0-9]+a[0-9]+a(?: Crawford| post-Crawford)?)"}


def claim(pattern):
    """N stands for a figure, and SCORE for a score."""
    return lambda check: CHECKS.setdefault(
        re.sub("SCORE|N(?![a-z])", lambda m: _PARTS[m[0]], pattern), check
    )


def near(printed, true, within=0.051):
    return abs(printed - true) <= within


class Case:
    """One position's figures for the doubler. Values are percentages in a match, and points for money."""

    def __init__(self, analysis):
        self.analysis, scoreboard = analysis, analysis.position.scoreboard
        self.score, self.cube, self.owned = (
            scoreboard.score,
            scoreboard.cube,
            bool(scoreboard.owner),
        )
        self.wins, self.gammons, self.backgammons, self.lost, self.lost_by_3 = analysis.chances
        self.no_double, self.take, _ = analysis.equities
        self.gain = min(self.take, 1) - self.no_double
        self.scale = 100 if self.score else 1
        self.within = 0.051 if self.score else 0.00051
        self.window = DoublingWindow(analysis.double, analysis.own_efficiency)

    def after(self, won):
        if self.score is None:
            return won
        me, other = self.score.me - max(won, 0), self.score.opponent + min(won, 0)
        if min(me, other) < 1:
            return 100 * (won > 0)
        return 100 * TABLE.equity(Score(me, other, self.score.leader_needs == 1))

    def value(self, equity):
        high, low = self.after(self.cube), self.after(-self.cube)
        return (high + low) / 2 + equity * (high - low) / 2

    def played_out(self, cube):
        def side(sign, wins, gammons, backgammons):
            shares = wins - gammons, gammons - backgammons, backgammons
            return sum(share * self.after(sign * n * cube) for n, share in enumerate(shares, 1))

        won = side(1, self.wins, min(self.gammons, self.wins), self.backgammons)
        return won + side(-1, 1 - self.wins, min(self.lost, 1 - self.wins), self.lost_by_3)

    def gammon_value(self, sign, cube):
        win, gammon, lose = (self.after(sign * times * cube) for times in (1, 2, -1))
        return (gammon - win) / (win - lose)

    @property
    def automatic(self):
        return bool(self.score) and self.score.me <= 2 * self.cube < self.score.opponent

    def leads_to(self, won, score, value, outcome):
        if outcome:
            return self.after(won) == (100 if outcome == "wins" else 0)
        aways = self.score.me - max(won, 0), self.score.opponent + min(won, 0)
        reached = Score(*aways, self.score.leader_needs == 1 and aways != (1, 1))
        return parse_score(
            score.replace("post-Crawford", "pc").replace(" Crawford", "")
        ) == reached and near(value, self.after(won))

    def share_of_exchanges(self, wanted):
        return (
            100
            * sum(each.ways for each in self.analysis.evaluation.exchanges if wanted(each))
            / 1296
        )

    def gained_by_doubling(self, in_losers):
        some = (
            each for each in self.analysis.evaluation.exchanges if (each.doubled > 1) == in_losers
        )
        return sum(each.ways * (each.doubled - each.waited) for each in some) / 1296


@claim(r"(No double|No redouble|Double|Redouble|Cash|Play on|Take|Pass)(, narrowly)?")
def the_action(case, action, narrowly):
    right = {
        "No double": case.gain < 0 and case.no_double <= 1 and not case.owned,
        "No redouble": case.gain < 0 and case.no_double <= 1 and case.owned,
        "Double": case.gain > 0 and case.take <= 1.000001 and not case.owned,
        "Redouble": case.gain > 0 and case.take <= 1.000001 and case.owned,
        "Cash": case.gain > 0 and case.take > 1,
        "Play on": case.no_double > 1,
        "Take": case.take < 1,
        "Pass": case.take > 1,
    }
    by = abs(case.take - 1 if action in ("Take", "Pass") else case.gain)
    return right[action] and bool(narrowly) == (round(by, 3) <= 0.03)


@claim(r"The (re)?double is optional, since waiting is worth just as much")
def optional(case, again):
    return abs(case.gain) < 0.0005 and bool(again) == case.owned


@claim(r"Taking and passing are worth the same")
def tied(case):
    return abs(case.take - 1) < 0.0005


@claim(
    r"The (doubler|taker) wins N, which is (?:N (past|short of)|right at) the "
    r"(doubling|cash|play-on|take) point( of an ordinary position)?"
)
def standing(case, who, wins, gap, side, name, ordinary):
    window = case.window
    point = {
        "doubling": window.doubling_point,
        "cash": window.cash_point,
        "play-on": window.play_on_point,
        "take": 1 - window.cash_point,
    }[name]
    past = {
        "doubling": case.gain > 0 or case.no_double > 1,
        "cash": case.take > 1,
        "play-on": case.no_double > 1,
        "take": case.take < 1,
    }[name]
    argues_against = side is not None and (side == "past") != past and abs(case.take - 1) > 0.0005
    return (
        near(wins, 100 * (case.wins if who == "doubler" else 1 - case.wins))
        and near(wins - (gap or 0) * (1 if side == "past" else -1), 100 * point)
        and (bool(ordinary) or not argues_against)
    )


@claim(r"Here the higher stakes gain N in equity, and giving up the cube costs N")
def the_trade(case, gain, cost):
    raised = case.played_out(case.cube * (4 if case.automatic else 2)) - case.played_out(case.cube)
    unit = case.value(1) - case.value(0)
    return near(gain, raised / unit, 0.003) and near(
        gain - cost, case.take - case.no_double, 0.0011
    )


@claim(r"Here waiting is worth N in equity, and a double that is taken N")
def both_equities(case, waiting, taken):
    return near(waiting, case.no_double, 0.00051) and near(taken, case.take, 0.00051)


@claim(r"Here a take is worth N to the taker, and a pass N")
def both_replies(case, taking, passing):
    whole = 100 if case.score else 0
    return near(taking, whole - case.value(case.take)) and near(passing, whole - case.value(1))


@claim(r"After Crawford any loss ends the match for the trailer, so a double risks nothing")
def after_crawford(case):
    return case.score.post_crawford and case.after(-1) == 0


@claim(r"Any loss on this cube ends the match already, so the recube is automatic")
def own_automatic_recube(case):
    return case.owned and case.after(-case.cube) == 0


@claim(r"So the N by which waiting leads is an error in the estimate, and doubling is safe")
def noise(case, lead):
    return case.after(-case.cube) == 0 and case.take <= 1 and near(lead, -case.gain, 0.00051)


@claim(r"At 2-away 2-away the taker gets no use of the cube, so the rule is to double at once")
def level_at_two(case):
    return case.score == Score(2, 2) and case.cube == 1


@claim(r"The doubler wins only N, and the rule to double at once is not for the underdog")
def underdog(case, wins):
    return case.score == Score(2, 2) and near(wins, 100 * case.wins) and wins < 50 and case.gain < 0


@claim(r"A taker would recube at once, so a double puts N points on this game")
def takers_automatic_recube(case, points):
    return case.automatic and points == 4 * case.cube


@claim(
    r"Any loss would end the match, so the recube is automatic, and the doubler's gammons count "
    "for nothing"
)
def automatic_after_a_take(case):
    return case.automatic and case.after(2 * case.cube) == 100


_LEADS = r"(?:leaves SCORE, which is N|(wins|loses) the match)"


@claim(f"Cashing {_LEADS}")
def cashing(case, *leads):
    return case.leads_to(case.cube, *leads)


@claim(f"A (back)?gammon, in N of games, {_LEADS}")
def a_gammon(case, back, often, *leads):
    share, won = (case.backgammons, 3) if back else (case.gammons, 2)
    gains = case.after(won * case.cube) > case.after(case.cube)
    return gains and near(often, 100 * share) and case.leads_to(won * case.cube, *leads)


@claim(f"A loss, in N of games,( at best)? {_LEADS}")
def a_loss(case, often, at_best, *leads):
    worse = case.lost > 0 and case.after(-2 * case.cube) < case.after(-case.cube)
    return (
        near(often, 100 * (1 - case.wins))
        and bool(at_best) == worse
        and case.leads_to(-case.cube, *leads)
    )


@claim(
    r"Played to the end, the game is worth N, and the doubler can often still cash later, which "
    "lifts it to N"
)
def cashing_later(case, average, waiting):
    true = case.played_out(case.cube)
    return (
        near(average, true, 0.1)
        and near(waiting, case.value(case.no_double))
        and true < case.value(case.no_double)
        and case.take > 1
    )


@claim(r"In all, playing on is worth N(, and the doubler may still cash later)?")
def playing_on(case, waiting, later):
    return near(waiting, case.value(case.no_double)) and (not later or case.take > 1)


@claim(r"A double would be taken, and then the gammon would count for nothing")
def gammon_killed(case):
    return case.take < 1 and case.after(case.cube * (4 if case.automatic else 2)) == 100


@claim(r"Playing on for the gammon, which comes in N of games, is worth N against N for cashing")
def not_too_good(case, often, waiting, cashed):
    return (
        near(often, 100 * case.gammons)
        and near(waiting, case.value(case.no_double))
        and near(cashed, case.value(1))
        and waiting < cashed
    )


def _moved(case):
    """The take point less money's, in points, at the efficiency that the comparison is made at."""
    double, exact = case.analysis.double, case.analysis.source == "exact"
    efficiency = case.analysis.own_efficiency if exact else "real"
    return 100 * (
        double.take_point(efficiency) - Double(None, gammons=double.gammons).take_point(efficiency)
    )


@claim(r"The take point is about the same as for money")
def as_for_money(case):
    return abs(_moved(case)) < 0.5


@claim(r"This score (raises|lowers) the take point by N against money(?:, chiefly because (.*))?")
def against_money(case, way, by, why):
    up = way == "raises"
    return near(by if up else -by, _moved(case)) and (why is None or _holds(case, why, up))


def _holds(case, why, up):
    cube = case.cube
    if found := re.fullmatch(r"a take risks 1 to gain ([0-9.]+), where for money it gains 3", why):
        risk = case.after(2 * cube) - case.after(cube)
        odds = (case.after(cube) - case.after(-2 * cube)) / risk
        return near(float(found[1]), odds) and (odds < 3) == up
    if found := re.fullmatch(r"the (doubler|taker)'s gammon is worth ([0-9.]+), and not 0.5", why):
        sign, share = (1, case.gammons) if found[1] == "doubler" else (-1, case.lost)
        value = case.gammon_value(sign, 2 * cube)
        return share > 0 and near(float(found[2]), value) and (sign * (value - 0.5) > 0) == up
    if why == "the taker gets no use of the cube":
        return up and case.score.opponent <= 2 * cube
    if why == "the taker can recube at once, and then the doubler's gammons count for nothing":
        return not up and case.gammons > 0 and case.after(2 * cube) < case.after(4 * cube) == 100
    if why == "the taker has a free drop":
        return up and case.score.post_crawford and case.score.me % 2 == 0
    double, efficiency = case.analysis.double, "real"
    if case.analysis.source == "exact":
        efficiency = case.analysis.own_efficiency
    here, money = (
        each.naive_take_point - each.take_point(efficiency)
        for each in (double, Double(None, gammons=double.gammons))
    )
    return why == f"the recube is worth {'less' if up else 'more'}" and (here < money) == up


@claim(r"Of the next exchanges, N lose the market(?:, which is like N rolls? of 36)?")
def market_losers(case, share, rolls):
    true = case.share_of_exchanges(lambda e: e.doubled > 1)
    return case.take <= 1 and near(share, true, 0.51) and near(rolls or 0, 0.36 * true, 0.501)


@claim(
    r"But (?:hardly any roll|about N rolls? of 36) loses? the market, against 10 in an ordinary position, "
    r"so here the double comes (earlier|later), from N"
)
def early_or_late(case, rolls, when, point):
    usual, cash = 100 * case.window.doubling_point, 100 * case.window.cash_point
    early, rolls = when == "earlier", rolls or 0
    return (
        near(rolls, 0.36 * case.share_of_exchanges(lambda e: e.doubled > 1), 0.501)
        and near(point, cash - (cash - usual) * (2 / 3 + rolls / 30))
        and early == (rolls > 10) == (case.gain > 0) == (100 * case.wins >= point - 0.05)
        and early == (100 * case.wins < usual)
    )


@claim(
    r"Waiting gives up (?:N of equity|nothing(, as most leave the doubler too good,)?) through those, "
    r"and (saves|gives up) N through the rest"
)
def what_waiting_does(case, risked, too_good, verb, rest):
    true, saved = case.gained_by_doubling(True), rest if verb == "saves" else -rest
    most = case.share_of_exchanges(lambda e: e.doubled > 1 and e.waited > 1)
    return (
        near(risked or 0, max(true, 0), 0.00051)
        and near(saved, -case.gained_by_doubling(False), 0.00051)
        and (true > -case.gained_by_doubling(False)) == (case.gain > 0)
        and (not too_good or 2 * most > case.share_of_exchanges(lambda e: e.doubled > 1))
    )


@claim(r"None of the next exchanges loses the market, and waiting (saves|gives up) N of equity")
def no_market_losers(case, verb, rest):
    saved = rest if verb == "saves" else -rest
    none = not case.share_of_exchanges(lambda e: e.doubled > 1)
    return none and near(saved, -case.gained_by_doubling(False), 0.00051)


@claim(r"After N of the next exchanges it is still a pass")
def still_a_pass(case, share):
    return case.take > 1 and near(share, case.share_of_exchanges(lambda e: e.doubled > 1), 0.51)


def _figure(text):
    return float(text.replace("−", "-")) if text and re.fullmatch(r"[-+−]?[0-9.]+", text) else text


def check_all(analyses):
    """Return how often each check was used."""
    used = Counter()
    for analysis in analyses:
        case = Case(analysis)
        for role in Role:
            summary = explain(analysis, role, exchanges=analysis.evaluation.exchanges).summary
            sentences = re.split(r"\. (?=[A-Z])", summary.removesuffix("."))
            assert 1 <= len(sentences) <= 7, summary
            for sentence in sentences:
                matches = ((check, re.fullmatch(each, sentence)) for each, check in CHECKS.items())
                check, found = next((each for each in matches if each[1]), (None, None))
                assert check, f"Nothing checks “{sentence}”"
                assert check(case, *map(_figure, found.groups())), (sentence, analysis.position)
                used[check] += 1
    return used


def test_every_claim_about_the_bank_is_true():
    problems = some(bank().by_xgid.values(), 4)
    used = check_all(problem.analysis(TABLE) for problem in problems)
    assert used[the_action] == 2 * len(problems)
    assert min(used[each] for each in (cashing_later, the_trade, against_money, a_loss)) > 10


@needs_samples
def test_every_claim_about_real_decisions_is_true():
    def analysis(row):
        chances = Chances(
            *(float(row[key]) for key in ("win", "win_g", "win_bg", "lose_g", "lose_bg"))
        )
        equities = Values(float(row["no_double"]), float(row["double_take"]), 1)
        return Analysis(
            Evaluation(parse_xgid(row["xgid"]), chances=chances, equities=equities), TABLE
        )

    used = check_all(map(analysis, some(real_cubes(), 3)))
    assert min(used[each] for each in (optional, own_automatic_recube, gammon_killed)) > 0


def test_every_claim_about_exact_bearoffs_is_true():
    positions = (parse_xgid(row["xgid"]) for row in reference_rows("exact-bearoffs.csv"))
    used = check_all(SOLVER.evaluate(each, TABLE) for each in positions if not each.why_no_cube)
    assert used[standing] > 50


@needs_engine
def test_every_claim_about_market_losers_is_true():
    def against_its_point(problem):
        summary = explain(problem.analysis(TABLE), Role.DOUBLER).summary
        return "doubling point of an ordinary position" in summary

    problems = list(bank().by_xgid.values())
    chosen = [*problems[::300], *islice(filter(against_its_point, problems), 16)]
    used = check_all(LOOK_AHEAD.evaluate(problem.position, TABLE) for problem in chosen)
    assert min(used[what_waiting_does], used[early_or_late]) > 3


@pytest.mark.parametrize(
    "sentence", ["Trust its verdict", "The analysis looks further ahead than these points"]
)
def test_a_sentence_that_only_defers_has_no_check(sentence):
    assert not any(re.fullmatch(pattern, sentence) for pattern in CHECKS)
