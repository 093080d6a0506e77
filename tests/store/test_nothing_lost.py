"""Keeping something that is like what is there already loses neither of them."""

from dataclasses import replace
from datetime import date

from helpers import BLITZ
from played import CLUB, CLUB_GAMES, club_xg, games, read

from bgstudy.analysis.evaluation import Evaluation
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.store.home import Home

TODAY = date(2026, 12, 1)
POSITION = parse_xgid(BLITZ)


def test_an_analysis_of_a_matchs_first_games_does_not_replace_the_whole_match():
    kept, analysed = Home().matches, read(club_xg())
    kept.add(read(CLUB), TODAY)
    early = tuple(turn for turn in analysed.turns if turn.game <= 2)
    kept.add(analysed._replace(games=analysed.games[:2], turns=early), TODAY)
    (line,) = kept.lines()
    assert games(kept.match(line.id)) == CLUB_GAMES


def test_a_double_and_the_reply_to_it_are_saved_as_two_decisions():
    for doubled in (False, True):
        Home().positions.keep(Evaluation(replace(POSITION, doubled=doubled)))
    assert sorted(saved.label for saved in Home().positions.all()) == ["5a7a, doubled to 2", "7a5a"]


def test_a_second_note_on_a_position_does_not_overwrite_the_first():
    for note in ("Count the gammons", "From the final"):
        Home().positions.keep(Evaluation(POSITION), note)
    notes = sorted(saved.note for saved in Home().positions.all())
    assert notes == ["Count the gammons", "From the final"]
