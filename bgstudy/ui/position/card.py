"""The drill's card for the position on the board."""

from contextlib import suppress

from bgstudy.drill.card import CardId
from bgstudy.drill.decks.my_errors import error_card_at
from bgstudy.drill.decks.positions import position_card
from bgstudy.errors import FileError, PositionError
from bgstudy.store.matches.mine import MyErrors
from bgstudy.study.saved import has_decision, snapshot
from bgstudy.ui.shell.desk import Desk


def card_on_the_board(desk: Desk) -> CardId:
    """Unless the position has a card as an error, it is saved."""
    study = desk.model.study.revealing()
    if not (
        has_decision(study.position)
        and (study.ranked or (study.analysis and study.analysis.action))
    ):
        raise PositionError("Only a position with a verdict can be drilled.")
    with suppress(FileError):  # the Matches tab says what is wrong
        errors = MyErrors(desk.home.matches, study.table.size) if desk.home.has_matches else ()
        if card := error_card_at(study.position, errors):
            return card
    return position_card(desk.home.positions.keep(snapshot(study)).key)
