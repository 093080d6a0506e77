"""The facts of a board, and the sentences that name them."""

import re
from itertools import pairwise
from random import Random

import pytest
from fact_checker import Player, false_claims, points_in
from helpers import needs_engine, needs_samples, real_cubes, some

from bgstudy.engine import sage
from bgstudy.formats.positions.xgid import format_board, parse_board, parse_xgid
from bgstudy.game.kind import BoardKind, kind_of
from bgstudy.reading.reasons import Reading
from bgstudy.reading.words import ONLOOKER, OPPONENT_ROLLS, YOU_ROLL
from bgstudy.store.bank import bank
from bgstudy.working import PIPS

FULL_PRIME = "---bBBBBBB--a---ab-dc-bBA-"
# The published table: home points, prime, back, anchors, blots, shots, and the gammon card.
PUBLISHED = {
    FULL_PRIME: ([3, 3], [6, 2], [3, 2], [[23], [22]], [1, 2], 10, 0.30),
    "-b-B--DBA---bD--ae-e----B-": ([2, 1], [2, 1], [2, 2], [[24], [24]], [1, 1], 6, 0.32),
    "--a-BBCABa--bB---cccBA--b-": ([3, 2], [3, 3], [3, 1], [[20], []], [2, 2], 36, 0.37),
    "aaBABBBA-C--b----c-cbcB---": ([4, 3], [3, 3], [2, 2], [[22], []], [2, 1], 36, 0.47),
}


def sentences(reading):
    return [reason.note for reason in reading._replace(voices=ONLOOKER).reasons()]


@needs_engine
@pytest.mark.parametrize("letters", PUBLISHED)
def test_the_facts_are_the_published_ones(answer, letters):
    found = answer("position", f"XGID={letters}:0:0:1:00:0:0:0:7:10")
    names = "home_points", "prime", "back", "anchors", "blots", "shots", "gammon_card"
    served = found["kind"] in ("middle-game", "one-back")
    expected = (*PUBLISHED[letters][:-1], PUBLISHED[letters][-1] if served else None)
    assert tuple(found["board"][name] for name in names) == expected
    assert found["board"]["on_bar"] == [0, int(letters[0] == "a")]
    assert 2 <= len(found["reasons"]) <= 3
    assert not list(false_claims(letters, found["reasons"]))


def test_every_fact_in_every_sentence_about_the_bank_is_true():
    changed = [pair.after for pair in bank().pairs.values()]
    wrong = []
    for sample in (*some(bank().boards(), 12), *bank().references.values(), *some(changed, 12)):
        said = sentences(sample.reading)
        assert 2 <= len(said) <= 3, sample.xgid
        wrong += false_claims(sample.board_id, said)
    assert not wrong


def test_with_no_engine_the_plain_choice_is_true_for_either_favourite():
    wrong = []
    for problem in some(Random(1).sample(bank().boards(), 200), 4):
        for board, wins in ((problem.position.board, 0.7), (problem.position.board.flipped(), 0.3)):
            wrong += false_claims(format_board(board), sentences(Reading(board, wins=wins)))
    assert not wrong


@needs_samples
def test_the_sentences_are_true_of_boards_from_real_matches():
    rows = some(Random(1).sample(real_cubes(), 300), 4)
    boards = [parse_xgid(row["xgid"]).board for row in rows]
    assert not [
        claim
        for board in boards
        for claim in false_claims(format_board(board), sentences(Reading(board)))
    ]


def test_the_checker_catches_any_figure_that_is_one_out():
    """Otherwise a check that is always true would go unnoticed."""
    following = dict(pairwise(["one", "two", "three", "four", "five", "six"]))
    for problem in Random(2).sample(bank().boards(), 80):
        for sentence in sentences(problem.reading):
            for found in re.finditer(r"\b(\d+|one|two|three|four|five)\b(?! of| lowest)", sentence):
                other = following.get(found[0]) or str(int(found[0]) + 1 + ("%" in sentence))
                spoilt = sentence[: found.start()] + other + sentence[found.end() :]
                assert list(false_claims(problem.board_id, [spoilt])), spoilt


@needs_engine
def test_a_full_prime_is_named_first_and_marked_with_the_checkers_behind_it():
    board = parse_board(FULL_PRIME)
    race, built, _ = Reading(board, sage.weights(board), YOU_ROLL, 0.8).reasons()
    assert race.marks == {PIPS}
    assert built.note.startswith("You have a full prime with two checkers behind it")
    assert {3, 4, 5, 6, 7, 8, 9} <= built.marks


def test_a_sentence_marks_only_places_that_have_checkers():
    for problem in Random(3).sample(bank().boards(), 150):
        for reason in problem.reading.reasons():
            assert all(problem.board_id[at] != "-" for at in reason.marks - {PIPS}), reason.note


