import textwrap
from random import Random

import pytest
from helpers import SAMPLES, START, XG, needs_samples, percent

from bgstudy import BgstudyError, load_table
from bgstudy.analysis.analysis import Analysis
from bgstudy.formats.positions.analysis_text import parse_analysis

GNUBG = """Position ID: 4HPwATDgc/ABMA
Match ID   : {match}
2-ply cubeless equity +0.109 (Money: +0.148)
  {chances}
Cubeful equities:
1. No double           {0}
2. Double, pass        {1}  (+0.657)
3. Double, take        {2}  (-0.108)
"""
ON_ROLL, DOUBLED = "cAkgAVAAAAAE", "cBEgAVAAAAAE"
MOVERS, TAKERS = "0.541 0.189 0.005 - 0.459 0.124 0.004", " 45.9  12.4   0.4 -  54.1  18.9   0.5"
BGBLITZ = f""" Position-ID: 4HPwATDgc/ABMA    Match-ID: cAngAAAAAAAE
 XGID={START}:0:0:1:00:0:0:0:7:10

 Anna Lee - 0 Anna - 0 in a 7 point match.
 Anna Lee to move.

              Wins  G+BG  BG
 Anna         30,0  8,0   0,1
 Anna Lee     70,0  20,0  0,3
 Equity (cubeful)    :  0.55

 Cube Action:     :  Double / Take     EMG
 Double / Take    :  0.550   ( 0.000)      0.800   ( 0.000)
 Double / Pass    :  0.563   ( 0.013)      1.000   ( 0.200)
 No Double        :  0.544   (-0.006)      0.700   (-0.100)
"""


def analysed(text, table="kazaross-xg2"):
    return Analysis.checked(parse_analysis(text)[1], load_table(table))


def test_english_text_with_decimal_commas():
    text = XG.replace("66.00% (G:40.00% B:2.00%)", "44,57% (G:8,36% B:0,26%)").replace(
        "34.00%", "55,43%"
    )
    assert analysed(text).chances[:3] == (0.4457, 0.0836, 0.0026)


def test_normalised_equities_become_chances_on_the_table_in_use():
    # At 7a5a Kazaross-XG2 has 43.365 after a win and 30.076 after a loss.
    analysis = analysed(XG)
    assert list(analysis.values) == [percent(41.372), percent(45.358), percent(43.365)]
    assert (analysis.action, analysis.notes) == ("Double, pass", ())
    assert "made with the Kazaross XG2 table" in analysed(XG, "snowie").notes[0]


def test_a_rollout_gives_the_chances_with_no_double():
    again = "Player: 70.00% (G:30.00% B:1.00%)\nOpponent: 30.00% (G:5.00% B:0.10%)\nCubeless"
    analysis = analysed(XG.replace("Cubeless", again, 1))
    assert (analysis.chances.wins, analysis.action) == (0.66, "Double, pass")


def test_the_first_id_counts():
    second = f"\nMy note: compare XGID={START}:0:0:1:00:0:0:0:3:10\n"
    assert parse_analysis(XG + second) == parse_analysis(XG)
    position, report = parse_analysis(second + XG)
    assert (position.scoreboard.length, report.chances) == (3, None)
    assert "passed over" in report.notes[0]


def test_a_roll_already_made_gets_no_cube_verdict():
    analysis = analysed(XG.replace(":00:", ":63:"))
    assert (analysis.values, analysis.chances.wins) == (None, 0.66)


def test_chances_are_kept_where_the_equities_cannot_be_read():
    analysis = analysed(XG[: XG.index("Cubeful")])
    assert (analysis.values, analysis.chances.wins) == (None, 0.66)
    assert "not its equities" in analysis.notes[0]


def test_chances_that_do_not_add_up_are_left_out_with_a_note():
    for wrong in (XG.replace("34.00%", "84.00%"), XG.replace("G:40.00%", "G:140.00%")):
        analysis = analysed(wrong)
        assert (analysis.chances, analysis.action) == (None, "Double, pass")
        assert "do not add up" in analysis.notes[0]


