"""What Windows and macOS need of the window, tried here as far as any system can."""

import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from helpers import XG
from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QDragEnterEvent,
    QDropEvent,
    QFileOpenEvent,
    qt_set_sequence_auto_mnemonic,
)
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication
from ui.user import User, drag_event

from bgstudy import BgstudyError
from bgstudy.cli import windowed
from bgstudy.sheets.compose import compose
from bgstudy.store.files import write_file
from bgstudy.ui.printing.dialog import pages_wanted
from bgstudy.ui.shell.file_opener import FileOpener
from bgstudy.views.sheet_options import SheetOptions

COPY, MOVE = Qt.DropAction.CopyAction, Qt.DropAction.MoveAction


@pytest.fixture
def without_mnemonics(open_window, qtbot):
    """As on macOS, an & in a label makes no key."""
    qt_set_sequence_auto_mnemonic(False)
    yield User(open_window(), qtbot)
    qt_set_sequence_auto_mnemonic(sys.platform != "darwin")


def test_the_alt_keys_work_without_mnemonics(without_mnemonics):
    user = without_mnemonics

    def alt(letter):
        user.qtbot.keyClick(user.window.focusWidget(), letter, Qt.KeyboardModifier.AltModifier)

    for name in ("Show", "Colour", "Up to", "Recube efficiency", "Kind of position"):
        alt(name[0])
        assert user.window.focusWidget().accessibleName() == name
        assert name[0] + ")" in user.window.focusWidget().toolTip()
    user.tab("Drill")
    user.click("Start today")
    alt("G")
    assert "Missed." in user.screen


def test_the_edit_menu_has_the_names_that_file_dialogs_on_macos_look_for(window):
    names = {action.text().replace("&", "") for action in window.findChildren(QAction)}
    assert {"Copy", "Paste"} <= names


@pytest.mark.parametrize(("offered", "taken"), [(COPY | MOVE, True), (MOVE, False)])
def test_a_drop_is_taken_only_as_a_copy(user, offered, taken):
    text = QMimeData()
    text.setText("9a4a")
    for kind in (QDragEnterEvent, QDropEvent):
        shift = Qt.KeyboardModifier.ShiftModifier
        event = drag_event(kind, offered, text, Qt.MouseButton.LeftButton, shift)
        event.setDropAction(MOVE)
        QApplication.sendEvent(user.window, event)
        assert not (event.isAccepted() and event.dropAction() == MOVE)
    assert (str(user.window.model.study.score) == "9a4a") is taken


def test_a_file_that_the_system_sends_is_opened(user, tmp_path):
    (path := tmp_path / "Jürgen.txt").write_text(XG)
    assert FileOpener(user.window).eventFilter(QApplication.instance(), QFileOpenEvent(str(path)))
    user.wait_for("Pasted from eXtreme Gammon")


def test_open_with_on_a_file_that_has_gone_says_so_in_the_window(launch, tmp_path):
    launch(tmp_path / "gone.mat").wait_for("gone.mat")


@pytest.mark.skipif(os.name == "nt", reason="the system's own message box would wait for a click")
@pytest.mark.parametrize(
    ("failure", "shown"),
    [(BgstudyError("No such table."), "No such table."), (OSError("A bug."), "could not start")],
)
def test_with_no_console_a_failure_to_start_gets_a_dialog(qapp, monkeypatch, failure, shown):
    def fail(_arguments):
        raise failure

    def read_and_close():
        told.append(qapp.activeModalWidget().text())
        qapp.activeModalWidget().accept()

    told = []
    monkeypatch.setattr("bgstudy.cli.window.run", fail)
    monkeypatch.setattr(sys, "argv", ["bgstudy-window"])
    QTimer.singleShot(0, read_and_close)
    assert windowed.main() != 0
    assert shown in told[0]


def test_a_pipe_that_is_closed_ends_a_command_quietly():
    command = [sys.executable, "-m", "bgstudy", "grid", "equity", "--size", "25", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


@pytest.mark.skipif(os.name != "nt", reason="only Windows keeps an open file from being replaced")
def test_saving_over_a_file_that_is_open_elsewhere_says_so_and_keeps_it(tmp_path):
    (path := tmp_path / "sheet.pdf").write_bytes(b"old")
    with path.open("rb"), pytest.raises(BgstudyError, match="open in another program"):
        write_file(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_one_side_of_the_wallet_cards_can_be_printed_alone(qapp, study):
    sheet, printer = compose(study, SheetOptions("wallet")), QPrinter()
    assert pages_wanted(sheet, printer) == sheet.pages
    printer.setFromTo(2, 2)
    assert pages_wanted(sheet, printer) == sheet.pages[1:]
    printer.setFromTo(3, 4)
    with pytest.raises(BgstudyError, match="only 2 pages"):
        pages_wanted(sheet, printer)


def test_an_svg_has_a_generic_font_to_fall_back_on(qapp, command, tmp_path):
    command("sheet", "-o", tmp_path / "a.svg", "--size", 4, "--title", 'font-family="x"')
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    families = {each.get("font-family") for each in root.iter()} - {None}
    assert families
    assert all(family.endswith(", sans-serif") for family in families)
    assert 'font-family="x"' in "".join(root.itertext())
