"""The decks that train the eye, the typical error, and boards like a player's errors."""

import re
from collections import Counter
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import islice
from random import Random

import pytest
from fact_checker import Player
from helpers import ROOT, needs_engine, needs_gnubg, right_answer, score
from pupil import Pupil

from bgstudy.analysis.choices import Role
from bgstudy.analysis.evaluation import Action, Chances, Evaluation, Values
from bgstudy.drill import typical_error
from bgstudy.drill.alike import boards_like
from bgstudy.drill.card import CardId, Material
from bgstudy.drill.catalogue import make_card
from bgstudy.drill.decks import DECKS
from bgstudy.drill.round import Answer, Round
from bgstudy.drill.typical_error import Guess, guesses
from bgstudy.engine import sage
from bgstudy.formats.positions.xgid import format_board, format_xgid, parse_xgid
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.kind import BoardKind, kind_of
from bgstudy.record.match import Turn
from bgstudy.record.transcript import Seat
from bgstudy.review.decision import Decision, Mistake
from bgstudy.review.totals import Leak, Selection
from bgstudy.store.bank import bank
from bgstudy.store.home import Home

BLITZ = "aaBABBBA-C--b----c-cbcB---"


@pytest.fixture
def material(rk):
    return Material(rk, 7, Random(1), bank=bank())


def first(deck, material, cards=12):
    return list(islice(DECKS[deck].cards(material), cards))


@pytest.mark.parametrize("deck", ["chances", "pairs", "references", "pip-count"])
def test_each_card_takes_its_own_answer_and_hides_the_pips(material, deck):
    for card in first(deck, material, 32):
        made = make_card(CardId.parse(str(card)), material)
        assert made.key.mark(right_answer(made)).right
        assert made.hides_pips
        assert not any("pips" in hint for hint in made.hints)


@pytest.mark.parametrize("deck", ["chances", "pairs", "pip-count"])
def test_a_board_that_has_been_seen_on_any_card_is_not_asked(material, deck):
    seen = {
        board
        for card in first(deck, material)
        for board in re.findall("[-A-Pa-p]{26}", card.subject)
    }
    for card in first(deck, replace(material, seen=seen)):
        assert not any(board in card.subject for board in seen)


def test_every_day_has_new_estimates_and_none_comes_back(rk):
    pupil, start = Pupil(rk, 5), date(2030, 1, 1)
    for day in (start + timedelta(days) for days in range(4)):
        planned = pupil.plan(day)
        assert Counter(card.kind for card in planned.new)["chances"] == 5
        assert not {"chances", "pair", "stronger"} & {card.kind for card in planned.due}
        pupil.minutes_on(day)
    kinds = Counter(card.kind for card in pupil.memories)
    assert (kinds["chances"], kinds["pair"] + kinds["stronger"], kinds["pip-count"]) == (20, 8, 0)


def test_the_old_figure_of_a_pair_is_never_right_and_the_change_is_marked(material):
    for board, pair in islice(bank().pairs.items(), 60):
        made = make_card(CardId("pair", 0, board), material)
        wins, gammons = (round(100 * share) for share in pair.before.chances[:2])
        assert (
            f"you win {wins}%" in made.beside.captions[0] or pair.before.chances.wins % 0.005 < 1e-9
        )
        assert not made.key.mark(f"{wins} {gammons}").right
        assert made.beside.marks == {at for at in range(26) if board[at] != pair.after.xgid[at]}


def test_the_stronger_is_on_either_side_and_wins_clearly_more(material):
    answers = Counter()
    for card in first("pairs", material, 60):
        if card.kind == "stronger":
            made = make_card(card, material)
            left, right = (
                bank().by_board[format_board(each.board)].chances.wins
                for each in (made.beside.position, made.position)
            )
            assert (left - right) * (1 if made.key.right == "A" else -1) >= 0.059
            answers[made.key.right] += 1
    assert min(answers["A"], answers["B"]) >= 4


