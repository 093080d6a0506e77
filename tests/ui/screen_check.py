"""Checks that what is on screen is what the state says, worked out afresh."""

from PySide6.QtWidgets import QApplication

from bgstudy.match.scoreboard import Side
from bgstudy.play.referee import CHOICES
from bgstudy.views.briefing.figures import briefing
from bgstudy.views.briefing.table import briefing_table
from bgstudy.views.cube.answer import cube_answer, cube_verdict
from bgstudy.views.meaning import meaning
from bgstudy.views.position.verdict import verdict
from bgstudy.views.table.shown import grid_view, inspect


def assert_screen_matches_state(window):
    study, panels = window.model.study, window.panels
    assert window.windowTitle().startswith(study.table.title)
    assert panels.bar.tables.currentText() == study.table.name
    assert panels.scoreboard.me.points.value() == study.scoreboard.mine
    assert panels.scoreboard.opponent.points.value() == study.scoreboard.theirs
    assert panels.scoreboard.cube.key == study.cube
    assert panels.scoreboard.meaning.text() == meaning(study.scoreboard)
    score_acts = study.tab in ("table", "position")
    assert panels.bar.tables.isVisible() is panels.scoreboard.isVisible() is score_acts
    if study.table.elo or not score_acts:
        assert window.edge_place.isVisible() is score_acts
    focus = QApplication.focusWidget()
    assert focus is None or focus.isVisible(), focus.accessibleName() or focus
    page = panels.page(study.tab).widget
    assert page.isVisible()
    if check := _CHECKS.get(study.tab):
        check(window, page, study)


def _table(window, page, study):
    assert page.grid.table.grid.view == grid_view(study)
    assert page.grid.table.selected == study.score
    assert page.inspector.panel.figure.text() == inspect(study).figure
    cube = window.cube
    assert cube.figure.text() == cube_answer(study).figure
    assert cube.verdict.text() == cube_verdict(study).text
    assert cube.switch.isChecked() == study.follows_position
    assert cube.switch.isVisible() or not study.follows_position
    assert cube.efficiency.slider.value() == round(
        100 * study.double.efficiency_of(study.efficiency)
    )
    if (figures := page.inspector.panel.briefing.figures).isVisible():
        assert figures.shown == briefing_table(briefing(study.stakes()))


def _position(_window, page, study):
    assert page.board.editor.board == study.setup.board or page.plays.after.isChecked()
    assert page.board.editor.on_roll is study.setup.on_roll
    answer = page.plays if study.position.dice else page.verdict
    assert answer.isVisible() is page.details.isVisible() is not study.verdict_hidden
    if study.verdict_hidden:
        return
    if study.position.dice:
        assert study.ranked is None or study.ranked.position.key == study.position.key
        return
    table = study.table if study.setup.on_roll is Side.ME else study.table.flipped
    if analysis := study.analysis:
        assert analysis.table == (table if analysis.source == "exact" else table.without_edge)
        assert analysis.position.key == study.position.key
        assert page.verdict.answer.text() == verdict(analysis).answer
    else:
        assert page.verdict.source.text() == ""
    score_map = page.details.views["map"]
    for score, analysis in score_map.solved.items() if score_map.isVisible() else ():
        assert analysis.table == (table if analysis.source == "exact" else table.without_edge)
        scoreboard = study.scoreboard.at(score).in_play()
        assert analysis.position.key == study.setup._replace(dice=None).position(scoreboard).key


def _drill(_window, page, study):
    if sitting := page.asking.round:
        assert sitting.table == study.table.without_edge


def _matches(_window, page, _study):
    if page.decisions.isVisible() and (entry := page.decisions.entry):
        assert page.decisions.board.position == entry.decision.position
        assert page.line is None or page.line.id == entry.match


def _play(_window, page, _study):
    runner = page.runner
    if runner.stage in CHOICES and not runner.paused:
        assert page.table.board.position == runner.referee.match.game.position
        assert [key for key, each in page.table.answers.items() if each.isEnabled()] == [
            *CHOICES[runner.stage]
        ]


_CHECKS = {
    "table": _table,
    "position": _position,
    "drill": _drill,
    "matches": _matches,
    "play": _play,
}
