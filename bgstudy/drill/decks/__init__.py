"""The decks. Anki numbers those that it gets by their place here, so new ones go after them."""

from bgstudy.drill.decks import (
    before_the_game,
    chances,
    cube_action,
    cube_figures,
    decisions,
    equities,
    estimates,
    head_method,
    leak,
    my_errors,
    pairs,
    pip_count,
    plays,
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
        before_the_game.BEFORE_THE_GAME,
        chances.WINS_AND_GAMMONS,
        pairs.PAIRS,
        chances.REFERENCES,
        pip_count.PIP_COUNT,
        head_method.HEAD_METHOD,
        cube_action.CUBE_ACTION,
        races.RACES,
        positions.POSITIONS,
        my_errors.MY_ERRORS,
        leak.MY_LEAK,
        plays.PLAY_THE_SCORE,
        plays.MY_BLUNDERS,
    )
}