def test_each_kind_has_a_doubling_point_and_a_last_take():
    found = Counter((each.kind, each.point) for each in bank().references.values())
    wanted = {(kind, at): 1 for kind in BoardKind for at in ("doubling point", "last take")}
    del wanted[BoardKind.MUTUAL_HOLDING_GAME, "last take"]  # it is never near a pass
    assert found == wanted
    for each in bank().references.values():
        assert kind_of(each.position.board) is each.kind
        assert each.board_id not in bank().by_board


@needs_engine
@needs_gnubg
def test_gnu_backgammon_finds_each_reference_position_at_its_point(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ROOT / "tools")
    monkeypatch.setenv("HOME", str(tmp_path))
    from boards import by_gnubg

    references = list(bank().references.values())
    peers = by_gnubg([each.position for each in references], 2)
    for each, (chances, (waiting, taken, _)) in zip(references, peers, strict=True):
        assert each.position.scoreboard.money
        assert abs(taken - (1 if each.point == "last take" else waiting)) < 0.08, each.name
        assert chances.wins == pytest.approx(each.chances.wins, abs=0.02)


def test_a_comparison_is_of_the_boards_kind_and_lists_only_what_differs(material):
    for card in first("chances", material, 30):
        made = make_card(card, material)
        if made.compare is None:
            assert made.position.board.bearoff
            continue
        beside, differences = made.compare()
        assert kind_of(beside.position.board) is kind_of(made.position.board)
        listed = {step.label: (step.sum, step.result) for step in differences.steps}
        yours = [
            Player(format_board(each.board), True) for each in (beside.position, made.position)
        ]
        points = tuple(str(side.home) for side in yours)
        differ = points[0] != points[1] and made.position.board.contact
        assert listed.get("Your home points") == (points if differ else None)


def test_a_pip_count_is_timed_and_knows_the_counts_swapped(material):
    now = [datetime(2030, 1, 1)]
    cards = first("pip-count", material, 2)
    sitting = Round(cards, material, lambda _: None, lambda: now[0])
    mine, theirs = (Player(cards[0].subject, on_roll).pips for on_roll in (True, False))
    assert sitting.card.key.mark(f"{mine} {theirs}").right
    assert not sitting.card.key.mark(f"{mine + 1} {theirs}").right
    now[0] += timedelta(seconds=72)
    sitting.answer(f"{theirs} {mine}")
    now[0] += timedelta(seconds=30)
    assert "other side's count" in sitting.mark.slip
    assert sitting.place.endswith("1:12")
    assert sum(int(step.result) for step in sitting.card.working.steps[:-1]) == mine


def test_only_the_first_answer_to_a_board_counts():
    history, problem = Home().history, bank().boards()[0]  # wins 71.0, gammons 27.9
    card, gone = CardId("chances", 0, problem.xgid), CardId("chances", 0, "no longer in the bank")
    for each, text in ((card, "74 20"), (card, "71 28"), (gone, "1 1")):
        history.record(Answer(each, datetime(2030, 1, 1), text, False, 0, 5, 1, "Any"))
    answers = ((each.card, each.text) for each in history.first_answers("chances"))
    assert guesses(answers, bank()) == [(BoardKind.BACKGAME, pytest.approx(3), pytest.approx(-7.9))]


def test_the_typical_error_is_of_the_latest_boards_and_is_priced_as_published():
    found = [Guess(BoardKind.RACE, 15, 0)] * 10 + [Guess(BoardKind.BLITZ, -7, 2)] * 30
    assert (
        "last 30 boards your typical error in the wins is 7.0"
        in typical_error.against_the_target(found)
    )
    costs = [float(each) for each in re.findall(r"0\.\d+", typical_error.what_it_costs(found))]
    assert costs == pytest.approx([0.047, 0.019, 0.022, 0.009], abs=0.0035)
    rows, _ = typical_error.by_kind(found)
    assert rows.lines(3) == [
        "All kinds, 40, 7.0, −7, +2",
        "Race, 10, 15.0, +15, 0",
        "Blitz, 30, 7.0, −7, +2",
    ]


