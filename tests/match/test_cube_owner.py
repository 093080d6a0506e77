"""Who has the cube after its value is changed on the scoreboard."""

import pytest

from bgstudy.match.scoreboard import Scoreboard, Side


@pytest.mark.parametrize("owner", Side)
def test_a_cube_that_is_set_higher_keeps_its_owner(owner):
    assert Scoreboard(11, cube=2, owner=owner).with_cube(4).owner is owner
