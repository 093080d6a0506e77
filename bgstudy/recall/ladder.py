"""The Crawford ladder: the trailer's chances in the Crawford game, in percent."""

from math import floor

from bgstudy.figures import brief
from bgstudy.working import Step

FIRST_RUNGS = {2: 32, 3: 25, 4: 19}
LADDER_RULE = (
    "Learn 32, 25 and 19 for 2-, 3- and 4-away. Above that, an even number is 60% of the figure "
    "two below it, and an odd number is half the figure three below it. Round to the nearest half."
)


def _rule(away: int) -> tuple[int, float]:
    """The rung that this one is worked out from, and the share of it to take."""
    return (away - 2, 0.6) if away % 2 == 0 else (away - 3, 0.5)


def rung(away: int) -> float:
    if away in FIRST_RUNGS:
        return FIRST_RUNGS[away]
    below, share = _rule(away)
    return floor(round(2 * share * rung(below), 6) + 0.5) / 2


def climb(away: int) -> list[Step]:
    """Each rung on the way up to `away`."""
    if away in FIRST_RUNGS:
        return [Step(f"{away}-away", "learn by heart", brief(rung(away)))]
    below, share = _rule(away)
    label = f"{away}-away, {'odd' if away % 2 else 'even'}"
    rule = f"{'half' if share == 0.5 else '60%'} of {brief(rung(below))}"
    return [*climb(below), Step(label, rule, brief(rung(away)))]
