"""All that the window can do on request. It is wired up last, once the first screen is complete."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QObject, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QWidget

from bgstudy.study.state import Study
from bgstudy.ui.drill.commands import pin
from bgstudy.ui.library.following import follow_library
from bgstudy.ui.matches.commands import carry_on_review
from bgstudy.ui.printing.commands import PREVIEW
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.analyses import Analyses
from bgstudy.ui.shell.autosave import Autosave
from bgstudy.ui.shell.frame import Frame
from bgstudy.ui.shell.incoming import PASTE, take_mime, take_paths, take_text
from bgstudy.ui.shell.menus import fill_menus
from bgstudy.ui.shell.panels import Panels
from bgstudy.ui.shell.tabs import TABS

if TYPE_CHECKING:
    from bgstudy.ui.course.course_bar import CourseBar


_LONGEST_FOR_A_FIELD = 20


class PasteAnywhere(QObject):
    """A filter that lets a pasted position or table through, whichever field has the focus."""

    def watch(self, panel: QWidget) -> None:
        for field in (*panel.findChildren(QLineEdit), *panel.findChildren(QAbstractSpinBox)):
            field.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """A field claims Ctrl+V by accepting this event. Kept from it, the menu's Paste runs."""
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Paste)
            and len(QGuiApplication.clipboard().text()) > _LONGEST_FOR_A_FIELD
        )


class Features(QObject):
    """The last stage of loading: the menus, the analysis service, autosave and the course."""

    def __init__(self, window: Frame, panels: Panels) -> None:
        super().__init__(window)
        self._window, self._panels, self._model = window, panels, window.model
        self._desk = desk = panels.desk
        desk.analyses = Analyses(window)
        self.course: CourseBar | None = None
        self.autosave = Autosave(desk, self._own_study)
        fill_menus(window.menus, desk)
        PasteAnywhere(self).watch(window)
        self._model.changed.connect(self._follow_tab)
        panels.scoreboard.entered.connect(partial(take_text, desk))
        desk.grant(wishes.PREVIEW, partial(PREVIEW.run, desk))
        desk.grant(wishes.PASTE, partial(PASTE.run, desk))
        desk.grant(wishes.COURSE, self._start_course)
        desk.grant(wishes.ENTRY, self._focus_entry)
        desk.grant(wishes.COPY, self._copy)
        desk.grant(wishes.PIN, self._send_to_drill)
        panels.show_tab()
        self._spare_time = QTimer(self, singleShot=True)
        self._spare_time.timeout.connect(self._use_spare_time)
        self._spare_time.start(200)
        if desk.home.problems:
            panels.notice.refuse(" ".join(desk.home.problems))

    def _use_spare_time(self) -> None:
        for tab in TABS.values():
            if tab.early(self._desk):
                self._panels.page(tab.key)
        self._desk.home.tidy()
        self._desk.in_slices(self._desk.home.positions.read_ahead())
        self._desk.analyses.stand_by()
        carry_on_review(self._desk)

    def _follow_tab(self) -> None:
        tab = TABS[self._model.study.tab]
        course = self.course if self.course and self.course.set_aside else None
        if course and not tab.follows_score and course.lesson.study.tab != tab.key:
            course.finish(at_tab=tab.key)
        else:
            self._panels.show_tab()

    def catch_up(self) -> None:
        """The user is back, perhaps from another window that has changed the tables."""
        follow_library(self._desk)

    def take_drop(self, dropped: QMimeData) -> None:
        take_mime(self._desk, dropped)

    def open_files(self, files: Sequence[str]) -> None:
        if files:
            take_paths(self._desk, [Path(file) for file in files])

    def _copy(self) -> None:
        if copy := self._panels.page(self._model.study.tab).copy:
            copy()

    def _send_to_drill(self) -> None:
        if card := self._panels.page(self._model.study.tab).card:
            pin(self._desk, card())

    def _focus_entry(self) -> None:
        self._panels.show_the_score()
        self._panels.scoreboard.entry.setFocus()
        self._panels.scoreboard.entry.selectAll()

    def _start_course(self) -> None:
        from bgstudy.ui.course.course_bar import CourseBar  # loads the drill's cards
        from bgstudy.ui.course.spotlight import Spotlight

        place = self._window.course_place
        if self.course is None:
            self.course = place.fill(CourseBar(self._desk, Spotlight(self._window, self._panels)))
            self.course.ended.connect(place.hide)
            self.course.ended.connect(self.catch_up)
            PasteAnywhere(self).watch(self.course)
        place.show()
        self.course.start()

    def _own_study(self) -> Study:
        set_aside = self.course.set_aside if self.course else None
        return set_aside.study if set_aside else self._model.study

    def close(self) -> None:
        self._spare_time.stop()
        self._desk.closing.emit()
        self._desk.finish_chores()
        self._desk.analyses.close()
        self.autosave.save_to_close()
