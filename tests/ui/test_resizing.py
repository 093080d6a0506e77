"""A window of any size. A tab whose least size followed its own size could resize itself for ever."""

import pytest
from helpers import BLITZ, XG
from played import club_xg


def show_matches(user, tmp_path):
    (tmp_path / "club.xg").write_bytes(club_xg())
    user.drop(tmp_path / "club.xg")
    user.click("I am Zoë")


def show_replay(user, tmp_path):
    show_matches(user, tmp_path)
    user.tab("Replay")


VIEWS = {
    "table": lambda *_: None,
    "a cube decision": lambda user, _: user.paste(XG),
    "a roll": lambda user, _: user.paste(BLITZ.replace(":00:", ":62:")),
    "drill": lambda user, _: user.tab("Drill"),
    "matches": show_matches,
    "replay": show_replay,
    "play": lambda user, _: user.tab("Play"),
}


@pytest.mark.parametrize("view", VIEWS)
def test_the_least_width_of_a_tab_is_the_same_in_every_window(user, qapp, tmp_path, view):
    VIEWS[view](user, tmp_path)
    window = user.window
    for _ in range(2):
        least = set()
        for size in ((2400, 1300), (1366, 768), (2400, 300), (900, 700), (500, 400)):
            window.resize(*size)
            for _ in range(4):  # a change of size climbs one layout at a time
                qapp.processEvents()
            least.add(window.pages.minimumSizeHint().width())
        assert len(least) == 1
        window.resize(2400, 1300)
        user.press("Ctrl++")
    assert window.home.preferences.zoom > 100


def test_the_top_bar_never_makes_a_window_scroll_sideways(window, qapp):
    for width in range(1366, 1100, -8):
        window.resize(width, 768)
        for _ in range(4):
            qapp.processEvents()
        assert not window.centralWidget().horizontalScrollBar().isVisible(), width
