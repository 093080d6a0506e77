"""From a transcript to a match. The file's scores are trusted, and its plays are checked."""

from bgstudy.errors import BgstudyError, MatchError
from bgstudy.game.game import CubeChoice, Result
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
        why = str(error).rstrip(".")
        notes.append(
            f"Game {number} does not replay, so it is reviewed only up to roll {replay.rolls + 1}: "
            f"{why[0].lower()}{why[1:]}."
        )
    if not all(moment.legal for moment in replay.moments):
        notes.append(
            f"Game {number} has a play that the dice do not allow. It is taken as written."
        )
    if any(each.before.to_answer and each.choice is CubeChoice.DOUBLE for each in replay.moments):
        notes.append(
            f"Game {number} has a beaver, which is judged as a take. What it added to the cost of a "
            "wrong double, or what a wrong beaver cost, is not counted."
        )
    return notes


def _rolls(game: GameTranscript) -> str:
    return "".join(f"{max(e.dice)}{min(e.dice)}" for e in game.events if isinstance(e, Roll))


def with_moments(transcript: Transcript) -> tuple[Match, list[Moment]]:
    """The match, and all that was done in it.

    A game that does not replay keeps its score and its turns so far, and gets a note.
    """
    length, notes = transcript.length, list(transcript.notes)
    if not 0 <= length <= LONGEST_MATCH:
        raise MatchError(f"A match is from 1 to {LONGEST_MATCH} points, not {length}.")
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
        crawford, played_out = game is crawford_game, None
        try:
            replay = GameReplay(
                number, _scoreboard(length, game.score, crawford, jacoby), transcript
            )
        except MatchError as error:
            notes.append(f"Game {number} is not reviewed: {error}.")
        else:
            notes += _play_through(replay, game, number)
            turns += replay.turns
            plays += replay.plays
            moments += replay.moments
            played_out = replay.game.result
        winner, points = _result(game, following, played_out)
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
