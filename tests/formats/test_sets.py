"""A set of positions as text."""

import textwrap
from random import Random

import pytest
from helpers import BLITZ, ROOT, SAMPLES, XG, needs_samples

from bgstudy import BgstudyError
from bgstudy.formats.positions.analysis_text import decision_of, parse_analysis
from bgstudy.formats.positions.gnubg_id import format_gnubg_id
from bgstudy.formats.positions.sets import Member, is_set, read_set, set_text
from bgstudy.formats.positions.xgid import format_xgid, parse_xgid
from bgstudy.formats.text import decode
from bgstudy.store.bank import bank

VERSION_1 = (ROOT / "tests" / "data" / "set-1.txt").read_text(encoding="utf-8")
POSITIONS = [problem.position for problem in bank().boards()]
ONE, TWO, THREE = IDS = [format_xgid(position) for position in POSITIONS[:3]]


def ids(found):
    return [format_xgid(member.position) for member in found.members]


def test_version_1_opens_whole_and_is_written_back_the_same():
    found = read_set(VERSION_1)
    assert found.name == "Club night – Zoë's <b>three</b>"
    assert ids(found)[0] == BLITZ
    assert [member.note[-15:] for member in found.members] == [
        "— not a member.",
        "",
        "=Adams's first",
    ]
    assert set_text(found.name, found.members) == VERSION_1


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: decode(text.replace("\n", "\r\n").encode("utf-8-sig")),
        lambda text: decode(text.encode("utf-16")),
        lambda text: decode(text.encode("cp1252")),
        lambda text: text.replace("\n\n", "\n").rstrip(),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
        lambda text: "".join(f"    {line}\n" for line in text.splitlines()),
        lambda text: f"Dear Sam,\nhere is your homework.\n\n{text}\nGood luck!\n",
        lambda text: text.replace("=Adams's first", "=Adams's\nfirst"),
    ],
)
def test_a_set_is_the_same_however_it_was_saved_or_mailed(saved):
    assert read_set(saved(VERSION_1)) == read_set(VERSION_1)


def test_any_note_comes_back():
    random, parts = (
        Random(1),
        ["Name:", "Note:", ONE, "> ", "<p>", "é", "—", "%3A", "[b]", " ", "x\u200dy"],
    )
    for _ in range(200):
        notes = [" ".join("".join(random.choices(parts, k=6)).split()) for _ in range(3)]
        members = tuple(map(Member, POSITIONS, notes))
        assert read_set(set_text(notes[0][:80], members)).members == members


def test_ids_of_any_kind_make_a_set_with_the_words_beside_them_as_notes():
    second = format_gnubg_id(POSITIONS[1])
    text = f"Homework\n1. {ONE} too good?\n2) GNUbg id: {second}\nA race: {THREE}\n{ONE}"
    found = read_set(text)
    assert ids(found) == IDS
    assert [member.note for member in found.members] == ["too good?", "", "A race"]


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        (
            f"1. A blitz\n{ONE}\n2. 3a5a again\n{TWO}\n\n3. A race\n{THREE}\n",
            ["A blitz", "3a5a again", "A race"],
        ),
        (f"{ONE}\nA blitz\n\n{TWO}\n{THREE}\nNote: A race", ["A blitz", "", "A race"]),
        (f"Hello\n{ONE}\nWhose is this?\n{TWO}\n{THREE}\nGoodbye", ["", "", ""]),
    ],
    ids=["above", "below", "either"],
)
def test_a_note_on_its_own_line_goes_with_its_id_unless_it_could_be_anothers(text, notes):
    assert [member.note for member in read_set(text).members] == notes


def test_each_analysis_stays_with_its_own_id():
    other = XG.replace(BLITZ, ONE).replace("+0.700 (-0.300)", "+0.650")
    found = read_set(f"{TWO}\n{XG}\n{other}\n{THREE}")
    reports = [member.evaluation for member in found.members]
    assert [report and report.equities.no_double for report in reports] == [None, 0.7, 0.65, None]


@needs_samples
def test_real_analyses_in_one_text_read_as_each_does_alone():
    names = ("xg-02_NDT_EN", "gnubg-en", "xg-04_DP_EN", "xg-07_RP_FR", "bgblitz-04_DP_DE")
    texts = [decode((SAMPLES / "analysis" / f"{name}.txt").read_bytes()) for name in names]
    alone = {}
    for position, report in map(parse_analysis, texts):
        alone.setdefault(decision_of(position), report.equities)
    found = read_set("\n\n".join(texts))
    assert [member.evaluation.equities for member in found.members] == list(alone.values())


@pytest.mark.parametrize("heading", ["", "bgstudy set, version 1\n"])
def test_a_damaged_id_is_named_and_costs_only_itself(heading):
    found = read_set(f"{heading}{ONE}\n{TWO[:12]}{TWO[13:]}\nNote: of the damaged one\n{THREE}")
    assert ids(found) == [ONE, THREE]
    assert not any(member.note for member in found.members)
    assert found.problems == (
        "Id number 2 is left out. An XGID's board has 26 characters, and this one has 25.",
    )


