"""The palettes, the spacing scale and the type sizes. Widgets take their look from here alone."""

from functools import lru_cache

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from bgstudy.display.plot import Ink
from bgstudy.paint.colours import Colours

TIGHT, GAP, WIDE = 4, 8, 12
RADIUS = 8
SMALL, LARGE, HUGE = 0.88, 1.15, 1.9

Role = QPalette.ColorRole
# Labels name a role rather than a colour, so that they follow a change of theme by themselves.
MUTED, TAKE, PASS = Role.PlaceholderText, Role.Link, Role.LinkVisited

_BASES = {False: ("#ffffff", "#1c2127"), True: ("#23272e", "#e8eaed")}
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_SLATE = ("#26323f", "#f3f5f7")


@lru_cache(maxsize=8)
def _colours(background: int, text: int) -> Colours:
    return Colours(QColor(background), QColor(text))


def colours(widget: QWidget) -> Colours:
    palette, group = widget.palette(), QPalette.ColorGroup.Active
    return _colours(palette.color(group, Role.Base).rgb(), palette.color(group, Role.Text).rgb())


def _palette(base: str, text: str) -> QPalette:
    c = Colours(QColor(base), QColor(text))
    window = c.background.darker(135) if c.dark else c.tint(0.06)
    palette = QPalette(c.background.darker(125) if c.dark else c.tint(0.015), window)
    roles = {
        Role.Base: c.background,
        Role.AlternateBase: c.wash,
        Role.ToolTipBase: c.background,
        Role.Highlight: c.accent,
        Role.Accent: c.accent,
        Role.HighlightedText: c.background,
        MUTED: c.muted,
        TAKE: c.accent,
        PASS: c.ink(Ink.PASS),
    }
    for role, colour in roles.items():
        palette.setColor(role, colour)
    for role in (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText):
        palette.setColor(role, c.text)
        palette.setColor(QPalette.ColorGroup.Disabled, role, c.tint(0.45))
    return palette


def scoreboard_palette() -> QPalette:
    """The scoreboard is slate in both themes, like the one on a club's table."""
    return _palette(*_SLATE)


def apply_theme(theme: str) -> None:
    hints = QApplication.styleHints()
    with QSignalBlocker(hints):  # the title bar, Qt's own dialogs and its icons follow this
        hints.setColorScheme(_SCHEMES.get(theme, Qt.ColorScheme.Unknown))
    system_dark = hints.colorScheme() == Qt.ColorScheme.Dark
    palette = _palette(*_BASES[system_dark if theme == "system" else theme == "dark"])
    QApplication.setPalette(palette)
    palette.setColor(Role.Button, QColor(_SLATE[1]))  # a dark handle would vanish on its groove
    QApplication.setPalette(palette, "QSlider")  # type: ignore[arg-type]  # the stub wants bytes


def scaled_font(font: QFont, ratio: float) -> QFont:
    scaled = QFont(font)
    if font.pointSizeF() > 0:
        scaled.setPointSizeF(font.pointSizeF() * ratio)
    else:
        scaled.setPixelSize(round(font.pixelSize() * ratio))
    return scaled


def scale_the_font(ratio: float) -> None:
    """Every size in the window comes from the application's font."""
    if ratio != 1:
        QApplication.setFont(scaled_font(QApplication.font(), ratio))


def font(scale: float = 1.0, bold: bool = False) -> QFont:
    """The system's font, scaled, with figures of one width."""
    scaled = scaled_font(QApplication.font(), scale)
    scaled.setBold(bold)
    scaled.setFeature(QFont.Tag("tnum"), 1)
    return scaled


def em(count: float = 1.0) -> int:
    """A length that grows with the system's font."""
    system = QApplication.font()
    pixels = (
        system.pixelSize()
        if system.pixelSize() > 0
        else system.pointSizeF() * QFontMetrics(system).fontDpi() / 72
    )
    return round(count * pixels)


def scoreboard_height() -> int:
    """A caption, a row of controls and two lines of text, known before any of them is made."""
    return (
        QFontMetrics(font(SMALL)).height()
        + em(2.4)
        + 2 * QFontMetrics(font()).lineSpacing()
        + 2 * GAP
    )


def bar_height() -> int:
    return QFontMetrics(font(LARGE, bold=True)).height() + GAP + 2
