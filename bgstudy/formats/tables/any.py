"""Reading a table without being told its format. A new format is one entry in FORMATS."""

import re
from collections.abc import Callable
from typing import NamedTuple

from bgstudy.formats.positions.analysis_text import has_position
from bgstudy.formats.tables.checks import finished
from bgstudy.formats.tables.gnubg_xml import parse_gnubg_xml
from bgstudy.formats.tables.native import HEADER, parse_native
from bgstudy.formats.tables.spreadsheet import parse_spreadsheet
from bgstudy.formats.tables.xg_met import parse_xg_met
from bgstudy.formats.text import check_size, unquoted
from bgstudy.match.table import Table

_ENOUGH_TO_TELL = 20_000  # characters


class TableFormat(NamedTuple):
    """`parse` takes the same arguments as `parse_table`.

    `fits` says that text known to be a table is in this format. `looks_like` is for any text that
    was pasted or dropped, and so has to be surer.
    """

    suffixes: tuple[str, ...]
    fits: Callable[[str], bool]
    looks_like: Callable[[str], bool]
    parse: Callable[[str, str, Table], Table]


def _checked(parse: Callable[[str, str], Table]) -> Callable[[str, str, Table], Table]:
    return lambda text, name, fallback: finished(parse(text, name), fallback)


def _has_sections(text: str) -> bool:
    sections = r"(?im)^[ \t]*\[ *(current|precrawford|postcrawford) *\]"
    return re.search(sections, text.replace("\r", "\n")) is not None


def _has_rows_of_figures(text: str) -> bool:
    """Several lines are mostly figures, and they are not the diagram or analysis of a position."""
    start = text[:_ENOUGH_TO_TELL]
    rows = [
        line
        for line in start.splitlines()
        if len(re.findall(r"\d+", line)) > 1 and 3 * sum(map(str.isalpha, line)) < len(line)
    ]
    return len(rows) > 1 and "BAR|" not in start and not has_position(text)


# The first that fits is used, so the spreadsheet, which fits anything, comes last.
FORMATS = (
    TableFormat(
        ("txt",),
        fits=lambda text: text.startswith(HEADER),
        looks_like=lambda text: text.lstrip().startswith(HEADER),
        parse=lambda text, _name, _fallback: parse_native(text),
    ),
    TableFormat(
        ("xml",),
        fits=lambda text: text.lstrip().startswith(("<?", "<!", "<met")),
        looks_like=lambda text: text.lstrip().startswith(("<?xml", "<met", "<!DOCTYPE met")),
        parse=_checked(parse_gnubg_xml),
    ),
    TableFormat(
        ("met",),
        fits=_has_sections,
        looks_like=lambda text: "crawford]" in text[:_ENOUGH_TO_TELL].lower(),
        parse=_checked(parse_xg_met),
    ),
    TableFormat(
        ("csv", "tsv"),
        fits=lambda _text: True,
        looks_like=_has_rows_of_figures,
        parse=_checked(parse_spreadsheet),
    ),
)


def looks_like_table(text: str) -> bool:
    return any(each.looks_like(text) for each in FORMATS)


def parse_table(text: str, name: str, fallback: Table) -> Table:
    """`name` serves if the text gives none, and `fallback` lends its post-Crawford figures."""
    check_size(len(text))
    text = text.lstrip("\ufeff")
    if not text.startswith(HEADER):
        text = unquoted(text)
    return next(each for each in FORMATS if each.fits(text)).parse(text, name, fallback)
