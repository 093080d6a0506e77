"""Every colour, on screen and on paper, derived from a background and a text colour."""

from functools import cached_property

from PySide6.QtGui import QColor

from bgstudy.display.plot import Ink

# Blues against ambers stay apart for colour-blind readers. Each has three steps, light then dark.
_ABOVE = (("#d3ebf8", "#8ec8f0", "#a39ce9"), ("#24485f", "#1f679b", "#5a50b5"))
_BELOW = (("#fdeec2", "#fbc47c", "#f2947c"), ("#574a22", "#8d5a17", "#a5412d"))
_TAKE = ("#1667b0", "#6db8f5")
_PASS = ("#b8560a", "#f3a457")
_ERROR = ("#b3261e", "#ff9d94")


def mix(start: QColor, end: QColor, share: float) -> QColor:
    parts = (
        (start.redF(), end.redF()),
        (start.greenF(), end.greenF()),
        (start.blueF(), end.blueF()),
    )
    red, green, blue = (a + (b - a) * share for a, b in parts)
    return QColor.fromRgbF(red, green, blue)


class Colours:
    def __init__(self, background: QColor, text: QColor, grey: bool = False) -> None:
        self.background, self.text, self.grey = QColor(background), QColor(text), grey
        self.dark = background.lightnessF() < 0.5
        self._shades: dict[float, QColor] = {}

    @classmethod
    def paper(cls, grey: bool) -> "Colours":
        return cls(QColor("#ffffff"), QColor("#161616"), grey)

    def tint(self, share: float) -> QColor:
        return mix(self.background, self.text, share)

    @cached_property
    def muted(self) -> QColor:
        return self.tint(0.68)

    @cached_property
    def faint(self) -> QColor:
        return self.tint(0.36)

    @cached_property
    def rule(self) -> QColor:
        return self.tint(0.14)

    @cached_property
    def wash(self) -> QColor:
        """Behind headings, and the Crawford row and column."""
        return self.tint(0.055)

    @cached_property
    def accent(self) -> QColor:
        return self.ink(Ink.TAKE)

    @cached_property
    def error(self) -> QColor:
        return QColor(_ERROR[self.dark])

    def ink(self, ink: Ink) -> QColor:
        if ink is Ink.MUTED or (self.grey and ink is Ink.PASS):
            return self.muted
        if ink is Ink.TEXT or self.grey:
            return self.text
        return QColor((_TAKE if ink is Ink.TAKE else _PASS)[self.dark])

    def area(self, ink: Ink, strength: float) -> QColor:
        colour = QColor(self.ink(ink))
        colour.setAlphaF(strength * (0.5 if self.grey else 1))
        return colour

    def shade(self, shade: float) -> QColor:
        """A cell's fill, from −1 through the background at 0 to 1."""
        if shade not in self._shades:
            self._shades[shade] = self._between_steps(shade)
        return self._shades[shade]

    def _between_steps(self, shade: float) -> QColor:
        if self.grey:
            return self.tint(0.42 * abs(shade))
        steps = [self.background, *map(QColor, (_ABOVE if shade > 0 else _BELOW)[self.dark])]
        step = min(int(3 * abs(shade)), 2)
        return mix(steps[step], steps[step + 1], 3 * abs(shade) - step)
