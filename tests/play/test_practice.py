"""Practice matches with no window. BGSTUDY_MATCHES=200 plays more of them."""

import csv
import os
import subprocess
from collections import Counter
from dataclasses import replace
from itertools import groupby, islice, pairwise
from statistics import mean

import pytest
from helpers import GNUBG, OPENING, SAMPLES, long_run, needs_engine, needs_gnubg, needs_samples
from played import games, read
from practising import TABLE, aces, play_through, referee_for, sound_choice, until_asked

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import costs
from bgstudy.analysis.evaluation import Chances, Evaluation, Values
from bgstudy.errors import MatchError
from bgstudy.formats.matches.text_out import match_text
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.game import Game
from bgstudy.game.making import typed_play
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.play import opponent
from bgstudy.play.options import Opponent
from bgstudy.play.practice import dice_from, game_at
from bgstudy.play.referee import Stage
from bgstudy.play.thoughts import OnTheCube
from bgstudy.record.replay import with_moments
from bgstudy.record.transcript import Seat
from bgstudy.review.decision import decisions_in
from bgstudy.views.practice import own_decisions

pytestmark = needs_engine
ROLL, DOUBLE, TAKE, PASS = CubeChoice
SEEDS = range(int(os.environ.get("BGSTUDY_MATCHES", "5")))


def played(seed):
    referee = referee_for(seed, length=(7, 5, 3, 11, 1)[seed % 5], opponent=[*Opponent][seed % 2])
    play_through(referee)
    return referee


def plays(match):
    return [(each.seat, each.play.board) for each in with_moments(match.transcript)[1] if each.play]


def points_won(steps):
    """Worked out from the last board and the takes alone."""
    cube, last = 2 ** sum(step.act is TAKE for step in steps), steps[-1]
    if last.act is PASS:
        return last.before.on_roll, cube
    left = last.act.board.theirs
    assert not any(last.act.board.mine)
    return last.before.on_roll, cube * (1 if sum(left) < 15 else 3 if any(left[18:]) else 2)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seeded_match_replays_as_legal_with_the_right_scores(seed):
    referee = played(seed)
    match, record = referee.match, referee.record()
    again, length = read(match_text(match.transcript())), match.start.scoreboard.length
    assert again.notes == ()
    score, expected, crawford_played = [0, 0], [], False
    for _, steps in groupby(match.steps, lambda step: step.game):
        steps = list(steps)
        winner, points = points_won(steps)
        crawford = score.count(length - 1) == 1 and not crawford_played
        crawford_played |= crawford
        assert not (crawford and any(step.act is DOUBLE for step in steps))
        column = winner is Side.OPPONENT
        points = min(points, length - score[column])
        expected.append((tuple(score), crawford, ("left", "right")[column], points))
        score[column] += points
    assert games(again) == games(record) == expected
    assert max(score) == length
    assert [match.scoreboard.mine, match.scoreboard.theirs] == score
    assert [turn[:5] for turn in record.turns] == [turn[:5] for turn in again.turns]
    assert all(turn.evaluation for turn in record.turns)


@needs_gnubg
def test_gnu_backgammon_imports_them_and_agrees(tmp_path):
    matches = [played(seed).match for seed in SEEDS]
    unfinished = replace(matches[0], steps=matches[0].steps[:-9])
    texts = [match_text(match.transcript()) for match in (*matches, unfinished)]
    script = "set confirm new off\nset display off\n"
    for number, text in enumerate(texts):
        (tmp_path / f"{number}.mat").write_text(text)
        script += f"import mat {number}.mat\nsave match {number}.sgf\n"
    environment = os.environ | {"HOME": str(tmp_path), "LC_ALL": "C.UTF-8"}
    run = [GNUBG, "-t", "-q", "-r"]
    said = subprocess.run(
        run, input=script.encode(), cwd=tmp_path, env=environment, capture_output=True, check=True
    )
    assert b"nvalid" not in said.stdout + said.stderr
    for number, text in enumerate(texts):
        ours, theirs = read(text), read((tmp_path / f"{number}.sgf").read_bytes())
        assert games(theirs) == games(ours)
        assert plays(theirs) == plays(ours)
    assert games(ours)[-1][2] is None


