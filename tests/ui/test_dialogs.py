import pdfplumber
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QApplication

from bgstudy.sheets.output import page_layout, paint_pages
from bgstudy.ui.course.commands import ABOUT, GLOSSARY
from bgstudy.ui.library.commands import MANAGE
from bgstudy.ui.printing.commands import EXPORT_PDF, PRINT, preview_sheet
from bgstudy.ui.shell.incoming import take_text

LEFT = Qt.MouseButton.LeftButton
TABLE = "Club <i>table</i>\n\t1\t2\t3\n1\t50\t68\t75\n2\t32\t50\t61\n3\t25\t39\t50\n"


def front():
    return QApplication.activeModalWidget()


def pdf_text(path):
    with pdfplumber.open(path) as pdf:
        return [page.extract_text() for page in pdf.pages]


def test_export_pdf_writes_the_sheet_of_the_table_in_use(window, choose, name_file, tmp_path):
    choose(window.panels.bar.tables, "Snowie")
    name_file(tmp_path / "sheet")
    window.panels.desk.run(EXPORT_PDF)
    (text,) = pdf_text(tmp_path / "sheet.pdf")
    assert all(part in text for part in ("64.5", "Oasya", "Neil's numbers"))
    dialog = QApplication.activeModalWidget()  # it stays open, for another sheet
    assert "Saved" in dialog.done_note.text()


def test_the_preview_is_live_and_the_choices_are_remembered(open_window, choose):
    window = open_window()
    dialog = preview_sheet(window.panels.desk)
    choose(dialog.layouts, "Wallet")
    assert len(dialog.preview.sheet.pages) == 2
    dialog.grab()
    dialog.reach.setValue(20)
    assert ("largest size" in dialog.problem.text(), dialog.save.isEnabled()) == (True, False)
    dialog.reject()
    window.close()
    assert preview_sheet(open_window().panels.desk).layouts.key == "wallet"


def test_with_no_printer_a_pdf_is_offered(window, name_file, tmp_path, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    name_file(tmp_path / "instead.pdf")
    window.panels.desk.run(PRINT)
    assert "64.8" in pdf_text(tmp_path / "instead.pdf")[0]


def test_a_printer_gets_the_same_pages(window, tmp_path):
    sheet = preview_sheet(window.panels.desk).preview.sheet
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setPageLayout(page_layout(sheet))
    paint_pages(sheet.pages, printer)
    assert "+2 at 2a6a" in pdf_text(tmp_path / "printed.pdf")[0]


def test_a_pasted_table_is_previewed_before_it_is_kept(open_window, paste, qtbot):
    window = open_window()
    window.panels.scoreboard.entry.setFocus()
    paste(window, TABLE)
    assert "no post-Crawford figures" in front().summary.text()
    assert window.panels.bar.tables.count() == 8
    qtbot.mouseClick(front().keep, LEFT)
    take_text(window.panels.desk, "2a3a")
    window.close()
    again = open_window()
    assert (
        again.panels.bar.tables.currentText(),
        again.first_screen.inspector.panel.figure.text(),
    ) == (
        "Club <i>table</i>",
        "61.0%",
    )


def test_a_dropped_file_that_is_broken_names_its_cell(window, tmp_path):
    (tmp_path / "bad.csv").write_text(TABLE.replace("61", "6l"))
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / "bad.csv")])
    window.dropEvent(
        QDropEvent(
            QPointF(), Qt.DropAction.CopyAction, dropped, LEFT, Qt.KeyboardModifier.NoModifier
        )
    )
    assert ("row 2, column 3" in window.panels.notice.text(), front()) == (True, None)


def test_tables_show_their_notices_and_can_be_renamed_and_removed(window, paste, qtbot):
    paste(window, TABLE)
    qtbot.mouseClick(front().keep, LEFT)
    window.panels.desk.run(MANAGE)
    dialog = front()
    dialog.name.setText("Ours")
    qtbot.mouseClick(dialog.rename, LEFT)
    assert window.panels.bar.tables.currentText() == "Ours"
    qtbot.mouseClick(dialog.remove, LEFT)
    qtbot.mouseClick(next(b for b in front().buttons() if b.text() == "Remove"), LEFT)
    assert (window.panels.bar.tables.count(), window.panels.bar.tables.currentText()) == (
        8,
        "Rockwell-Kazaross",
    )
    assert "Copying and distribution" in dialog.about.toPlainText()
    assert not dialog.remove.isEnabled()


def test_the_stronger_player_can_be_swapped(window, choose):
    take_text(window.panels.desk, "2a2a")
    choose(window.panels.bar.tables, "Jacobs-Trice +100")
    assert window.first_screen.inspector.panel.figure.text() == "53.0%"
    choose(window.grid.stronger, "Opponent")
    assert window.first_screen.inspector.panel.figure.text() == "47.0%"


def test_help_has_a_glossary_and_the_credits(window):
    for show, expected in (
        (GLOSSARY, "Free drop"),
        (ABOUT, "Rob Adams"),
    ):
        window.panels.desk.run(show)
        assert expected in front().text.toPlainText()
        front().reject()


def test_no_two_menu_items_share_a_shortcut(window):
    actions = [action for menu in window.menus for action in menu.actions()]
    keys = [action.shortcut().toString() for action in actions if not action.shortcut().isEmpty()]
    assert len(keys) == len(set(keys)) > 15
