"""Saved positions, BGBlitz's matches and zip archives."""

import gzip
import re
import zipfile

import pytest
from formats.test_gnubg_matches import gnubg
from helpers import BLITZ, LOOSE_HIT, SAMPLES, needs_gnubg, needs_samples
from played import (
    ANY,
    CLUB,
    CLUB_GAMES,
    CLUB_SGF,
    SAVED_SGF,
    START,
    bgf_file,
    club_bgf,
    games,
    outcomes,
    read,
    smile,
    xg_cube,
    xg_file,
    xg_game,
    xg_play,
    xg_start,
    xgp,
    zipped,
)

from bgstudy.errors import MatchError
from bgstudy.formats.matches.smile import from_smile
from bgstudy.formats.positions.xgid import format_xgid, parse_xgid
from bgstudy.review.decision import decisions_in
from bgstudy.review.plays import decisions_among


def test_an_xgp_is_a_position_from_the_side_of_its_player_on_roll(answer, tmp_path):
    saved = read(xgp())
    assert format_xgid(saved.position) == "XGID=-b----E-C--AeD---bAdb---A-:1:1:1:00:1:2:0:5:10"
    assert saved.evaluation.equities == pytest.approx((0.3, 0.05, 1))
    (tmp_path / "a.xgp").write_bytes(xgp())
    found = answer("position", tmp_path / "a.xgp")
    assert (found["away"], found["source"], found["double"]) == ([4, 3], "file", False)
    assert read(xgp(equities=None)).evaluation is None


def test_an_xgp_with_dice_has_its_plays_and_never_the_cube_figures_left_in_it():
    left_over = xg_cube(1, START, doubled=-2, equities=(0.9, 1.4), level=-100)
    move = xg_play(1, START, 13, "24/20", {"8/5 6/5": 0.16, "24/20": -0.04})[2560:]
    saved = read(xg_file(xg_start(), xg_game(), left_over, move))
    assert (saved.position.dice, saved.evaluation.equities) == ((3, 1), None)
    assert [each.equity for each in saved.evaluation.plays] == pytest.approx([0.16, -0.04])
    assert read(xg_file(xg_start(), xg_game(), left_over)).evaluation is None


@pytest.mark.parametrize(
    ("records", "why"),
    [
        ((xg_game(5, 0), xg_cube(1, ANY)), "the match was over at 5-0"),
        ((xg_game(), xg_cube(1, "-A" + "-" * 24)), "already over"),
        ((xg_game(), xg_cube(3, ANY)), "damaged"),
    ],
)
def test_a_saved_position_that_cannot_be_is_refused(records, why):
    with pytest.raises(MatchError, match=why):
        read(xg_file(xg_start(), *records))


def test_a_saved_sgf_is_a_position_and_blames_nobody(command, tmp_path):
    saved = read(SAVED_SGF)
    assert format_xgid(saved.position) == "XGID=---AA-----------------ba--:1:1:1:00:0:0:0:0:10"
    assert saved.evaluation.equities == (0.7, 1.1, 1)
    (tmp_path / "a.sgf").write_text(SAVED_SGF, "utf-16")
    status, out, said = command("review", tmp_path / "a.sgf")
    assert (status, out, "one position, not a match" in said) == (2, "", True)
    assert "Redouble, pass. Stored in the file" in command("position", tmp_path / "a.sgf")[1]


@needs_gnubg
@pytest.mark.parametrize(
    ("xgid", "commands"),
    [
        (BLITZ, ""),
        (BLITZ, "hint\n"),
        (BLITZ, "double\nhint\n"),
        (BLITZ.replace(":0:2:0:7:", ":3:6:0:7:"), "hint\n"),
        (BLITZ.replace(":0:2:0:7:", ":3:6:1:7:"), ""),
        (BLITZ.replace(":0:0:1:00", ":1:-1:-1:00"), "hint\n"),
        (LOOSE_HIT, "hint\n"),
    ],
)
def test_a_position_that_gnu_backgammon_saves_reads_as_its_id(xgid, commands, tmp_path):
    people = "set player 0 human\nset player 1 human\nset automatic roll off\nnew match 7\n"
    saving = "save position p.sgf\nexport position text m0.txt\n"
    account = gnubg(
        tmp_path, f"{people}set xgid {xgid}\n{'no' * ('-1' in xgid)}\n{commands}{saving}"
    )
    saved = read((tmp_path / "p.sgf").read_bytes())
    assert saved.position.key == parse_xgid(xgid).key
    assert saved.position.doubled is ("double" in commands)
    assert bool(saved.evaluation) is bool(commands)
    if commands == "hint\n" and not saved.position.dice:
        printed = re.search(r"No (?:re)?double +([-+.\d]+)", account)
        assert saved.evaluation.no_double == pytest.approx(float(printed[1]), abs=1e-3)


