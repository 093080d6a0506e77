"""The cube decisions of kept matches as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from bgstudy.formats.matches.report_json import decision_to_json
from bgstudy.formats.text import spreadsheet_text
from bgstudy.match.table import Table
from bgstudy.review.decision import Decision
from bgstudy.review.shelf import Entry, Names
from bgstudy.store.files import write_file
from bgstudy.store.matches.kept import KeptMatches
from bgstudy.store.matches.mine import entries_of

_COLUMNS = (
    *("date", "match", "game", "player", "opponent", "mine", "score", "cube", "played", "right"),
    *("error", "loss", "loss_mwc", "misjudged", "kind", "no_double", "double_take"),
    *("source", "by", "xgid", "beaver", "raccoon"),
)


def _row(entry: Entry[Decision], names: Names, table: Table) -> list[object]:
    decision, seat = entry.decision, entry.decision.seat
    player = entry.players[seat.column]
    cells = decision_to_json(decision, table) | {
        "date": entry.day,
        "match": entry.match,
        "player": spreadsheet_text(player),
        "opponent": spreadsheet_text(entry.players[seat.other.column]),
        "mine": int(names.get(player, False)),
        "score": decision.scoreboard.score or "money",
        "cube": decision.scoreboard.cube,
        "right": decision.right,
        "beaver": int(decision.beaver),
        "raccoon": int(decision.raccoon),
    }
    return [round(cell, 5) if isinstance(cell := cells[name], float) else cell for name in _COLUMNS]


def export_decisions(
    kept: KeptMatches, matches: Iterable[int], table: Table, path: Path
) -> Iterator[None]:
    """Write the file, pausing after each match so that the caller can keep a window moving."""
    out, known = io.StringIO(), kept.names()
    names = {line.id: line.names(known) for line in kept.lines()}
    writer = csv.writer(out)
    writer.writerow(_COLUMNS)
    for match in matches:
        writer.writerows(_row(entry, names[match], table) for entry in entries_of(kept, match))
        yield
    write_file(path, out.getvalue().encode("utf-8-sig"))
