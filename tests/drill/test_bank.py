"""The bank of cube decisions, and the cards that draw on it."""

import re
import subprocess
from collections import Counter
from dataclasses import replace
from datetime import date
from random import Random
from zlib import crc32

import pytest
from helpers import GNUBG, ROOT, needs_engine, needs_gnubg, right_answer, score

from bgstudy import load_table
from bgstudy.analysis.choices import Role
from bgstudy.analysis.evaluation import Action, Chances, Values
from bgstudy.drill.action_card import action_card
from bgstudy.drill.bank import Bank, Problem, boards_in
from bgstudy.drill.card import CardId, Material, NoCard
from bgstudy.drill.catalogue import make_card
from bgstudy.drill.cube_test import cube_test_cards, results
from bgstudy.drill.deal import with_sequels
from bgstudy.drill.decks import DECKS
from bgstudy.drill.keys import Typo
from bgstudy.drill.round import Given
from bgstudy.engine import sage
from bgstudy.game.kind import BoardKind
from bgstudy.game.notation import play_text
from bgstudy.store.bank import bank
from bgstudy.store.builtin import BUILTIN
from bgstudy.views.position.why import explain

PROBLEMS = list(bank().by_xgid.values())
DAY = date(2030, 1, 1)
# The chances of the head method's worked example, on a board that only has to be legal.
XGID = "--BaBCCBAA------acccc-a--A:0:0:1:00:3:2:0:7:10"
EXAMPLE = Problem(
    XGID, BoardKind.BLITZ, Chances(0.67, 0.22, 0, 0.07, 0), {}, score("4a5a"), Values(0.8, 0.9, 1)
)


@pytest.fixture
def example(rk):
    return lambda card: make_card(card, Material(rk, 7, Random(1), bank=Bank([EXAMPLE])))


def test_it_covers_every_kind_score_and_action():
    assert sum(0.55 <= each.chances.wins <= 0.9 for each in bank().boards()) >= 4000
    assert sum(file.stat().st_size for file in (ROOT / "resources").glob("*.*")) <= 2_000_000
    assert min(Counter(problem.kind for problem in PROBLEMS)[kind] for kind in BoardKind) >= 20
    actions = Counter(problem.equities.action for problem in PROBLEMS)
    assert min(actions[action] for action in Action) >= 80
    scores = Counter(problem.score for problem in PROBLEMS)
    assert min(scores[score(f"{me}a{other}a")] for me in range(2, 8) for other in range(2, 8)) >= 10
    assert any(each.post_crawford for each in scores)
    assert sum(problem.position.scoreboard.cube == 2 for problem in PROBLEMS) >= 100


def test_the_released_decisions_are_still_there_for_the_cards_that_name_them():
    """The checksum is of the released 1,122 XGIDs."""
    released = "\n".join(list(bank().by_xgid)[:1122])
    assert crc32(released.encode()) == 2734357131


def test_every_decision_is_close_but_not_too_close_to_mark():
    for problem in PROBLEMS:
        hold, take, _ = problem.equities
        assert 0.039 <= min(abs(hold - min(take, 1)), abs(take - 1)) <= 0.201, problem.xgid
        assert problem.position.why_no_cube is None
        assert problem.chances.wins > 0.35


def test_a_board_that_is_there_twice_has_two_answers():
    pairs = [(each, other) for each in PROBLEMS if (other := bank().at_other_score(each))]
    assert len(pairs) >= 150
    assert all(first.equities.action is not second.equities.action for first, second in pairs)


@needs_engine
def test_its_figures_are_the_engines():
    for problem in Random(1).sample(PROBLEMS, 6):
        report = sage.evaluate(problem.position)
        assert report.equities == pytest.approx(problem.equities, abs=0.002)
        assert report.chances == pytest.approx(problem.chances, abs=0.002)


@needs_gnubg
def test_gnu_backgammon_gives_the_answer_that_each_card_marks_right(rk, tmp_path):
    problems = Random(2).sample(PROBLEMS, 120)
    commands = "".join(f"set xgid {problem.xgid}\nhint\n" for problem in problems)
    printed = subprocess.run(
        [GNUBG, "-t", "-q", "-r"],
        input=commands,
        capture_output=True,
        text=True,
        env={"HOME": str(tmp_path)},
    ).stdout
    verdicts = re.findall(r"Proper cube action: ([A-Za-z ]+, [a-z]+)", printed)
    material = Material(rk, 7, Random(1), bank=bank())
    for problem, verdict in zip(problems, verdicts, strict=True):
        letter = {"No": "n", "To": "g"}.get(verdict[:2], verdict.split()[-1][0])
        key = make_card(CardId("cube-action", 0, problem.xgid), material).key
        assert key.mark(letter).right, (problem.xgid, verdict)


