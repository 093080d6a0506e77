"""The view that explains a checker play, with the best play at each plain score."""

from bgstudy.analysis.plays import PlainScore, ranked_play
from bgstudy.display.why import WhyParts
from bgstudy.engine import sage
from bgstudy.study.state import Study
from bgstudy.ui.position.detail import Detail
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import label
from bgstudy.ui.widgets.layout import column, steady
from bgstudy.ui.widgets.rows_view import RowsView
from bgstudy.ui.widgets.why_view import WhyView
from bgstudy.views.plays.listing import SCORES_KEY, across_rows, bests
from bgstudy.views.plays.why import the_score, why_play
from bgstudy.working import Working


class WhyPlay(Detail):
    key, name = "play", "Why"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._model = desk.model
        self.scores = RowsView("The best play at each score")
        self.scores.chosen.connect(self._choose)
        self.note = label(scale=0.82, role=theme.MUTED, wrap=True)
        steady(self.note)
        self.reasons = WhyView(desk.analyses, "Why this is the best play", 0.95)
        self.reasons.pointed.connect(self.pointed)
        layout = column(column(self.scores, self.note, gap=0), self.reasons, gap=theme.WIDE)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def applies(self, study: Study) -> bool:
        return study.position.dice is not None

    def _choose(self, index: int) -> None:
        study = self._model.study
        if study.ranked and study.across:
            chosen = bests(study.ranked, study.across)[index].play.board
            self._model.found(study.findings._replace(chosen=chosen))

    def show_study(self, study: Study) -> bool:
        ranked, across, chosen = study.ranked, study.across, study.findings.chosen
        if ranked is None or len(ranked.plays) < 2:
            return False
        rival = chosen if chosen and ranked_play(ranked.plays[1:], chosen) else None
        if across and not rival:  # the play for money is the one that a player would think of
            rival = across[PlainScore.MONEY].plays[0].play.board
        words = list(why_play(ranked, rival))
        self.scores.setVisible(across is not None)
        waiting = (
            "The other scores are being worked out…"
            if sage.installed()
            else "The best plays at other scores need the engine."
        )
        self.note.setText(waiting)
        if across:
            boards = [each.play.board for each in bests(ranked, across)]
            self.scores.show_rows(
                across_rows(ranked, across), boards.index(chosen) if chosen in boards else -1
            )
            self.scores.setFixedHeight(self.scores.height_for(len(boards)) + theme.TIGHT)
            whose = f" The other four are by {sage.NAME}." if ranked is study.pasted else ""
            self.note.setText(f"Each figure is what the play loses there. {SCORES_KEY}{whose}")
            if told := the_score(ranked, across):
                words.append(Working("", note=told))
        self.reasons.show_why(WhyParts(words=tuple(words)))
        return True

    def why_empty(self, study: Study) -> str:
        return "There is only one play to explain." if study.ranked else ""
