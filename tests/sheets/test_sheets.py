import io
from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pdfplumber
import pytest
from helpers import long_run, score, some
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from bgstudy import BgstudyError, load_table
from bgstudy.match.scoreboard import Side
from bgstudy.match.stakes import Stakes
from bgstudy.sheets.compose import compose
from bgstudy.sheets.layouts import LAYOUTS
from bgstudy.sheets.output import as_pdf
from bgstudy.store.bank import bank
from bgstudy.study.findings import Findings
from bgstudy.study.quiz import Question, Quiz
from bgstudy.study.state import Study
from bgstudy.views.briefing.figures import briefing
from bgstudy.views.briefing.rules import unlike_money
from bgstudy.views.sheet_options import SheetOptions

pytestmark = pytest.mark.usefixtures("qapp")
PAPER = {"a4": (595, 842), "letter": (612, 792)}
MM = 72 / 25.4


def printed(study, **options):
    """The pages of the PDF, as another program reads them."""
    return pdfplumber.open(io.BytesIO(as_pdf(compose(study, SheetOptions(**options))))).pages


def words(page):
    return " ".join(page.extract_text().split())


@pytest.mark.parametrize("paper", some(PAPER, 2))
@pytest.mark.parametrize("layout", [key for key in LAYOUTS if key != "quiz"])
def test_pages_paper_margins_and_type(study, layout, paper):
    pages = printed(study, layout=layout, paper=paper, size=5)
    assert len(pages) == (2 if layout in ("wallet", "worksheet") else 1)
    page = pages[-1]
    assert (page.width, page.height) == PAPER[paper]
    assert not page.images
    assert min(char["size"] for char in page.chars) >= 6
    for mark in page.chars + page.lines + page.rects + page.curves:
        assert (
            min(mark["x0"], mark["top"], page.width - mark["x1"], page.height - mark["bottom"])
            >= 10 * MM
        )
    assert "David Rockwell and Neil Kazaross" in words(page)


