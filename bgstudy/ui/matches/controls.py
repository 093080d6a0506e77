"""The controls above the Matches tab."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from bgstudy.drill.decks.my_errors import MY_ERRORS
from bgstudy.drill.decks.plays import MY_BLUNDERS
from bgstudy.errors import MatchError
from bgstudy.export.decisions_csv import export_decisions
from bgstudy.formats.matches.text_out import match_text
from bgstudy.match.table import Table
from bgstudy.record.match import shown_name
from bgstudy.record.transcript import Transcript
from bgstudy.review.shelf import MatchLine
from bgstudy.store.builtin import DEFAULT, builtin
from bgstudy.store.files import write_file
from bgstudy.ui.matches.commands import OPEN_FOLDER, OPEN_MATCHES
from bgstudy.ui.matches.names import NamesDialog
from bgstudy.ui.matches.reviewer import reviewer_of
from bgstudy.ui.shell.desk import Command, Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Check, add_action, button, menu_button
from bgstudy.ui.widgets.dialog import confirm, file_to_save
from bgstudy.ui.widgets.layout import row
from bgstudy.views.matches.replay import NO_PLAYS


def review_table(desk: Desk) -> Table:
    """The table in use, unless that is for unequal players, which a review is not."""
    table = desk.model.study.table.without_edge
    return builtin(DEFAULT) if table.unequal else table


class MatchControls(QWidget):
    """The buttons that open matches, and a menu for the rest. `on_view` gives the match on view, if any."""

    def __init__(self, desk: Desk, on_view: Callable[[], MatchLine | None]) -> None:
        super().__init__()
        self._desk, self._on_view = desk, on_view
        self.drill = Check(
            "Drill my errors", "Ask me my own errors on the Drill tab.", self._set_drill, 1.0
        )
        files = button(
            "Open matches…",
            partial(desk.run, OPEN_MATCHES),
            "Text matches, and .sgf, .xg, .bgf and .zip files.",
        )
        folder = button("Open folder…", partial(desk.run, OPEN_FOLDER), "Every match in a folder.")
        more, self.menu = menu_button("&More", "Saving, exporting and removing.")
        self.menu.aboutToShow.connect(self._fill_menu)
        players = button(
            "Players…",
            partial(desk.run, Command("", lambda desk: NamesDialog(desk).open())),
            "Say which names are yours, or see another player's totals.",
        )
        self.setLayout(row(self.drill, files, folder, players, more, gap=theme.GAP - 2))
        desk.preferences_changed.connect(self._show_drill)
        self._show_drill()

    def _show_drill(self) -> None:
        self.drill.setChecked(MY_ERRORS.key not in self._desk.home.preferences.decks_left_out)

    def _set_drill(self, wanted: bool) -> None:
        preferences = self._desk.home.preferences
        own = MY_ERRORS.key, MY_BLUNDERS.key
        others = tuple(key for key in preferences.decks_left_out if key not in own)
        self._desk.prefer(
            preferences._replace(decks_left_out=others if wanted else (*others, *own))
        )

    def _fill_menu(self) -> None:
        commands = [
            Command("Export every match's decisions as CSV…", partial(_export, None)),
        ]
        if line := self._on_view():
            commands += [
                Command("Copy this match as text", partial(copy_match, line)),
                Command("Save this match as .mat…", partial(_save, line)),
                Command("Export this match's decisions as CSV…", partial(_export, line)),
                Command("Remove this match…", partial(ask_to_remove, line)),
            ]
        self.menu.clear()
        for command in commands:
            add_action(self.menu, command.text, partial(self._desk.run, command))
        reviews = self._desk.home.preferences.reviews_plays
        self.menu.addSeparator()
        switch = partial(reviewer_of(self._desk).review_plays, not reviews)
        action = add_action(self.menu, "Review checker plays", switch)
        action.setCheckable(True)
        action.setChecked(reviews)


def _write_decisions(desk: Desk, matches: list[int], path: Path) -> Iterator[None]:
    yield from export_decisions(desk.home.matches, matches, review_table(desk), path)
    desk.model.told.emit(f"Saved {path}.")


def _export(only: MatchLine | None, desk: Desk) -> None:
    if path := file_to_save(
        desk.window, "Export the decisions", "bgstudy-decisions.csv", {"csv": "CSV"}
    ):
        lines = (
            [only] if only else [line for line in desk.home.matches.lines() if not line.practice]
        )
        desk.in_slices(_write_decisions(desk, [line.id for line in reversed(lines)], path))


def _transcript(line: MatchLine, desk: Desk) -> Transcript:
    transcript = desk.home.matches.transcript(line.id)
    if transcript is None:
        raise MatchError(NO_PLAYS)
    return transcript


def copy_transcript(transcript: Transcript, desk: Desk) -> None:
    QGuiApplication.clipboard().setText(match_text(transcript))
    desk.model.told.emit("The match was copied as text.")


def copy_match(line: MatchLine, desk: Desk) -> None:
    copy_transcript(_transcript(line, desk), desk)


def _save(line: MatchLine, desk: Desk) -> None:
    text, kinds = match_text(_transcript(line, desk)), {"mat": "Text match"}
    if path := file_to_save(desk.window, "Save the match", f"match-{line.day}.mat", kinds):
        write_file(path, text.encode())
        desk.model.told.emit(f"Saved {path}.")


def ask_to_remove(line: MatchLine, desk: Desk) -> None:
    def remove() -> None:
        with desk.model.reporting():
            desk.home.matches.remove(line.id)
            desk.matches_edited.emit()

    players = " and ".join(map(shown_name, line.players))
    question = f"Remove the match of {line.day} between {players}, with its review?"
    if not line.practice:
        question += " Its file is left alone."
    confirm(desk.window, question, "Remove", remove)