@pytest.mark.parametrize("name", BUILTIN)
def test_every_kind_of_card_takes_its_own_answer_and_says_it_in_a_sentence(name):
    material = Material(load_table(name), 7, Random(2), bank=bank())
    for key in ("head", "cube-action", "briefing"):
        cards = list(DECKS[key].cards(material))
        for card in material.random.sample(cards, min(len(cards), 25)):
            made = make_card(card, material)
            assert made.key.mark(right_answer(made)).right, card
            assert made.answer.endswith(".")


def test_a_head_cards_question_working_and_answer_agree_and_the_exact_figure_is_right(rk, study):
    material = Material(rk, 7, Random(3), bank=bank())
    for card in DECKS["head"].cards(material):
        made = make_card(card, material)
        assert made.working.steps[-1].result + "%" == made.key.shown
        opened = made.open(study)
        assert f"you win {round(100 * opened.wins)}%" in made.question
        assert made.key.mark(f"{100 * opened.double.real_take_point:.2f}").right


@pytest.mark.parametrize(
    ("given", "slip"),
    [
        ("33.6", None),  # 30 + 0.8 × 22 − 0.8 × 7 = 42, less 20%
        ("33 1/2", None),
        ("30 42 34", None),
        ("42", "step 3 you left out the recube's share"),
        ("38", "step 2 you did not take off your own gammons"),
        ("24", "step 2 you left out the gammons"),
        ("30", "step 2 you valued the gammons at 0.5"),
        ("55", "Type every step's result"),
        ("25 37 30", "Step 1, the last roll: you were 5 too low. Perhaps in step 1"),
        ("30 48 38", "Step 2, the gammons: you were 6 too high. Perhaps in step 2"),
        ("30 42 22", "Step 3, the recube: you were 12 too low."),
    ],
)
def test_a_miss_by_the_head_method_names_its_step(example, given, slip):
    mark = example(CardId.at("head", score("5a4a"))).key.mark(given)
    assert mark.right is (slip is None)
    assert (slip or "") in mark.slip


@pytest.mark.parametrize(
    "given",
    ["67 22", "67%, 22%", "67,22", "67/22", "0.67 0.22", "66,5 22,5", "70 and 18", " 63;27 "],
)
def test_two_figures_as_people_type_them(example, given):
    assert example(CardId("chances", 0, XGID)).key.mark(given).right


@pytest.mark.parametrize("given", ["", "67", "67 22 7", "670 22", "a b", "67 -22"])
def test_what_is_not_two_percentages_is_asked_again(example, given):
    with pytest.raises(Typo):
        example(CardId("chances", 0, XGID)).key.mark(given)


def test_a_missed_estimate_says_which_way_and_knows_a_share_of_the_wins(example):
    mark = example(CardId("chances", 0, XGID)).key.mark("67 33")
    assert mark.slip == (
        "Gammons: you were 11 too high. Perhaps you gave them as a share of your wins."
    )


@pytest.mark.parametrize(
    ("kind", "at", "name", "figure"),
    [
        ("brief-race", "3a4a", "Doubling point", 70.27),  # my double is faced at 4a3a
        ("brief-race", "4a3a", "Take point", 25.30),
        ("brief-middle", "4a5a", "Doubling point", 61.87),
        ("brief-middle", "5a4a", "Take point", 33.30),
        ("brief-middle", "2a2a", "Doubling point", 0),
        ("brief-gammons", "4a2a", "Your gammon", 1),
        ("brief-gammons", "4a2a", "Opponent's gammon", 0),
    ],
)
def test_before_the_game_asks_the_published_figures(example, kind, at, name, figure):
    key = example(CardId.at(kind, score(at))).key
    assert key.parts[name].value == pytest.approx(figure, abs=0.006)


def test_a_cube_actions_feedback_is_the_why(example):
    made = example(CardId("cube-action", 0, XGID))
    told = " ".join(part.note for part in (made.working, *made.reasons))
    assert "You win 67% of games, with 22% gammons" in told
    assert "past the doubling point" in told
    assert "take point" in told
    assert "In your head" in [part.title for part in made.sums]
    assert "equity 0.100" in made.key.mark("n").slip


