"""Browsing the bank of boards, and keeping some of them as a set."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random

from PySide6.QtWidgets import QLineEdit, QSpinBox

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Action, Evaluation
from bgstudy.drill.bank import Problem
from bgstudy.drill.browsing import Filter, problem_rows
from bgstudy.engine import sage
from bgstudy.engine.evaluate import ENGINE, Request
from bgstudy.errors import PositionError
from bgstudy.figures import count
from bgstudy.formats.positions.sets import LONGEST_NAME, Member, PositionSet
from bgstudy.formats.scores import parse_score
from bgstudy.game.kind import BoardKind
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.store.bank import bank
from bgstudy.study.entry import with_position
from bgstudy.ui.position.saved_dialog import PositionsDialog
from bgstudy.ui.shell.analyses import Priority
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.board_view import BoardView
from bgstudy.ui.widgets.controls import Choice, button, caption, describe, label
from bgstudy.ui.widgets.dialog import Dialog
from bgstudy.ui.widgets.layout import STRETCH, Item, column, row, steady
from bgstudy.ui.widgets.rows_view import RowsView

_USUAL, _MOST = 6, 50  # boards in a set
_TRIES = 6  # boards to judge for each one that is lacking, before giving up


class BankDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, "The bank of boards", (70, 38))
        self._desk, self._table, self.random = desk, desk.model.study.table.without_edge, Random()
        self._filter = Filter()
        self._listed: list[Problem] = []
        self._chosen: list[Evaluation] = []
        self._to_judge: Iterator[Position] = iter(())
        self.order = desk.analyses.order(Priority.AWAITED)
        self.order.produced.connect(self._take)
        self.order.failed.connect(self._fail)
        self.finished.connect(lambda _: desk.analyses.dismiss(self.order))
        self.list, self.board = RowsView("Boards"), BoardView()
        self.list.chosen.connect(self._show_board)
        self.list.opened.connect(lambda _: self._open())
        self.found = label(role=theme.MUTED, wrap=True)
        steady(self.found)
        middle = row(self.list, self.board)
        layout = column(
            row(*self._filters(), STRETCH),
            middle,
            self.found,
            self.problem,
            row(*self._for_a_set()),
            margin=theme.WIDE,
        )
        layout.setStretchFactor(middle, 1)
        self.setLayout(layout)
        self._refilter()

    def _filters(self) -> tuple[Item, ...]:
        kinds = {None: "Any"} | {kind: kind.in_words for kind in sorted(BoardKind)}
        actions = {None: "Any"} | {action: str(action) for action in Action}
        self.kind = Choice("Kind of position", "", kinds, lambda _: self._refilter())
        self.action = Choice("Right action", "", actions, lambda _: self._refilter())
        self.score = QLineEdit(maxLength=30, placeholderText="Any, or such as 2a4a")
        describe(self.score, "Score", "The doubler's points away come first.")
        self.score.setFixedWidth(theme.em(11))
        self.score.textChanged.connect(lambda _: self._refilter())
        named = {"&Kind": self.kind, "Doubler's &score": self.score, "&Action": self.action}
        return tuple(each for name, to in named.items() for each in (caption(name, to), to))

    def _for_a_set(self) -> tuple[Item, ...]:
        self.number = QSpinBox(minimum=1, maximum=_MOST, value=_USUAL)
        describe(self.number, "Boards in the set")
        self.number.valueChanged.connect(lambda _: self._refilter())
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        describe(self.name, "Name of the set", "A set of the same name is added to.")
        self.keep = button(
            "&Make the set", partial(self.attempt, self._begin), "Its boards are picked at random."
        )
        self.keep.setDefault(True)
        self.open_button = button("&Open", self._open, "Put this board on the Position tab.")
        return (
            *(
                caption("A set o&f", self.number),
                self.number,
                caption("&named", self.name),
                self.name,
            ),
            *(self.keep, STRETCH, self.open_button, button("Close", self.reject)),
        )

    @property
    def _lacking(self) -> int:
        return max(0, self.number.value() - len(self._chosen))

    def _refilter(self) -> None:
        self.order.cancel()
        self._listed, self._chosen = [], []
        valid = self.attempt(self._read_filter)
        hidden = self._desk.model.study.view.hides_verdicts
        self.list.show_rows(problem_rows(self._listed, hidden), 0 if self._listed else -1)
        self._show_board(self.list.row)
        self.name.setPlaceholderText(self._filter.name)
        self.open_button.setEnabled(bool(self._listed))
        lacking = self.number.value() - len(self._listed)
        moves = valid and lacking > 0 and self._filter.score is not None and sage.installed()
        self.keep.setEnabled(bool(self._listed) or moves)
        told = f"The bank has {count(len(self._listed), 'such decision')}." if valid else ""
        if moves:
            told += f" The set will take {lacking} from other scores, and judge each at this one."
        self.found.setText(told)

    def _read_filter(self) -> None:
        typed = self.score.text().strip()
        self._filter = Filter(self.kind.key, parse_score(typed) if typed else None, self.action.key)
        self._filter.check(self._table)
        self._listed = self._filter.problems(bank())

    def _show_board(self, index: int) -> None:
        self.board.setVisible(index >= 0)
        if index >= 0:
            self.board.show_position(self._listed[index].position, Side.ME)

    def _open(self) -> None:
        position = self._listed[self.list.row].position
        self.accept()
        self._desk.model.apply(lambda study: with_position(study, position))

    def _begin(self) -> None:
        boards = list({each.board_id: each for each in self._listed}.values())
        picked = self.random.sample(boards, min(len(boards), self.number.value()))
        self._chosen = [each.evaluation for each in picked]
        others = self._filter.from_other_scores(bank(), self._table, self.random)
        self._to_judge = islice(others, _TRIES * self._lacking if sage.installed() else 0)
        self._go_on()

    def _go_on(self) -> None:
        if positions := list(islice(self._to_judge, self._lacking)):
            self.keep.setEnabled(False)
            self.found.setText(f"Judging boards at {self._filter.score}: {self._lacking} to go…")
            self.order.start(Request(ENGINE, position, self._table) for position in positions)
        elif not self.attempt(self._keep):
            self._fail(self.problem.text())

    def _take(self, _request: Request, judged: Analysis) -> None:
        if self._filter.suited(judged.evaluation):
            self._chosen.append(judged.evaluation)
        if not self.order.busy:
            self._go_on()

    def _fail(self, problem: str) -> None:
        self._refilter()
        self.problem.setText(problem)

    def _keep(self) -> None:
        if not self._chosen:
            raise PositionError("No board of the bank is such a decision at that score.")
        members = tuple(Member(each.position, "", each) for each in self._chosen)
        name = self.name.text().strip() or self._filter.name
        kept = self._desk.home.sets.keep(PositionSet(name, members))
        self.accept()
        shown = PositionsDialog(self._desk, kept)
        if self._lacking:
            shown.done_note.setText(f"Only {count(len(members), 'such board')} could be found.")
        shown.open()
