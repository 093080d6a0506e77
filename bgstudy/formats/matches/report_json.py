"""A reviewed match as the JSON that `bgstudy review` prints."""

from collections.abc import Sequence
from dataclasses import replace

from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.formats.stored import Json
from bgstudy.game.kind import kind_of
from bgstudy.match.table import Table
from bgstudy.record.match import Match
from bgstudy.record.transcript import Seat
from bgstudy.review.cause import misjudged
from bgstudy.review.decision import Decision, Tally
from bgstudy.review.plays import CheckerPlay


def decision_to_json(decision: Decision, table: Table) -> Json:
    return {
        "game": decision.turn.game,
        "player": decision.seat,
        "played": decision.played,
        "beaver": decision.beaver,
        "raccoon": decision.raccoon,
        "xgid": format_xgid(decision.position),
        "no_double": decision.evaluation.no_double,
        "double_take": decision.evaluation.double_take,
        "loss": decision.loss,
        "loss_mwc": decision.loss_mwc(table),
        "error": decision.error,
        "source": decision.evaluation.source,
        "by": decision.evaluation.by,
        "kind": kind_of(decision.position.board).broad,
        "finer_kind": kind_of(decision.position.board),
        "misjudged": misjudged(decision),
    }


def match_to_json(match: Match, decisions: Sequence[Decision], table: Table) -> Json:
    return {
        "length": match.length,
        "players": match.players,
        "date": match.played and str(match.played),
        "games": [
            {
                "score": game.score,
                "crawford": game.crawford,
                "winner": game.winner,
                "points": game.points,
            }
            for game in match.games
        ],
        "decisions": [decision_to_json(decision, table) for decision in decisions],
        "cube_pr": [Tally.of(d for d in decisions if d.seat is seat).pr for seat in Seat],
        "notes": match.all_notes,
    }


def plays_to_json(
    plays: Sequence[CheckerPlay], decisions: Sequence[Decision], table: Table
) -> Json:
    """The keys that `--plays` adds to a match."""
    both: list[CheckerPlay | Decision] = [*plays, *decisions]
    return {
        "plays": [
            {
                "game": play.turn.game,
                "player": play.seat,
                "xgid": format_xgid(replace(play.position, top_on_roll=False)),
                "played": play.played,
                "best": play.right,
                "loss": play.loss,
                "loss_mwc": play.loss_mwc(table),
                "source": play.evaluation.source,
                "by": play.evaluation.by,
            }
            for play in plays
        ],
        "checker_pr": [Tally.of(each for each in plays if each.seat is seat).pr for seat in Seat],
        "pr": [Tally.of(each for each in both if each.seat is seat).pr for seat in Seat],
    }
