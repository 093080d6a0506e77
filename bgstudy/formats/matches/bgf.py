"""BGBlitz's match. Green is the left player, and every fraction is stored as a string."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress

from bgstudy.analysis.evaluation import Chances
from bgstudy.errors import BgstudyError, DamageError, MatchError
from bgstudy.formats.matches.common import (
    Candidate,
    another_variant,
    board_of,
    date_in,
    player_name,
    saying_whose_analysis,
    stored_figures,
    stored_ranking,
    unpacked,
)
from bgstudy.formats.matches.smile import from_smile
from bgstudy.formats.stored import Stored
from bgstudy.game.board import OPENING
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.plays import Move
from bgstudy.record.match import Match
from bgstudy.record.replay import check_length, replayed
from bgstudy.record.transcript import (
    CubeAction,
    Event,
    GameTranscript,
    Roll,
    Seat,
    StoredFigures,
    Transcript,
    Unreadable,
)

START = re.compile(rb"""(?:\xef\xbb\xbf)?\s{0,9}\{[^\n]{0,200}"format" ?: ?"BGF\"""")
MOST_UNPACKED = 8 * 2**20  # this is about 100 analysed games, and takes two seconds to decode
_GZIP = 16 + zlib.MAX_WBITS
_SEATS = {-1: Seat.LEFT, 1: Seat.RIGHT}
# With this for its green die a move is no roll, and its red die says what it is.
_NO_ROLL, _END, _CANNOT_MOVE, _RESIGNATION = 7, 4, 5, 9
_CHOICES = {1: CubeChoice.DOUBLE, 2: CubeChoice.TAKE, 3: CubeChoice.PASS}
_CHANCES = "myWins", "myGammon", "myBackGammon", "oppGammon", "oppBackGammon"
_PROGRAM, _MOST_CANDIDATES = "BGBlitz", 32
_EXPORT = "Open it in BGBlitz, export it as a Jellyfish match (.mat), and open that."
_NO_FIGURES = DamageError, ValueError, ZeroDivisionError


def _fractions(stored: Stored, *names: str) -> list[float]:
    return [float(stored.get(name, str)) for name in names]


def _figures(move: Stored, money: bool) -> StoredFigures | None:
    """A match's values are match-winning chances on BGBlitz's own table.

    The cubeless value is stored both in that form and as an equity, which gives the scale.
    """
    with suppress(*_NO_FIGURES):
        equity = move.part("equity")
        names = "eqNoDouble", "eqDoubleTake", "eqDoublePass"
        waiting, taking, passing = _fractions(equity.part("cubeDecision"), *names)
        if not money:
            cubeless, normalised = _fractions(equity, "matchEquity", "emg")
            if abs(1 - normalised) < 1e-3:  # too near a pass to give it
                return None
            unit = (passing - cubeless) / (1 - normalised)
            waiting, taking = (1 + (value - passing) / unit for value in (waiting, taking))
        chances = Chances(*_fractions(equity, *_CHANCES))
        return stored_figures(waiting, taking, chances, _PROGRAM, move.get("ply", int))
    return None


def _moves(move: Stored) -> tuple[Move, ...]:
    pairs = zip(move.items("from", int, [4]), move.items("to", int, [4]), strict=True)
    return tuple(pair for pair in pairs if pair[0] > 0)


def _candidate(stored: Stored, money: bool) -> Candidate:
    figures = stored.part("eq")
    if money and figures.has("cubeDecision"):
        (equity,) = _fractions(figures.part("cubeDecision"), "eqCubeFul")
    else:
        (equity,) = _fractions(figures, "equity" if money else "emg")
    chances = Chances(*_fractions(figures, *_CHANCES))
    return Candidate(_moves(stored.part("move")), equity, chances, stored.get("ply", int))


def _ranking(move: Stored, money: bool) -> StoredFigures | None:
    with suppress(*_NO_FIGURES):
        listed = move.get("moveAnalysis", list)[:_MOST_CANDIDATES]
        return stored_ranking([_candidate(Stored(x, "play"), money) for x in listed], _PROGRAM)
    return None


def _events(move: Stored, money: bool) -> Iterator[Event]:
    seat, figures = _SEATS[move.one_of("player", _SEATS)], _figures(move, money)
    red, green = move.get("red", int), move.get("green", int)
    if green == _NO_ROLL and red in _CHOICES:
        yield CubeAction(seat, _CHOICES[red], figures=figures)
    elif green != _NO_ROLL or red not in (_END, _RESIGNATION):
        moves = _moves(move)
        if (red, green) == (_CANNOT_MOVE, _NO_ROLL) and moves:
            (red, green), moves = moves[0], ()
        if 1 <= red <= 6 and 1 <= green <= 6:
            yield Roll(seat, (red, green), moves, figures, ranking=_ranking(move, money))
        else:
            yield Unreadable("the file has a kind of move that bgstudy does not know")


def _starts_as_usual(initial: Stored) -> bool:
    """Its points are red's, with green's checkers positive."""
    with suppress(BgstudyError):
        points = initial.items("points", int, range(24, 29))
        return board_of([0, *points[23::-1], 0]) == OPENING and initial.get("cube", int) == 1
    return False


def _game(stored: Stored, number: int, money: bool) -> GameTranscript:
    score = stored.get("scoreGreen", int), stored.get("scoreRed", int)
    game = GameTranscript(number, score, stored.get("isCrawford", bool))
    moves = stored.get("moves", list)
    check_length(number, len(moves))
    if min(score) < 0:
        raise DamageError
    if not _starts_as_usual(stored.part("initial")):
        game.events.append(Unreadable("it does not start from the opening position"))
    for move in moves:
        game.events += _events(Stored(move, "move"), money)
    return game


def _transcript(stored: Stored) -> Transcript:
    if stored.optional("gameMode", int):
        raise another_variant("another game")
    transcript = Transcript(
        stored.get("matchlen", int),
        (player_name(stored.get("nameGreen", str)), player_name(stored.get("nameRed", str))),
        date_in(stored.optional("date", str) or ""),
        stored.get("useCrawford", bool),
        stored.get("useJacoby", bool),
        stored.get("useBeaver", bool),
    )
    limit = 1 if stored.optional("useCube", bool) is False else stored.optional("cubeLimit", int)
    transcript.cube_limit = limit if limit and limit > 0 else None
    transcript.games = [
        _game(Stored(game, "game"), number, not transcript.length)
        for number, game in enumerate(stored.get("games", list), 1)
    ]
    if transcript.games:  # a game's own points can be missing, so the last result is from the score
        last, final = transcript.games[-1], ("finalGreen", "finalRed")
        won = [stored.get(final[seat.column], int) - last.score[seat.column] for seat in Seat]
        if min(won) == 0 < max(won):
            last.winner, last.points = Seat.LEFT if won[0] else Seat.RIGHT, max(won)
    return transcript


def read_bgf(data: bytes) -> Match:
    try:
        content = from_smile(unpacked(data.partition(b"\n")[2], MOST_UNPACKED, _GZIP))
        transcript = _transcript(Stored(content, "match"))
    except (zlib.error, ValueError, DamageError):
        raise MatchError(
            f"This BGBlitz file is damaged, or of a kind that bgstudy does not know. {_EXPORT}"
        ) from None
    return saying_whose_analysis(replayed(transcript), _PROGRAM, shallow=(0, 1, 2))