def test_one_position_in_two_kinds_of_id_is_no_set():
    assert not is_set(f"{ONE}\n{format_gnubg_id(parse_xgid(ONE))}")
    assert not is_set(XG)
    assert is_set(f"{ONE} {TWO}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n".join(map(format_xgid, POSITIONS[:201])), "200 positions at most"),
        (set_text("", map(Member, POSITIONS[:201])), "200 positions at most"),
        (VERSION_1.replace("version 1", "version 2"), "newer bgstudy"),
        (set_text("", [Member(POSITIONS[0], "x" * 2001)]), "2000 characters"),
        ("bgstudy set, version 1\nName: Empty", "No position was found"),
    ],
    ids=["many ids", "a large set", "newer", "long note", "empty"],
)
def test_a_set_beyond_its_limits_is_refused(text, cause):
    with pytest.raises(BgstudyError, match=cause):
        read_set(text)


def test_a_take_stays_a_take_in_an_exported_set():
    doubled = parse_xgid(BLITZ.replace(":00:", ":D:"))
    (member,) = read_set(set_text("Takes", [Member(doubled)])).members
    assert member.position == doubled


MAIL = "From: Kit <kit@example.org>\nDate: Tue, 3 Nov 2026\nTo: Sam\nSubject: Homework\n"


@pytest.mark.parametrize("last_note", ["", "A race"])
@pytest.mark.parametrize(
    "letter",
    [
        lambda text: f"Name: Sam\nNote: for Tuesday\n\n{text}",
        lambda text: f"{text}\nName: Kit\n",
        lambda text: f"{text}\nNote: bring a board,\nand dice.\n",
        lambda text: f"{text}\nGood luck!\nNote: bring a board.\n",
        lambda text: f"{text}\nNote: bring a board.\n".replace("\n", "\n\n"),
        lambda text: f"{textwrap.indent(text, '> ')}Note: I got two.\nName: Sam",
        lambda text: f"{MAIL}\n{text}{MAIL}",
        lambda text: f"{text}-----Original Message-----\n{MAIL}",
        lambda text: f"{text}On Tuesday, Sam wrote:\n> Note: send more",
        lambda text: f"{text}-- \nKit",
    ],
)
def test_the_letter_around_a_set_changes_nothing_in_it(letter, last_note):
    text = set_text("Club", map(Member, POSITIONS, ["A blitz", last_note]))
    assert read_set(letter(text)) == read_set(text)


def test_a_note_that_was_typed_apart_from_its_id_counts_inside_a_set():
    found = read_set(f"bgstudy set, version 1\nName: A\n{ONE}\n\nNote: One.\nNote: Two.\n\n{TWO}")
    assert [member.note for member in found.members] == ["One. Two.", ""]


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        (f"{MAIL}\n{ONE}\n{TWO}", ["", ""]),
        (f"Homework\n{ONE}\n{TWO}", ["", ""]),
        (f"{ONE}\n{TWO}\n\nNote: bring a board.", ["", ""]),
        (f"Subject: {ONE}\n\n{ONE}\n{TWO}", ["", ""]),
        (f"{MAIL}\nDear Sam,\n{ONE}\nA blitz\n{TWO}\nA race", ["A blitz", "A race"]),
        (f"On Tuesday, Kit wrote:\n> {ONE}\n> Whose is this?\n> {TWO}", ["", ""]),
    ],
)
def test_a_mails_heading_is_no_note(text, notes):
    assert [member.note for member in read_set(text).members] == notes


def test_an_analysis_with_only_its_chances_stays_with_its_id():
    found = read_set(f"{XG.partition('Cubeless')[0]}\n{TWO}")
    assert found.members[0].evaluation.chances.wins == pytest.approx(0.66)


ANALYSED = (Member(parse_xgid(BLITZ), "A blitz", parse_analysis(XG)[1]), Member(POSITIONS[0]))


@pytest.mark.parametrize(
    "mailed",
    [
        lambda text: text,
        lambda text: "\n".join(textwrap.fill(line, 60) for line in text.split("\n")),
        lambda text: textwrap.indent(text, "> "),
        lambda text: text.replace("\n", "\r\n\r\n"),
    ],
)
def test_an_exported_set_carries_its_analyses(mailed):
    assert read_set(mailed(set_text("Club", ANALYSED))) == ("Club", ANALYSED, ())


def test_an_exported_analysis_of_version_1_opens_whole():
    text = (ROOT / "tests" / "data" / "set-1-analysed.txt").read_text(encoding="utf-8")
    assert read_set(text).members[0] == ANALYSED[0]


@pytest.mark.parametrize(
    "damage", [("}", ""), ('"', "”"), ("0.66", "66"), ("pasted", "exact"), ("1.3, ", "")]
)
def test_a_damaged_analysis_is_named_and_costs_only_itself(damage):
    found = read_set(set_text("Club", ANALYSED).replace(*damage))
    assert found.members == (ANALYSED[0]._replace(evaluation=None), ANALYSED[1])
    assert found.problems == ("The analysis of id number 1 cannot be read, and is left out.",)
