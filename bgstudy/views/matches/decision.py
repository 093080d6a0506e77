"""One decision from a match: what happened, what was right, and why."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Evaluation, Source
from bgstudy.analysis.plays import Across
from bgstudy.display.why import WhyParts
from bgstudy.errors import TableError
from bgstudy.figures import percent, signed
from bgstudy.match.scoreboard import Side
from bgstudy.match.table import Table
from bgstudy.reading.reasons import Reading
from bgstudy.reading.words import ONLOOKER, Voices
from bgstudy.record.match import shown_name
from bgstudy.record.transcript import Seat
from bgstudy.review.decision import Decision
from bgstudy.review.plays import CheckerPlay
from bgstudy.review.shelf import AnyDecision, Entry, Names, my_seat
from bgstudy.study.entry import with_position
from bgstudy.study.state import Study
from bgstudy.views.matches.cause import cause_working
from bgstudy.views.matches.lists import called
from bgstudy.views.matches.words import cost_text, did, grade, right_doing, setting
from bgstudy.views.plays.listing import plays_working
from bgstudy.views.plays.why import the_score, why_play
from bgstudy.views.position import why
from bgstudy.views.position.diagram import COLOURS
from bgstudy.views.position.quiz import Candidate
from bgstudy.views.position.verdict import source_of, verdict
from bgstudy.working import Step, Working

_SOME_GAMMONS, _LISTED = 0.01, 5


class DecisionView(NamedTuple):
    """One decision in words: its grade, what was right and what it cost, and why."""

    heading: str
    account: str
    why: WhyParts


def _bottom(entry: Entry[AnyDecision], names: Names) -> Seat:
    """The user sits at the bottom, or in other people's matches the player who chose."""
    chooser = entry.decision.seat
    if names.get(entry.players[chooser.column]):
        return chooser
    return my_seat(entry.players, names) or chooser


def on_roll(entry: Entry[AnyDecision], names: Names) -> Side:
    return Side.ME if entry.decision.turn.seat is _bottom(entry, names) else Side.OPPONENT


def reasons(decision: Decision, table: Table, voices: Voices) -> WhyParts:
    """The Why of the Position tab, whether it was the score, and what each action is worth."""
    analysis, cause = decision.analysis(table), cause_working(decision, table)
    reading = why.reading_of(analysis, voices)
    shown = verdict(analysis)
    figures = shown.sections[0]._replace(
        title=f"The verdict: {shown.answer.lower()}",
        note=f"These are the doubler's figures. {shown.source}.",
    )
    explanation = why.explain(analysis, decision.role)
    if explanation is None:
        words = Working("", note=decision.position.why_no_cube or ""), *cause, figures
        return WhyParts((), reading, words)
    summary = explanation.summary
    if (
        len(explanation.workings) == 1  # one on playing on has the gammons already, as has a take's
        and not decision.is_reply
        and analysis.chances
        and analysis.chances.gammons + analysis.chances.gammons_lost >= _SOME_GAMMONS
    ):
        summary += (
            f" Of all games, the doubler has {percent(analysis.chances.gammons)} gammons, and the taker "
            f"{percent(analysis.chances.gammons_lost)}."
        )
    words = Working("", note=summary), *cause
    return WhyParts((), reading, words, explanation.plot, (*explanation.workings, figures))


def seated_names(entry: Entry[AnyDecision], names: Names) -> tuple[str, str]:
    """The players at the bottom and at the top."""
    bottom = _bottom(entry, names)
    return called(entry.players[bottom.column], names), shown_name(
        entry.players[bottom.other.column]
    )


def play_reasons(
    play: CheckerPlay, table: Table, across: Across | None = None
) -> tuple[Working, ...]:
    """Why the best play beats the one made, and once that is known, what the score does."""
    ranked, made = Analysis(play.evaluation, table), play.turn.played.board
    told: list[Working] = []
    with suppress(TableError):  # beyond the table there are no gammon values
        told += why_play(ranked, made)
        if across and (score := the_score(ranked, across, made)):
            told.append(Working("", note=score))
    return *told, plays_working(ranked, _LISTED, made)._replace(note=f"{source_of(ranked)}.")


