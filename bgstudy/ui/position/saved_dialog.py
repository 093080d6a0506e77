"""Saving the position on the board with a note, opening saved ones, and putting them in sets."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QLineEdit, QListWidget, QPushButton

from bgstudy.drill.decks.positions import position_card
from bgstudy.errors import PositionError
from bgstudy.figures import count
from bgstudy.formats.positions.note import LONGEST_NOTE
from bgstudy.formats.positions.sets import Member, set_text
from bgstudy.store.files import write_file
from bgstudy.store.sets import SavedSet
from bgstudy.study.entry import with_position
from bgstudy.study.saved import SavedPosition, snapshot
from bgstudy.ui.drill.commands import drill_now
from bgstudy.ui.position.position_list import PositionList
from bgstudy.ui.printing.commands import preview_sheet
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, add_action, button, describe, label, menu_button
from bgstudy.ui.widgets.dialog import Dialog, confirm, file_to_save
from bgstudy.ui.widgets.layout import STRETCH, Item, column, row, steady


def drill_set(desk: Desk, name: str, positions: Sequence[SavedPosition]) -> None:
    cards = [position_card(saved.key) for saved in positions if saved.has_decision]
    if not cards:
        raise PositionError("None of these positions has a decision to ask.")
    drill_now(desk, cards, title=name)


class PositionsDialog(Dialog):
    def __init__(self, desk: Desk, chosen: SavedSet | None = None) -> None:
        super().__init__(desk.window, "Saved positions and sets", (62, 38))
        self._desk, self._store, self._sets = desk, desk.home.positions, desk.home.sets
        self._saved: list[SavedPosition] = []
        self._chosen: SavedSet | None = None
        self.note = QLineEdit(
            maxLength=LONGEST_NOTE, placeholderText="A note on the position that is on the board"
        )
        describe(self.note, "Note")
        self.save = self._button("&Save this position", self._save, "It joins the set on view.")
        self.save.setDefault(True)
        self.positions = PositionList("Saved positions")
        self.list, self.board = self.positions.list, self.positions.board
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.list.itemActivated.connect(self._open)
        self.open_button = button("&Open", self._open)
        self.remove = button("Re&move…", self._ask_to_remove, "Remove the selected positions.")
        self.put, self._into = menu_button("&Put in a set", "Put the selected positions in a set.")
        self.put.setAutoDefault(False)
        self.take_out = self._button("&Take out of this set", self._take_out, "They stay saved.")
        self.done_note = label(role=theme.TAKE, wrap=True)
        steady(self.done_note)
        closing = self.open_button, button("Close", self.reject)
        layout = column(
            row(self.note, self.save),
            row(*self._set_controls()),
            self.positions,
            self.done_note,
            self.problem,
            row(self.remove, self.put, self.take_out, STRETCH, *closing),
            margin=theme.WIDE,
        )
        self.setLayout(layout)
        self.attempt(lambda: self._list(chosen or desk.set_on_view))

    def _button(self, text: str, action: Callable[[], object], tip: str = "") -> QPushButton:
        return button(text, partial(self.attempt, action), tip)

    def _set_controls(self) -> tuple[Item, ...]:
        self.sets = Choice("Set", "Which positions to list.", {}, self._choose)
        self.sets.narrow(24)
        self.drill = self._button("&Drill", self._drill, "Ask these positions now, in order.")
        self.quiz = self._button("Print a &quiz…", self._print)
        self.export = self._button(
            "&Export…", self._export, "A text file of the ids, the notes and the pasted analyses."
        )
        self.more, menu = menu_button("This set", "Rename or remove the set.")
        self.more.setAutoDefault(False)
        add_action(menu, "Rename…", self._ask_to_rename)
        add_action(menu, "Remove…", self._ask_to_remove_set)
        return self.sets, self.more, STRETCH, self.drill, self.quiz, self.export

    def _choose(self, chosen: SavedSet | None) -> None:
        self.attempt(lambda: self._list(chosen))

    def _list(self, wanted: SavedSet | None, current: str = "") -> None:
        sets = self._sets.all()
        chosen = self._chosen = next((s for s in sets if wanted and s.key == wanted.key), None)
        self._desk.set_on_view = chosen
        self.sets.offer({None: "All saved positions"} | {each: each.name for each in sets})
        self.sets.show_key(chosen)
        self._saved = self._sets.members(chosen) if chosen else self._store.all()
        hidden = self._desk.model.study.view.hides_verdicts  # a note may give the verdict away
        self.positions.show_positions(
            [(saved.position, "" if hidden else saved.note) for saved in self._saved],
            next((row for row, saved in enumerate(self._saved) if saved.key == current), 0),
        )
        for control in (
            self.open_button,
            self.remove,
            self.put,
            self.drill,
            self.quiz,
            self.export,
        ):
            control.setEnabled(bool(self._saved))
        for control in (self.more, self.take_out, self.quiz, self.export):
            control.setVisible(chosen is not None)
        self._into.clear()
        for each in sets:
            add_action(self._into, each.name.replace("&", "&&"), partial(self._put_in, each.name))
        add_action(self._into, "A new set…", lambda: self._ask_for_name("", self._put_in))
        self.done_note.clear()
        self.problem.setText(" ".join([*self._store.problems, *self._sets.problems][:3]))

    @property
    def _selected(self) -> list[SavedPosition]:
        return [self._saved[row] for row in sorted(i.row() for i in self.list.selectedIndexes())]

    def _save(self) -> None:
        saved = self._store.keep(snapshot(self._desk.model.study), self.note.text().strip())
        self.note.clear()
        if self._chosen:
            self._sets.put_in(self._chosen, [saved.key])
        self._list(self._chosen, saved.key)

    def _open(self) -> None:
        saved = self._saved[self.list.currentRow()]
        self.accept()
        self._desk.model.apply(lambda study: with_position(study, saved.position, saved.pasted))

    def _ask_to_remove(self) -> None:
        selected = self._selected

        def remove() -> None:
            for saved in selected:
                self._store.remove(saved.key)
            self._list(self._chosen)

        if selected:
            what = f"the saved position at {selected[0].label}"
            if len(selected) > 1:
                what = f"these {len(selected)} saved positions"
            confirm(self, f"Remove {what}?", "Remove", lambda: self.attempt(remove))

    def _ask_for_name(self, now: str, named: Callable[[str], object]) -> None:
        box = QInputDialog(self)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setWindowTitle("bgstudy")
        box.setLabelText("Name of the set")
        box.setTextValue(now)
        box.textValueSelected.connect(named)
        box.open()

    def _put_in(self, name: str) -> None:
        keys = [saved.key for saved in self._selected]
        self.attempt(lambda: self._list(self._sets.put_in(self._sets.named(name), keys)))

    def _take_out(self) -> None:
        assert self._chosen is not None
        self._list(self._sets.take_out(self._chosen, [saved.key for saved in self._selected]))

    def _ask_to_rename(self) -> None:
        chosen = self._chosen
        assert chosen is not None
        self._ask_for_name(
            chosen.name,
            lambda name: self.attempt(lambda: self._list(self._sets.rename(chosen, name))),
        )

    def _ask_to_remove_set(self) -> None:
        chosen = self._chosen
        assert chosen is not None

        def remove() -> None:
            self._sets.remove(chosen)
            self._list(None)

        question = f"Remove the set “{chosen.name}”? Its positions stay saved."
        confirm(self, question, "Remove", lambda: self.attempt(remove))

    def _drill(self) -> None:
        drill_set(self._desk, self.sets.currentText(), self._saved)
        self.accept()

    def _print(self) -> None:
        assert self._chosen is not None
        self.accept()
        preview_sheet(self._desk).show_quiz(self._chosen)

    def _export(self) -> None:
        assert self._chosen is not None
        if path := file_to_save(self, "Export the set", "bgstudy-set.txt", {"txt": "Text"}):
            members = (Member(saved.position, saved.note, saved.pasted) for saved in self._saved)
            write_file(path, set_text(self._chosen.name, members).encode())
            self.done_note.setText(f"Saved {count(len(self._saved), 'position')} to {path}.")
