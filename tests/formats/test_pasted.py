"""Analyses and ids as they reach players through web pages, mail and forums."""

import json
import re
import textwrap
from random import Random
from urllib.parse import quote

import pytest
from helpers import BLITZ, SAMPLES, START, XG, needs_engine, needs_samples, score

from bgstudy import BgstudyError, load_table
from bgstudy.analysis.analysis import Analysis
from bgstudy.formats.positions.analysis_text import parse_analysis
from bgstudy.formats.tables.any import looks_like_table
from bgstudy.game.board import OPENING
from bgstudy.match.scoreboard import Side

IDS = "Position ID: 5O4uAAhmdysAQA Match ID: {}\n"
ON_ROLL, DOUBLED, ROLLED_65 = "cAngACAAAAAE", "cBHgACAAAAAE", "cAn3ACAAAAAE"
CHANCES, EQUITIES = (0.66, 0.4, 0.02, 0.09, 0.005), (0.7, 1.3, 1)
ROW = "0.660 0.400 0.020 - 0.340 0.090 0.005"
ACTIONS = """Cubeful equities:
1. Double, pass        +1.000
2. Double, take        +1.300  (+0.300)
3. No double           +0.700  (-0.300)
"""
EVALUATED = f"{IDS.format(ON_ROLL)}* Red doubles\n2-ply cubeless equity +0.650\n  {ROW}\n{ACTIONS}"
ROLLED_OUT = f"""{IDS.format(ON_ROLL)}{ACTIONS}Rollout details:
Centered 1-cube:
  {ROW} CL +0.650 CF +0.700
 [0.002 0.001 0.000 - 0.002 0.001 0.000 CL  0.004 CF  0.006]
Blue owns 2-cube:
  0.650 0.410 0.020 - 0.350 0.090 0.005 CL +1.400 CF +1.300
"""
TAKEN = f"""{IDS.format(DOUBLED)}* Blue accepts
  0.340 0.090 0.005 - 0.660 0.400 0.020
1. Double, pass        -1.000
2. Double, take        -1.300  (-0.300)
3. No double           -0.700  (+0.300)
"""
PLAYS = "Rolled 65:\n* 1. Cubeful 2-ply  9/3* 8/3  Eq.: +1.100\n 0.710 0.420 0.020 - 0.290 0.070 0.004\n"
MISSED = (
    f"{IDS.format(ROLLED_65)}* Red moves 9/3* 8/3\n2-ply equity +0.650\n{ROW}\n{ACTIONS}{PLAYS}"
)
XG_WEB = f"""{BLITZ}
Analyzed in 3-ply\tNo double\tDouble/Take
Player Winning Chances:\t66.00% (G:40.00% B:2.00%)\t66.10% (G:41.00% B:2.00%)
Opponent Winning Chances:\t34.00% (G:9.00% B:0.50%)\t33.90% (G:9.10% B:0.50%)
Cubeless Equities:\t+0.650\t+1.400
No double:\t+0.700
Double/Take:\t+1.300
Double/Pass:\t+1.000
"""
KINDS = {
    "xg": XG,
    "xg on the web": XG_WEB,
    "evaluated": EVALUATED,
    "rolled out": ROLLED_OUT,
    "a rollout and then its take": ROLLED_OUT + TAKEN,
    "a take": TAKEN,
    "a double with only its take analysed": IDS.format(ON_ROLL) + TAKEN,
    "a missed double": MISSED,
    "gnubg on the web": re.sub(r"[()]", "", re.sub("  +", "\t", ROLLED_OUT)),
    "under the word XGID": f"Here is the XGID:\n{XG}",
    "beside the word XGID": f"XGID: {XG}",
}


def read(text):
    return parse_analysis(text)[1]


def analysed(text):
    return Analysis.checked(read(text), load_table("kazaross-xg2"))


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_gives_the_same_figures(kind):
    position, report = parse_analysis(KINDS[kind])
    assert (position.scoreboard.score, position.dice) == (score("7a5a"), None)
    assert (report.chances, report.equities) == (CHANCES, EQUITIES)


def test_two_columns_near_even_keep_each_sides_gammons():
    even = re.sub(r"66\.[01]0|3[34]\.[09]0", "50.00", XG_WEB)
    assert read(even).chances == (0.5, 0.4, 0.02, 0.09, 0.005)


@pytest.mark.parametrize(
    "state",
    ["0:0:1:00:2:0:0:7:10", "1:1:1:00:0:2:0:7:10", "0:0:1:21:0:2:0:7:10", "0:0:1:00:0:2:0:2:10"],
)
def test_an_analysis_belongs_to_one_id(state):
    other = f"{BLITZ.partition(':')[0]}:{state}"
    report = read(f"{BLITZ}\nAnd now:\n{XG.replace(BLITZ, other)}")
    assert (report.chances, report.equities) == (None, None)
    assert "passed over" in report.notes[0]


