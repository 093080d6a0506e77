"""A click, a slider step and a sheet, in the real window with the whole 25×25 table on view."""

from dataclasses import replace
from functools import partial
from random import Random

from measure import open_window, painted, report_times, seconds
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bgstudy import Score
from bgstudy.sheets.compose import compose
from bgstudy.sheets.layouts import LAYOUTS
from bgstudy.sheets.output import as_pdf
from bgstudy.store.bank import bank
from bgstudy.study.quiz import Question, Quiz
from bgstudy.ui.shell import wishes
from bgstudy.views.sheet_options import SheetOptions

application, window = open_window()
model, table = window.model, window.grid.table
slider = window.cube.efficiency.slider
model.apply(lambda study: study.with_size(25))
application.processEvents()
assert not table.horizontalScrollBar().isVisible() and not table.verticalScrollBar().isVisible()


def slider_steps():
    model.apply(lambda study: study.at(Score(5, 4)))
    return [painted(application, partial(slider.setValue, value)) for value in range(101)]


def click(random=Random(1)):  # noqa: B008
    box = table.visualRect(table.grid.index(random.randint(2, 25), random.randint(2, 25)))
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=box.center())


report_times("Slider step, equity table", slider_steps(), 16)
report_times("Click on a score", [painted(application, click) for _ in range(200)], 33)
model.apply(lambda study: study.with_grid("take-point"))
report_times("Slider step, take-point grid", slider_steps(), 33)
model.apply(lambda study: study.with_grid("equity").with_size(11))
window.panels.desk.ask(wishes.EDGE)
edge = window.panels.edge.slider
for grid in ("equity", "take-point", "doubling-point"):
    model.apply(lambda study, grid=grid: study.with_grid(grid))
    steps = [painted(application, partial(edge.setValue, value)) for value in range(-40, 41)]
    report_times(f"A step of the edge at 11-away, {grid} grid", steps, 50)
model.apply(lambda study: study.with_grid("equity").with_edge(0))
problems = list(bank().by_xgid.values())[:12]
quiz = Quiz("Twelve boards", tuple(Question(each.analysis(model.study.table)) for each in problems))
study = replace(model.study, findings=model.study.findings._replace(quiz=quiz))
for options in [*map(SheetOptions, LAYOUTS), SheetOptions(size=25)]:
    times = [seconds(lambda o=options: as_pdf(compose(study, o))) for _ in range(5)]
    report_times(f"Sheet as PDF: {options.layout} {options.size or ''}", times, 300)
