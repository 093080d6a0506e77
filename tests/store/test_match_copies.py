"""Which copy of a match is kept, and how a match from an earlier version gains its plays."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest
from helpers import ROOT, SAMPLES, needs_samples
from played import CLUB, CLUB_SGF, club_xg, outcomes, read

from bgstudy.errors import BgstudyError
from bgstudy.formats.matches.text_out import match_text
from bgstudy.record.match import Match
from bgstudy.review.judge import Judge
from bgstudy.review.shelf import names_by_frequency
from bgstudy.store.home import Home
from bgstudy.store.matches import mine
from bgstudy.store.matches.kept import Outcome

TODAY = date(2026, 12, 1)


@pytest.fixture
def kept():
    return Home().matches


def add(kept, source):
    return kept.add(read(source), TODAY)


def up_to(text):
    return CLUB[: CLUB.rindex(text)]


@pytest.mark.parametrize(
    ("shorter", "longer"),
    [
        ("  2)  Doubles", "Takes"),
        ("Takes", "  3) 21"),
        ("  3) 21", "42: 8/4"),
        ("42: 8/4", "Wins 2"),
    ],
)
def test_a_copy_that_adds_one_last_action_is_kept(kept, shorter, longer):
    add(kept, up_to(shorter))
    assert add(kept, up_to(longer))[1] is Outcome.REPLACED
    assert add(kept, up_to(shorter))[1] is Outcome.ALREADY_HERE


def test_at_equal_length_the_analysed_copy_is_kept_though_it_has_more_notes(kept):
    add(kept, CLUB)
    analysed = read(club_xg())._replace(notes=("It has a note.",))
    assert kept.add(analysed, TODAY)[1] is Outcome.REPLACED
    assert add(kept, CLUB)[1] is Outcome.ALREADY_HERE


def test_a_copy_with_its_first_roll_corrected_is_the_same_match(kept):
    add(kept, CLUB.replace("1) 31: 8/5 6/5", "1) 41: 8/5 6/5", 1))
    number, outcome = add(kept, CLUB)
    assert outcome is Outcome.REPLACED
    assert kept.match(number).notes == ()


def test_a_short_match_is_known_again_under_names_in_another_case(kept):
    short = up_to(" Game 2")
    add(kept, short)
    assert add(kept, short.replace("Zoë", "ZOË"))[1] is Outcome.ALREADY_HERE


@pytest.mark.parametrize("answered_first", [True, False])
def test_my_name_is_mine_in_any_letter_case(kept, answered_first):
    add(kept, CLUB)
    if answered_first:
        kept.set_names({"Zoë": True})
    add(kept, CLUB.replace("Zoë", "ZOË").replace("5 point", "7 point"))
    if not answered_first:
        kept.set_names({"Zoë": True})
    assert kept.names() == {"Zoë": True, "ZOË": True}
    assert [matches for _, matches in names_by_frequency(kept.lines())] == [2, 2]


@needs_samples
def test_every_samples_transcript_comes_back_from_the_store(kept):
    files = [*(SAMPLES / "matches").iterdir(), *(SAMPLES / "odd-matches").iterdir()]
    for match in (each for path in files for each in outcomes(path.read_bytes())):
        if isinstance(match, Match):
            number, _ = kept.add(match, TODAY)
            assert kept.transcript(number) == replace(match.transcript, notes=[])
            kept.remove(number)
            assert kept.transcript(number) is None


@pytest.mark.parametrize("damage", ["{", '{"games":[]}', "[1]"])
def test_a_damaged_transcript_is_an_error_and_the_review_still_opens(kept, home_folder, damage):
    number, _ = add(kept, club_xg())
    with closing(sqlite3.connect(home_folder / "matches.sqlite")) as database, database:
        database.execute("UPDATE transcripts SET plays = ?", (damage,))
    with pytest.raises(BgstudyError, match="cannot be used"):
        kept.transcript(number)
    assert len(mine.entries_of(kept, number)) == 7


@pytest.mark.parametrize("swapped", [False, True])
def test_a_match_from_version_1_gains_its_plays_and_keeps_its_review(home_folder, swapped):
    home_folder.mkdir()
    shutil.copy(ROOT / "tests" / "data" / "matches-1.sqlite", home_folder / "matches.sqlite")
    kept, transcript = Home().matches, read(CLUB_SGF).transcript
    (number,) = (line.id for line in kept.lines() if line.tallies)
    before = kept.lines(), mine.entries_of(kept, number)
    assert kept.transcript(number) is None
    assert add(kept, up_to(" Game 4")) == (number, Outcome.ALREADY_HERE)
    copy = match_text(transcript.mirrored() if swapped else transcript)
    assert add(kept, copy) == (number, Outcome.GAINED_PLAYS)
    assert (kept.lines(), mine.entries_of(kept, number)) == before
    assert match_text(kept.transcript(number)) == match_text(transcript)
    assert add(kept, copy) == (number, Outcome.ALREADY_HERE)


def test_a_turn_that_could_not_be_judged_is_noted_and_the_match_is_complete(kept):
    number, _ = add(kept, CLUB)
    for review in kept.next_reviews(list(Judge), None, 9):
        for at in range(len(review.turns)):
            review = review.without(at / len(review.turns))
        kept.keep(review.key, review.run(lambda done: None))
    assert kept.work_waiting(list(Judge)) == (0, 0)
    assert "The engine stopped twice on a turn of game 1" in kept.match(number).notes[0]
    assert kept.lines()[0].tallies is not None
