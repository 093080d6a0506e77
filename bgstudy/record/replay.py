"""From a transcript to a match. The file's scores are trusted, and its plays are checked."""

import math
from collections.abc import Iterator

from bgstudy.errors import BgstudyError, MatchError
from bgstudy.figures import count
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.game import Game, Result
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import LONGEST_MATCH, Scoreboard
from bgstudy.record.game_replay import GameReplay, Moment
from bgstudy.record.match import GameRecord, Match, PlayTurn, Turn
from bgstudy.record.transcript import CubeAction, GameTranscript, Roll, Seat, Transcript

MOST_GAMES = 500
MOST_EVENTS = 100_000
_GALAXY_MONEY_GAME = 16


def check_length(games: int, events: int) -> None:
    if games > MOST_GAMES or events > MOST_EVENTS:
        raise MatchError(
            f"A match can have {MOST_GAMES} games and {MOST_EVENTS:,} actions at most, and this has more."
        )


def _check_points(length: int) -> None:
    if not 0 <= length <= LONGEST_MATCH:
        raise MatchError(f"A match is from 1 to {LONGEST_MATCH} points, not {length}.")


def _has_double(game: GameTranscript) -> bool:
    return any(
        isinstance(event, CubeAction) and event.choice is CubeChoice.DOUBLE for event in game.events
    )


def _crawford_game(transcript: Transcript, notes: list[str]) -> GameTranscript | None:
    """Unless the file marks it, this is the first game in which just one player is 1-away."""
    if not transcript.length:
        return None
    rule = transcript.crawford_rule
    found = next(
        (
            game
            for game in transcript.games
            if game.score.count(transcript.length - 1) == 1 and game.crawford is not False
        ),
        None,
    )
    # A file can begin after the Crawford game, but anywhere else a double there means no such rule.
    if found and _has_double(found):
        rule, found = rule and found is transcript.games[0], None
    if not rule:
        notes.append(
            "This match was played without the Crawford rule, which the equity tables assume, so "
            "the verdicts near its end are rough."
        )
    return found if rule else None


def _jacoby(transcript: Transcript, notes: list[str]) -> bool:
    """Most money play has the rule, so it is assumed unless a gammon with no double counted."""
    if transcript.length or transcript.jacoby is not None:
        return bool(transcript.jacoby)
    jacoby = not any(game.points > 1 and not _has_double(game) for game in transcript.games)
    notes.append(
        "The file does not say whether the Jacoby rule applied. It is reviewed "
        f"{'with' if jacoby else 'without'} that rule."
    )
    return jacoby


def _scoreboard(length: int, score: tuple[int, int], crawford: bool, jacoby: bool) -> Scoreboard:
    if not length:
        return Scoreboard(money=True, jacoby=jacoby)
    if max(score) >= length:
        raise MatchError("the match was over at {}-{}".format(*score))
    scoreboard = Scoreboard(length, *score)
    if max(score) == length - 1 and not crawford:
        return scoreboard.at(Score(length - score[0], length - score[1], post_crawford=True))
    return scoreboard


def _result(
    game: GameTranscript, following: GameTranscript | None, played_out: Result | None
) -> tuple[Seat | None, int]:
    """The next game's score comes first, since programs put a result in either player's column."""
    if following and following.number == game.number + 1:
        left, right = (
            after - before for before, after in zip(game.score, following.score, strict=True)
        )
        if min(left, right) == 0 and left + right > 0:
            return Seat.LEFT if left else Seat.RIGHT, left + right
    if played_out:
        return Seat.of(played_out.winner), game.points or played_out.points
    return (game.winner, game.points) if game.winner and game.points > 0 else (None, 0)


def _play_through(replay: GameReplay, game: GameTranscript, number: int) -> list[str]:
    """Follow the game for as long as it makes sense, and return the notes on it."""
    notes = []
    try:
        for event in game.events:
            replay.follow(event)
    except BgstudyError as error:
        why, replay.cube_is_sure = str(error).rstrip("."), False
        notes.append(
            f"Game {number} does not replay, so it is reviewed only up to roll {replay.rolls + 1}: "
            f"{why[0].lower()}{why[1:]}."
        )
    rolls = (moment for moment in replay.moments if moment.before.dice)
    if illegal := [str(at) for at, moment in enumerate(rolls, 1) if not moment.legal]:
        also = f", and {len(illegal) - 1} more after it" if illegal[1:] else ""
        notes.append(
            f"Game {number} has an illegal play at roll {illegal[0]}{also}. It stands, and is not graded."
        )
    if any(turn.turned_back for turn in replay.turns) and not replay.game.scoreboard.money:
        notes.append(
            f"Game {number} has a beaver, which a match does not allow. It is judged as a take."
        )
    return notes


