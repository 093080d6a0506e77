"""The 21 × 21 next exchanges, with those that lose the market filled in."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bgstudy.analysis.evaluation import Exchange
from bgstudy.study.state import Study
from bgstudy.ui.position.detail import Detail
from bgstudy.ui.position.look_ahead import LookAhead
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import label
from bgstudy.ui.widgets.layout import column, steady
from bgstudy.views.position.market import KEY, Market, market

_CENTRE = Qt.AlignmentFlag.AlignCenter


class ExchangeGrid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Market losers")
        self.setFont(theme.font(0.72))
        self.setMinimumHeight(theme.em(14))
        self.market: Market | None = None

    def show_market(self, found: Market) -> None:
        self.market = found
        counts = (f"{high}-{low}: {found.losers_after((high, low))}" for high, low in found.rolls)
        self.setAccessibleDescription(f"Replies of 36 that leave a pass. {', '.join(counts)}")
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if (found := self.market) is None:
            return
        colours, metrics = theme.colours(self), QFontMetricsF(self.font())
        side, total = (metrics.horizontalAdvance(text) + 6 for text in ("66", "of 36"))
        width = (self.width() - side - total) / len(found.replies)
        height = min(width, self.height() / (len(found.rolls) + 1))
        with QPainter(self) as painter:
            painter.setPen(colours.muted)
            for across, (high, low) in enumerate(found.replies):
                box = QRectF(side + across * width, 0, width, height)
                painter.drawText(box.adjusted(-3, -3, 3, 3), _CENTRE, f"{high}{low}")
            painter.drawText(QRectF(self.width() - total, 0, total, height), _CENTRE, "of 36")
            for down, roll in enumerate(found.rolls, 1):
                top = down * height
                painter.setPen(colours.muted)
                painter.drawText(
                    QRectF(0, top - 3, side, height + 6), _CENTRE, "{}{}".format(*roll)
                )
                for across, reply in enumerate(found.replies):
                    box = QRectF(side + across * width, top, width - 1, height - 1)
                    lost = found.exchanges[roll, reply].loses_market
                    painter.fillRect(box, colours.accent if lost else colours.wash)
                painter.setPen(colours.text)
                box = QRectF(self.width() - total, top - 3, total, height + 6)
                painter.drawText(box, _CENTRE, str(found.losers_after(roll)))


class MarketLosers(Detail):
    key, name = "market", "Market losers"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._ahead = LookAhead(desk)
        self._shown: tuple[Exchange, ...] = ()
        self.caption, self.grid = label(scale=theme.SMALL, wrap=True), ExchangeGrid()
        key = label(KEY, 0.82, role=theme.MUTED, wrap=True)
        for text in (self.caption, key):
            steady(text)
        layout = column(self.caption, self.grid, key, gap=theme.TIGHT)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_study(self, study: Study) -> bool:
        if study.analysis is None or study.position.why_no_cube:
            return False
        self._ahead.follow(study)
        if study.exchanges and study.exchanges is not self._shown:
            self._shown = study.exchanges
            self.grid.show_market(market(study.exchanges))
        if self.grid.market:
            self.caption.setText(self.grid.market.caption(study.analysis))
        return bool(study.exchanges)

    def why_empty(self, study: Study) -> str:
        if study.analysis is None or study.position.why_no_cube:
            return super().why_empty(study)
        return self._ahead.problem or "Working…"

    def stop(self) -> None:
        self._ahead.order.cancel()
