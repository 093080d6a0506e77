"""What stands beside the board while its verdict is hidden."""

from functools import partial

from PySide6.QtCore import Qt

from bgstudy.match.scoreboard import Side
from bgstudy.ui.position.commands import HIDE_VERDICTS, NEXT_OF_THE_SET, REVEAL
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, steady
from bgstudy.views.meaning import game_and_cube
from bgstudy.views.position.verdict import question_for


class AskTheRoom(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._model = desk.model
        self.question = label(scale=1.6, bold=True, wrap=True)
        self.setting = label(scale=1.25, wrap=True)
        for text in (self.question, self.setting):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            steady(text)
        show = button(
            "Show the verdict (F2)",
            partial(desk.run, REVEAL),
            "The next position's verdict will be hidden again.",
        )
        show.setFont(theme.font(theme.LARGE, bold=True))
        show.setMinimumHeight(theme.em(2.8))
        self._desk, self.next = (
            desk,
            button("Next position (F3)", partial(desk.run, NEXT_OF_THE_SET)),
        )
        stop = button("Stop hiding verdicts", partial(desk.run, HIDE_VERDICTS))
        self.setLayout(
            column(
                STRETCH,
                self.question,
                self.setting,
                show,
                self.next,
                STRETCH,
                stop,
                gap=theme.WIDE,
                margin=theme.WIDE,
            )
        )

    def refresh(self) -> None:
        study = self._model.study
        self.next.setVisible(self._desk.set_on_view is not None)
        who = "You are" if study.setup.on_roll is Side.ME else "Your opponent is"
        score = (
            f"You need {study.score.me}, and your opponent {study.score.opponent}."
            if study.score
            else ""
        )
        self.question.setText(question_for(study.position))
        lines = f"{who} on roll.", score, f"{game_and_cube(study.scoreboard.in_play())}."
        self.setting.setText("\n".join(filter(None, lines)))
