"""The match in progress, and practice matches among the kept ones."""

import json
import shutil
from dataclasses import replace

import pytest
from helpers import ROOT, needs_engine
from played import CLUB, read
from practising import DAY, aces, play_through, referee_for, sound_choice, until_asked

from bgstudy.errors import FileError
from bgstudy.formats.matches.text_out import match_text
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.game import Game
from bgstudy.game.making import typed_play
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.review.shelf import names_to_ask_about
from bgstudy.review.totals import MY_PRACTICE, Selection
from bgstudy.store.home import Home
from bgstudy.store.matches import mine, plays
from bgstudy.store.matches.kept import Outcome
from bgstudy.store.practice import load_practice, save_practice

FIXTURE = ROOT / "tests" / "data" / "practice-1.json"


@needs_engine
def test_a_match_comes_back_as_it_was_at_any_question(tmp_path):
    referee, path, seen = referee_for(2, length=3), tmp_path / "practice.json", []

    def choose(game):
        choice = sound_choice(game)
        held = referee.match.chosen(choice)
        for match in (referee.match, held, held.taken_back()) if len(seen) % 6 == 0 else ():
            save_practice(path, match)
            assert load_practice(path) == match
        seen.append(referee.match.number)
        return choice

    play_through(referee, choose)
    assert len(set(seen)) > 1
    save_practice(path, referee.match)
    assert load_practice(path) == referee.match


def test_version_1_opens_with_its_dice_and_its_first_choices(tmp_path):
    match = load_practice(shutil.copy(FIXTURE, tmp_path / "practice.json"))
    assert (match.seed, match.opponent, str(match.day)) == (1, "club player", "2026-05-17")
    # The first two numbers of Python's Random(1) are 0.134 and 0.847.
    assert match.steps[1].before.dice == (1, 6)
    assert (match.steps[2].counted, match.steps[2].act) == ("double", "no double")
    assert (match.counted, match.held) == ("double", True)


@pytest.mark.parametrize(
    "change",
    [
        {"seed": 2},
        {"version": 99},
        {"steps": ["take"]},
        {"steps": [3]},
        {"board": "-" * 26},
        {"dice": [3, 1]},
        {"counted": "beaver"},
        {"opponent": None},
    ],
)
def test_a_damaged_match_is_set_aside(tmp_path, change):
    text = json.dumps(json.loads(FIXTURE.read_text()) | change)
    (path := tmp_path / "practice.json").write_text(text)
    with pytest.raises(FileError, match=r"could not be read.*set aside"):
        load_practice(path)
    assert (tmp_path / "practice.unreadable-1.json").read_text() == text
    assert load_practice(path) is None


def with_a_missed_double(seed=0):
    referee = referee_for(seed, aces(4, 4, Scoreboard(5, 2, 2)))
    referee.match = referee.match.chosen(CubeChoice.NO_DOUBLE)
    play_through(referee)
    return referee.record()


@needs_engine
def test_practice_is_totalled_apart_and_its_errors_go_to_the_drill():
    kept = Home().matches
    kept.add(read(CLUB.replace("Zoë", "You")), DAY)
    kept.add_practice(with_a_missed_double(), 0, DAY)
    assert names_to_ask_about(kept.lines(), kept.names()) == ["You", "Bo"]
    kept.set_names({"You": True})
    assert mine.totals(kept).overall.decisions == 0
    assert mine.worst_errors(kept, Selection(), 9) == []
    assert mine.at_scores(kept) == {}
    assert mine.totals(kept, MY_PRACTICE).matches == 1
    (worst, *_) = mine.worst_errors(kept, Selection(whose=MY_PRACTICE), 9)
    assert (worst.decision.error, str(worst.decision.scoreboard.score)) == ("missed double", "3a3a")
    assert worst.decision in mine.MyErrors(kept, 25).values()


@needs_engine
def test_the_review_never_takes_up_the_engines_plays():
    start = replace(Game(Scoreboard(1)), on_roll=Side.ME, dice=(3, 1))
    referee, kept = referee_for(0, start, own_checkers=True), Home().matches
    referee.match = referee.match.chosen(typed_play(start.board, (3, 1), "24/20"))
    until_asked(referee)
    referee.options = referee.options._replace(own_checkers=False)
    play_through(referee)
    kept.add_practice(referee.record(), 0, DAY)
    assert plays.games_waiting(kept) == (0, 0)
    assert [tally.decisions for tally in kept.lines()[0].plays] == [1, 0]
    assert [each.played for each in plays.MyBlunders(kept).values()] == ["24/20"]
    assert plays.totals(kept).matches == 0


@needs_engine
def test_a_practice_match_is_kept_once_and_no_copy_replaces_it():
    kept, record = Home().matches, with_a_missed_double()
    number = kept.add_practice(record, 0, DAY)
    assert kept.add_practice(record, 0, DAY) == number
    analysed = read(match_text(record.transcript))._replace(analysis_note="By another program.")
    assert kept.add(analysed, DAY) == (number, Outcome.ALREADY_HERE)
    assert kept.add_practice(record, 1, DAY) != number


@needs_engine
def test_a_play_that_could_not_be_judged_does_not_send_its_game_to_the_review():
    start = replace(Game(Scoreboard(1)), on_roll=Side.ME, dice=(3, 1))
    referee, kept = referee_for(0, start, own_checkers=True, tutor=False), Home().matches
    referee.match = referee.match.chosen(typed_play(start.board, (3, 1), "24/20"))
    referee.match = referee.match.after(referee.next_act())
    kept.add_practice(referee.record(), 0, DAY)
    assert plays.games_waiting(kept) == (0, 0)
