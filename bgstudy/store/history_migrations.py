"""From each version of the drill's history to the next."""

import sqlite3
from contextlib import suppress

from bgstudy.cube.double import Double
from bgstudy.drill.card import CardId
from bgstudy.errors import BgstudyError
from bgstudy.store.builtin import BUILTIN, DEFAULT, builtin
from bgstudy.store.database import Migration

_TOLERANCE = 0.015
# The kinds whose answers rest on a take point, and whether the player is the one who takes.
_TAKES = {"take-point": True, "decision": True, "cash-point": False}


def _has_moved(card: CardId, table_name: str) -> bool:
    """An imported table may have gone, and the default stands in for it."""
    if card.kind not in _TAKES or card.score is None:
        return False
    table = builtin(next((key for key, name in BUILTIN.items() if name == table_name), DEFAULT))
    facing = card.score if _TAKES[card.kind] else card.score.flipped()
    for seat in (table, table.flipped):  # it was not kept who was the stronger
        with suppress(BgstudyError):
            double = Double(facing, seat, card.number)
            learnt, real = double.take_point(0.5), double.real_take_point
            if learnt is not None and real is not None and abs(real - learnt) > _TOLERANCE:
                return True
    return False


def _to_real_games(database: sqlite3.Connection) -> sqlite3.Connection:
    """Version 1's cards were at efficiency 0.5. Those whose answer has moved come due again."""
    last_tables = "SELECT card, table_name, max(id) FROM answers GROUP BY card"
    tables = {card: name for card, name, _ in database.execute(last_tables)}
    for (card,) in database.execute("SELECT card FROM cards").fetchall():
        if _has_moved(CardId.parse(str(card)), tables.get(card, "")):
            # The figure has to be learnt afresh, so the old one's stability no longer counts.
            database.execute(
                "UPDATE cards SET due = last_seen, stability = min(stability, 1) WHERE card = ?",
                (card,),
            )
    return database


MIGRATIONS: tuple[Migration, ...] = (_to_real_games,)
