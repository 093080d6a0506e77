import csv
import io
import operator
from dataclasses import replace
from random import Random

import pytest
from helpers import SAMPLES, needs_samples, score

from bgstudy import BgstudyError, load_table
from bgstudy.export.grid_text import as_spreadsheet
from bgstudy.formats.tables.native import format_native, parse_native
from bgstudy.formats.tables.spreadsheet import format_csv, parse_spreadsheet
from bgstudy.formats.text import spreadsheet_text
from bgstudy.store.builtin import BUILTIN
from bgstudy.views.table.shown import grid_view

SOURCES = [
    "Rockwell-Kazaross",
    "Kazaross-XG2",
    "snowie",
    "woolsey",
    "g11",
    "jacobs",
    "jac050",
    "jac100",
]
ROWS = ((0.5, 0.677, 0.751), (0.323, 0.5, 0.599), (0.249, 0.401, 0.5))
XML = """<?xml version="1.0"?>
<!DOCTYPE met PUBLIC "-//GNU Backgammon//DTD Match Equity Tables//EN" "met.dtd">
<!-- Copyright (C) 2026 Nobody -->
<met><info><name>Small &amp; plain</name><length>3</length></info>
<pre-crawford-table type="explicit">
<row><me>0.5</me><me>0.677</me><me>0.751</me></row>
<row><me>0.323</me><me>0.5</me><me>0.599</me></row>
<row><me>0.249</me><me>0.401</me><me>0.5</me></row>
</pre-crawford-table>
<post-crawford-table type="explicit" player="both">
<row><me>0.5</me><me>0.48</me><me>0.32</me></row></post-crawford-table></met>"""
MET = """[Current]\r\nName=Petite\r\nCopyright=© 2026 Nobody\r\n; a comment\r\n
[PostCrawford]\r\nSize=3\r\nData=0.5 0.48 0.32\r\n
[PreCrawford]\r\nSize=3  \r\n 1=0.5 0.677 0.751\r\n 2=0.323 0.5 0.599\r\n 3=0.249 0.401 0.5\r\n"""
CSV = ",1,2,3\n1,50,67.7,75.1\n2,32.3,50,59.9\n3,24.9,40.1,50\n"


def formula(kind, before, after):
    def parameters(values):
        listed = "".join(f'<parameter name="{n}">{v}</parameter>' for n, v in values.items())
        return f"<parameters>{listed}</parameters>"

    drops = {"free-drop-2-away": 0.015, "free-drop-4-away": 0.004}
    return (
        f'<met><info><length>-1</length></info><pre-crawford-table type="{kind}">{parameters(before)}'
        f'</pre-crawford-table><post-crawford-table type="{kind}" player="both">'
        f"{parameters(after | drops)}</post-crawford-table></met>"
    )