def chi_squared(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_the_dice_are_fair():
    """A fair source passes 66.6 with 35 degrees of freedom, and 1,458 with 1,295, once in 1,000 times."""
    rolls = list(islice(dice_from(2026), 100_000))
    assert {die for roll in rolls for die in roll} == {1, 2, 3, 4, 5, 6}
    assert chi_squared(Counter(rolls), 36) < 66.6
    assert chi_squared(Counter(pairwise(rolls)), 36**2) < 1458
    assert chi_squared(Counter(next(dice_from(seed)) for seed in range(10_000)), 36) < 66.6


def test_both_players_get_the_dice_in_the_order_of_the_seed():
    match, thrown = played(0).match, dice_from(0)
    for step, following in pairwise(match.steps):
        if step.act is ROLL:
            dice = next(thrown)
            while step.before.on_roll is None and dice[0] == dice[1]:
                dice = next(thrown)
            assert following.before.dice == dice
            assert step.before.on_roll or (following.before.on_roll is Side.ME) == (
                dice[0] > dice[1]
            )


def test_no_cube_decision_is_worked_out_with_its_dice():
    thoughts = [each for each in played(0).known if isinstance(each, OnTheCube)]
    assert thoughts
    assert not any(each.position.dice for each in thoughts)


def test_the_user_is_asked_at_every_turn_with_a_live_cube_and_at_no_other():
    referee = referee_for(0)
    _, stops = play_through(referee)
    turns = read(match_text(referee.match.transcript())).turns
    assert stops.count(Stage.ROLL_OR_DOUBLE) == sum(turn.seat is Seat.LEFT for turn in turns) > 20
    assert stops.count(Stage.TAKE_OR_PASS) == sum(t.seat is Seat.RIGHT and t.doubled for t in turns)


def test_a_question_is_put_before_anything_is_known_of_it():
    referee = referee_for(0, aces(4, 4))
    assert (referee.stage, referee.known) == (Stage.ROLL_OR_DOUBLE, {})


def test_a_choice_that_the_rules_forbid_is_refused():
    with pytest.raises(MatchError, match="has not been doubled"):
        referee_for(0, aces(4, 4)).match.chosen(TAKE)


def stopped(referee, choice):
    until_asked(referee)
    referee.match = referee.match.chosen(choice)
    until_asked(referee)
    return referee.stage is Stage.TUTOR


@pytest.mark.parametrize("second", [None, ROLL, DOUBLE])
def test_the_first_choice_counts_whatever_follows_it(second):
    """Two rolls against two for money wins 31 of 36, so not cashing costs 10 in 36."""
    referee = referee_for(0, aces(4, 4, Scoreboard(money=True)), opponent=Opponent.ENGINE)
    assert stopped(referee, ROLL)
    assert referee.match.game.dice is None
    match = referee.match
    referee.match = match.taken_back().chosen(second) if second else match.after(match.counted)
    play_through(referee)
    first = decisions_in(referee.record().turns)[0]
    assert (first.seat, first.played) == (Seat.LEFT, ROLL)
    assert first.loss == pytest.approx(10 / 36)
    assert referee.match.steps[0].act is (second or ROLL)


def test_a_take_that_is_taken_back_counts_and_the_pass_stands():
    start = aces(4, 4, Scoreboard(money=True), Side.OPPONENT)
    referee = referee_for(0, start, opponent=Opponent.ENGINE)
    assert stopped(referee, TAKE)
    referee.match = referee.match.taken_back().chosen(PASS)
    (decision,) = own_decisions(referee.record())
    assert (decision.played, referee.match.game.result) == (TAKE, (Side.OPPONENT, 1))
    assert decision.loss == pytest.approx(2 * 26 / 36 - 1)


def test_in_a_tournament_an_error_passes_in_silence_and_still_counts():
    referee = referee_for(0, aces(4, 4, Scoreboard(money=True)), tutor=False)
    assert not stopped(referee, ROLL)
    assert Stage.TUTOR not in play_through(referee)[1]
    assert own_decisions(referee.record())[0].error == "missed double"


def test_only_the_plays_that_the_user_makes_are_his():
    assert played(0).record().plays == ()
    start = replace(Game(Scoreboard(1)), on_roll=Side.ME, dice=(1, 3))
    referee = referee_for(0, start, own_checkers=True)
    assert stopped(referee, typed_play(start.board, (3, 1), "24/20"))
    referee.match = referee.match.taken_back().chosen(sound_choice(start))
    referee.options = referee.options._replace(own_checkers=False)
    play_through(referee)
    (play,) = own_decisions(referee.record())
    assert (play.played, play.right, play.turn.number) == ("24/20", "8/5 6/5", 0)
    assert "31: 8/5 6/5" in match_text(referee.match.transcript())


@pytest.mark.parametrize("who", Opponent)
def test_after_crawford_the_opponent_doubles_at_once(who):
    for seed in range(4):
        referee = referee_for(seed, Game(Scoreboard(7, 6, 2, post_crawford=True)), opponent=who)
        until_asked(referee)
        assert referee.stage is Stage.TAKE_OR_PASS
        assert sum(step.before.dice is not None for step in referee.match.steps) <= 2


@pytest.mark.parametrize(("trailers_points", "reply"), [(5, PASS), (4, TAKE)])
def test_the_engine_uses_its_free_drop_only_where_it_has_one(trailers_points, reply):
    """The trailer has opened with 3-1, and the leader has answered with 4-1."""
    board = parse_xgid("XGID=-aa--BD-B---dE---c-e-a--B-:0:0:1:00:0:0:0:7:10").board
    start = Game(Scoreboard(7, trailers_points, 6, post_crawford=True), board, Side.ME)
    referee = referee_for(0, start, opponent=Opponent.ENGINE, tutor=False)
    stopped(referee, DOUBLE)
    assert referee.match.steps[1].act is reply


@pytest.mark.parametrize(
    ("scoreboard", "playing_out"),
    [
        (Scoreboard(7, 6, 2), True),
        (Scoreboard(7, 6, 6), True),
        (Scoreboard(7, 5, 0, cube=2, owner=Side.ME), True),
        (Scoreboard(7, 0, 5, cube=2, owner=Side.OPPONENT), True),
        (Scoreboard(7, 5, 0, cube=2, owner=Side.OPPONENT), False),
        (Scoreboard(7, 0, 5, cube=2, owner=Side.ME), False),
        (Scoreboard(7, 6, 2, post_crawford=True), False),
    ],
)
def test_a_game_is_played_out_only_where_nobody_can_turn_the_cube(scoreboard, playing_out):
    assert referee_for(0, aces(9, 9, scoreboard)).playing_out is playing_out
    assert not referee_for(0, aces(9, 9, scoreboard), own_checkers=True).playing_out


@pytest.mark.parametrize("on_roll", Side)
@pytest.mark.parametrize(
    "state", ["0:0:1:00:2:4:0:7", "1:1:1:52:0:3:0:5", "2:-1:1:00:0:0:1:0", "0:0:1:00:2:4:0:5"]
)
def test_a_match_from_a_position_reads_back_from_that_position(state, on_roll):
    position = parse_xgid(f"XGID=---bBBBBBB--a---ab-dc-bBA-:{state}:10")
    referee = referee_for(1, game_at(position, on_roll))
    play_through(referee)
    again = read(match_text(referee.match.transcript()))
    first = with_moments(again.transcript)[1][0]
    assert first.seat.side is on_roll
    assert replace(first.before.position, dice=position.dice).key == position.key
    assert games(again) == games(referee.record())


def test_the_opening_position_begins_with_an_opening_roll():
    assert game_at(parse_xgid(OPENING.replace(":31:", ":00:")), Side.OPPONENT).on_roll is None


def test_the_club_player_holds_to_a_misjudgement_of_about_six_points():
    errors = [opponent.misjudgement(seed, 1, 0) for seed in range(2000)]
    assert mean(errors) == pytest.approx(0, abs=0.005)
    assert mean(map(abs, errors)) == pytest.approx(0.06, abs=0.006)
    held = [len(list(run)) for _, run in groupby(opponent.misjudgement(5, 2, n) for n in range(24))]
    assert held == [8, 8, 8]


@long_run
def test_the_club_player_errs_in_a_match_and_the_engine_does_not():
    def errors(who):
        referees = [referee_for(seed, opponent=who) for seed in range(6)]
        for referee in referees:
            play_through(referee)
        made = (each for referee in referees for each in decisions_in(referee.record().turns))
        return {each.error for each in made if each.seat is Seat.RIGHT and each.loss > 0.04}

    assert errors(Opponent.ENGINE) == set()
    assert {"wrong double", "missed double"} <= errors(Opponent.CLUB_PLAYER)


@needs_samples
def test_the_club_player_loses_about_as_much_as_real_players():
    """They lost 17.6 thousandths on a double and 50.4 on a take, among these same decisions."""
    doubles, takes = [], []
    with (SAMPLES.parent / "reference" / "real-cubes.csv").open() as file:
        for seed, row in enumerate(csv.DictReader(file)):
            position = parse_xgid(row["xgid"])
            values = Values(float(row["no_double"]), float(row["double_take"]), 1)
            chances = Chances(
                *(float(row[key]) for key in ("win", "win_g", "win_bg", "lose_g", "lose_bg"))
            )
            analysis = Analysis(Evaluation(position, chances=chances, equities=values), TABLE)
            cost, optimism = costs(values), opponent.misjudgement(seed, 1, 0)
            doubles.append(cost.get(opponent.on_roll(analysis, optimism), 0))
            if min(values.double_take, 1) > values.no_double - 0.05 and values.no_double <= 1.05:
                takes.append(cost.get(opponent.when_doubled(analysis, optimism), 0))
    assert 1000 * mean(doubles) == pytest.approx(17.6, rel=0.25)
    assert 1000 * mean(takes) == pytest.approx(50.4, rel=0.25)


def test_an_error_in_a_tournament_gets_its_figures_for_money_too():
    referee = referee_for(0, aces(4, 4, Scoreboard(5, 3, 3)), tutor=False)
    stopped(referee, ROLL)
    play_through(referee)
    assert own_decisions(referee.record())[0].turn.for_money.no_double == pytest.approx(26 / 36)
