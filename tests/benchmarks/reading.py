"""What misreading a board costs on real cube decisions, and what each count saves."""

from dataclasses import replace
from statistics import NormalDist, mean

from measure import report
from rules import real_decisions, report_losses, takes_and_doubles

from bgstudy import Gammons, Rates
from bgstudy.cube.kinds import KINDS
from bgstudy.engine import sage
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.kind import kind_of
from bgstudy.reading.gammon_card import by_the_card, card_serves
from bgstudy.views.position.market import market, moved_by_losers


def measure_misreading(decisions):
    """The full rules, with the true gammon rates, and the wins misjudged by a normal error."""
    takes, doubles = takes_and_doubles(decisions)
    for error in range(2, 16, 2):

        def within(each, low, high, error=error):
            guess = NormalDist(each.wins, error / 100)
            return (guess.cdf(high) if high < 1 else 1) - guess.cdf(low)

        def expected(loss, chance):
            return chance * loss(True) + (1 - chance) * loss(False)

        on_takes = (
            expected(d.reply_loss, within(d, -1, 1 - d.double.real_take_point)) for d in takes
        )
        on_doubles = (
            expected(d.double_loss, within(d, d.double.doubling_point, d.double.play_on_point))
            for d in doubles
        )
        report(f"Takes: the wins misread by {error} points", 1000 * mean(on_takes), "/1000")
        report(f"Doubles: the wins misread by {error} points", 1000 * mean(on_doubles), "/1000")


def measure_gammon_card(decisions):
    """The wins are the true ones, and the taker's gammons are the kind's."""
    boards = {each: parse_xgid(each.xgid).board for each in decisions}
    takes, doubles = takes_and_doubles([each for each in decisions if card_serves(boards[each])])

    def by_kind(each):
        return KINDS[kind_of(boards[each]).broad].gammons

    def by_card(each):
        share, usual = by_the_card(boards[each]), by_kind(each)
        backgammons = share * usual.theirs.backgammon / usual.theirs.total
        return Gammons(usual.mine, Rates(share - backgammons, backgammons))

    for what, rates in (("the kind's gammons", by_kind), ("the gammon card", by_card)):
        guessed = {each: replace(each.double, gammons=rates(each)) for each in takes + doubles}
        losses = [d.reply_loss(1 - d.wins >= guessed[d].real_take_point) for d in takes]
        report_losses(f"Takes: {what}", losses)
        losses = [
            d.double_loss(guessed[d].doubling_point <= d.wins <= guessed[d].play_on_point)
            for d in doubles
        ]
        report_losses(f"Doubles: {what}", losses)
        misses = [rates(d).theirs.total - d.double.gammons.theirs.total for d in takes]
        report(f"The mean miss of {what}", 100 * mean(map(abs, misses)), "points of the wins")


def measure_market_losers(decisions):
    """The engine counts them wherever they could change the rule's action."""

    def doubles(each, counting):
        point, cash = each.double.doubling_point, 1 - each.double.real_take_point
        if counting and moved_by_losers(point, cash, 36) <= each.wins <= moved_by_losers(
            point, cash, 0
        ):
            rolls = market(sage.look_ahead(parse_xgid(each.xgid)).exchanges).rolls
            point = moved_by_losers(point, cash, rolls)
        return point <= each.wins <= each.double.play_on_point

    for what, counting in (("the doubling point", False), ("with market losers counted", True)):
        losses = [d.double_loss(doubles(d, counting)) for d in takes_and_doubles(decisions)[1]]
        report_losses(f"Doubles: {what}", losses)


if __name__ == "__main__":
    found = real_decisions()
    measure_misreading(found)
    measure_gammon_card(found)
    measure_market_losers(found)
