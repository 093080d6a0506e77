"""The Drill tab."""

from datetime import datetime
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent

from bgstudy.drill import progress
from bgstudy.drill.card import Material, looked_up
from bgstudy.drill.decks import DECKS, make_card
from bgstudy.drill.round import Clock, Round, mixed_up, timed_test_cards
from bgstudy.drill.schedule import Plan, plan
from bgstudy.errors import BgstudyError
from bgstudy.store.home import Home
from bgstudy.study.state import Study
from bgstudy.ui.drill.lobby import Lobby
from bgstudy.ui.drill.question import QuestionView
from bgstudy.ui.shell.commands import Commands
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import label
from bgstudy.ui.widgets.layout import Pages


class DrillPage(Pages):
    standing_changed = Signal(str)

    def __init__(self, model: Model, home: Home, commands: Commands) -> None:
        super().__init__()
        self._model, self._home = model, home
        self.clock: Clock = lambda: datetime.now().astimezone()
        self.random = Random()
        self._plan = Plan([], [], [], [])
        self._table = model.study.table
        self.lobby, self.asking = Lobby(home.preferences, commands), QuestionView()
        self.problem = label(scale=theme.LARGE, role=theme.PASS, wrap=True)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for page in (self.lobby, self.asking, self.problem):
            self.addWidget(page)
        self.lobby.round_wanted.connect(self._begin)
        self.lobby.choices_changed.connect(self.refresh)
        self.lobby.mastery_wanted.connect(
            lambda: model.set(tab="table", grid="equity", overlay="mastery")
        )
        self.asking.ended.connect(self._end)
        self.asking.look_up.connect(self._look_up)
        commands.history_changed.connect(self.refresh)
        model.changed.connect(self._follow_table)

    def showEvent(self, _event: QShowEvent) -> None:
        self.refresh()
        self._focus()

    def _focus(self) -> None:
        (self.asking if self.asking.round else self.lobby).focus()

    def _follow_table(self) -> None:
        if self._table is not self._model.study.table:
            self._table = self._model.study.table
            self._end()  # its cards were made from the table before

    def _material(self) -> Material:
        return Material(
            self._model.study.table,
            self._home.preferences.longest_match,
            self.random,
            self._home.positions.all(),
        )

    def refresh(self) -> None:
        if not self.isVisible():
            return
        try:
            self._show_plan()
        except BgstudyError as error:
            self.problem.setText(
                f"{error}\n\nThe rest of bgstudy works as usual. To start afresh, move that file away."
            )
            self.setCurrentWidget(self.problem)
            return
        self.setCurrentWidget(self.asking if self.asking.round else self.lobby)

    def _show_plan(self) -> None:
        history, material, today = self._home.history, self._material(), self.clock().date()
        memories, days = history.memories(), history.days(today)
        decks = {key: list(deck.cards(material)) for key, deck in DECKS.items()}
        chosen = [
            card
            for key in decks
            if key not in self._home.preferences.decks_left_out
            for card in decks[key]
        ]
        pinned = [card for card in history.pinned() if make_card(card, material)]
        self._plan = plan(chosen, pinned, memories, today)
        plots = {
            "accuracy": progress.history_plot(days, today, speed=False),
            "speed": progress.history_plot(days, today, speed=True),
            "due": progress.due_plot(self._plan, memories, today),
        }
        met = {
            key: (sum(card in memories for card in cards), len(cards))
            for key, cards in decks.items()
        }
        self.lobby.show_plan(self._plan, met, plots if days or memories else {})
        self.standing_changed.emit(progress.standing(self._plan))

    def _begin(self, kind: str) -> None:
        self.refresh()  # the day may have turned, or another window been used
        material, offered = self._material(), self._plan
        if kind == "test":
            cards = timed_test_cards([card for part in offered for card in part], material)
        else:
            cards = mixed_up(offered.today if kind == "today" else offered.extra, material)
        self.setCurrentWidget(self.asking)
        self.asking.begin(
            Round(cards, material, self._home.history.record, lambda: self.clock(), kind == "test")
        )

    def _end(self) -> None:
        if ended := self.asking.round:
            self.lobby.summary.setText(ended.summary)
        self.asking.round = None
        self.refresh()
        if self.isVisible():
            self._focus()

    def _look_up(self, study: Study) -> None:
        self._model.apply(lambda current: looked_up(current, study))
