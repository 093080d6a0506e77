"""Has the engine list the next exchanges, for a view that shows them."""

from bgstudy.analysis.analysis import Analysis
from bgstudy.engine import sage
from bgstudy.engine.evaluate import LOOK_AHEAD, Request
from bgstudy.engine.sage_setup import why_not_installed
from bgstudy.study.state import Study
from bgstudy.ui.shell.analyses import Priority
from bgstudy.ui.shell.desk import Desk


class LookAhead:
    """The engine's look at the next exchange.

    Its answer goes into the study's findings. `problem` says why there is none.
    """

    def __init__(self, desk: Desk) -> None:
        self._model = desk.model
        self._asked: Request | None = None
        self.problem = ""
        self.order = desk.analyses.order(Priority.ON_VIEW)
        self.order.produced.connect(self._take)
        self.order.failed.connect(self._failed)

    def follow(self, study: Study) -> None:
        request = Request(LOOK_AHEAD, study.position, study.movers_table)
        if study.exchanges or (request == self._asked and (self.order.busy or self.problem)):
            return
        self._asked = request
        self.problem = (
            "" if sage.installed() else f"The list of rolls needs the engine. {why_not_installed()}"
        )
        self.order.start([] if self.problem else [request])

    def _take(self, _request: Request, analysis: Analysis) -> None:
        self._model.found(self._model.study.findings._replace(looked_ahead=analysis))

    def _failed(self, problem: str) -> None:
        self.problem = problem
        self._model.changed.emit()
