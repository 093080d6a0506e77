"""The decks, in the order to learn them."""

from bgstudy.drill.decks import (
    cube_figures,
    decisions,
    equities,
    estimates,
    my_errors,
    points_away,
    positions,
    races,
)

DECKS = {
    deck.key: deck
    for deck in (
        points_away.POINTS_AWAY,
        estimates.NEILS_NUMBERS,
        estimates.COLOURS,
        equities.CRAWFORD,
        equities.EQUITIES,
        cube_figures.TAKE_POINTS,
        cube_figures.DOUBLER,
        decisions.DECISIONS,
        races.RACES,
        positions.POSITIONS,
        my_errors.MY_ERRORS,
    )
}
