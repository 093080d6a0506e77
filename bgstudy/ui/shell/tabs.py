"""The tabs, in order. Those with plots are imported when they are made, as pyqtgraph is slow."""

from bgstudy.study.on_view import DRILL_TAB, MATCHES_TAB, PLAY_TAB, POSITION_TAB, TABLE_TAB
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.shell.tab import Tab, TabPage
from bgstudy.ui.table.page import table_tab


def _position_tab(desk: Desk) -> TabPage:
    from bgstudy.ui.position.page import position_tab

    return position_tab(desk)


def _drill_tab(desk: Desk) -> TabPage:
    from bgstudy.ui.drill.page import drill_tab

    return drill_tab(desk)


def _matches_tab(desk: Desk) -> TabPage:
    from bgstudy.ui.matches.page import matches_tab

    return matches_tab(desk)


def _play_tab(desk: Desk) -> TabPage:
    from bgstudy.ui.play.page import play_tab

    return play_tab(desk)


TABS = {
    tab.key: tab
    for tab in (
        Tab(TABLE_TAB, "Table", table_tab, follows_score=True),
        # It is made early, for a quick paste.
        Tab(POSITION_TAB, "Position", _position_tab, early=lambda _: True, follows_score=True),
        Tab(DRILL_TAB, "Drill", _drill_tab),
        Tab(
            MATCHES_TAB,
            "Matches",
            _matches_tab,
            early=lambda desk: desk.home.has_matches,
        ),
        Tab(PLAY_TAB, "Play", _play_tab),
    )
}
