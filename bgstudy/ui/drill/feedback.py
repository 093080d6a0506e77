"""The panel beside a question: its hints, and then the answer with its reasons."""

from collections.abc import Callable

from bgstudy.display.why import WhyParts
from bgstudy.drill.card import Card
from bgstudy.drill.keys import Mark
from bgstudy.drill.round import Round
from bgstudy.ui.shell.analyses import Analyses
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, label
from bgstudy.ui.widgets.keys import key_name
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, steady
from bgstudy.ui.widgets.why_view import WhyView
from bgstudy.working import Step, Working

GIVE_UP_KEYS = "Alt+G"


def _keys(sitting: Round) -> Working:
    steps = [Step("Mark, then go on", "", "Enter")]
    if not sitting.test and sitting.card and sitting.card.hints:
        steps.append(Step("A hint", "", "?"))
    if sitting.may_give_up:
        steps.append(Step("Give up", "", key_name(GIVE_UP_KEYS)))
    return Working("Keys", (*steps, Step("End the round", "", "Esc")))


class Feedback(Panel):
    def __init__(
        self, analyses: Analyses, look_up: Callable[[], object], compare: Callable[[], object]
    ) -> None:
        super().__init__()
        self.result = label(scale=1.25, bold=True, wrap=True)
        self.slip, self.so_far = (
            label(wrap=True),
            label(scale=theme.SMALL, role=theme.MUTED, wrap=True),
        )
        for text in (self.result, self.slip, self.so_far):
            steady(text)
        self.working = WhyView(analyses, "Hints and working", 1.0)
        self.open = button("Open this (O)", look_up, "See it in its own tab. The round waits here.")
        self.compare = button(
            "Compare (C)", compare, "Show a reference position of this kind beside the board."
        )
        self.compare.setCheckable(True)
        self.setLayout(
            column(
                self.result,
                self.slip,
                self.working,
                self.so_far,
                row(self.open, self.compare, STRETCH),
                margin=theme.WIDE,
            )
        )

    def show_round(self, sitting: Round, differences: Working | None) -> None:
        assert sitting.card is not None
        if sitting.mark:
            self._show_answer(sitting, sitting.card, sitting.mark, differences)
        else:
            self._show_hints(sitting)
            self.working.prepare(sitting.card.reading)  # while the player thinks
        for widget in (self.result, self.open):
            widget.setVisible(sitting.mark is not None)
        self.compare.setVisible(bool(sitting.mark and sitting.card.compare))
        self.compare.setChecked(differences is not None)
        self.slip.setVisible(bool(self.slip.text()))
        self.working.to_the_top()

    def _show_hints(self, sitting: Round) -> None:
        self.result.clear()
        self.slip.clear()
        hints = [Working("" if i else "Hint", note=hint) for i, hint in enumerate(sitting.hints)]
        about = Working(sitting.title or sitting.deck.name, note=sitting.deck.asks), _keys(sitting)
        self.working.show_why(WhyParts(tuple(hints or about)))

    def _show_answer(
        self, sitting: Round, card: Card, mark: Mark, differences: Working | None
    ) -> None:
        self.result.setText(f"{'Right' if mark.right else 'Missed'}. {card.answer}")
        self.result.setForegroundRole(theme.TAKE if mark.right else theme.PASS)
        self.slip.setText("" if mark.right else mark.slip)
        self.working.show_why(
            WhyParts((differences,)) if differences else card.why(sitting.answers[-1].given)
        )
