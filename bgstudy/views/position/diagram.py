"""The words under a diagram that is for other people, in which nobody is "you"."""

from bgstudy.match.scoreboard import Scoreboard, Side

COLOURS = "White", "Black"  # at the bottom and at the top


def score_line(scoreboard: Scoreboard) -> str:
    """`scoreboard` is from White's side."""
    if scoreboard.money:
        return "Money, with the Jacoby rule." if scoreboard.jacoby else "Money."
    white, black = COLOURS
    return (
        f"{white} {scoreboard.mine}, {black} {scoreboard.theirs}, match to {scoreboard.length} "
        f"({scoreboard.score})."
        if scoreboard.score
        else f"The match is over at {scoreboard}."
    )


def cube_line(scoreboard: Scoreboard) -> str:
    if scoreboard.crawford:
        return "There is no cube in this game."
    if scoreboard.owner is None:
        return f"The cube is centred on {scoreboard.cube}."
    return f"{COLOURS[scoreboard.owner is Side.OPPONENT]} owns the cube on {scoreboard.cube}."
