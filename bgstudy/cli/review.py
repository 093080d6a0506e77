from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bgstudy.cli.common import chosen_table, print_json, tell
from bgstudy.cli.review_pool import ReviewPool
from bgstudy.errors import BgstudyError, MatchError, TableError, quoted
from bgstudy.formats.matches.report_json import match_to_json, plays_to_json
from bgstudy.formats.positions.sets import Member
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.match.table import Table
from bgstudy.record.match import Match
from bgstudy.record.transcript import Seat
from bgstudy.review.decision import Decision, Tally, decisions_in
from bgstudy.review.judge import within_reach
from bgstudy.review.plays import CheckerPlay
from bgstudy.review.shelf import AnyDecision
from bgstudy.store.match_files import files_at, matches_in, problem_line
from bgstudy.views.matches.cause import cause_working
from bgstudy.views.matches.words import (
    cost_text,
    did,
    grade,
    match_subtitle,
    match_title,
    setting,
    tally_text,
)

_A_POSITION = "It holds one position, not a match. Give it to “bgstudy position”."


def _seats(match: Match, player: str | None) -> list[Seat]:
    seats = [
        seat
        for seat in Seat
        if player is None or match.players[seat.column].casefold() == player.strip().casefold()
    ]
    if not seats:
        names = " and ".join(quoted(match.name(seat)) for seat in Seat)
        raise MatchError(
            f"{quoted(player or '')} did not play in this match, which is between {names}."
        )
    return seats


def _error_lines(match: Match, decision: AnyDecision, table: Table) -> Iterator[str]:
    yield (
        f"{grade(decision)} in game {decision.turn.game}, at {setting(decision)}: "
        f"{match.name(decision.seat)} {did(decision)}, which cost {cost_text(decision, table)}."
    )
    yield f"  {format_xgid(decision.position)}"
    if not isinstance(decision, Decision):
        yield f"  The best play is {decision.right}."
        return
    try:
        workings = cause_working(decision, table)
    except TableError:  # the score is beyond this table
        return
    yield from (f"  {line}" for working in workings for line in working.lines() if line)


def _print_match(
    match: Match,
    seats: list[Seat],
    decisions: list[Decision],
    plays: list[CheckerPlay],
    table: Table,
) -> None:
    print(f"{match_title(match)}. {match_subtitle(match)}.", *match.all_notes, "", sep="\n")
    for number, game in enumerate(match.games, 1):
        crawford = ", Crawford" if game.crawford else ""
        result = f"{match.name(game.winner)} wins {game.points}" if game.winner else "no result"
        print(f"Game {number}, at {game.score[0]}-{game.score[1]}{crawford}: {result}")
    print()
    for seat in seats:
        tally = Tally.of(decision for decision in decisions if decision.seat is seat)
        of_plays = Tally.of(play for play in plays if play.seat is seat)
        print(f"{match.name(seat)} had {tally_text(tally, of_plays)}.")
    both: list[AnyDecision] = [*decisions, *plays]
    for decision in sorted(both, key=lambda each: -each.loss):
        if decision.error:
            print("", *_error_lines(match, decision, table), sep="\n")
    print()


def run(arguments: Namespace) -> int:
    table = chosen_table(arguments)
    if table.unequal:
        raise TableError(f"A review is for equal players, and {table.name} is not.")
    files, problems = files_at(map(Path, arguments.files))
    reports, failed = [], False

    def refuse(problem: str) -> None:
        nonlocal failed
        failed = True
        tell(" ".join(problem.splitlines()))

    for problem in problems:
        refuse(problem)
    with closing(ReviewPool(table)) as pool:
        for path, found in ((file, each) for file in files for each in matches_in(file)):
            try:
                if isinstance(found, BgstudyError):
                    raise found
                if isinstance(found, Member):
                    raise MatchError(_A_POSITION)
                seats = _seats(found, arguments.player)
                match = pool.reviewed(
                    within_reach(found.without_analysis() if arguments.engine else found)
                )
                plays, notes = pool.plays(match) if arguments.plays else ([], ())
                match = match._replace(notes=(*match.notes, *notes))
            except BgstudyError as error:
                refuse(problem_line(path, error))
                continue
            decisions = [each for each in decisions_in(match.turns) if each.seat in seats]
            plays = [each for each in plays if each.seat in seats]
            if arguments.json:
                report = {"file": str(path)} | match_to_json(match, decisions, table)
                reports.append(
                    report | (plays_to_json(plays, decisions, table) if arguments.plays else {})
                )
            else:
                _print_match(match, seats, decisions, plays, table)
    if arguments.json and (reports or len(files) > 1):
        print_json(matches=reports)
    return 2 if failed else 0
