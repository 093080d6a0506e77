"""Which matches wait to be reviewed, and which of them goes first."""

from datetime import date

from played import read, xg_cube, xg_end, xg_file, xg_game, xg_roll, xg_start

from bgstudy.review.judge import Judge
from bgstudy.store.home import Home

TODAY = date(2026, 12, 1)
GAMES = 4  # enough to keep every worker on one match


def bear_offs(opponent):
    """A match with no analysis, and with one turn in each game, which the solver can judge."""
    games = (
        xg_game(won, 0) + xg_cube(1, "--A-A----------------a-a--") + xg_roll(1, 65) + xg_end(1, 1)
        for won in range(GAMES)
    )
    return read(xg_file(xg_start(7, ("Zoë", opponent)), *games))


def test_a_match_that_is_removed_leaves_nothing_to_review():
    kept = Home().matches
    removed, stays = (kept.add(bear_offs(name), TODAY)[0] for name in ("Al", "Bo"))
    kept.remove(removed)
    assert kept.work_waiting(list(Judge)) == (1, GAMES)
    assert {review.key.match for review in kept.next_reviews(list(Judge), None, 99)} == {stays}


def test_the_match_that_the_user_turns_to_is_reviewed_before_the_others(user):
    kept, begun = user.window.home.matches, []
    user.tab("Matches")
    numbers = {name: kept.add(bear_offs(name), TODAY)[0] for name in ("Al", "Bo", "Cy")}
    user.window.panels.desk.matches_edited.emit()

    def note_the_matches_with_a_result():
        turns = {name: kept.match(number).turns for name, number in numbers.items()}
        if names := [name for name in turns if any(turn.evaluation for turn in turns[name])]:
            begun.append(names)

    user.window.panels.desk.matches_changed.connect(note_the_matches_with_a_result)
    rows = user.find("Matches")
    rows.selectRow(next(n for n, row in enumerate(rows.shown.rows) if row[0].text == "Zoë v Bo"))
    for button in user.buttons("Carry on"):
        button.click()
    user.qtbot.waitUntil(lambda: bool(begun), timeout=30_000)
    assert begun[0] == ["Bo"]
