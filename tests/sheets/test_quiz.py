"""The quiz sheet, from the command line."""

import io
import re
from dataclasses import replace

import pdfplumber
import pytest
from helpers import BLITZ, OPENING, XG, needs_engine, reference_rows

from bgstudy.engine.evaluate import Plays
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.notation import play_text
from bgstudy.sheets.compose import compose
from bgstudy.sheets.output import as_pdf
from bgstudy.store.bank import bank
from bgstudy.study.findings import Findings
from bgstudy.study.quiz import Question, Quiz
from bgstudy.views.sheet_options import SheetOptions

ROWS = reference_rows("exact-bearoffs.csv")


@pytest.fixture
def quiz(command, tmp_path, qapp):
    def printed(text, *words):
        (tmp_path / "set.txt").write_text(text, encoding="utf-8")
        paths = "--positions", tmp_path / "set.txt", "-o", tmp_path / "quiz.pdf"
        status, _, errors = command("sheet", "--layout", "quiz", *paths, *words)
        assert status == 0, errors
        with pdfplumber.open(tmp_path / "quiz.pdf") as document:
            for page in document.pages:
                assert all(20 < c["x0"] < c["x1"] < page.width - 20 for c in page.chars)
                assert all(c["bottom"] < page.height - 20 for c in page.chars)
            colours = {c["non_stroking_color"] for page in document.pages for c in page.curves}
            return (
                [page.extract_text(use_text_flow=True) for page in document.pages],
                colours,
                errors,
            )

    return printed


@pytest.mark.parametrize(("boards", "paper"), [(4, "a4"), (6, "letter")])
def test_each_board_has_its_number_and_later_its_reference_answer(quiz, boards, paper):
    wanted = {}
    for row in (row for row in ROWS if row["table"] in ("", "Rockwell-Kazaross")):
        hold, take, drop = (
            float(row[name]) for name in ("no_double", "double_take", "double_pass")
        )
        if min(abs(take - drop), abs(min(take, drop) - hold)) > 1e-4 and len(wanted) < 13:
            doubles = (
                "Too good" if hold > drop else "No (re)?double" if hold > take else "(re)?double"
            )
            wanted[row["xgid"]] = f"(?i:{doubles}), {'take' if take < drop else 'pass'}"
    pages, _, _ = quiz("\n".join(wanted), "--boards", boards, "--paper", paper)
    asked = [page for page in pages if "(answers)" not in page]
    assert [page.count(" pips") + page.count(" pip ") for page in asked][:2] == [2 * boards] * 2
    assert sum(page.count("Too good") for page in asked) == len(wanted) == 13
    answers = "\n".join(pages[len(asked) :])
    for number, verdict in enumerate(wanted.values(), 1):
        assert re.search(rf"(?m)^{number}\. {verdict}$", answers.replace(" (close)", "")), number


@needs_engine
def test_ids_alone_are_analysed_and_a_board_shows_its_score_and_cube(quiz):
    problem = next(each for each in bank().boards() if each.position.scoreboard.cube == 2)
    scoreboard = problem.position.scoreboard
    (boards, answers), _, _ = quiz(f"XGID={problem.xgid}")
    assert f"White {scoreboard.mine}, Black {scoreboard.theirs}, match to 7" in boards
    assert "2" in boards.splitlines()  # the cube
    assert (
        f"{100 * problem.chances.wins:.1f}%" in answers
        or f"{100 - 100 * problem.chances.wins:.1f}%" in answers
    )


def test_in_grey_nothing_has_a_colour(quiz):
    _, colours, _ = quiz(XG, "--grey")
    assert len(colours) > 4
    assert all(len(set(colour)) == 1 for colour in colours if isinstance(colour, tuple))


def test_a_position_with_no_cube_decision_is_left_out_with_a_word(quiz):
    pages, _, errors = quiz(f"{XG}\n{BLITZ.replace(':0:0:1:', ':1:-1:1:')}")
    assert "leaves out 1 position with no decision" in errors
    assert "2." not in pages[0].split()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--layout", "quiz"), "add --positions"),
        (("--positions", "set.txt"), "add --layout quiz"),
        (("--layout", "quiz", "--positions", "missing.txt"), "Cannot read"),
        (("--layout", "quiz", "--positions", "set.txt", "--edge", "50"), "for equal players"),
    ],
)
def test_a_quiz_that_cannot_be_made_is_refused(command, tmp_path, words, cause):
    status, _, errors = command("sheet", "-o", tmp_path / "quiz.pdf", *words)
    assert status == 2
    assert cause in errors


def test_the_position_command_says_when_it_takes_only_the_first(command):
    status, _, errors = command("position", f"{XG}\n{ROWS[0]['xgid']}")
    assert status == 0
    assert "first position" in errors


@needs_engine
def test_an_answer_is_the_action_its_cost_and_two_sentences(quiz):
    one_of_each = {each.action: f"XGID={each.xgid}" for each in bank().boards(5)}
    pages, _, _ = quiz("\n".join(one_of_each.values()))
    answers = re.split(r"(?m)^\d\. .*$", pages[-1])[1:]
    assert len(answers) == len(one_of_each) == 4
    for answer in answers:
        costs, reasons = answer.split("Estimated by")[0].strip().split("\n", 1)
        assert "costs" in costs
        assert len(re.findall(r"\.(?!\d)", reasons)) == 2


@needs_engine
def test_a_checker_error_is_explained_against_the_play_that_was_made(study, qapp):
    ranked = Plays(deep=False).evaluate(parse_xgid(OPENING), study.table)
    made = ranked.plays[-1].play
    quiz = Quiz("", (Question(ranked, played=made.board),))
    sheet = compose(replace(study, findings=Findings(quiz=quiz)), SheetOptions("quiz"))
    answers = pdfplumber.open(io.BytesIO(as_pdf(sheet))).pages[-1].extract_text()
    assert f"{play_text(ranked.position.board, made)} costs" in answers
