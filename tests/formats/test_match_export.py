"""Matches written as text, and read again by bgstudy and by GNU Backgammon."""

import os
import subprocess

import pytest
from helpers import GNUBG, SAMPLES, needs_gnubg, needs_samples, some
from played import CLUB, CLUB_DOUBLES, CLUB_GAMES, CLUB_SGF, doubles, games, outcomes, read

from bgstudy.formats.matches.text_out import match_text
from bgstudy.record.match import Match
from bgstudy.record.replay import with_moments


def samples(*folders):
    files = sorted(path for folder in folders for path in (SAMPLES / folder).glob("*.*"))
    found = ((path.name, each) for path in some(files, 3) for each in outcomes(path.read_bytes()))
    return [(name, match) for name, match in found if isinstance(match, Match)]


def plays(match):
    moments = with_moments(match.transcript)[1]
    return [(each.game, each.seat, each.play.board) for each in moments if each.play]


@pytest.mark.parametrize("source", [CLUB, CLUB_SGF])
def test_a_match_is_written_as_the_programs_write_it(source):
    text = match_text(read(source).transcript)
    assert "55: 8/3* 8/3 6/1* 6/1" in text
    again = read(text)
    assert games(again) == CLUB_GAMES
    assert doubles(again) == CLUB_DOUBLES
    assert (again.players, str(again.played)) == (("Zoë", "Bo"), "2026-03-14")


def test_a_play_that_is_not_legal_stands_with_a_note():
    match = read(CLUB.replace("65: 24/13", "65: 6/off"))
    assert match.notes == ("Game 4 has an illegal play at roll 1. It stands, and is not graded.",)
    assert read(match_text(match.transcript)).notes == match.notes


@needs_samples
def test_every_sample_reads_back_with_the_same_games_plays_and_doubles():
    for name, match in samples("matches", "odd-matches"):
        again = read(match_text(match.transcript))
        assert games(again) == games(match), name
        assert plays(again) == plays(match), name
        assert [each[:3] for each in doubles(again)] == [each[:3] for each in doubles(match)], name


@needs_samples
@needs_gnubg
def test_gnu_backgammon_imports_every_sample_with_the_same_games_and_scores(tmp_path):
    matches, script = samples("matches"), "set confirm new off\nset display off\n"
    for number, (_, match) in enumerate(matches):
        (tmp_path / f"{number}.mat").write_text(match_text(match.transcript), "utf-8")
        script += f"import mat {number}.mat\nsave match {number}.sgf\n"
    subprocess.run(
        [GNUBG, "-t", "-q", "-r"],
        input=script.encode(),
        cwd=tmp_path,
        env=os.environ | {"HOME": str(tmp_path), "LC_ALL": "C.UTF-8"},
        capture_output=True,
        timeout=120,
        check=True,
    )
    for number, (name, match) in enumerate(matches):
        theirs = read((tmp_path / f"{number}.sgf").read_bytes())
        assert games(theirs) == games(match), name
        assert plays(theirs) == plays(match), name
