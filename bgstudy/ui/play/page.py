"""The Play tab."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from random import Random

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from bgstudy.drill.decks.my_errors import MY_ERRORS
from bgstudy.engine import sage
from bgstudy.engine.sage_setup import why_not_installed
from bgstudy.errors import BgstudyError, MatchError
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.game import Game
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.play.practice import Practice, game_at
from bgstudy.record.match import Match
from bgstudy.review.decision import Decision
from bgstudy.review.shelf import PRACTICE_NAMES, Entry
from bgstudy.ui.matches.commands import SHOW_MATCH
from bgstudy.ui.matches.controls import copy_transcript, review_table
from bgstudy.ui.matches.decisions import DecisionsView
from bgstudy.ui.play.choices import PlayControls
from bgstudy.ui.play.runner import Runner
from bgstudy.ui.play.scoreboard import MatchScoreboard
from bgstudy.ui.play.table import PlayTable, keyed
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.shell.tab import TabPage
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, give_focus, label
from bgstudy.ui.widgets.dialog import confirm
from bgstudy.ui.widgets.layout import Pages, Panel, column, row, steady
from bgstudy.views import practice as words

_SEEDS = 2**53  # so that any program reads one exactly from JSON


class Ending(QWidget):
    """The end of a match: its result, the user's rating, and the decisions with the worst first."""

    def __init__(self, desk: Desk, done: Callable[[], object]) -> None:
        super().__init__()
        self._desk, self._number = desk, 0
        self.result, self.rating = label(scale=1.4, bold=True), label(wrap=True)
        for text in (self.result, self.rating):
            steady(text)
        self.kept = keyed(
            button(
                "See it in Matches",
                lambda: desk.ask(SHOW_MATCH, self._number),
                "The match is kept there as practice, with its replay.",
            )
        )
        again = keyed(button("New match (Enter)", done), "Return", "Enter")
        again.setFont(theme.font(bold=True))
        top = row(column(self.result, self.rating, gap=0), self.kept, again, margin=theme.WIDE - 2)
        top.setStretch(0, 1)
        panel, self.decisions = Panel(), DecisionsView(desk, review_table(desk))
        panel.setLayout(top)
        layout = column(panel, self.decisions)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_match(self, match: Practice, record: Match, number: int | None) -> None:
        self._number, decisions = number or 0, words.own_decisions(record)
        result, rating = words.ending(match, decisions)
        drilled = number and MY_ERRORS.key not in self._desk.home.preferences.decks_left_out
        if drilled and any(each.error for each in decisions if isinstance(each, Decision)):
            rating += " Your cube errors go to the drill."
        self.result.setText(result)
        self.rating.setText(rating)
        self.kept.setVisible(number is not None)
        listed = (each for each in decisions if each.error or isinstance(each, Decision))
        entries = [Entry(0, match.players, match.day, each) for each in listed]
        self.decisions.start_afresh()
        nothing = "You had no cube decision to make in this match."
        self.decisions.show_entries(
            entries, PRACTICE_NAMES, review_table(self._desk), True, "", nothing
        )


class PlayPage(Pages):
    """The table, or the ending of the match that has just been played."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self.random, self.runner = desk, Random(), Runner(desk)
        self._ended: Practice | None = None
        self.scoreboard, self.table = MatchScoreboard(), PlayTable(desk, self.runner)
        self.ending = Ending(desk, self._leave_the_ending)
        self.addWidget(self.table)
        self.addWidget(self.ending)
        self.table.start_wanted.connect(lambda: self._begin(Game(self.table.form.scoreboard)))
        self.table.form.score_chosen.connect(self.refresh)
        self.runner.changed.connect(self.refresh)
        self.runner.ended.connect(self._show_the_ending)
        desk.grant(wishes.PLAY_ON, self._play_on)
        try:
            if sage.installed():
                self.runner.resume()
        except BgstudyError as error:
            desk.model.refused.emit(str(error))

    def showEvent(self, _event: QShowEvent) -> None:
        self._offer_scores()
        self.runner.set_on_view(True)
        self._focus()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.runner.set_on_view(False)

    def _offer_scores(self) -> None:
        with suppress(BgstudyError):  # the Matches tab tells of a list that cannot be read
            self.table.form.offer_scores()

    def _focus(self) -> None:
        give_focus(self.ending.decisions.list if self._ended else self.table)

    def refresh(self) -> None:
        self._ended = None if self.runner.referee else self._ended
        self.setCurrentWidget(self.ending if self._ended else self.table)
        shown = self._ended.scoreboard if self._ended else self.table.refresh()
        self.scoreboard.show_scoreboard(shown)

    def _begin(self, start: Game, doubled: bool = False) -> None:
        opponent = self._desk.home.preferences.play.opponent
        match = Practice.begin(self.random.randrange(_SEEDS), opponent, date.today(), start)
        self.runner.begin(match.after(CubeChoice.DOUBLE) if doubled else match)
        self._focus()

    def _play_on(self, position: Position, on_roll: Side) -> None:
        """The user's own double is asked again, so that it can count as a decision."""
        if not sage.installed():
            raise MatchError(f"Playing needs the engine. {why_not_installed()}")
        sage.check_reach(position)
        start = game_at(position, on_roll)
        doubled = position.doubled and start.on_roll is Side.OPPONENT and not position.why_no_cube
        if self.runner.referee:
            question = "End the match that you are playing? It is kept in Matches as it stands."
            confirm(self._desk.window, question, "End it", lambda: self._begin(start, doubled))
        else:
            self._begin(start, doubled)

    def _show_the_ending(self, match: Practice, record: Match | None, number: int | None) -> None:
        if record:
            self._ended = match
            self.ending.show_match(match, record, number)
        self._offer_scores()
        self.refresh()
        self._focus()

    def _leave_the_ending(self) -> None:
        self._ended = None
        self.refresh()
        self._focus()

    def commands(self) -> dict[str, Callable[[], object]]:
        if self.runner.referee is None:
            return {}
        question = "End this match now? It is kept in Matches as it stands."
        return {
            "Copy this match as text": lambda: self._desk.ask(wishes.COPY),
            "End this match…": lambda: confirm(
                self._desk.window, question, "End it", self.runner.end
            ),
        }

    def copy(self) -> None:
        match = self.runner.referee.match if self.runner.referee else self._ended
        if match is None or not (transcript := match.transcript()).games:
            raise MatchError("There is no move to copy yet.")
        copy_transcript(transcript, self._desk)


def play_tab(desk: Desk) -> TabPage:
    page = PlayPage(desk)
    return TabPage(page, PlayControls(desk, page.commands), page.scoreboard, copy=page.copy)
