"""Playing on for a gammon, against cashing: where each result leads, and how often it comes."""

from collections.abc import Iterator
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import Role, margin
from bgstudy.analysis.evaluation import Chances
from bgstudy.cube.gammons import gammon_value
from bgstudy.cube.recube import Recube
from bgstudy.figures import count, percent
from bgstudy.match.stakes import Stakes
from bgstudy.working import Step, Working

_WORTH_A_WORD = 0.005  # of normalised equity


class Result(NamedTuple):
    """One way for the game to end. `won` is the doubler's points, and `share` is of all games."""

    name: str
    won: int
    share: float


def results(chances: Chances, stakes: Stakes, cube: int, gammons: bool = True) -> list[Result]:
    """The results with the cube on `cube`, the best first. Two that are worth the same count as one."""

    def of_one_side(side: Chances, sign: int, names: tuple[str, ...]) -> list[Result]:
        rates, found = side.rates.mine, list[Result]()
        shares = (1 - rates.total, rates.gammon, rates.backgammon)
        for times, (name, share) in enumerate(zip(names, shares, strict=True), 1):
            result = Result(name, sign * times * cube, share * side.wins)
            if found and (not gammons or stakes.after(result.won) == stakes.after(found[-1].won)):
                found[-1] = found[-1]._replace(share=found[-1].share + result.share)
            else:
                found.append(result)
        return found

    won = of_one_side(chances, 1, ("Win", "Win a gammon", "Win a backgammon"))
    lost = of_one_side(chances.flipped(), -1, ("Lose", "Lose a gammon", "Lose a backgammon"))
    return [*reversed(won), *lost]


def played_out(chances: Chances, stakes: Stakes, cube: int, gammons: bool = True) -> float:
    """What the game is worth to the doubler if it is played to its end with the cube left alone."""
    return sum(
        each.share * stakes.after(each.won) for each in results(chances, stakes, cube, gammons)
    )


def _leaves(stakes: Stakes, won: int, decimals: int) -> str:
    if stakes.score is None:
        return f"{'wins' if won > 0 else 'loses'} {count(abs(won), 'point')}"
    if (score := stakes.score.after(won)) is None:
        return f"{'wins' if won > 0 else 'loses'} the match"
    return f"leaves {score}, which is {percent(stakes.after(won), decimals)}"


class PlayingOn(NamedTuple):
    """The doubler's choice between cashing and playing on, in a position that has its figures."""

    analysis: Analysis
    chances: Chances
    waiting: float  # the analysis's value of not doubling
    decimals: int

    @property
    def _cube(self) -> int:
        return self.analysis.position.scoreboard.cube

    @property
    def _average(self) -> float:
        return played_out(self.chances, self.analysis.stakes, self._cube)

    @property
    def _places(self) -> int:
        """The decimals at which waiting and cashing look different."""
        show, cashing = self.analysis.stakes.show, self.analysis.stakes.after(self._cube)
        apart = (n for n in range(self.decimals, 3) if show(self.waiting, n) != show(cashing, n))
        return next(apart, 3)

    def _show(self, value: float) -> str:
        return self.analysis.stakes.show(value, self._places)

    @property
    def _is_pass(self) -> bool:
        return (margin(self.analysis.equities, Role.TAKER) or 0) < 0

    @property
    def _added_by_the_cube(self) -> float:
        """How much more the analysis makes of waiting than the results do, in normalised equity."""
        return (self.waiting - self._average) / self.analysis.stakes.unit(self._cube)

    @property
    def _can_cash_later(self) -> bool:
        """The cube must be worth something to the doubler, and be a pass as things stand."""
        return self._added_by_the_cube >= _WORTH_A_WORD and self._is_pass

    def _where_it_leads(self) -> Iterator[str]:
        stakes, cube, places = self.analysis.stakes, self._cube, self._places
        yield f"Cashing {_leaves(stakes, cube, places)}."
        if self.chances.gammons and gammon_value(stakes, cube):
            often = percent(self.chances.gammons, self.decimals)
            yield f"A gammon, in {often} of games, {_leaves(stakes, 2 * cube, places)}."
        elif self.chances.backgammons and gammon_value(stakes, cube, 3):
            often = percent(self.chances.backgammons, self.decimals)
            yield f"A backgammon, in {often} of games, {_leaves(stakes, 3 * cube, places)}."
        if self.chances.wins < 1:
            worse = self.chances.gammons_lost and stakes.after(-2 * cube) < stakes.after(-cube)
            often = percent(1 - self.chances.wins, self.decimals)
            at_best = " at best" if worse else ""
            yield f"A loss, in {often} of games,{at_best} {_leaves(stakes, -cube, places)}."

    def why_too_good(self) -> Iterator[str]:
        analysis, waiting = self.analysis, self._show(self.waiting)
        yield from self._where_it_leads()
        if self._can_cash_later:
            yield (
                f"Played to the end, the game is worth {self._show(self._average)}, and the doubler can "
                f"often still cash later, which lifts it to {waiting}."
            )
        elif self._is_pass and self.chances.wins < 1:
            yield f"In all, playing on is worth {waiting}, and the doubler may still cash later."
        else:
            yield f"In all, playing on is worth {waiting}."
        if not self._is_pass:
            final = self._cube * (4 if analysis.double.recube is Recube.AUTOMATIC else 2)
            if not gammon_value(analysis.stakes, final):
                yield "A double would be taken, and then the gammon would count for nothing."

    def against_cashing(self) -> str:
        cashing = self._show(self.analysis.stakes.after(self._cube))
        return (
            f"Playing on for the gammon, which comes in {percent(self.chances.gammons, self.decimals)} "
            f"of games, is worth {self._show(self.waiting)} against {cashing} for cashing."
        )

    def _what_the_cube_does(self) -> str:
        """Why the analysis's value of playing on is not that of the results."""
        if abs(self._added_by_the_cube) < _WORTH_A_WORD:
            return ""
        if self._added_by_the_cube > 0:
            return "The cube adds to it, because the doubler can still turn it later."
        scoreboard = self.analysis.position.scoreboard
        if scoreboard.owner is None and self.analysis.stakes.flipped().can_double(self._cube):
            return "The cube takes from it, because the other player can turn it too."
        return "The two differ because the shares are rounded, and assume ordinary checker play."

    def working(self) -> Working:
        stakes = self.analysis.stakes
        steps = [
            Step(
                name if stakes.money else f"{name}: {stakes.leads_to(won)}",
                percent(share, self.decimals),
                self._show(stakes.after(won)),
            )
            for name, won, share in results(self.chances, stakes, self._cube)
            if percent(share, self.decimals) != percent(0, self.decimals)
        ]
        steps += [
            Step("Played to the end", "", self._show(self._average)),
            Step("Playing on, with the cube", "", self._show(self.waiting)),
            Step("Cashing", "", self._show(stakes.after(self._cube))),
        ]
        headings = "How often", "Points" if stakes.money else "MWC"
        return Working(
            "Playing on, against cashing", tuple(steps), self._what_the_cube_does(), headings
        )
