"""The Help menu: the course, the glossary, and About with the credits."""

from html import escape

from PySide6.QtWidgets import QTextBrowser, QWidget

from bgstudy.course.glossary import CREDITS, Term
from bgstudy.store.builtin import BUILTIN, builtin
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.desk import Command
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button
from bgstudy.ui.widgets.dialog import Dialog
from bgstudy.ui.widgets.layout import STRETCH, column, row
from bgstudy.version import VERSION

_LIBRARIES = (
    "Qt and PySide6 (LGPL 3), pyqtgraph (MIT), NumPy (BSD), platformdirs (MIT), the Open Sage "
    "engine bgsage by Mark Higgins (MPL 2.0), fsrs (MIT) and genanki (MIT)."
)


class Reading(Dialog):
    def __init__(self, parent: QWidget, title: str, html: str) -> None:
        super().__init__(parent, title, (42, 38))
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(title)
        self.text.document().setDocumentMargin(theme.WIDE)
        self.text.setHtml(html)
        self.setLayout(
            column(self.text, row(STRETCH, button("Close", self.reject)), margin=theme.WIDE)
        )


def glossary(parent: QWidget) -> Reading:
    terms = sorted(Term, key=lambda term: term.title)
    entries = (f"<p><b>{escape(term.title)}</b><br>{escape(term.meaning)}</p>" for term in terms)
    return Reading(parent, "Glossary", "".join(entries))


def about(parent: QWidget) -> Reading:
    methods = "".join(f"<p>{escape(credit)}</p>" for credit in CREDITS)
    tables = "".join(
        f"<p><b>{name}</b><br>{escape(builtin(key).credit)}</p>" for key, name in BUILTIN.items()
    )
    return Reading(
        parent,
        "About bgstudy",
        f"<h2>bgstudy {VERSION}</h2><p>A study tool for backgammon match play. MIT licence.</p>"
        f"<h3>Methods</h3>{methods}<h3>Tables</h3><p>File → Tables gives each notice in full.</p>"
        f"{tables}<h3>Libraries</h3><p>{_LIBRARIES}</p>",
    )


START_HERE = Command("&Start Here", lambda desk: desk.ask(wishes.COURSE), "F1")
GLOSSARY = Command("&Glossary", lambda desk: glossary(desk.window).open())
ABOUT = Command("&About and Credits", lambda desk: about(desk.window).open())
