"""The user's choices on the Play tab: those for a new match, and those in the bar."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from bgstudy.match.scoreboard import Scoreboard
from bgstudy.play.options import LENGTHS, Opponent, Pace
from bgstudy.store.matches.mine import losses_by_score
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, add_action, caption, menu_button
from bgstudy.ui.widgets.layout import row
from bgstudy.views.practice import starting_scores

# For each option: its caption, what it does, and its values.
_FOR_A_NEW_MATCH: dict[str, tuple[str, str, dict[Any, str]]] = {
    "length": ("Match to", "The points needed to win.", {each: str(each) for each in LENGTHS}),
    "opponent": (
        "Opponent",
        "The club player misjudges the wins, so you meet early doubles and wrong takes.",
        {Opponent.CLUB_PLAYER: "A club player", Opponent.ENGINE: "The engine at its best"},
    ),
    "tutor": (
        "Mode",
        "Whether you are told of an error at once.",
        {True: "Tutor: stop me after an error", False: "Tournament: tell me at the end"},
    ),
    "own_checkers": (
        "My checkers",
        "Only the plays that you make yourself count as yours.",
        {False: "The engine moves them", True: "I move them"},
    ),
}
_SWITCHES = {
    "tutor": "Stop me after an error",
    "own_checkers": "Move my own checkers",
    "pips": "Show the pips",
    "briefing": "Show a briefing before each game",
}


def _prefer(desk: Desk, option: str, value: Any) -> None:
    preferences = desk.home.preferences
    desk.prefer(preferences._replace(play=preferences.play._replace(**{option: value})))


class NewMatch(QWidget):
    """The form that is filled in before a match."""

    score_chosen = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._choices, form = desk, {}, QFormLayout()
        form.setContentsMargins(0, theme.GAP, 0, 0)
        form.setSpacing(theme.GAP)
        for option, (name, tip, values) in _FOR_A_NEW_MATCH.items():
            self._choices[option] = choice = Choice(
                name, tip, values, partial(_prefer, desk, option)
            )
            form.addRow(caption(name, choice), choice)
        self._score = Choice(
            "Start at",
            "The score of the first game.",
            {None: ""},
            lambda _: self.score_chosen.emit(),
        )
        form.insertRow(1, caption("Start at", self._score), self._score)
        self.setLayout(form)

    @property
    def scoreboard(self) -> Scoreboard:
        """A match is made longer if its score needs that."""
        scoreboard, score = Scoreboard(self._desk.home.preferences.play.length), self._score.key
        return scoreboard.at(score) if score else scoreboard

    def show_options(self) -> None:
        for option, choice in self._choices.items():
            choice.show_key(getattr(self._desk.home.preferences.play, option))

    def offer_scores(self) -> None:
        home, chosen = self._desk.home, self._score.key
        losses = losses_by_score(home.matches) if home.has_matches else {}
        scores = starting_scores(self._desk.model.study.scoreboard.score, losses)
        self._score.offer(scores)
        self._score.show_key(chosen if chosen in scores else None)


class PlayControls(QWidget):
    """The pace, and a menu for the rest. `commands` gives the items that act on the match in hand."""

    def __init__(self, desk: Desk, commands: Callable[[], dict[str, Callable[[], object]]]) -> None:
        super().__init__()
        self._desk, self._commands = desk, commands
        paces = {pace: pace.capitalize() for pace in Pace}
        pace = Choice(
            "Pace", "How quickly the engine moves.", paces, partial(_prefer, desk, "pace")
        )
        pace.show_key(desk.home.preferences.play.pace)
        more, self._menu = menu_button("&More", "The tutor, the pips, and ending the match.")
        self._menu.aboutToShow.connect(self._fill_menu)
        self.setLayout(row(caption("Pace", pace), pace, more, gap=theme.GAP - 2))

    def _fill_menu(self) -> None:
        self._menu.clear()
        for option, text in _SWITCHES.items():
            is_on = getattr(self._desk.home.preferences.play, option)
            action = add_action(self._menu, text, partial(_prefer, self._desk, option, not is_on))
            action.setCheckable(True)
            action.setChecked(is_on)
        self._menu.addSeparator()
        for text, run in self._commands().items():
            add_action(self._menu, text, run)
