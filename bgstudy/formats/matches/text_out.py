"""A match as text, in the layout that GNU Backgammon and eXtreme Gammon import as `.mat`."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bgstudy.figures import count
from bgstudy.formats.positions.xgid import format_board
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.notation import numbered_text
from bgstudy.match.scoreboard import Side
from bgstudy.record.game_replay import Moment
from bgstudy.record.match import GameRecord, Match
from bgstudy.record.replay import with_moments
from bgstudy.record.transcript import Seat, Transcript

_COLUMN = 34  # the longest play, with its dice and four hits, leaves a blank after it
_ON = {True: "On", False: "Off"}


def _name(match: Match, seat: Seat) -> str:
    """GNU Backgammon stops at an empty name, and takes a colon for the end of one."""
    return match.players[seat.column].replace(":", " ").strip(" ;#") or f"Player {seat.column + 1}"


def _cell(moment: Moment) -> str:
    game = moment.before
    if game.dice:
        play = moment.play and numbered_text(game.position.board, game.dice, moment.play)
        return "{}{}: {}".format(*game.dice, "????" if play is None else play)
    if moment.choice is not CubeChoice.DOUBLE:
        return " Takes" if moment.choice is CubeChoice.TAKE else " Drops"
    if game.to_answer is None:
        return f" Doubles => {2 * game.scoreboard.cube}"
    word = "Raccoons" if game.to_answer is game.on_roll else "Beavers"
    return f" {word} => {4 * game.scoreboard.cube}"


def _set_position(moment: Moment) -> str:
    scoreboard = moment.before.scoreboard
    power = (scoreboard.cube.bit_length() - 1) * (-1 if scoreboard.owner is Side.ME else 1)
    return f"; Set Pos={format_board(moment.before.board)}/{power}"


def _points_won(game: GameRecord, moments: Sequence[Moment], length: int) -> int:
    """The last game's points are kept capped, and GNU Backgammon wants a multiple of the cube."""
    if not moments or max(game.score_after) != length:
        return game.points
    cube = moments[-1].before.scoreboard.cube * (2 if moments[-1].choice is CubeChoice.TAKE else 1)
    return game.points + -game.points % cube


def _rows(game: GameRecord, moments: Sequence[Moment], length: int) -> Iterator[str]:
    """A row keeps its trailing blanks, since GNU Backgammon reads on past the end of a short one."""
    rows: list[tuple[Moment, dict[Seat, str]]] = []
    for moment in moments:
        if not rows or moment.set_up or moment.seat is Seat.LEFT or Seat.RIGHT in rows[-1][1]:
            rows.append((moment, {}))
        rows[-1][1][moment.seat] = _cell(moment)
    result = f" Wins {count(_points_won(game, moments, length), 'point')}"
    in_last_row = rows and game.winner is Seat.RIGHT and Seat.RIGHT not in rows[-1][1]
    if in_last_row:
        rows[-1][1][Seat.RIGHT] = result
    for number, (first, cells) in enumerate(rows, 1):
        if first.set_up:
            yield _set_position(first)
        yield f"{number:3}) {cells.get(Seat.LEFT, ''):{_COLUMN}}{cells.get(Seat.RIGHT, '')}"
    if game.winner and not in_last_row:
        yield " " * (5 + _COLUMN * game.winner.column) + result


def _lines(transcript: Transcript) -> Iterator[str]:
    match, moments = with_moments(transcript)
    left, right = (_name(match, seat) for seat in Seat)
    tags = {
        "Player 1": left,
        "Player 2": right,
        "EventDate": match.played and f"{match.played:%Y.%m.%d}",
        "Crawford": match.length and _ON[transcript.crawford_rule],
        "Jacoby": not match.length and transcript.jacoby is not None and _ON[transcript.jacoby],
        "Beaver": not match.length and _ON[transcript.beavers],
        "CubeLimit": transcript.cube_limit,
    }
    yield from (f'; [{name} "{value}"]' for name, value in tags.items() if value)
    yield f"\n {match.length} point match"
    by_game = {number: list(group) for number, group in groupby(moments, lambda each: each.game)}
    for number, (game, written) in enumerate(zip(match.games, transcript.games, strict=True), 1):
        # An eXtreme Gammon or GNU Backgammon file counts its games from 0.
        yield f"\n Game {written.number + (transcript.games[0].number == 0)}"
        yield f" {f'{left} : {game.score[0]}':{_COLUMN + 3}} {right} : {game.score[1]}"
        yield from _rows(game, by_game.get(number, ()), match.length)


def match_text(transcript: Transcript) -> str:
    """A game that does not replay is written as far as it does, with its result."""
    return "".join(f"{line}\n" for line in _lines(transcript))
