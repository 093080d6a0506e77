"""eXtreme Gammon's .met tables. They look like INI files, but indent keys, which INI forbids."""

from collections import defaultdict

from bgstudy.errors import TableError, quoted
from bgstudy.formats.tables.checks import check_length, post_crawford_row, square
from bgstudy.match.table import Table


def parse_xg_met(text: str, name: str) -> Table:
    sections, comments = _sections(text)
    about, before, after = sections["current"], sections["precrawford"], sections["postcrawford"]
    if not before:
        raise TableError(
            "The [PreCrawford] section is missing or empty: row 1, column 1 is not there."
        )
    size = _size(before, default=len(before))
    cells = [_figures(before.get(str(away), "")) for away in range(1, size + 1)]
    data = _figures(after.get("data", ""))
    # A list shorter than it claims would otherwise pass for one that stops early on purpose.
    lacking = min(size - 1, _size(after, default=size)) - len(data) if after else 0
    trailing = post_crawford_row(data + [""] * lacking, size)
    notice = "\n".join([about.get("copyright", ""), *comments]).strip()
    rows, source = square(cells, size), about.get("description", "")
    return Table(about.get("name") or name, rows, (trailing, trailing), source, notice)


def _figures(value: str) -> list[str]:
    return value.partition(";")[0].partition("#")[0].split()


def _sections(text: str) -> tuple[dict[str, dict[str, str]], list[str]]:
    sections: dict[str, dict[str, str]] = defaultdict(dict)
    section, comments = "", []
    for line in map(str.strip, text.splitlines()):
        if line.startswith((";", "#")):
            comments.append(line[1:].strip())
        elif line.startswith("["):
            section = line[1:].partition("]")[0].strip().lower()
        elif "=" in line:
            key, _, value = (part.strip() for part in line.partition("="))
            if key.isdigit() and key in sections[section]:
                raise TableError(f"Row {key} is given twice.")
            quotes = len(value) > 1 and value[0] == value[-1] == '"' and value.count('"') == 2
            sections[section][key.lower()] = value[1:-1] if quotes else value
    return sections, comments


def _size(section: dict[str, str], default: int) -> int:
    stated = " ".join(_figures(section.get("size", str(default))))
    if not (stated.isdecimal() and len(stated) < 10):
        raise TableError(f"The table's size, {quoted(stated)}, is not a whole number.")
    check_length(int(stated))
    return int(stated)
