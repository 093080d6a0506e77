"""A lesson's question, with the field for its answer and what is said about that."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from bgstudy.course.lesson import Lesson
from bgstudy.drill.keys import Typo
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, describe, label
from bgstudy.ui.widgets.layout import row, steady

SCALE = 0.93


class QuestionRow(QWidget):
    settled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._lesson: Lesson | None = None
        self.question, self.reply = (
            label(scale=SCALE, bold=True, wrap=True),
            label(scale=SCALE, wrap=True),
        )
        for text in (self.question, self.reply):
            steady(text)
        self.field = QLineEdit(maxLength=40, placeholderText="Answer")
        describe(self.field, "Your answer", "Type your answer, and press Enter.")
        self.field.setFixedWidth(theme.em(6))
        self.field.returnPressed.connect(self._mark)
        self.tell = button("&Tell me", lambda: self._settle(right=False), "Show the answer.")
        layout = row(self.question, self.field, self.tell, self.reply)
        layout.setStretchFactor(self.question, 4)
        layout.setStretchFactor(self.reply, 1)
        layout.addStrut(self.tell.sizeHint().height())
        self.setLayout(layout)

    def ask(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self.question.setText(lesson.question)
        one_line = self.question.fontMetrics().horizontalAdvance(lesson.question)
        self.question.setMaximumWidth(one_line + theme.GAP)  # so that the field stands beside it
        self.reply.clear()
        self.field.clear()
        for part in (self.question, self.field, self.tell):
            part.show()
        self.field.setFocus()

    def _say(self, text: str, role: theme.Role) -> None:
        self.reply.setText(text)
        self.reply.setForegroundRole(role)

    def _mark(self) -> None:
        assert self._lesson is not None
        try:
            mark = self._lesson.key.mark(self.field.text())
        except Typo as typo:
            self._say(str(typo), theme.PASS)
        else:
            if mark.right:
                self._settle(right=True)
                return
            self._say(mark.slip or "Not quite. Try again.", theme.PASS)
        self.field.selectAll()

    def _settle(self, right: bool) -> None:
        """The answer and its working take the question's line."""
        assert self._lesson is not None
        opening = "Right" if right else "The answer"
        self._say(f"{opening}: {self._lesson.key.shown}. {self._lesson.working}", theme.TAKE)
        self.settled.emit()
        for part in (self.question, self.field, self.tell):
            part.hide()
