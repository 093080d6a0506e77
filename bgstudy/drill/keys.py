"""The kinds of answer, and how each is read and marked."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from bgstudy.analysis.evaluation import RankedPlay
from bgstudy.analysis.plays import loss_of
from bgstudy.errors import BgstudyError
from bgstudy.figures import brief, count, number, signed
from bgstudy.formats.text import plain
from bgstudy.game.board import Board
from bgstudy.game.making import typed_play
from bgstudy.game.notation import play_text
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.review.decision import ERROR

_AT_ONCE = re.compile(r"\b(?:at once|now)\b", re.IGNORECASE)  # a doubling point of 0


class Typo(BgstudyError):
    """A text that is no answer at all. The question is asked again, and nothing is marked."""


class Mark(NamedTuple):
    right: bool
    slip: str = ""


def read_number(text: str) -> float:
    """Read a number typed as `64.8`, `64,8`, `65%`, `6 1/2`, `6½` or `−2`."""
    spaced = "".join(
        f" {c}" if unicodedata.name(c, "").startswith("VULGAR") else c for c in text[:40]
    )
    typed = _AT_ONCE.sub("0", plain(spaced)).replace("⁄", "/").strip().removesuffix("%").strip()
    if re.fullmatch(r"[+-]? ?([0-9]+[.,]?[0-9]*|[.,][0-9]+)", typed):
        return float(typed.replace(",", ".").replace(" ", ""))
    if found := re.fullmatch(r"(?:([0-9]+) +)?([0-9]) ?/ ?([1-9])", typed):
        return int(found[1] or 0) + int(found[2]) / int(found[3])
    raise Typo("Type a number, such as 64.8, 65% or 6 1/2.")


class Figure(NamedTuple):
    """An answer that is one number.

    `slips` are the figures that common mistakes lead to, the likeliest first. A `ratio` such as 0.70
    may also be typed as a percentage.
    """

    value: float
    shown: str
    tolerance: float
    slips: tuple[tuple[float, str], ...] = ()
    percentage: bool = True
    ratio: bool = False

    def read(self, text: str) -> float:
        given = read_number(text)
        if self.percentage and 0 < given < 1 and self.value > 3 and "%" not in text:
            given *= 100  # a fraction of 1, as the programs print it
        if self.ratio and ("%" in text or given >= 5):
            given /= 100
        if self.percentage and not 0 <= given <= 100:
            raise Typo("That is not between 0 and 100%.")
        return given

    def mark(self, text: str) -> Mark:
        given = self.read(text)
        if abs(given - self.value) <= self.tolerance + 1e-9:
            return Mark(True)
        near = [slip for slip in self.slips if abs(given - slip[0]) <= self.tolerance + 1e-9]
        # Slips that lead to nearly the same figure cannot be told apart, so the likelier is named.
        closest = min(
            near, key=lambda slip: abs(given - slip[0]) > self.tolerance / 2, default=None
        )
        return Mark(False, closest[1] if closest else "")


def _several(text: str) -> list[str]:
    """The numbers in `68 22`, `68%, 22%`, `68,22`, `68/22` or `68,5 and 22`."""
    parts = re.split(r"(?:[\s;/%]|,(?![0-9])|(?<![0-9]),|and)+", _AT_ONCE.sub("0", plain(text)))
    found = [part for part in parts if part]
    return found[0].split(",") if len(found) == 1 else found


def _how_far(name: str, figure: Figure, text: str) -> str:
    miss = figure.read(text) - figure.value
    # Rounded to the tolerance itself, a miss would seem to be within it.
    whole = figure.percentage and round(abs(miss)) > figure.tolerance
    size = brief(abs(miss), 0 if whole else 1 if figure.percentage else 2)
    return f"{name}: you were {size} too {'high' if miss > 0 else 'low'}."


class Figures(NamedTuple):
    """Several figures by their names, typed in a row. All must be right."""

    parts: Mapping[str, Figure]

    @property
    def shown(self) -> str:
        return " and ".join(figure.shown for figure in self.parts.values())

    def _typed(self, text: str) -> list[str]:
        if len(typed := _several(text)) != len(self.parts):
            raise Typo(f"Type {len(self.parts)} numbers, with a space between them.")
        return typed

    def misses(self, text: str) -> list[float]:
        """How far above each figure the answer is."""
        pairs = zip(self.parts.values(), self._typed(text), strict=True)
        return [figure.read(typed) - figure.value for figure, typed in pairs]

    def mark(self, text: str) -> Mark:
        slips = [
            f"{_how_far(name, figure, typed)} {mark.slip}".strip()
            for (name, figure), typed in zip(self.parts.items(), self._typed(text), strict=True)
            if not (mark := figure.mark(typed)).right
        ]
        return Mark(not slips, " ".join(slips))


class Steps(NamedTuple):
    """The result of each step of a sum, by the step's name. Only the last has to be typed."""

    steps: Mapping[str, Figure]

    @property
    def _result(self) -> Figure:
        return [*self.steps.values()][-1]

    @property
    def shown(self) -> str:
        return self._result.shown

    def mark(self, text: str) -> Mark:
        with suppress(Typo):
            mark = self._result.mark(text)
            unknown = (
                "No one slip gives that. Type every step's result, and the wrong one is named."
            )
            return mark if mark.right or mark.slip else Mark(False, unknown)
        if len(typed := _several(text)) != len(self.steps):
            raise Typo(f"Type one percentage, or the results of all {len(self.steps)} steps.")
        marks = [each.mark(part) for each, part in zip(self.steps.values(), typed, strict=True)]
        if marks[-1].right:
            return marks[-1]
        step = next(step for step, mark in enumerate(marks) if not mark.right)
        name, figure = [*self.steps.items()][step]
        return Mark(False, f"{_how_far(name, figure, typed[step])} {marks[step].slip}".strip())


