"""Reading the board in the window: the Why, the rolls, the drill, a player's leak and the bank."""

from datetime import date

import pytest
from helpers import BLITZ, needs_engine, right_answer, score, some
from played import read, xg_cube, xg_end, xg_file, xg_game, xg_start
from PySide6.QtCore import QPoint, Qt

from bgstudy.analysis.evaluation import Action
from bgstudy.drill.decks import DECKS
from bgstudy.engine import sage
from bgstudy.formats.positions.xgid import format_board, parse_xgid
from bgstudy.game.kind import BoardKind, kind_of
from bgstudy.paint.board import NOTHING
from bgstudy.store.bank import bank
from bgstudy.store.home import Home
from bgstudy.working import PIPS

FULL_PRIME = "XGID=---bBBBBBB--a---ab-dc-bBA-:0:0:1:00:4:5:0:7:10"
ENTER, LEFT = Qt.Key.Key_Return, Qt.MouseButton.LeftButton


def drill(user):
    return user.window.panels.page("drill").widget


def start(user, deck):
    user.tab("Drill")
    drill(user).lobby.decks.buttons[deck].click()
    return drill(user).asking


@needs_engine
def test_a_why_begins_with_the_checkers_and_marks_them_for_the_pointer_and_the_focus(user):
    user.paste(FULL_PRIME)
    user.wait_for("You have a full prime with two checkers behind it")
    why, board = user.window.panels.page("position").widget.details.views["why"], user.find("Board")
    words = why.explanation.words
    assert words.text().lstrip().startswith("You trail in the race by 21 pips, 148 to 127.")
    assert "Cash point" not in user.screen
    user.qtbot.mouseMove(words, words.marked_lines[1].center())
    assert set(range(4, 10)) <= board.pointing.marks
    words.setFocus()
    assert board.pointing.marks == {PIPS}
    user.key(Qt.Key.Key_Down)
    assert set(range(4, 10)) <= board.pointing.marks
    words.clearFocus()
    assert board.pointing == NOTHING
    user.click("The sums")
    assert why.explanation.sums.isVisible()


@needs_engine
def test_the_rolls_are_grouped_and_a_selected_one_is_played_on_the_board(user):
    user.paste("XGID=--a-BBCABa--bB---cccBA--b-:0:0:1:00:0:0:0:0:10")
    user.tab("Rolls")
    user.wait_for("Mostly lose the market")
    rolls = user.find("The 21 rolls")
    headings = [row[0].text for row in rolls.shown.rows if len(row) == 1]
    assert [text.partition(":")[0] for text in headings] == [
        "Mostly lose the market",
        "Ordinary",
        "Bad",
    ]
    assert sum(int(text.split()[-2]) for text in headings) == 36
    rolls.selectRow(1)
    pointing = user.find("Board").pointing
    assert "{}-{}".format(*pointing.dice) == rolls.shown.rows[1][0].text
    assert pointing.paths
    user.tab("Why")
    assert user.find("Board").pointing == NOTHING


@needs_engine
def test_a_tab_that_comes_back_leaves_no_keys_with_a_list_that_has_gone(user, qapp):
    user.paste("XGID=--a-BBCABa--bB---cccBA--b-:0:0:1:00:0:0:0:0:10")
    user.tab("Rolls")
    user.wait_for("Mostly lose the market")
    user.find("The 21 rolls").setFocus()
    user.window.model.show_tab("table")
    user.window.grid.table.setFocus()
    user.paste(FULL_PRIME)
    qapp.processEvents()
    assert qapp.focusWidget().isVisible()


@needs_engine
def test_the_gammon_card_is_beside_the_true_figure_for_the_kinds_that_it_serves(user):
    user.paste(FULL_PRIME)
    user.tab("Gammons")
    user.wait_for("True gammons, of the wins")
    card = user.window.panels.page("position").widget.details.views["gammons"].card
    assert "30%" in card.text()
    user.qtbot.mouseMove(card, card.marked_lines[0].center())
    assert user.find("Board").pointing.marks == {4, 5, 6}
    user.paste("XGID=aaBABBBA-C--b----c-cbcB---:0:0:1:00:0:0:0:7:10")
    user.wait_for("on the bar against a four-point board")
    assert "gammon card" not in user.screen