@pytest.mark.parametrize(
    ("values", "asked"), [(Values(0.9, 0.98, 1), False), (Values(0.6, 0.63, 1), True)]
)
def test_the_head_steps_reach_the_doubling_point_only_where_it_is_the_question(rk, values, asked):
    card = action_card(
        EXAMPLE.analysis(rk).but(equities=values), Material(rk, 7, Random(1)), lambda study: study
    )
    assert ("Doubling point" in [step.label for step in card.sums[-1].steps]) is asked


def test_a_free_drop_is_given_as_the_reason_for_a_pass(rk):
    """The leader who passes at 1a2a after the Crawford game still has an even chance."""
    passes = [each for each in PROBLEMS if each.score == score("2a1a pc")]
    assert passes
    for problem in passes:
        assert "free drop" in explain(problem.analysis(rk), Role.TAKER).summary


def test_a_board_is_followed_by_itself_at_its_other_score_if_the_match_has_that(rk):
    first = next(
        each
        for each in bank().boards()
        if (other := bank().at_other_score(each))
        and each.score.trailer_needs <= 5 < other.score.trailer_needs
    )
    cards = [CardId("cube-action", 0, first.xgid)]
    dealt = {n: with_sequels(cards, Material(rk, n, Random(1), bank=bank()), ()) for n in (5, 7)}
    assert dealt[5] == cards
    assert [card.subject for card in dealt[7]] == [first.xgid, bank().at_other_score(first).xgid]


def test_a_cube_test_has_only_boards_that_no_deck_or_test_has_shown(rk):
    material = Material(rk, 5, Random(1), bank=bank())
    seen = [CardId("chances", 0, each.xgid) for each in bank().boards(5)[20:]]
    seen += [CardId("cube-test", 3, each.xgid) for each in bank().boards(5)[:2]]

    def after(met):
        return cube_test_cards(replace(material, seen=boards_in(card.subject for card in met)))

    cards = after(seen)
    assert {card.subject for card in cards} == {each.xgid for each in bank().boards(5)[2:20]}
    (number,) = {card.number for card in cards}
    assert number != 3
    beyond = after(seen + cards)
    assert all(bank().by_xgid[card.subject].score.trailer_needs > 5 for card in beyond)
    with pytest.raises(NoCard, match="too few"):
        after(seen + cards + beyond)


def test_cube_pr_is_500_times_the_loss_for_each_of_two_decisions_on_a_board():
    def test(number, *texts):
        return [Given(CardId("cube-test", number, XGID), DAY, text) for text in texts]

    # Not doubling costs 0.1 and so does passing, so "too good" costs 0.2.
    answers = test(1, *"t" * 12, "n", "pass", "g") + test(2, "n", "n") + test(3, *"t" * 15)
    found = results(answers, Bank([EXAMPLE]))
    assert [result.number for result in found] == [1, 3]
    assert found[0].cube_pr == pytest.approx(500 * 0.4 / 30)
    assert found[1].cube_pr == 0


def test_each_roll_has_another_right_play_at_each_of_its_two_plain_scores(rk):
    assert len({name[:26] for name in bank().rolls}) >= 150
    material = Material(rk, 7, Random(1), bank=bank())
    for name in bank().rolls:
        one, other = (make_card(CardId("play-score", number, name), material) for number in (0, 1))
        scores = {str(card.scoreboard.score) for card in (one, other)}
        assert len(scores & {"1a1a", "2a1a Crawford", "1a2a Crawford", "None"}) == 2
        for card, rival in ((one, other), (other, one)):
            assert card.key.mark(card.key.shown).right
            assert float(card.key.mark(rival.key.shown).slip.split()[-1].rstrip(".")) >= 0.04


@needs_engine
@needs_gnubg
def test_gnu_backgammons_best_play_of_each_roll_is_marked_right(rk, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ROOT / "tools")
    monkeypatch.setenv("HOME", str(tmp_path))
    from boards import plays_by_gnubg

    material = Material(rk, 7, Random(1), bank=bank())
    names = Random(1).sample(list(bank().rolls), 8)
    cards = [make_card(CardId("play-score", n, name), material) for name in names for n in (0, 1)]
    for card, peer in zip(cards, plays_by_gnubg([card.position for card in cards]), strict=True):
        assert card.key.mark(play_text(card.position.board, peer.plays[0].play)).right
