"""The readers of played matches."""

import gzip
import json
import os
import re
import time
import unicodedata
import zlib
from datetime import date
from random import Random

import pytest
from helpers import SAMPLES, needs_samples
from played import (
    ANY,
    CLUB,
    CLUB_DOUBLES,
    CLUB_GAMES,
    CLUB_SGF,
    MATCHES,
    SAVED_SGF,
    bgf_file,
    club_bgf,
    club_xg,
    doubles,
    games,
    one_game,
    outcomes,
    read,
    xg_cube,
    xg_end,
    xg_file,
    xg_game,
    xg_roll,
    xg_start,
    xgp,
    zipped,
)

from bgstudy import load_table
from bgstudy.errors import MatchError
from bgstudy.formats.matches.any import LARGEST_FILE, is_match_file
from bgstudy.formats.positions.sets import Member
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.game.board import listed
from bgstudy.record.identity import games_in_common
from bgstudy.review.decision import decisions_in

EXPECTED = MATCHES / "expected.json"
FILES = json.loads(EXPECTED.read_text("utf-8"))["files"] if EXPECTED.exists() else {}
FORMS = {"text": CLUB.encode(), "sgf": CLUB_SGF.encode(), "xg": club_xg(), "bgf": club_bgf()}
FUZZED = FORMS | {"xgp": xgp(), "zip": zipped(FORMS), "position.sgf": SAVED_SGF.encode()}


@needs_samples
@pytest.mark.parametrize("name", FILES)
def test_every_game_and_double_of_the_public_matches(name):
    match, expected = read((MATCHES / name).read_bytes()), FILES[name]
    assert match.length == expected["length"]
    if "left" in expected:
        assert match.players == (expected["left"], expected["right"])
    assert games(match) == [
        (tuple(game["score"]), game["crawford"], game["winner"], game["points"])
        for game in expected["games"]
    ]
    wanted = [
        (n, double) for n, game in enumerate(expected["games"], 1) for double in game["doubles"]
    ]
    assert doubles(match) == [(n, d["doubler"], d["response"], d["xgid"]) for n, d in wanted]
    for turn, (_, double) in zip((t for t in match.turns if t.doubled), wanted, strict=True):
        if "xg" in double:
            assert turn.evaluation.equities[:2] == pytest.approx(
                tuple(double["xg"].values()), abs=1e-4
            )
    assert [note for note in match.notes if "16-point" not in note] == []


@needs_samples
def test_of_the_public_matches_only_the_copies_are_the_same_match():
    matches = {name: read((MATCHES / name).read_bytes()) for name in FILES}
    same = {
        frozenset(b for b in matches if games_in_common(matches[a], matches[b])) for a in matches
    }
    assert {group for group in same if len(group) > 1} == {
        frozenset({"gnubg.mat", "gnubg-plain.sgf", "gnubg-analysed.sgf", "xg.xg"}),
        frozenset({"xg-export.mat", "xg-export.txt"}),
    }


@needs_samples
def test_gnu_backgammons_stored_analysis_is_close_to_extreme_gammons():
    theirs, ours = (read((MATCHES / name).read_bytes()) for name in ("xg.xg", "gnubg-analysed.sgf"))
    assert "Kazaross-XG2 is assumed" in ours.analysis_note
    for stored, turn in zip(theirs.turns, ours.turns, strict=True):
        assert turn.position.key == stored.position.key
        if turn.passed_over:
            assert stored.evaluation.gain_by_doubling < -0.2
        else:
            assert turn.evaluation.equities[:2] == pytest.approx(
                stored.evaluation.equities[:2], abs=0.15
            )


@pytest.mark.parametrize("form", FORMS)
def test_one_match_reads_alike_in_every_format(form):
    match = read(FORMS[form])
    assert (match.length, match.players, match.played) == (5, ("Zoë", "Bo"), date(2026, 3, 14))
    assert games(match) == CLUB_GAMES
    assert doubles(match) == CLUB_DOUBLES
    assert match.notes == ()
    assert games_in_common(match, read(CLUB))
    assert is_match_file(FORMS[form])


