"""The review of the kept matches' checker plays: the work that waits, and what has been found."""

from collections.abc import Iterator, Mapping, Sequence

from bgstudy.formats.stored import checked_day
from bgstudy.game.kind import BoardKind
from bgstudy.reading.differences import Theme
from bgstudy.review.decision import BLUNDER, Tally
from bgstudy.review.plays import CheckerPlay, Graded, PlayReview
from bgstudy.review.shelf import AnyDecision, Entry
from bgstudy.review.totals import MINE, PlayTotals, Selection, Whose
from bgstudy.store.matches import mine, rows
from bgstudy.store.matches.kept import TALLY, KeptMatches
from bgstudy.store.matches.mine import added_up, my_sides
from bgstudy.store.matches.play_rows import (
    PLAY_COLUMNS,
    add_up_plays,
    error_from_row,
    graded_in,
    put_game,
)

_ENTRY = f"""SELECT id, left_name, right_name, day, {PLAY_COLUMNS}
    FROM play_errors CROSS JOIN matches ON id = play_errors.match"""
_OF_A_MATCH, _MOST_CARDS = 3, 300  # blunders to drill, so that they do not bury the cube


def _my_whole_sides(whose: Whose | None) -> str:
    return f"{my_sides(whose)} CROSS JOIN play_sides p USING (match, seat)"


def _mine(whose: Whose | None) -> str:
    return f"""(SELECT e.rowid AS place, e.match, e.loss, kind, theme FROM {_my_whole_sides(whose)}
        CROSS JOIN play_errors e INDEXED BY play_errors_in_brief USING (match, seat))"""


def games_waiting(kept: KeptMatches) -> tuple[int, int]:
    """How many matches wait for their plays to be judged, and how many games."""
    query = "SELECT count(DISTINCT match), count(*) FROM play_games INDEXED BY waiting_games WHERE waits"
    with kept.transaction() as database:
        matches, games = database.execute(query).fetchone()
        return matches, games


def next_reviews(kept: KeptMatches, first: int | None, most: int) -> list[PlayReview]:
    """A review for each of the next games that wait, those of the match `first` before the rest."""
    waiting = "SELECT match, game FROM play_games INDEXED BY waiting_games WHERE waits"
    with kept.transaction() as database:
        games = database.execute(f"{waiting} AND match = ? LIMIT ?", (first, most)).fetchall()
        games += database.execute(f"{waiting} ORDER BY match DESC LIMIT ?", (most,)).fetchall()
        games = list(dict.fromkeys(games))[:most]
        done = {match: frozenset(g[:2] for g in graded_in(database, match)) for match, _ in games}
    transcripts = {match: kept.transcript(match) for match in done}
    return [
        PlayReview(match, transcript, (game,), done[match])
        for match, game in games
        if (transcript := transcripts[match])
    ]


def keep(kept: KeptMatches, review: PlayReview, judged: Sequence[CheckerPlay]) -> None:
    assert isinstance(review.key, int)
    with kept.transaction(writing=True) as database:
        if database.execute("SELECT 1 FROM matches WHERE id = ?", (review.key,)).fetchone():
            put_game(database, review.key, review.games[0], judged, waits=False)
            add_up_plays(database, review.key)


def graded(kept: KeptMatches, match: int) -> list[Graded]:
    with kept.transaction() as database:
        return graded_in(database, match)


def _entries(
    kept: KeptMatches, where: str, values: Mapping[str, object]
) -> list[Entry[CheckerPlay]]:
    with kept.transaction() as database:
        return [
            Entry(match, (left, right), checked_day(day), error_from_row(row))
            for match, left, right, day, *row in database.execute(f"{_ENTRY} WHERE {where}", values)
        ]


def errors_in(kept: KeptMatches, match: int) -> list[Entry[CheckerPlay]]:
    """Both players' errors in one match, in the order played."""
    return _entries(kept, "play_errors.match = :match ORDER BY game, number", {"match": match})


def worst_errors(kept: KeptMatches, selection: Selection, most: int) -> list[Entry[CheckerPlay]]:
    worst = f"""SELECT place FROM {_mine(selection.whose)} WHERE kind = coalesce(:kind, kind)
        AND theme = coalesce(:theme, theme) ORDER BY loss DESC LIMIT :most"""
    wanted = {"kind": selection.kind, "theme": selection.theme, "most": most}
    return _entries(kept, f"play_errors.rowid IN ({worst}) ORDER BY loss DESC", wanted)


def totals(kept: KeptMatches, whose: Whose = MINE) -> PlayTotals:
    """A match counts once both its cube decisions and its plays have been judged."""
    sums = "sum({0}.decisions), sum({0}.errors), sum({0}.blunders), total({0}.loss)"
    sides = _my_whole_sides(whose)
    days = f"""SELECT day, {sums.format("p")}, {sums.format("sides")} FROM {sides}
        GROUP BY day ORDER BY day"""
    with kept.transaction() as database, rows.as_damage():
        errors = database.execute(
            f"SELECT theme, kind, {TALLY} FROM {_mine(whose)} GROUP BY 1, 2"
        ).fetchall()
        return PlayTotals(
            database.execute(f"SELECT count(DISTINCT id) FROM {sides}").fetchone()[0],
            added_up((Theme(row[0]), Tally(*row[2:])) for row in errors),
            added_up((BoardKind(row[1]), Tally(*row[2:])) for row in errors),
            {
                checked_day(day): (Tally(*both[:4]), Tally(*both[4:]))
                for day, *both in database.execute(days)
            },
        )


class MyBlunders(Mapping[str, CheckerPlay]):
    """The worst few of each match by their XGIDs, the worst first. Each is read only when it is wanted."""

    def __init__(self, kept: KeptMatches) -> None:
        self._kept = kept
        query = f"""SELECT xgid, place FROM (SELECT place FROM (SELECT place, loss,
                row_number() OVER (PARTITION BY match ORDER BY loss DESC) AS rank
                FROM {_mine(None)} WHERE loss >= {BLUNDER})
            WHERE rank <= {_OF_A_MATCH} ORDER BY loss DESC LIMIT {_MOST_CARDS})
            CROSS JOIN play_errors ON play_errors.rowid = place ORDER BY loss DESC"""
        with kept.transaction() as database:
            self._places = dict(database.execute(query))

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __contains__(self, xgid: object) -> bool:
        return xgid in self._places

    def __getitem__(self, xgid: str) -> CheckerPlay:
        wanted = {"place": self._places[xgid], "xgid": xgid}
        for entry in _entries(self._kept, "play_errors.rowid = :place AND xgid = :xgid", wanted):
            return entry.decision
        raise KeyError(xgid)  # its match has been removed since


def worst_of_all(kept: KeptMatches, selection: Selection, most: int) -> list[Entry[AnyDecision]]:
    """The cube errors or the checker errors that are selected, or with nothing selected both."""
    entries: list[Entry[AnyDecision]] = []
    if not selection.of_plays:
        entries += mine.worst_errors(kept, selection, most)
    if selection.of_plays or selection == Selection(whose=selection.whose):
        entries += worst_errors(kept, selection, most)
    return sorted(entries, key=lambda entry: -entry.decision.loss)[:most]