def test_a_checker_play_with_no_missed_double_keeps_its_dice():
    waiting = (
        "1. No double +0.700\n2. Double, pass +1.000 (+0.300)\n3. Double, take +0.500 (-0.200)\n"
    )
    position, report = parse_analysis(MISSED.replace(ACTIONS, waiting))
    assert (position.dice, report.chances.wins, report.equities) == ((6, 5), 0.71, None)


def test_the_chances_after_a_play_are_not_taken_for_those_before_the_roll():
    report = read(IDS.format(ON_ROLL) + PLAYS)
    assert report.chances is None
    assert "passed over" in report.notes[0]


@pytest.mark.parametrize("word", ["Beaver", "Majava"])
def test_a_beaver_is_twice_the_take(word):
    money = XG.replace(":0:2:0:7:", ":0:0:3:0:").replace("Take:   +1.300", f"{word}: -0.740")
    assert read(money).equities.double_take == -0.37
    assert read(money.replace(word, "Take")).equities.double_take == -0.74


def test_equities_with_no_chances_are_read():
    analysis = analysed(re.sub(r".*Winning.*", "", XG))
    assert (analysis.chances, analysis.action) == (None, "Double, pass")


@pytest.mark.parametrize(
    ("order", "action", "takes"),
    [
        (("Double, take +0.702", "Double, pass +1.000", "No double +0.702"), "Double, take", True),
        (("No double +0.702", "Double, pass +1.000", "Double, take +0.702"), "No double", True),
        (("Double, pass +1.000", "Double, take +1.000", "No double +0.800"), "Double, pass", False),
        (("Double, take +1.000", "Double, pass +1.000", "No double +0.800"), "Double, take", True),
        (("No double +1.000", "Double, take +1.900", "Double, pass +1.000"), "Too good", False),
        (("Double, pass +1.000", "Double, take +1.900", "No double +1.000"), "Double, pass", False),
    ],
)
def test_a_tie_as_printed_follows_the_programs_order(order, action, takes):
    rows = "".join(f"{place}. {row}\n" for place, row in enumerate(order, 1))
    analysis = analysed(EVALUATED.replace(ACTIONS, rows))
    assert (analysis.action, analysis.values.takes) == (action, takes)


def test_a_tie_in_extreme_gammon_goes_to_the_action_with_no_distance():
    tied = XG.replace("+0.700 (-0.300)", "+0.702 (0.000)").replace("+1.300 (+0.300)", "+0.702")
    assert analysed(tied.replace("+1.000", "+1.000 (+0.298)")).action == "Double, take"


def test_an_equity_that_is_impossible_at_the_score_is_left_out():
    analysis = analysed(XG.replace(":0:2:0:7:", ":3:1:0:5:").replace("+1.300", "+3.197"))
    assert (analysis.chances, analysis.values) == (None, None)
    assert "impossible" in analysis.notes[0]


@needs_engine
def test_wins_far_from_the_engines_are_kept_with_a_warning(answer):
    doubted = answer(
        "position",
        XG.replace(BLITZ, f"XGID={START}:0:0:-1:00:0:2:0:7:10")
        .replace("66.00", "76.00")
        .replace("34.00", "24.00"),
    )
    assert (doubted["source"], doubted["wins"]) == ("pasted", 0.76)
    assert "quick evaluation" in doubted["notes"][0]
    assert "quick evaluation" not in str(answer("position", XG)["notes"])


@needs_engine
def test_the_engine_says_that_it_answers_in_place_of_an_unread_analysis(answer):
    figures = answer(
        "position", f"{BLITZ}\nI win 66.0% with 40.0% gammons, for an equity of 0.700."
    )
    assert figures["source"] == "engine"
    assert "passed over" in figures["notes"][0]


@pytest.mark.parametrize(
    "text",
    [
        f"https://example.org/?xgid={quote(BLITZ, safe='')}&size=2",
        f"https://example.org/?next={quote(quote(BLITZ, safe=''), safe='')}",
        "https://example.org/5O4uAAhmdysAQA%3AcAngACAAAAAE",
        BLITZ.replace("--", "—"),  # as a phone types it
        BLITZ.replace("---", "—").replace("--", "–"),  # as a blog prints it
        BLITZ.replace("--", "—").removeprefix("XGID="),
    ],
)
def test_an_id_survives_a_link_or_changed_dashes(text):
    assert parse_analysis(text) == parse_analysis(BLITZ)