@pytest.mark.parametrize("size", [2, 5, 0, pytest.param(25, marks=long_run)])
@pytest.mark.parametrize("paper", PAPER)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_nothing_overlaps_or_leaves_the_frame(study, layout, paper, size):
    options = SheetOptions(layout, size, paper=paper, title="A long title " * 3 * (size == 5))
    if layout == "quiz":
        notes = ["", "A long note. " * 150, "W" * 300]
        questions = map(
            Question, (each.analysis(study.table) for each in bank().boards()), notes * 5
        )
        study = replace(study, findings=Findings(quiz=Quiz("", tuple(questions))))
        options = replace(options, boards=4 if size == 2 else 6)
    if size == 25 and layout in ("cube", "wallet"):
        with pytest.raises(BgstudyError, match="largest size that fits is") as refusal:
            compose(study, options)
        options = replace(options, size=int(str(refusal.value).split()[-1].rstrip(".")))
    for page in compose(study, options).pages:
        bands = {}
        for text in page.texts:
            assert page.frame.adjusted(-0.1, -0.1, 0.1, 0.1).contains(text.box), text
            for band in {int(text.box.top() // 20), int(text.box.bottom() // 20)}:
                bands.setdefault(band, []).append(text.box.adjusted(0.05, 0.05, -0.05, -0.05))
        assert not any(a.intersects(b) for band in bands.values() for a, b in combinations(band, 2))


def test_the_reference_sheet_has_the_table_and_the_rules(study):
    text = words(printed(study)[0])
    for part in (
        "64.8",
        "79.9",
        "+2 at 2a6a, 2a7a, 2a8a",
        "10 9 8 7 6½",
        "32 25 19 16 11.5",
        "48.8 32.3 31.0",
        "50 + 4 × 7",
    ):
        assert part in text


def test_the_cube_sheet_follows_the_efficiency(study):
    text = words(printed(study.with_efficiency(1), layout="cube", size=7, decimals=2)[0])
    for part in ("21.35", "19.73", "efficiency 1.00"):
        assert part in text


def test_the_worksheet_gives_its_answers_only_on_the_second_page(study):
    blank, answers = map(words, printed(study, layout="worksheet", size=6, blanks="corrected"))
    assert ("79.9" in blank, "20.1" in blank, "74.3" in blank, "79.9" in answers) == (
        False,
        False,
        True,
        True,
    )


def test_the_view_sheet_has_the_selected_scores_working(study):
    text = words(printed(study.at(score("2a4a")), layout="view", size=5)[0])
    assert all(
        part in text for part in ("You lead 2-away 4-away: 66.9%", "50 + 2 × 9", "Take point 19.8%")
    )


def test_wallet_cards_are_bank_cards_whose_sides_line_up(study):
    def cut_marks(page, mirrored):
        upright = [
            line
            for line in page.lines
            if line["width"] < 0.01 and abs(line["height"] - 3 * MM) < 0.1
        ]
        return sorted(
            {round(page.width - line["x0"] if mirrored else line["x0"], 1) for line in upright}
        )

    front, back = printed(study, layout="wallet", size=3, paper="letter")
    marks = cut_marks(front, mirrored=False)
    assert marks == cut_marks(back, mirrored=True)
    assert (marks[1] - marks[0]) / MM == pytest.approx(85.6, abs=0.1)


def test_a_large_table_turns_the_page(study):
    page = compose(study, SheetOptions(size=25, paper="a4")).pages[0]
    assert (page.width, page.height) == (842, 595)


def test_a_title_prints_as_typed_with_its_fonts_embedded(study):
    title = "<b>Zürich</b> & Café"
    assert title in words(printed(study, title=title, size=3)[0])
    assert b"/FontFile" in as_pdf(compose(study, SheetOptions(size=3)))


def test_a_grey_sheet_has_no_colour(study):
    page = compose(study, SheetOptions("view", grey=True)).pages[0]
    inks = [text.colour for text in page.texts] + [
        shape.fill for shape in page.shapes if shape.fill
    ]
    assert all(ink.saturation() == 0 for ink in inks)


def test_a_table_for_unequal_players_prints_no_rules_of_thumb():
    text = words(printed(Study.of(load_table("fish-100")), size=4)[0])
    assert ("you are the stronger" in text, "Neil's numbers" in text) == (True, False)


def test_pictures_hold_one_page_each(command, tmp_path):
    assert command("sheet", "-o", tmp_path / "a.SVG", "--title", "R&B <1>", "--size", 4)[0] == 0
    assert "R&B <1>" in "".join(ElementTree.parse(tmp_path / "a.SVG").getroot().itertext())
    assert (
        command("sheet", "-o", tmp_path / "b.png", "--layout", "worksheet", "--paper", "letter")[0]
        == 0
    )
    assert QImage(str(tmp_path / "b-2.png")).size().toTuple() == (1700, 2200)


@pytest.mark.parametrize(
    ("name", "more", "cause"),
    [
        ("a.doc", [], "must end in"),
        ("no/a.pdf", [], "Cannot write"),
        ("a.pdf", ["--layout", "wallet", "--size", 25], "largest size"),
    ],
)
def test_a_sheet_that_cannot_be_made_names_the_cause(command, tmp_path, name, more, cause):
    status, _, err = command("sheet", "-o", tmp_path / name, *more)
    assert (status, cause in err, list(tmp_path.iterdir())) == (2, True, [])


def test_a_sheet_can_draw_a_board(study):
    sheet = compose(study, SheetOptions())
    blank = sheet.pages[0].blank()
    blank.board(QRectF(100, 100, 300, 260), study.position)
    sheet = sheet._replace(pages=[blank])
    (page,) = pdfplumber.open(io.BytesIO(as_pdf(sheet))).pages
    assert "You · on roll" in words(page)
    assert "6 pips · 13 off" in words(page)
    assert all(100 <= char["x0"] < 400 and 100 <= char["top"] < 360 for char in page.chars)


@pytest.mark.parametrize("paper", PAPER)
@pytest.mark.parametrize(("size", "count"), [(5, 1), (7, 2)])
def test_the_full_scores_sheet_has_every_score_of_a_match(study, paper, size, count):
    pages = printed(study, layout="scores-full", size=size, paper=paper)
    text = " ".join(map(words, pages))
    assert len(pages) == count
    for trailer in range(1, size + 1):
        assert all(f"{leader}a{trailer}a" in text for leader in range(1, trailer + 1))
    assert "free drop" in text


def test_the_cube_sheet_teaches_the_real_figures_and_the_head_method(study):
    text = " ".join(map(words, printed(study, layout="cube", size=5))).lower()
    assert all(part in text for part in ("real", "doubl", "to 4", "head"))


def test_a_large_cube_sheet_has_its_explanation_on_a_second_page(study):
    grids, explanation = map(words, printed(study, layout="cube", size=13, paper="a4"))
    assert "doubled to 4" in grids
    assert "In your head" in explanation


@pytest.mark.parametrize("paper", PAPER)
def test_the_short_scores_sheet_leads_with_its_rules_and_fits_7_points_on_a_page(study, paper):
    (page,) = printed(study, layout="scores", size=7, paper=paper)
    rules, table = words(page).split("Where a score differs from money")
    assert all(f" {number}" in rules for number in range(1, 6))
    assert "Start from money" in rules
    assert all(f"{me}a{other}a" in table for other in range(1, 8) for me in range(1, other + 1))
    lines = page.extract_text().splitlines()
    # At 7a7a a first double is as for money. At 2a4a the trailer's doubled gammon is worth a whole win.
    assert len(next(line for line in lines if line.startswith("7a7a")).split()) <= 4
    trailer = lines[next(n for n, line in enumerate(lines) if line.startswith("2a4a")) + 1]
    assert "1.0" in trailer.split()


def test_a_blank_on_the_scores_sheet_never_hides_the_twin_of_a_printed_figure(rk):
    """Gammons are dead on a 4-cube at 4a4a, so the take point is 33% in any kind of position."""
    redouble = briefing(Stakes(score("4a4a"), rk)).levels[1]
    assert unlike_money(redouble, Side.ME)[1::2] == ("33", "33")
