"""A beaver and a raccoon at their real stakes. The expected losses are worked by hand."""

from datetime import date

import pytest
from played import ANY, read, xg_cube, xg_end, xg_file, xg_game, xg_roll, xg_start

from bgstudy.review.decision import decisions_in
from bgstudy.store.home import Home
from bgstudy.store.matches.mine import entries_of
from bgstudy.views.matches.decision import decision_view


def session(equities, raccoon=False, length=99999):
    double = bytearray(xg_cube(1, ANY, doubled=1, reply=2, equities=equities))
    double[24] = 1 + raccoon
    return xg_file(xg_start(length), xg_game(), bytes(double), xg_roll(1, 31), xg_end(1, 8))


@pytest.mark.parametrize(
    ("equities", "raccoon", "doubler", "taker", "right"),
    [
        ((0.1, -0.3), False, 0.1 + 0.6, 0, "take"),
        ((0.5, 0.6), False, 0, 1.2 - 0.6, "take"),
        ((0.9, 1.3), False, 0, 2.6 - 1, "pass"),
        ((0.1, -0.3), True, 0.1 + 1.2, 0, "take"),
        ((0.5, 0.4), True, 0.1, 1.6 - 0.4, "take"),
    ],
)
def test_the_losses(equities, raccoon, doubler, taker, right):
    double, reply = decisions_in(read(session(equities, raccoon)).turns)
    assert (double.loss, reply.loss) == pytest.approx((doubler, taker), abs=1e-6)
    assert (reply.played, reply.right, double.raccoon) == ("take", right, raccoon)


def test_the_json_calls_it_a_take_and_a_beaver(answer, tmp_path):
    (tmp_path / "a.xg").write_bytes(session((0.5, 0.6)))
    (match,) = answer("review", tmp_path / "a.xg")["matches"]
    found = [(each["played"], each["beaver"], each["error"]) for each in match["decisions"]]
    assert found == [("double", False, None), ("take", True, "wrong take")]


def test_a_kept_beaver_is_named_and_keeps_its_cost(rk):
    kept = Home().matches
    number, _ = kept.add(read(session((0.5, 0.6))), date.today())
    view = decision_view(entries_of(kept, number)[1], {"Bo": True}, rk)
    assert view.heading == "Blunder: you beavered"
    assert "taking was right. This choice cost 0.600" in view.account


def test_in_a_match_it_is_a_take_with_a_note():
    match = read(session((0.5, 0.6), length=25))
    assert [each.loss for each in decisions_in(match.turns)] == [0, 0]
    assert "which a match does not allow" in match.notes[0]
