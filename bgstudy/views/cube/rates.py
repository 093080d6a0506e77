"""Gammon rates as they are shown: as shares of all games, or of a player's wins if the user prefers."""

from bgstudy.cube.gammons import Gammons, Rates
from bgstudy.cube.kinds import USUAL_WINS, Kind
from bgstudy.figures import brief, percent
from bgstudy.match.scoreboard import Side
from bgstudy.study.state import Study


def _wins(study: Study, side: Side) -> float:
    return study.wins if side is study.taker else 1 - study.wins


def rate_fields(study: Study, side: Side) -> tuple[float, float]:
    rates = study.gammons.mine if side is Side.ME else study.gammons.theirs
    if study.view.gammons_of_wins:
        return rates.gammon, rates.backgammon
    return rates.of_games(_wins(study, side))


def with_rate_field(study: Study, side: Side, which: int, share: float) -> Study:
    """`which` is 0 for gammons and 1 for backgammons."""
    fields = list(rate_fields(study, side))
    fields[which] = share
    if study.view.gammons_of_wins:
        rates = Rates(*fields)
    else:  # backgammons that were never on view must not refuse a smaller figure for gammons
        gammons, backgammons = fields
        rates = Rates.from_games(_wins(study, side), gammons, backgammons if which else min(fields))
    if side is Side.ME:
        return study.with_gammons(Gammons(rates, study.gammons.theirs))
    return study.with_gammons(Gammons(study.gammons.mine, rates))


def rates_in_words(study: Study) -> str:
    """The gammon rates in use, for a caption."""
    kind = study.in_use.kind
    if kind and kind.gammons:
        return f"{kind.name.lower()} gammons"
    if study.view.gammons_of_wins or not study.gammons:
        return study.gammons.described()
    mine, theirs, wins = (
        f"{brief(100 * share, 1)}%"
        for share in (*(rate_fields(study, side)[0] for side in Side), _wins(study, Side.ME))
    )
    return f"gammons: you {mine}, opponent {theirs} of all games when you win {wins}"


def kind_in_words(kind: Kind) -> str:
    if not kind.gammons:
        return kind.tip
    doublers, takers = (percent(share, 0) for share in kind.gammons_in_games())
    return (
        f"{kind.tip} A doubler who wins {percent(USUAL_WINS, 0)} has gammons in {doublers} of all "
        f"games, and the taker in {takers}."
    )
