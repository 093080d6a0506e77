"""The kinds of position, with the gammon rates that real doubles of each kind have.

The rates are medians at close doubles in real matches. docs/methods.md gives the source.
"""

from typing import NamedTuple

from bgstudy.cube.gammons import NO_GAMMONS, Gammons, Rates

USUAL_WINS = 0.7  # the doubler's, at a close double


class Kind(NamedTuple):
    """A kind of position. Its `gammons` are from the taker's side."""

    key: str
    name: str
    tip: str
    gammons: Gammons

    def gammons_in_games(self, doublers_wins: float = USUAL_WINS) -> tuple[float, float]:
        """The doubler's gammons and the taker's, as shares of all games."""
        return self.gammons.theirs.total * doublers_wins, self.gammons.mine.total * (
            1 - doublers_wins
        )


RACE = Kind("race", "Race", "There is no contact, so there are no gammons.", NO_GAMMONS)
MIDDLE_GAME = Kind(
    "middle-game",
    "Middle game",
    "Any position with contact that is none of the other kinds.",
    Gammons(Rates(0.21, 0.01), Rates(0.32, 0.02)),
)
KINDS = {
    kind.key: kind
    for kind in (
        RACE,
        Kind(
            "holding-game",
            "Holding game",
            "The doubler has escaped, and the taker has a high anchor or nothing back.",
            Gammons(Rates(0.08), Rates(0.07)),
        ),
        Kind(
            "deep-anchor",
            "Deep anchor",
            "The doubler has escaped, and the taker's anchors are on the points 1 to 3.",
            Gammons(Rates(0.13), Rates(0.16, 0.01)),
        ),
        Kind(
            "opening",
            "Opening",
            "The starting position.",
            Gammons(Rates(0.26, 0.01), Rates(0.26, 0.01)),
        ),
        Kind(
            "one-back",
            "One back",
            "The taker has one checker back, and no anchor.",
            Gammons(Rates(0.2, 0.01), Rates(0.31, 0.01)),
        ),
        MIDDLE_GAME,
        Kind(
            "blitz",
            "Blitz",
            "The taker is on the bar, with two or more back and no anchor in the home board.",
            Gammons(Rates(0.22, 0.01), Rates(0.44, 0.02)),
        ),
        Kind(
            "backgame",
            "Backgame",
            "The taker has two anchors in the home board, and is 50 pips behind.",
            Gammons(Rates(0.12), Rates(0.42, 0.045)),
        ),
    )
}
