"""The panel beside the verdict, with a tab for each way to explain it."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from bgstudy.ui.cube.efficiency import EfficiencyControl
from bgstudy.ui.position.detail import Detail
from bgstudy.ui.position.race import RaceCount
from bgstudy.ui.position.rolls import Rolls
from bgstudy.ui.position.score_map import ScoreMap
from bgstudy.ui.position.why import GammonCard, OnThePlot, Why
from bgstudy.ui.position.why_play import WhyPlay
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Tabs, label
from bgstudy.ui.widgets.layout import Panel, column

DETAILS: tuple[type[Detail], ...] = (
    Why,
    WhyPlay,
    RaceCount,
    Rolls,
    GammonCard,
    ScoreMap,
    OnThePlot,
)


class Details(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._model = desk.model
        names = {detail.key: detail.name for detail in DETAILS}
        self.tabs = Tabs("Details", names, self._choose, theme.SMALL)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)  # for a large font on a small screen
        self.views = {detail.key: detail(desk) for detail in DETAILS}
        self.reason = label(scale=theme.LARGE, role=theme.MUTED, wrap=True)
        self.reason.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stage, self.has_room = QStackedWidget(), True
        for page in (*self.views.values(), self.reason):
            self._stage.addWidget(page)
        self.efficiency = EfficiencyControl(
            lambda efficiency: desk.model.apply(lambda study: study.trying_efficiency(efficiency))
        )
        self.setLayout(
            column(self.tabs, self._stage, self.efficiency, gap=theme.TIGHT, margin=theme.WIDE - 2)
        )

    def _choose(self, key: str) -> None:
        self._model.apply(lambda study: replace(study, view=study.view._replace(detail=key)))

    def refresh(self, waiting: bool) -> None:
        study = self._model.study.following_position()
        offered = {key: view for key, view in self.views.items() if view.applies(study)}
        view = offered.get(study.view.detail) or next(iter(offered.values()))
        self.tabs.offer(offered)
        self.tabs.show_key(view.key)
        self.stop(but=view)
        shown = view.show_study(study)
        self._stage.setCurrentWidget(view if shown else self.reason)
        self.reason.setText("" if waiting else view.why_empty(study))
        self.efficiency.setVisible(shown and view.has_slider and self.has_room)
        self.efficiency.show_study(study)

    def stop(self, but: Detail | None = None) -> None:
        for view in self.views.values():
            if view is not but:
                view.stop()
