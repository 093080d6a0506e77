"""Text matches, as Backgammon Galaxy, Backgammon Studio, OpenGammon and the programs write them."""

import re
from collections.abc import Iterator

from bgstudy.errors import MatchError, quoted
from bgstudy.formats.matches.common import another_variant, date_in, player_name
from bgstudy.formats.matches.text_rows import GameRows
from bgstudy.formats.text import plain, unquoted
from bgstudy.record.match import Match
from bgstudy.record.replay import check_length, replayed
from bgstudy.record.transcript import GameTranscript, Transcript

_LENGTH = re.compile(r"(?im)^[ \t]{0,40}([0-9]{1,6})[ -]{1,4}points?[ ]{1,4}match[ \t]{0,200}$")
_GAME = re.compile(r"(?im)^[ \t]{0,40}game[ \t]{1,4}([0-9]{1,6})[ \t]{0,200}$")
_TAG = re.compile(r"""(?m)^[ \t;]{0,40}\[(\w[\w ]{0,30}) ["“”„]([^\n]{0,200})["“”]\][ \t]*$""")
_SCORE = re.compile(r"(.{0,200}?):\s{0,4}([0-9]{1,6})\s(.{0,200}):\s{0,4}([0-9]{1,6})")
_RATING = re.compile(r", ?[0-9]{1,4}(?:\.[0-9]{1,2})?$")
_LONGEST_ROW = 400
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


def _add_game(transcript: Transcript, number: int, lines: list[str]) -> None:
    """The names come from the line with the score, since some programs' tags have them swapped."""
    found = _SCORE.fullmatch(lines[0].strip()) if lines else None
    if found is None:
        line = f": {quoted(lines[0])} is not the players' names and scores" if lines else ""
        transcript.notes.append(f"The file's game {number} has no score, and is left out{line}.")
        return
    left, right = (_RATING.sub("", player_name(name)) for name in (found[1], found[3]))
    if not transcript.games:
        transcript.players = left, right
    swapped = left != right and (right, left) == transcript.players
    score = int(found[2]), int(found[4])
    game = GameTranscript(number, (score[1], score[0]) if swapped else score)
    rows = GameRows(game, swapped)
    for line in lines[1:]:
        rows.read(line[:_LONGEST_ROW])
    transcript.games.append(game)


def _unindented(lines: list[str]) -> list[str]:
    """A cell's column says whose it is, so take off any margin beyond the one blank that programs write."""
    margin = min((len(line) - len(line.lstrip(" ")) for line in lines), default=0)
    return [line[max(0, margin - 1) :] for line in lines]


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
        while (
            len(lines) > 1
            and lines[0].lstrip()[0] in ";#"
            and not _SCORE.fullmatch(lines[0].strip())
        ):
            del lines[0]
        _add_game(transcript, int(number), lines)
        if _starts_again(transcript):
            transcript.games.pop()
            transcript.notes.append(
                "The file starts again at game 1 with no line that gives the length, so the games "
                "from there on are left out."
            )
            break
    return replayed(transcript)
