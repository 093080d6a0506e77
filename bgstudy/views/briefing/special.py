"""The advice at the scores where the cube is nothing like money's: at the end of a match."""

from bgstudy.cube.sums import as_printed
from bgstudy.figures import number
from bgstudy.match.score import Phase, Score
from bgstudy.match.scoreboard import Side
from bgstudy.views.briefing.figures import (
    CLEAR_VALUE,
    Briefing,
    Level,
)
from bgstudy.views.briefing.gammons import (
    on_centred_gammons,
    on_gammons,
)
from bgstudy.views.briefing.words import Names, both, whole

_GAMMON_GO = 0.75  # the gammon value from which the game is played for the gammon
_HARDLY = 0.1  # a gammon value


def _for_the_gammon(level: Level, names: Names, trailer: Side, when: str) -> str:
    value, goes, saves = level.gammon_values[trailer] or 0.0, names[trailer], names[trailer.other]
    if value >= _GAMMON_GO:
        return (
            f"{when}this is gammon-go for {goes.who} and gammon-save for {saves.who}: "
            f"the gammon is worth {number(value, 1)}, against 0.5 for money."
        )
    if not value:
        return f"{when}gammons do not count, so play as at double match point."
    if as_printed(value, 1) <= _HARDLY:
        return f"{when}gammons hardly count, so play almost as at double match point."
    return f"{when}only {goes.whose} gammon counts, and it is worth {number(value, 1)}."


def _in_the_crawford_game(briefing: Briefing, names: Names, trailer: Side, needs: int) -> list[str]:
    gammon, backgammon = (briefing.gammon_value(trailer, times) or 0 for times in (2, 3))
    no_cube, whose = "Nobody may double in the Crawford game.", names[trailer].whose
    if as_printed(gammon, 1) > _HARDLY or backgammon < gammon + CLEAR_VALUE:
        return [_for_the_gammon(briefing.levels[0], names, trailer, ""), no_cube]
    counts = "wins the match" if needs == 3 else f"is worth {number(backgammon, 1)}"
    return [
        f"{whose} gammon hardly counts, but a backgammon {counts}.",
        "Until a backgammon is in sight, play almost as at double match point.",
        no_cube,
    ]


def _at_once(briefing: Briefing, doubler: Side) -> str:
    value, play_on = briefing.gammon_value(doubler) or 0, briefing.levels[0].offers[doubler].play_on
    if as_printed(value, 1) > _HARDLY and play_on < 1:
        return (
            f"double at once, but from {whole(play_on)} in a middle game play on for the gammon, "
            f"which is worth {number(value, 1)}"
        )
    return "double at once, unless the position is too good"


def _after_crawford(briefing: Briefing, names: Names, trailer: Side, needs: int) -> list[str]:
    level, leader = briefing.levels[0], names[trailer.other].who
    taking, takes_any = level.offers[trailer].taking, level.offers[trailer].race.takes_any
    double = f"{names[trailer].who} should {_at_once(briefing, trailer)}."
    if needs == 2:
        drop = f"{leader} can use the free drop: pass with less than {whole(taking.race)} to win."
    elif needs % 2 == 0:
        drop = f"{leader} can use the free drop: a take needs {both(taking)}."
    else:
        double = f"{double[:-1]}; waiting is safe only while a take is certain."
        takes = f"from {both(taking)}"
        if takes_any:
            takes = f"any race that can still be won, and a middle game from {whole(taking.middle_game)}"
        drop = f"There is no free drop, so {leader} should take {takes}."
    return [double, drop, _for_the_gammon(level, names, trailer, "Once the cube is turned, ")]


def special_advice(briefing: Briefing, names: Names, score: Score) -> list[str] | None:
    """The whole of the advice, or None where the score is an ordinary one."""
    level, trailer = briefing.levels[0], Side.ME if score.lead < 0 else Side.OPPONENT
    if score.trailer_needs <= briefing.cube:
        return [
            "This game decides the match, so the cube and gammons mean nothing.",
            "Choose every play for the most wins, whatever it risks.",
        ]
    if score.phase is Phase.CRAWFORD:
        return _in_the_crawford_game(briefing, names, trailer, score.trailer_needs)
    if score.post_crawford and briefing.cube == 1 and trailer in level.offers:
        return _after_crawford(briefing, names, trailer, score.trailer_needs)
    if score.me == score.opponent == 2 and briefing.cube == 1 and level.offers:
        taking = level.offers[Side.OPPONENT].taking.race
        return [
            "Double at once, before you can lose your market, unless the position is too good.",
            f"On a 2-cube this game decides the match: take from {whole(taking)}, and forget gammons.",
            *filter(None, [on_centred_gammons(briefing, names)]),
        ]
    if not level.offers:
        return ["Nobody will turn this cube again.", on_gammons(level, names, alike=False)]
    return None
