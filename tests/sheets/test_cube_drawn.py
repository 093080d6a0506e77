"""Where the cube stands in a picture of the board."""

import pytest

from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.match.scoreboard import Side
from bgstudy.sheets.board_picture import board_picture


def halves(power, on_roll):
    """The top and the bottom of the picture, without the words beneath it. The mover owns the cube."""
    position = parse_xgid(f"XGID=--A-A----------------a----:{power}:1:1:00:0:0:0:0:10")
    picture = board_picture(position, on_roll)
    height = int(0.44 * picture.height())
    return [picture.copy(0, top, picture.width(), height) for top in (0, height)]


@pytest.mark.parametrize(("on_roll", "half"), [(Side.ME, "bottom"), (Side.OPPONENT, "top")])
def test_the_cube_is_drawn_on_its_owners_side(qapp, on_roll, half):
    on_2, on_4 = halves(1, on_roll), halves(2, on_roll)
    pairs = zip(("top", "bottom"), on_2, on_4, strict=True)
    assert [name for name, before, after in pairs if before != after] == [half]
