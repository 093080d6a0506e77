"""The drill's answers as CSV."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from bgstudy.formats.text import spreadsheet_text
from bgstudy.store.files import write_file
from bgstudy.store.history import ANSWER_COLUMNS, History

_AT_ONCE = 1000  # rows, which take about 5 ms


def export_history(history: History, path: Path) -> Iterator[None]:
    """Write the file, pausing after each batch so that the caller can keep a window moving."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(ANSWER_COLUMNS)
    for rows in history.answers(_AT_ONCE):
        writer.writerows(
            [spreadsheet_text(cell) if isinstance(cell, str) else cell for cell in row]
            for row in rows
        )
        yield
    write_file(path, out.getvalue().encode("utf-8-sig"))
