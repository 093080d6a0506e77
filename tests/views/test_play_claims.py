"""Every sentence about a checker play is a claim, and is checked here from the boards and the figures."""

import re
from collections import Counter
from random import Random

import pytest
from fact_checker import NUMBERS, POINT, Player, points_in
from helpers import needs_engine, score, some

from bgstudy import load_table
from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Chances, Evaluation, RankedPlay
from bgstudy.analysis.plays import PlainScore
from bgstudy.engine.evaluate import Plays
from bgstudy.formats.positions.xgid import format_board, parse_board, parse_xgid
from bgstudy.game.making import typed_play
from bgstudy.game.plays import ROLLS
from bgstudy.game.position import Position
from bgstudy.match.stakes import Stakes
from bgstudy.reading.differences import Theme, theme
from bgstudy.store.bank import bank
from bgstudy.views.briefing.advice import checker_advice
from bgstudy.views.briefing.figures import briefing
from bgstudy.views.plays.why import the_score, why_play

TABLE = load_table()
POINTS = rf"((?:the {POINT}(?:, | and )?(?=the|[,. ]))+)"
SECOND_HIT = parse_xgid("---B-AC-B-a-cD-a-b-bAbBbb-:0:0:1:53:0:0:0:7:10")


def sides(board):
    mine, theirs = (Player(format_board(board), on_roll) for on_roll in (True, False))
    mine.other, theirs.other = theirs, mine
    return mine, theirs


def check_deeds(text, before, one, other):
    (was, blots), (now, left), (instead, spared) = map(sides, (before, one, other))
    hit = {25 - p for p in range(1, 25) if blots.at[p] > left.at[p] < spared.at[p]}
    held = set(now.held) - set(instead.held)
    made = held - set(was.held)
    checks = {
        f"makes {POINTS} with a hit": lambda at: set(points_in(at)) <= hit & made,
        f"hits on {POINTS}": lambda at: set(points_in(at)) <= hit,
        f"makes {POINTS}": lambda at: set(points_in(at)) <= made,
        f"keeps {POINTS}": lambda at: set(points_in(at)) <= held - made,
        r"leaves (\w+) checkers? fewer back": lambda n: (
            instead.within(19) - now.within(19) == NUMBERS[n]
        ),
        r"bears off (\w+) more checkers?": lambda n: now.off - instead.off == NUMBERS[n],
        r"brings (\w+) more checkers? home": lambda n: (
            instead.within(7) - now.within(7) == NUMBERS[n]
        ),
    }
    while text != ".":
        text = re.sub("^(, and |, )", "", text)
        found, check = next((m, checks[each]) for each in checks if (m := re.match(each, text)))
        assert check(found[1]), found[0]
        text = text[found.end() :]


def rolls_that_hit(board):
    return Player(format_board(board.flipped()), True).rolls(
        lambda after: after.theirs[-1] > board.mine[-1]
    )


def gammon_value(stakes, cube):
    win, gammon, lose = (stakes.after(points * cube) for points in (1, 2, -1))
    return (gammon - win) / (win - lose)


def check_trade(working, ranked, best, other):
    cube = ranked.position.scoreboard.cube
    wins = 100 * (best.wins - other.wins)
    values = [gammon_value(stakes, cube) for stakes in (ranked.stakes, ranked.stakes.flipped())]
    gains = best.gammons - other.gammons, other.gammons_lost - best.gammons_lost
    gammons = sum(100 * gain * value for gain, value in zip(gains, values, strict=True))
    said = re.fullmatch(
        r"In 100 games the best play wins (\S+?) (more|fewer)"
        r"(?:, \w+ (gains|gives up only) (\S+) through the gammons)?\.",
        working.note,
    )
    said_wins = float(said[1]) * (1 if said[2] == "more" else -1)
    said_gammons = float(said[4] or 0) * (1 if said[3] == "gains" else -1)
    assert said_wins == pytest.approx(wins, abs=0.06)
    assert said_gammons == pytest.approx(gammons, abs=0.7)
    assert said_wins + said_gammons > 0
    # One game in 100 is worth 0.02, and a sum that is far short of the loss is not its reason.
    assert 3 * 0.02 * (said_wins + said_gammons) >= float(working.title.split()[-1]) - 0.001


def check_all(ranked, used):
    before, best = ranked.position.board, ranked.plays[0]
    for other in ranked.plays[1:4]:
        boards = best.play.board, other.play.board
        heading, *facts = why_play(ranked, other.play.board)
        if heading.note:
            check_trade(heading, ranked, best.chances, other.chances)
            used["trade"] += 1
        for note in (each.note for each in facts):
            if shots := re.fullmatch(
                r"The best play(?: is right although it)? leaves (\w+) shots?(?: of 36)?, against (\w+)\.",
                note,
            ):
                said = [int(NUMBERS.get(each, each)) for each in shots.groups()]
                assert said == list(map(rolls_that_hit, boards))
                assert ("although" in note) is (said[0] > said[1])
                used["shots"] += 1
            else:
                who, deeds = re.fullmatch("The (best play|other) (.*)", note).groups()
                check_deeds(deeds, before, *(boards if who == "best play" else boards[::-1]))
                used["deeds"] += 1


