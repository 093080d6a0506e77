"""The position's verdict, and the work of getting it."""

from dataclasses import replace

from PySide6.QtCore import QTimer

from bgstudy.course.glossary import TERMS
from bgstudy.errors import BgstudyError
from bgstudy.match.scoreboard import Side
from bgstudy.position.analysis import Analysis
from bgstudy.position.evaluate import evaluate, needs_evaluating
from bgstudy.study.state import Study
from bgstudy.ui.position.progress import Progress
from bgstudy.ui.shell.commands import Commands
from bgstudy.ui.shell.model import Model
from bgstudy.ui.shell.worker import Worker
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, label
from bgstudy.ui.widgets.layout import Panel, column, scrolling, steady
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.views.position.verdict import Verdict, useful_efficiency, verdict, without_figures
from bgstudy.working import Working

_CANCELLED = "You cancelled the work on this position."


class VerdictPanel(Panel):
    def __init__(self, model: Model, commands: Commands) -> None:
        super().__init__()
        self._model = model
        self._asked: object = None
        self._problem = ""
        self.worker = Worker(self)
        self.worker.produced.connect(self._evaluated)
        self.worker.failed.connect(self._failed)
        self.heading = label(bold=True, wrap=True)
        self.answer = label(scale=1.5, bold=True, wrap=True)
        self.source = label(scale=theme.SMALL, role=theme.MUTED, wrap=True)
        for text in (self.heading, self.answer, self.source):
            steady(text)
        self.working = WorkingView("The position's figures", theme.SMALL)
        self.progress = Progress(self.worker)
        self.progress.cancelled.connect(lambda: self._failed(_CANCELLED))
        self.use_efficiency = button(
            "Use this efficiency",
            self._use_efficiency,
            f"Set the slider to it. {TERMS['Measured efficiency']}",
        )
        self.take_back = button(
            "Take back the roll",
            lambda: model.set(dice=None),
            "Look at the cube before the dice were thrown.",
        )
        self.drill = button(
            "Drill this", commands.send_to_drill, "Save it, and ask me in the drill (Ctrl+D)."
        )
        self.retry = button("Work it out", self._ask_again)
        layout = column(
            column(self.heading, self.answer, self.source, gap=0),
            self.progress,
            scrolling(self.working),
            self.use_efficiency,
            self.drill,
            self.take_back,
            self.retry,
            margin=theme.WIDE,
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        study = self._model.study
        if (asked := (study.position.key, study.movers_table, study.pasted is None)) != self._asked:
            self._asked = asked
            self._start()
        shown, analysis = self._verdict(), study.analysis
        self.heading.setText(
            "You are on roll" if study.on_roll is Side.ME else "Your opponent is on roll"
        )
        self.answer.setText(shown.answer)
        self.source.setText(shown.source)
        self.working.show_working(*shown.sections)
        self.use_efficiency.setVisible(
            analysis is not None and useful_efficiency(analysis) is not None
        )
        self.drill.setVisible(analysis is not None and analysis.action is not None)
        self.take_back.setVisible(study.dice is not None)
        self.retry.setVisible(self._problem == _CANCELLED)

    def stop(self) -> None:
        """Work that is cut short starts again when the tab is next shown."""
        if self.worker.busy:
            self._asked = None
            self.worker.cancel()

    def _start(self) -> None:
        study = self._model.study
        position, table = study.position, study.movers_table
        self._problem = ""
        self.worker.cancel()
        try:
            position.check_playable()
        except BgstudyError as error:
            self._problem = str(error)
            return
        if study.own_analysis is None and needs_evaluating(position, study.pasted):
            self.worker.start(lambda progress: [evaluate(position, table, progress)])
        elif study.analysis:  # back at a position that has its figures already
            QTimer.singleShot(0, self, lambda: self._model.apply(Study.with_chances_of_position))

    def _verdict(self) -> Verdict:
        study = self._model.study
        if study.analysis:
            names = ("You", "Opponent") if study.on_roll is Side.ME else ("Opponent", "You")
            return verdict(study.analysis, study.own_analysis, study.decimals, names)
        if self.worker.busy:
            return Verdict("Working…", "")
        reason = self._problem or study.position.why_no_cube or ""
        return Verdict(without_figures(study.position), "", (Working("", note=reason),))

    def _evaluated(self, analysis: Analysis) -> None:
        self._model.apply(
            lambda study: replace(study, evaluated=analysis).with_chances_of_position()
        )

    def _failed(self, problem: str) -> None:
        self._problem = problem
        self.worker.cancel()
        self.refresh()

    def _ask_again(self) -> None:
        self._asked = None
        self.refresh()

    def _use_efficiency(self) -> None:
        if (analysis := self._model.study.analysis) and analysis.efficiency is not None:
            self._model.set(efficiency=analysis.efficiency)
