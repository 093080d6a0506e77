"""Reading the bank of boards from the files that ship with bgstudy."""

import csv
import json
from collections.abc import Callable, Iterator
from functools import cache, partial

from bgstudy.analysis.evaluation import Chances, Evaluation, Source, Values
from bgstudy.drill.bank import Bank, Problem, Reference, Sample
from bgstudy.engine import sage
from bgstudy.formats.positions.evaluation_json import plays_from_json
from bgstudy.formats.positions.xgid import format_board, parse_xgid
from bgstudy.formats.stored import Json, Stored
from bgstudy.game.board import OPENING
from bgstudy.game.kind import BoardKind
from bgstudy.match.score import Score
from bgstudy.reading import Weights
from bgstudy.store.resources import resource

_Row = dict[str, str]


def _rows(name: str) -> Iterator[_Row]:
    with open(resource(name), encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)


def _sample(row: _Row) -> tuple[str, BoardKind, Chances, Weights]:
    weights = (each.split("=") for each in row["weights"].split())
    return (
        row["xgid"],
        BoardKind(row["kind"]),
        Chances(*(float(row[name]) for name in Chances._fields)),
        {key: float(weight) for key, weight in weights},
    )


@cache
def _score(state: str) -> Score:
    """Thousands of XGIDs end in a few dozen ways, so each of those is parsed once."""
    score = parse_xgid(f"{format_board(OPENING)}:{state}").scoreboard.score
    assert score is not None  # every problem is from a match
    return score


def _problem(row: _Row) -> Problem:
    equities = Values(float(row["no_double"]), float(row["double_take"]), 1.0)
    return Problem(*_sample(row), _score(row["xgid"].partition(":")[2]), equities)


def _ranked(pair: list[Json]) -> list[Evaluation]:
    def evaluation(stored: Json) -> Evaluation:
        position = parse_xgid(stored["xgid"])
        plays = plays_from_json(Stored(stored, "roll"), position)
        return Evaluation(position, Source.ENGINE, sage.PROGRAM, sage.PLIES, plays=plays)

    return list(map(evaluation, pair))


def _rolls() -> dict[str, Callable[[], list[Evaluation]]]:
    with open(resource("plays.json"), encoding="utf-8") as file:
        return {pair[0]["xgid"]: partial(_ranked, pair) for pair in json.load(file)}


@cache
def bank() -> Bank:
    return Bank(
        map(_problem, _rows("bank.csv")),
        (Reference(*_sample(row), row["point"]) for row in _rows("references.csv")),
        ((row["before"], row["change"], Sample(*_sample(row))) for row in _rows("pairs.csv")),
        _rolls(),
    )
