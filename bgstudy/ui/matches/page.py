"""The Matches tab."""

from dataclasses import replace
from functools import partial
from time import monotonic

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from bgstudy.drill.card import CardId
from bgstudy.drill.decks.my_errors import error_card
from bgstudy.drill.decks.positions import position_card
from bgstudy.errors import BgstudyError, MatchError
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.review.decision import Decision
from bgstudy.review.shelf import (
    PRACTICE_NAMES,
    AnyDecision,
    Entry,
    MatchLine,
    Names,
    my_seat,
    spellings_of,
)
from bgstudy.review.totals import MINE, Selection, Whose
from bgstudy.store.matches import mine, plays
from bgstudy.study.on_view import TABLE_TAB
from bgstudy.study.state import Study
from bgstudy.ui.drill.commands import LIKE_ERRORS
from bgstudy.ui.matches.banner import MatchBanner
from bgstudy.ui.matches.commands import SHOW_MATCH, SHOW_PLAYER
from bgstudy.ui.matches.controls import MatchControls, ask_to_remove, copy_match, review_table
from bgstudy.ui.matches.decisions import DecisionsView
from bgstudy.ui.matches.names import NameQuestion
from bgstudy.ui.matches.replay import ReplayView
from bgstudy.ui.matches.reviewer import reviewer_of
from bgstudy.ui.matches.status import IntakeReport, ReviewProgress
from bgstudy.ui.matches.summary import SummaryView
from bgstudy.ui.position.commands import copy_text
from bgstudy.ui.printing.commands import preview_sheet
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.shell.tab import TabPage
from bgstudy.ui.table.inspector import ERRORS_AT
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.columns import NARROWEST
from bgstudy.ui.widgets.controls import Tabs, button, give_focus, label
from bgstudy.ui.widgets.layout import Pages, Panel, column, holding, with_side
from bgstudy.ui.widgets.rows_view import RowsView
from bgstudy.views.matches import headings
from bgstudy.views.matches.decision import worth_keeping
from bgstudy.views.matches.lists import match_rows, shelves
from bgstudy.views.matches.replay import NO_MOVES, NO_PLAYS, MatchReplay
from bgstudy.views.table.grids.equity import EQUITY
from bgstudy.views.table.overlays.my_errors import MY_ERRORS

_VIEWS = {"worst": "Worst first", "played": "In the order played", "replay": "Replay"}
MOST_ERRORS = 200  # in one list
_BUSY_SHARE = 0.1  # of the window's time that may go to redrawing while results come in


def _showing_my_errors(study: Study) -> Study:
    return replace(study, grid=replace(study.grid, key=EQUITY.key, overlay=MY_ERRORS.key)).on_tab(
        TABLE_TAB
    )


