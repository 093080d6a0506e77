"""The guided tour, in a bar above the panels that it speaks of."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from bgstudy.course.tour import lessons
from bgstudy.store.builtin import builtin
from bgstudy.study.trail import Trail
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, steady


class TourBar(Panel):
    ended = Signal()

    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model, self._lessons, self.step = model, lessons(builtin), 0
        self.set_aside: Trail | None = None  # the user's own study and its past
        self.title = label(bold=True, role=theme.TAKE, wrap=True)
        self.text = label(scale=0.93, wrap=True)
        self.question = label(scale=0.93, bold=True)
        self.answer = label(scale=0.93, role=theme.TAKE, wrap=True)
        for text in (self.text, self.answer):
            steady(text)
        self.reveal = button("Show &answer", self._reveal)
        self.back = button("&Back", lambda: self.go_to(self.step - 1), "The step before")
        self.next = button("&Next", lambda: self.go_to(self.step + 1), "The next step")
        self.end = button("Close", self.finish, "End the tour, and go back to where you were")
        self.title.setFixedWidth(theme.em(10))
        asked = row(self.question, self.reveal, self.answer, STRETCH)
        asked.setStretchFactor(self.answer, 100)
        asked.addStrut(self.reveal.sizeHint().height())
        layout = row(
            self.title,
            column(self.text, asked, gap=2),
            column(row(self.back, self.next, gap=theme.TIGHT), self.end, gap=theme.TIGHT),
            gap=theme.WIDE,
            margin=theme.GAP,
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def start(self) -> None:
        self.set_aside = self.set_aside or self._model.trail
        self.go_to(0)
        self.next.setFocus()

    def go_to(self, step: int) -> None:
        if step == len(self._lessons):
            self.finish()
            return
        self.step, lesson = step, self._lessons[step]
        self.title.setText(f"{step + 1}/{len(self._lessons)}  {lesson.title}")
        self.text.setText(lesson.text)
        self.question.setText(lesson.question)
        self.answer.clear()
        self.reveal.setVisible(bool(lesson.question))
        self.back.setEnabled(step > 0)
        self.next.setText("&Next" if step < len(self._lessons) - 1 else "Fi&nish")
        self._model.apply(lambda _: lesson.study)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.finish()
        else:
            super().keyPressEvent(event)

    def _reveal(self) -> None:
        self.answer.setText(self._lessons[self.step].answer)
        self.next.setFocus()
        self.reveal.hide()

    def finish(self, at_tab: str | None = None) -> None:
        """The tour borrows the window, and gives it back as it was, or on the tab asked for."""
        before, self.set_aside = self.set_aside, None
        if before:
            self._model.step(lambda _: before.to(before.study.on_tab(at_tab or before.study.tab)))
        self.ended.emit()