def test_opengammon_ids():
    board = "11ccccchhhjjjjj:66666888dddddoo"
    position = parse_analysis(f"{board}:W1N::B:C:1:3:7:12")[0]
    assert (position.board, position.scoreboard.score) == (OPENING, score("6a4a"))
    assert (position.scoreboard.cube, position.scoreboard.owner) == (2, Side.ME)
    offered = parse_analysis(f"{board}:N0O::B:D:1:3:7")[0]
    assert (offered.doubled, offered.scoreboard.score) == (True, score("4a6a"))
    assert parse_analysis(f"{board}:D0N:52:W:R:6:3:7C")[0].scoreboard.score == score("4a1a")
    assert parse_analysis(f"{board}:N0N::W:R:6:3:7L")[0].scoreboard.score == score("4a1a pc")
    assert parse_analysis(f"{board}:N0N")[0].scoreboard.money
    on_the_bars = parse_analysis("0o:3p:N0N::W")[0].board
    assert (on_the_bars.pips(Side.ME), on_the_bars.pips(Side.OPPONENT)) == (28, 26)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (XG.replace(BLITZ, ""), "analysis with no position id"),
        (EVALUATED.partition("\n")[2], "analysis with no position id"),
        ("7;0;0;0;1;Red;Blue;0;2;0;1;0;0;" + "-2;0;0;0;0;5;" * 4 + "0;0;0;", "Snowie position"),
        ("XGID=–BaBCCBAA—-acccc-a–A:0:0:1:00:0:2:0:7:10", "changed into dashes"),
    ],
)
def test_what_cannot_be_read_is_named(text, cause):
    assert not looks_like_table(text)
    with pytest.raises(BgstudyError, match=cause):
        parse_analysis(text)


def rewrapped(text, random):
    width = random.randint(30, 90)
    return textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)


def without_a_line(text, random):
    lines = text.splitlines()
    del lines[random.randrange(1, len(lines))]
    return "\n".join(lines)


HARMLESS = [
    rewrapped,
    lambda text, _: textwrap.indent(text, "> "),
    lambda text, _: text.replace("\n", "\r\n\r\n"),
    lambda text, _: text.replace("  ", "\u00a0\u00a0"),
    lambda text, _: re.sub(r"(?<=\d)\.(?=\d)", ",", text),
    lambda text, _: re.sub(r"(?<=[\s(])-(?=[\d ])", "−", text),
    lambda text, _: text.replace("+1.000", "[b]+1.000[/b]"),
    lambda text, _: f"What do you think?\n```\n{text}\n```\nI passed.",
]
HARMFUL = [without_a_line, lambda text, random: text[: random.randrange(60, len(text))]]


def test_a_mangled_analysis_is_read_correctly_or_comes_with_a_note():
    random, incomplete = Random(13), 0
    for _ in range(2000):
        text, harmed = random.choice(list(KINDS.values())), random.random() < 0.4
        for mangle in [random.choice(HARMFUL)] * harmed + random.sample(HARMLESS, 3):
            text = mangle(text, random)
        try:
            report = read(text)
        except BgstudyError:
            assert harmed, text
            continue
        if report is None:  # too little is left to tell that there was an analysis
            assert harmed, text
            assert len(re.findall(r"\d[.,]\d", text)) < 3, text
        elif (report.chances, report.equities) != (CHANCES, EQUITIES):
            assert harmed, text
            assert report.equities in (None, EQUITIES), text
            assert report.chances in (None, CHANCES) or report.position.dice, text
            assert report.notes, text
            incomplete += 1
    assert incomplete > 100


@needs_samples
@needs_engine
def test_the_public_pastes(command):
    folder = SAMPLES / "pasted"
    for name, wanted in json.loads((folder / "expected.json").read_text()).items():
        words = wanted.pop("command", "position FILE").split()
        status, out, _ = command(*(folder / name if w == "FILE" else w for w in words), "--json")
        if wanted.pop("refused", False) or (wanted.pop("or_refused", False) and status):
            assert status == 2, name
            continue
        found = json.loads(out)
        for key, value in wanted.items():
            assert found[key] == pytest.approx(value, abs=2e-4), (name, key)


def test_an_opengammon_ids_note_on_who_is_on_roll_stays_beside_an_analysis():
    ogid = "11jjjjjhhhccccc:ooddddd88866666:N0N::W::0:0:7:0"
    _, bare = parse_analysis(ogid)
    _, report = parse_analysis(XG.replace(XG.split()[0], ogid))
    assert report.equities is not None
    assert bare.notes[0] in report.notes
