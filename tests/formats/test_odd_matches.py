"""Matches with the slips of a transcription, and files as other programs really save them."""

import json
import re

import pytest
from helpers import SAMPLES, needs_engine, needs_samples, some
from played import (
    CLUB,
    CLUB_DOUBLES,
    CLUB_GAMES,
    CLUB_SGF,
    MATCHES,
    START,
    doubles,
    games,
    one_game,
    outcomes,
    read,
    xg_cube,
    xg_end,
    xg_file,
    xg_game,
    xg_play,
    xg_start,
)

from bgstudy.errors import MatchError
from bgstudy.formats.matches.text_out import match_text
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.board import listed

ODD = SAMPLES / "odd-matches"
EXPECTED = json.loads((ODD / "expected.json").read_text("utf-8")) if ODD.exists() else {}
EXPECTED.pop("about", None)


def _same_decision(found, wanted):
    return all(found[key] == wanted[key] for key in ("game", "player")) and (
        parse_xgid(found["xgid"]).key == parse_xgid(wanted["xgid"]).key
    )


def _check_match(found, wanted):
    for key in {"players", "length", "games"} & wanted.keys():
        assert found[key] == wanted[key]
    cubes = [each for each in found["decisions"] if each["played"] != "no double"]
    for cube, right in zip(cubes, wanted["cubes"], strict=True):
        assert _same_decision(cube, right)
        for key in {"played", "no_double", "double_take"} & right.keys():
            assert cube[key] == pytest.approx(right[key], abs=2e-4)
    missed = [each for each in found["decisions"] if each["error"] == "missed double"]
    for right in wanted.get("missed", ()):
        assert any(_same_decision(each, right) for each in missed)
    if "note" in wanted:
        assert bool(found["notes"]) is wanted["note"]


@needs_samples
@needs_engine
@pytest.mark.parametrize("name", some(EXPECTED, 4))
def test_the_public_odd_files(name, command, answer):
    wanted = EXPECTED[name]
    if "refused" in wanted:
        status, _, said = command("review", ODD / name)
        assert status == 2
        assert wanted["refused"] in said.replace(name, "")
        assert ".mat" in said
    elif "position" in wanted:
        found = answer("position", ODD / name)
        for key, value in wanted["position"].items():
            assert found[key] == pytest.approx(value, abs=2e-4), key
        status, out, said = command("review", ODD / name)
        assert (status, out) == (2, "")
        assert "one position" in said
    else:
        matches = answer("review", ODD / name)["matches"]
        for found, right in zip(matches, wanted.get("matches", [wanted]), strict=True):
            _check_match(found, right)


def named(left, right, line=" {} : {}                         {} : {}"):
    return re.sub(
        r" Zoë : (\d) +Bo : (\d)", lambda s: line.format(left, s[1], right, s[2]), CLUB
    ).replace("Zoë", "Z")


@pytest.mark.parametrize(
    "line",
    [" {} : {}          {} : {}", " {}: {}    {}: {}", " {} : {}\t{} : {}", "{} : {} {} : {}"],
)
@pytest.mark.parametrize("name", ["Dr: 5", "Team, 2024", "a:b", "12:30 club", "7", "#1", "Left★"])
def test_a_name_with_a_colon_a_comma_or_figures_is_whole_on_either_side(name, line):
    for players in ((name, "Bo"), ("Bo", name)):
        match = read(named(*players, line).encode())
        assert (match.players, games(match), match.notes) == (players, CLUB_GAMES, ())


@pytest.mark.parametrize("right", ["Bo", "21 gammons"])
def test_a_long_name_that_runs_into_the_other(right):
    players = "a_name_of_more_than_27_letters", right
    match = read(named(*players, " {} : {}{} : {}"))
    assert (match.players, games(match)) == (players, CLUB_GAMES)


@pytest.mark.parametrize(
    ("players", "encoding", "kept"),
    [
        (("Василий", "Татьяна"), "cp1251", True),
        (("Василий", "Татьяна"), "utf-8", True),
        (("Ana★", "Bo"), "utf-8", True),
        (("山田太郎", "佐藤花子"), "utf-8", True),
        (("山田太郎", "佐藤花子"), "cp932", False),
        (("Šťastný", "Łukasz"), "cp1250", False),
    ],
)
def test_no_name_refuses_a_match(players, encoding, kept):
    match = read(named(*players).encode(encoding))
    assert (games(match), doubles(match)) == (CLUB_GAMES, CLUB_DOUBLES)
    assert match.players == players or not kept


def _cells(line):
    """A row's number and its two cells, by the columns of the club's match."""
    return line[:5].strip(), line[5:33].strip(), line[33:].strip()


def _rows_as(write):
    is_row = re.compile(r" +(?:\d+\)|Wins)").match
    return "\n".join(
        write(*_cells(line)) if is_row(line) else re.sub(" {3,}", "\t", line)
        for line in CLUB.split("\n")
    )


