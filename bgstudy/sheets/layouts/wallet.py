"""Wallet cards. The block of cards is centred, so the two sides meet however the page is flipped."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QRectF

from bgstudy.figures import number
from bgstudy.formats.text import one_line
from bgstudy.sheets.blocks import head_and_foot
from bgstudy.sheets.grid import draw_grid
from bgstudy.sheets.layout import Layout
from bgstudy.sheets.layouts.cube import with_initials
from bgstudy.sheets.page import MM, SMALLEST_TEXT, NoRoom, Page
from bgstudy.study.state import Study
from bgstudy.views.sheet_options import SheetOptions
from bgstudy.views.table import facts
from bgstudy.views.table.grids.cube import GAMMON_VALUE, TAKE_POINT

WIDTH, HEIGHT = 85.6 * MM, 53.98 * MM
_ACROSS, _DOWN = 2, 4
_EDGE = 2 * MM
_LARGEST_BACK = 7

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
        lines.insert(0, "You down the side. Bold: what to add to 50 + lead × Neil's number.")

    def draw(page: Page, card: QRectF) -> None:
        top = page.paragraph(card.left(), card.top(), card.width(), title, 6.5, bold=True)
        room = QRectF(card.left(), top, card.width(), _foot(page, card, lines) - top)
        draw_grid(page, room, view, range(1, study.size + 1))

    return draw


def _back(study: Study, reach: int) -> Face:
    study = study.with_size(reach)
    views = {
        "Take point on 2 (%)": with_initials(facts.cube_grid(study, TAKE_POINT, 1)),
        "Gammon value on 2": facts.cube_grid(study, GAMMON_VALUE, 2),
    }
    lines = [
        f"You down the side. Efficiency {number(study.efficiency, 2)}, {study.gammons.described()}.",
        "d: no recube · a: automatic recube",
    ]

    def draw(page: Page, card: QRectF) -> None:
        colours = "" if page.colours.grey else " · blue above money, amber below"
        key = [lines[0], lines[1] + colours]
        bottom, left = _foot(page, card, key), card.left()
        for (title, view), share in zip(views.items(), (0.55, 0.45), strict=True):
            width = share * card.width() - 1
            top = page.paragraph(left, card.top(), width, title, 6.5, bold=True)
            draw_grid(page, QRectF(left, top, width, bottom - top), view, range(2, reach + 1))
            left += width + 2

    return draw


def _largest_back(page: Page, study: Study) -> Face:
    """Two grids share the back, so they stop sooner than the table on the front."""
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
    "wallet", "Wallet cards, to print on both sides", _draw, may_turn=False, two_sided=True
)
