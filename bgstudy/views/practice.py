"""What the Play tab says. Before the user has chosen, it says nothing that depends on the position."""

from collections.abc import Mapping, Sequence

from bgstudy.display.rows import Column, Field, Rows
from bgstudy.engine import sage
from bgstudy.figures import count
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.game import Game
from bgstudy.game.plays import Play
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Side
from bgstudy.play.practice import Practice, Step, to_act
from bgstudy.record.game_replay import Moment
from bgstudy.record.match import Match
from bgstudy.record.transcript import Seat
from bgstudy.review.decision import Decision, Tally, decisions_in
from bgstudy.review.plays import decisions_among
from bgstudy.review.shelf import AnyDecision
from bgstudy.views.matches.replay import move_text
from bgstudy.views.matches.words import tally_text
from bgstudy.views.meaning import NAME, does, sentence

INTRODUCTION = (
    "The engine moves the checkers for both sides, and you handle the cube. You are asked at every "
    "turn, so nothing tells you when a decision is close. A 7-point match takes about five minutes."
)
NOTHING_TO_DECIDE = "Nobody has a cube to turn, so you have nothing to decide."
_COSTLIEST = 3
_ENDED_IN = {1: "", 2: "The game ended in a gammon.", 3: "The game ended in a backgammon."}


def starting_scores(
    on_the_table: Score | None, losses: Mapping[Score | None, float]
) -> dict[Score | None, str]:
    """The scores that a match can start from. None is its beginning."""
    costly = sorted(filter(None, losses), key=lambda score: -losses[score])
    names: dict[Score | None, str] = {None: "0–0"}
    names |= {score: f"{score}, where you lose a lot" for score in costly[:_COSTLIEST]}
    names |= {score: f"{score}, your costliest score" for score in costly[:1]}
    if on_the_table:
        names.setdefault(on_the_table, f"{on_the_table}, as on the Table tab")
    return {at: name for at, name in names.items() if not at or at.trailer_needs <= sage.FURTHEST}


def question(game: Game) -> str:
    if game.dice:
        return f"You have {max(game.dice)}-{min(game.dice)} to play"
    double = "redouble" if game.scoreboard.owner else "double"
    if game.to_answer:
        return f"Doubled to {2 * game.scoreboard.cube}: take or pass?"
    return f"Roll or {double}?"


def happening(step: Step) -> str:
    """An act of the engine's, while it is shown."""
    side = to_act(step.before) or Side.ME
    if isinstance(step.act, Play):
        return sentence(does(side, "move") if step.act.moves else f"{NAME[side]} cannot move")
    if step.act is CubeChoice.PASS:
        return "Your opponent passes"
    return sentence(does(side, "take"))


def result(match: Practice) -> tuple[str, str]:
    """Who won the game that has just ended, and how."""
    game, last = match.game, match.steps[-1]
    assert game.result is not None
    winner, points = game.result
    how = _ENDED_IN[points // game.scoreboard.cube]
    if last.act is CubeChoice.PASS:
        how = sentence(f"{NAME[winner.other]} passed.")
    return sentence(f"{does(winner, 'win')} {count(points, 'point')}"), how


def moves_so_far(match: Practice) -> Rows:
    """The game in hand, as a score sheet has it."""
    rows: list[list[Field]] = []
    for step in match.steps:
        side, act = to_act(step.before), step.act
        if step.game != match.number or side is None or act is CubeChoice.NO_DOUBLE:
            continue
        seat = Seat.of(side)
        moment = Moment(step.game, seat, step.before)
        moment = moment._replace(play=act) if isinstance(act, Play) else moment._replace(choice=act)
        if side is Side.ME or not rows or rows[-1][1].text:
            rows.append([Field(""), Field("")])
        rows[-1][seat.column] = Field(move_text(moment), bold=bool(moment.choice))
    return Rows(tuple(Column(name, gives_way=True) for name in match.players), rows)


def own_decisions(record: Match) -> list[AnyDecision]:
    """The user's cube decisions and plays, the costliest first."""
    made: list[AnyDecision] = [*decisions_in(record.turns), *decisions_among(record.plays)]
    return sorted((each for each in made if each.seat is Seat.LEFT), key=lambda each: -each.loss)


def ending(match: Practice, decisions: Sequence[AnyDecision]) -> tuple[str, str]:
    """The result of a match, and how well the user did."""
    scoreboard = match.scoreboard
    if scoreboard.finished:
        won = "won" if scoreboard.mine > scoreboard.theirs else "lost"
        title = f"You {won} the match, {scoreboard.mine}–{scoreboard.theirs}"
    else:
        title = result(match)[0] if match.over else "You ended the match"
    cube, plays = (
        Tally.of(each for each in decisions if isinstance(each, Decision) is of_the_cube)
        for of_the_cube in (True, False)
    )
    how = result(match)[1] if match.over else ""
    return title, f"{how} You had {tally_text(cube, plays)}.".strip()
