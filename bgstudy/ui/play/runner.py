"""Keeps a practice match moving: it asks the workers, paces the engine's acts, and saves each step."""

from contextlib import suppress
from datetime import date

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bgstudy.errors import BgstudyError, FileError
from bgstudy.play.practice import Act, Practice, Step
from bgstudy.play.referee import Referee, Stage
from bgstudy.play.thoughts import Thought
from bgstudy.record.match import Match
from bgstudy.store.builtin import DEFAULT, builtin
from bgstudy.store.practice import load_practice, save_practice
from bgstudy.ui.matches.commands import carry_on_review
from bgstudy.ui.shell.analyses import Priority
from bgstudy.ui.shell.desk import Desk

_ANNOUNCED = 0.6  # the share of a play's time for which it is drawn before it is made


class Runner(QObject):
    """The match in progress, if there is one.

    `showing` is a step of the engine's that is on view, and it has been `made` for the last part of
    its time. A match that is `paused` waits for the user, and `problem` may say why.
    """

    changed = Signal()
    ended = Signal(object, object, object)  # the match, its record, and its number among the kept

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.referee: Referee | None = None
        self.showing: Step | None = None
        self.made = self.paused = self.skipping = self.ending = False
        self.problem = ""
        self._on_view = self._unsaved = False
        self._following: Practice | None = None
        self._seconds = 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._time_is_up)
        self.order = desk.analyses.order(Priority.AWAITED)
        self.order.produced.connect(self._learn)
        self.order.failed.connect(self._fail)
        desk.preferences_changed.connect(self._go_on)
        desk.closing.connect(lambda: self.set_on_view(False))

    def resume(self) -> None:
        """Take up the match that was being played when the window was last closed."""
        if match := load_practice(self._desk.home.practice_file):
            self._take_up(match)
            self.paused = self.stage is Stage.ENGINE

    def begin(self, match: Practice) -> None:
        """A match in progress is ended and kept first."""
        if self.referee:
            self._following = match
            self.end()
            return
        self._take_up(match)
        self.paused = self._desk.home.preferences.play.briefing and not match.game.on_roll
        self._move_to(match)

    def _take_up(self, match: Practice) -> None:
        self.referee = Referee(match, self._desk.home.preferences.play, builtin(DEFAULT))
        self.showing, self.problem = None, ""
        self.skipping = self.ending = False

    @property
    def stage(self) -> Stage | None:
        """A question waits until the step before it has been shown."""
        if self.referee is None:
            return None
        return Stage.ENGINE if self.showing or self.ending else self.referee.stage

    def set_on_view(self, on_view: bool) -> None:
        """The checkers do not move while another tab is on view."""
        self._on_view = on_view
        if on_view:
            self._go_on()
        else:
            self._timer.stop()
            self.showing = None

    # What the user does

    def choose(self, act: Act) -> None:
        assert self.referee is not None
        self._move_to(self.referee.match.chosen(act))

    def take_back(self) -> None:
        assert self.referee is not None
        self._move_to(self.referee.match.taken_back())

    def carry_on(self) -> None:
        """Go on after a pause, a verdict or a game, or else skip to the result of this game."""
        assert self.referee is not None
        match, stage = self.referee.match, self.stage
        if self.paused:
            self.paused, self.problem = False, ""
        elif stage is Stage.NEXT_GAME:
            match = match.next_game()
        elif stage is Stage.TUTOR and match.counted is not None:
            match = match.after(match.counted)
        elif self.referee.playing_out:
            self.skipping, self.showing = True, None
        self._move_to(match)

    def end(self) -> None:
        self.ending, self.paused, self.showing, self.problem = True, False, None, ""
        self._go_on()

    # What goes on by itself

    def _move_to(self, match: Practice) -> None:
        self._set(match)
        self._go_on()

    def _set(self, match: Practice) -> None:
        assert self.referee is not None
        self.referee.match = match
        self.skipping = self.skipping and not match.game.result
        try:
            save_practice(self._desk.home.practice_file, match)
            self._unsaved = False
        except FileError as error:
            if not self._unsaved:
                self._desk.model.refused.emit(f"This match is not being saved. {error}")
            self._unsaved = True

    def _learn(self, thought: Thought, answer: object) -> None:
        if self.referee:
            self.referee.known[thought] = answer
            self._go_on()

    def _fail(self, problem: str) -> None:
        self.paused, self.problem = True, problem
        if self.ending:  # the review judges the cube later, and the user is not held up
            self._keep()
        self.changed.emit()

    def _time_is_up(self) -> None:
        if self.showing and not self.made:
            self.made = True
            self._timer.start(round(1000 * (1 - _ANNOUNCED) * self._seconds))
        else:
            self.showing = None
        self._go_on()

    def _act(self, referee: Referee) -> None:
        """Carry out the acts that take no time, and then begin to show one that does."""
        while not self.showing and (act := referee.next_act()) is not None:
            self._seconds = 0 if self.skipping else referee.seconds_for(act)
            self._set(referee.match.after(act))
            if self._seconds:
                self.showing, self.made = referee.match.steps[-1], False
                self._timer.start(round(1000 * _ANNOUNCED * self._seconds))

    def _go_on(self) -> None:
        if (referee := self.referee) and self._on_view and not self.problem:
            referee.options = self._desk.home.preferences.play
            if not (self.paused or self.ending):
                self._act(referee)
            self.ending = self.ending or self.stage is Stage.OVER
            wanted = referee.unjudged() if self.ending else referee.wanted()
            self.order.start(wanted)
            if self.ending and not wanted:
                self._keep()
        self.changed.emit()

    def _keep(self) -> None:
        """The file goes only once the match is safely among the kept ones."""
        assert self.referee is not None
        match, record, number = self.referee.match, self.referee.record(), None
        self.referee, self.paused, self.problem = None, False, ""
        try:
            number = self._stored(match, record)
        except BgstudyError as error:
            self._desk.model.refused.emit(f"The match could not be kept. {error}")
        following, self._following = self._following, None
        if following:
            self.begin(following)
        else:
            self.ended.emit(match, record, number)

    def _stored(self, match: Practice, record: Match | None) -> int | None:
        desk, number = self._desk, None
        if record:
            number = desk.home.matches.add_practice(record, match.seed, date.today())
            desk.matches_changed.emit()
            carry_on_review(desk)
        with suppress(FileError):  # a match that comes back is not kept twice
            save_practice(desk.home.practice_file, None)
        return number