class Away(NamedTuple):
    score: Score
    points: tuple[int, int]

    @property
    def shown(self) -> str:
        return f"{self.score.me}a{self.score.opponent}a"

    def mark(self, text: str) -> Mark:
        given = tuple(map(int, re.findall("[0-9]{1,3}", plain(text))))
        if len(given) != 2:
            raise Typo("Type two numbers, such as 2a4a or 2 4.")
        if given == (self.score.me, self.score.opponent):
            return Mark(True)
        if given == (self.score.opponent, self.score.me):
            return Mark(False, "That is the other way round: your own points away come first.")
        if given == self.points:
            return Mark(False, "Those are the points won, not the points still needed.")
        return Mark(False)


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower().replace("'", ""))


# The other ways to type a cube action. Each means the first of its letters that is on offer.
_SPELLINGS = {
    spelling: letters
    for spellings, letters in (
        ("r roll nd nr ndt nrt nodouble noredouble nodoubletake", "N"),
        ("d rd double redouble", "D"),
        ("dt rt doubletake redoubletake", "TD"),
        ("dp rp cash doublepass redoublepass doubledrop", "PD"),
        ("drop", "P"),
        ("g tg tgp toogood toogoodpass playon", "GN"),
    )
    for spelling in spellings.split()
}
_CUBE_WORDS = {"double", "redouble", "take"}


class Pick(NamedTuple):
    """One of a few options, by its letter or its name. `costs` say what each wrong one loses."""

    options: Mapping[str, str]
    right: str
    costs: Mapping[str, str] | None = None

    @property
    def shown(self) -> str:
        return " or ".join(self.options[letter] for letter in self.right)

    def mark(self, text: str) -> Mark:
        letter = self.letter(text)
        return Mark(letter in self.right, (self.costs or {}).get(letter, ""))

    def letter(self, text: str) -> str:
        """The option whose letter or name was typed, or the only one whose name has that word."""
        typed = "".join(_words(text))
        names = {letter: _words(name) for letter, name in self.options.items()}
        exact = [each for each, words in names.items() if typed in (each.lower(), "".join(words))]
        meant = exact or [each for each, words in names.items() if typed in words]
        if not exact and any(_CUBE_WORDS.intersection(words) for words in names.values()):
            spelt = _SPELLINGS.get(typed, "")
            meant = [each for each in spelt if each in names][:1] or meant
            if spelt == "D" and "D" not in names and "N" in names:
                raise Typo("If you double, is it a take or a pass? Type T or P.")
        if len(meant) == 1:
            return meant[0]
        letters = f"Type one letter: {', '.join(self.options)}."
        raise Typo(f"“{typed}” could mean more than one of these. {letters}" if meant else letters)


def take_or_pass(takes: bool) -> Pick:
    return Pick({"T": "Take", "P": "Pass"}, "T" if takes else "P")


def yes_or_no(yes: bool) -> Pick:
    return Pick({"Y": "Yes", "N": "No"}, "Y" if yes else "N")


def whose_gammons(score: Score, cube: int) -> Pick:
    """A gammon counts only for a player who needs more than the cube."""
    right = {(True, True): "B", (True, False): "M", (False, True): "O", (False, False): "N"}
    options = {"M": "Mine", "O": "Opponent's", "B": "Both", "N": "Neither"}
    return Pick(options, right[score.me > cube, score.opponent > cube])


class Pattern(NamedTuple):
    """Every correction at once. The answer is written `2a4a=-1 3a4a=-2`."""

    size: int
    corrections: Mapping[Score, int]

    @property
    def shown(self) -> str:
        return (
            ", ".join(f"{signed(fix)} at {score}" for score, fix in self.corrections.items())
            or "none"
        )

    @staticmethod
    def written(painted: Mapping[Score, int]) -> str:
        return " ".join(f"{score}={fix}" for score, fix in painted.items() if fix)

    def mark(self, text: str) -> Mark:
        wrong = set(text.split()) ^ set(self.written(self.corrections).split())
        cells = sorted({each.partition("=")[0] for each in wrong})
        if cells:
            return Mark(False, f"{count(len(cells), 'cell')} to mend: {', '.join(cells)}.")
        return Mark(True)


class RightPlay(NamedTuple):
    """A play of the position's roll. Any that is no error is right, and one that is not listed is wrong."""

    position: Position
    plays: Sequence[RankedPlay]

    @property
    def shown(self) -> str:
        return play_text(self.position.board, self.plays[0].play)

    def read(self, text: str) -> Board:
        assert self.position.dice is not None
        try:
            return typed_play(self.position.board, self.position.dice, plain(text)).board
        except BgstudyError as error:
            raise Typo(str(error)) from None

    def mark(self, text: str) -> Mark:
        if (loss := loss_of(self.plays, self.read(text))) is None:
            return Mark(False, "Your play is not among the best few.")
        return Mark(round(loss, 3) <= ERROR, f"Your play loses {number(loss, 3)}.")


Key = Figure | Figures | Steps | Away | Pick | Pattern | RightPlay