def test_each_seat_is_told_the_same_facts_in_its_own_words():
    verbs = {"have": "has", "are": "is", "hold": "holds", "lead": "leads", "trail": "trails"}

    def as_onlooker(text, you, other):
        text = text.lower().replace("your opponent", f"the {other}").replace("your", f"the {you}'s")
        text = re.sub(r"\byou\b", f"the {you}", text)
        return re.sub(r"\w+", lambda word: verbs.get(word[0], word[0]), text)

    for problem in Random(4).sample(bank().boards(), 40):
        told = {v: problem.reading._replace(voices=v).text for v in (YOU_ROLL, OPPONENT_ROLLS)}
        onlookers = " ".join(sentences(problem.reading)).lower()
        assert as_onlooker(told[YOU_ROLL], "doubler", "taker") == onlookers
        assert as_onlooker(told[OPPONENT_ROLLS], "taker", "doubler") == onlookers
        assert not re.search(
            "[Yy]ou (has|is|leads)|opponent (have|are|lead )", " ".join(told.values())
        )


@needs_engine
def test_the_bank_ships_the_choices_and_kinds_that_would_be_made_now():
    for problem in Random(5).sample(bank().boards(), 60):
        assert problem.weights == pytest.approx(sage.weights(problem.position.board), abs=1)
    assert all(kind_of(each.position.board) is each.kind for each in bank().boards())


@pytest.mark.parametrize(
    ("letters", "kind"),
    [
        ("-b----E-C---eE---c-e----B-", BoardKind.EARLY_GAME),
        (FULL_PRIME, BoardKind.PRIMING_GAME),
        ("-bbBBBBB-----C----bbcbbB--", BoardKind.PRIMING_BATTLE),
        ("-a--aBD-D---eC---c-e----B-", BoardKind.ATTACK),
        ("----BbD-C---cD---c-eBb----", BoardKind.MUTUAL_HOLDING_GAME),
        ("-BBBBBB-A----------cccdbB-", BoardKind.PLAYING_FOR_A_SHOT),
    ],
)
def test_the_middle_game_is_divided_as_a_player_would_say(letters, kind):
    assert kind_of(parse_board(letters)) is kind
    assert kind.broad is BoardKind.MIDDLE_GAME


@needs_samples
def test_few_real_middle_games_are_left_without_a_finer_name():
    boards = [parse_xgid(row["xgid"]).board for row in real_cubes() if row["kind"] == "middle game"]
    kinds = [kind_of(board) for board in boards]
    assert kinds.count(BoardKind.MIDDLE_GAME) < 0.2 * len(kinds)


def test_a_pairs_change_is_what_its_sentence_says():
    def sides(sample):
        return Player(sample.board_id, True), Player(sample.board_id, False)

    assert len(bank().pairs) >= 500
    for pair in bank().pairs.values():
        (you, other), (you_now, other_now) = sides(pair.before), sides(pair.after)
        point = next(iter(points_in(pair.change)), 0)
        holds = {
            "has a checker on the bar": (other.at[25], other_now.at[25]) == (0, 1),
            "one more checker on the bar": other_now.at[25] - 1 == other.at[25] > 0,
            "entered a checker": other_now.at[25] == other.at[25] - 1,
            "You have made": set(you_now.held) - set(you.held) == {point},
            "no longer hold": set(you.held) ^ set(you_now.held) == {point},
            "one more point in the home": other_now.home == other.home + 1,
            "lost the anchor": (other.anchors, other_now.anchors) == ([25 - point], []),
            "made an anchor": (other.anchors, other_now.anchors) == ([], [25 - point]),
            "has escaped": (you.within(19), you_now.within(19)) == (1, 0),
            "6 pips further on": other.pips - other_now.pips == 6,
        }
        assert [holds[words] for words in holds if words in pair.change] == [True], pair
        assert you.each == you_now.each or other.each == other_now.each
        assert abs(pair.after.chances.wins - pair.before.chances.wins) >= 0.049


def test_a_roll_that_shortens_a_prime_does_not_count_as_pointing_on_a_blot():
    """With any roll at all there are 17. Most of those take a checker from inside the five-point prime."""
    said = " ".join(sentences(Reading(parse_board("--aaBCBBB----Ba--b-c-bcbB-"), {"attack": 9})))
    assert "17 rolls" not in said


def test_against_a_backgame_a_block_comes_before_one_more_hit():
    board = parse_board("-bb-BaEBC---AA---bbda-aA--")
    said = " ".join(sentences(Reading(board, {"attack": 5, "shots": 5})))
    assert "prime" in said
    assert "can hit" not in said


def test_a_shot_from_the_bar_says_that_the_checker_must_come_in():
    said = " ".join(sentences(Reading(parse_board("--BaBCCBAA------acccc-a--A"))))
    assert "can come in from the bar and hit" in said
