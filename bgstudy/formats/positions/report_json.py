"""A position's figures as they are stored, inside the settings and saved positions."""

from bgstudy.errors import DamageError
from bgstudy.formats.positions.xgid import format_xgid, parse_xgid
from bgstudy.formats.stored import Json, Stored, checked
from bgstudy.position.analysis import Chances, Values
from bgstudy.position.report import Report


def report_to_json(report: Report) -> Json:
    return {
        "xgid": format_xgid(report.position),
        "program": report.program,
        "chances": report.chances,
        "equities": report.equities,
        "as_mwc": report.as_mwc,
        "from_pass": report.from_pass,
        "table": report.table_name,
        "cashing": report.cashing,
        "notes": report.notes,
    }


def _chances(stored: Stored) -> Chances:
    shares = stored.items("chances", float, [len(Chances._fields)])
    if not all(0 <= share <= 1 for share in shares):
        raise DamageError("its chances are not between 0 and 1")
    return Chances(*shares)


def _equities(stored: Stored) -> Values:
    known = [each for each in stored.get("equities", list) if each is not None]
    if not 1 <= len(known) <= len(Values._fields):
        raise DamageError("“equities” has the wrong length")
    return Values(*(checked(each, float, "equities") for each in known))


def report_from_json(stored: Stored) -> Report:
    return Report(
        parse_xgid(stored.get("xgid", str)),
        stored.get("program", str),
        _chances(stored) if stored.has("chances") else None,
        _equities(stored) if stored.has("equities") else None,
        stored.get("as_mwc", bool),
        stored.get("from_pass", bool),
        stored.get("table", str),
        stored.optional("cashing", float),
        stored.items("notes", str),
    )
