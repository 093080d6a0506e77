"""Gammon rates as the fields show them: shares of a player's wins, or of all games."""

from bgstudy.cube.gammons import Gammons, Rates
from bgstudy.cube.kinds import Kind
from bgstudy.match.scoreboard import Side
from bgstudy.study.state import Study


def _wins(study: Study, side: Side) -> float:
    return study.wins if side is study.taker else 1 - study.wins


def rate_fields(study: Study, side: Side, of_games: bool) -> tuple[float, float]:
    rates = study.gammons.mine if side is Side.ME else study.gammons.theirs
    return rates.of_games(_wins(study, side)) if of_games else (rates.gammon, rates.backgammon)


def with_rate_field(study: Study, side: Side, which: int, share: float, of_games: bool) -> Study:
    """`which` is 0 for gammons and 1 for backgammons."""
    fields = list(rate_fields(study, side, of_games))
    fields[which] = share
    rates = Rates.from_games(_wins(study, side), *fields) if of_games else Rates(*fields)
    if side is Side.ME:
        return study.with_gammons(Gammons(rates, study.gammons.theirs))
    return study.with_gammons(Gammons(study.gammons.mine, rates))


def rates_in_words(study: Study) -> str:
    """The gammon rates in use, for a caption."""
    kind = study.in_use.kind
    if kind and kind.gammons:
        return f"{kind.name.lower()} gammons"
    return study.gammons.described()


def kind_in_words(kind: Kind) -> str:
    if not kind.gammons:
        return kind.tip
    rates = f"{kind.gammons.theirs} of the doubler's wins, and {kind.gammons.mine} of the taker's"
    return f"{kind.tip} Gammons are {rates}."
