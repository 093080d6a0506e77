"""What must hold in any state of the window."""

from random import Random

import pytest
from helpers import XG, gammons, percent, score
from studies import random_scoreboard, random_study

from bgstudy import BgstudyError, load_table
from bgstudy.engine.evaluate import SOLVER
from bgstudy.game.board import OPENING, listed
from bgstudy.match.scoreboard import Side
from bgstudy.store.home import Home
from bgstudy.study.entry import with_position, with_text
from bgstudy.study.setting import TableChoice
from bgstudy.study.trail import Trail
from bgstudy.views.cube.answer import cube_answer, cube_verdict
from bgstudy.views.position.examples import ADAMS
from bgstudy.views.table.shown import inspect


@pytest.fixture(scope="module")
def studies():
    random = Random(11)
    return [random_study(random) for _ in range(300)]


def test_swapping_sides_twice_changes_nothing(studies):
    for study in studies:
        assert study.swapped().swapped() == study


def test_a_swap_keeps_the_verdict(studies):
    for study in studies:
        swapped = study.swapped()
        assert cube_answer(swapped).figure == cube_answer(study).figure
        assert cube_verdict(swapped) == cube_verdict(study)
        assert swapped.taker is study.taker.other
        if study.analysis:
            assert swapped.analysis.values == study.analysis.values


def test_a_swap_gives_each_player_the_others_checkers_and_gammons(study):
    swapped = with_position(study.with_gammons(gammons(10, 30)), ADAMS[3].position).swapped()
    assert listed(swapped.setup.board.mine) == "1"
    assert listed(swapped.setup.board.theirs) == "2 2"
    assert swapped.setup.on_roll is Side.OPPONENT
    assert swapped.own.rates == gammons(30, 10)


def test_undo_restores_the_figure(studies):
    random = Random(12)
    changes = [
        Trail.swap,
        lambda trail: trail.to(with_text(trail.study, XG.replace(":0:2:0:7:", ":1:3:0:7:"))),
        lambda trail: trail.to(trail.study.with_setup(trail.study.setup._replace(board=OPENING))),
    ]
    for study in studies:
        trail = Trail(study)
        steps = random.sample(changes, random.randint(1, 3))
        for change in steps:
            trail = change(trail)
        for _ in steps:
            trail = trail.undo()
        assert cube_answer(trail.study) == cube_answer(study)
        assert cube_verdict(trail.study) == cube_verdict(study)
        assert inspect(trail.study).figure == inspect(study).figure
        assert trail.study.setup == study.setup


def test_back_and_forward_retrace_every_score_with_its_stronger_player(studies):
    random = Random(13)
    for study in studies[:60]:
        trail = Trail(study)
        visited = [study.setting]
        for _ in range(5):
            left = trail.study
            if random.random() < 0.4:
                moved = trail.swap()
            else:
                moved = trail.to(left.showing(random_scoreboard(random)))
            if not moved.study.scoreboard.same_score(left.scoreboard):
                trail = moved
                visited.append(trail.study.setting)
        for setting in reversed(visited[:-1]):
            trail = trail.back()
            assert trail.study.setting == setting
        for setting in visited[1:]:
            trail = trail.forward()
            assert trail.study.setting == setting


def test_what_is_saved_comes_back(studies):
    for study in studies[:80]:
        Home().save(study)
        again = Home()
        assert again.problems == []
        assert again.study == study


def test_a_positions_chances_are_never_written_over_the_users_own(study):
    own = study.with_gammons(gammons(5, 15)).with_efficiency(0.3).with_wins(0.4)
    tried = with_text(own, XG).trying_efficiency(0.9).with_wins(0.38)
    assert tried.wins == 0.38
    assert tried.gammons.mine.gammon == percent(100 * 38 / 66)  # 40% less 2%, of 66% wins
    assert tried.efficiency == 0.9
    assert tried.switched(on=False).in_use == own.in_use
    assert tried.at(score("3a3a")).in_use == own.in_use


def test_an_analysis_does_not_outlive_its_table(study, snowie):
    study = with_position(study, ADAMS[4].position)
    solved = study.with_evaluated(SOLVER.evaluate(study.position, study.table))
    assert solved.analysis is not None
    assert solved.with_table(TableChoice.of(snowie)).analysis is None


def test_a_table_is_the_same_value_each_time_that_it_is_read(tmp_path):
    (tmp_path / "a.csv").write_text("50,70\n30,50\n")
    assert load_table(tmp_path / "a.csv") == load_table(tmp_path / "a.csv")
    assert load_table("fish-50") != load_table("fish-50").flipped


def test_a_table_that_lacks_the_score_is_refused(study, snowie):
    with pytest.raises(BgstudyError, match="stops at 15-away"):
        study.at(score("20a3a")).with_table(TableChoice.of(snowie))