def test_the_turns_are_those_where_the_cube_could_be_turned():
    turns = [(turn.game, turn.seat[0], turn.doubled) for turn in read(CLUB).turns]
    assert turns == [
        *[(1, "r", False), (1, "l", True)],
        *[(2, seat, False) for seat in "lrlrl"],
        *[(2, "r", True), (2, "l", False), (4, "l", True)],
    ]


def lines(change):
    return lambda text: "\n".join(map(change, text.split("\n")))


SAVED = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "a mark": lambda text: text.encode("utf-8-sig"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text),
    "hard blanks": lambda text: text.replace(" ", "\xa0"),
    "quoted": lines(lambda line: f"> {line}"),
    "indented": lines(lambda line: f"    {line}"),
    "indented far": lines(lambda line: " " * 16 + line),
    "in a letter": lambda text: f"Here it is:\n\n```\n{text}```\n\nSee you on Thursday\n",
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "blanks after": lines(lambda line: f"{line}   \t"),
    "curly quotes": lambda text: re.sub(r'"(.*)"', r"“\1”", text),
    "tabs": lines(lambda line: re.sub(r"(?<=.{7}) {3,}", "\t\t", line)),
    "comments": lambda text: text.replace("  2)", "# a remark: 31: 8/5\n; another\n  2)"),
    "two equals signs": lambda text: text.replace("=>", "==>"),
    "ratings": lambda text: text.replace("Zoë :", "Zoë,1735 :").replace("Bo :", "Bo,1612.5:"),
    "no stars": lambda text: text.replace("*", ""),
    "each checker": lambda text: text.replace("8/3*(2) 6/1*(2)", "8/3 8/3 6/1 6/1"),
    "Galaxy's Losses": lambda text: text.replace(
        "      Wins 1", "  3)  Losses 1 point\n      Wins 1"
    ),
    "OpenGammon's": lambda text: text.replace("54: ????", "Resigned Game").replace("31:", "13:"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_text_match_as_people_save_it(way):
    match = read(SAVED[way](CLUB))
    assert (match.players, match.played) == (("Zoë", "Bo"), date(2026, 3, 14))
    assert (games(match), doubles(match), match.notes) == (CLUB_GAMES, CLUB_DOUBLES, ())


@pytest.mark.parametrize("squeeze", [lambda line: " ".join(line.split()), str.strip])
def test_a_text_that_has_lost_its_columns_never_names_the_wrong_winner(squeeze):
    match = read(lines(squeeze)(CLUB))
    assert doubles(match) == CLUB_DOUBLES
    assert games(match) == [*CLUB_GAMES[:3], ((2, 4), False, None, 0)]
    assert match.notes == ("The file does not show who won game 4.",)


def test_players_may_change_columns_between_games():
    swapped = "Game 2\nBo : 0     Al : 1\n  1) 31: 8/5 6/5          Doubles => 2\n  2) Drops\n"
    match = read(one_game("  1) 31: 8/5 6/5\n      Wins 1 point") + swapped)
    assert games(match)[1] == ((1, 0), False, "left", 1)
    assert [double[:3] for double in doubles(match)] == [(2, "left", "pass")]


@pytest.mark.parametrize(
    ("before", "after", "why"),
    [
        ("13/9 13/10", "14/9 13/10", "a checker is moved from the 14-point, where there is none"),
        ("13/9 13/10", "24/19 13/10", "a checker is moved to the 19-point, which is blocked"),
        ("13/9 13/10", "13/13", "13/13 is no move"),
        ("13/9 13/10", "", "the play before it is missing"),
        ("13/9 13/10", "13/9 lost", "“13/9 lost” is no play"),
        ("13/9 13/10", "Illegal play (5;0;1)", "the file does not show its illegal play"),
        ("13/9 13/10", "13/9 13/10\n13/10", "“13/10” is no row of a game"),
        ("  4) 61", "  6) 61", "row 6 follows row 3"),
        (
            "Move              Doubles => 2",
            "Move              Doubles => 8",
            "the cube goes from 1 to 8",
        ),
    ],
)
def test_a_game_that_does_not_replay_keeps_its_score_and_stops_no_other(before, after, why):
    match = read(CLUB.replace(before, after))
    assert games(match) == CLUB_GAMES
    assert doubles(match) == [CLUB_DOUBLES[0], CLUB_DOUBLES[2]]
    assert len([turn for turn in match.turns if turn.game == 2]) >= 4
    (note,) = match.notes
    assert note.startswith("Game 2 does not replay")
    assert note.endswith(f": {why}.")


def test_an_illegal_play_that_stood_is_taken_as_written():
    match = read(one_game("  1) 31: 13/7          Doubles => 2\n  2) Drops"))
    assert listed(match.turns[0].position.board.theirs) == "24 24 13 13 13 13 8 8 8 7 6 6 6 6 6"
    assert "illegal play" in match.notes[0]


@pytest.mark.parametrize(
    ("play", "on_the_bar"),
    [
        ("65: 24/13", 1),
        ("65: 24/18*/13", 1),
        ("63: 24/15", 0),
        ("33: 24/15 13/10", 1),
    ],
)
def test_a_hit_in_passing_is_worked_out_only_where_it_was_forced(play, on_the_bar):
    match = read(one_game(f"  1) 62: 13/7 13/11          {play}\n  2) Doubles => 2    Drops"))
    found = [turn.position.board.mine[-1] for turn in match.turns if turn.doubled]
    assert found == [on_the_bar]


@pytest.mark.parametrize(
    ("answers", "cube"),
    [
        ("Beavers => 4\n  3)", 4),
        ("Beavers => 4\n  3) Takes\n  4)", 4),
        ("Beavers => 4\n  3) Raccoons => 8          Takes\n  4)", 8),
    ],
)
def test_a_beaver_is_a_take_that_leaves_a_higher_cube_with_the_taker(answers, cube):
    rows = f"  1) 31: 8/5 6/5       42: 8/4 6/4\n  2) Doubles => 2      {answers} 61: 13/7 8/7     21: 13/10"
    doubled, later = read(one_game(rows, 0, tags='; [Jacoby "On"]\n; [Beaver "On"]')).turns[1:]
    assert doubled.reply == "take"
    assert format_xgid(doubled.position).endswith(":0:0:1:00:0:0:3:0:10")
    assert (later.seat, later.position.scoreboard.cube) == ("right", cube)


@pytest.mark.parametrize(("points", "jacoby"), [(1, True), (2, False)])
def test_the_jacoby_rule_is_assumed_with_a_note_unless_an_undoubled_gammon_counted(points, jacoby):
    match = read(one_game(f"  1) 31: 8/5 6/5       42: 8/4 6/4\n      Wins {points} point", 0))
    assert match.turns[0].position.jacoby is jacoby
    assert "does not say whether the Jacoby rule" in match.notes[0]


def test_without_the_crawford_rule_the_cube_is_live_at_1_away():
    match = read(CLUB.replace('[Crawford "On"]', '[Crawford "Off"]'))
    assert [game.crawford for game in match.games] == [False] * 4
    assert [str(t.position.scoreboard.score) for t in match.turns if t.game == 3] == [
        "4a1a post-Crawford"
    ]
    assert "without the Crawford rule" in match.notes[0]


def test_a_file_that_begins_after_the_crawford_game():
    match = read(one_game("  1) 31: 8/5 6/5       Doubles => 2\n  2) Drops", 5, (4, 2)))
    assert str(match.turns[0].position.scoreboard.score) == "3a1a post-Crawford"
    assert match.notes == ()


def test_a_position_that_is_set_up():
    rows = (
        "; Set Pos=--AB-----------------aa---/0\n  1)                      Doubles => 2\n  2) Takes"
    )
    assert (
        doubles(read(one_game(rows)))[0][3] == "XGID=---AA-----------------ba--:0:0:1:00:0:0:0:7:10"
    )
    saved = "(;GM[6]RE[W+4R]MI[length:7][game:0][ws:6][bs:1]RU[Crawford]"
    saved += ";PL[B]AE[a:y]AW[b][c][c]AB[u][v];CV[2];CP[b];B[double];W[take])"
    assert doubles(read(saved))[0][3] == "XGID=---AA-----------------ba--:1:1:1:00:1:6:0:7:10"


def test_a_game_played_to_its_end_needs_no_result():
    rows = "; Set Pos=-A-----------o------------/0\n  1) 21: 1/off 0/0"
    assert games(read(one_game(rows))) == [((0, 0), False, "left", 2)]


def test_several_matches_in_one_file_and_a_bad_one_stops_no_other():
    nackgammon = CLUB.replace('[Site "Club"]', '[Variation "NackGammon"]')
    first, second, third = outcomes(CLUB + nackgammon + CLUB.replace("2026", "2025"))
    assert (doubles(first), first.notes) == (CLUB_DOUBLES, ())
    assert str(second).startswith("Match 2: This is a match of “NackGammon”")
    assert (games(third), third.played.year) == (CLUB_GAMES, 2025)
    assert [games(match) for match in outcomes(CLUB_SGF * 2)] == [CLUB_GAMES] * 2


def test_an_sgf_with_escapes_comments_and_a_variation():
    text = CLUB_SGF.replace("PB[Bo]", r"PB[B\]o (;x)]").replace(
        ";W[double]\n;B[drop])", "C[ok\\\\](;W[double];B[drop])(;W[21mj]))"
    )
    match = read(text)
    assert (match.players[1], doubles(match)) == ("B]o (;x)", CLUB_DOUBLES)


def test_an_sgfs_match_chances_become_equities_on_the_assumed_table():
    table = load_table("kazaross-xg2").rows
    won, lost = table[3][4], table[4][3]
    values = [(won + lost) / 2 + equity * (won - lost) / 2 for equity in (0.3, 0.05)]
    played_out = (
        0.41 * won + 0.16 * table[2][4] + 0.01 * table[1][4] + 0.31 * lost + 0.11 * table[4][2]
    )
    cubeless = (2 * played_out - won - lost) / (won - lost)
    groups = " ".join(f"0.58 0.17 0.01 0.11 0 {cubeless:.6f} {value:.6f}" for value in values)
    match = read(
        CLUB_SGF.replace(";W[double]", f";W[double]DA[E ver 3 2C 1 0.000000 1 {groups}]", 1)
    )
    figures = match.turns[1].evaluation
    assert figures.equities[:2] == pytest.approx((0.3, 0.05), abs=1e-4)
    assert figures.chances == (0.58, 0.17, 0.01, 0.11, 0)
    assert (figures.source, figures.by) == ("file", "GNU Backgammon at 2 plies")


def test_an_xg_has_its_figures_only_if_it_was_analysed():
    match = read(club_xg())
    assert [(d.played, round(d.loss, 3)) for d in decisions_in(match.turns)] == [
        *[("double", 0.25), ("pass", 0.95), ("no double", 0.2)],
        *[("double", 0), ("take", 0.6), ("double", 0), ("take", 0)],
    ]
    assert match.turns[-1].evaluation.by == "eXtreme Gammon at 4 plies"
    assert "eXtreme Gammon's analysis" in match.analysis_note
    bare = read(club_xg(analysed=False))
    assert (doubles(bare), bare.analysis_note) == (CLUB_DOUBLES, "")
    assert not any(turn.evaluation for turn in bare.turns)


def test_an_xg_money_session():
    records = (
        xg_start(99999, jacoby=True),
        xg_game(),
        xg_cube(-1, ANY, 1, 2, -1),
        xg_roll(-1, 21),
        xg_end(1, 8),
    )
    match = read(xg_file(*records))
    assert (match.length, games(match)) == (0, [((0, 0), False, "left", 8)])
    assert doubles(match) == [
        (1, "right", "take", "XGID=-b----E-C--AeD---bAdb---A-:1:1:1:00:0:0:1:0:10")
    ]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (lambda: CLUB.replace('Site "Club"', 'Variation "HyperGammon (3)"'), "“HyperGammon .3.”"),
        (
            lambda: one_game(
                "  1) 12: Illegal play (1;0;1;0;0;a;b;0;0;0;1;0;0;-2;-2;0;0;0;4;0;3;0)"
            ),
            "Nackgammon",
        ),
        (lambda: CLUB_SGF.replace("RU[Crawford]", "RU[Crawford:Nackgammon]"), "“Nackgammon”"),
        (lambda: xg_file(xg_start(variant=2), xg_game()), "“Hypergammon”"),
        (lambda: "(;FF[4]GM[1]SZ[19];B[pd])", "of Go, not of backgammon"),
        (lambda: b'{"format":"BGF","version":"1.0"}\n\x1f\x8b', "BGBlitz.*export it as"),
        (lambda: b"PK\x03\x04\x14", "zip archive"),
        (lambda: b"\x89PNG\r\n\x1a\n\x81\x8d\0\0\0", "No match was found"),
        (lambda: b"", "No match was found"),
        (lambda: CLUB.replace("5 point", "1000 point"), "1 to 999 points"),
        (lambda: club_xg()[:-50], "damaged or cut short"),
        (lambda: club_xg()[:8300] + b"?" + club_xg()[8301:], "damaged or cut short"),
        (lambda: b"RGMH", "damaged or cut short"),
        (lambda: xg_file(xg_start(), bytes(65 * 2**20)), "unpacks to over 64 MB"),
        (lambda: CLUB.encode().ljust(LARGEST_FILE + 1), "over 16 MB"),
        (lambda: "0 point match\n" + "Game 1\nAl : 0   Bo : 0\n" * 501, "500 games"),
    ],
)
def test_what_cannot_be_reviewed_is_refused_by_name(content, why):
    with pytest.raises(MatchError, match=why):
        read(content())


