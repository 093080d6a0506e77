"""A score is given from the side of the player that its row is about."""

import csv
from datetime import date

import pytest
from played import club_xg, read

from bgstudy.export.decisions_csv import export_decisions
from bgstudy.store.home import Home
from bgstudy.views.matches.lists import match_rows


@pytest.fixture
def kept():
    kept = Home().matches
    kept.add(read(club_xg()), date(2026, 12, 1))
    return kept


@pytest.mark.parametrize(("me", "result"), [("Zoë", "2–5"), ("Bo", "5–2")])
def test_the_list_of_matches_gives_my_points_first(kept, me, result):
    assert match_rows(kept.lines(), {me: True}).rows[1][0].under == f"2026-03-14, {result}"


def test_an_exported_take_is_at_the_takers_score(kept, rk, tmp_path):
    list(export_decisions(kept, [kept.lines()[0].id], rk, tmp_path / "out.csv"))
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["game"] == "2"]
    # Zoë leads 1-0 in a match to 5.
    assert [(row["player"], row["played"], row["score"]) for row in rows[-2:]] == [
        ("Bo", "double", "5a4a"),
        ("Zoë", "take", "4a5a"),
    ]
