"""Cards on reading a score and recalling the table."""

from contextlib import suppress
from dataclasses import replace

from bgstudy.drill.card import Card, Material, NoCard, hints_from
from bgstudy.drill.keys import Away, Figure, Pattern, Pick
from bgstudy.errors import TableError
from bgstudy.figures import mixed, percent, signed
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.match.table import Table
from bgstudy.recall.estimate import correction, estimate, leading_scores
from bgstudy.recall.formulas import FURTHEST, NEIL_RULE, neils_number
from bgstudy.recall.working import recall_working
from bgstudy.views.meaning import meaning
from bgstudy.working import Step, Working

EQUITY_TOLERANCE = 0.6  # a corrected estimate is within 0.5, and may then be rounded to a tenth
_NEEDS = "First take each player's points from the match length."


def _aways(scoreboard: Scoreboard) -> tuple[Step, ...]:
    return tuple(
        Step(name, f"{scoreboard.length} − {scoreboard.points(side)}", str(scoreboard.away(side)))
        for name, side in (("You need", Side.ME), ("Opponent needs", Side.OPPONENT))
    )


def away_card(material: Material, score: Score, _cube: int) -> Card:
    study = material.study(score)
    scoreboard = study.scoreboard
    key = Away(score, (scoreboard.mine, scoreboard.theirs))
    question = "How many points away is each player?\nTwo numbers, yours first."
    return Card(question, key, Working("", _aways(scoreboard)), study, scoreboard, hints=(_NEEDS,))


def dead_card(material: Material, score: Score, cube: int) -> Card:
    study = material.study(score, cube)
    scoreboard = replace(study.scoreboard, owner=Side.ME)
    key = Pick({"Y": "Yes", "N": "No"}, "Y" if score.me <= cube else "N")
    hints = (_NEEDS, "A cube is dead when a single win already gives you all that you need.")
    working = Working("", _aways(scoreboard), meaning(scoreboard))
    return Card(
        "Is your cube dead?", key, working, study.showing(scoreboard), scoreboard, hints=hints
    )


def gammons_card(material: Material, score: Score, cube: int) -> Card:
    study = material.study(score, cube)
    # The leader holds the cube. In the trailer's hands it would be turned, and end all gammons.
    holder = min(Side, key=study.scoreboard.away)
    study = study.showing(replace(study.scoreboard, owner=holder if cube > 1 else None))
    scoreboard = study.scoreboard
    right = {(True, True): "B", (True, False): "M", (False, True): "O", (False, False): "N"}
    options = {"M": "Mine", "O": "Opponent's", "B": "Both", "N": "Neither"}
    key = Pick(options, right[score.me > cube, score.opponent > cube])
    hints = (_NEEDS, "A gammon counts only for a player who needs more than the cube.")
    return Card(
        "Whose gammons count?",
        key,
        Working("", _aways(scoreboard), meaning(scoreboard)),
        study,
        scoreboard,
        hints=hints,
    )


def neil_card(material: Material, score: Score, _cube: int) -> Card:
    away = score.opponent
    slips = tuple(
        (neils_number(other), f"That is the number for {other}-away.")
        for other in (away - 1, away + 1)
        if 3 <= other <= FURTHEST
    )
    key = Figure(neils_number(away), mixed(neils_number(away)), 0.05, slips, percentage=False)
    hint = "Up to 6-away it is 13 minus the points away."
    if away > 6:
        below = max(anchor for anchor in (6, 8, 11, 15, 20) if anchor < away)
        hint = f"It is {mixed(neils_number(below))} at {below}-away, and falls evenly from there."
    question = f"What is Neil's number when the trailer needs {away}?"
    return Card(question, key, Working("", note=NEIL_RULE), material.study(score), hints=(hint,))


def correction_card(material: Material, score: Score, _cube: int) -> Card:
    fix = correction(score, material.table)
    if fix is None:
        raise NoCard("There is no estimate to correct at this score.")
    slips = (
        (-fix, "Right size, wrong sign: that is the other side's."),
        (0, "This cell has a colour."),
    )
    key = Figure(fix, signed(fix), 0, slips, percentage=False)
    hint = f"The estimate is {percent(estimate(score, material.table))}. Is the table above that, or below?"
    question = f"What is the correction at {score}? Type 0 for none."
    return Card(
        question, key, recall_working(score, material.table), material.study(score), hints=(hint,)
    )


def pattern_card(material: Material, score: Score, _cube: int) -> Card:
    size = score.opponent
    found = {each: correction(each, material.table) for each in leading_scores(size)}
    key = Pattern(size, {each: fix for each, fix in found.items() if fix})
    hint = f"Cells with a correction: {len(key.corrections)}."
    question = f"Paint every correction up to {size}-away."
    return Card(question, key, Working(""), material.study(score), hints=(hint,))


def _equity_slips(score: Score, table: Table) -> tuple[tuple[float, str], ...]:
    slips = []
    guess, fix = estimate(score, table), correction(score, table)
    if guess is not None and fix:
        slips.append((100 * guess, f"You left out the correction of {signed(fix)}."))
    slips.append((100 * (1 - table.equity(score)), "That is the other side's figure."))
    if score.leader_needs == 1:
        said, meant = (
            ("Crawford", "post-Crawford") if score.post_crawford else ("post-Crawford", "Crawford")
        )
        with suppress(TableError):
            other = table.equity(replace(score, post_crawford=not score.post_crawford))
            slips.append((100 * other, f"That is the {said} figure, and this game is {meant}."))
    elif guess is not None and score.lead:
        trailer = score.trailer_needs
        for away in (score.leader_needs, trailer - 1, trailer + 1):
            if 3 <= away <= FURTHEST and away != trailer:
                slip = f"That uses Neil's number for {away}-away, but the trailer needs {trailer}."
                slips += [
                    (50 + score.lead * neils_number(away) + each, slip) for each in (0, fix or 0)
                ]
    if guess is not None and fix:
        slips.append(
            (
                100 * guess - fix,
                f"The correction from your side is {signed(fix)}, not {signed(-fix)}.",
            )
        )
    return tuple(slips)


def equity_card(material: Material, score: Score, _cube: int) -> Card:
    table, study = material.table, material.study(score)
    equity = table.equity(score)
    key = Figure(100 * equity, percent(equity), EQUITY_TOLERANCE, _equity_slips(score, table))
    working = recall_working(score, table)
    hints: tuple[str, ...] = (f"The score is {score}.", *hints_from(working, key))
    if score.post_crawford:
        hints += ("The trailer doubles at once, so think in wins of 2 points.",)
    working = working._replace(title=score.in_words)
    return Card(
        "What are your chances of winning the match?",
        key,
        working,
        study,
        study.scoreboard,
        hints=hints,
    )
