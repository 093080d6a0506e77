"""Matches and turns as rows of the database. A row that cannot be read raises a `DamageError`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from bgstudy.analysis.evaluation import Chances, Evaluation, Source, Values
from bgstudy.engine import sage
from bgstudy.errors import BgstudyError, DamageError
from bgstudy.formats.positions.evaluation_json import program_and_plies
from bgstudy.formats.positions.xgid import format_xgid, parse_xgid
from bgstudy.formats.stored import Stored, checked, checked_day
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.kind import kind_of
from bgstudy.game.position import Position
from bgstudy.record.match import GameRecord, Match, Turn
from bgstudy.record.transcript import Seat
from bgstudy.review.cause import clear_cause
from bgstudy.review.decision import Decision
from bgstudy.review.shelf import Names

TURN_COLUMNS = "game, turns.seat, xgid, doubled, reply, figures, for_money, turned_back"
MATCH_COLUMNS = "length, left_name, right_name, played, analysis_note, details"
Row = Sequence[Any]
_MOST_TURNS_BACK = 16  # the cube goes no higher


@contextmanager
def as_damage() -> Iterator[None]:
    """Around reading a stored date, id, name of a choice or JSON, which are all that may be wrong."""
    try:
        yield
    except (ValueError, BgstudyError):
        raise DamageError("a match in it is damaged") from None


def parsed(text: object, name: str) -> Stored:
    return Stored(json.loads(checked(text, str, name)), name)


def _figures_text(figures: Evaluation | None) -> str | None:
    if figures is None:
        return None
    stored = {
        "equities": (figures.no_double, figures.double_take),
        "chances": figures.chances and [round(share, 5) for share in figures.chances],
        "source": figures.source,
        "by": figures.by,
    }
    return json.dumps(stored, separators=(",", ":"))


def _figures(text: object, position: Position) -> Evaluation | None:
    if text is None:
        return None
    stored = parsed(text, "figures")
    chances = Chances(*stored.items("chances", float, [5])) if stored.has("chances") else None
    no_double, double_take = stored.items("equities", float, [2])
    source, (program, plies) = (
        stored.one_of("source", Source),
        program_and_plies(stored.get("by", str)),
    )
    table_name = sage.TABLE if source is Source.ENGINE else ""
    equities = Values(no_double, double_take, 1.0)
    return Evaluation(position, source, program, plies, chances, equities, table_name=table_name)


def turn_to_row(turn: Turn) -> Row:
    figures = _figures_text(turn.evaluation), _figures_text(turn.for_money)
    what = turn.game, turn.seat, format_xgid(turn.position), turn.doubled, turn.reply
    return *what, *figures, turn.turned_back


def turn_from_row(row: Row) -> Turn:
    game, seat, xgid, doubled, reply, figures, for_money, turned_back = row
    with as_damage():
        position = parse_xgid(checked(xgid, str, "xgid"))
        return Turn(
            checked(game, int, "game"),
            Seat(seat),
            position,
            bool(doubled),
            CubeChoice(reply) if reply else None,
            _figures(figures, position),
            for_money and _figures(for_money, position.for_money),
            turned_back=range(_MOST_TURNS_BACK).index(turned_back),
        )


def decision_to_row(decision: Decision) -> Row:
    """All of its columns from `is_reply` on. Money is 0-away."""
    scoreboard, score = decision.scoreboard, decision.scoreboard.score
    away = (score.me, score.opponent, score.post_crawford) if score else (0, 0, False)
    what = decision.error, clear_cause(decision), kind_of(decision.position.board)
    return decision.is_reply, decision.loss, *what, scoreboard.cube, *away


def in_every_spelling(names: Names, spellings: Iterable[str]) -> list[tuple[str, bool]]:
    """Rows for `names`. An answer about a name holds for it in any letter case."""
    answers = {name.casefold(): mine for name, mine in names.items()}
    return [(name, answers[name.casefold()]) for name in spellings if name.casefold() in answers]


def match_to_row(match: Match) -> Row:
    details = {"games": [game._asdict() for game in match.games], "notes": match.notes}
    played = match.played and str(match.played)
    return match.length, *match.players, played, match.analysis_note, json.dumps(details)


def _game(stored: Stored) -> GameRecord:
    left, right = stored.items("score", int, [2])
    winner, points = stored.one_of("winner", [*Seat, None]), stored.get("points", int)
    return GameRecord(
        (left, right), stored.get("crawford", bool), winner, points, stored.get("rolls", str)
    )


def match_from_row(row: Row, turns: tuple[Turn, ...] = ()) -> Match:
    length, left, right, played, analysis_note, text = row
    with as_damage():
        details = parsed(text, "details")
        games = details.items("games", dict, range(1, 10**6))
        return Match(
            checked(length, int, "length"),
            (str(left), str(right)),
            checked_day(played) if played else None,
            tuple(_game(Stored(game, "game")) for game in games),
            turns,
            details.items("notes", str),
            str(analysis_note),
        )