def decision_view(
    entry: Entry[AnyDecision], names: Names, table: Table, across: Across | None = None
) -> DecisionView:
    decision, name = entry.decision, entry.players[entry.decision.seat.column]
    heading = f"{grade(decision)}: {'you' if names.get(name) else shown_name(name)} {did(decision)}"
    money = decision.scoreboard.money
    whose = "" if money or names.get(name) else f" from {shown_name(name)}'s side"
    where = f"{'for' if money else 'at'} {setting(decision, whose)}"
    if decision.position.jacoby:
        where += " with the Jacoby rule"
    right = right_doing(decision).lower() if isinstance(decision, Decision) else decision.right
    account = f"In game {decision.turn.game}, {where}, {right} was right."
    if decision.loss:
        account += f" This choice cost {cost_text(decision, table)}."
    if isinstance(decision, CheckerPlay):
        account += " The arrows show the best play."
        return DecisionView(heading, account, WhyParts(words=play_reasons(decision, table, across)))
    if decision.stake > 1:
        account += (
            f" The cube was turned back, so the stake was {decision.stake} times that of the plain "
            "take that is explained below."
        )
    mine = my_seat(entry.players, names) is not None
    voices = why.voices_for(on_roll(entry, names)) if mine else ONLOOKER
    try:
        return DecisionView(heading, account, reasons(decision, table, voices))
    except TableError as error:
        names_and_equities = zip(
            ("No double", "Double, take"),
            (decision.evaluation.no_double, decision.evaluation.double_take),
            strict=True,
        )
        steps = tuple(Step(name, "", signed(equity, 3)) for name, equity in names_and_equities)
        reading = Reading(decision.position.board, voices=voices)
        return DecisionView(
            heading, account, WhyParts((), reading, (Working("", steps, str(error)),))
        )


def as_candidate(entry: Entry[AnyDecision], table: Table) -> Candidate:
    """An error as a question for a quiz, where the player on roll is White."""
    decision = entry.decision
    name = shown_name(entry.players[decision.seat.column])
    colour = COLOURS[decision.seat is not decision.turn.seat]
    note = f"In the match {name} was {colour}, and {did(decision)}. That cost {cost_text(decision, table)}."
    if isinstance(decision, Decision):
        return Candidate(as_faced(decision), note)
    return Candidate(decision.evaluation, note, decision.turn.played.board)


def as_faced(decision: Decision) -> Evaluation:
    """The decision's figures, with the double offered if it is a take or a pass."""
    return replace(
        decision.evaluation, position=replace(decision.position, doubled=decision.is_reply)
    )


def worth_keeping(decision: AnyDecision) -> Evaluation:
    """An error keeps its figures. Any other that the engine only glanced at is worked out afresh."""
    if isinstance(decision, CheckerPlay):
        from_the_file = decision.evaluation.source is Source.FILE
        return decision.evaluation if from_the_file else Evaluation(decision.position)
    source, faced = decision.evaluation.source, as_faced(decision)
    keeps = source is Source.FILE or (source is Source.ENGINE and decision.error is not None)
    return faced if keeps else Evaluation(faced.position)


def opened(study: Study, decision: AnyDecision, roller: Side = Side.ME) -> Study:
    """The decision on the Position tab. A take or a pass is always seen from the taker's seat."""
    kept = worth_keeping(decision)
    if isinstance(decision, CheckerPlay):
        study = replace(study, findings=study.findings._replace(chosen=decision.turn.played.board))
        return with_position(study, kept.position, kept if kept.plays else None, on_roll=roller)
    return with_position(
        study, kept.position, kept if kept.equities else None, decision.role, roller
    )
