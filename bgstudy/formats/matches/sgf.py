"""GNU Backgammon's SGF. White is the left player."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from bgstudy.analysis.evaluation import Chances, Evaluation, Values
from bgstudy.errors import BgstudyError, MatchError, NotAMatch, quoted
from bgstudy.formats.matches.common import (
    Candidate,
    another_variant,
    as_saved,
    date_in,
    player_name,
    saying_whose_analysis,
    stored_figures,
    stored_ranking,
)
from bgstudy.formats.matches.sgf_table import normalised, table_of_analysis
from bgstudy.game.board import BAR, Board
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.plays import OFF, Move
from bgstudy.match.table import Table
from bgstudy.record.match import SHALLOW_NOTE, Match
from bgstudy.record.replay import check_length, replayed, set_up
from bgstudy.record.transcript import (
    CubeAction,
    Event,
    GameTranscript,
    Roll,
    Seat,
    SetBoard,
    SetCube,
    StoredFigures,
    Transcript,
    Unreadable,
)

Node = dict[str, list[str]]

_START = re.compile(r"\(\s{0,9};\s{0,9}[A-Z]{1,2}\[")
_TOKEN = re.compile(r"(?s)[();]|[A-Za-z]++|\[(?:[^\]\\]++|\\.)*+\]?")
_SEATS = {"W": Seat.LEFT, "B": Seat.RIGHT}
_CHOICES = {"double": CubeChoice.DOUBLE, "take": CubeChoice.TAKE, "drop": CubeChoice.PASS}
_PLAY = re.compile(r"([1-6])([1-6])((?:[a-y][a-xz]){0,4})")
_RESULT = re.compile(r"([WB])\+([0-9]{1,6})")
_SEVEN = r"((?: \S+){7})"
_EVALUATED = re.compile(rf"E ver 3 ([0-9])C(?: \S+){{0,9}}?{_SEVEN}{_SEVEN}")
_ROLLED_OUT = re.compile(
    rf"X ver 3 .{{0,40}}NoDouble Output{_SEVEN} .{{0,200}}DoubleTake Output{_SEVEN} .*"
)
_CANDIDATE = re.compile(r"((?:[a-y][a-xz]){1,4}) E ver 3((?: \S+){6}) ([0-9])C")
_LISTED = 8
_LUCK = "LU"  # every roll that was analysed has this, and one that only had a hint does not
_PROGRAM = "GNU Backgammon"
_UNKNOWN_TABLE = "The file's analysis was made on an unknown match equity table, so it is not used."
_BOARD_WITHIN = 10_000  # characters, in a saved position
_MOST_TOKENS = 500_000  # an analysed game has about 1,000


def is_sgf(text: str) -> bool:
    return _START.search(text, 0, 2000) is not None


def _trees(text: str) -> Iterator[list[Node]]:
    """Each game's main line. That of a file which was cut short stops where the file does."""
    start = _START.search(text)
    nodes: list[Node] = []
    values: list[str] = []
    depth, on_main_line = 0, True
    for number, found in enumerate(_TOKEN.finditer(text, start.start() if start else 0)):
        token = found[0]
        if number > _MOST_TOKENS:
            raise MatchError("The file has more in it than any match needs.")
        if token == "(":
            depth += 1
        elif token == ")" and depth:
            depth -= 1
            on_main_line = depth == 0  # the other branches of a tree are variations
            if depth == 0 and nodes:
                yield nodes
                nodes = []
        elif depth and on_main_line:
            if token == ";":
                nodes.append({})
            elif token[0] != "[" and nodes:
                values = nodes[-1].setdefault(token, [])
            elif token[-1] == "]":
                values.append(re.sub(r"(?s)\\(.)", r"\1", token[1:-1]))
    if nodes:
        yield nodes


def _first(node: Node, key: str) -> str:
    return node[key][0].strip() if node.get(key) else ""


def _point(letter: str, seat: Seat) -> int:
    """The letters a to x run up White's points, and down Black's."""
    if letter in "yz":
        return BAR if letter == "y" else OFF
    index = ord(letter) - ord("a")
    return index + 1 if seat is Seat.LEFT else BAR - 1 - index


def _tidied(analysis: str) -> str:
    return " ".join(analysis[:2000].replace(",", ".").split())


def _figures(analysis: str) -> StoredFigures | None:
    """In a match the two values are still match-winning chances, which `normalised` then converts."""
    analysis = _tidied(analysis)
    if found := _EVALUATED.fullmatch(analysis):
        program, plies = _PROGRAM, int(found[1])
    elif found := _ROLLED_OUT.fullmatch(analysis):
        program, plies = f"{_PROGRAM}'s rollout", None
    else:
        return None
    with suppress(ValueError):
        waiting, taking = ([float(word) for word in group.split()] for group in found.groups()[-2:])
        return stored_figures(waiting[-1], taking[-1], Chances(*waiting[:5]), program, plies)
    return None


