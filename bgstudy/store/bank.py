"""Reading the bank of cube decisions from the file that ships with bgstudy."""

import csv
from functools import cache

from bgstudy.drill.bank import Bank, Problem
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.position.analysis import Chances, Values
from bgstudy.position.kind import kind_of
from bgstudy.store.resources import resource


def _problem(row: dict[str, str]) -> Problem:
    position = parse_xgid(row["xgid"])
    assert position.scoreboard.score is not None  # every one is from a match
    return Problem(
        row["xgid"],
        position,
        position.scoreboard.score,
        kind_of(position.board),
        Chances(*(float(row[name]) for name in Chances._fields)),
        Values(float(row["no_double"]), float(row["double_take"]), 1.0),
    )


@cache
def bank() -> Bank:
    with open(resource("bank.csv"), encoding="utf-8", newline="") as file:
        return Bank(map(_problem, csv.DictReader(file)))
