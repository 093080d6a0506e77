"""An evaluation as it is stored, inside the settings and saved positions."""

import re
from collections.abc import Iterable

from bgstudy.analysis.evaluation import Chances, Evaluation, RankedPlay, Source, Values
from bgstudy.errors import DamageError
from bgstudy.formats.positions.xgid import format_xgid, parse_xgid
from bgstudy.formats.stored import Json, Stored, checked
from bgstudy.game.notation import parse_moves
from bgstudy.game.plays import as_written
from bgstudy.game.position import Position


def plays_to_json(plays: Iterable[RankedPlay]) -> list[Json]:
    return [
        {
            "moves": " ".join(f"{start}/{end}" for start, end in play.moves),
            "equity": round(equity, 5),
            "chances": chances and [round(share, 4) for share in chances],
            "plies": plies,
        }
        for play, equity, chances, plies in plays
    ]


def plays_from_json(stored: Stored, position: Position) -> tuple[RankedPlay, ...]:
    if not (stored.has("plays") and (dice := position.dice)):
        return ()

    def ranked(each: Stored) -> RankedPlay:
        play = as_written(position.board, dice, parse_moves(each.get("moves", str)) or ())
        chances = _chances(each) if each.has("chances") else None
        return RankedPlay(play, each.get("equity", float), chances, each.optional("plies", int))

    return tuple(ranked(Stored(each, "play")) for each in stored.get("plays", list))


def evaluation_to_json(evaluation: Evaluation) -> Json:
    return {
        "xgid": format_xgid(evaluation.position),
        "program": evaluation.by,
        "chances": evaluation.chances,
        "equities": evaluation.equities,
        "as_mwc": evaluation.as_mwc,
        "from_pass": evaluation.from_pass,
        "table": evaluation.table_name,
        "cashing": evaluation.cashing,
        "notes": evaluation.notes,
    } | ({"plays": plays_to_json(evaluation.plays)} if evaluation.plays else {})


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


def program_and_plies(by: str) -> tuple[str, int | None]:
    """The two parts of who made an evaluation, which are stored as one phrase."""
    found = re.fullmatch(r"(.*) at ([0-9]{1,2}) pl(?:y|ies)", by)
    return (found[1], int(found[2])) if found else (by, None)


def evaluation_from_json(stored: Stored, source: Source) -> Evaluation:
    return Evaluation(
        position := parse_xgid(stored.get("xgid", str)),
        source,
        *program_and_plies(stored.get("program", str)),
        _chances(stored) if stored.has("chances") else None,
        _equities(stored) if stored.has("equities") else None,
        stored.get("as_mwc", bool),
        stored.get("from_pass", bool),
        stored.get("table", str),
        stored.optional("cashing", float),
        stored.items("notes", str),
        plays_from_json(stored, position),
    )
