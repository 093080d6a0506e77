from dataclasses import replace
from random import Random

import oracle
import pytest
from helpers import TABLE_KEYS, gammons, reference_rows, score

from bgstudy import BgstudyError, Double, Score, load_table
from bgstudy.analysis.choices import costs
from bgstudy.cube.take_line import height, measured_efficiency, take_line
from bgstudy.engine.bearoff import sweep
from bgstudy.engine.bearoff.moves import moves_from
from bgstudy.engine.bearoff.size import count_reachable, pairs
from bgstudy.engine.bearoff.solve import solve
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.board import Board, checkers_on
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.study.entry import with_position
from bgstudy.views.position.examples import ADAMS
from bgstudy.views.position.rolls import roll_list
from bgstudy.views.position.verdict import verdict


def bearoff(mine, theirs, scoreboard=None):
    return Position(Board(checkers_on(*mine), checkers_on(*theirs)), scoreboard or Scoreboard(7))


def test_all_60_reference_positions():
    rows = reference_rows("exact-bearoffs.csv")
    assert len(rows) == 60
    for row in rows:
        table = load_table(TABLE_KEYS.get(row["table"], row["table"] or "snowie"))
        analysis = solve(parse_xgid(row["xgid"]), table)
        wanted = [float(row[name]) for name in ("wins", "no_double", "double_take", "double_pass")]
        assert [analysis.chances.wins, *analysis.values] == pytest.approx(wanted, abs=1e-6), row


def random_case(random):
    def side():
        if random.random() < 0.15:  # all 15 on, so that a gammon is possible
            return [1] * 14 + [random.randint(1, 3)]
        return random.choices(range(1, 7), k=random.randint(1, 3))

    away = Score(random.randint(1, 9), random.randint(1, 9))
    scoreboard = Scoreboard(11).at(
        replace(away, post_crawford=away.leader_needs == 1 and random.random() < 0.6)
    )
    scoreboard = replace(scoreboard, money=random.random() < 0.3, jacoby=random.random() < 0.5)
    return (
        side(),
        side(),
        scoreboard.with_cube(random.choice([1, 1, 2, 4]), random.choice(list(Side))).in_play(),
    )


@pytest.mark.parametrize("seed", range(40))
def test_random_positions_agree_with_the_oracle(seed, monkeypatch):
    random = Random(seed)
    mine, theirs, scoreboard = random_case(random)
    table, at = load_table(random.choice(["rockwell-kazaross", "fish-100"])), scoreboard.score
    if seed % 4 == 0:  # as a large position is solved: in single precision, and in many pieces
        for name in ("_DOUBLE_PRECISION_PAIRS", "_BATCH_BYTES", "_BLOCK_VALUES"):
            monkeypatch.setattr(sweep, name, 1)

    def worth(points):
        if at is None:
            return points
        return table.equity(at.after(points)) if at.after(points) else float(points > 0)

    def can_double(player, cube):
        return at is None or (at.phase != "crawford" and (at.me, at.opponent)[player] > cube)

    owner = {None: None, Side.ME: 0, Side.OPPONENT: 1}[scoreboard.owner]
    wanted = oracle.solve(
        mine,
        theirs,
        worth,
        can_double,
        scoreboard.cube,
        owner,
        scoreboard.money and scoreboard.jacoby,
    )
    assert list(solve(bearoff(mine, theirs, scoreboard), table).values) == pytest.approx(
        list(wanted), abs=1e-6
    )


def test_the_benchmarks_position(rk):
    position = bearoff([6] * 6, [6] * 6)
    assert pairs(position.board) == 853_776
    assert solve(position, rk).values.no_double == pytest.approx(0.530517, abs=1e-6)


def test_positions_are_counted_without_listing_them():
    random = Random(6)
    for _ in range(20):
        checkers = checkers_on(*random.choices(range(1, 7), k=random.randint(1, 6)))
        assert count_reachable(checkers) == len(moves_from(checkers).pips)


@pytest.mark.parametrize(
    ("number", "table", "games", "answer", "efficiency"),
    [
        (1, "snowie", 323, "Redouble, pass (close)", 0),
        (2, "snowie", 299, "Redouble, take", 5 / 7),
        (3, "snowie", 243, "Redouble, take or pass", 1),
        (4, "snowie", 360, "Double, pass", 0),
        (5, "snowie", 275, "Double, take", 0.989),
    ],
)
def test_adams_five_positions(number, table, games, answer, efficiency):
    analysis = solve(ADAMS[number - 1].position, load_table(table))
    assert 1296 * (1 - analysis.chances.wins) == pytest.approx(games)
    assert (verdict(analysis).answer, analysis.efficiency) == (
        answer,
        pytest.approx(efficiency, abs=5e-4),
    )


def test_adams_take_is_a_pass_on_rockwell_kazaross(rk):
    assert costs(solve(ADAMS[4].position, rk).values)[CubeChoice.TAKE] == pytest.approx(
        0.00145, abs=5e-6
    )


def test_the_rolls_add_up_to_adams_count(study):
    position = ADAMS[1].position
    listed = roll_list(with_position(study, position).with_evaluated(solve(position, study.table)))
    total, *rolls = ([field.text for field in row] for row in listed.rows.rows)
    assert (len(rolls), total) == (21, ["All", "", "", "299", "+2272"])
    assert (rolls[0][0], *rolls[0][2:]) == ("1-1", "recube, take", "23", "−80")
    assert "2592" in listed.caption


def test_gammons_count_against_a_side_with_all_15_on(rk):
    # One roll takes off four aces only with a double, and then the opponent has had no turn.
    assert solve(bearoff([1] * 4, [1] * 15), rk).chances[:2] == pytest.approx((1, 1 / 6))
    assert solve(bearoff([1] * 4, [1] * 14), rk).chances.gammons == 0


def test_there_is_no_efficiency_without_a_recube_or_without_wins(rk):
    assert solve(bearoff([4, 2], [4, 2], Scoreboard(5, 1, 3)), rk).efficiency is None
    assert solve(bearoff([1], [4, 2]), rk).efficiency is None


@pytest.mark.parametrize("wins", [0.1, 0.3, 0.9])
def test_measured_efficiency_puts_the_take_line_through_the_true_value(rk, wins):
    double = Double(score("7a9a"), rk, gammons=gammons(20, 30))
    assert measured_efficiency(double, wins, height(take_line(double, 0.4), wins)) == pytest.approx(
        0.4
    )


def test_too_large_a_position_is_refused_and_work_can_be_cancelled(rk):
    with pytest.raises(BgstudyError, match="25,050,025 pairs"):
        solve(bearoff([6] * 9, [6] * 9), rk)

    def cancel(_):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        solve(bearoff([6, 5], [6, 5]), rk, cancel)
