"""The board of a practice match, and beside it what the user is asked or told."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from bgstudy.engine import sage
from bgstudy.engine.sage_setup import why_not_installed
from bgstudy.errors import BgstudyError
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.game import Game
from bgstudy.game.making import typed_play
from bgstudy.game.notation import paths, play_text
from bgstudy.game.plays import Play
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.match.stakes import Stakes
from bgstudy.paint.board import NOTHING, PLAYERS, Pointing
from bgstudy.play.practice import Practice
from bgstudy.play.referee import CHOICES, Referee, Stage
from bgstudy.review.plays import CheckerPlay
from bgstudy.review.shelf import PRACTICE_NAMES, Entry
from bgstudy.ui.matches.controls import review_table
from bgstudy.ui.play.choices import NewMatch
from bgstudy.ui.play.runner import Runner
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.table.briefing import BriefingView
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, describe, give_focus, label
from bgstudy.ui.widgets.keys import add_key
from bgstudy.ui.widgets.layout import (
    STRETCH,
    Pages,
    Panel,
    column,
    holding,
    row,
    scrolling,
    steady,
    with_side,
)
from bgstudy.ui.widgets.play_board import HOW_TO_MOVE, PlayBoard
from bgstudy.ui.widgets.rows_view import RowsView
from bgstudy.ui.widgets.why_view import WhyView
from bgstudy.views import practice as words
from bgstudy.views.matches.decision import decision_view

_CUBE_BUTTONS = {
    CubeChoice.NO_DOUBLE: ("Roll", "RNG"),  # N is no double and G too good, as in the drill
    CubeChoice.DOUBLE: ("Double", "D"),
    CubeChoice.TAKE: ("Take", "T"),
    CubeChoice.PASS: ("Pass", "P"),
}


def keyed(pressed: QPushButton, *keys: str) -> QPushButton:
    """A large button. Holding its key down does not answer the next question too."""
    pressed.setMinimumHeight(theme.em(2.6))
    pressed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for key in keys:
        add_key(pressed, key, pressed.click).setAutoRepeat(False)
    return pressed


class PlayTable(QWidget):
    """With no match in progress, it shows the form for a new one."""

    start_wanted = Signal()

    def __init__(self, desk: Desk, runner: Runner) -> None:
        super().__init__()
        self._desk, self._runner = desk, runner
        self._making: Game | None = None  # the roll that the user is playing on the board
        self._listed: Practice | None = None
        self._paths: list[list[int]] = []
        self.board, board_side = PlayBoard(), Panel()
        self.board.moved.connect(self._show_so_far)
        board_side.setLayout(column(self.board, margin=theme.WIDE - 2))
        self.heading = label(scale=1.4, bold=True, wrap=True)
        self.account = label(scale=0.93, wrap=True)
        for text in (self.heading, self.account):
            steady(text)
        self.account.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.account.setMinimumHeight(2 * self.account.fontMetrics().lineSpacing() + 2)
        side = Panel()
        layout = column(
            self.heading, self.account, self._buttons(), self._parts(), margin=theme.WIDE
        )
        layout.setStretch(3, 1)
        side.setLayout(layout)
        self.setLayout(with_side(board_side, side, 36, ems=(27, 38)))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _buttons(self) -> QWidget:
        """Each answer keeps its own place, so that a click that is meant for Roll never takes."""
        self.answers = {
            choice: keyed(
                button(f"{name} ({keys[0]})", partial(self._runner.choose, choice)), *keys
            )
            for choice, (name, keys) in _CUBE_BUTTONS.items()
        }
        self._asking = holding(row(*self.answers.values(), gap=theme.TIGHT))
        self.enter = keyed(button("Go on", self._enter), "Return", "Enter")
        self.enter.setFont(theme.font(bold=True))
        self.take_back = keyed(button("Take back", self._take_back), "Backspace")
        self.field = QLineEdit(maxLength=40, placeholderText="Or type it, such as 13/8 24/21")
        describe(self.field, "Your play")
        going_on = row(self.enter, self.take_back, gap=theme.TIGHT)
        return holding(column(self._asking, going_on, self.field, gap=theme.TIGHT))

    def _parts(self) -> Pages:
        self.form, self.briefing = NewMatch(self._desk), BriefingView()
        self.moves = RowsView("Moves of this game")
        self.moves.setSelectionMode(RowsView.SelectionMode.NoSelection)
        self.moves.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.reasons = WhyView(self._desk.analyses, "Why this is the right action")
        self.reasons.pointed.connect(self._point)
        self._briefed = scrolling(holding(column(self.briefing, STRETCH)))
        self._pages = Pages()
        for part in (self.form, self._briefed, self.moves, self.reasons):
            self._pages.addWidget(part)
        return self._pages

    # What the user does

    def _enter(self) -> None:
        if self._runner.referee is None:
            self.start_wanted.emit()
        elif (game := self._making) and game.dice:
            try:
                self._runner.choose(typed_play(game.board, game.dice, self.field.text()))
            except BgstudyError as error:
                self.account.setText(str(error))
        else:
            self._runner.carry_on()

    def _take_back(self) -> None:
        (self.board if self._making else self._runner).take_back()

    # What is shown

    def _say(self, heading: str, account: str = "", enter: str = "", error: bool = False) -> None:
        self.heading.setText(heading)
        self.heading.setForegroundRole(theme.PASS if error else theme.Role.WindowText)
        self.account.setText(account)
        self.enter.setText(f"{enter} (Enter)")
        self.enter.setAccessibleName(enter)
        self.enter.setVisible(bool(enter))
        self._asking.setVisible(not enter)

    def _show_game(self, game: Game, play: Play | None = None) -> None:
        self._paths = paths(game.position.board, play) if play else []
        self.board.show_position(game.position, game.on_roll or Side.ME, PLAYERS)
        self._point(NOTHING)

    def _point(self, pointing: Pointing) -> None:
        self.board.point(pointing._replace(paths=self._paths))

    def refresh(self) -> Scoreboard:
        """Show the match as it stands, and return the scoreboard that goes with it."""
        runner, referee = self._runner, self._runner.referee
        stage = None if runner.paused else runner.stage
        to_play = referee.match.game if referee and stage is Stage.OWN_PLAY else None
        if self._making != to_play:
            self._making = None
            self.board.end()
        if self.field.hasFocus() and stage is not Stage.OWN_PLAY:
            self.setFocus()  # or the next control would get the keys
        self.field.setVisible(stage is Stage.OWN_PLAY)
        self.take_back.setVisible(stage in (Stage.OWN_PLAY, Stage.TUTOR))
        self.take_back.setText("Take back (Backspace)" if stage is Stage.TUTOR else "Take back")
        self.board.hide_pips(not self._desk.home.preferences.play.pips and stage is not Stage.TUTOR)
        for choice, answer in self.answers.items():
            answer.setEnabled(stage is not None and choice in CHOICES.get(stage, ()))
        if referee is None:
            return self._show_form()
        if stage is Stage.TUTOR:
            self._show_verdict(referee)
        elif stage is Stage.OWN_PLAY:
            self._ask_for_a_play(referee.match)
        elif stage is Stage.NEXT_GAME or (stage is None and not referee.match.steps):
            self._show_the_break(referee)
        else:
            self._show_play(referee)
        return runner.showing.before.scoreboard if runner.showing else referee.match.scoreboard

    def _show_form(self) -> Scoreboard:
        self.form.show_options()
        self._show_game(Game(self.form.scoreboard))
        self._pages.setCurrentWidget(self.form)
        self._say("Play a match for the cube", words.INTRODUCTION, "Start")
        for part in (self.enter, self.form):
            part.setEnabled(sage.installed())
        if not sage.installed():
            why = f"{why_not_installed()} The rest of bgstudy works without it."
            self._say("Playing needs the engine", why, "Start")
        return self.form.scoreboard

    def _list_moves(self, match: Practice) -> None:
        self._pages.setCurrentWidget(self.moves)
        if match is not self._listed:
            self._listed = match
            self.moves.show_rows(words.moves_so_far(match))
            self.moves.scrollToBottom()

    def _show_the_break(self, referee: Referee) -> None:
        """Before a game there is the result of the last one, and the briefing for the new score."""
        match, table = referee.match, review_table(self._desk)
        self._show_game(match.game)
        if match.game.result:
            self._say(*words.result(match), "Next game")
        else:
            self._say("The first game", self._runner.problem, "Begin")
        score = match.scoreboard.score
        if referee.options.briefing and score and score.trailer_needs <= table.size:
            self.briefing.show_stakes(Stakes(score, table))
            self._pages.setCurrentWidget(self._briefed)
        else:
            self._list_moves(match)

    def _show_play(self, referee: Referee) -> None:
        runner, match = self._runner, referee.match
        step = runner.showing
        self._list_moves(match)
        if step and not runner.made:
            self._show_game(step.before, step.act if isinstance(step.act, Play) else None)
        else:
            self._show_game(match.game)
        if runner.paused:
            heading = "The engine has stopped" if runner.problem else "Your match is waiting"
            self._say(heading, runner.problem, "Go on")
        elif runner.stage in CHOICES:
            self._say(words.question(match.game))
        elif step and step.act is CubeChoice.TAKE:
            self._say(words.happening(step))
        elif referee.playing_out and not runner.ending:
            self._say("The game plays itself out", words.NOTHING_TO_DECIDE, "Skip to the result")
        else:
            self._say(words.happening(step) if step else "")

    def _show_verdict(self, referee: Referee) -> None:
        match, decision = referee.match, referee.in_hand
        assert decision is not None
        entry = Entry(0, match.players, match.day, decision)
        view = decision_view(entry, PRACTICE_NAMES, review_table(self._desk))
        best = decision.evaluation.plays[0].play if isinstance(decision, CheckerPlay) else None
        self._show_game(match.game, best)
        self._say(view.heading, view.account, "Let it stand", error=True)
        self.take_back.setEnabled(True)
        self.reasons.show_why(view.why)
        if self._pages.currentWidget() is not self.reasons:
            self._pages.setCurrentWidget(self.reasons)
            self.reasons.to_the_top()

    def _ask_for_a_play(self, match: Practice) -> None:
        self._list_moves(match)
        if self._making is None:
            self._making = match.game
            self.board.begin(match.game.position, Side.ME)
            self._show_so_far()
            give_focus(self.field)

    def _show_so_far(self) -> None:
        assert self._making is not None
        so_far = self.board.so_far
        self._say(words.question(self._making), HOW_TO_MOVE, "Done")
        self.field.setText(play_text(self._making.board, so_far) if so_far else "")
        self.take_back.setEnabled(so_far is not None)
