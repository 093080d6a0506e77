"""A list of decisions, with the selected one's board beneath it and its reasons beside it."""

from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from bgstudy.analysis.plays import Across
from bgstudy.engine import sage
from bgstudy.engine.evaluate import AcrossScores
from bgstudy.game.notation import paths
from bgstudy.match.table import Table
from bgstudy.paint.board import NOTHING, Pointing
from bgstudy.review.decision import Decision
from bgstudy.review.plays import CheckerPlay
from bgstudy.review.shelf import AnyDecision, Entry, Names
from bgstudy.ui.shell.analyses import Priority
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.board_view import BoardView
from bgstudy.ui.widgets.controls import Choice, button, label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, scrolling, steady, with_side
from bgstudy.ui.widgets.rows_view import RowsView
from bgstudy.ui.widgets.why_view import WhyView
from bgstudy.views.matches.decision import decision_view, on_roll, opened, seated_names
from bgstudy.views.matches.lists import decision_rows

_FILTERS = {object: "Cube and checkers", Decision: "Cube only", CheckerPlay: "Checkers only"}


def _identity(entry: Entry[AnyDecision]) -> Hashable:
    return entry.match, entry.decision.turn.game, entry.decision.position, entry.decision.played


class DecisionsView(QWidget):
    """The cube decisions and checker errors of one match, or the user's errors in all of them."""

    def __init__(self, desk: Desk, table: Table) -> None:
        super().__init__()
        self._model, self._table = desk.model, table
        self._all: Sequence[Entry[AnyDecision]] = ()
        self._entries: Sequence[Entry[AnyDecision]] = ()
        self._when_empty = ""
        self._names: Names = {}
        self._one_match = True
        self._picked: Hashable = None  # until the user picks one, the selection stays on the first
        self.reasons = WhyView(desk.analyses, "Why this is the right action")
        self._why = self._why_side()
        self.setLayout(with_side(self._list_side(), self._why, 43, ems=(22, 42)))
        self.reasons.pointed.connect(self._point)
        self._across: tuple[AcrossScores, Across] | None = None
        self.order = desk.analyses.order(
            Priority.ON_VIEW
        )  # if it fails, the score goes unmentioned
        self.order.produced.connect(self._take)
        for key, run in (
            ("N", self.next.click),
            ("P", self.previous.click),
            ("O", self.open.click),
        ):
            QShortcut(QKeySequence(key), self).activated.connect(run)

    def _list_side(self) -> Panel:
        self.notes = label(scale=0.82, role=theme.MUTED, wrap=True)
        steady(self.notes)
        self._notes = scrolling(self.notes)
        self.list, self.board = RowsView("Decisions"), BoardView()
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.chosen.connect(self._pick)
        self.list.opened.connect(lambda _: self._open())
        self.filter = Choice(
            "Show", "Which decisions to list.", _FILTERS, lambda _: self._show_list()
        )
        self.filter.setFont(theme.font(theme.SMALL))
        self.top = row(STRETCH, self.filter)
        layout = column(
            self.top, self.list, self._notes, self.board, gap=theme.TIGHT, margin=theme.WIDE - 2
        )
        layout.setStretch(1, 4)
        layout.setStretch(3, 7)
        side = Panel()
        side.setLayout(layout)
        return side

    def _why_side(self) -> Panel:
        self.heading, self.account = (
            label(scale=1.3, bold=True, wrap=True),
            label(scale=0.93, wrap=True),
        )
        for text in (self.heading, self.account):
            steady(text)
        self.previous = button(
            "Previous (P)", partial(self._step, -1), "The decision above this one."
        )
        self.next = button("Next (N)", partial(self._step, 1), "The decision below this one.")
        self.open = button("Open (O)", self._open, "See this position on the Position tab.")
        buttons = row(self.previous, self.next, STRETCH, self.open, gap=theme.TIGHT)
        layout = column(
            column(self.heading, self.account, gap=2), self.reasons, buttons, margin=theme.WIDE
        )
        layout.setStretch(1, 1)
        side = Panel()
        side.setLayout(layout)
        return side

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit_notes()

    def _fit_notes(self) -> None:
        wanted = self.notes.heightForWidth(self.width() - self._why.width() - 4 * theme.WIDE)
        self._notes.setFixedHeight(min(max(wanted, 0), 3 * self.notes.fontMetrics().lineSpacing()))
        self._notes.setVisible(bool(self.notes.text()))

    @property
    def entry(self) -> Entry[AnyDecision] | None:
        return self._entries[self.list.row] if self.list.row >= 0 else None

    @property
    def picked_entry(self) -> Entry[AnyDecision] | None:
        return self.entry if self._picked else None

    def start_afresh(self) -> None:
        self._picked = None

    def show_entries(
        self,
        entries: Sequence[Entry[AnyDecision]],
        names: Names,
        table: Table,
        one_match: bool,
        notes: str,
        when_empty: str,
    ) -> None:
        self._all, self._names, self._table, self._one_match = entries, names, table, one_match
        self._when_empty = when_empty
        self.filter.setVisible(len({type(entry.decision) for entry in entries}) > 1)
        self.notes.setText(notes)
        self._fit_notes()
        self._show_list()

    def _show_list(self) -> None:
        wanted = object if self.filter.isHidden() else self.filter.key
        self._entries = [entry for entry in self._all if isinstance(entry.decision, wanted)]
        places = (
            index for index, entry in enumerate(self._entries) if _identity(entry) == self._picked
        )
        rows = decision_rows(self._entries, self._names, self._table, self._one_match)
        self.list.show_rows(rows, next(places, 0 if self._entries else -1))
        self._show_decision()

    def _pick(self, index: int) -> None:
        self._picked = _identity(self._entries[index])
        self.reasons.to_the_top()
        self._show_decision()

    def _step(self, by: int) -> None:
        self.list.selectRow(self.list.row + by)

    def _show_decision(self) -> None:
        entry = self.entry
        self.previous.setEnabled(self.list.row > 0)
        self.next.setEnabled(0 <= self.list.row < len(self._entries) - 1)
        self.open.setEnabled(entry is not None)
        for part in (self.heading, self.reasons, self.board):
            part.setVisible(entry is not None)
        if entry is None:
            self.account.setText(self._when_empty)
            return
        view = decision_view(entry, self._names, self._table, self._across_scores(entry.decision))
        self.board.show_position(
            entry.decision.position, on_roll(entry, self._names), seated_names(entry, self._names)
        )
        self._point(NOTHING)
        self.heading.setText(view.heading)
        self.heading.setForegroundRole(
            theme.PASS if entry.decision.error else theme.Role.WindowText
        )
        self.account.setText(view.account)
        self.reasons.show_why(view.why)

    def _across_scores(self, decision: AnyDecision) -> Across | None:
        """Whether the score caused an error of play is worked out only for one that is looked at."""
        if not (isinstance(decision, CheckerPlay) and sage.installed()):
            return None
        boards = decision.turn.played.board, decision.evaluation.plays[0].play.board
        task = AcrossScores(decision.position, frozenset(boards))
        if self._across and self._across[0] == task:
            return self._across[1]
        if task not in self.order.waiting:
            self.order.start([task])
        return None

    def _take(self, task: AcrossScores, across: Across) -> None:
        self._across = task, across
        self._show_decision()

    def _point(self, pointing: Pointing) -> None:
        """The best play stays drawn under the marks of a sentence."""
        if (entry := self.entry) and isinstance(play := entry.decision, CheckerPlay):
            best = play.evaluation.plays[0].play
            pointing = pointing._replace(paths=paths(play.position.board, best))
        self.board.point(pointing)

    def _open(self) -> None:
        if entry := self.entry:
            self._model.apply(
                lambda study: opened(study, entry.decision, on_roll(entry, self._names))
            )
