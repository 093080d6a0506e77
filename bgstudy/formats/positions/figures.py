"""The figures in an analysis, read by their shape so that the language does not matter."""

import re
from typing import NamedTuple

from bgstudy.position.analysis import Chances, Values

_N = r"[0-9]{1,3}[.,][0-9]{1,6}"
_SHARE = r"([0-9]{1,3}(?:[.,][0-9]{1,6})?) ?%"
_ONE = rf"({_N}) ?%?"
XG_CHANCES = re.compile(
    rf"(?<![0-9.,]){_SHARE} ?\( ?\w{{1,3}} ?: ?{_SHARE} \w{{1,3}} ?: ?{_SHARE} ?\)"
)
GNUBG_CHANCES = re.compile(rf"(?m)^ ?{_ONE} {_ONE} {_ONE} - {_ONE} {_ONE} {_ONE}")
BLITZ_CHANCES = re.compile(rf"(?m)^ ?(\S[^\n]{{0,60}}?) {_ONE} {_ONE} {_ONE} ?$")
_XG_ACTION = re.compile(rf"(?m)^[^\n:=]{{1,60}}: ?([+-]{_N})(?: ?\( ?[+-]?{_N}\))?[^\n=%]{{0,30}}$")
_GNUBG_ACTION = re.compile(
    rf"(?m)^ ?[123]\. ?([^\n0-9+]{{2,60}}?) ?([+-]?{_N}) ?(%?)(?: ?\([^\n]*)? ?$"
)
_BLITZ_ACTION = re.compile(
    rf"(?m)^ ?([^\n:]{{2,60}}?) ?: ?([+-]?{_N})%? ?\([^\n)]{{1,12}}\)(?: ?([+-]?{_N}) ?\([^\n)]{{1,12}}\))?"
)
# Only used where the figures themselves cannot tell a pass from a take.
_PASS_WORDS = re.compile("pas|pes|aufgabe|ablehn|odmít|hylk|rifiut|drop|パス", re.IGNORECASE)


class Actions(NamedTuple):
    values: Values
    as_mwc: bool = False
    cashing: float | None = None


def figure(text: str) -> float:
    return float(text.replace(",", "."))


def percentages(texts: tuple[str, ...]) -> list[float]:
    return [round(figure(text) / 100, 10) for text in texts]


def checked(mover: list[float], opponent: list[float]) -> Chances | None:
    """Chances, if the two sides' figures can belong together."""
    nested = all(1 >= w >= g - 0.002 and g >= b - 0.002 for w, g, b in (mover, opponent))
    if not nested or abs(mover[0] + opponent[0] - 1) > 0.003:
        return None
    return Chances(*mover, *opponent[1:])


def xg_actions(text: str) -> Actions | None:
    """Three signed equities on lines of their own: no double, take, and pass at +1."""
    equities = [figure(found[1]) for found in _XG_ACTION.finditer(text)]
    for no_double, take, passing in zip(equities, equities[1:], equities[2:], strict=False):
        if passing == 1:
            return Actions(Values(no_double, take, passing))
    return None


def _unsorted(rows: list[tuple[str, float]], as_mwc: bool) -> Values | None:
    """From actions listed best first. Each reply follows the word for a double and a separator."""
    alone = [value for label, value in rows if not re.search("[,、/]", label)]
    replies = [
        (re.split("[,、/]", label)[-1], value)
        for label, value in rows
        if re.search("[,、/]", label)
    ]
    if len(rows) != 3 or len(alone) != 1:
        return None
    passes = [not as_mwc and abs(value) == 1 for _, value in replies]
    if passes[0] == passes[1] and replies[0][1] != replies[1][1]:
        passes = [as_mwc and bool(_PASS_WORDS.search(word)) for word, _ in replies]
        if passes[0] == passes[1]:
            return None
    (_, passing), (_, take) = replies if passes[0] else replies[::-1]
    return Values(alone[0], take, passing)


def gnubg_actions(text: str) -> Actions | None:
    rows = _GNUBG_ACTION.findall(text)[:3]
    # Match-winning chances have no sign, and are printed as percentages or as fractions.
    as_mwc = any(percent or written[0] not in "+-" for _, written, percent in rows)
    scale = 100 if any(percent for *_, percent in rows) else 1
    values = _unsorted(
        [(label, round(figure(written) / scale, 10)) for label, written, _ in rows], as_mwc
    )
    return Actions(values, as_mwc, values.double_pass if as_mwc else None) if values else None


def blitz_actions(text: str) -> Actions | None:
    """Each line has match-winning chances and then the equity, or for money the equity alone."""
    rows = _BLITZ_ACTION.findall(text)[:3]
    values = _unsorted(
        [(label, figure(equity or first)) for label, first, equity in rows], as_mwc=False
    )
    cashing = next(
        (figure(first) for _, first, equity in rows if equity and figure(equity) == 1), None
    )
    return Actions(values, cashing=cashing) if values else None