def test_a_match_is_the_same_as_its_beginning_but_not_as_another():
    whole = read(CLUB)
    assert games_in_common(whole, read(CLUB[: CLUB.index("  2) 61: 13/7")]))
    assert games_in_common(whole, read(CLUB.replace("Zoë", "Z").replace("2026", "2020")))
    assert not games_in_common(whole, read(CLUB.replace("21: 13/11 6/5", "41: 13/9 6/5")))
    first_game = CLUB[: CLUB.index(" Game 2")]
    assert not games_in_common(whole, read(first_game.replace("Bo", "Cy")))


def _mangled(data, random):
    data = bytearray(data)
    for _ in range(random.choice([1, 1, 2, 8])):
        at, span = random.randrange(len(data) or 1), random.choice([1, 1, 2, 4, 40, 2560])
        elsewhere = random.randrange(len(data) or 1)
        piece = random.choice(
            [
                b"",
                random.randbytes(span),
                data[elsewhere : elsewhere + span],
                b"%d" % random.randrange(30),
            ]
        )
        data[at : at + random.choice([len(piece), len(piece), span, 0])] = piece
    return bytes(data)


def _mangled_xg(data, random):
    """Damage to the file itself never gets past its checksum, so most goes inside its records."""
    if random.random() < 0.1:
        return _mangled(data, random)
    records = bytearray(zlib.decompress(data[8232 + int.from_bytes(data[20:24], "little") :]))
    for _ in range(random.choice([1, 2, 20])):
        at = 2560 * random.randrange(len(records) // 2560) + random.randrange(8, 168)
        records[at] = random.choice([0, 1, 2, 3, 4, 127, 255, random.randrange(256)])
    return xg_file(bytes(records[: 2560 * 60]))


def _mangled_bgf(data, random):
    if random.random() < 0.1:
        return _mangled(data, random)
    return bgf_file(_mangled(gzip.decompress(data.partition(b"\n")[2]), random))


@pytest.mark.parametrize("form", FUZZED)
def test_a_mangled_match_is_read_or_refused_cleanly(form):
    """BGSTUDY_FUZZ_SECONDS runs it for longer, on the public matches too."""
    seconds = float(os.environ.get("BGSTUDY_FUZZ_SECONDS", "0"))
    suffixes = (".mat", ".txt") if form == "text" else (form,)
    mangle = {"xg": _mangled_xg, "xgp": _mangled_xg, "bgf": _mangled_bgf}.get(form, _mangled)
    public = [
        path.read_bytes()
        for path in SAMPLES.glob("*matches/*")
        if seconds and path.name.endswith(suffixes)
    ]
    random, until, tried, refused = Random(form), time.monotonic() + seconds, 0, 0
    read_well = 0
    while tried < (100 if form == "zip" else 300) or time.monotonic() < until:
        tried, original = (
            tried + 1,
            random.choice([FUZZED[form], random.choice(public or [FUZZED[form]])]),
        )
        for found in outcomes(mangle(original, random)):
            if isinstance(found, MatchError):
                refused += 1
                assert "\n" not in str(found)
                continue
            read_well += 1
            if isinstance(found, Member):
                found.position.check_playable()
                continue
            for turn in found.turns:
                turn.position.check_playable()
                assert turn.doubled or not turn.position.why_no_cube
            assert all(0 <= decision.loss < 1e4 for decision in decisions_in(found.turns))
    print(f"{tried} files, of which {refused} were refused")
    assert refused > 0
    assert read_well > 0


def test_an_indented_match_has_the_winner_of_its_last_game():
    text = CLUB.partition(" Game 4")[0]
    assert (
        games(read("".join(f"{' ' * 16}{line}\n" for line in text.splitlines()))) == CLUB_GAMES[:3]
    )


def test_a_beaver_in_an_xg_leaves_the_cube_with_the_taker():
    beavered = xg_cube(1, ANY, doubled=1, reply=2, equities=(0.1, -0.3)) + xg_roll(1, 31)
    later = xg_cube(-1, ANY, cube=-2, equities=(0.5, 0.4)) + xg_roll(-1, 42)
    match = read(xg_file(xg_start(99999), xg_game(), beavered, later, xg_end(-1, 4)))
    assert [turn.reply for turn in match.turns] == ["take", None]
    assert match.turns[1].position.scoreboard.cube == 4
    assert [(each.beaver, round(each.loss, 3)) for each in decisions_in(match.turns)[:2]] == [
        (False, 0.7),
        (True, 0),
    ]


@pytest.mark.parametrize(("level", "warned"), [(0, True), (1, True), (2, False), (100, False)])
def test_a_shallow_analysis_in_an_xg_is_called_rough(level, warned):
    turn = xg_cube(1, ANY, doubled=1, reply=0, equities=(0.9, 1.2), level=level)
    match = read(xg_file(xg_start(), xg_game(), turn, xg_end(1, 1)))
    assert any("shallow" in note for note in match.notes) is warned


@pytest.mark.parametrize(
    ("level", "by"),
    [(100, "rollout"), (998, "opening book"), (1000, "XG Roller"), (1002, "XG Roller++")],
)
def test_only_a_rollout_is_called_one(level, by):
    cube = xg_cube(1, ANY, doubled=1, reply=0, equities=(0.3, 0.05), level=level)
    (turn,) = read(xg_file(xg_start(), xg_game(), cube, xg_end(1, 1))).turns
    assert turn.evaluation.by == f"eXtreme Gammon's {by}"
