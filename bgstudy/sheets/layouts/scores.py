"""The sheet to take to a tournament: every score, with its figures for the head method."""

from PySide6.QtCore import QRectF

from bgstudy.cube.head import HEAD_METHOD, HeadFigures
from bgstudy.cube.race_rule import USUAL_RACE, RaceRule
from bgstudy.cube.race_working import ANY, LADDER, MONEY_RULE, NEVER
from bgstudy.display.grid import NOW, abridged
from bgstudy.figures import DASH, number, signed
from bgstudy.sheets.blocks import columns, head_and_foot, heading, numbered, prose
from bgstudy.sheets.layout import Layout
from bgstudy.sheets.page import CENTRE, LEADING, SMALLEST_TEXT, Page, text_width
from bgstudy.study.state import Study
from bgstudy.views.briefing.listing import ScoreBrief, entries
from bgstudy.views.edge import who_is_stronger
from bgstudy.views.sheet_options import SheetOptions

_SIZES = (8, 7.5, 7, 6.5, SMALLEST_TEXT)  # of type, of which the largest that saves a page is used
_COLUMNS = (
    ("Last", "roll"),
    ("Gammon", "values"),
    ("Recube", "share"),
    ("Gap", ""),
    ("Values for", "step 5"),
    (f"Race of {USUAL_RACE}", "double · take"),
)
_SHARES = (0.09, 0.2, 0.15, 0.1, 0.21, 0.25)
_RACES = (
    f"{MONEY_RULE} Then add the score's race pips, which are for a race of {USUAL_RACE}. “Cash” means "
    "double only to cash, and “any” take any race that you can still win."
)
_KEY = (
    "A star marks an automatic recube, whose figures are for the cube after it. “Now” means double at "
    "once. C is the Crawford game, and PC is after it. Gammon values come in pairs, with "
    "the doubler's first. A holding game uses the advice for a race."
)


def _race_pips(rule: RaceRule) -> str:
    later, further = rule.from_money
    doubling = NOW if later is None else signed(later)
    if rule.never_doubles:
        doubling = NEVER
    elif rule.at(USUAL_RACE).only_to_cash:
        doubling = "cash"
    return f"{doubling} · {ANY if rule.takes_any else signed(further)}"


def _cells(figures: HeadFigures, rule: RaceRule, turned_to: int) -> tuple[str, ...]:
    doubled, undoubled = (
        " · ".join(number(value, 1) for value in values)
        for values in (figures.doubled, figures.undoubled)
    )
    start = f"{figures.start}{'' if figures.cube == turned_to else '*'}"
    gap = NOW if figures.gap is None else str(figures.gap)
    return (
        start,
        doubled,
        f"{figures.share}%" if figures.share else DASH,
        gap,
        undoubled,
        _race_pips(rule),
    )


class _Columns:
    """The score, the doubler, and then the figures for a double to 2 and for one to 4."""

    def __init__(self, room: QRectF, size: float) -> None:
        self.room, self.size, self.line = room, size, size * LEADING
        self.doubler = room.left() + text_width("00a00a PC", size, bold=True) + 2
        self.figures = self.doubler + text_width("Opponent", size) + 4
        self.half = (room.right() - self.figures) / 2

    def middles(self, half: int) -> list[float]:
        left, width = self.figures + half * self.half, self.half - 8
        return [left + width * (sum(_SHARES[:n]) + share / 2) for n, share in enumerate(_SHARES)]

    def draw_headings(self, page: Page, top: float) -> float:
        small, muted = max(SMALLEST_TEXT, 0.85 * self.size), page.colours.muted
        step = small * LEADING
        bottom = top + self.line + 2 * step
        for half, title in enumerate(("A double to 2", "A redouble to 4")):
            middle = self.figures + (half + 0.5) * self.half
            page.text(
                middle, top + self.line / 2, title, self.size, CENTRE, True, page.colours.accent
            )
            for x, words in zip(self.middles(half), _COLUMNS, strict=True):
                for down, word in enumerate(words):
                    page.text(x, bottom - (1.5 - down) * step, word, small, CENTRE, colour=muted)
        page.text(self.room.left() + 2, bottom - step / 2, "Score", small, colour=muted)
        page.text(self.doubler, bottom - step / 2, "Doubler", small, colour=muted)
        return bottom + 1

    def draw_entry(self, page: Page, entry: ScoreBrief, top: float) -> float:
        room, size = self.room, self.size
        page.line(room.left(), top, room.right(), top)
        top += 1.5
        if entry.lines:
            box = QRectF(
                self.doubler - 2,
                top - 1.3,
                room.right() - self.doubler + 2,
                len(entry.lines) * self.line + 1.3,
            )
            page.rect(box, page.colours.wash)
        page.text(room.left() + 2, top + self.line / 2, abridged(str(entry.score)), size, bold=True)
        for line in entry.lines:
            middle = top + self.line / 2
            page.text(self.doubler, middle, line.doubler, size, colour=page.colours.muted)
            for half, (figures, rule) in enumerate(zip(line.doubles, line.races, strict=True)):
                cells = _cells(figures, rule, 2 * (half + 1)) if figures and rule else ()
                for place, (x, text) in enumerate(zip(self.middles(half), cells, strict=False)):
                    page.text(x, middle, text, size, CENTRE, bold=not place)
            top += self.line
        width = room.right() - self.doubler
        return 1.5 + page.paragraph(self.doubler, top, width, entry.advice, size)


def _pages(
    first: Page, study: Study, title: str, listed: list[ScoreBrief], size: float
) -> list[Page]:
    method = [
        [heading("In your head"), numbered(HEAD_METHOD[:3])],
        [heading(" "), numbered(HEAD_METHOD[3:], first=4)],
        [heading("Races"), prose(_RACES)],
        [
            heading("The race's ladder"),
            prose(f"A step is 8 pips in a race of {USUAL_RACE}. {LADDER}"),
        ],
        [heading("Reading the table"), prose(_KEY)],
    ]
    assumes = f"Table: {study.table.title} · real-games efficiency"
    subtitle = "Scores are points away. Find the score, and then the player who doubles."
    if study.table.elo:
        subtitle += f" {who_is_stronger(study)}."
    pages: list[Page] = []
    waiting = listed[::-1]
    while waiting:
        pages.append(page := first.blank())
        room = head_and_foot(page, study, title, subtitle, assumes)
        if len(pages) == 1:
            room.setTop(4 + columns(page, room, method, min(size, 7), room.top() - size))
        table = _Columns(room, size)
        top = table.draw_headings(page, room.top())
        while waiting and table.draw_entry(page.blank(), waiting[-1], top) <= room.bottom():
            top = table.draw_entry(page, waiting.pop(), top)
    return pages


def _draw(page: Page, study: Study, options: SheetOptions) -> list[Page]:
    title = options.title or f"Every score of a {study.size}-point match"
    listed = list(entries(study.table, study.size))
    smallest = _pages(page, study, title, listed, _SIZES[-1])
    for size in _SIZES[:-1] if len(smallest) <= 2 else ():
        if len(pages := _pages(page, study, title, listed, size)) == len(smallest):
            return pages
    return smallest if len(smallest) <= 2 else _pages(page, study, title, listed, _SIZES[2])


SCORES = Layout("scores", "Scores: what to know at each one", _draw, may_turn=False, usual_size=5)
