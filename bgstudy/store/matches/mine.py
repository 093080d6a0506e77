"""One player's decisions, usually the user's own, over all the matches whose review is complete."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from bgstudy.formats.stored import checked_day
from bgstudy.game.kind import BoardKind
from bgstudy.match.score import Score
from bgstudy.review.cause import Cause
from bgstudy.review.decision import Decision, Mistake, Tally, decisions_at
from bgstudy.review.shelf import Entry
from bgstudy.review.totals import MINE, AtScore, ErrorKey, ErrorLine, Leak, Selection, Totals, Whose
from bgstudy.store.matches import rows
from bgstudy.store.matches.kept import TALLY, KeptMatches
from bgstudy.store.matches.rows import TURN_COLUMNS, Row

Key = TypeVar("Key")
_PRACTICE = "sides.match IN (SELECT match FROM practice)"
_IN_REAL_MATCHES = f"sides.name IN (SELECT name FROM names WHERE mine) AND NOT {_PRACTICE}"
_IN_PRACTICE = f"sides.seat = 'left' AND {_PRACTICE}"
_SCORE = "away, other_away, post_crawford"
_ENTRY = f"id, left_name, right_name, day, is_reply, {TURN_COLUMNS}"
_WITH_TURNS = "CROSS JOIN turns USING (match, number) CROSS JOIN matches ON id = turns.match"
_WORST_AT_A_SCORE, _OF_A_LEAK = 8, 30


def my_sides(whose: Whose | None) -> str:
    """The player's side of each match. With None it is the user's, in real matches and practice alike."""
    if whose is None:
        sides = f"({_IN_REAL_MATCHES} OR {_IN_PRACTICE})"
    elif whose.spellings:  # in hexadecimal, so that no name can be taken for SQL
        names = ", ".join(f"CAST(x'{name.encode().hex()}' AS TEXT)" for name in whose.spellings)
        sides = f"sides.name IN ({names}) AND NOT {_PRACTICE}"
    else:
        sides = _IN_PRACTICE if whose.practice else _IN_REAL_MATCHES
    return f"sides CROSS JOIN matches ON id = sides.match AND complete AND {sides}"


def _mine(whose: Whose | None) -> str:
    return f"(SELECT decisions.* FROM {my_sides(whose)} CROSS JOIN decisions USING (match, seat))"


def _score(away: int, other_away: int, post_crawford: int) -> Score | None:
    return Score(away, other_away, bool(post_crawford)) if away else None


def _by_kind_and_score(
    database: sqlite3.Connection, whose: Whose = MINE
) -> list[tuple[BoardKind, Score | None, Tally]]:
    query = f"SELECT kind, {_SCORE}, {TALLY} FROM {_mine(whose)} GROUP BY kind, {_SCORE}"
    with rows.as_damage():
        return [
            (BoardKind(row[0]), _score(*row[1:4]), Tally(*row[4:]))
            for row in database.execute(query)
        ]


def added_up(tallies: Iterable[tuple[Key, Tally]]) -> dict[Key, Tally]:
    groups: dict[Key, list[Tally]] = defaultdict(list)
    for key, tally in tallies:
        groups[key].append(tally)
    return {key: Tally.total(group) for key, group in groups.items()}


def _entries(found: list[Row]) -> list[Entry[Decision]]:
    return [
        Entry(match, (left, right), checked_day(day), decision)
        for match, left, right, day, is_reply, *turn in found
        for decision in decisions_at(rows.turn_from_row(turn))
        if decision.is_reply == is_reply
    ]


def totals(kept: KeptMatches, whose: Whose = MINE) -> Totals:
    """The decisions are gone through only twice, since each time takes 20 ms for 2,000 matches."""
    days = f"""SELECT day, sum(decisions), sum(errors), sum(blunders), total(loss)
        FROM {my_sides(whose)} GROUP BY day ORDER BY day"""
    kinds_of_error = f"""SELECT mistake, cause, {_SCORE}, group_concat(DISTINCT match), {TALLY}
        FROM {_mine(whose)} WHERE mistake IS NOT NULL GROUP BY mistake, cause, {_SCORE}"""
    matches_with: dict[Mistake | Score | None, set[str]] = defaultdict(set)
    with kept.transaction() as database, rows.as_damage():
        groups = _by_kind_and_score(database, whose)
        errors = database.execute(kinds_of_error).fetchall()
        for row in errors:
            for key in (Mistake(row[0]), _score(*row[2:5])):
                matches_with[key].update(row[5].split(","))
        return Totals(
            database.execute(f"SELECT count(DISTINCT id) FROM {my_sides(whose)}").fetchone()[0],
            added_up((Mistake(row[0]), Tally(*row[6:])) for row in errors),
            added_up((Cause(row[1]), Tally(*row[6:])) for row in errors if row[1]),
            added_up((kind, tally) for kind, _, tally in groups),
            added_up((score, tally) for _, score, tally in groups),
            {checked_day(day): Tally(*tally) for day, *tally in database.execute(days)},
            {key: len(matches) for key, matches in matches_with.items()},
        )


def losses_by_score(kept: KeptMatches) -> dict[Score | None, float]:
    """These choose what to study, so they take in the practice matches too."""
    query = f"SELECT {_SCORE}, total(loss) FROM {_mine(None)} WHERE mistake IS NOT NULL GROUP BY {_SCORE}"
    with kept.transaction() as database, rows.as_damage():
        return {_score(*score): loss for *score, loss in database.execute(query)}


def at_scores(kept: KeptMatches) -> dict[Score, AtScore]:
    query = f"""SELECT {_SCORE}, mistake, cube, loss FROM {_mine(MINE)}
        WHERE mistake IS NOT NULL ORDER BY loss DESC"""
    worst: dict[Score | None, list[ErrorLine]] = defaultdict(list)
    with kept.transaction() as database, rows.as_damage():
        for *score, mistake, cube, loss in database.execute(query):
            worst[_score(*score)].append(ErrorLine(Mistake(mistake), cube, loss))
        return {
            score: AtScore(tally, tuple(worst[score][:_WORST_AT_A_SCORE]))
            for score, tally in added_up(each[1:] for each in _by_kind_and_score(database)).items()
            if score
        }


def worst_errors(kept: KeptMatches, selection: Selection, most: int) -> list[Entry[Decision]]:
    wanted: dict[str, Any] = {"mistake": selection.mistake, "kind": selection.kind}
    wanted["away"] = 0 if selection.money else None
    if score := selection.score:
        wanted |= {
            "away": score.me,
            "other_away": score.opponent,
            "post_crawford": score.post_crawford,
        }
    conditions = " ".join(
        f"AND {column} = :{column}" for column, value in wanted.items() if value is not None
    )
    worst = f"""SELECT * FROM {_mine(selection.whose)} WHERE mistake IS NOT NULL {conditions}
        ORDER BY loss DESC LIMIT :most"""
    with kept.transaction() as database:
        query = f"SELECT {_ENTRY} FROM ({worst}) {_WITH_TURNS} ORDER BY loss DESC"
        return _entries(database.execute(query, wanted | {"most": most}).fetchall())


def leak(kept: KeptMatches, selection: Selection) -> Leak:
    return Leak(selection, [each.decision for each in worst_errors(kept, selection, _OF_A_LEAK)])


def costliest_leak(kept: KeptMatches) -> Leak | None:
    query = f"""SELECT mistake FROM {_mine(MINE)} WHERE mistake IS NOT NULL
        GROUP BY mistake ORDER BY total(loss) DESC LIMIT 1"""
    with kept.transaction() as database, rows.as_damage():
        found = [Selection(mistake=Mistake(mistake)) for (mistake,) in database.execute(query)]
    return leak(kept, found[0]) if found else None


def entries_of(kept: KeptMatches, match: int) -> list[Entry[Decision]]:
    """Both players' decisions in one match, in the order played."""
    query = f"""SELECT {_ENTRY} FROM decisions {_WITH_TURNS}
        WHERE decisions.match = ? ORDER BY number, is_reply"""
    with kept.transaction() as database:
        return _entries(database.execute(query, (match,)).fetchall())


class MyErrors(Mapping[ErrorKey, Decision]):
    """The errors up to so many points away, in practice too, the worst first. Each is read when wanted."""

    def __init__(self, kept: KeptMatches, furthest: int) -> None:
        self._kept = kept
        query = f"""SELECT xgid, is_reply, match, number FROM {_mine(None)}
            CROSS JOIN turns USING (match, number)
            WHERE mistake IS NOT NULL AND max(away, other_away) <= ? ORDER BY loss DESC"""
        with kept.transaction() as database:
            found = database.execute(query, (furthest,))
            self._places = {
                ErrorKey(xgid, bool(is_reply)): place for xgid, is_reply, *place in found
            }

    def __iter__(self) -> Iterator[ErrorKey]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __contains__(self, key: object) -> bool:
        return key in self._places

    def __getitem__(self, key: ErrorKey) -> Decision:
        query = f"""SELECT {_ENTRY} FROM decisions {_WITH_TURNS}
            WHERE decisions.match = ? AND number = ? AND is_reply = ?"""
        with self._kept.transaction() as database:
            found = _entries(database.execute(query, (*self._places[key], key.is_reply)).fetchall())
        if not found:  # its match has been removed since
            raise KeyError(key)
        return found[0].decision
