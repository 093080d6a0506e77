"""What a grid is made of: one figure that can be shown for every score at once."""

from collections.abc import Callable
from dataclasses import dataclass

from bgstudy.cube.sums import as_printed, in_points
from bgstudy.display.grid import PLAIN, Cell, GridView, Legend, Look, score_at
from bgstudy.errors import TableError
from bgstudy.figures import DASH, number, percent, points, signed
from bgstudy.match.score import Score
from bgstudy.study.state import Study
from bgstudy.views.meaning import sentence
from bgstudy.views.table.inspection import Inspection
from bgstudy.views.table.overlay import Overlay, Uses
from bgstudy.working import Step, Working

# The look of a cell from its score and its value, and the legend that explains those looks.
Colouring = tuple[Callable[[Score, float], Look], Legend]


@dataclass(frozen=True, eq=False)
class Grid:
    """A grid with no colours. A subclass can colour, title or inspect itself in its own way.

    `value` and `working` are given None for money. They may read the study's table, its grid
    options, the cube and the gammon rates, and with `by_efficiency` the efficiency too.
    A `rare` grid is offered under More.
    """

    key: str
    name: str
    tip: str
    value: Callable[[Study, Score | None], float | None]
    working: Callable[[Study, Score | None], Working]
    percent: bool = True
    by_efficiency: bool = False
    rare: bool = False

    @property
    def title(self) -> str:
        return f"{self.name} (%)" if self.percent else self.name

    def setting(self, study: Study) -> str:
        """What the figures assume."""
        return ""

    def overlay(self, study: Study) -> Overlay | None:
        """The colours that the user has chosen, for a grid that offers the choice."""
        return None

    def colours(self, study: Study) -> str:
        """What stands in the Colour box while there is no overlay."""
        return "No colours"

    def colouring(self, study: Study) -> Colouring:
        return lambda *_: PLAIN, Legend()

    def uses(self, study: Study) -> Uses:
        if overlay := self.overlay(study):
            return overlay.uses
        return Uses.EFFICIENCY if self.by_efficiency else Uses.NOTHING

    def text(self, value: float | None, decimals: int) -> str:
        if value is None:
            return DASH
        if self.percent:
            return points(value, decimals)
        return signed(value) if isinstance(value, int) else number(value, 2)

    def words(self, study: Study, score: Score | None) -> str:
        """What stands in place of a value that would mislead."""
        return ""

    def figure(self, value: float | None, decimals: int) -> str:
        """A value as it stands alone, outside its cell."""
        return percent(value, decimals) if self.percent else self.text(value, decimals)

    def view(self, study: Study, colouring: Colouring | None = None) -> GridView:
        look, legend = colouring or self.colouring(study)
        decimals = study.decimals

        def cell(score: Score | None) -> Cell:
            if score is None:
                return Cell()
            try:
                value = self.value(study, score)
            except TableError:  # an entry that the table lacks
                return Cell(score)
            try:
                shown = PLAIN if value is None else look(score, value)
            except TableError:  # one that only the colour needs
                shown = PLAIN
            return Cell(score, value, self.words(study, score) or self.text(value, decimals), shown)

        places = range(study.size + 1)
        cells = tuple(tuple(cell(score_at(row, column)) for column in places) for row in places)
        return GridView(self.title, cells, legend, self.setting(study))

    def inspect(self, study: Study) -> Inspection:
        """The selected cell's figure, with its working."""
        score = study.score
        heading = f"{self.name} {f'at {score}' if score else 'for money'}"
        try:
            value, working = self.value(study, score), self.working(study, score)
        except TableError as error:
            return Inspection(heading, DASH, str(error))
        decimals, setting = study.decimals, self.setting(study)
        return Inspection(
            heading,
            self.words(study, score) or self.figure(value, decimals),
            f"{sentence(setting)}." if setting else "",
            (working._replace(title=""), *self.against_equals(study)),
        )

    def against_equals(self, study: Study) -> tuple[Working, ...]:
        """What an edge does to the selected cell's figure."""
        if not study.table.elo or study.score is None:
            return ()
        here, equal = (self.value(each, study.score) for each in (study, study.with_edge(0)))
        if here is None or equal is None:
            return ()
        steps = (
            Step("For equal players", "", self.figure(equal, study.decimals)),
            Step("The edge adds", "", self.change(equal, here, study.decimals)),
        )
        return (Working("Against equal players", steps),)

    def change(self, before: float, after: float, decimals: int) -> str:
        """The difference between two values, as they are printed."""
        if self.percent:
            return signed(in_points(after, decimals) - in_points(before, decimals), decimals)
        places = 0 if isinstance(after, int) else 2
        return signed(as_printed(after, places) - as_printed(before, places), places)