@pytest.mark.parametrize(
    "text",
    [
        _rows_as(lambda number, left, right: f"{number:>4} {left}\t{right}"),
        _rows_as(lambda *cells: "\t".join(cells)),
        "\n".join(f"\t{line}" for line in CLUB.split("\n")),
    ],
    ids=["one tab", "three columns", "a tab for a margin"],
)
def test_columns_that_are_split_by_a_single_tab(text):
    match = read(text)
    assert (games(match), doubles(match), match.notes) == (CLUB_GAMES, CLUB_DOUBLES, ())
    assert games(read(text.partition("Game 4")[0])) == CLUB_GAMES[:3]


@pytest.mark.parametrize("blanks", [" {2,}", " +"])
def test_tabs_in_place_of_every_gap_never_name_the_wrong_winner(blanks):
    match = read(re.sub(blanks, "\t", CLUB.partition("\n\n")[2]))
    assert doubles(match) == CLUB_DOUBLES
    assert games(match) == [*CLUB_GAMES[:3], ((2, 4), False, None, 0)]


def _snowie(points, left_played):
    """`points` are those of the player who rolls next, whose checkers are positive."""
    board = ";".join(str(points.get(point, 0)) for point in range(26))
    return f"Illegal play (7;0;1;0;{0 if left_played else 1};Bo;Al;0;0;0;1;0;{board};4;2;)"


_OPENING = {24: 2, 13: 5, 8: 3, 6: 5, 1: -2, 12: -5, 17: -3, 19: -5}


@pytest.mark.parametrize("left", [True, False])
def test_a_game_goes_on_from_the_board_after_an_illegal_play(left):
    cell = f"31: {_snowie(_OPENING | {12: -4, 18: -1, 24: 1, 25: 1}, left)}"
    rows = (
        f"  1) {cell} Doubles => 2\n  2) Drops"
        if left
        else f"  1) {'':30}{cell}\n  2) Doubles => 2  Drops"
    )
    match = read(one_game(rows))
    (turn,) = match.turns
    assert listed(turn.position.board.theirs) == "24 24 13 13 13 13 8 8 8 7 6 6 6 6 6"
    assert listed(turn.position.board.mine) == "25 24 13 13 13 13 13 8 8 8 6 6 6 6 6"
    assert (turn.seat, match.plays) == ("right" if left else "left", ())
    assert match.notes == ("Game 1 has an illegal play at roll 1. It stands, and is not graded.",)
    assert doubles(read(match_text(match.transcript))) == doubles(match)


@pytest.mark.parametrize("play", ["6/8 13/7", "8/2 8/6", "6/off", "8/5"])
def test_an_illegal_play_stands_with_a_note_and_is_not_graded(play):
    match = read(one_game(f"  1) 31: {play}          21: 13/10\n  2) Doubles => 2     Drops"))
    assert len(doubles(match)) == 1
    assert [each.seat for each in match.plays] == ["right"]
    assert "illegal play at roll 1" in match.notes[0]


def test_an_illegal_play_in_an_xg_gets_its_note():
    first = bytearray(xg_play(1, START, 31, "24/20", {}))
    first[2560 + 68 : 2560 + 100] = bytes(32)  # the moves do not lead to the board after them
    later = xg_cube(-1, "-b----E-C---eE---cAe----A-", doubled=1, reply=0)
    match = read(xg_file(xg_start(), xg_game(), bytes(first), later, xg_end(-1, 1)))
    assert "illegal play at roll 1" in match.notes[0]


def test_a_blank_play_is_made_if_it_was_forced():
    rows = "; Set Pos=--C---AA----------o-------/0\n  1) 66:    21: 7/4\n  2) Doubles => 2  Drops"
    match = read(one_game(rows))
    assert (listed(match.turns[-1].position.board.mine), match.notes) == ("2 1", ())


@pytest.mark.parametrize(
    ("power", "row"), [(-1, "Doubles => 4   Takes"), (1, f"{'':25}Doubles => 4")]
)
def test_a_position_that_is_set_with_a_turned_cube(power, row):
    (turn,) = read(one_game(f"; Set Pos=--AB-----------------aa---/{power}\n  1) {row}")).turns
    assert (turn.position.scoreboard.cube, turn.seat) == (2, "left" if power < 0 else "right")


@pytest.mark.parametrize(
    "offer",
    [
        "      Zoë wants to resign",
        f"{'':33}Bo wants to resign",
        "      Zoë wants to resign         Rejects",
        "      The left one wants to resign 1 point",
    ],
)
def test_an_offer_to_resign_ends_nothing(offer):
    match = read(CLUB.replace("  3) 63:", f"{offer}\n  3) 63:"))
    assert (games(match), doubles(match), match.notes) == (CLUB_GAMES, CLUB_DOUBLES, ())


def test_an_offer_to_resign_leaves_the_cell_beside_it():
    rows = "  1) 31: 8/5 6/5   Bo wants to resign\n  2) Al wants to resign   Wins 1 point"
    match = read(one_game(rows.replace("   ", " " * 12)))
    assert (games(match), len(match.plays), match.notes) == ([((0, 0), False, "right", 1)], 1, ())