def _moves(letters: str, seat: Seat) -> tuple[Move, ...]:
    points = [_point(letter, seat) for letter in letters]
    return tuple(zip(points[::2], points[1::2], strict=True))


def _candidate(text: str, seat: Seat) -> Candidate:
    """Only an evaluation is read, since a rollout has another layout. Any other raises a `ValueError`."""
    if (found := _CANDIDATE.match(_tidied(text))) is None:
        raise ValueError(text)
    *chances, equity = map(float, found[2].split())
    return Candidate(_moves(found[1], seat), equity, Chances(*chances), int(found[3]))


def _ranking(values: list[str], seat: Seat) -> StoredFigures | None:
    """The first value is the place of the play made. Of a long list, the best few and the worst will do."""
    with suppress(ValueError, IndexError):
        made, listed = int(values[0]), values[1:]
        places = sorted({*range(min(_LISTED, len(listed))), made, len(listed) - 1})
        return stored_ranking([_candidate(listed[at], seat) for at in places], _PROGRAM)
    return None


def _set_board(node: Node) -> Event:
    if node.get("AE") != ["a:y"]:
        return Unreadable("the file changes only part of the board")
    sides = []
    for colour, seat in _SEATS.items():
        letters = node.get(f"A{colour}", [])
        if not all(re.fullmatch("[a-y]", letter) for letter in letters):
            return Unreadable("a position that the file sets up cannot be read")
        points = [_point(letter, seat) for letter in letters]
        sides.append(tuple(points.count(point) for point in range(1, BAR + 1)))
    try:
        return SetBoard(Board(*sides))
    except BgstudyError as error:
        return Unreadable(str(error))


def _action(node: Node, colour: str, cube_analysed: bool) -> Event:
    seat, written, figures = (
        _SEATS[colour],
        _first(node, colour).lower(),
        _figures(_first(node, "DA")),
    )
    if written in _CHOICES:
        return CubeAction(seat, _CHOICES[written], figures=figures)
    play = _PLAY.fullmatch(written)
    if play is None:
        return Unreadable(f"{quoted(written)} is no play")
    moves, ranking = _moves(play[3], seat), _ranking(node.get("A", []), seat)
    # From version 1.08 a turn that was analysed has no figures for the cube if a double was far off.
    obvious = cube_analysed and "DA" not in node and _LUCK in node
    return Roll(seat, (int(play[1]), int(play[2])), moves, figures, obvious, ranking)


def _events(nodes: list[Node]) -> Iterator[Event]:
    cube = SetCube(1, None)  # its value and its owner are set in nodes of their own
    cube_analysed = any("DA" in node for node in nodes)
    for node in nodes:
        if {"AE", "AW", "AB"} & node.keys():
            yield _set_board(node)
        if re.fullmatch("[0-9]{1,6}", value := _first(node, "CV")):
            yield (cube := cube._replace(value=int(value)))
        if owner := _first(node, "CP") or _first(node, "CO"):
            yield (cube := cube._replace(owner=_SEATS.get(owner.upper())))
        yield from (_action(node, colour, cube_analysed) for colour in _SEATS if colour in node)


def _match_information(root: Node) -> dict[str, int]:
    pairs = (re.fullmatch(r"(\w+):\s*([0-9]{1,6})", value.strip()) for value in root.get("MI", ()))
    return {pair[1].lower(): int(pair[2]) for pair in pairs if pair}


def _rules(root: Node) -> list[str]:
    return [rule.strip().lower() for rule in _first(root, "RU").split(":")]


def _begin(root: Node) -> Transcript:
    if _first(root, "GM") != "6":
        game = "Go" if _first(root, "GM") in ("", "1") else "another game"
        raise NotAMatch(f"This SGF file is of {game}, not of backgammon.")
    for rule in _first(root, "RU").split(":"):
        if "gammon" in rule.lower() and rule.lower() != "backgammon":
            raise another_variant(rule)
    rules = _rules(root)
    return Transcript(
        _match_information(root).get("length", 0),
        (player_name(_first(root, "PW")), player_name(_first(root, "PB"))),
        date_in(_first(root, "DT")),
        crawford_rule="crawford" in rules,
        jacoby="jacoby" in rules,
        cube_limit=1 if "nocube" in rules else None,
    )


