"""Plays as the programs write them: `bar/22 13/9*`, `8/5(2) 6/3(2)`, `24/18*/13` and `6/off`."""

import re
from collections import Counter
from itertools import pairwise

from bgstudy.game.board import BAR, Board
from bgstudy.game.plays import OFF, Dice, Move, Play, legal_plays

_POINT = r"(?:[0-9]{1,2}|bar|off)\*?"
_MOVE = re.compile(rf"({_POINT}(?:/{_POINT}){{1,4}})(?:\(([1-4])\))?\*?")
_NAMES = {BAR: "bar", OFF: "off"}


def parse_moves(text: str) -> tuple[Move, ...] | None:
    """The moves in a text, or None if it holds anything else."""
    moves: list[Move] = []
    for word in text.lower().replace(",", " ").replace(" (", "(").split():
        found = _MOVE.fullmatch(word)
        if found is None:
            return None
        named = found[1].replace("*", "").replace("bar", str(BAR)).replace("off", str(OFF))
        moves += list(pairwise(map(int, named.split("/")))) * int(found[2] or 1)
    return tuple(move for move in moves if move != (OFF, OFF))  # a die left with nothing to move


def _blots(board: Board) -> set[int]:
    """The mover's points on which the opponent has a single checker."""
    return {BAR - point for point, count in enumerate(board.theirs[:-1], 1) if count == 1}


def paths(before: Board, play: Play) -> list[list[int]]:
    """For each checker that moves: where it starts, any points on which it hits, and where it ends."""
    blots = _blots(before)
    found: list[list[int]] = []
    for start, end in sorted(play.moves, reverse=True):
        # Of two checkers that came to a point, the later goes on, so the one that hit there stays.
        path = next((each for each in reversed(found) if each[-1] == start), None)
        if path is None:
            found.append([start, end])
        elif start in blots and sum(start in each[1:] for each in found) == 1:
            path.append(end)
        else:
            path[-1] = end
    return sorted(found, reverse=True)


def play_text(before: Board, play: Play) -> str:
    if not play.moves:
        return "Cannot move"
    blots, words = _blots(before), []
    for (start, *stops), times in Counter(map(tuple, paths(before, play))).items():
        ends = [f"{_NAMES.get(stop, stop)}{'*' if stop in blots else ''}" for stop in stops]
        blots -= set(stops)
        word = "/".join([str(_NAMES.get(start, start)), *ends])
        words.append(f"{word}({times})" if times > 1 else word)
    return " ".join(words)


def numbered_text(before: Board, dice: Dice, play: Play) -> str:
    """The play as a match file has it: a move for each die, with 25 for the bar and 0 for off."""
    by_die = next((each for each in legal_plays(before, dice) if each.board == play.board), play)
    blots, words = _blots(before), []
    for start, end in by_die.moves:
        words.append(f"{start}/{end}{'*' if end in blots else ''}")
        blots.discard(end)
    return " ".join(words)