def _can_give(game: Game, winner: Seat, points: int, needed: float) -> bool:
    """A forfeit can give all that the winner needs, and some programs write no more than that."""
    if result := game.result:
        return result.winner is winner.side and min(points, needed) == min(result.points, needed)
    cubes = (1, 2) if game.to_answer else (1,)  # a resignation may stand for the answer
    sizes = [size * cube * game.scoreboard.cube for size in (1, 2, 3) for cube in cubes]
    return points >= needed or points in sizes


def _notes_on_result(
    replay: GameReplay, game: GameTranscript, number: int, winner: Seat, points: int
) -> Iterator[str]:
    scoreboard = replay.game.scoreboard
    needed = math.inf if scoreboard.money else scoreboard.length - game.score[winner.column]
    for given in (points, game.points):
        if given and replay.cube_is_sure and not _can_give(replay.game, winner, given, needed):
            yield (
                f"Game {number} is given as a win of {count(given, 'point')}, which does not fit its "
                "plays and its cube. The file's scores are trusted."
            )
            return


def _rolls(game: GameTranscript) -> str:
    return "".join(f"{max(e.dice)}{min(e.dice)}" for e in game.events if isinstance(e, Roll))


def with_moments(transcript: Transcript) -> tuple[Match, list[Moment]]:
    """The match, and all that was done in it.

    A game that does not replay keeps its score and its turns so far, and gets a note.
    """
    length, notes = transcript.length, list(transcript.notes)
    _check_points(length)
    if not transcript.games:
        raise MatchError("The match has no games in it.")
    check_length(len(transcript.games), sum(len(game.events) for game in transcript.games))
    crawford_game, jacoby = _crawford_game(transcript, notes), _jacoby(transcript, notes)
    games: list[GameRecord] = []
    turns: list[Turn] = []
    plays: list[PlayTurn] = []
    moments: list[Moment] = []
    followers = [*transcript.games[1:], None]
    for number, (game, following) in enumerate(zip(transcript.games, followers, strict=True), 1):
        crawford = game is crawford_game
        try:
            replay = GameReplay(
                number, _scoreboard(length, game.score, crawford, jacoby), transcript
            )
        except MatchError as error:
            notes.append(f"Game {number} is not reviewed: {error}.")
            winner, points = _result(game, following, None)
        else:
            notes += _play_through(replay, game, number)
            turns += replay.turns
            plays += replay.plays
            moments += replay.moments
            winner, points = _result(game, following, replay.game.result)
            notes += _notes_on_result(replay, game, number, winner, points) if winner else ()
        if winner and length:
            points = max(0, min(points, length - game.score[winner.column]))
        if not winner:
            notes.append(f"The file does not show who won game {number}.")
        games.append(GameRecord(game.score, crawford, winner, points, _rolls(game)))
        if length and winner and following and following.score != games[-1].score_after:
            notes.append(
                f"The score before game {number + 1} does not follow from game {number}, so a game "
                "may be missing."
            )
    if length == _GALAXY_MONEY_GAME and len(games) == 1:
        notes.append(
            "One game of a 16-point match is how Backgammon Galaxy writes a money game. It is "
            "reviewed as a 16-point match, where the cube is much the same."
        )
    players = transcript.players
    match = Match(length, players, transcript.played, tuple(games), tuple(turns), tuple(notes))
    return match._replace(transcript=transcript.without_figures(), plays=tuple(plays)), moments


def replayed(transcript: Transcript) -> Match:
    return with_moments(transcript)[0]


def set_up(transcript: Transcript, on_roll: Seat) -> Position:
    """The position that a file of one turn sets up, before any roll or double."""
    game = transcript.games[0]
    try:
        _check_points(transcript.length)
        rules = bool(game.crawford), bool(transcript.jacoby)
        replay = GameReplay(1, _scoreboard(transcript.length, game.score, *rules), transcript)
        for event in game.events:
            if not isinstance(event, Roll | CubeAction):
                replay.follow(event)
        return replay.give_turn(on_roll)
    except BgstudyError as error:
        why = str(error).rstrip(".")
        raise MatchError(f"Its position cannot be used: {why[0].lower()}{why[1:]}.") from None
