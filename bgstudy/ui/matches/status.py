"""How the reading and the review are going, and what could not be read."""

from PySide6.QtWidgets import QPlainTextEdit, QProgressBar, QWidget

from bgstudy.figures import count
from bgstudy.store.matches.plays import games_waiting
from bgstudy.ui.matches.reviewer import reviewer_of
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, describe, label
from bgstudy.ui.widgets.layout import Panel, column, row, steady
from bgstudy.views.matches.words import matches_text

_MOST_LINES_ON_VIEW = 4
_TURNS_FOR_A_GAMES_PLAYS = 100  # which take about as long to judge
_TURNS_IN_A_FILE = 120  # about as many as a 7-point match has


class IntakeReport(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._intake = reviewer_of(desk).intake
        self.summary = label(bold=True, wrap=True)
        steady(self.summary)
        self.lines = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.lines.setFont(theme.font(theme.SMALL))
        self.lines.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        describe(self.lines, "Files that could not be read")
        top = row(self.summary, button("Dismiss", self._dismiss))
        top.setStretch(0, 1)
        self.setLayout(column(top, self.lines, gap=0, margin=theme.GAP))
        self.hide()

    def _dismiss(self) -> None:
        self._intake.dismiss()
        self.refresh()

    def refresh(self) -> None:
        summary, problems = self._intake.summary, self._intake.problems
        self.summary.setText(summary)
        self.lines.setVisible(bool(problems))
        if (text := "\n".join(problems)) != self.lines.toPlainText():
            self.lines.setPlainText(text)
            self.lines.setAccessibleDescription(text)
        metrics, room = self.lines.fontMetrics(), max(1, self.window().width() - theme.em(4))
        lines = sum(
            1 + metrics.horizontalAdvance(line) // room for line in problems[:_MOST_LINES_ON_VIEW]
        )
        self.lines.setFixedHeight(
            min(lines, _MOST_LINES_ON_VIEW) * metrics.lineSpacing() + theme.WIDE
        )
        self.setVisible(bool(summary))


class ReviewProgress(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._reviewer = desk, reviewer_of(desk)
        self._most = 0  # the most that has waited since the work began
        self.words = label(scale=theme.SMALL, wrap=True)
        steady(self.words)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Progress of the review")
        self.cancel = button(
            "Cancel", self._reviewer.pause, "Stop for now. Nothing that has been found is lost."
        )
        self.carry_on = button(
            "Carry on", self._reviewer.resume, "Go on from where the review stopped."
        )
        self.skip = button(
            "Skip the files", self._skip_files, "Forget the files that have not been read yet."
        )
        self.setLayout(
            column(
                self.words,
                row(self.bar, self.cancel, self.carry_on, self.skip, gap=theme.TIGHT),
                gap=theme.TIGHT,
            )
        )
        self.hide()

    def _skip_files(self) -> None:
        with self._desk.model.reporting():
            self._reviewer.intake.forget_files()
            self.refresh()

    def refresh(self) -> None:
        kept, reviewer = self._desk.home.matches, self._reviewer
        files, (matches, turns) = kept.files_waiting(), kept.work_waiting(reviewer.judges)
        with_plays, games = games_waiting(kept) if reviewer.judges_plays else (0, 0)
        work = turns + _TURNS_IN_A_FILE * files + _TURNS_FOR_A_GAMES_PLAYS * games
        self._most = max(self._most, work) if work else 0
        self.setVisible(work > 0)
        left = {
            f"{count(files, 'file')} to read": files,
            f"{matches_text(matches)} to review": matches,
            f"the checker plays of {matches_text(with_plays)} to judge": with_plays * (not matches),
        }
        to_do = " and ".join(words for words, number in left.items() if number)
        self.words.setText(f"{'Working' if reviewer.busy else 'Stopped'}, with {to_do}.")
        self.bar.setValue(100 - 100 * work // max(self._most, 1))
        for control in (self.bar, self.cancel):
            control.setVisible(reviewer.busy)
        self.carry_on.setVisible(not reviewer.busy)
        self.skip.setVisible(files > 0 and not reviewer.busy)