def test_smile_as_its_specification_spells_it():
    data = b":)\n\x01\xfa\x80a\xf8\xc3\x24\x1f\x8d\x80\xc3\xa9\x21\xfa\x40\x23\xfb\xf9\xfb"
    assert from_smile(data) == {"a": [-2, -999, "é", None, {"a": True}]}
    one_and_a_half = b":)\n\x01\x29\x00\x3f\x7c" + bytes(7)
    assert from_smile(one_and_a_half) == 1.5


def test_a_bgfs_match_chances_become_equities_with_no_table():
    chances = {"myWins": 0.58, "myGammon": 0.17, "myBackGammon": 0.0, "oppGammon": 0.1}
    cube = {"eqNoDouble": 0.53, "eqDoubleTake": 0.505, "eqDoublePass": 0.6}
    scale = {"oppBackGammon": 0.0, "matchEquity": 0.52, "emg": 0.2, "cubeDecision": cube}
    match = read(club_bgf(chances | scale))
    assert match.turns[1].evaluation.equities == pytest.approx((0.3, 0.05, 1))
    assert "BGBlitz" in match.analysis_note


@needs_samples
@pytest.mark.parametrize("name", ["match.bgf", "money.bgf"])
def test_our_losses_from_a_public_bgf_are_those_that_bgblitz_stored(name):
    data = (SAMPLES / "odd-matches" / name).read_bytes()
    match, stored = read(data), from_smile(gzip.decompress(data.partition(b"\n")[2]))
    plays = list(decisions_among(match.plays))
    assert match.notes == ()
    for seat, totals in (("left", stored["prGreen"]), ("right", stored["prRed"])):
        for made, key in ((decisions_in(match.turns), "cubeError"), (plays, "checkerError")):
            lost = sum(each.loss for each in made if each.seat == seat)
            assert lost == pytest.approx(-float(totals[key]), abs=0.002), (seat, key)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (lambda: club_bgf()[:-9], "BGBlitz file is damaged"),
        (lambda: bgf_file(b":)\n\x01" + b"\xf8" * 10_000), "BGBlitz file is damaged"),
        (lambda: bgf_file(smile({"gameMode": 2})), "another game"),
        (lambda: bgf_file(bytes(9 * 2**20)), "unpacks to over 8 MB"),
        (lambda: zipped({"a.mat": CLUB})[:-30], "zip archive is damaged"),
        (lambda: zipped({}), "no files in it"),
        (lambda: zipped({f"{n}.mat": "" for n in range(2001)}), "can hold 2,000 files"),
        (lambda: zipped({"a": bytes(40 * 2**20), "b": bytes(25 * 2**20)}), "over 64 MB"),
        (lambda: zipped({"in.zip": zipped({"a.mat": CLUB})}), "“in.zip”: .* inside an archive"),
        (lambda: zipped({"a.mat": CLUB}, zipfile.ZIP_BZIP2), "unusual way"),
        (lambda: zipped({"a.mat": CLUB}).replace(b"\x14\0\0\0", b"\x14\0\1\0"), "password"),
    ],
)
def test_what_is_past_a_limit_or_damaged_is_refused_by_its_cause(content, why):
    with pytest.raises(MatchError, match=why):
        read(content())


def test_a_member_that_lies_about_its_size_is_not_unpacked():
    size = (50 * 2**20).to_bytes(4, "little")
    with pytest.raises(MatchError, match="damaged"):
        read(zipped({"a.mat": bytes(50 * 2**20)}).replace(size, (99).to_bytes(4, "little")))


def test_a_zip_is_a_folder_in_the_order_of_its_names():
    files = {"m/b.sgf": CLUB_SGF, "__MACOSX/m/._b.sgf": "x", "m/": "", "m/.DS_Store": "x"}
    files |= {"../a.mat": CLUB.replace("Bo", "Al"), "m/c.txt": "Read me.", "m/The blitz.xgp": xgp()}
    first, position, second, refusal = outcomes(zipped(files))
    assert (first.players[1], games(second), position.note) == ("Al", CLUB_GAMES, "The blitz")
    assert str(refusal).startswith("“m/c.txt”: No match was found")
