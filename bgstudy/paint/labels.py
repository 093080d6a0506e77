"""Placing a plot's labels so that none covers another, on screen and on paper."""

from collections.abc import Callable, Iterable, Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF

from bgstudy.display.plot import Label, Point


def _spots(label: Label, at: QPointF, size: QSizeF, gap: float) -> Iterator[QRectF]:
    """Places for the text, the one it prefers first."""
    right, up = label.towards
    for lift in (0, 1, -1, 2, -2):
        for across, down in ((right, -up), (right, up), (-right, -up), (-right, up)):
            x = at.x() + across * gap + (across - 1) * size.width() / 2
            y = at.y() + down * gap / 2 + (down - 1) * size.height() / 2
            yield QRectF(QPointF(x, y + lift * size.height()), size)


def _inside(spot: QRectF, area: QRectF) -> QRectF:
    x = max(area.left(), min(spot.x(), area.right() - spot.width()))
    y = max(area.top(), min(spot.y(), area.bottom() - spot.height()))
    return QRectF(QPointF(x, y), spot.size())


def place_labels(
    labels: Iterable[Label],
    area: QRectF,
    locate: Callable[[Point], QPointF],
    measure: Callable[[Label], QSizeF],
) -> list[tuple[Label, QRectF]]:
    """Earlier labels have first choice. One with no free spot is left out."""
    placed: list[tuple[Label, QRectF]] = []
    for label in labels:
        size = measure(label)
        if not label.text:  # a bare dot
            placed.append((label, QRectF()))
            continue
        for spot in _spots(label, locate(label.at), size, size.height() / 3):
            spot = _inside(spot, area)
            if not any(spot.adjusted(-2, 0.1, 2, -0.1).intersects(other) for _, other in placed):
                placed.append((label, spot))
                break
    return placed
