import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from bgstudy.analysis.analysis import Analysis, doubted, preferred
from bgstudy.analysis.choices import Role
from bgstudy.analysis.evaluation import Action, Evaluation
from bgstudy.analysis.race import Race, race_in
from bgstudy.cli.common import chosen_table, print_json, tell
from bgstudy.cli.position_plays import Ranked
from bgstudy.cube.recube import REAL, check_efficiency
from bgstudy.engine.evaluate import (
    SOLVER,
    Request,
    Weighing,
    best_evaluator,
    needs_evaluating,
    quick_look_at,
    weighings,
)
from bgstudy.engine.queue import WorkQueue, weighed
from bgstudy.engine.task import no_progress
from bgstudy.errors import PositionError, quoted
from bgstudy.formats.positions.analysis_text import has_position, parse_analysis
from bgstudy.formats.positions.gnubg_id import format_gnubg_id
from bgstudy.formats.positions.sets import is_set
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.formats.text import SIZE_LIMIT, decode
from bgstudy.game.board import Board
from bgstudy.game.facts import Army, shots
from bgstudy.game.kind import kind_of
from bgstudy.game.notation import play_text
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.reading.gammon_card import by_the_card, card_serves, gammon_card
from bgstudy.reading.words import ONLOOKER
from bgstudy.store.files import read_bytes
from bgstudy.store.match_files import position_in
from bgstudy.study.entry import check_covered
from bgstudy.views.position.race import race_workings, rule_summary
from bgstudy.views.position.verdict import (
    MOVER_AND_OPPONENT,
    ignores_edge,
    source_of,
    verdict,
    without_figures,
)
from bgstudy.views.position.why import explain, first_to_explain, reading_of
from bgstudy.working import Working

_ONLY_THE_FIRST = "This is the text's first position. The quiz sheet takes them all."
_OWNERS = {None: "centre", Side.ME: "mover", Side.OPPONENT: "opponent"}


def _content(given: str) -> bytes | str:
    if given == "-":
        return sys.stdin.buffer.read(SIZE_LIMIT + 1)
    if os.path.exists(given):
        return read_bytes(Path(given))
    if "\n" not in given and not has_position(given):
        raise PositionError(f"{quoted(given, 200)} is neither a file nor a position id.")
    return given


def _position(given: str) -> tuple[Position, Evaluation | None]:
    content = _content(given)
    if saved := position_in(content):
        return saved.position, saved.evaluation
    text = decode(content) if isinstance(content, bytes) else content
    found = parse_analysis(text)
    if is_set(text):
        tell(_ONLY_THE_FIRST)
    return found


def _race_json(race: Race) -> dict[str, object]:
    double_from, last_take = race.leads or (None, None)
    counts = [race.mover.total, race.other.total]
    return {"counts": counts, "wins": race.wins, "double_from": double_from, "last_take": last_take}


def _board_json(board: Board) -> dict[str, object]:
    armies = [Army.of(board, side) for side in Side]
    facts = ("home_points", "prime", "back", "on_bar", "anchors")
    return {fact: [getattr(army, fact) for army in armies] for fact in facts} | {
        "blots": [len(army.blots) for army in armies],
        "shots": shots(board),
        "gammon_card": by_the_card(board) if card_serves(board) else None,
    }


def _print_workings(workings: Iterable[Working]) -> None:
    for working in workings:
        if lines := list(filter(None, working.lines())):
            print("", *lines, sep="\n")


def _print_json(
    position: Position,
    analysis: Analysis | None,
    race: Race | None,
    reasons: Iterable[Working],
    ranked: Ranked,
    notes: tuple[str, ...],
) -> None:
    scoreboard, score = position.scoreboard, position.scoreboard.score
    chances, values = (analysis.chances, analysis.values) if analysis else (None, None)
    action = analysis.action if analysis else None
    print_json(
        away=[score.me, score.opponent] if score else None,
        phase=score.phase if score else None,
        cube=scoreboard.cube,
        owner=_OWNERS[scoreboard.owner],
        pips=[position.board.pips(side) for side in Side],
        dice=position.dice,
        source=analysis.source if analysis else None,
        wins=chances.wins if chances else None,
        gammons=[chances.gammons, chances.gammons_lost] if chances else None,
        backgammons=[chances.backgammons, chances.backgammons_lost] if chances else None,
        no_double=values.no_double if values else None,
        double_take=values.double_take if values else None,
        double_pass=values.double_pass if values else None,
        double=action in (Action.TAKE, Action.PASS) if values else None,
        take=values.takes if values else None,
        too_good=action is Action.TOO_GOOD if values else None,
        efficiency=analysis.efficiency if analysis else None,
        race=race and _race_json(race),
        board=_board_json(position.board),
        kind=kind_of(position.board).broad,
        finer_kind=kind_of(position.board),
        reasons=[reason.note for reason in reasons],
        **ranked.to_json(),
        notes=notes,
    )