class MatchesPage(QWidget):
    """The list of matches, with what has been chosen from it.

    `subject` is the id of a match, a `Selection` of errors, or None for a player's totals.
    `whose` says which player the last two are of.
    """

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._kept, self._reviewer = desk, desk.home.matches, reviewer_of(desk)
        self.subject: int | Selection | None = None
        self.whose = MINE
        self._lines: list[MatchLine] = []
        self._names: Names = {}
        self._table = review_table(desk)
        self.banner, self.report, self.question = (
            MatchBanner(),
            IntakeReport(desk),
            NameQuestion(desk),
        )
        self.summary, self.decisions = SummaryView(), DecisionsView(desk, self._table)
        self.replay = ReplayView(desk)
        self.views = Tabs("View of the match", _VIEWS, self._choose_view, theme.SMALL)
        self.decisions.top.insertWidget(0, self.views)
        self.back = button("‹ &Totals", lambda: self._show_totals_of(self.whose, reload=False))
        self.decisions.top.insertWidget(0, self.back)
        self._view = "worst"
        self.message = label(scale=theme.LARGE, role=theme.MUTED, wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMargin(theme.em(4))
        self._stage = Pages()
        for page in (self.message, self.summary, self.decisions, self.replay):
            self._stage.addWidget(page)
        self._side = self._list_side()
        beside = with_side(self._stage, self._side, 20, ems=(15, 22))
        beside.setDirection(beside.Direction.RightToLeft)
        layout = column(self.report, self.question, beside)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setMinimumWidth(theme.em(NARROWEST))
        self._later = QTimer(self, singleShot=True, interval=100)
        self._later.timeout.connect(self.refresh)
        self._connect()

    def _list_side(self) -> QWidget:
        self.list, self.progress = RowsView("Matches", lines=2), ReviewProgress(self._desk)
        self.list.horizontalHeader().hide()
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side = Panel()
        side.setLayout(column(self.list, self.progress, margin=theme.GAP))
        return holding(column(self.banner, side))

    def _connect(self) -> None:
        desk = self._desk
        self.list.chosen.connect(self._choose_row)
        self.list.clicked.connect(lambda index: self._choose_row(index.row()))
        self.list.opened.connect(lambda _: self._focus())
        remove = QShortcut(QKeySequence.StandardKey.Delete, self.list)
        remove.setContext(Qt.ShortcutContext.WidgetShortcut)
        remove.activated.connect(self._remove)
        self.summary.errors_wanted.connect(lambda errors: self._open(self._here(errors)))
        self.summary.drill_wanted.connect(lambda errors: desk.ask(LIKE_ERRORS, self._here(errors)))
        self.summary.overlay_wanted.connect(partial(desk.model.apply, _showing_my_errors))
        self._reviewer.intake.opened.connect(self._open)
        self._reviewer.progressed.connect(self._refresh_soon)
        desk.matches_edited.connect(self.refresh)
        self.summary.print_wanted.connect(lambda: preview_sheet(desk).show_quiz(self.whose))
        desk.grant(ERRORS_AT, lambda score: self._open(Selection(score, money=score is None)))
        desk.grant(SHOW_PLAYER, self._show_player)
        desk.grant(SHOW_MATCH, self._open)
        desk.model.changed.connect(self._follow_table)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:  # another window may have added matches
            self._refresh_soon()
        return super().event(event)

    def showEvent(self, _event: QShowEvent) -> None:
        self.refresh()
        self._focus()

    def _focus(self) -> None:
        lists = (self.decisions.list, self.replay.moves)
        give_focus(next((each for each in lists if each.isVisible()), self.list))

    @property
    def line(self) -> MatchLine | None:
        return next((line for line in self._lines if line.id == self.subject), None)

    @property
    def _known(self) -> Names:
        """Which of the players on view is the user."""
        if line := self.line:
            return line.names(self._names)
        if self.whose.spellings:
            return {}
        return PRACTICE_NAMES if self.whose.practice else self._names

    def _remove(self) -> None:
        if line := self.line:
            ask_to_remove(line, self._desk)

    def _follow_table(self) -> None:
        if review_table(self._desk) != self._table:
            self._table = review_table(self._desk)
            self.refresh()

    def _choose_row(self, index: int) -> None:
        totals = shelves(self._lines)
        if index >= len(totals):
            self._turn_to(self._lines[index - len(totals)].id, reload=False)
        else:
            self._show_totals_of(Whose(totals[index]), reload=False)

    def _show_player(self, name: str) -> None:
        self._show_totals_of(Whose(spellings=spellings_of(name, self._kept.lines())), reload=True)

    def _show_totals_of(self, whose: Whose, reload: bool) -> None:
        self.subject, self.whose = None, whose
        self.decisions.start_afresh()
        self.refresh(reload)

    def _here(self, errors: Selection) -> Selection:
        return errors._replace(whose=self.whose)

    def _open(self, subject: int | Selection) -> None:
        self._turn_to(subject, reload=True)
        self._focus()

    def _choose_view(self, view: str) -> None:
        self._view = view
        self.refresh(reload=False)
        self._focus()

    def _turn_to(self, subject: int | Selection, reload: bool) -> None:
        if subject != self.subject:
            self.subject = subject
            self.whose = subject.whose if isinstance(subject, Selection) else MINE
            self.decisions.start_afresh()
            if isinstance(subject, int):
                self._reviewer.put_first(subject)
            self.refresh(reload)

    def _refresh_soon(self) -> None:
        if not self._later.isActive():
            self._later.start()

    def refresh(self, reload: bool = True) -> None:
        if not self.isVisible():
            return
        began = monotonic()
        try:
            if reload:
                self._later.stop()
                self._show_shelf()
            self._show_subject()
        except BgstudyError as error:
            self._side.hide()
            self._say(f"{error}\n\nThe rest of bgstudy works as usual.")
        self._later.setInterval(max(100, round(1000 * (monotonic() - began) / _BUSY_SHARE)))

    def _show_shelf(self) -> None:
        self.report.refresh()
        if self._desk.home.has_matches:
            self._lines, self._names = self._kept.lines(), self._kept.names()
            self.progress.refresh()
        if isinstance(self.subject, int) and self.line is None:
            self.subject = None
        totals = shelves(self._lines)
        if self.whose.practice not in totals:
            self.whose = MINE
        selected = -1 if self.whose.spellings else totals.index(self.whose.practice)
        if line := self.line:
            selected = len(totals) + self._lines.index(line)
        self.list.show_rows(match_rows(self._lines, self._names), selected)
        self._side.setVisible(bool(self._lines) or not self.progress.isHidden())
        # The name that recurs is known only once all the files have been read.
        self.question.ask([] if self._reviewer.intake.busy else self._lines, self._names)

    def _say(self, text: str) -> None:
        self.banner.show_text("Your matches")
        self.message.setText(text)
        self._stage.setCurrentWidget(self.message)

    def _show_subject(self) -> None:
        if isinstance(self.subject, int):
            self._show_match(self.subject)
        elif self.subject is not None:
            self._show_errors(self.subject)
        elif not (lines := [each for each in self._lines if each.practice == self.whose.practice]):
            self._say(headings.HOW_TO_BEGIN)
        elif not self.whose.spellings and not any(
            my_seat(line.players, line.names(self._names)) for line in lines
        ):
            self._say(headings.NO_NAME_YET)
        else:
            totals = mine.totals(self._kept, self.whose), plays.totals(self._kept, self.whose)
            self.banner.show_text(*headings.of_totals(*totals, self.whose))
            self.summary.show_totals(*totals, self.whose)
            self._stage.setCurrentWidget(self.summary)

    def _show_match(self, number: int) -> None:
        """The replay opens at a decision that the user has picked from the list."""
        picked = self.decisions.picked_entry if self.decisions.isVisible() else None
        match, cube = self._kept.match(number), mine.entries_of(self._kept, number)
        if match is None:  # another window has just removed it
            self._refresh_soon()
            return
        decisions, line = [entry.decision for entry in cube], self.line
        entries: list[Entry[AnyDecision]] = [*cube, *plays.errors_in(self._kept, number)]
        # Two players cannot both be called "You".
        names = {} if all(map(self._known.get, match.players)) else self._known
        self.banner.show_text(
            *headings.of_match(
                match, decisions, names, line and line.plays, bool(line and line.practice)
            ),
        )
        waiting = headings.why_waiting(match, self._reviewer.why_no_engine)
        notes = " ".join((waiting if entries else "", *match.all_notes)).strip()
        when_empty = waiting or "This match has no cube decisions."
        replay = self._replay_of(number, entries, names) if self._view != "worst" else None
        if self._view == "replay":
            if replay and replay.moments:
                at = (replay.index_of(each.decision) for each in entries if each == picked)
                self.replay.show_replay(replay, next(at, None))
                self._bring_up(self.replay)
                return
            entries, notes, when_empty = [], "", NO_MOVES if replay else NO_PLAYS
        if self._view == "worst":
            entries.sort(key=lambda entry: -entry.decision.loss)
        elif replay:
            entries.sort(key=lambda entry: replay.index_of(entry.decision))
        self.decisions.show_entries(entries, names, self._table, True, notes, when_empty)
        self._bring_up(self.decisions)

    def _replay_of(
        self, number: int, entries: list[Entry[AnyDecision]], names: Names
    ) -> MatchReplay | None:
        transcript, graded = self._kept.transcript(number), plays.graded(self._kept, number)
        decisions = [entry.decision for entry in entries]
        return (
            MatchReplay(transcript, decisions, names, self._table, graded) if transcript else None
        )

    def _bring_up(self, view: DecisionsView | ReplayView) -> None:
        """One row of tabs serves both views of a match, so that it stays in its place."""
        if view.top.indexOf(self.views) < 0:
            view.top.insertWidget(0, self.views)
        self.views.setVisible(isinstance(self.subject, int))
        self.back.setVisible(isinstance(self.subject, Selection))
        self._stage.setCurrentWidget(view)

    def _show_errors(self, selection: Selection) -> None:
        entries = plays.worst_of_all(self._kept, selection, MOST_ERRORS)
        self.banner.show_text(*headings.of_errors(selection, len(entries), MOST_ERRORS))
        self.decisions.show_entries(
            entries, self._known, self._table, False, "", "There is no such error."
        )
        self._bring_up(self.decisions)

    def copy(self) -> None:
        """Copy the match on view, or in a list of errors the position."""
        if line := self.line:
            copy_match(line, self._desk)
        else:
            copy_text(self._desk, format_xgid(self.entry().decision.position))

    def entry(self) -> Entry[AnyDecision]:
        entry = self.decisions.entry if self.decisions.isVisible() else None
        if self.replay.isVisible() and (line := self.line) and (decision := self.replay.decision):
            entry = Entry(line.id, line.players, line.day, decision)
        if entry is None:
            raise MatchError("Select a decision in a match first.")
        return entry

    def card(self) -> CardId:
        """An error of the user's has its card. Any other decision is saved as a position for one."""
        entry = self.entry()
        decision, complete = (
            entry.decision,
            any(line.id == entry.match and line.tallies for line in self._lines),
        )
        own = self._known.get(entry.players[decision.seat.column])
        if complete and isinstance(decision, Decision) and decision.error and own:
            return error_card(decision)
        return position_card(self._desk.home.positions.keep(worth_keeping(decision)).key)


def matches_tab(desk: Desk) -> TabPage:
    page = MatchesPage(desk)
    return TabPage(page, MatchControls(desk, lambda: page.line), copy=page.copy, card=page.card)
