"""Text matches, as Backgammon Galaxy, Backgammon Studio, OpenGammon and the programs write them."""

import re
import textwrap
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from bgstudy.errors import MatchError, quoted
from bgstudy.formats.matches.common import another_variant, date_in, player_name
from bgstudy.formats.matches.text_rows import read_rows
from bgstudy.formats.text import plain, unquoted
from bgstudy.record.match import Match
from bgstudy.record.replay import check_length, replayed
from bgstudy.record.transcript import GameTranscript, Transcript

_LENGTH = re.compile(r"(?im)^[ \t]{0,40}([0-9]{1,6})[ \t-]{1,4}points?[ \t]{1,4}match[ \t]{0,200}$")
_GAME = re.compile(r"(?im)^[ \t]{0,40}game[ \t]{1,4}([0-9]{1,6})[ \t]{0,200}$")
_TAG = re.compile(
    r"""(?m)^[ \t;]{0,40}\[(\w[\w \t]{0,30})[ \t]["“”„]([^\n]{0,200})["“”]\][ \t]*$"""
)
_SCORE = re.compile(r"(\s?:\s{0,4})([0-9]{1,6})")
_RATING = re.compile(r",[0-9]{3,4}(?:\.[0-9]{1,2})?$")
_GAP = re.compile(r"\t|\s\s")
_LONGEST_ROW, _MOST_COLONS = 400, 8
_ON = ("on", "yes", "true")


def tidied(text: str) -> str:
    return unquoted(plain(text))


def is_text_match(text: str) -> bool:
    return _LENGTH.search(text) is not None and _GAME.search(text) is not None


def split_matches(text: str) -> Iterator[str]:
    """The text of each match, with the tags that stand before its length."""
    start, searched_to = None, 0
    for length in _LENGTH.finditer(text):
        tags = _TAG.search(text, searched_to, length.start())
        following = tags.start() if tags else length.start()
        if start is not None:
            yield text[start:following]
        first_game = _GAME.search(text, length.end(), length.end() + 2000)
        start, searched_to = following, first_game.end() if first_game else length.end()
    yield text[start:]


def _rules(length: int, heading: str) -> Transcript:
    tags = {name.lower(): value.strip() for name, value in _TAG.findall(heading)}
    if tags.get("variation", "").lower() not in ("", "backgammon", "standard"):
        raise another_variant(tags["variation"])
    limit = tags.get("cubelimit", "")
    return Transcript(
        length,
        played=date_in(tags.get("eventdate", "")),
        crawford_rule=tags.get("crawford", "on").lower() in _ON,
        jacoby=tags["jacoby"].lower() in _ON if "jacoby" in tags else None,
        beavers=tags.get("beaver", "").lower() in _ON,
        cube_limit=int(limit) if re.fullmatch("[1-9][0-9]{0,8}", limit) else None,
    )


class _ScoreLine(NamedTuple):
    players: tuple[str, str]
    score: tuple[int, int]


def _score_line(line: str, known: tuple[str, str]) -> _ScoreLine | None:
    """A name can hold a colon and figures, or run into a score, so each way to split the line is tried."""
    colons = list(_SCORE.finditer(line := line[:_LONGEST_ROW].strip()))
    if not 2 <= len(colons) <= _MOST_COLONS or (last := colons.pop()).end() < len(line):
        return None
    readings = []
    for colon in colons:
        for end in range(colon.start(2) + 1, colon.end() + 1):
            left, right = line[: colon.start()], line[end : last.start()]
            players = _RATING.sub("", player_name(left)), _RATING.sub("", player_name(right))
            score = line[colon.start(2) : end]
            likelihood = (
                sorted(players) == sorted(known),
                bool(_GAP.match(right)),
                colon[1] == last[1],
                right[:1].isspace() and score == str(int(score)),
            )
            readings.append((likelihood, _ScoreLine(players, (int(score), int(last[2])))))
    return max(readings, key=lambda each: each[0])[1]


def _add_game(transcript: Transcript, number: int, lines: list[str]) -> None:
    """The names come from the line with the score, since some programs' tags have them swapped."""
    # Comments may stand before the score, and a name may begin as a comment does.
    at = next((at for at, line in enumerate(lines) if line.lstrip()[0] not in ";#"), len(lines))
    for place in range(min(at, len(lines) - 1), -1, -1):
        if found := _score_line(lines[place], transcript.players):
            break
    else:
        line = f": {quoted(lines[at])} is not the players' names and scores" if lines[at:] else ""
        transcript.notes.append(f"The file's game {number} has no score, and is left out{line}.")
        return
    if not transcript.games:
        transcript.players = found.players
    swapped = found.players != transcript.players == found.players[::-1]
    game = GameTranscript(number, found.score[::-1] if swapped else found.score)
    read_rows(game, [line[:_LONGEST_ROW] for line in lines[place + 1 :]], found.players, swapped)
    transcript.games.append(game)


def _unindented(lines: list[str]) -> list[str]:
    """A cell's column says whose it is, so take off any margin beyond the one blank that programs write."""
    without = textwrap.dedent("\n".join(lines)).split("\n")
    return [f" {line}" for line in without] if lines and without != lines else lines


def _a_winner_is_misplaced(games: list[GameTranscript]) -> bool:
    return any(
        game.winner and following.score[game.winner.column] == game.score[game.winner.column]
        for game, following in pairwise(games)
    )


def _starts_again(transcript: Transcript) -> bool:
    games = transcript.games
    return bool(transcript.length and games[1:]) and (games[-1].number, games[-1].score) == (
        1,
        (0, 0),
    )


def read_text_match(text: str) -> Match:
    """Read one of the parts that `split_matches` gives."""
    heading, *parts = _GAME.split(text)
    length = _LENGTH.search(heading)
    if length is None:
        raise MatchError("The match has games before the line that gives its length.")
    check_length(len(parts) // 2, text.count("\n"))
    transcript = _rules(int(length[1]), heading)
    for number, game in zip(parts[::2], parts[1::2], strict=True):
        lines = _unindented([line for line in game.split("\n") if line.strip()])
        _add_game(transcript, int(number), lines)
        if _starts_again(transcript):
            transcript.games.pop()
            transcript.notes.append(
                "The file starts again at game 1 with no line that gives the length, so the games "
                "from there on are left out."
            )
            break
    if "\tWins" in text and _a_winner_is_misplaced(transcript.games):
        transcript.games[-1].winner = None  # the tabs do not show the columns
    return replayed(transcript)
