"""The fact decks, and the player's own errors, as an Anki package."""

import io
import json
import sqlite3
import time
import zipfile
from collections.abc import Sequence
from contextlib import closing
from hashlib import sha256
from html import escape
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

import genanki

from bgstudy.cube.recube import REAL, Efficiency, check_efficiency
from bgstudy.drill.card import Card, CardId, Material
from bgstudy.drill.catalogue import KINDS, make_card
from bgstudy.drill.decks import DECKS
from bgstudy.drill.decks.my_errors import MY_ERRORS
from bgstudy.errors import FileError, quoted
from bgstudy.match.table import Table
from bgstudy.store.files import write_file
from bgstudy.study.grid_options import DEFAULT_SIZE
from bgstudy.views.meaning import described
from bgstudy.working import Working

# Anki matches note types, decks and notes by these ids, so they must never change.
_NOTE_TYPE = 1_733_905_211
_STYLE = """
.card { font-family: sans-serif; font-size: 20px; text-align: center; }
.score { font-weight: bold; margin-bottom: 0.6em; }
.answer { font-size: 1.6em; font-weight: bold; }
table { margin: 0.6em auto; font-size: 0.8em; }
td { padding: 0.1em 0.6em; text-align: left; }
td:last-child { text-align: right; font-weight: bold; }
small { opacity: 0.7; }
"""
_TEMPLATE = {
    "name": "Fact",
    "qfmt": "{{Question}}",
    "afmt": '{{FrontSide}}<hr id="answer"><div class="answer">{{Answer}}</div>'
    "{{Working}}<p><small>{{Table}}</small></p>",
}


class Pictured(NamedTuple):
    """A card on a position, with its board as a PNG in which the player is White."""

    name: CardId
    card: Card
    picture: bytes

    @property
    def file(self) -> str:
        return f"bgstudy-{sha256(str(self.name).encode()).hexdigest()[:16]}.png"


def _working(working: Working) -> str:
    rows = "".join(
        f"<tr>{''.join(f'<td>{escape(part)}</td>' for part in step.columns)}</tr>"
        for step in working.steps
    )
    return f"<p>{escape(working.title)}</p><table>{rows}</table><p>{escape(working.note)}</p>"


def _error_note(model: Any, error: Pictured, table: Table) -> Any:
    why = error.card.why()
    told = *why.lead, *(why.reading.reasons() if why.reading else ()), *why.words
    fields = [
        f'<img src="{error.file}"><p>You are White. {escape(error.card.question)}</p>',
        escape(error.card.key.shown),
        "".join(map(_working, told)).replace("<p></p>", ""),
        escape(f"{table.title}. {table.credit}"),
    ]
    return genanki.Note(model, fields, guid=genanki.guid_for("bgstudy", str(error.name)))


def _deck(key: str, name: str) -> Any:
    return genanki.Deck(2**30 + crc32(key.encode()) % 2**30, f"bgstudy::{name}")


def _note(model: Any, name: CardId, card: Card, table: Table) -> Any:
    score = (
        f'<div class="score">{escape(described(card.scoreboard))}</div>' if card.scoreboard else ""
    )
    fields = [
        score + escape(card.question),
        escape(card.key.shown),
        _working(card.working),
        escape(f"{table.title}. {table.credit}"),
    ]
    return genanki.Note(model, fields, guid=genanki.guid_for("bgstudy", str(name)))


def _packaged(decks: list[Any], pictured: Sequence[Pictured]) -> bytes:
    """Build the package in memory, because genanki's own writer leaves its temporary file behind."""
    out, now = io.BytesIO(), time.time()
    with (
        closing(sqlite3.connect(":memory:")) as database,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as package,
    ):
        genanki.Package(decks).write_to_db(database.cursor(), now, count(int(now * 1000)))
        database.commit()
        package.writestr("collection.anki2", database.serialize())
        package.writestr("media", json.dumps(dict(enumerate(each.file for each in pictured))))
        for number, each in enumerate(pictured):
            package.writestr(str(number), each.picture)
    return out.getvalue()


def write_deck(
    path: Path, table: Table, efficiency: Efficiency = REAL, errors: Sequence[Pictured] = ()
) -> int:
    """Write the package, and return the number of cards in it."""
    check_efficiency(efficiency)
    if path.suffix.lower() != ".apkg":
        raise FileError(f"{quoted(path.name)} must end in .apkg.")
    fields = [{"name": name} for name in ("Question", "Answer", "Working", "Table")]
    model, decks = genanki.Model(_NOTE_TYPE, "bgstudy fact", fields, [_TEMPLATE], _STYLE), []
    for number, (key, deck) in enumerate(DECKS.items(), 1):
        made = _deck(key, f"{number} {deck.name}")
        for name in deck.cards(Material(table, DEFAULT_SIZE, Random())) if deck.facts else ():
            card = make_card(
                name, Material(table, DEFAULT_SIZE, Random(str(name)), efficiency=efficiency)
            )
            if card and KINDS[name.kind].typed:
                made.add_note(_note(model, name, card, table))
        if made.notes:
            decks.append(made)
    if errors:
        decks.append(_deck(MY_ERRORS.key, MY_ERRORS.name))
        for error in errors:
            decks[-1].add_note(_error_note(model, error, table))
    write_file(path, _packaged(decks, errors))
    return sum(len(deck.notes) for deck in decks)
