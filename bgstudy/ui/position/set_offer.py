"""What a text or a folder with several positions opens as: an offer to keep them as a set."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QLineEdit

from bgstudy.errors import FileError, quoted
from bgstudy.figures import count
from bgstudy.formats.positions.sets import LONGEST_NAME, PositionSet, read_set
from bgstudy.study.entry import with_position
from bgstudy.ui.position.position_list import PositionList
from bgstudy.ui.position.saved_dialog import PositionsDialog, drill_set
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, caption, describe, label
from bgstudy.ui.widgets.dialog import Dialog
from bgstudy.ui.widgets.layout import STRETCH, column, row


class SetOffer(Dialog):
    """The offer to keep a set. It shows no note and no verdict, since the set may be homework."""

    def __init__(self, desk: Desk, found: PositionSet) -> None:
        super().__init__(desk.front, "A set of positions", (54, 32))
        self._desk, self._found = desk, found
        kept = None
        with suppress(FileError):  # one position can still be opened
            kept = desk.home.sets.holding(found)
        self.name = QLineEdit(kept.name if kept else found.name, maxLength=LONGEST_NAME)
        describe(self.name, "Name of the set", "A set of the same name is added to.")
        self.positions = PositionList("Positions in the text")
        self.positions.show_positions([(member.position, "") for member in found.members])
        self.positions.list.itemActivated.connect(self._open_one)
        keep = button("&Keep as a set", partial(self.attempt, self._keep))
        keep.setDefault(True)
        buttons = row(
            button("&Open only this one", self._open_one, "Put it on the board, and keep nothing."),
            STRETCH,
            button("Cancel", self.reject),
            button("Keep and &drill", partial(self.attempt, self._drill)),
            keep,
        )
        heading = label(f"This set has {count(len(found.members), 'position')}.", bold=True)
        if kept:
            heading.setText(f"{heading.text()} It matches your set {quoted(kept.name)}.")
        naming = row(caption("&Name", self.name), self.name)
        self.problem.setText(" ".join(found.problems[:3]))
        if len(found.problems) > 3:
            self.problem.setText(f"{len(found.problems)} parts are left out. {found.problems[0]}")
        self.setLayout(
            column(heading, naming, self.positions, self.problem, buttons, margin=theme.WIDE)
        )

    def _keep(self) -> None:
        kept = self._desk.home.sets.keep(self._found._replace(name=self.name.text()))
        self.accept()
        PositionsDialog(self._desk, kept).open()

    def _drill(self) -> None:
        kept = self._desk.home.sets.keep(self._found._replace(name=self.name.text()))
        self.accept()
        with self._desk.model.reporting():
            drill_set(self._desk, kept.name, self._desk.home.sets.members(kept))

    def _open_one(self) -> None:
        position, _, evaluation = self._found.members[self.positions.list.currentRow()]
        self.accept()
        self._desk.model.apply(lambda study: with_position(study, position, evaluation))


def offer_set(desk: Desk, text: str, name: str | None) -> None:
    found = read_set(text)
    SetOffer(desk, found._replace(name=found.name or name or "Pasted positions")).open()
