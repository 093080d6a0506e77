"""Scores as people type them."""

import re
from dataclasses import replace

from bgstudy.errors import ScoreError, quoted
from bgstudy.formats.text import plain
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard

LONGEST_TEXT = 100
_NUMBER = r"([0-9]{1,4})"
_AWAY = rf"-? ?{_NUMBER} ?-? ?a(?:way)?"
_BETWEEN = r" ?(?:[,/:;-]|vs?\.?)? ?"
_PHASE = r"[ ,(-]*(?:(post ?-? ?crawford|p ?c)|(crawford|cr?))?(?: game)?\)?"
_POINTS = rf"{_NUMBER} ?[-:] ?{_NUMBER}"
_AWAY_FORMS = (f"{_AWAY}{_BETWEEN}{_AWAY}", f"- ?{_NUMBER} ?[,/:;]? ?- ?{_NUMBER}")
_LENGTH = rf"{_POINTS}[ ,]*(?:/|(?:match )?to|of) ?{_NUMBER}"


def parse_entry(text: str) -> Score | Scoreboard | None:
    """Points away, or points and a match length, whichever was typed. None is money."""
    typed = " ".join(plain(text[: LONGEST_TEXT + 1]).lower().split())
    if len(text) > LONGEST_TEXT:
        raise ScoreError(f"{quoted(text)} is too long to be a score.")
    if typed in ("money", "money game"):
        return None
    if typed in ("dmp", "double match point"):
        return Score(1, 1)
    for form in _AWAY_FORMS:
        if found := re.fullmatch(form + _PHASE, typed):
            score = Score(int(found[1]), int(found[2]), post_crawford=bool(found[3]))
            _check_crawford(score, said=bool(found[4]))
            return score
    if found := re.fullmatch(_LENGTH + _PHASE, typed):
        scoreboard = Scoreboard(int(found[3]), int(found[1]), int(found[2]), bool(found[4]))
        _check_crawford(scoreboard.score, said=bool(found[5]))
        return scoreboard
    if found := re.fullmatch(rf"{_NUMBER} ?[-:, ] ?{_NUMBER}{_PHASE}", typed):
        first, second = found[1], found[2]
        raise ScoreError(
            f"{quoted(text)} is ambiguous: write {first}a{second}a for points away, or "
            f"{first}-{second}/{(max(int(first), int(second)) + 2) | 1} for points won and the "
            "match length."
        )
    raise ScoreError(f"{quoted(text)} is not a score: try 3a5a, -3,-5 or 3-1 to 5.")


def _check_crawford(score: Score | None, said: bool) -> None:
    if said and score and score.leader_needs > 1:
        raise ScoreError(f"{score} cannot be the Crawford game: nobody is 1-away.")


def parse_stakes(text: str) -> Score | None:
    """A score in a match that is still going, or None for money."""
    entry = parse_entry(text)
    if isinstance(entry, Scoreboard):
        if entry.finished:
            raise ScoreError(f"At {entry} the match is over.")
        return entry.score
    return entry


def parse_score(text: str) -> Score:
    """Read `3a5a`, `3-away 5-away`, `-3,-5`, `3-1/5` or `3-1 to 5`, with `pc` if post-Crawford."""
    score = parse_stakes(text)
    if score is None:
        raise ScoreError("A money game has no match score: try 3a5a or 3-1 to 5.")
    return score


def entered(scoreboard: Scoreboard, text: str) -> Scoreboard:
    """The scoreboard once `text` is typed into it. The cube stays as it is."""
    entry = parse_entry(text)
    if entry is None:
        return replace(scoreboard, money=True)
    if isinstance(entry, Score):
        return scoreboard.at(entry)
    return replace(entry, cube=scoreboard.cube, owner=scoreboard.owner, jacoby=scoreboard.jacoby)
