"""What a score, a cube and a rating mean, as a coach would put it."""

from bgstudy.match.scoreboard import Scoreboard, Side

CUBE_PR_MEANING = (
    "Cube PR, your performance rating with the cube, is 500 times the equity that you lose on an average "
    "cube decision. On eXtreme Gammon's scale, under 5 is world class, under 7.5 expert, and under 12.5 "
    "advanced. It is about half of the cube's error rate in GNU Backgammon."
)
NAME = {Side.ME: "you", Side.OPPONENT: "your opponent"}
_WHOSE = {Side.ME: "your", Side.OPPONENT: "their"}
_WHOM = {Side.ME: "you", Side.OPPONENT: "them"}


def does(side: Side, verb: str) -> str:
    """Give a verb its subject: "you need", or "your opponent needs"."""
    if side is Side.ME:
        return f"you {verb}"
    return f"your opponent {'has' if verb == 'have' else verb + 's'}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def game_and_cube(scoreboard: Scoreboard) -> str:
    """What a scoreboard shows besides the points."""
    if scoreboard.crawford:
        return "Crawford game"
    owner = {None: "centred", Side.ME: "yours", Side.OPPONENT: "your opponent's"}[scoreboard.owner]
    cube = f"Cube on {scoreboard.cube}, {owner}"
    if scoreboard.money:
        return f"Jacoby rule. {cube}" if scoreboard.jacoby else cube
    return f"Post-Crawford. {cube}" if scoreboard.post_crawford else cube


def described(scoreboard: Scoreboard) -> str:
    points = f"You {scoreboard.mine}, opponent {scoreboard.theirs}, match to {scoreboard.length}"
    return f"{'Money' if scoreboard.money else points}. {game_and_cube(scoreboard)}."


def meaning(scoreboard: Scoreboard) -> str:
    return " ".join(sentence(part) for part in _sentences(scoreboard.in_play()))


def _sentences(scoreboard: Scoreboard) -> list[str]:
    if scoreboard.money:
        jacoby = scoreboard.jacoby and scoreboard.owner is None
        return [
            "Money play: every point is worth the same, so the cube is never dead.",
            "Under the Jacoby rule, gammons count only once the cube has been turned."
            if jacoby
            else "Gammons count for both sides.",
        ]
    leader = min(Side, key=scoreboard.away)
    if scoreboard.finished:
        won, lost = scoreboard.points(leader), scoreboard.points(leader.other)
        return [f"The match is over: {NAME[leader]} won it {won}–{lost}."]
    if scoreboard.away(leader.other) == 1:
        return [
            "Double match point: whoever wins this game wins the match.",
            "The cube is dead, and gammons count for neither side.",
        ]
    if scoreboard.away(leader.other) <= scoreboard.cube:
        return [
            f"With the cube on {scoreboard.cube}, this game decides the match, just like double match "
            "point. The cube is dead, and gammons count for neither side."
        ]
    if scoreboard.crawford:
        return _crawford(scoreboard, leader)
    if scoreboard.post_crawford and scoreboard.cube == 1:
        return _post_crawford(scoreboard, leader)
    if scoreboard.away(leader) <= scoreboard.cube:
        return _one_dead(scoreboard, leader)
    return _both_live(scoreboard)


def _crawford(scoreboard: Scoreboard, leader: Side) -> list[str]:
    trailer, needs = leader.other, scoreboard.away(leader.other)
    if needs == 2:
        worth = f"one would win {_WHOM[trailer]} the match"
    elif needs % 2 == 0:
        worth = f"at {needs}-away one saves a whole game"
    else:
        backgammon = "wins the match" if needs == 3 else "saves a game"
        worth = f"at {needs}-away one gains very little, though a backgammon {backgammon}"
    return [
        "Crawford game: nobody may double.",
        f"{does(leader, 'win')} the match with any win, so gammons count for {NAME[trailer]} "
        f"alone, and {worth}.",
    ]


def _post_crawford(scoreboard: Scoreboard, leader: Side) -> list[str]:
    trailer, needs = leader.other, scoreboard.away(leader.other)
    if needs == 2:
        drop = (
            f"{does(leader, 'have')} a free drop, as passing only leads to double match point. "
            "Once the cube is turned, gammons count for neither side."
        )
    elif needs % 2 == 0:
        drop = (
            f"{does(leader, 'have')} a free drop: from {needs}-away or {needs - 1}-away the "
            "trailer needs as many wins, so one pass costs next to nothing."
        )
    else:
        drop = "There is no free drop: a pass would save the trailer a whole game."
    return [
        f"Post-Crawford: {does(trailer, 'have')} nothing to lose by doubling.",
        drop,
    ]


def _one_dead(scoreboard: Scoreboard, leader: Side) -> list[str]:
    trailer, cube = leader.other, scoreboard.cube
    wins_match = scoreboard.away(trailer) <= 2 * cube
    if scoreboard.owner is leader:
        recube = f"{does(leader, 'hold')} the cube, so it stays on {cube}."
    else:
        recube = (
            f"{does(trailer, 'have')} nothing to lose by redoubling to {2 * cube}: "
            "an automatic recube."
        )
    return [
        f"{does(leader, 'need')} only {scoreboard.away(leader)}, so any win takes the match and "
        f"{_WHOSE[leader]} cube is dead.",
        f"Gammons count for {NAME[trailer]} alone"
        + (f", and one would win {_WHOM[trailer]} the match." if wins_match else "."),
        recube,
    ]


def _both_live(scoreboard: Scoreboard) -> list[str]:
    doubled = 2 * scoreboard.cube
    near = [side for side in Side if scoreboard.away(side) <= doubled]
    if not near:
        return ["The cube is live, and gammons count for both sides."]
    if len(near) == 2:
        return [
            "A gammon wins the match for either side.",
            f"Once the cube is on {doubled} it is dead, and this game decides the match.",
        ]
    leader = near[0]
    parts = [f"Gammons count for both sides, and one would win the match for {NAME[leader]}."]
    if scoreboard.owner is not leader.other:
        parts.append(
            f"If {does(leader, 'double')}, {does(leader.other, 'have')} an automatic recube "
            f"to {2 * doubled}."
        )
    if scoreboard.owner is not leader:
        parts.append(f"If {does(leader.other, 'double')}, {does(leader, 'own')} a dead cube.")
    return parts
