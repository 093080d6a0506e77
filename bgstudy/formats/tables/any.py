"""Reading a table without being told its format."""

import re

from bgstudy.formats.tables.checks import finished
from bgstudy.formats.tables.gnubg_xml import parse_gnubg_xml
from bgstudy.formats.tables.native import HEADER, parse_native
from bgstudy.formats.tables.spreadsheet import parse_spreadsheet
from bgstudy.formats.tables.xg_met import parse_xg_met
from bgstudy.formats.text import check_size
from bgstudy.match.table import Table


def parse_table(text: str, name: str, fallback: Table) -> Table:
    """`name` serves if the text gives none, and `fallback` lends its post-Crawford figures."""
    check_size(len(text))
    text = text.lstrip("\ufeff")
    if text.startswith(HEADER):
        return parse_native(text)
    if text.lstrip().startswith(("<?", "<!", "<met")):
        parse = parse_gnubg_xml
    elif re.search(
        r"(?im)^[ \t]*\[ *(current|precrawford|postcrawford) *\]", text.replace("\r", "\n")
    ):
        parse = parse_xg_met
    else:
        parse = parse_spreadsheet
    return finished(parse(text, name), fallback)
