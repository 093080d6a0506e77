"""A bear-off's first roll, counted over 1296 games as players count it."""

from collections.abc import Sequence
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Action, RollLine
from bgstudy.figures import brief
from bgstudy.game.board import listed

GAMES = 1296
_REPLIES = {Action.TAKE: "recube, take", Action.PASS: "recube, pass", Action.TOO_GOOD: "too good"}


class RollTable(NamedTuple):
    caption: str
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]
    total: tuple[str, ...]


def _reply(line: RollLine, doubled: bool) -> str:
    if not any(line.leaves):
        return "game over"
    reply = _REPLIES.get(line.reply, "rolls") if line.reply else "rolls"
    return reply if doubled else reply.replace("recube", "double")


def roll_table(analysis: Analysis) -> RollTable:
    doubled, money = analysis.action is not None, analysis.stakes.money
    other = "Taker" if doubled else "Other side"

    def totals(lines: Sequence[RollLine]) -> tuple[str, str]:
        lost = sum(36 * line.ways * line.opponent_wins for line in lines)
        worth = sum(36 * line.ways * line.value for line in lines)
        return brief(lost, 1), ("+" if money and worth > 0 else "") + brief(worth, 1)

    rows: list[tuple[str, ...]] = [
        (
            "{}-{}".format(*line.dice),
            str(36 * line.ways),
            listed(line.leaves) or "all off",
            _reply(line, doubled),
            *totals([line]),
        )
        for line in analysis.evaluation.rolls
    ]
    caption = f"{GAMES} games{' after a double and a take' if doubled else ''}."
    if doubled and analysis.values and analysis.values.double_pass is not None:
        passed = GAMES * analysis.values.double_pass
        won = f"{brief(passed, 1)} {'points' if money else 'matches'}"
        caption += f" Were they all passed, the doubler would win {won}."
    headings = ("Roll", "Games", "Leaves", other, f"{other} wins", "Points" if money else "Matches")
    return RollTable(
        caption, headings, rows, ("All", str(GAMES), "", "", *totals(analysis.evaluation.rolls))
    )