@pytest.mark.parametrize(
    ("row", "winner"),
    [("Forfeits                    Wins 7 points", "right"), ("Wins 7 points   Forfeits", "left")],
)
def test_a_forfeit_in_either_column(row, winner):
    match = read(one_game(f"  1) 31: 8/5 6/5          21: 13/10\n  2)  {row}"))
    assert (games(match), match.notes) == ([((0, 0), False, winner, 7)], ())


@pytest.mark.parametrize(
    ("rows", "after", "result"),
    [
        ("      Wins 4 point", (4, 0), ("left", 4)),
        ("      Wins 4 point", (1, 0), ("left", 1)),
        ("  2) Doubles => 2     Takes\n      Wins 3 point", (3, 0), ("left", 3)),
        ("  2) Doubles => 2     Drops\n      Wins 2 point", (2, 0), ("left", 2)),
        ("  2) Doubles => 2     Drops\n      Wins 1 point", (0, 1), ("right", 1)),
    ],
)
def test_a_result_that_the_game_cannot_give_gets_a_note(rows, after, result):
    following = "Game 2\nAl : {}     Bo : {}\n      Wins 7 points\n".format(*after)
    match = read(one_game(f"  1) 31: 8/5 6/5          21: 13/10\n{rows}") + following)
    assert games(match)[0][2:] == result
    (note,) = match.notes
    assert note.startswith("Game 1 is ")


def test_an_sgf_with_no_rules_has_no_crawford_game():
    match = read(re.sub(r"RU\[.*?\]", "", CLUB_SGF))
    assert not any(game.crawford for game in match.games)
    assert "without the Crawford rule" in match.notes[0]


_HINT = "DA[E ver 3 2C 1 0.0 1 0.4 0.1 0 0.1 0 -0.2 -0.25 0.4 0.1 0 0.1 0 -0.2 -0.8]"


@pytest.mark.parametrize(("luck", "analysed"), [("", False), ("LU[-inf]", True)])
def test_hints_are_no_analysis_of_the_other_turns(luck, analysed):
    hinted = "A[0][mg E ver 3 0.5 0.1 0 0.1 0 0.0 2C 0 1 0.0 1]"
    rolls = f";W[31hefe]{luck};B[62agln]{_HINT}{luck};W[42mg]{hinted}{luck};B[21lo]{luck}"
    match = read(f"(;GM[6]MI[length:0]RE[W+1R]{rolls})")
    assert [turn.passed_over for turn in match.turns] == [False, analysed, analysed]
    assert bool(match.analysis_note) is analysed
    assert match.turns[0].evaluation.no_double == -0.25


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (b"OGXM\x01\0\0\0", "OGXM"),
        (b"JavaFIBS internal match representation v1.1\n8:Al:5\n", "JavaFIBS"),
        (b"Score is 1-0 in a 5 point match.\r\nAl is X - Bo is O\r\nO: (3 1) 8-5 6-5\r\n", "FIBS"),
        (" Al            Bo\n  1) 31: 8/5 6/5    21: 13/10\n".encode("utf-16"), r"\.gam"),
    ],
)
def test_a_format_that_is_not_read_is_named_with_the_way_to_a_text_match(content, name):
    with pytest.raises(MatchError, match=rf"{name}.*\(\.mat\)"):
        read(content)


_WAYS = {
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "quoted": lambda text: re.sub("(?m)^", "> ", text),
    "indented": lambda text: re.sub("(?m)^", " " * 20, text),
    "a tab for a margin": lambda text: re.sub("(?m)^", "\t", text),
    "tabs for gaps": lambda text: re.sub(" {2,}", "\t", text),
    "tabs for wide gaps": lambda text: re.sub(" {4,}", "\t", text),
    "tabs for blanks": lambda text: re.sub(" +", "\t", text),
    "tabs for eight blanks": lambda text: text.replace(" " * 8, "\t"),
    "tabs for four blanks": lambda text: text.replace(" " * 4, "\t"),
    "squeezed": lambda text: re.sub(" +", " ", text),
    "stripped": lambda text: re.sub("(?m)^ +| +$", "", text),
    "wrapped": lambda text: re.sub(r"(?m)^(.{40,50}) +(?=\S)", "\\1\n", text),
    "capitals": str.upper,
}


@needs_samples
@pytest.mark.parametrize("way", _WAYS)
def test_a_public_text_match_is_never_misread_without_a_word(way):
    paths = sorted(path for folder in (MATCHES, ODD) for path in folder.iterdir())
    for path in some((each for each in paths if each.suffix in (".mat", ".txt")), 4):
        (clean,) = outcomes(path.read_bytes())
        text = path.read_text("utf-8-sig", errors="replace")
        (saved,) = outcomes(_WAYS[way](text))
        if isinstance(saved, MatchError) or saved.notes != clean.notes:
            assert way not in ("UTF-16", "UTF-32", "Windows", "quoted", "indented") or (
                isinstance(clean, MatchError)
            )
        else:
            assert (games(saved), doubles(saved)) == (games(clean), doubles(clean)), path.name
