"""The plays of a roll, which stand in place of the cube's verdict, and the work of ranking them."""

from collections.abc import Hashable

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.plays import Across, ranked_play
from bgstudy.engine import sage
from bgstudy.engine.evaluate import AcrossScores, Plays, Request, best_evaluator
from bgstudy.engine.task import AnyTask
from bgstudy.errors import BgstudyError
from bgstudy.game.board import Board
from bgstudy.game.notation import play_text
from bgstudy.game.plays import Play
from bgstudy.match.scoreboard import Side
from bgstudy.study.saved import has_decision
from bgstudy.study.state import Study
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.analyses import Priority
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Check, button, label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, steady
from bgstudy.ui.widgets.rows_view import RowsView
from bgstudy.views.plays.listing import play_rows
from bgstudy.views.position.verdict import source_of

_NOT_LISTED = "The pasted analysis does not list that play."


class PlaysPanel(Panel):
    """A first list comes at 1 ply. Then comes the full one, and then the other scores."""

    play_wanted = Signal()
    shown_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._model = desk.model
        self._asked: Hashable = None
        self._to_do: list[AnyTask] = []
        self._problem = ""
        self.order = desk.analyses.order(Priority.AWAITED)
        self.order.produced.connect(self._take)
        self.order.failed.connect(self._failed)
        self.heading, self.answer = label(bold=True), label(scale=1.4, bold=True, wrap=True)
        self.source = label(scale=theme.SMALL, role=theme.MUTED, wrap=True)
        for text in (self.heading, self.answer, self.source):
            steady(text)
        self.list = RowsView("Plays")
        self.list.chosen.connect(self._choose_row)
        self.after = Check(
            "Show the board after it (A)",
            "The checkers as the play leaves them.",
            lambda _: self.shown_changed.emit(),
        )
        self.make = button(
            "Make a play (M)", self.play_wanted.emit, "Move the checkers, and have it judged."
        )
        self.drill = button(
            "Drill this", lambda: desk.ask(wishes.PIN), "Save it, and ask me in the drill."
        )
        for key, control in (("A", self.after), ("M", self.make)):
            QShortcut(QKeySequence(key), self).activated.connect(control.click)
        top = column(self.heading, self.answer, self.source, gap=0)
        buttons = row(self.make, STRETCH, self.drill, gap=theme.TIGHT)
        self.setLayout(column(top, self.list, self.after, buttons, margin=theme.WIDE))

    def follow(self) -> None:
        study = self._model.study
        asked = study.position.key, study.movers_table, study.pasted and study.setup.evaluation
        if asked != self._asked:
            self._asked, self._problem, self._to_do = asked, "", []
            self.after.setChecked(False)
            if study.position.dice:
                self._plan(study)
            self._go_on()

    def stop(self) -> None:
        if self.order.busy:
            self.order.cancel()
            self._asked = None

    def _plan(self, study: Study) -> None:
        position, pasted = study.position, study.pasted.plays if study.pasted else ()
        try:
            position.check_playable()
            best_evaluator(position)
        except BgstudyError as error:
            self._problem = "" if pasted else str(error)
            return
        if not (pasted or study.across):
            self._to_do += [
                Request(Plays(deep), position, study.movers_table) for deep in (False, True)
            ]
        self._to_do.append(
            AcrossScores(position, frozenset(each.play.board for each in pasted[:1]))
        )

    def _go_on(self) -> None:
        self.order.start(self._to_do[:1])

    def _take(self, task: AnyTask, answer: Analysis | Across) -> None:
        self._to_do.remove(task)
        self._go_on()
        study = self._model.study
        if isinstance(answer, Analysis):
            self._model.found(study.findings._replace(ranked=answer))
        else:
            ranked = Analysis(answer[None], study.movers_table.without_edge)
            self._model.found(study.findings._replace(ranked=ranked, across=answer))

    def _failed(self, problem: str) -> None:
        self._problem, self._to_do = problem, []
        self.refresh()

    def choose(self, board: Board) -> None:
        self._model.found(self._model.study.findings._replace(chosen=board))

    def _choose_row(self, index: int) -> None:
        if ranked := self._model.study.ranked:
            self.choose(ranked.plays[index].play.board)

    def judge(self, play: Play | None) -> None:
        """Select a play that the user has made, and see that it is looked at as deeply as the best."""
        if play is None:
            return
        study = self._model.study
        pasted = study.pasted.plays if study.pasted else ()
        if sage.installed() and not ranked_play(pasted, play.board):
            also = frozenset([play.board, *(each.play.board for each in pasted[:1])])
            self._to_do = [
                Request(Plays(also=also), study.position, study.movers_table),
                AcrossScores(study.position, also),
            ]
            self._go_on()
        elif pasted and not ranked_play(pasted, play.board):
            self._model.refused.emit(_NOT_LISTED)
        self.choose(play.board)
        self.list.setFocus()

    @property
    def selected(self) -> Play | None:
        study = self._model.study
        ranked, chosen = study.ranked, study.findings.chosen
        return (
            ((chosen and ranked_play(ranked.plays, chosen)) or ranked.plays[0]).play
            if ranked
            else None
        )

    def refresh(self) -> None:
        study = self._model.study
        position, ranked = study.position, study.ranked
        who = "You have" if study.setup.on_roll is Side.ME else "Your opponent has"
        self.heading.setText("{} {}-{} to play".format(who, *position.dice or (0, 0)))
        for control in (self.list, self.after, self.make, self.drill):
            control.setEnabled(ranked is not None and has_decision(position))
        if ranked is None:
            self.answer.setText("No verdict" if self._problem else "Working…")
            self.source.setText(
                " ".join((self._problem, *(study.pasted.notes if study.pasted else ())))
            )
            self.list.show_rows(self.list.shown._replace(rows=()))
            return
        deepening = ranked.evaluation.plies == 1 and self.order.busy
        self.answer.setText(play_text(position.board, ranked.plays[0].play))
        self.source.setText(source_of(ranked) + (", and looking deeper…" if deepening else ""))
        self.list.show_rows(
            play_rows(ranked),
            [each.play for each in ranked.plays].index(self.selected or ranked.plays[0].play),
        )
