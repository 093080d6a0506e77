"""What the dialogs share."""

import os
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from bgstudy.errors import BgstudyError
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import label


class Dialog(QDialog):
    """A dialog that is deleted once closed, fits the screen, and has a line for what went wrong."""

    def __init__(self, parent: QWidget, title: str, ems: tuple[int, int]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        wanted = QSize(theme.em(ems[0]), theme.em(ems[1]))
        self.resize(wanted.boundedTo(self.screen().availableSize() * 0.92))
        self.problem = label(bold=True, role=theme.PASS, wrap=True)

    def attempt(self, action: Callable[[], object]) -> bool:
        self.problem.clear()
        try:
            action()
        except BgstudyError as error:
            self.problem.setText(str(error))
            return False
        return True


def _documents() -> Path:
    folder = user_documents_path()
    return folder if os.path.isdir(folder) else Path.home()


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(
        parent, title, str(_documents()), f"{kinds};;All files (*)"
    )
    return Path(name) if name else None


def files_to_open(parent: QWidget, title: str, kinds: str) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(
        parent, title, str(_documents()), f"{kinds};;All files (*)"
    )
    return list(map(Path, names))


def folder_to_open(parent: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(_documents()))
    return Path(name) if name else None


def file_to_save(parent: QWidget, title: str, name: str, kinds: dict[str, str]) -> Path | None:
    """`kinds` are names by suffix. A name typed without one gets that of the kind chosen."""
    filters = {f"{kind} (*.{suffix})": suffix for suffix, kind in kinds.items()}
    dialog = QFileDialog(parent, title, str(_documents() / name), ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def confirm(parent: QWidget, question: str, action: str, confirmed: Callable[[], object]) -> None:
    box = QMessageBox(
        QMessageBox.Icon.Warning, "bgstudy", question, QMessageBox.StandardButton.Cancel, parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.addButton(action, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(
        lambda: confirmed()
    )
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    box.open()
