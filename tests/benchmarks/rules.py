"""What the rules for real games lose on real cube decisions, and whether the briefings hold."""

import csv
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

from measure import report

from bgstudy import Double, Gammons, Rates, Score, load_table
from bgstudy.analysis.evaluation import Action
from bgstudy.analysis.race import race_in
from bgstudy.cube.head import Estimate, HeadSums, head_figures
from bgstudy.cube.kinds import MIDDLE_GAME, RACE
from bgstudy.cube.race_rule import money_rule
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.match.scoreboard import Side
from bgstudy.match.stakes import Stakes
from bgstudy.views.briefing.figures import briefing, money_offer

POSITIONS = Path(__file__).resolve().parents[3] / "shared" / "reference" / "real-cubes.csv"
TABLE = load_table("rockwell-kazaross")


class Decision:
    """One real position, with GNU Backgammon's normalised equities for the doubler."""

    def __init__(self, row):
        def rates(side):
            wins, gammons, backgammons = (float(row[side + end]) for end in ("", "_g", "_bg"))
            return Rates((gammons - backgammons) / wins, backgammons / wins) if wins else Rates()

        self.kind, self.cube, self.wins = row["kind"], int(row["cube"]), float(row["win"])
        self.xgid = row["xgid"]
        self.before_crawford = "crawford" not in row["phase"]
        away = int(row["taker_away"]), int(row["doubler_away"])
        self.facing = Score(*away, not self.before_crawford)
        self.double = Double(self.facing, TABLE, self.cube, Gammons(rates("lose"), rates("win")))
        self.waiting, self.take = float(row["no_double"]), float(row["double_take"])
        self.doubling = min(self.take, 1)

    def reply_loss(self, takes):
        return (self.take if takes else 1) - self.doubling

    def double_loss(self, doubles):
        return max(self.doubling, self.waiting) - (self.doubling if doubles else self.waiting)

    @property
    def in_the_head(self):
        return HeadSums(head_figures(self.double), Estimate.of(self.double, 1 - self.wins))


def report_losses(what, losses, target=None):
    wrong = mean(loss > 1e-9 for loss in losses)
    detail = f"{wrong:.1%} wrong of {len(losses)}"
    report(what, 1000 * mean(losses), "/1000", target, detail=detail)


def takes_and_doubles(decisions):
    early = [each for each in decisions if each.before_crawford]
    return (
        [d for d in early if d.doubling >= d.waiting - 0.05 and d.waiting <= 1.05],
        [d for d in early if (d.facing, d.cube) != (Score(2, 2), 1)],
    )


def real_decisions():
    if not POSITIONS.is_file():
        print("The rules are not measured, because the real positions are absent.")
        sys.exit()
    with POSITIONS.open() as file:
        return [Decision(row) for row in csv.DictReader(file)]


def measure_rules(decisions):
    takes, doubles = takes_and_doubles(decisions)
    for what, rule, target in (
        (
            "no gammons, efficiency ½",
            lambda d: 1 - d.wins >= Double(d.facing, TABLE, d.cube).take_point(0.5),
            None,
        ),
        ("the real take point", lambda d: 1 - d.wins >= d.double.real_take_point, 0.4),
        ("the head method", lambda d: d.in_the_head.takes, 2.5),
    ):
        report_losses(f"Takes: {what}", [d.reply_loss(rule(d)) for d in takes], target)
    for what, rule, target in (
        (
            "doubling to play-on point",
            lambda d: d.double.doubling_point <= d.wins <= d.double.play_on_point,
            1.7,
        ),
        ("the head method", lambda d: d.in_the_head.doubles, 6),
    ):
        report_losses(f"Doubles: {what}", [d.double_loss(rule(d)) for d in doubles], target)


def measure_briefings(decisions):
    """A briefing's figures are used as they stand, whatever the position's own gammons."""
    losses = defaultdict(list)
    for each in decisions:
        kind = {"race": RACE, "bear-off": RACE, "middle game": MIDDLE_GAME}.get(each.kind)
        if kind is None or each.facing.trailer_needs > 7 or each.waiting > 1.05:
            continue
        offer = briefing(Stakes(each.facing.flipped(), TABLE), each.cube).levels[0].offers[Side.ME]
        for whose, figures in (("the briefing's", offer), ("money's", money_offer())):
            doubling, taking = (points[kind is MIDDLE_GAME] for points in figures[:2])
            losses[f"Doubles: {whose}"].append(each.double_loss(each.wins >= doubling))
            if each.doubling >= each.waiting - 0.05:
                losses[f"Takes: {whose}"].append(each.reply_loss(1 - each.wins >= taking))
    for what in sorted(losses):
        report_losses(f"{what} figures, in races and middle games", losses[what])


def measure_races(decisions):
    """The race rule sees only the board and the score."""
    losses = defaultdict(list)
    for each in decisions:
        race = race_in(parse_xgid(each.xgid), TABLE)
        if race is None or race.too_short or race.leads is None:
            continue
        if each.waiting > 1 or not each.before_crawford:
            continue
        for whose, rule in (("the score's", race.rule), ("money's", money_rule(each.cube))):
            action = race._replace(rule=rule).action
            losses[f"Doubles: {whose}"].append(each.double_loss(action is not Action.NO_DOUBLE))
            if each.doubling >= each.waiting - 0.05:
                losses[f"Takes: {whose}"].append(each.reply_loss(action is not Action.PASS))
    for what in sorted(losses):
        report_losses(f"{what} race rule", losses[what])


if __name__ == "__main__":
    found = real_decisions()
    measure_rules(found)
    measure_briefings(found)
    measure_races(found)
