"""The end of a round: how it went, and its misses to retry."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from bgstudy.drill.card import CardId
from bgstudy.drill.catalogue import KINDS, deck_of
from bgstudy.drill.keys import Pattern, Pick
from bgstudy.drill.round import Miss, Round
from bgstudy.figures import count
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.board_view import BoardView
from bgstudy.ui.widgets.controls import button, label
from bgstudy.ui.widgets.layout import STRETCH, Item, Panel, column, holding, row, scrolling, steady
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.working import Working


def _told(miss: Miss) -> Working:
    card, key = miss.card, miss.card.key
    score = card.scoreboard.score if card.scoreboard else None
    title = f"{deck_of(miss.id).name} at {score}" if score else deck_of(miss.id).name
    given = (
        key.options[key.letter(miss.given)] if isinstance(key, Pick) and miss.given else miss.given
    )
    told = (
        f"You said “{given}”, and the answer is “{key.shown}”."
        if given
        else f"The answer is “{key.shown}”."
    )
    if isinstance(key, Pattern):
        told = ""
    question = "" if card.position else card.question.partition("\n")[0]
    return Working(title, note=" ".join(filter(None, (question, told, miss.slip))))


def _entry(miss: Miss) -> Item:
    words = WorkingView("A miss", 1.0)
    words.show_working(_told(miss))
    if miss.card.position is None:
        return words
    board = BoardView()
    board.show_position(miss.card.position, miss.card.on_roll)
    board.setFixedSize(board.minimumSizeHint())
    return row(board, column(words, STRETCH), gap=theme.WIDE)


class Ending(Panel):
    retry_wanted = Signal()
    done = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.missed: list[CardId] = []
        self.headline, self.summary = label(scale=1.5, bold=True, wrap=True), label(wrap=True)
        for text in (self.headline, self.summary):
            steady(text)
        self._list = scrolling(QWidget())
        self._list.setAccessibleName("Your misses")
        self.retry = button("&Retry", self.retry_wanted.emit, "Ask these cards again, now.")
        self.close_button = button("Done (Esc)", self.done.emit, "Go back to the plan.")
        for each in (self.retry, self.close_button):
            each.setAutoDefault(True)
            each.setMinimumHeight(theme.em(2.4))
        buttons = row(self.retry, self.close_button, STRETCH)
        page = holding(column(self.headline, self.summary, buttons, self._list))
        page.setMaximumWidth(theme.em(56))
        layout = row(STRETCH, page, STRETCH, margin=theme.WIDE)
        layout.setStretchFactor(page, 100)
        self.setLayout(layout)

    def show_round(self, ended: Round, headline: str) -> None:
        right_now = {answer.card: answer.right for answer in ended.answers}
        can_return = [card for card in ended.misses if not KINDS[card.kind].once]
        self.missed = [card for card in can_return if not right_now[card]]
        self.headline.setText(headline or f"You missed {count(len(ended.misses), 'card')}.")
        told = [ended.summary]
        if mended := len(can_return) - len(self.missed):
            told.append(
                f"The misses include {count(mended, 'card')} that you have since got right."
            )
        if len(can_return) < len(ended.misses) and not ended.test:
            told.append("A new board to read is never asked again.")
        self.summary.setText(" ".join(told))
        listed = holding(column(*map(_entry, ended.misses.values()), STRETCH, gap=theme.WIDE))
        self._list.setWidget(listed)
        listed.setAutoFillBackground(False)
        self.retry.setText(f"&Retry {count(len(self.missed), 'card')}")
        self.retry.setVisible(bool(self.missed))

    def focus(self) -> None:
        (self.retry if self.missed else self.close_button).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.done.emit()
        else:
            super().keyPressEvent(event)
