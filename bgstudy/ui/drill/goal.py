"""The controls for what the player is preparing for."""

from datetime import date, timedelta

from PySide6.QtCore import QDate, QSignalBlocker
from PySide6.QtWidgets import QDateEdit, QSpinBox, QWidget

from bgstudy.store.preferences import LONGEST_MATCHES
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Check, describe, label, show_value
from bgstudy.ui.widgets.layout import STRETCH, row

_A_WEEK = timedelta(7)


class GoalRow(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.length = QSpinBox(
            minimum=LONGEST_MATCHES[0], maximum=LONGEST_MATCHES[-1], suffix=" points"
        )
        describe(self.length, "Match length", "Cards go up to this many points away.")
        self.has_day = Check(
            "on", "Give a date, and the daily amount is set to fit it.", self._choose, 1.0
        )
        self.has_day.setAccessibleName("On a date")
        self.day = QDateEdit()
        self.day.setCalendarPopup(True)
        self.day.setDisplayFormat("d MMM yyyy")
        describe(self.day, "Date of the match", "The plan is done by the evening before.")
        for field in (self.length, self.day):
            field.setKeyboardTracking(False)
        self.length.valueChanged.connect(self._choose)
        self.day.dateChanged.connect(self._choose)
        opening = label("I am preparing for a match to", bold=True)
        self.setLayout(row(opening, self.length, self.has_day, self.day, STRETCH, gap=theme.GAP))

    def _choose(self, _: object) -> None:
        day = date(*self.day.date().getDate()) if self.has_day.isChecked() else None
        preferences = self._desk.home.preferences
        self._desk.prefer(preferences._replace(longest_match=self.length.value(), match_day=day))

    def show_goal(self, today: date) -> None:
        preferences = self._desk.home.preferences
        day = preferences.match_day if (preferences.match_day or date.min) >= today else None
        show_value(self.length, preferences.longest_match)
        self.has_day.setChecked(day is not None)
        self.has_day.setText("on" if day else "on a date")
        self.day.setVisible(day is not None)
        with QSignalBlocker(self.day):
            self.day.setMinimumDate(QDate(*today.timetuple()[:3]))
            self.day.setDate(QDate(*(day or today + _A_WEEK).timetuple()[:3]))
