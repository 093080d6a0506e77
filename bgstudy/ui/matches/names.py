"""Asking which player the user is, and the list where that can be changed."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from bgstudy.errors import quoted
from bgstudy.record.match import shown_name
from bgstudy.review.shelf import MatchLine, Names, names_by_frequency, names_to_ask_about
from bgstudy.ui.matches.commands import SHOW_PLAYER
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, describe, label
from bgstudy.ui.widgets.dialog import Dialog
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, steady
from bgstudy.views.matches.words import matches_text

_ABOUT = (
    "Tick each name that you play under. Your totals and the drill take the decisions of those names. "
    "To look at anyone else, select the name and press Show totals."
)


def _keep(desk: Desk, names: Names) -> None:
    with desk.model.reporting():
        desk.home.matches.set_names(names)
        desk.matches_edited.emit()


class NamesDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        lines, known = desk.home.matches.lines(), desk.home.matches.names()
        super().__init__(desk.window, "Players", (28, 26))
        self._desk, self._names = desk, []
        self.list = QListWidget()
        describe(self.list, "Names")
        for name, matches in names_by_frequency(lines):
            item = QListWidgetItem(f"{shown_name(name)} ({matches_text(matches)})", self.list)
            item.setCheckState(
                Qt.CheckState.Checked if known.get(name) else Qt.CheckState.Unchecked
            )
            self._names.append(name)
        self.list.itemChanged.connect(self._tick)
        self.list.setCurrentRow(0)
        totals = button("&Show totals", self._show_totals, "The name does not become yours.")
        totals.setEnabled(bool(self._names))
        buttons = row(totals, STRETCH, button("Close", self.reject))
        self.setLayout(column(label(_ABOUT, wrap=True), self.list, buttons, margin=theme.WIDE))

    def _show_totals(self) -> None:
        self.accept()
        self._desk.ask(SHOW_PLAYER, self._names[self.list.currentRow()])

    def _tick(self, item: QListWidgetItem) -> None:
        _keep(
            self._desk,
            {self._names[self.list.row(item)]: item.checkState() is Qt.CheckState.Checked},
        )


class NameQuestion(Panel):
    """It shows itself while there is a name to ask about. No name is asked about twice."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._asked: list[str] = []
        self.question = label(bold=True, role=theme.TAKE, wrap=True)
        steady(self.question)
        self.answers = [button("", partial(self._answer, index)) for index in (0, 1, None)]
        layout = row(self.question, *self.answers, margin=theme.GAP)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def ask(self, lines: Sequence[MatchLine], names: Names) -> None:
        self._asked = asked = names_to_ask_about(lines, names)
        self.setVisible(bool(asked))
        question, texts = (
            "Which player are you?",
            [*(f"I am {name[:30]}" for name in asked), "Neither"],
        )
        if len(asked) == 1:
            played = matches_text(
                sum(asked[0].casefold() in map(str.casefold, line.players) for line in lines)
            )
            question = f"Are you {quoted(asked[0])}? That name is in {played}."
            texts = ["Yes, that is me", "", "No"]
        self.question.setText(question)
        for answer, text in zip(self.answers, texts, strict=False):
            answer.setText(text.replace("&", "&&"))
            answer.setAccessibleName(text)
            answer.setVisible(bool(text))

    def _answer(self, mine: int | None) -> None:
        _keep(self._desk, {name: index == mine for index, name in enumerate(self._asked)})
