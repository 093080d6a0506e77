"""GNU Backgammon's XML tables, with their figures written out or as a formula's parameters."""

from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from bgstudy.errors import TableError, quoted
from bgstudy.formats.tables.checks import check_length, post_crawford_row, share, square
from bgstudy.match import models
from bgstudy.match.table import LARGEST_TABLE, Row, Table


def parse_gnubg_xml(text: str, name: str) -> Table:
    root, notice = _document(text)
    before = root.find("pre-crawford-table")
    if root.tag != "met" or before is None:
        raise TableError("This XML file holds no GNU Backgammon match equity table.")
    cells = _cells(before)
    size = _length(root, len(cells) if _kind(before) == "explicit" else LARGEST_TABLE)
    trailing: list[Row] = [(), ()]
    for after in root.findall("post-crawford-table"):
        for player in {"0": [0], "1": [1]}.get(after.get("player", "").strip(), [0, 1]):
            trailing[player] = _post_crawford(after, size)
    rows = square(cells, size) if _kind(before) == "explicit" else _model(before, size, trailing[0])
    name = root.findtext("info/name", "").strip() or name
    source = root.findtext("info/description", "")
    return Table(name, rows, (trailing[0], trailing[1]), source, notice)


def _document(text: str) -> tuple[Element, str]:
    """The tree and the copyright notice. The DOCTYPE is never fetched and no entity is expanded."""

    def refuse_entity(name: str, *_: object) -> NoReturn:
        raise TableError(f"The file uses the XML entity {quoted(name)}; entities are not expanded.")

    builder, parser = TreeBuilder(), expat.ParserCreate()
    comments: list[str] = []
    opened: list[str] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        opened.append(tag)
        builder.start(tag, attributes)

    parser.StartElementHandler = start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.CommentHandler = comments.append
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse_entity
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise TableError(
            f"The XML is broken or cut off at line {error.lineno}{_reached(opened)}: "
            f"{expat.ErrorString(error.code)}."
        ) from None
    notice = next((comment for comment in comments if "copyright" in comment.lower()), "")
    lines = (line.strip() for line in notice.splitlines() if "$Id" not in line)
    return builder.close(), "\n".join(lines).strip()


def _reached(opened: list[str]) -> str:
    """The row and column of the last cell that was begun."""
    if "row" not in opened:
        return ""
    column = max(1, opened[::-1].index("row"))
    row = (
        "the post-Crawford row" if "post-crawford-table" in opened else f"row {opened.count('row')}"
    )
    return f" ({row}, column {column})"


def _kind(table: Element) -> str:
    kind = table.get("type", "explicit").strip().lower()
    if kind not in ("explicit", "zadeh", "mec"):
        raise TableError(
            f"Tables of type {quoted(kind)} are not known: use explicit, zadeh or mec."
        )
    return kind


def _cells(table: Element) -> list[list[str]]:
    return [[cell.text or "" for cell in row.findall("me")] for row in table.findall("row")]


def _length(root: Element, default: int) -> int:
    stated = root.findtext("info/length", "").strip() or "-1"
    try:
        size = default if int(stated) == -1 else int(stated)
    except ValueError:
        raise TableError(f"The table's length, {quoted(stated)}, is not a whole number.") from None
    check_length(size)
    return size


def _parameter(table: Element, name: str) -> float:
    return share(table.findtext(f"parameters/parameter[@name='{name}']", ""), f"parameter {name}")


def _is_mec(table: Element) -> bool:
    if _kind(table) == "mec" and _parameter(table, "win-rate") != 0.5:
        raise TableError("A mec table can only be computed for a win rate of 0.5.")
    return _kind(table) == "mec"


def _post_crawford(table: Element, size: int) -> Row:
    if _kind(table) == "explicit":
        return post_crawford_row([cell for row in _cells(table) for cell in row], size)
    mec = _is_mec(table)
    gammons = _parameter(table, "gammon-rate" if mec else "gammon-rate-trailer")
    free_drops = {away: _parameter(table, f"free-drop-{away}-away") for away in (2, 4)}
    return _in_range((models.post_crawford(size, gammons, free_drops, mec),))[0]


def _model(table: Element, size: int, trailing: Row) -> tuple[Row, ...]:
    if len(trailing) < size - 1:
        raise TableError(f"A formula table needs post-Crawford figures to {size - 1}-away.")
    try:
        if _is_mec(table):
            return _in_range(models.mec(size, trailing, _parameter(table, "gammon-rate")))
        names = ("gammon-rate-leader", "gammon-rate-trailer", "delta", "delta-bar")
        return _in_range(models.zadeh(size, trailing, *(_parameter(table, n) for n in names)))
    except ZeroDivisionError:
        raise TableError("The formula's parameters do not give a usable table.") from None


def _in_range(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    if not all(0 <= cell <= 1 for row in rows for cell in row):
        raise TableError("The formula's parameters give figures outside 0 to 1.")
    return rows
