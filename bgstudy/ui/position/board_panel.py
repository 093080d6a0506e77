"""The board with what sets it up, copies it and keeps it."""

from dataclasses import replace
from functools import partial

from bgstudy.game.board import EMPTY, OPENING, Board
from bgstudy.game.notation import paths
from bgstudy.game.plays import ROLLS, Play
from bgstudy.match.scoreboard import Side
from bgstudy.paint.board import NOTHING, Pointing
from bgstudy.study.entry import with_position
from bgstudy.ui.position.board_editor import HOW, BoardEditor
from bgstudy.ui.position.commands import COPY_GNUBG_ID, COPY_PICTURE, COPY_XGID, SAVED
from bgstudy.ui.position.play_mode import PlayMode
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, add_action, button, label, menu_button
from bgstudy.ui.widgets.keys import key_name
from bgstudy.ui.widgets.layout import STRETCH, Pages, Panel, column, holding, row, steady
from bgstudy.views.position.examples import ADAMS


class BoardPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._model = model = desk.model
        self.editor, self._drawn = BoardEditor(model), NOTHING
        set_up, self.examples = menu_button(
            "Set up", "Adams's five bear-offs, and boards to start from."
        )
        for example in ADAMS:
            add_action(
                self.examples,
                example.name,
                partial(model.apply, partial(with_position, position=example.position)),
            )
        self.examples.addSeparator()
        add_action(self.examples, "Opening position", partial(self._start_from, OPENING))
        add_action(self.examples, "Empty board", partial(self._start_from, EMPTY))
        copy, self.ids = menu_button(
            "Copy", "Copy this position's id or its picture, for another program or a forum."
        )
        for command in (COPY_XGID, COPY_GNUBG_ID):
            add_action(self.ids, command.text, partial(desk.run, command))
        add_action(self.ids, "Picture of the board", partial(desk.run, COPY_PICTURE))
        self.on_roll = Choice(
            "On roll",
            "Whose turn it is, and so whose cube decision.",
            {Side.ME: "You roll", Side.OPPONENT: "Opponent rolls"},
            lambda side: model.change_setup(lambda setup: setup._replace(on_roll=side, dice=None)),
        )
        self.dice = Choice(
            "Dice",
            "With dice, the plays are judged in place of the cube.",
            {None: "No dice"} | {dice: "{}-{}".format(*dice) for dice in ROLLS[::-1]},
            lambda dice: model.change_setup(lambda setup: setup._replace(dice=dice)),
        )
        self.dice.setFont(theme.font(theme.SMALL))
        paste = button(
            "Paste",
            partial(desk.ask, wishes.PASTE),
            f"An id or a whole analysis. {key_name('Ctrl+V')} works anywhere in the window.",
        )
        saved = button(
            "Saved…",
            partial(desk.run, SAVED),
            "Save this position with a note, open a saved one, or make a set.",
        )
        for control in (set_up, copy, self.on_roll, paste, saved):
            control.setFont(theme.font(theme.SMALL))
            control.setMinimumWidth(
                control.fontMetrics().horizontalAdvance("Saved…") + theme.em(1.2)
            )
        how = label(HOW.format(undo=key_name("Ctrl+Z")), 0.82, role=theme.MUTED, wrap=True)
        steady(how)
        play_on = button(
            "Play on from here",
            lambda: desk.ask(wishes.PLAY_ON, model.study.position, model.study.setup.on_roll),
            wishes.PLAY_ON_TIP,
        )
        add_action(self.examples, play_on.text(), play_on.click)  # a zoom hides the button
        play_on.setFont(theme.font(theme.SMALL))
        self._beneath = column(self.dice, play_on, gap=theme.TIGHT)
        under = row(how, self._beneath)
        under.setStretch(0, 1)
        self._under, self._paste = holding(under), paste
        self._top = row(paste, set_up, self.on_roll, STRETCH, copy, saved, gap=theme.TIGHT)
        self.playing, self._modes = PlayMode(), Pages()
        self._modes.addWidget(holding(column(self.editor, self._under, gap=theme.TIGHT)))
        self._modes.addWidget(self.playing)
        self.playing.made.connect(self._stop_playing)
        layout = column(
            self._top,
            self._modes,
            gap=theme.TIGHT,
            margin=theme.WIDE - 2,
        )
        self.setLayout(layout)

    def give_the_board_room(self, zoomed: bool) -> None:
        """The lines under the board make way for it, and the dice take the place of Paste."""
        (self._top if zoomed else self._beneath).insertWidget(3 if zoomed else 0, self.dice)
        self._under.setVisible(not zoomed)
        self._paste.setVisible(not zoomed)

    def make_a_play(self) -> None:
        self._modes.setCurrentWidget(self.playing)
        self.playing.begin(self._model.study.position, self._model.study.setup.on_roll)

    def _stop_playing(self) -> None:
        self._modes.setCurrentIndex(0)

    def _start_from(self, board: Board) -> None:
        self._model.change_setup(lambda setup: setup._replace(board=board, dice=None))

    def refresh(self, play: Play | None = None, after: bool = False) -> None:
        """A `play` is drawn on the board, or with `after` it is made there."""
        study = self._model.study
        position, dice = study.position, study.setup.dice
        if position != self.playing.position:
            self._stop_playing()
        made = replace(position, board=play.board) if play and after else position
        self.editor.show_position(made, study.setup.on_roll)
        self.editor.setEnabled(made is position)  # a click would change a board that is not on view
        drawn = Pointing(paths=paths(position.board, play)) if play and not after else NOTHING
        if drawn != self._drawn or play:
            self._drawn = drawn
            self.editor.point(drawn)
        self.on_roll.show_key(study.setup.on_roll)
        self.dice.show_key(dice and (max(dice), min(dice)))

    def point(self, pointing: Pointing) -> None:
        """The play stays drawn under the marks of a sentence."""
        self.editor.point(pointing._replace(paths=pointing.paths or self._drawn.paths))
