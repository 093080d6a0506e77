"""From each version of the drill's history to the next."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from math import floor

from bgstudy.cube.double import Double
from bgstudy.cube.kinds import MIDDLE_GAME, RACE
from bgstudy.cube.race_rule import race_rule
from bgstudy.cube.recube import REAL, Recube
from bgstudy.cube.window import DoublingWindow
from bgstudy.drill.card import CardId
from bgstudy.errors import BgstudyError
from bgstudy.match.table import Table
from bgstudy.store.builtin import BUILTIN, DEFAULT, builtin
from bgstudy.store.database import Migration

_TOLERANCE = 0.015
# The kinds whose answers rest on a take point, and whether the player is the one who takes.
_TAKES = {"take-point": True, "decision": True, "cash-point": False}
# The kinds that ask for the player's doubling point, with the gammons that each assumes.
_DOUBLES = {"doubling-point": RACE, "brief-race": RACE, "brief-middle": MIDDLE_GAME}
_HALF_A_POINT = 0.005


def _bring_due(
    database: sqlite3.Connection, has_moved: Callable[[CardId, Table], bool]
) -> list[str]:
    """Make each card due whose figure has moved on the table that it was last answered on."""
    last_tables = "SELECT card, table_name, max(id) FROM answers GROUP BY card"
    tables = {card: name for card, name, _ in database.execute(last_tables)}
    keys = {name: key for key, name in BUILTIN.items()}
    due = []
    for (stored,) in database.execute("SELECT card FROM cards").fetchall():
        # An imported table may have gone, and the default stands in for it.
        card, table = CardId.parse(str(stored)), builtin(keys.get(tables.get(stored, ""), DEFAULT))
        moved = False
        for seat in (table, table.flipped):  # it was not kept who was the stronger
            with suppress(BgstudyError):
                moved = moved or has_moved(card, seat)
        if moved:
            # The figure has to be learnt afresh, so the old one's stability no longer counts.
            database.execute(
                "UPDATE cards SET due = last_seen, stability = min(stability, 1) WHERE card = ?",
                (stored,),
            )
            due.append(stored)
    return due


def _take_point_moved(card: CardId, table: Table) -> bool:
    if card.kind not in _TAKES or card.score is None:
        return False
    double = Double(card.score if _TAKES[card.kind] else card.score.flipped(), table, card.number)
    learnt, real = double.take_point(0.5), double.real_take_point
    return learnt is not None and real is not None and abs(real - learnt) > _TOLERANCE


def _to_real_games(database: sqlite3.Connection) -> sqlite3.Connection:
    """Version 1's cards were at efficiency 0.5. Those whose answer has moved come due again."""
    _bring_due(database, _take_point_moved)
    return database


def _was_corrected(card: CardId, table: Table) -> bool:
    """Version 2 doubled at a fixed share of the window, and took a pip for 2 points of wins."""
    if card.kind == "race-action":
        return True
    if card.kind == "race-pips" and card.score:
        rule = race_rule(Double(card.score, table, card.number))
        if rule is None:
            return False
        learnt = floor(round((23 - 100 * rule.take_point) / 2, 9))
        return rule.takes_any or rule.from_money.last_take != learnt
    if card.kind not in _DOUBLES or card.score is None:
        return False
    double = Double(card.score.flipped(), table, card.number, _DOUBLES[card.kind].gammons)
    window, share = DoublingWindow(double, REAL), 0.6 if double.recube is Recube.NONE else 0.75
    opens, cash, point = window.opens(), window.cash_point, window.doubling_point
    if opens is None or cash is None or not point:
        return False
    return abs(point - min(cash, opens + share * (cash - opens))) >= _HALF_A_POINT


def _with_changed_cards(database: sqlite3.Connection) -> sqlite3.Connection:
    """Version 3 lists the cards whose figure has changed, until each has been answered again."""
    database.execute("CREATE TABLE changed (card TEXT PRIMARY KEY)")
    changed = [(card,) for card in _bring_due(database, _was_corrected)]
    database.executemany("INSERT INTO changed VALUES (?)", changed)
    return database


MIGRATIONS: tuple[Migration, ...] = (_to_real_games, _with_changed_cards)
