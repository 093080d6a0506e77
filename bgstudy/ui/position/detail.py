"""What a view beside the verdict is made of."""

from typing import ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bgstudy.study.state import Study
from bgstudy.ui.shell.desk import Desk


class Detail(QWidget):
    """One of the views that explain a verdict. The slider stands under one that `has_slider`."""

    pointed = Signal(object)  # a Pointing, for the board

    key: ClassVar[str]
    name: ClassVar[str]
    has_slider: ClassVar[bool] = False

    def __init__(self, desk: Desk) -> None:
        super().__init__()

    def applies(self, study: Study) -> bool:
        """Whether this view has a tab, for the position on the board."""
        return study.position.dice is None

    def show_study(self, study: Study) -> bool:
        """Show the study's position, and return whether there was anything to show."""
        raise NotImplementedError

    def why_empty(self, study: Study) -> str:
        if study.position.why_no_cube:
            return study.position.why_no_cube
        if study.analysis and not study.has_chances:
            return "An explanation needs the winning chances, which this analysis lacks."
        return "There are no figures to explain."

    def stop(self) -> None:
        """The view has been left, so any work for it can end."""