def test_every_claim_about_the_shipped_rolls_is_true():
    used = Counter()
    for pair in some(bank().rolls.values(), 2):
        check_all(Analysis(pair()[0], TABLE), used)
    assert min(used[each] for each in ("trade", "shots", "deeds")) > 100


@needs_engine
def test_every_claim_about_rolls_at_other_scores_is_true():
    used, random = Counter(), Random(1)
    for problem in random.sample(bank().boards(), 120):
        position = Position(
            problem.position.board, problem.position.scoreboard, random.choice(ROLLS)
        )
        check_all(Plays(deep=False).evaluate(position, TABLE), used)
    assert min(used[each] for each in ("trade", "shots", "deeds")) > 100


def listed(position, **equities):
    """`both` hits twice, and `five` makes the 5-point."""
    texts = {"both": "20/15* 13/10*", "five": "13/10*/5"}
    chances = {"both": Chances(0.516, 0.17, 0, 0.2), "five": Chances(0.516, 0.155, 0, 0.14)}
    plays = (
        RankedPlay(typed_play(position.board, position.dice, texts[name]), equity, chances[name], 3)
        for name, equity in sorted(equities.items(), key=lambda each: -each[1])
    )
    return Evaluation(position, plays=tuple(plays))


def test_a_trade_that_does_not_come_out_for_the_best_play_is_not_given():
    agrees, argues = (listed(SECOND_HIT, both=equity, five=0) for equity in (-0.02, 0.02))
    assert "gains 2.3 through the gammons" in next(why_play(Analysis(agrees, TABLE), None)).note
    assert next(why_play(Analysis(argues, TABLE), None)).note == ""


@pytest.mark.parametrize(
    ("here", "for_money", "elsewhere", "said"),
    [
        (-0.1, -0.1, -0.1, "The score makes no difference"),
        (-0.1, -0.1, 0.1, "This score makes no difference"),
        (-0.1, 0.03, 0.1, "The score is the cause: for money, 20/15* 13/10* would be right."),
        (-0.1, -0.02, 0.1, "This score makes no difference"),
        (-0.03, 0.03, 0.1, "The score matters: the money play, 20/15* 13/10*, loses 0.030 here."),
        (-0.01, 0.03, 0.1, "The score hardly matters"),
    ],
)
def test_the_score_is_the_cause_only_if_the_play_is_right_for_money_and_clearly_wrong_here(
    here, for_money, elsewhere, said
):
    both = {None: here} | dict.fromkeys(PlainScore, elsewhere) | {PlainScore.MONEY: for_money}
    across = {at: listed(SECOND_HIT, both=equity, five=0) for at, equity in both.items()}
    played = across[None].plays[1].play.board
    assert the_score(Analysis(across[None], TABLE), across, played).startswith(said)


def test_where_the_engine_disputes_a_files_best_play_the_score_is_not_blamed():
    across = {at: listed(SECOND_HIT, both=0.05, five=0) for at in (None, *PlainScore)}
    ranked = Analysis(listed(SECOND_HIT, both=-0.1, five=0), TABLE)
    assert the_score(ranked, across, ranked.plays[1].play.board) is None


@pytest.mark.parametrize(
    ("letters", "dice", "better", "worse", "expected"),
    [
        ("-a----E-C--aeE---c-e----B-", (2, 1), "13/11* 6/5", "24/21", Theme.HITTING),
        ("-b----E-C---eE---c-e----B-", (3, 1), "8/5 6/5", "24/20", Theme.MAKING_A_POINT),
        ("-b----E-C---eE---c-e----B-", (6, 5), "24/13", "13/7 13/8", Theme.RUNNING),
        ("-b----E-C---eE---c-e-A--A-", (3, 2), "24/21 13/11", "13/8", Theme.ANCHORING),
        ("-b----E-C---eG---c-e------", (4, 1), "13/8", "13/9 6/5", Theme.PLAYING_SAFE),
        ("-BBBBBE------------ebbbbb-", (2, 1), "2/off 1/off", "6/3", Theme.RACING),
    ],
)
def test_what_the_better_play_does(letters, dice, better, worse, expected):
    board = parse_board(letters)
    assert (
        theme(board, *(typed_play(board, dice, text).board for text in (better, worse))) is expected
    )


@pytest.mark.parametrize(
    ("at", "like"),
    [
        ("1a1a", "double match point."),
        ("2a1a", "gammon go."),
        ("1a2a", "gammon save."),
        ("4a1a", "gammon go."),
        ("3a1a", "double match point."),
        ("2a2a", "double match point."),
        ("3a1a pc", "gammon go."),
        ("1a4a pc", "gammon save."),
        ("2a1a pc", "double match point."),
        ("4a2a", "money, and once doubled gammon go."),
        ("7a7a", "money."),
    ],
)
def test_a_briefing_says_which_plain_score_it_is_most_like(at, like):
    assert checker_advice(briefing(Stakes(score(at), TABLE))) == f"Checker play is most like {like}"
