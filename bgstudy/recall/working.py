"""How to recall a cell over the board, step by step."""

from bgstudy.figures import brief, mixed, percent, signed
from bgstudy.match.score import Score
from bgstudy.match.table import Table
from bgstudy.recall.estimate import correction, leaders_estimate, why_no_estimate
from bgstudy.recall.formulas import NEIL, Method, neils_number
from bgstudy.recall.ladder import climb, rung
from bgstudy.working import Step, Working

TITLE = "Over the board"


def recall_working(score: Score, table: Table, method: Method = NEIL, decimals: int = 1) -> Working:
    if score.post_crawford and score.lead and not table.unequal:
        note = f"The table has {percent(table.equity(score), decimals)}."
        return Working(TITLE, tuple(_after_crawford(score)), note)
    if reason := why_no_estimate(score, table):
        return Working(TITLE, note=reason)
    if score.lead == 0:
        return Working(TITLE, (Step("Level score", "nobody leads", "50"),))
    fix = correction(score, table, method) or 0
    crawford = score.leader_needs == 1
    steps = _by_ladder(score, fix) if crawford else _by_formula(score, fix, method)
    note = f"The table has {percent(table.equity(score), decimals)}."
    if abs(fix) >= 3 and score.trailer_needs > 11:
        note += f" {method.name}'s estimate fails in long matches: do not lean on it here."
    return Working(TITLE, tuple(steps), note)


def _by_ladder(score: Score, fix: int) -> list[Step]:
    steps = climb(score.trailer_needs)
    figure = rung(score.trailer_needs)
    if score.lead > 0:
        steps.append(Step("The leader", f"100 − {brief(figure)}", brief(100 - figure)))
        figure = 100 - figure
    if fix:
        steps.append(Step("Correction", signed(fix), brief(figure + fix)))
    return steps


def _after_crawford(score: Score) -> list[Step]:
    trailer = score.trailer_needs
    even, like = trailer % 2 == 0, (trailer - 1) // 2 * 2
    figure = rung(like) if like else 50
    steps = (
        [Step(f"{like + 1}-away, odd", f"as Crawford {like}-away", brief(figure))] if like else []
    )
    if even:
        steps.append(Step(f"{trailer}-away, even", "a little less", f"under {brief(figure)}"))
    if score.lead > 0:
        leader = f"{'over ' if even else ''}{brief(100 - figure)}"
        steps.append(Step("The leader", f"100 − {brief(figure)}", leader))
    return steps


def _by_formula(score: Score, fix: int, method: Method) -> list[Step]:
    lead, trailer = abs(score.lead), score.trailer_needs
    figure = leaders_estimate(score, method)
    leaders_fix = fix if score.lead > 0 else -fix
    show = mixed if method is NEIL else lambda value: brief(value, 1)
    steps = [Step("Lead", f"{trailer} − {score.leader_needs}", str(lead), trivial=True)]
    if method is NEIL:
        steps.append(Step("Neil's number", f"for {trailer}-away", mixed(neils_number(trailer))))
    capped = ", at most 100" if method.leader(lead, trailer) > 100 else ""
    steps.append(Step("Leader", method.written(lead, trailer) + capped, show(figure)))
    figure += leaders_fix
    steps.append(Step("Correction", signed(leaders_fix) if fix else "none", show(figure)))
    if score.lead < 0:
        steps.append(
            Step(f"Mirror of {score.flipped()}", f"100 − {show(figure)}", show(100 - figure))
        )
    return steps
