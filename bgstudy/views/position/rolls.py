"""The 21 rolls with their best plays, grouped by what they do to the cube."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Action, Evaluation, RollLine
from bgstudy.display.plot import Ink
from bgstudy.display.rows import Column, Field, Row, Rows
from bgstudy.figures import brief, count, percent
from bgstudy.game.board import Board, listed
from bgstudy.game.notation import paths, play_text
from bgstudy.game.plays import Dice, Play, legal_plays, ways_to_roll
from bgstudy.study.state import Study
from bgstudy.views.position.market import Group, Market, market

GAMES = 1296
_REPLIES = {Action.TAKE: "recube, take", Action.PASS: "recube, pass", Action.TOO_GOOD: "too good"}
_INKS = {Group.LOSES_MARKET: Ink.TAKE, Group.ORDINARY: Ink.TEXT, Group.BAD: Ink.PASS}
_FIRST = Column("Roll"), Column("Best play", gives_way=True)
_ESTIMATES = (
    Column("Wins", True, tip="The doubler's wins after the play, before the reply."),
    Column("Gammons", True, tip="The doubler's gammons after the play, of all games.", spare=True),
    Column("Passes", True, tip="The replies, of 36, after which a double would be passed."),
)
_Lines = Mapping[Dice, tuple[Play, tuple[str, ...]]]


class RollList(NamedTuple):
    """`plays` has the dice and the paths for each row that is a roll, and None for the others."""

    caption: str
    rows: Rows
    plays: tuple[tuple[Dice, list[list[int]]] | None, ...]


def _estimated(ahead: Evaluation, found: Market) -> _Lines:
    return {
        dice: (
            play,
            (percent(after.wins, 0), percent(after.gammons, 0), str(found.losers_after(dice))),
        )
        for dice, play, after in ahead.best_plays
    }


def _totals(lines: Sequence[RollLine], money: bool) -> tuple[str, str]:
    lost = sum(36 * line.ways * line.opponent_wins for line in lines)
    worth = sum(36 * line.ways * line.value for line in lines)
    return brief(lost, 1), ("+" if money and worth > 0 else "") + brief(worth, 1)


def _exact(exact: Analysis) -> tuple[tuple[Column, ...], _Lines, str]:
    """A bear-off is counted over 1296 games, as players count it."""
    doubled, money = exact.action is not None, exact.stakes.money
    other, lines = "Taker" if doubled else "Other side", {}
    for line in exact.evaluation.rolls:
        plays = legal_plays(exact.position.board, line.dice)
        left = listed(line.leaves)
        play = next(each for each in plays if listed(each.board.mine) == left)
        reply = _REPLIES.get(line.reply, "rolls") if line.reply else "rolls"
        if not doubled:
            reply = reply.replace("recube", "double")
        lines[line.dice] = play, (reply if left else "game over", *_totals([line], money))
    columns = (
        Column(other, spare=True),
        Column(
            "Loses", True, tip=f"The games, of all {GAMES}, that begin with this roll and are lost."
        ),
        Column("Points" if money else "Matches", True, tip="What those games win for the roller."),
    )
    caption = (
        f"The exact figures are for {GAMES} games{' after a double and a take' if doubled else ''}."
    )
    if doubled and exact.values and exact.values.double_pass is not None:
        won = f"{brief(GAMES * exact.values.double_pass, 1)} {'points' if money else 'matches'}"
        caption += f" Were they all passed, the doubler would win {won}."
    return columns, lines, caption


def _listed(
    board: Board, lines: _Lines, groups: Mapping[Group, Sequence[Dice]], lost: bool
) -> list[tuple[Row, tuple[Dice, list[list[int]]] | None]]:
    rows: list[tuple[Row, tuple[Dice, list[list[int]]] | None]] = []
    for group, rolls in groups.items() or [(None, list(lines))]:
        if group:
            name = "Still a pass" if lost and group is Group.LOSES_MARKET else group.value
            heading = f"{name}: {count(sum(map(ways_to_roll, rolls)), 'roll')}"
            rows.append(((Field(heading, _INKS[group], True),), None))
        for dice in rolls:
            play, figures = lines[dice]
            texts = "{}-{}".format(*dice), play_text(board, play), *figures
            rows.append((tuple(map(Field, texts)), (dice, paths(board, play))))
    return rows


def roll_list(study: Study) -> RollList | None:
    """There is none until the solver or the engine has looked at the rolls."""
    analysis, exact, ahead = study.analysis, study.evaluated, study.looked_ahead
    found = market(ahead.exchanges) if ahead and analysis else None
    captions = [found.caption(analysis)] if found and analysis else []
    total: list[tuple[Row, None]] = []
    if exact and exact.evaluation.rolls:
        columns, lines, caption = _exact(exact)
        captions.append(caption)
        texts = "All", "", "", *_totals(exact.evaluation.rolls, exact.stakes.money)
        total.append((tuple(Field(text, bold=True) for text in texts), None))
    elif ahead and found:
        columns, lines = _ESTIMATES, _estimated(ahead, found)
    else:
        return None
    lost = bool(analysis and analysis.values and analysis.values.takes is False)
    groups = found.groups() if found else {}
    rows, plays = zip(*total, *_listed(study.position.board, lines, groups, lost), strict=True)
    return RollList(" ".join(captions), Rows((*_FIRST, *columns), rows), plays)
