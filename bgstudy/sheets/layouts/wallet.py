"""Wallet cards. The block of cards is centred, so the two sides meet however the page is flipped."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QRectF

from bgstudy.cube.recube import efficiency_in_words
from bgstudy.formats.text import one_line
from bgstudy.sheets.blocks import head_and_foot
from bgstudy.sheets.grid import draw_grid
from bgstudy.sheets.layout import Layout
from bgstudy.sheets.page import MM, SMALLEST_TEXT, NoRoom, Page
from bgstudy.study.state import Study
from bgstudy.views.cube.rates import rates_in_words
from bgstudy.views.sheet_options import SheetOptions
from bgstudy.views.table import facts
from bgstudy.views.table.cube_facts import doubling_points, gammon_values, take_points, unlike_money
from bgstudy.views.table.grids.cube import DOUBLING_POINT, GAMMON_VALUE, TAKE_POINT

WIDTH, HEIGHT = 85.6 * MM, 53.98 * MM
_ACROSS, _DOWN = 2, 4
_EDGE = 2 * MM
_LARGEST_BACK = 5
_BACK = (
    ("Take a {}-cube from", TAKE_POINT, take_points),
    ("Double to {} from", DOUBLING_POINT, doubling_points),
    ("Your gammon on {}", GAMMON_VALUE, gammon_values),
)

Face = Callable[[Page, QRectF], None]


def _listed(label: str, figures: dict[int, str]) -> str:
    return f"{label} " + " · ".join(f"{away}:\u00a0{figure}" for away, figure in figures.items())


def _foot(page: Page, card: QRectF, lines: list[str]) -> float:
    """Set small print at the foot of a card. Returns its top."""
    height = sum(page.blank().paragraph(0, 0, card.width(), line, SMALLEST_TEXT) for line in lines)
    top = card.bottom() - height
    for line in lines:
        top = page.paragraph(card.left(), top, card.width(), line, SMALLEST_TEXT)
    return card.bottom() - height - 2


def _front(study: Study, title: str) -> Face:
    view = facts.corrected_table(study)
    post_crawford = facts.post_crawford_figures(study.table, study.size, 0)
    lines = [_listed("Post-Crawford at", post_crawford)]
    if not study.table.unequal:
        lines.insert(0, _listed("Neil's number at", facts.neils_numbers(study.size)))
        lines.insert(0, "You are down the side. Add the bold figure to 50 + lead × Neil's number.")

    def draw(page: Page, card: QRectF) -> None:
        top = page.paragraph(card.left(), card.top(), card.width(), title, 6.5, bold=True)
        room = QRectF(card.left(), top, card.width(), _foot(page, card, lines) - top)
        draw_grid(page, room, view, range(1, study.size + 1))

    return draw


def _back(study: Study, reach: int) -> Face:
    study = replace(study, grid=replace(study.grid, size=reach, decimals=0))
    thinned = [
        [
            (name.format(2 * cube), *unlike_money(grid, make(study, cube), study))
            for name, grid, make in _BACK
        ]
        for cube in (1, 2)
    ]
    take, double, gammon = (money for *_, money in thinned[0])
    lines = [
        f"You are down the side. A blank is much as for money: take from {take}%, double from "
        f"{double}%, and a gammon is worth {gammon}. This is with "
        f"{efficiency_in_words(study.efficiency)} and {rates_in_words(study)}."
    ]

    def draw(page: Page, card: QRectF) -> None:
        height = (_foot(page, card, lines) - card.top()) / len(thinned)
        for down, grids in enumerate(thinned):
            left, top = card.left(), card.top() + down * height
            for title, view, _ in grids:
                width = card.width() / len(grids) - 2
                under = page.paragraph(left, top, width, title, SMALLEST_TEXT, bold=True) - 1
                draw_grid(
                    page,
                    QRectF(left, under, width, top + height - under),
                    view,
                    range(2, reach + 1),
                )
                left += width + 3

    return draw


def _largest_back(page: Page, study: Study) -> Face:
    """Six grids share the back, so they stop sooner than the table on the front."""
    for reach in range(min(study.size, _LARGEST_BACK), 1, -1):
        with suppress(NoRoom):
            face = _back(study, reach)
            face(page.blank(), QRectF(0, 0, WIDTH - 2 * _EDGE, HEIGHT - 2 * _EDGE))
            return face
    raise NoRoom


def _cards(page: Page, face: Face) -> None:
    left, top = (page.width - _ACROSS * WIDTH) / 2, (page.height - _DOWN * HEIGHT) / 2
    right, bottom = page.width - left, page.height - top
    for down in range(_DOWN):
        for across in range(_ACROSS):
            card = QRectF(left + across * WIDTH, top + down * HEIGHT, WIDTH, HEIGHT)
            face(page, card.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE))
    near, far, ink = 1 * MM, 4 * MM, page.colours.text
    for x in (left + index * WIDTH for index in range(_ACROSS + 1)):
        page.line(x, top - near, x, top - far, ink)
        page.line(x, bottom + near, x, bottom + far, ink)
    for y in (top + index * HEIGHT for index in range(_DOWN + 1)):
        page.line(left - near, y, left - far, y, ink)
        page.line(right + near, y, right + far, y, ink)


def _draw(page: Page, study: Study, options: SheetOptions) -> list[Page]:
    title = one_line(options.title) or f"Match equity (%): {study.table.title}"
    how = "Print on both sides at 100%, flipped on the long edge, and cut at the marks."
    back = page.blank()
    head_and_foot(page, study, "Wallet cards: fronts", how)
    _cards(page, _front(study, title))
    head_and_foot(back, study, "Wallet cards: backs", how)
    _cards(back, _largest_back(page, study))
    return [page, back]


WALLET = Layout(
    "wallet",
    "Wallet cards, to print on both sides",
    _draw,
    may_turn=False,
    two_sided=True,
    remark=f"The back of a card stops at {_LARGEST_BACK}-away.",
)
