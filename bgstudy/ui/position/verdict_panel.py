"""The position's verdict, and the work of getting it."""

from collections.abc import Hashable

from bgstudy.analysis.analysis import Analysis
from bgstudy.engine.evaluate import Request, best_evaluator, needs_evaluating, quick_look_at
from bgstudy.errors import BgstudyError
from bgstudy.match.scoreboard import Side
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.analyses import Priority
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, label
from bgstudy.ui.widgets.keys import key_name
from bgstudy.ui.widgets.layout import Panel, column, scrolling, steady
from bgstudy.ui.widgets.progress import Progress
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.views.position.verdict import (
    Verdict,
    race_summary,
    verdict_from_your_seat,
    without_figures,
)
from bgstudy.working import Working

_CANCELLED = "You cancelled the work on this position."


class VerdictPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._model, self._analyses = desk.model, desk.analyses
        self._asked: Hashable = None
        self._problem, self._may_retry = "", False
        self.order = desk.analyses.order(Priority.AWAITED)
        self.order.produced.connect(lambda _, analysis: self._take(analysis))
        self.order.failed.connect(self._failed)
        self.check = desk.analyses.order(Priority.ON_VIEW)  # if it fails, the figures stand
        self.check.produced.connect(lambda _, quick: self._take_check(quick))
        self.heading = label(bold=True, wrap=True)
        self.answer = label(scale=1.5, bold=True, wrap=True)
        self.source = label(scale=theme.SMALL, role=theme.MUTED, wrap=True)
        for text in (self.heading, self.answer, self.source):
            steady(text)
        self.working = WorkingView("The position's figures", theme.SMALL)
        self.progress = Progress(self.order)
        self.progress.cancelled.connect(lambda: self._failed(_CANCELLED))
        self.drill = button(
            "Drill this",
            lambda: desk.ask(wishes.PIN),
            f"Save it, and ask me in the drill ({key_name('Ctrl+D')}).",
        )
        self.has_room = True
        self.retry = button("Work it out", self._ask_again)
        layout = column(
            column(self.heading, self.answer, self.source, gap=0),
            self.progress,
            scrolling(self.working),
            self.drill,
            self.retry,
            margin=theme.WIDE,
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def follow(self, on_view: bool) -> None:
        """See that the position has its figures, if they are on view here or on the cube panel."""
        study = self._model.study
        asked = (
            study.position.key,
            study.movers_table,
            study.pasted and study.setup.evaluation,
            study.evaluated is None,
        )
        if asked != self._asked:
            self.order.cancel()
            self.check.cancel()
            self._asked, self._problem, self._may_retry = None, "", False
            if on_view or study.switch.on:
                self._asked = asked
                self._ask()

    def _ask(self) -> None:
        study = self._model.study
        if check := quick_look_at(study.pasted):
            self.check.start([check])
        try:
            study.position.check_playable()
            if study.evaluated or not needs_evaluating(study.position, study.pasted):
                return
            request = Request(best_evaluator(study.position), study.position, study.movers_table)
            known = self._analyses.at_once(request)
        except BgstudyError as error:
            self._problem = str(error)
            return
        if known:
            self._take(known)
        else:
            self.order.start([request])

    def refresh(self) -> None:
        study = self._model.study
        shown, analysis = self._verdict(), study.analysis
        who = "You" if study.setup.on_roll is Side.ME else "Your opponent"
        doing = (
            "doubled" if study.position.doubled else "are on roll" if who == "You" else "is on roll"
        )
        self.heading.setText(f"{who} {doing}")
        self.answer.setText(shown.answer)
        self.source.setText(shown.source)
        self.working.show_working(*shown.sections)
        self.drill.setVisible(
            self.has_room and analysis is not None and analysis.action is not None
        )
        self.retry.setVisible(self._may_retry)

    def _verdict(self) -> Verdict:
        study = self._model.study
        if study.analysis:
            shown = verdict_from_your_seat(study, study.analysis)
            trouble = (Working("", note=self._problem),) if self._may_retry else ()
            return shown._replace(sections=shown.sections + trouble)
        if self.order.busy:
            return Verdict("Working…", "", race_summary(study))
        reason = self._problem or study.position.why_no_cube or ""
        reason = " ".join((reason, *(study.pasted.notes if study.pasted else ())))
        return Verdict(
            without_figures(study.position), "", (Working("", note=reason), *race_summary(study))
        )

    def _take(self, analysis: Analysis) -> None:
        self._model.found(self._model.study.findings._replace(evaluated=analysis))

    def _take_check(self, quick: Analysis) -> None:
        self._model.found(self._model.study.findings._replace(quick_look=quick))

    def _failed(self, problem: str) -> None:
        self._problem, self._may_retry = problem, True
        self.refresh()

    def _ask_again(self) -> None:
        self._asked = None
        self.follow(on_view=True)
        self.refresh()