def test_an_estimate_hides_the_pips_until_asked_and_gives_the_reasons_at_once(user):
    asking = start(user, "chances")
    problem = bank().by_xgid[asking.round.id.subject]
    assert asking.board.hides_pips
    assert "in the race" not in user.screen
    user.qtbot.keyClicks(asking.field, "#")
    assert not asking.board.hides_pips
    assert (asking.field.text(), asking.round.hints_taken) == ("", 0)
    user.type("Your answer", right_answer(asking.round.card))
    assert all(reason.note in user.screen for reason in problem.reading.reasons())
    user.key(ENTER)
    assert asking.board.hides_pips


def test_a_reference_position_of_its_kind_can_be_put_beside_an_answered_board(user):
    asking = start(user, "chances")
    assert not user.buttons("Compare")
    user.click("Give up")
    user.qtbot.keyClicks(asking.field, "c")
    other = user.find("The board to compare with").position
    assert bank().references[format_board(other.board)].kind is kind_of(asking.board.position.board)
    assert "What differs" in user.screen
    user.click("Compare")
    assert "What differs" not in user.screen
    assert not asking.boards.other.isVisible()


def test_the_typical_error_and_its_cost_show_and_no_board_is_asked_twice(user):
    asking, asked = start(user, "chances"), []
    while asking.round:
        wins, gammons = bank().by_xgid[asking.round.id.subject].chances[:2]
        asked.append(asking.round.id)
        user.type("Your answer", f"{100 * wins - 6:.1f} {100 * gammons:.1f}")
        if len(asked) == 7:
            assert "last 7 boards your typical error in the wins is 6.0 points" in user.screen
        user.key(ENTER)
    assert "You missed 10 cards" in user.screen
    assert not user.buttons("Retry")
    user.click("Done")
    assert "All kinds, 10, 6.0, −6, 0" in user.screen
    assert "loses about 0.037 of equity on each close take" in user.screen
    assert start(user, "chances").round.id not in asked


def test_a_pair_shows_both_boards_with_the_change_marked(user):
    asking = start(user, "pairs")
    while asking.round.id.kind != "pair":
        user.click("Give up")
        user.key(ENTER)
    before, change, after = bank().pairs[asking.round.id.subject]
    assert change in user.screen
    assert asking.boards.other.position.board == before.position.board
    assert asking.board.position.board == after.position.board
    assert asking.board.pointing.marks == asking.boards.other.pointing.marks != frozenset()


def test_a_pip_count_cannot_be_looked_up(user):
    asking = start(user, "pip-count")
    user.qtbot.keyClicks(asking.field, "#")
    assert asking.board.hides_pips
    assert not user.buttons("Pips")
    assert asking.place.text().startswith("1 of 10  ·  0:0")


def wrong_take():
    """Bo doubles a blitz at 4a2a, and Zoë takes it."""
    board = format_board(
        parse_xgid("aaBABBBA-C--b----c-cbcB---:0:0:1:00:0:0:0:0:10").board.flipped()
    )
    double = xg_cube(-1, board, doubled=1, reply=1, equities=(0.95, 1.5), wins=0.72, gammons=0.45)
    return xg_file(xg_start(), xg_game(3, 1), double, xg_end(-1, 4))


@pytest.fixture
def zoe(user, tmp_path):
    (tmp_path / "lost.xg").write_bytes(wrong_take())
    user.drop(tmp_path / "lost.xg")
    user.click("I am Zoë")
    user.qtbot.waitUntil(
        lambda: all(line.tallies for line in Home().matches.lines()), timeout=15_000
    )
    user.find("Matches").selectRow(0)
    user.wait_for("Wrong takes, 1")
    return user


@pytest.mark.parametrize("totals", some(["kind of error", "kind of position", "score"], 3))
def test_one_click_on_a_row_of_the_totals_drills_fresh_boards_like_the_imported_error(zoe, totals):
    rows = zoe.find(f"Losses by {totals}")
    drill_cell = rows.visualRect(rows.model().index(0, len(rows.shown.columns) - 1))
    zoe.qtbot.mouseClick(rows.viewport(), LEFT, pos=drill_cell.center())
    asking, boards, answers = drill(zoe).asking, [], []
    assert "Fresh boards like your" in zoe.screen
    while asking.round:
        zoe.wait_for("You are doubled to")
        boards.append(asking.round.card.position)
        answers.append(asking.round.card.key.right)
        if totals == "score":
            assert asking.round.card.scoreboard.score == score("2a4a")
        zoe.type("Your answer", answers[-1])
        zoe.key(ENTER)
    assert sorted(answers) == [*"PPPPPP", *"TTTT"]
    assert len({each.board for each in boards}) == 10
    blitzes = sum(kind_of(each.board) is BoardKind.BLITZ for each in boards)
    assert blitzes >= {"kind of error": 8, "kind of position": 10, "score": 4}[totals]
    zoe.tab("Matches")
    rows.setFocus()
    rows.selectRow(0)
    zoe.key(Qt.Key.Key_D)
    assert asking.round.id.subject.partition(":")[0] not in [format_board(b.board) for b in boards]


