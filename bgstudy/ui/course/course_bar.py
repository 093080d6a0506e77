"""The course, in a bar above the panels that it speaks of."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from bgstudy.course.chapters import CHAPTERS, REQUIRED, lessons_of
from bgstudy.course.lesson import Lesson
from bgstudy.engine import sage
from bgstudy.match.table import Table
from bgstudy.store.builtin import builtin
from bgstudy.store.preferences import Bookmark
from bgstudy.study.on_view import PLAY_TAB
from bgstudy.study.trail import Trail
from bgstudy.ui.course.question_row import SCALE, QuestionRow
from bgstudy.ui.course.spotlight import Spotlight
from bgstudy.ui.drill.commands import drill_now
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import add_action, button, label, menu_button
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, holding, row, steady


class CourseBar(Panel):
    """The course's bar. A chapter has a step for each lesson, and then one that offers its cards."""

    ended = Signal()

    def __init__(self, desk: Desk, spotlight: Spotlight) -> None:
        super().__init__()
        self._desk, self._model, self.spotlight = desk, desk.model, spotlight
        self.chapter, self.step, self.lessons = 0, 0, list[Lesson]()
        self.set_aside: Trail | None = None  # the user's own study and its past
        self.place = label(scale=theme.SMALL, role=theme.MUTED)
        self.title = label(bold=True, role=theme.TAKE)
        self.text = label(scale=SCALE, wrap=True)
        for text in (self.place, self.text):
            steady(text)
        self.asking = QuestionRow()
        self.drill = button(
            "&Drill them now", self._drill, "This closes the course, which keeps your place."
        )
        self.play = button(
            "&Play a match", partial(self._model.show_tab, PLAY_TAB), "This closes the course."
        )
        self._offer = holding(row(self.play, self.drill, STRETCH))
        self.contents, self._chapters = menu_button("Contents", "Go to any chapter.")
        self._chapters.aboutToShow.connect(self._list_chapters)
        self.back = button("&Back", self._go_back, "The step before")
        self.next = button("&Next", self._go_on, "The next step")
        self.end = button("Close", self.finish, "Go back to where you were. Your place is kept.")
        for each in (self.play, self.drill, self.next):
            each.setAutoDefault(True)  # so that Enter presses it
        self.asking.settled.connect(self.next.setFocus)
        top = row(self.title, self.place, self.contents, self.back, self.next, self.end)
        top.setStretchFactor(self.place, 1)
        self.setLayout(column(top, self.text, self.asking, self._offer, gap=2, margin=theme.GAP))

    @property
    def lesson(self) -> Lesson:
        """The one whose study is on view. The offer of cards keeps the last."""
        return self.lessons[min(self.step, len(self.lessons) - 1)]

    def start(self) -> None:
        self.set_aside = self.set_aside or self._model.trail
        bookmark, keys = self._desk.home.preferences.bookmark, [each.key for each in CHAPTERS]
        if bookmark.chapter in keys:
            self.go_to(keys.index(bookmark.chapter), bookmark.step)
        else:
            self.go_to(0, 0)

    def _list_chapters(self) -> None:
        self._chapters.clear()
        finished = self._desk.home.preferences.bookmark.finished
        for number, chapter in enumerate(CHAPTERS):
            name = (
                f"Optional: {chapter.name}" if chapter.optional else f"{number + 1}. {chapter.name}"
            )
            name += "  ✓" if chapter.key in finished else ""
            action = add_action(self._chapters, name, partial(self.go_to, number, 0))
            if number == self.chapter:
                self._chapters.setDefaultAction(action)

    def go_to(self, number: int, step: int) -> None:
        """A step beyond the chapter's end is its offer of cards."""
        chapter = CHAPTERS[number]
        if number != self.chapter or not self.lessons:
            self.chapter, self.lessons = number, lessons_of(chapter, builtin)
        self.step, table = min(step, len(self.lessons)), self._model.study.table
        offering = self.step == len(self.lessons)
        self._model.apply(lambda _: self.lesson.study)
        which = "An optional chapter" if chapter.optional else f"Chapter {number + 1} of {REQUIRED}"
        place = f"{which}: {chapter.name}"
        self.place.setText(
            place if offering else f"{place}, step {step + 1} of {len(self.lessons)}"
        )
        self.title.setText("Now practise it" if offering else self.lesson.title)
        text = self.lesson.text
        if offering:
            text = f"That is the end of this chapter. The drill has cards on {chapter.practice}."
        with_a_match = offering and number == REQUIRED - 1 and sage.installed()
        self.play.setVisible(with_a_match)
        if with_a_match:
            text += " To end the course, play a match, in which nobody tells you when to double."
        self.text.setText(f"{text} {self._on_the_table(table)}".strip())
        self.asking.setVisible(not offering)
        self._offer.setVisible(offering)
        self.back.setEnabled(number > 0 or self.step > 0)
        last = number >= REQUIRED - 1
        self.next.setText("&Next" if not offering else "Fi&nish" if last else "&Next chapter")
        self.spotlight.point_at(None if offering else self.lesson.spot)
        self._keep_the_place(offering)
        if offering:
            (self.play if with_a_match else self.drill).setFocus()
        else:
            self.asking.ask(self.lesson)

    def _on_the_table(self, before: Table) -> str:
        """A sentence for when this step has changed the table."""
        table = self.lesson.study.table
        if table == before or self.set_aside is None:
            return ""
        if table == self.set_aside.study.table:
            return f"(The table is {table.name} again.)"
        return (
            f"(This step uses the {table.name} table. Yours comes back when you close the course.)"
        )

    def _keep_the_place(self, at_the_end: bool) -> None:
        """From the end of a chapter, the course carries on with the next."""
        preferences, key = self._desk.home.preferences, CHAPTERS[self.chapter].key
        bookmark = Bookmark(key, self.step, preferences.bookmark.finished)
        if at_the_end:
            following = CHAPTERS[self.chapter + 1 if self.chapter + 1 < REQUIRED else 0]
            bookmark = Bookmark(following.key, 0, tuple(dict.fromkeys((*bookmark.finished, key))))
        self._desk.prefer(preferences._replace(bookmark=bookmark))

    def _go_back(self) -> None:
        if self.step:
            self.go_to(self.chapter, self.step - 1)
        else:
            self.go_to(self.chapter - 1, len(lessons_of(CHAPTERS[self.chapter - 1], builtin)) - 1)

    def _go_on(self) -> None:
        if self.step < len(self.lessons):
            self.go_to(self.chapter, self.step + 1)
        elif self.chapter + 1 < REQUIRED:
            self.go_to(self.chapter + 1, 0)
        else:
            self.finish()

    def _drill(self) -> None:
        chapter = CHAPTERS[self.chapter]
        drill_now(self._desk, chapter.cards, chapter.decks, "" if chapter.decks else chapter.name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.finish()
        else:
            super().keyPressEvent(event)

    def finish(self, at_tab: str | None = None) -> None:
        """The course borrows the window, and gives it back as it was, or on the tab asked for."""
        before, self.set_aside = self.set_aside, None
        self.spotlight.point_at(None)
        if before:
            self._model.step(lambda _: before.to(before.study.on_tab(at_tab or before.study.tab)))
        self.ended.emit()
