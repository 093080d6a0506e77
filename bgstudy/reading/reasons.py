"""The two or three sentences about the checkers with which every Why begins.

Each is counted from the board, and `tests/reading/test_reasons.py` counts it again.
"""

from collections.abc import Mapping
from typing import NamedTuple

from bgstudy.figures import count, percent
from bgstudy.game.board import BAR, HOME, Board
from bgstudy.game.counts import Count
from bgstudy.game.facts import Army
from bgstudy.game.kind import BoardKind, kind_of
from bgstudy.match.scoreboard import Side
from bgstudy.reading import Weights, holding
from bgstudy.reading.features import Found, features, key_of
from bgstudy.reading.words import (
    ONLOOKER,
    Clause,
    Voices,
    board_name,
    marks,
    sentence,
    several,
    spelt,
)
from bgstudy.working import PIPS, Working

_WAITING = BoardKind.HOLDING_GAME, BoardKind.DEEP_ANCHOR, BoardKind.BACKGAME
_UNDERDOG = 0.45  # the wins below which the other side's features come first
# A feature that has been named says most of what these would.
_COVERS = {"bar": ("board",), "prime": ("board", "back"), "shots": ("blots",), "attack": ("back",)}
_BEYOND_THE_HOLD = "shots", "bar", "prime", "attack"  # the first that matters is named
_BEYOND_A_BACKGAME = (
    "bar",
    "prime",
    "attack",
    "shots",
)  # since one more hit may only help its timing
_WASTE = {
    "ace": "a stack on the ace point",
    "two": "a stack on the 2-point",
    "three": "a stack on the 3-point",
    "gaps": "no checker on one of the high points",
    "checkers": "more checkers to bear off",
    "crossovers": "more crossovers to make",
}


class Reading(NamedTuple):
    """A board to be put in words. With no `weights`, its features are chosen by their usual order."""

    board: Board
    weights: Weights | None = None
    voices: Voices = ONLOOKER
    wins: float | None = None

    def reasons(self) -> tuple[Working, ...]:
        """The race, what speaks for the favourite, and what speaks against."""
        kind, doubler = kind_of(self.board), Army.of(self.board, Side.ME)
        if kind is BoardKind.RACE:
            rest = self._in_a_race(doubler)
        elif kind in _WAITING:
            rest = self._against_a_hold(doubler, kind)
        else:
            rest = self._for_and_against(doubler, kind)
        return self._said(_the_race(doubler, kind)), *rest

    @property
    def text(self) -> str:
        return " ".join(reason.note for reason in self.reasons())

    def _said(self, *clauses: Clause, opening: str = "") -> Working:
        return sentence(clauses, self.voices, opening)

    def _ranked(self, side: Side, found: Mapping[str, Found]) -> list[str]:
        if self.weights is None:
            return [name for name in found if found[name].plain]
        weights = {
            name: max(self.weights.get(key_of(name, side), 0), found[name].least) for name in found
        }
        if "bar" in weights:  # its clause names the board too
            weights["bar"] = max(weights["bar"], weights.get("board", 0))
        if weights.get("prime") and "attack" in weights:  # the same checkers are behind the prime
            weights["attack"] = min(weights["attack"], weights.get("shots") or weights["attack"])
        if "back" in weights:  # taking that checker away changes the race too, which flatters it
            weights["back"] *= 0.4
        return sorted(filter(weights.get, found), key=lambda name: -weights[name])

    def _chosen(self, side: Side, most: int) -> list[Clause]:
        """The features that matter most, with what is built before what is threatened."""
        found = dict(features(self.board, side))
        ranked = self._ranked(side, found)
        covered = {name for each in ranked for name in _COVERS.get(each, ())}
        chosen = [name for name in ranked if name not in covered][:most]
        return [found[name].clause for name in found if name in chosen]

    def _for_and_against(self, doubler: Army, kind: BoardKind) -> list[Working]:
        favourite = Side.ME if self.wins is None or self.wins >= _UNDERDOG else Side.OPPONENT
        pros, cons = self._chosen(favourite, 2), self._chosen(favourite.other, 1)
        against = dict(features(self.board, favourite.other))
        if (anchor := against.get("anchor")) and anchor.plain and anchor.clause not in cons:
            cons.insert(0, anchor.clause)  # without it, an attack sounds far stronger than it is
        if kind is BoardKind.LATE_HIT:
            off = several(self.board.off(Side.OPPONENT), "checker")
            if mine := self.board.off(Side.ME):
                off += f" to {{others}} {spelt(mine)}"
            borne_off = Clause(
                Side.OPPONENT, f"{{have}} already borne off {off}", frozenset([PIPS])
            )
            ahead = self.board.off(Side.OPPONENT) > mine
            if ahead and favourite is Side.ME:
                cons = [borne_off]
            elif ahead:
                pros = [borne_off, *pros[:1]]
        if kind is BoardKind.ESCAPE and favourite is Side.ME and not doubler.on_bar:
            last = against.get("prime", against["back"]).clause  # it is the whole game
            cons = [anchor.clause, last] if anchor and anchor.plain else [last]
        if not pros:
            boards = (
                Clause(army.side, f"{{have}} {board_name(army)}", marks(army, army.held(1, HOME)))
                for army in (doubler, doubler.opponent)
            )
            cons = [clause for clause in cons if "board" not in clause.text]
            return [self._said(*boards), *([self._said(*cons)] if cons else [])]
        return [self._said(*pros), *([self._said(*cons, opening="but ")] if cons else [])]

    def _against_a_hold(self, doubler: Army, kind: BoardKind) -> list[Working]:
        clear = holding.to_clear(doubler)
        found = dict(features(self.board, Side.ME))
        ranked = self._ranked(Side.ME, found)
        order = _BEYOND_A_BACKGAME if kind is BoardKind.BACKGAME else _BEYOND_THE_HOLD
        if threats := [found[name].clause for name in order if name in ranked]:
            task = sentence([threats[0], clear], self.voices, joint="but")
        else:
            task = self._said(clear._replace(text=clear.text + holding.blots_to_come(doubler)))
        return [task, self._said(holding.the_wait(doubler.opponent))]

    def _in_a_race(self, doubler: Army) -> list[Working]:
        armies = doubler, doubler.opponent
        said = [self._said(*_left_to_do(doubler))]
        counts = [Count.of(army.own, army.other) for army in armies]
        extra = {each: pips - counts[1].added[each] for each, pips in counts[0].added.items()}
        if abs(net := sum(extra.values())) >= 2:
            waster, chiefly = armies[net < 0], max(extra, key=lambda each: extra[each] * net)
            text = (
                f"{{have}} {_WASTE[chiefly.key]}, so allowing for wasted pips the count is "
                f"{counts[0].total} to {counts[1].total}"
            )
            last = BAR if chiefly.key == "crossovers" else HOME
            said.append(
                self._said(Clause(waster.side, text, marks(waster, waster.occupied(1, last))))
            )
        elif not self.board.bearoff:
            said.append(Working("", note="Neither side wastes many more pips than the other."))
        return said


