"""A pasted id, forum post or analysis. The state always comes from the id, never from the diagram."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import islice

from bgstudy.analysis.evaluation import Action, Evaluation
from bgstudy.errors import BgstudyError, PositionError
from bgstudy.formats.positions import gnubg_text, xg_text
from bgstudy.formats.positions.blitz_text import read_blitz
from bgstudy.formats.positions.figures import Reading, checked, has_figures
from bgstudy.formats.positions.find import Found, positions_of, searched
from bgstudy.formats.positions.game_export import GAME_EXPORT, is_game_export
from bgstudy.formats.positions.tidy import run_together
from bgstudy.game.position import Position

# Each takes the position and the text after and before its id, and returns None for another
# program's analysis. A new program is one new entry.
READERS = (xg_text.read_xg, gnubg_text.read_gnubg, read_blitz)
_ANALYSIS_ROOM = 30_000
_MOST_IDS = 4  # of one decision: both kinds of id, for the double and for its answer
_SNOWIE = re.compile(r"(?<![0-9])(?:-?[0-9]{1,4};){26}")
_PLAYED = re.compile(r"[*•] [^*•]{1,40}? (doubles|accepts|rejects|beavers|moves)\b")
_IN_THE_GAME = {
    "doubles": "In the game, the player on roll doubled.",
    "accepts": "In the game, this double was taken.",
    "rejects": "In the game, this double was passed.",
    "beavers": "In the game, this double was beavered.",
    "moves": "In the game, the player on roll did not double.",
}
_AFTER_PLAY = "The chances are those after its best play."
_PASSED_OVER = (
    "The text has an analysis that could not be read, or that does not stand right after this "
    "position's id, so it was passed over."
)


def _why_no_position(text: str) -> str | None:
    """What a text with no id is, if it is something that a player would take for a position."""
    line = run_together(text[:_ANALYSIS_ROOM])
    if _SNOWIE.search(line):
        return (
            "That is a Snowie position, which bgstudy cannot read. Open it in eXtreme Gammon or GNU "
            "Backgammon, and copy its id from there."
        )
    if xg_text.CHANCES.search(line) or gnubg_text.CHANCES.search(line):
        return (
            "That is an analysis with no position id. Copy it again with the XGID or the GNUbg id "
            "that stands above the board."
        )
    return None


def has_position(text: str) -> bool:
    """Whether the text is meant for a position, even one that cannot be read."""
    try:
        text, ids = searched(text)
        return bool(ids) or _why_no_position(text) is not None
    except BgstudyError:
        return True


def decision_of(position: Position) -> Hashable:
    """The two kinds of id can differ in the Jacoby rule, so it is left out."""
    scoreboard = position.scoreboard
    return position.board, scoreboard.score, scoreboard.cube, scoreboard.owner, position.dice


def _own_parts(text: str, first: Found, later: Iterator[Found]) -> list[tuple[Found, str]]:
    """Each id of the first decision, with the text from it to the next id of any kind."""
    ids, end = [first], first.end + _ANALYSIS_ROOM
    try:
        for found in islice(later, _MOST_IDS):
            if decision_of(found.position) != decision_of(first.position) or len(ids) == _MOST_IDS:
                end = min(end, found.start)
                break
            ids.append(found)
    except BgstudyError:  # what follows a damaged id is not this position's either
        damaged = re.compile(r"(?i)XGID|\bID ?:|:-?[01]:-?1:").search(text, ids[-1].end)
        end = min(end, damaged.start() if damaged else ids[-1].end)
    ends = [*(found.start for found in ids[1:]), end]
    return [
        (found, text[found.end : min(stop, end)]) for found, stop in zip(ids, ends, strict=True)
    ]


def _evaluation(position: Position, reading: Reading) -> Evaluation:
    rows, actions, notes = reading.rows, reading.actions, list(reading.notes)
    missed = actions and actions.untied().action in (Action.TAKE, Action.PASS)
    if position.dice and actions and (missed or not reading.after_play):
        notes.append("This is the cube decision before the roll of {}-{}.".format(*position.dice))
        position = replace(position, dice=None)
    elif position.dice:
        if not notes:
            notes.append(_AFTER_PLAY if reading.after_play else _PASSED_OVER)
        if reading.after_play and (rows or actions):
            notes.append("Its analysis of the cube before the roll is not shown.")
        rows, actions = reading.after_play, None
    elif not rows and not actions:
        notes.append(_PASSED_OVER)
    chances = checked(rows) if rows else None
    if rows and not chances:
        notes.append("Its winning chances do not add up, so they are left out.")
    elif actions and not chances:
        notes.append("Its equities could be read, but no winning chances.")
    elif chances and not actions and not position.why_no_cube:
        notes.append("Its chances could be read, but not its equities.")
    position = replace(position, doubled=reading.for_taker and not position.dice)
    evaluation = Evaluation(
        position, program=reading.program, chances=chances, table_name=reading.table_name
    )
    if actions:
        evaluation = replace(evaluation, equities=actions.untied(), cashing=actions.cashing)
        evaluation = replace(evaluation, as_mwc=actions.as_mwc, from_pass=actions.from_pass)
    if position.dice and not (reading.plays_as_mwc and position.scoreboard.money):
        evaluation = replace(evaluation, plays=reading.plays, as_mwc=reading.plays_as_mwc)
    return replace(evaluation, notes=tuple(notes))


def parse_analysis(text: str) -> tuple[Position, Evaluation | None]:
    """The first position in the text, and its figures. An evaluation with none is there for its notes."""
    if is_game_export(text):
        raise PositionError(GAME_EXPORT)
    text, ids = searched(text)
    later = positions_of(ids)
    if (first := next(later, None)) is None:
        no_id = "No position was found in that text: it needs an XGID, a GNUbg id or an OGID."
        raise PositionError(_why_no_position(text) or no_id)
    return analysis_at(text, first, later)


def analysis_at(
    text: str, first: Found, later: Iterator[Found], start: int = 0
) -> tuple[Position, Evaluation | None]:
    """The position of one id in a tidied text, with the figures that stand between it and the next.

    Whatever comes before `start` is another position's.
    """
    first.position.check_playable()
    parts, diagram = _own_parts(text, first, later), text[start : first.start]
    for found, own in parts:
        position = replace(first.position, doubled=found.position.doubled)
        if reading := next(filter(None, (read(position, own, diagram) for read in READERS)), None):
            evaluation = _evaluation(position, reading)
            played = _PLAYED.findall(run_together("".join(own for _, own in parts)))
            told = [_IN_THE_GAME[played[-1]]] if played and evaluation.equities else []
            return evaluation.position, replace(
                evaluation, notes=(*first.notes, *told, *evaluation.notes)
            )
    notes = (*first.notes, *([_PASSED_OVER] if has_figures(text[start:]) else []))
    return first.position, Evaluation(first.position, notes=notes) if notes else None