@pytest.fixture
def read(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.txt").write_bytes(text.encode(encoding))
        return load_table(tmp_path / "mine.txt")

    return load


def test_gnubg_xml(read):
    table = read(XML)
    assert (table.name, table.rows, table.trailing[0]) == ("Small & plain", ROWS, (0.5, 0.48, 0.32))
    assert table.credit == "Copyright (C) 2026 Nobody"


def test_xg_met_in_windows_1252(read):
    table = read(MET, "cp1252")
    assert (table.name, table.rows, table.credit) == ("Petite", ROWS, "© 2026 Nobody")
    assert table.equity(score("1a3a pc")) == pytest.approx(0.68)


def test_formula_tables(read):
    rates = {
        "gammon-rate-leader": 0.25,
        "gammon-rate-trailer": 0.15,
        "delta": 0.08,
        "delta-bar": 0.06,
    }
    zadeh = read(formula("zadeh", rates, {"gammon-rate-trailer": 0.25}))
    mec = read(formula("mec", *[{"gammon-rate": 0.26, "win-rate": 0.5}] * 2))
    for table, figures in (
        (zadeh, [0.39698, 0.32289, 0.34917]),
        (mec, [0.40470, 0.33544, 0.35416]),
    ):
        found = [table.equity(score(text)) for text in ("3a2a", "4a2a", "5a3a")]
        assert found == pytest.approx(figures, abs=5e-6)


@pytest.mark.parametrize(
    "text",
    [
        CSV,
        CSV.replace(",", "\t"),
        CSV.replace(",", ";").replace(".", ","),
        CSV.replace(",", "  ").replace(".", ","),
        CSV.replace("\n", "\r\n\r\n"),
        CSV[1:],
        "Our club's table, 2026\n\n" + CSV + "Printed in December\n",
        "50,67.7,75.1\n32.3,50,59.9\n24.9,40.1,50",
        ".500 .677 .751\n.323 .500 .599\n.249 .401 .500",
        "1,2,3\n0.5,0.677,0.751\n0.323,0.5,0.599\n0.249,0.401,0.5",
        "1 50 67.7 75.1\n2 32.3 50 59.9\n3 24.9 40.1 50",
        "  -1 -2 -3\n-1 50 % 67,7 % 75,1 %\n-2 32,3 % 50 % 59,9 %\n-3 24,9 % 40,1 % 50 %",
        "away;C;2-away;3-away\nC;50;67.7;75.1\n2-away;32.3;50;59.9\n3-away;24.9;40.1;50",
        ',1a,2a,3a\n1a,"50,0","67,7","75,1"\n2a,"32,3","50,0","59,9"\n3a,"24,9","40,1","50,0"',
        ",1,2,3\n1,50,32.3,24.9\n2,67.7,50,40.1\n3,75.1,59.9,50",
        ",1,2,3\n1,50,67.7,75.1\n2,,50,59.9\n3,,,50",
        ",1,2,3\n1,,67.7,75.1\n2,,,59.9\n3,,,",
        "50,67.7,75.1\n,50,59.9\n,,50",
        "   1    2    3\n1 50 67.7 75.1\n2      50 59.9\n3           50",
        "   1    2    3\n1 50\n2 32.3 50\n3 24.9 40.1 50",
        ",,,,\n,,1,2,3\n,1,50,67.7,75.1\n,2,32.3,50,59.9\n,3,24.9,40.1,50",
        "| |1|2|3|\n|-|-|-|-|\n| 1 | 50 | 67.7 | 75.1 |\n|2|32.3|50|59.9|\n|3|24.9|40.1|50|",
        "away|  1    2    3\n----+-------------\n  1 | 50 67.7 75.1\n  2 | 32.3 50 59.9\n  3 | 24.9 40.1 50",
        "> " + CSV.replace(",", " ").replace("\n", "\n> "),
        ">> " + CSV.replace("\n", "\n> > "),
        f"```text\n{CSV}```\n",
        f"[code]{CSV}[/code]",
        "0" + CSV,
    ],
)
def test_spreadsheets_as_people_save_them(read, rk, text):
    table = read(text)
    assert table.rows == ROWS
    assert table.trailing[0] == rk.trailing[0][:3]
    assert any("Rockwell-Kazaross" in note for note in table.notes)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_encodings(read, encoding):
    table = read("Tabelle für Köln\n" + CSV, encoding)
    assert (table.name, table.rows) == ("Tabelle für Köln", ROWS)


@pytest.mark.parametrize(
    "text",
    [
        CSV + "PC,50,48,32\n",
        CSV + "Post-Crawford,50,52,68\n",
        ",PC,1,2,3\nPC,50,,52,68\n1,,50,67.7,75.1\n2,48,32.3,50,59.9\n3,32,24.9,40.1,50",
        "1* 1 2 3\n1* 50 -- 52 68\n1 -- 50 67.7 75.1\n2 48 32.3 50 59.9\n3 32 24.9 40.1 50\n* = after",
        "PC 1 2 3\nPC 50 52 68\n1 50 67.7 75.1\n2 48 32.3 50 59.9\n3 32 24.9 40.1 50",
        "Pre-Crawford table:\n 1-away 2-away 3-away\n1-away 50 67.7 75.1\n2-away 32.3 50 59.9\n"
        "3-away 24.9 40.1 50\nPost-Crawford table for player 0 (a):\n 1-away 2-away 3-away\n"
        "1-away 50 48 32\nPost-Crawford table for player 1 (b):\n 1-away 2-away 3-away\n1-away 50 48 32",
    ],
)
def test_post_crawford_figures_are_found_wherever_they_stand(read, text):
    table = read(text)
    assert (table.rows, table.trailing) == (ROWS, ((0.5, 0.48, 0.32),) * 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CSV.replace("59.9", ""), "row 2, column 3 is missing"),
        (CSV.replace("59.9", "n/a"), "“n/a” at row 2, column 3 is not a number"),
        (CSV.replace("59.9", "nan"), "row 2, column 3 is not a number"),
        (CSV.replace("59.9", "599"), "row 2, column 3 is out of range"),
        (CSV.replace("59.9", "-59.9"), "row 2, column 3 is out of range"),
        (CSV.replace("59.9", "0.599"), "Row 2, column 3 and its mirror"),
        (CSV[:-8], "row 3, column 2 is missing"),
        (CSV[:-2], "Row 3, column 3"),
        (CSV[: CSV.index("3,24")], "row 3, column 1 is missing"),
        (CSV[: CSV.index("2,32")], "row 2, column 2 is missing"),
        (CSV + "2,32.3,50,59.9\n", "Row 2 is given twice"),
        (XML[: XML.index("0.599")], r"cut off .*row 2, column 3"),
        (XML.replace("<me>0.401</me>", "<me>1.401</me>"), "row 3, column 2 is out of range"),
        (XML.replace("<me>0.599</me>", ""), "row 2, column 3 is missing"),
        (XML.replace('"met.dtd"', '"met.dtd" [<!ENTITY a "0.5">]'), "entities are not expanded"),
        (XML.replace("0.677", "&outside;"), "entities are not expanded"),
        (XML.replace("<length>3", "<length>65"), "limit is 64-away"),
        (MET[: MET.index(" 0.401")], "row 3, column 2 is missing"),
        (MET.replace("0.48", "x"), "post-Crawford row, column 2 is not a number"),
        ("\n".join([",".join(["0.5"] * 65)] * 65), "limit is 64-away"),
        (" " * (2**20 + 1), "over 1 MB"),
        ("", "No table"),
        ("50 59.9 66.9\n40.1 50 57.1\n33.1 42.9 50", "does not start at 1-away"),
        ("50 40.1 24.9\n59.9 50 32.3\n75.1 67.7 50", "does not start at 1-away"),
        ("32.3\n24.9 40.1\n18.6 33.1 42.9", "its diagonal"),
        ("67.7 75.1 81.4\n59.9 66.9\n57.1", "its diagonal"),
        (CSV.replace("32.3,50", "32.3,53"), "Row 2, column 2 is a level score"),
        (CSV + "PC,50,48,82\n", "trailer .-away"),
        (CSV + "PC,50,48,23\n", "trailer 3-away is 23.0%"),
        (MET.replace("0.48", "0.38"), "trailer 2-away is 38.0%"),
        (",0,1,2\n0,50,40.1,24.9\n1,59.9,50,32.3\n2,75.1,67.7,50", "points won"),
        (",2,1,0\n2,50,67.7,75.1\n1,32.3,50,59.9\n0,24.9,40.1,50", "points won"),
        ("<!DOCTYPE html><html></html>", "no GNU Backgammon"),
        ("away,1,2,3\n1,50,68,75\ntwo,32,50,60\n3,25,40,50", "starts with .two., which is not"),
        ("1,2,3\n50,68,75\n32.3,50,60,5\n25,40,50", "Row 2 has 4 figures, but there are 3 columns"),
        ("away,1,2,3\n1,50,68,75\n2,32,50,60,5\n3,25,40,50", "Row 2 has 4 figures, but"),
        ("away,1,2,3,x,5,6\n1,50,68,75,81,84,89", "column headings must count"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_broken_table_is_refused_with_its_place(read, text, cause):
    with pytest.raises(BgstudyError, match=cause):
        read(text)


def test_an_odd_table_loads_with_a_note(read):
    assert "off symmetry by up to 0.2 points" in str(read(CSV.replace("40.1", "40.3")).notes)
    assert "whole percentages" in str(read("50 68 75\n32 50 60\n25 40 50").notes)


@pytest.mark.parametrize("name", BUILTIN)
def test_every_table_reads_back_from_its_csv_and_its_own_file(read, name):
    table = load_table(name)
    for again in (read(format_csv(table), "utf-8-sig"), parse_native(format_native(table))):
        assert (again.name, again.rows, again.trailing) == (table.name, table.rows, table.trailing)
        assert again.credit == table.credit


@pytest.mark.parametrize("name", ["a;=1+1;b", "Adams ½ — x²", 'a";=1', "a\u00a8b, c | d"])
def test_a_name_stays_text_and_survives_a_round_trip(read, name):
    written = format_csv(replace(read(CSV), name=name))
    assert read(written).name == name
    for separator in ",;\t":
        cells = [
            cell for row in csv.reader(written.splitlines(), delimiter=separator) for cell in row
        ]
        assert not any(cell.startswith("=") for cell in cells)


def test_text_in_any_column_stays_text_among_semicolons():
    out = io.StringIO()
    csv.writer(out).writerow(["card", spreadsheet_text("a;=1+1;b\t+2")])
    for separator in ",;\t":
        (row,) = csv.reader([out.getvalue().strip()], delimiter=separator)
        assert not any(cell.startswith(("=", "+")) for cell in row)


def test_a_megabyte_of_accents_is_refused(read):
    with pytest.raises(BgstudyError, match="too large"):
        read("a" + "\u0301\u0316" * 250_000)


def test_a_copied_equity_grid_reads_back(read, study):
    table = read(as_spreadsheet(grid_view(study), "\t", ","))
    assert (table.equity(score("3a5a")), table.equity(score("4a1a pc"))) == (0.648, 0.31)


@pytest.mark.parametrize("text", [XML, MET, CSV], ids=["xml", "met", "csv"])
def test_damaged_files_are_read_or_refused_but_never_crash(read, text):
    random, refused = Random(4), 0
    for _ in range(400):
        start = random.randrange(len(text))
        filler = random.choice(["", "\n", ",", "9", "-", "\0", '"', " PC ", "1e999", ";"])
        try:
            table = read(text[:start] + filler + text[start + random.choice([0, 1, 5, 500]) :])
            assert all(0 <= cell <= 1 for row in table.rows for cell in row)
        except BgstudyError:
            refused += 1
    assert refused


@needs_samples
def test_every_public_sample_loads():
    paths = sorted((SAMPLES / "tables").iterdir())
    assert len(paths) >= 16
    for path in paths:
        assert 0.6 < load_table(path).equity(score("3a5a")) < 0.72, path


@needs_samples
@pytest.mark.parametrize(("name", "file"), list(zip(BUILTIN, SOURCES, strict=True)))
def test_built_in_tables_match_their_sources(name, file):
    ours, theirs = load_table(name), load_table(SAMPLES / "tables" / f"{file}.xml")
    assert (ours.rows, ours.trailing, ours.notice) == (theirs.rows, theirs.trailing, theirs.notice)


@pytest.mark.parametrize("name", BUILTIN)
def test_a_table_in_any_layout_is_read_rightly_or_refused(read, name):
    table, random, accepted = load_table(name), Random(name), 0
    for _ in range(150):
        aways = list(range(random.choice([1, 1, 2]), random.randint(6, 9)))[
            :: random.choice([1, -1])
        ]
        shown = random.choice(
            [operator.le, operator.lt, operator.ge, operator.gt, operator.ne, max]
        )
        names = random.choice([aways, aways, [max(aways) + 1 - away for away in aways]])
        lines = [
            [f"{100 * table.rows[a - 1][b - 1]:.1f}" if shown(a, b) else "" for b in aways]
            for a in aways
        ]
        if random.random() < 0.5:
            lines = [[str(label), *line] for label, line in zip(names, lines, strict=True)]
            lines = [["", *map(str, names)], *lines] if random.random() < 0.7 else lines
        text = "\n".join(map(random.choice(["\t", " "]).join, lines))
        try:
            found = read(text)
        except BgstudyError:
            continue
        accepted += 1
        if shown is max or not table.unequal:  # part of an unequal table looks like an equal one
            for row, wanted in zip(found.rows, table.rows, strict=False):
                assert row == pytest.approx(wanted[: found.size], abs=0.003), text
    assert accepted > 3


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("2,32,50,61,5", "ends “32 | 50 | 61 | 5”.*decimal comma"),
        ("2,32,50,61,see below", "Row 2 has “see below”, which is not a figure"),
        ("2.5,32,50,61", "Row 2 starts with “2.5”, which is not a number of points away"),
    ],
)
def test_a_row_that_is_too_long_is_refused_by_its_cause(row, why):
    with pytest.raises(BgstudyError, match=why.replace("|", r"\|")):
        parse_spreadsheet(f"away,1,2,3\n1,50,68,75\n{row}\n3,25,39,50\n", "Club")
