"""The panel beside a question: its hints, and then the answer with its reasons."""

from collections.abc import Callable

from bgstudy.drill.card import Card
from bgstudy.drill.keys import Mark, Pattern
from bgstudy.drill.round import Round
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, label
from bgstudy.ui.widgets.keys import key_name
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, scrolling, steady
from bgstudy.ui.widgets.plot_view import PlotView
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.working import Step, Working

GIVE_UP_KEYS = "Alt+G"


def _keys(sitting: Round) -> Working:
    steps = [Step("Mark, then go on", "", "Enter")]
    if not sitting.test:
        steps.append(Step("A hint", "", "?"))
    if sitting.may_give_up:
        steps.append(Step("Give up", "", key_name(GIVE_UP_KEYS)))
    return Working("Keys", (*steps, Step("End the round", "", "Esc")))


class Feedback(Panel):
    def __init__(self, look_up: Callable[[], object]) -> None:
        super().__init__()
        self.result = label(scale=1.5, bold=True, wrap=True)
        self.slip = label(scale=theme.LARGE, wrap=True)
        for text in (self.result, self.slip):
            steady(text)
        self.plot = PlotView("The answer as a chart")
        self.plot.setMinimumHeight(theme.em(11))
        self.working = WorkingView("Hints and working", 1.0, theme.GAP)
        self._text = scrolling(self.working)
        self.open = button("Open this (O)", look_up, "See it in its own tab. The round waits here.")
        self._column = column(
            self.result,
            self.slip,
            self._text,
            self.plot,
            row(self.open, STRETCH),
            margin=theme.WIDE,
        )
        self.setLayout(self._column)

    def show_round(self, sitting: Round) -> None:
        assert sitting.card is not None
        plot = sitting.card.picture() if sitting.mark else None
        if sitting.mark:
            self._show_answer(sitting.card, sitting.mark)
        else:
            self._show_hints(sitting)
        for widget in (self.result, self.open):
            widget.setVisible(sitting.mark is not None)
        self.slip.setVisible(bool(self.slip.text()))
        self.plot.setVisible(plot is not None)
        if plot:
            self.plot.show_plot(plot._replace(handle=None))
        self._text.verticalScrollBar().setValue(0)
        self._share_the_height()

    def _show_hints(self, sitting: Round) -> None:
        self.result.clear()
        self.slip.clear()
        hints = [Working("" if i else "Hint", note=hint) for i, hint in enumerate(sitting.hints)]
        about = Working(sitting.title or sitting.deck.name, note=sitting.deck.asks), _keys(sitting)
        self.working.show_working(*(hints or about))

    def _show_answer(self, card: Card, mark: Mark) -> None:
        shown = "" if isinstance(card.key, Pattern) else card.key.shown
        result = "Right." if mark.right else "Missed."
        self.result.setText(f"{result} The answer: {shown}" if shown else result)
        self.result.setForegroundRole(theme.TAKE if mark.right else theme.PASS)
        self.slip.setText("" if mark.right else mark.slip)
        self.working.show_working(card.working, *card.reasons)

    def _share_the_height(self) -> None:
        """The words get the room that they need, and the chart gets the rest."""
        needed = self.working.heightForWidth(self.width() - 2 * theme.WIDE) + theme.GAP
        self._text.setMaximumHeight(self.maximumHeight() if self.plot.isHidden() else needed)
        self._column.setStretchFactor(self._text, 100)
        self._column.setStretchFactor(self.plot, 1)

    def resizeEvent(self, _event: object) -> None:
        self._share_the_height()