def test_a_few_boards_give_no_figure_and_one_typo_does_not_swamp_the_rest():
    close = [Guess(BoardKind.RACE, 3, 0), Guess(BoardKind.RACE, -4, 0)]
    assert "After 5 boards" in typical_error.against_the_target(close)
    assert typical_error.typical_error(close) == pytest.approx(12.5**0.5)
    assert typical_error.typical_error([*close * 14, Guess(BoardKind.RACE, -63, 0)]) < 5.2


def error(state, played, values):
    position = parse_xgid(f"{BLITZ}:{state}")
    evaluation = Evaluation(position, chances=Chances(0.72, 0.45, 0, 0.07, 0), equities=values)
    return Decision(Turn(1, Seat.LEFT, position), evaluation, played)


def like(material, selection, *errors, boards=10):
    return list(islice(boards_like(Leak(selection, errors), material), boards))


def in_the_bank(position):
    return bank().by_xgid[format_xgid(position).removeprefix("XGID=")]


@pytest.mark.parametrize(
    ("played", "values", "trap", "neighbour"),
    [
        (CubeChoice.TAKE, Values(0.9, 1.2, 1), Action.PASS, Action.TAKE),
        (CubeChoice.PASS, Values(0.7, 0.8, 1), Action.TAKE, Action.PASS),
        (CubeChoice.NO_DOUBLE, Values(0.7, 0.8, 1), Action.TAKE, Action.NO_DOUBLE),
        (CubeChoice.DOUBLE, Values(0.7, 0.6, 1), Action.NO_DOUBLE, Action.TAKE),
        (CubeChoice.DOUBLE, Values(1.1, 1.6, 1), Action.TOO_GOOD, Action.PASS),
    ],
)
def test_boards_like_a_mistake_are_mostly_its_traps(material, played, values, trap, neighbour):
    made = error("0:0:1:00:0:2:0:7:10", played, values)
    found = like(material, Selection(mistake=made.error), made)
    assert Counter(in_the_bank(position).action for position, _ in found) == {trap: 6, neighbour: 4}
    assert {role for _, role in found} == {made.role}
    assert len({position.board for position, _ in found}) == 10
    assert sum(kind_of(position.board) is BoardKind.BLITZ for position, _ in found) >= 8


def test_boards_like_a_score_are_at_it_from_the_players_side_and_are_unseen(material):
    took = error("0:0:1:00:3:5:0:7:10", CubeChoice.TAKE, Values(0.9, 1.2, 1))  # doubled at 2a4a
    found = like(material, Selection(score("2a4a")), took)
    assert {position.scoreboard.score for position, _ in found} == {score("4a2a")}
    seen = {format_board(position.board) for position, _ in found}
    again = like(replace(material, seen=seen), Selection(score("2a4a")), took)
    assert len(again) == 10
    assert not seen & {format_board(position.board) for position, _ in again}


@needs_engine
@pytest.mark.parametrize("state", ["0:0:1:00:0:2:0:11:10", "0:0:1:00:0:0:0:0:10"])
def test_beyond_the_bank_and_for_money_boards_are_moved_and_stay_close(material, state):
    took = error(state, CubeChoice.TAKE, Values(0.9, 1.2, 1))
    leak = Leak(Selection(took.scoreboard.score, Mistake.WRONG_TAKE), [took])
    for card in first("leak", replace(material, leak=leak), 4):
        made, position = make_card(card, material), parse_xgid(card.subject)
        taken = sage.evaluate(position).double_take
        assert position.scoreboard == took.position.scoreboard
        assert (made.key.right, made.scoreboard) == ("T" if taken < 1 else "P", took.scoreboard)
        assert abs(taken - 1) < 0.35


def test_with_no_board_left_the_search_ends(material):
    took = error("0:0:1:00:0:2:0:7:10", CubeChoice.TAKE, Values(0.9, 1.2, 1))
    assert like(replace(material, seen=set(bank().by_board)), Selection(), took) == []
    assert took.role is Role.TAKER