@pytest.mark.parametrize(
    ("figures", "match", "chances"),
    [
        (("+0.343", "+1.000", "+0.235"), ON_ROLL, MOVERS),
        (("22.32%", "25.42%", "21.81%"), ON_ROLL, MOVERS),
        (("0,2232", "0,2542", "0,2181"), ON_ROLL, MOVERS),
        (("-0.343", "-1.000", "-0.235"), DOUBLED, TAKERS),
        (("19.09%", "15.98%", "19.59%"), DOUBLED, TAKERS),
    ],
)
def test_gnu_backgammon_in_each_of_its_settings(figures, match, chances):
    analysis = analysed(GNUBG.format(*figures, match=match, chances=chances))
    assert list(analysis.values) == [percent(figure, 0.02) for figure in (22.32, 21.81, 25.42)]
    assert analysis.chances == pytest.approx((0.541, 0.189, 0.005, 0.124, 0.004))
    assert (analysis.action, analysis.values.takes) == ("No double", True)


def test_bgblitz_finds_the_mover_by_name():
    report = parse_analysis(BGBLITZ)[1]
    assert (report.chances, report.equities) == ((0.7, 0.2, 0.003, 0.08, 0.001), (0.7, 0.8, 1))


def test_bgblitz_does_not_take_the_score_line_for_the_mover():
    report = parse_analysis(BGBLITZ.replace("Anna Lee to move.", ""))[1]
    assert report.chances is None
    assert "passed over" in report.notes[0]


@pytest.mark.parametrize(
    "saved",
    [
        lambda t: t.replace("\n", "\r\n"),
        lambda t: t.replace(" ", "\u00a0"),
        lambda t: t.replace("\n", "\n> "),
        lambda t: t.replace("\n", "\n\n"),
        lambda t: textwrap.fill(t, 64, break_on_hyphens=False),
    ],
)
def test_text_as_mail_and_forums_leave_it(saved):
    for text in (XG, BGBLITZ):
        assert parse_analysis(saved(text)) == parse_analysis(text)


def test_damaged_text_is_read_or_refused_but_never_crashes():
    random, read = Random(9), 0
    texts = [XG, BGBLITZ, GNUBG.format("+0.3", "+1.0", "+0.2", match=ON_ROLL, chances=MOVERS)]
    for _ in range(1500):
        text = random.choice(texts)
        start = random.randrange(len(text))
        try:
            _, report = parse_analysis(
                text[:start] + random.choice("9-:,\n% A") + text[start + random.randint(0, 3) :]
            )
        except BgstudyError:
            continue
        if report:
            read += 1
            assert 0 <= (Analysis.checked(report, load_table()).efficiency or 0) <= 1
    assert read > 500


EXPECTED = {
    "bgblitz-02": (0.541, 0.175, 0.117, "No double"),
    "bgblitz-04": (0.656, 0.4, 0.087, "Double, pass"),
    "gnubg": (0.541, 0.189, 0.124, "No double"),
    "xg-02": (0.544, 0.1822, 0.1271, "No double"),
    "xg-04": (0.6665, 0.4135, 0.086, "Double, pass"),
    "xg-07": (0.8987, 0.0761, 0.0061, "Too good"),
    "xg-checker": (0.2545, 0, 0.3109, None),
    "xg-turn": (0.7946, 0.1705, 0.0222, None),
}


@needs_samples
def test_every_public_sample_reads_with_the_right_chances_and_action():
    paths = sorted((SAMPLES / "analysis").iterdir())
    assert len(paths) >= 16
    for path in paths:
        analysis = analysed(path.read_text(encoding="utf-8"))
        chances = analysis.chances
        wanted = next(row for name, row in EXPECTED.items() if path.name.startswith(name))
        assert (chances.wins, chances.gammons, chances.gammons_lost, analysis.action) == wanted, (
            path
        )
