"""Playing practice matches with no window."""

from datetime import date

from bgstudy import load_table
from bgstudy.analysis.analysis import Analysis
from bgstudy.engine.task import no_progress
from bgstudy.game.board import Board, checkers_on
from bgstudy.game.game import Game
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.play import opponent
from bgstudy.play.options import PlayOptions
from bgstudy.play.practice import Practice
from bgstudy.play.referee import Referee, Stage
from bgstudy.play.thoughts import OnTheRoll
from bgstudy.review.judge import cube_figures

TABLE, DAY = load_table(), date(2026, 5, 17)


def aces(mine, theirs, scoreboard=None, on_roll=Side.ME):
    """A game with nothing but checkers on the ace points, whose right cube action is well known."""
    board = Board(checkers_on(*[1] * mine), checkers_on(*[1] * theirs))
    return Game(scoreboard or Scoreboard(7), board, on_roll)


def referee_for(seed, start=None, plies=1, **options):
    options = PlayOptions(**options)
    start = start or Game(Scoreboard(options.length))
    return Referee(Practice.begin(seed, options.opponent, DAY, start), options, TABLE, plies)


def think(referee, most=1):
    for thought in referee.wanted()[:most]:
        referee.known[thought] = thought.run(no_progress)


def sound_choice(game, plies=1):
    """What the engine would do in the user's place."""
    if game.dice:
        return OnTheRoll(game.position, plies).run(no_progress)
    analysis = Analysis(cube_figures(game.position, TABLE, False, plies), TABLE)
    return (opponent.when_doubled if game.to_answer else opponent.on_roll)(analysis, None)


def until_asked(referee):
    """Let the engine go on, and return the seconds for which its acts would be shown."""
    seconds = 0
    while referee.stage is Stage.ENGINE:
        if (act := referee.next_act()) is None:
            think(referee)
        else:
            seconds += referee.seconds_for(act)
            referee.match = referee.match.after(act)
    return seconds


def play_through(referee, choose=sound_choice):
    """Play to the end. Returns the engine's seconds, and each stage at which the user had to answer."""
    seconds, stops = until_asked(referee), []
    while (stage := referee.stage) is not Stage.OVER:
        match = referee.match
        if stage is Stage.NEXT_GAME:
            referee.match = match.next_game()
        elif stage is Stage.TUTOR:
            referee.match = match.after(match.counted)
        else:
            referee.match = match.chosen(choose(match.game))
        stops.append(stage)
        seconds += until_asked(referee)
    while referee.wanted():
        think(referee, None)
    return seconds, stops
