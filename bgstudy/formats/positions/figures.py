"""What the readers of each program's analysis share. They go by shape, so any language will do."""

import re
from typing import NamedTuple

from bgstudy.analysis.evaluation import Action, Chances, RankedPlay, Values

NUMBER = r"[0-9]{1,3}[.,][0-9]{1,6}"
CHANCE = rf"({NUMBER}) ?%?"
FOR_THE_CUBE = "The id has dice, but the analysis is of the cube, so its equities were passed over."
_FIGURE = re.compile(r"[0-9][.,][0-9]{1,4} ?%|(?<![0-9.,])[0-3][.,][0-9]{3}(?![0-9])")
# Only used where the figures themselves cannot tell a pass from a take.
_PASS_WORDS = re.compile("pas|pes|aufgabe|ablehn|odmít|hylk|rifiut|drop|パス", re.IGNORECASE)


class Actions(NamedTuple):
    """The cube's equities as a program printed them.

    `best` is the program's own choice of no double, take or pass. `reply` is its choice for the taker,
    which is needed only where `best` is no double.
    """

    values: Values
    best: Action | None = None
    reply: Action | None = None
    as_mwc: bool = False
    from_pass: bool = False
    cashing: float | None = None

    def untied(self) -> Values:
        """The values, with any that tie as printed moved apart by less than the printing shows."""
        step = 1e-5 if self.as_mwc else 1e-4
        no_double, take, passing = self.values
        if take is None or passing is None:
            return self.values
        reply = self.reply if self.best is Action.NO_DOUBLE else self.best
        if take == passing and reply:
            take += step if reply is Action.PASS else -step
        if self.best and abs(no_double - min(take, passing)) < 1.5 * step:
            no_double = min(take, passing) + (step if self.best is Action.NO_DOUBLE else -step)
        return Values(no_double, take, passing)


class Reading(NamedTuple):
    """What a reader found, from the side of the player on roll, before anything is checked.

    `rows` are that player's wins, gammons and backgammons before the roll, and then the opponent's.
    `after_play` is the same after the best checker play. `for_taker` says that the analysis was of
    a take or a pass.
    """

    program: str
    rows: list[float] | None = None
    actions: Actions | None = None
    after_play: list[float] | None = None
    for_taker: bool = False
    table_name: str = ""
    notes: tuple[str, ...] = ()
    plays: tuple[RankedPlay, ...] = ()
    plays_as_mwc: bool = False


def figure(text: str) -> float:
    return float(text.replace(",", "."))


def percentages(texts: tuple[str, ...]) -> list[float]:
    return [round(figure(text) / 100, 10) for text in texts]


def has_figures(text: str) -> bool:
    """Whether the text has enough chances or equities in it to be an analysis."""
    return len(_FIGURE.findall(text)) >= 3


def checked(rows: list[float]) -> Chances | None:
    """Chances, if the two sides' figures can belong together."""
    mover, opponent = rows[:3], rows[3:]
    nested = all(1 >= w >= g - 0.002 and g >= b - 0.002 for w, g, b in (mover, opponent))
    if not nested or abs(mover[0] + opponent[0] - 1) > 0.003:
        return None
    return Chances(*mover, *opponent[1:])


def sorted_actions(
    rows: list[tuple[str, float]], as_mwc: bool
) -> tuple[Values, list[Action]] | None:
    """From actions listed best first. Each reply follows the word for a double and a separator."""
    parts = [re.split("[,、/]", label) for label, _ in rows]
    replies = [place for place, words in enumerate(parts) if len(words) > 1]
    if len(rows) != 3 or len(replies) != 2:
        return None
    worded = [place for place in replies if _PASS_WORDS.search(parts[place][-1])]
    at_one = [place for place in replies if abs(rows[place][1]) == 1]
    tied = rows[replies[0]][1] == rows[replies[1]][1]
    passes = worded if as_mwc or (tied and at_one) else at_one
    if len(passes) != 1 and not (tied and (as_mwc or at_one)):
        return None
    order = [Action.TAKE if place in replies else Action.NO_DOUBLE for place in range(3)]
    order[(passes or replies)[0]] = Action.PASS
    value = {action: figure for action, (_, figure) in zip(order, rows, strict=True)}
    return Values(value[Action.NO_DOUBLE], value[Action.TAKE], value[Action.PASS]), order
