"""Seeded studies, for testing laws that must hold in any state."""

from dataclasses import replace

from helpers import XG, gammons

from bgstudy.cube import kinds
from bgstudy.cube.recube import REAL
from bgstudy.engine.evaluate import SOLVER
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.recall.formulas import METHODS
from bgstudy.store.builtin import BUILTIN, builtin
from bgstudy.study.cube_options import CubeOptions, PlotOptions, PositionSwitch
from bgstudy.study.entry import with_position, with_text
from bgstudy.study.grid_options import GridOptions
from bgstudy.study.setting import Setting, TableChoice
from bgstudy.study.state import Study
from bgstudy.views.cube.plots import PLOTS
from bgstudy.views.position.examples import ADAMS
from bgstudy.views.table.grids import GRIDS
from bgstudy.views.table.overlays import OVERLAYS

SIDES, KINDS = list(Side), list(kinds.KINDS.values())


def random_scoreboard(random):
    length, money = random.randint(2, 15), random.random() < 0.1
    scoreboard = Scoreboard(length, random.randrange(length), random.randrange(length), money=money)
    if random.random() < 0.4:  # this may end the Crawford game, or the match
        scoreboard = scoreboard.with_points(Side.ME, scoreboard.mine + 1)
    return scoreboard.with_cube(random.choice([1, 1, 2, 4]), random.choice(SIDES))


def random_study(random):
    choice = TableChoice.of(builtin(random.choice(list(BUILTIN))), random.choice(SIDES))
    if not choice.written.unequal and random.random() < 0.3:
        choice = replace(choice, elo=random.randint(-400, 400), in_pr=random.random() < 0.5)
    study = Study(
        Setting(choice, random_scoreboard(random)),
        GridOptions(
            random.choice(list(GRIDS)),
            random.choice(list(OVERLAYS)),
            size=3,
            decimals=random.randint(0, 2),
            method=random.choice(list(METHODS.values())),
            compared=random.choice([None, builtin("snowie")]),
        ),
        CubeOptions(
            random.choice(SIDES),
            random.choice([REAL, random.random()]),
            random.choice([gammons(*random.choices([0, 20, 100], k=2)), *random.sample(KINDS, 1)]),
            random.choice([0, 1, random.random()]),
        ),
        plot=PlotOptions(random.choice(list(PLOTS)), zoomed=random.random() < 0.5),
    )
    kind = random.random()
    if kind < 0.2:
        study = with_text(study, XG)
    elif kind < 0.4:
        study = with_position(study, random.choice(ADAMS).position)
        study = study.with_evaluated(SOLVER.evaluate(study.position, study.movers_table))
    switch = PositionSwitch(random.random() < 0.7, random.choice([None, None, random.random()]))
    study = replace(study, switch=switch)
    return study.swapped() if random.random() < 0.3 else study
