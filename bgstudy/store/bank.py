"""Reading the bank of cube decisions from the file that ships with bgstudy."""

import csv
from functools import cache

from bgstudy.analysis.evaluation import Chances, Values
from bgstudy.drill.bank import Bank, Problem
from bgstudy.engine import sage
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.kind import kind_of
from bgstudy.store.resources import resource


def _problem(row: dict[str, str]) -> Problem:
    position = parse_xgid(row["xgid"])
    assert position.scoreboard.score is not None  # every one is from a match
    chances = Chances(*(float(row[name]) for name in Chances._fields))
    equities = Values(float(row["no_double"]), float(row["double_take"]), 1.0)
    evaluation = sage.evaluation(position, sage.PLIES, chances, equities)
    return Problem(row["xgid"], evaluation, position.scoreboard.score, kind_of(position.board))


@cache
def bank() -> Bank:
    with open(resource("bank.csv"), encoding="utf-8", newline="") as file:
        return Bank(map(_problem, csv.DictReader(file)))