def _game(nodes: list[Node], number: int) -> GameTranscript:
    root, information = nodes[0], _match_information(nodes[0])
    score = information.get("ws", 0), information.get("bs", 0)
    game = GameTranscript(information.get("game", number), score, events=list(_events(nodes)))
    if result := _RESULT.match(_first(root, "RE")):
        game.winner, game.points = _SEATS[result[1]], int(result[2])
    return game


def split_matches(text: str) -> Iterator[list[list[Node]]]:
    """The games of each match in the file. A new match numbers its games from 0 again."""
    games: list[list[Node]] = []
    for nodes in _trees(text):
        if games and _match_information(nodes[0]).get("game") == 0:
            yield games
            games = []
        games.append(nodes)
        check_length(len(games), len(nodes))
    yield games


def _transcript(games: list[list[Node]]) -> Transcript:
    if not games:
        raise MatchError("This SGF file has no games in it.")
    transcript = _begin(games[0][0])
    transcript.games = [_game(nodes, number) for number, nodes in enumerate(games)]
    if len(games) == 1:  # in a game by itself, the file's mark is all that tells Crawford
        transcript.games[0].crawford = "crawfordgame" in _rules(games[0][0])
    return transcript


def _cubeless_equities(games: list[list[Node]]) -> dict[Values | None, float]:
    """Each evaluation's cubeless equity, by its cubeful values."""
    found: dict[Values | None, float] = {}
    for analysis in (_first(node, "DA") for nodes in games for node in nodes):
        if _figures(analysis) and (words := _EVALUATED.fullmatch(_tidied(analysis))):
            waiting, taking = (group.split() for group in words.groups()[-2:])
            found[Values(float(waiting[-1]), float(taking[-1]), 1.0)] = float(waiting[-2])
    return found


def _assumed(table: Table) -> str:
    return f"It does not name its match equity table, so {table.name} is assumed."


def read_sgf_match(games: list[list[Node]], tables: Sequence[Table]) -> Match:
    """Read one of the parts that `split_matches` gives. `tables` has the likeliest first."""
    match = replayed(_transcript(games))
    which_table = ""
    if match.length and (stored := [turn.evaluation for turn in match.turns if turn.evaluation]):
        table = table_of_analysis(stored, _cubeless_equities(games), tables)
        if table is None:
            return match.without_cube_analysis()._replace(notes=(*match.notes, _UNKNOWN_TABLE))
        turns = (
            turn._replace(evaluation=turn.evaluation and normalised(turn.evaluation, table))
            for turn in match.turns
        )
        match, which_table = match._replace(turns=tuple(turns)), f" {_assumed(table)}"
    told = saying_whose_analysis(match, _PROGRAM, shallow=(0, 1), more=which_table)
    # An analysis of the cube alone measures no luck, but leaves no turn out.
    if any(_LUCK in node for nodes in games for node in nodes) or all(
        turn.evaluation or turn.doubled for turn in match.turns
    ):
        return told
    # There were only hints, and the engine judges the other turns.
    return match.without_analysis() if SHALLOW_NOTE in told.notes else match


def _is_saved_position(nodes: list[Node]) -> bool:
    """One node may follow the board. It carries the dice or a hint, and nobody made that choice."""
    actions = sum(colour in node for node in nodes for colour in _SEATS)
    has_board = any({"PL", "AE"} <= node.keys() for node in nodes)
    return has_board and actions <= 1 and "RE" not in nodes[0]


def read_sgf_position(text: str, tables: Sequence[Table]) -> Evaluation | None:
    """The position, if that is all that the file holds."""
    games = list(islice(_trees(text), 2)) if "PL[" in text[:_BOARD_WITHIN] else []
    if len(games) != 1 or not _is_saved_position(nodes := games[0]):
        return None
    transcript = _transcript(games)
    player = next(_first(node, "PL").upper() for node in nodes if "PL" in node)
    position, last = (
        set_up(transcript, _SEATS.get(player, Seat.LEFT)),
        transcript.games[0].events[-1],
    )
    if isinstance(last, Roll):
        return as_saved(replace(position, dice=(max(last.dice), min(last.dice))), last.ranking)
    if not isinstance(last, CubeAction):
        return as_saved(position, None)
    answered = last.choice is not CubeChoice.DOUBLE and not position.why_no_cube
    saved = as_saved(replace(position, doubled=answered), last.figures)
    if position.scoreboard.money or not saved.equities:
        return saved
    table = table_of_analysis([saved], _cubeless_equities(games), tables)
    if table and (figures := normalised(saved, table)):
        return replace(figures, notes=(_assumed(table),))
    return Evaluation(saved.position, notes=(_UNKNOWN_TABLE,))
