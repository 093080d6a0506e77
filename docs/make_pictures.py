"""Makes the pictures in docs/pictures from the real window and the real sheet.

.venv/bin/python docs/make_pictures.py
"""

import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QFont

from bgstudy.analysis.evaluation import Action
from bgstudy.drill.card import CardId
from bgstudy.formats.matches.text_out import match_text
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.kind import BoardKind
from bgstudy.match.scoreboard import Side
from bgstudy.sheets.compose import compose
from bgstudy.sheets.output import as_image
from bgstudy.store.bank import bank
from bgstudy.store.home import Home
from bgstudy.study.findings import Findings
from bgstudy.study.quiz import Question, Quiz
from bgstudy.ui.course.commands import START_HERE
from bgstudy.ui.drill.commands import drill_now
from bgstudy.ui.shell.application import make_application
from bgstudy.ui.shell.incoming import take_text
from bgstudy.ui.shell.window import MainWindow
from bgstudy.ui.shell.wishes import PLAY_ON
from bgstudy.ui.widgets.theme import apply_theme
from bgstudy.views.sheet_options import SheetOptions

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from practising import play_through, referee_for

PICTURES = Path(__file__).parent / "pictures"
BLITZ = "XGID=--BaBCCBAA------acccc-a--A:0:0:1:00:0:2:0:7:10"
ROLL = "XGID=bA-aBBBBA-A-bB---bbdbA--A-:0:0:1:62:3:4:1:5:10"


def wait(seconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(1000 * seconds, loop.quit)
    loop.exec()


def save(window: MainWindow, name: str) -> None:
    wait(3)  # for the plots and the engine
    window.grab().save(str(PICTURES / f"{name}.png"))


def a_club_players_match() -> str:
    referee = referee_for(seed=2, plies=2)
    play_through(referee)
    return match_text(replace(referee.match.transcript(), players=("Engine", "Club player")))


def main() -> None:
    application = make_application()
    application.setFont(QFont(application.font().family(), 11))
    home = Home()
    home.preferences = home.preferences._replace(theme="light")
    window = MainWindow(home, home.study)
    window.resize(1366, 768)
    window.show()
    save(window, "table")
    page = compose(home.study, SheetOptions(paper="a4")).pages[0]
    as_image(page, 1.4).save(str(PICTURES / "reference-sheet.png"))

    take_text(window.panels.desk, BLITZ)
    save(window, "position")

    take_text(window.panels.desk, ROLL)
    save(window, "plays")

    take_text(window.panels.desk, a_club_players_match())
    home.matches.set_names({"Engine": False, "Club player": False})
    wait(15)  # for the review
    save(window, "matches")
    matches = window.panels.page("matches").widget
    matches.views.setCurrentIndex(2)
    matches.replay.moves.selectRow(12)
    save(window, "replay")

    window.panels.desk.run(START_HERE)
    window.features.course.go_to(7, 2)
    save(window, "course")
    window.features.course.finish()

    blitzes = [each for each in bank().boards(5) if each.kind is BoardKind.BLITZ]
    questions = (
        Question(each.analysis(home.study.table), weights=each.weights)
        for each in bank().boards()[:6]
    )
    quiz = replace(home.study, findings=Findings(quiz=Quiz("Tuesday's homework", tuple(questions))))
    page = compose(quiz, SheetOptions("quiz", paper="a4")).pages[0]
    as_image(page, 1.4).save(str(PICTURES / "quiz.png"))

    drill_now(window.panels.desk, [CardId("chances", 0, blitzes[3].xgid)])
    asking = window.panels.page("drill").widget.asking
    asking.field.setText("70 30")
    asking.submit.click()
    asking.feedback.compare.click()
    window.panels.notice.hide()
    save(window, "reading")

    take_text(window.panels.desk, BLITZ)
    window.panels.desk.ask(PLAY_ON, window.model.study.position, Side.ME)
    window.panels.page("play").widget.runner.choose(CubeChoice.NO_DOUBLE)
    window.panels.notice.hide()
    save(window, "play")

    apply_theme("dark")
    a_take = next(
        each for each in blitzes if each.action is Action.TAKE and each.score.leader_needs > 2
    )
    drill_now(window.panels.desk, [CardId("cube-action", 0, a_take.xgid)])
    asking.field.setText("p")
    asking.submit.click()
    window.panels.notice.hide()
    save(window, "drill")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BGSTUDY_HOME"] = folder
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        main()
