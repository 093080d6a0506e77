"""A round in progress: type, Enter, Enter."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from bgstudy.drill.card import Card
from bgstudy.drill.catalogue import KINDS
from bgstudy.drill.keys import Pattern, Pick, RightPlay
from bgstudy.drill.round import Round
from bgstudy.errors import BgstudyError
from bgstudy.game.notation import play_text
from bgstudy.ui.drill.boards import Boards
from bgstudy.ui.drill.feedback import GIVE_UP_KEYS, Feedback
from bgstudy.ui.drill.pattern import HOW, PatternGrid
from bgstudy.ui.drill.score_sign import ScoreSign
from bgstudy.ui.shell.analyses import Analyses
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, describe, give_focus, label
from bgstudy.ui.widgets.keys import add_key
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, steady
from bgstudy.ui.widgets.play_board import HOW_TO_MOVE

_CENTRE = Qt.AlignmentFlag.AlignCenter


class AnswerField(QLineEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (
            event.text() in ("?", "#")
            or event.key() == Qt.Key.Key_Escape
            or (self.isReadOnly() and event.text().isalpha())
        ):
            event.ignore()  # the round's own keys
        else:
            super().keyPressEvent(event)


class QuestionView(QWidget):
    ended = Signal()
    look_up = Signal(object)
    waiting = Signal()
    moved = Signal()  # to an answer, or to the next card

    def __init__(self, analyses: Analyses) -> None:
        super().__init__()
        self.round: Round | None = None
        self._guidance = ""
        self._pips_wanted = self._comparing = False
        self._ticker = QTimer(self, interval=500)
        self._ticker.timeout.connect(self._show_place)
        asking, self.feedback = (
            self._asking_side(),
            Feedback(analyses, self._look_up, self._compare),
        )
        self.feedback.working.pointed.connect(self.boards.point)
        layout = row(asking, self.feedback)
        layout.setStretch(0, 3)
        layout.setStretch(1, 2)
        self.setLayout(layout)

    def _asking_side(self) -> Panel:
        self.deck, self.place = label(bold=True), label(role=theme.MUTED)
        self.sign, self.boards, self.pattern = ScoreSign(), Boards(), PatternGrid()
        self.board = self.boards.own
        self.pattern.finished.connect(self._enter)
        self.question = label(scale=1.3, bold=True, wrap=True)
        self.tolerance = label(role=theme.MUTED, wrap=True)
        for text in (self.question, self.tolerance):
            text.setAlignment(_CENTRE)
            steady(text)
        self.field = AnswerField(maxLength=40, alignment=_CENTRE)
        describe(self.field, "Your answer")
        self.field.setFixedWidth(theme.em(12))
        self.field.returnPressed.connect(self._enter)
        self.options = [button("", partial(self._pick, index)) for index in range(4)]
        self.submit = button("Answer", self._enter, "Enter")
        self.hint = button(
            "Hint (?)", self._hint, "The next step only. The card then comes back sooner."
        )
        self.pips = button("Pips (#)", self._show_pips, "Show the pip counts. This is no hint.")
        self.take_back = button("Take back", self.board.take_back, "Undo the last move.")
        self.board.moved.connect(self._show_the_play)
        self.give_up = button(
            "Give up", lambda: self._answer(None), "Show the answer, and count it as a miss."
        )
        add_key(self.give_up, GIVE_UP_KEYS, self.give_up.click)
        self._pictures = row(STRETCH, self.boards, self.pattern, self.sign, STRETCH, gap=theme.WIDE)
        self._pictures.setStretchFactor(self.boards, 50)
        self._pictures.setStretchFactor(self.pattern, 50)
        self._asking = column(
            row(self.deck, self.place, STRETCH, button("End round (Esc)", self._end)),
            STRETCH,
            self._pictures,
            self.question,
            row(STRETCH, *self.options, STRETCH),
            row(
                STRETCH,
                self.field,
                self.submit,
                self.take_back,
                self.pips,
                self.hint,
                self.give_up,
                STRETCH,
            ),
            self.tolerance,
            STRETCH,
            margin=theme.WIDE,
        )
        side = Panel()
        side.setLayout(self._asking)
        return side

    def begin(self, begun: Round) -> None:
        self.round = begun
        self._ticker.start()
        self.ask()

    def focus(self) -> None:
        give_focus(self.pattern if self.pattern.isVisible() else self.field)

    def ask(self) -> None:
        if self.round and self.round.awaited:
            self.waiting.emit()
            return
        if self.round is None or (card := self.round.card) is None:
            self._end()
            return
        self._pips_wanted = self._comparing = False
        self.board.end()
        key, painting = card.key, isinstance(card.key, Pattern)
        self.deck.setText(self.round.title or self.round.deck.name)
        self.question.setText(self.round.question)
        self._show_picture(card)
        options = list(key.options.items()) if isinstance(key, Pick) else []
        for option, (letter, name) in zip(self.options, options, strict=False):
            option.setText(f"{letter}: {name}")
            option.setAccessibleName(name)
        for index, option in enumerate(self.options):
            option.setVisible(index < len(options))
        marked = (
            f"{card.typing} It is marked {card.tolerance or self.round.deck.tolerance}.".strip()
            if not options
            else "Type the letter, then Enter."
        )
        self._guidance = HOW if painting else marked
        if isinstance(key, RightPlay):
            self._guidance = f"{HOW_TO_MOVE} Or type the play. Then press Enter."
        self.field.setFont(theme.font(1.1 if isinstance(key, RightPlay) else 1.5))
        self.field.clear()
        self.field.setVisible(not painting)
        self._show_state()

    def _show_picture(self, card: Card) -> None:
        self.boards.setVisible(card.position is not None)
        self.pattern.setVisible(isinstance(card.key, Pattern))
        self._asking.setStretchFactor(
            self._pictures, 50 * (not self.boards.isHidden() or not self.pattern.isHidden())
        )
        if card.scoreboard:
            self.sign.show_scoreboard(card.scoreboard, small=card.position is not None)
        if isinstance(card.key, Pattern):
            self.pattern.begin(card.key)

    def _show_place(self) -> None:
        if self.round:
            self.place.setText(self.round.place)

    def _show_state(self, problem: str = "") -> None:
        assert self.round is not None and self.round.card is not None
        card, mark = self.round.card, self.round.mark
        beside, differences = (
            card.compare() if card.compare and self._comparing else (card.beside, None)
        )
        self.sign.setVisible(
            card.scoreboard is not None and not differences
        )  # two boards need its room
        hidden = card.hides_pips and not (mark or self._pips_wanted)
        if card.position and (mark or not self.board.making):  # a hint leaves a play half made
            self.boards.show_card(card, beside, hidden, mark is not None)
        self.take_back.setVisible(isinstance(card.key, RightPlay))
        self.take_back.setEnabled(self.board.so_far is not None)
        self.pips.setVisible(card.hides_pips and not KINDS[self.round.id.kind].timed)
        self.pips.setEnabled(hidden)
        self._show_place()
        self.tolerance.setText(problem or self._guidance)
        self.tolerance.setForegroundRole(theme.PASS if problem else theme.MUTED)
        self.field.setReadOnly(mark is not None)
        self.submit.setText("Next" if mark else "Answer")
        self.hint.setEnabled(self.round.can_hint)
        self.hint.setVisible(not self.round.test and bool(card.hints))
        self.give_up.setVisible(self.round.may_give_up)
        for control in (self.give_up, *self.options):
            control.setEnabled(mark is None)
        self.feedback.show_round(self.round, differences)
        if mark:
            self.pattern.reveal()
        self.focus()
        self.moved.emit()

    def _enter(self) -> None:
        if self.round and self.round.mark:
            self.round.advance()
            self.ask()
        else:
            self._answer(
                Pattern.written(self.pattern.painted)
                if self.field.isHidden()
                else self.field.text()
            )

    def _pick(self, index: int) -> None:
        self.field.setText(self.options[index].text()[0])
        self._enter()

    def _answer(self, given: str | None) -> None:
        if self.round is None or self.round.mark:
            return
        try:
            self.round.answer(given)
        except BgstudyError as error:
            self.field.selectAll()
            self._show_state(str(error))
            return
        self._show_state()

    def _hint(self) -> None:
        if self.round:
            self.round.hint()
            self._show_state()

    def _show_the_play(self) -> None:
        assert self.round and self.round.card and self.round.card.position
        so_far = self.board.so_far
        self.field.setText(play_text(self.round.card.position.board, so_far) if so_far else "")
        self._show_state()

    def _show_pips(self) -> None:
        if self.pips.isVisible():
            self._pips_wanted = True
            self._show_state()

    def _compare(self) -> None:
        if self.round and self.round.mark:
            self._comparing = not self._comparing
            self._show_state()

    def _look_up(self) -> None:
        if self.round and self.round.card and self.round.mark:
            self.look_up.emit(self.round.card.open)

    def _end(self) -> None:
        self._ticker.stop()
        self.ended.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        actions = {
            "?": self._hint,
            "#": self._show_pips,
            "c": self._compare,
            "o": self._look_up,
            "\x1b": self._end,
        }
        if action := actions.get(
            "\x1b" if event.key() == Qt.Key.Key_Escape else event.text().lower()
        ):
            action()
        else:
            super().keyPressEvent(event)
