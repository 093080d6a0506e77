"""Each briefing to 7-away, followed to the letter on the bank's boards and judged by GNU Backgammon.

It takes about ten minutes.
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

from measure import peer, report

from bgstudy import Score, load_table
from bgstudy.analysis.evaluation import Action
from bgstudy.analysis.race import race_in
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.store.bank import bank
from bgstudy.views.briefing.figures import briefing
from bgstudy.views.briefing.gammons import plays_on_one_for_one

sys.path.insert(0, str(Path(__file__).resolve().parent.parent.parent / "tools"))
TABLE = load_table()
BOARDS = {"race": 90, "holding-game": 70, "middle-game": 150}
AWAYS = range(2, 8)
SETTINGS = [(Score(me, other), 1) for me in AWAYS for other in AWAYS]
SETTINGS += [(Score(me, 1, True), 1) for me in AWAYS]
SETTINGS += [(Score(me, other), 2) for me in AWAYS[1:] for other in AWAYS[1:]]


def judged():
    from make_bank import by_gnubg

    boards = [
        (kind, problem.position.board)
        for kind, most in BOARDS.items()
        for problem in [each for each in bank().boards() if each.kind == kind][:most]
    ]
    for score, cube in SETTINGS:
        scoreboard = Scoreboard(7).at(score).with_cube(cube, Side.ME)
        positions = [Position(board, scoreboard) for _, board in boards]
        for (kind, _), position, peers in zip(
            boards, positions, by_gnubg(positions, 2), strict=True
        ):
            yield kind, position, *peers


def advised(kind, position, chances):
    """Whether each piece of advice doubles, and whether it takes."""
    found = briefing(position.stakes(TABLE), position.scoreboard.cube)
    offer, wins, column = found.levels[0].offers[Side.ME], chances.wins, kind == "middle-game"
    takes, too_good = 1 - wins >= offer.taking[column], column and wins > offer.play_on
    doubles = wins >= offer.doubling[column]
    yield f"{kind}, by its column", doubles and not too_good, takes
    if kind == "holding-game":
        yield f"{kind}, by the other column", wins >= offer.doubling[1], 1 - wins >= offer.taking[1]
    centred = found.cube == 1 and not position.scoreboard.post_crawford
    if column and centred and plays_on_one_for_one(found, Side.ME):
        too_good = not takes and chances.gammons > 1 - wins
        yield "playing on, one for one", doubles and not too_good, None
        yield "never playing on, at those scores", doubles, None
    if kind == "race":
        action = race_in(position, TABLE).action
        yield "race, by the count", action is not Action.NO_DOUBLE, action is not Action.PASS


def measure(decisions):
    losses = defaultdict(lambda: defaultdict(list))
    for kind, position, chances, (waiting, take, _) in decisions:
        if kind == "race" and chances.gammons >= 0.01:  # the advice for a race is for one with none
            continue
        doubling, where = min(take, 1), f"{position.scoreboard.score} on {position.scoreboard.cube}"
        for advice, doubles, takes in advised(kind, position, chances):
            if abs(doubling - waiting) < 0.2 or doubles or doubling > waiting:
                loss = max(doubling, waiting) - (doubling if doubles else waiting)
                losses[f"Doubles: {advice}"][where].append(loss)
            if takes is not None and abs(take - 1) <= 0.5:
                losses[f"Takes: {advice}"][where].append((take if takes else 1) - doubling)
    for what, by_score in sorted(losses.items()):
        worst = sorted(by_score, key=lambda where: -mean(by_score[where]))[:3]
        detail = ", ".join(f"{1000 * mean(by_score[where]):.0f} at {where}" for where in worst)
        overall = mean(loss for some in by_score.values() for loss in some)
        report(what, 1000 * overall, "/1000", detail=detail)


if __name__ == "__main__":
    if peer("gnubg"):
        measure(judged())
    else:
        print("The briefings' benchmark needs GNU Backgammon.")