def _evaluated(queue: WorkQueue, request: Request) -> Analysis:
    """A command can wait for the solver, but must still outlive the engine."""
    return request.run(no_progress) if request.evaluator is SOLVER else queue.run([request])[0]


def run(arguments: Namespace) -> None:
    check_efficiency(arguments.efficiency)
    position, evaluation = _position(" ".join(arguments.text))
    table, scoreboard = chosen_table(arguments), position.scoreboard
    check_covered(table, scoreboard.score)
    pasted = Analysis.checked(evaluation, table.without_edge) if evaluation else None
    with closing(WorkQueue()) as queue:
        if pasted and (check := quick_look_at(pasted)):
            with suppress(PositionError):  # without the engine, the figures stand
                pasted = doubted(pasted, *queue.run([check]))
        # JSON has no place for an exact answer beside a pasted one, so it does not wait for it.
        skipped = arguments.json and pasted and pasted.values
        own = None
        if needs_evaluating(position, pasted) and not skipped:
            own = _evaluated(queue, Request(best_evaluator(position), position, table))
        analysis = preferred(pasted, own)
        ranked = Ranked.of(position, pasted, table, queue)
        reasons: tuple[Working, ...] = ()
        if analysis and not position.why_no_cube:
            weights = weighed(queue, weighings(position.board)).get(Weighing(position.board))
            reasons = reading_of(analysis, ONLOOKER, weights).reasons()
    notes = next((each.notes for each in (analysis, pasted) if each), ())
    race, compared = race_in(position, table), analysis
    warnings: tuple[str, ...] = ()
    if analysis and not analysis.follows_edge(table):
        warnings, compared = (ignores_edge(analysis),), None
    if arguments.json:
        _print_json(position, analysis, race, reasons, ranked, (*warnings, *notes))
        return
    where = f"{scoreboard.score.in_words} ({table.title})" if scoreboard.score else "Money"
    pips = " to ".join(str(position.board.pips(side)) for side in Side)
    print(f"{format_xgid(position)}\nGNUbg id {format_gnubg_id(position)}")
    print(
        f"{where}, cube {scoreboard.cube} ({_OWNERS[scoreboard.owner]}), pips {pips}, mover first.\n"
    )
    counted = (
        [rule_summary(race, position, compared), *race_workings(race, position, MOVER_AND_OPPONENT)]
        if race
        else []
    )
    if ranked.analysis:
        best = play_text(position.board, ranked.analysis.plays[0].play)
        print(f"{without_figures(position)}: {best}. {source_of(ranked.analysis)}.", *notes)
        _print_workings([*ranked.workings(), *counted])
        return
    if analysis is None:
        print(f"{without_figures(position)}. {position.why_no_cube}", *notes)
        _print_workings(counted)
        return
    shown = verdict(analysis, own, arguments.decimals)
    print(f"{shown.answer}. {shown.source}.", *warnings)
    workings = [*shown.sections, Working("", note=" ".join(each.note for each in reasons))]
    what_if = None if arguments.efficiency == REAL else arguments.efficiency
    first = first_to_explain(analysis, Role.TAKER if position.doubled else None)
    for role in sorted(Role, key=lambda each: each is not first):
        if explanation := explain(analysis, role, what_if, (), arguments.decimals):
            workings += [Working("", note=explanation.summary), *explanation.workings]
    if reasons and analysis.chances and card_serves(position.board):
        workings.append(gammon_card(position.board, ONLOOKER, *analysis.chances[:2]))
    _print_workings([*workings, *counted])
