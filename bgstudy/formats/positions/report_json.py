"""A position's figures as they are stored, inside the settings and saved positions."""

from math import isfinite
from typing import Any

from bgstudy.formats.positions.xgid import format_xgid, parse_xgid
from bgstudy.position.analysis import Chances, Values
from bgstudy.position.report import Report


def report_to_json(report: Report) -> dict[str, Any]:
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


def _figure(stored: float, low: float = -1e9, high: float = 1e9) -> float:
    if not (isfinite(stored) and low <= stored <= high):
        raise ValueError("figure")
    return float(stored)


def report_from_json(stored: dict[str, Any]) -> Report:
    chances, equities, cashing = stored["chances"], stored["equities"], stored["cashing"]
    return Report(
        parse_xgid(stored["xgid"]),
        str(stored["program"]),
        Chances(*(_figure(share, 0, 1) for share in chances)) if chances else None,
        Values(*(_figure(each) for each in equities if each is not None)) if equities else None,
        bool(stored["as_mwc"]),
        bool(stored["from_pass"]),
        str(stored["table"]),
        None if cashing is None else _figure(cashing),
        tuple(map(str, stored["notes"])),
    )