def test_the_rest_of_a_row_lists_its_errors_and_a_row_with_none_has_no_drill(zoe):
    rows = zoe.find("Losses by kind of error")
    assert [row[-1].text for row in rows.shown.rows] == ["Drill", "", "", "", ""]
    zoe.qtbot.mouseClick(rows.viewport(), LEFT, pos=QPoint(10, 5))
    assert "Your wrong takes" in zoe.screen


def test_the_daily_plan_drills_the_costliest_leak_and_says_so(user):
    user.drill_only(DECKS["leak"].name)
    assert "cost you most" not in user.screen
    kept, match = Home().matches, read(wrong_take())
    turns = tuple(turn._replace(for_money=turn.evaluation) for turn in match.turns)
    kept.add(match._replace(turns=turns), date.today())
    kept.set_names({"Zoë": True})
    drill(user).refresh()
    assert "Wrong takes have cost you most on the cube" in user.screen
    user.click("Start today's 4 cards")
    for _ in range(4):
        assert "Take or pass?" in user.screen
        user.type("Your answer", right_answer(drill(user).asking.round.card))
        user.key(ENTER)
    user.click("Done for today")
    assert ("Play a match for the cube" in user.screen) == sage.installed()


def test_six_blitzes_at_2a4a_become_a_set(user):
    user.press("Ctrl+B")
    user.choose("Kind of position", "Blitz")
    user.type("Score", "2a4a")
    user.qtbot.waitUntil(lambda: bool(Home().sets.all()), timeout=15_000)
    (kept,) = Home().sets.all()
    positions = [saved.position for saved in Home().sets.members(kept)]
    assert (kept.name, len({each.board for each in positions})) == ("Blitz at 2a4a", 6)
    assert {(kind_of(p.board), p.scoreboard.score) for p in positions} == {("blitz", score("2a4a"))}
    user.click("Drill")
    assert "What is the cube action?" in user.screen


@needs_engine
def test_boards_are_moved_and_judged_again_where_the_bank_has_too_few(user):
    user.press("Ctrl+B")
    user.choose("Kind of position", "Backgame")
    user.choose("Right action", "Double, pass")
    user.find("Boards in the set").setValue(3)
    user.find("Score").setText("9a5a")
    assert "The bank has 0 such decisions. The set will take 3 from other scores" in user.screen
    user.click("Make the set")
    user.qtbot.waitUntil(lambda: bool(Home().sets.all()), timeout=30_000)
    members = Home().sets.members(Home().sets.all()[0])
    assert len(members) == 3
    for saved in members:
        assert saved.position.scoreboard.score == score("9a5a")
        assert kind_of(saved.position.board) is BoardKind.BACKGAME
        assert sage.evaluate(saved.position).equities.action is Action.PASS


@pytest.mark.parametrize(
    ("typed", "problem"), [("soon", "3a5a"), ("1a4a", "Crawford game"), ("40a4a", "25-away")]
)
def test_a_score_with_no_cube_decision_is_refused_with_its_cause(user, typed, problem):
    user.press("Ctrl+B")
    user.find("Score").setText(typed)
    assert problem in user.front.problem.text()
    assert not user.buttons("Make the set")[0].isEnabled()


def test_the_bank_keeps_its_verdicts_hidden_from_a_room_and_opens_a_board(user):
    user.paste(BLITZ)
    user.press("Ctrl+Shift+H")
    user.press("Ctrl+B")
    assert [column.name for column in user.find("Boards").shown.columns] == [
        "Kind",
        "Score",
        "Cube",
    ]
    user.click("Open")
    assert user.window.model.study.position.board == bank().boards()[0].position.board