def _the_race(doubler: Army, kind: BoardKind) -> Clause:
    mine, theirs = doubler.pips, doubler.opponent.pips
    gap = f"by {count(abs(theirs - mine), 'pip')}"
    if kind in (BoardKind.RACE, BoardKind.HOLDING_GAME) and 1.3 * mine > theirs > mine > 20:
        gap += f" ({percent((theirs - mine) / mine, 0)})"
    text = f"{'{lead}' if theirs > mine else '{trail}'} in the race {gap}, {mine} to {theirs}"
    if mine == theirs:
        text = f"{{are}} level in the race, at {mine} pips each"
    escaped = not doubler.on(BAR - HOME - 1, BAR)
    if escaped and kind not in (BoardKind.RACE, BoardKind.LATE_HIT, *_WAITING):
        text += ", and {have} no checker left back"
    return Clause(Side.ME, text, frozenset([PIPS]))


def _left_to_do(doubler: Army) -> list[Clause]:
    """The checkers that each side has to bring home, or with all of them home to bear off."""
    tasks = []
    for army in (doubler, doubler.opponent):
        lowest, task = (HOME + 1, "bring home") if army.on(HOME + 1, BAR) else (1, "bear off")
        text = f"{{have}} {several(army.on(lowest, BAR), 'checker')} to {task}"
        tasks.append(
            (
                task,
                army.on(lowest, BAR),
                Clause(army.side, text, marks(army, army.occupied(lowest, BAR))),
            )
        )
    (task, number, mine), (other_task, others, theirs) = tasks
    if task != other_task:
        return [mine, theirs]
    ending = "the same as {other}" if number == others else f"against {{others}} {spelt(others)}"
    return [Clause(Side.ME, f"{mine.text}, {ending}", mine.marks | theirs.marks)]
