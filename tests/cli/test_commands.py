import csv
import os
import subprocess
import sys

import pytest
from helpers import ROOT, percent


def test_equity(answer, command):
    assert answer("equity", "-5,-3") == {
        "away": [5, 3], "phase": "normal", "equity": percent(35.23), "estimate": percent(34), "correction": 1,
    }  # fmt: skip
    assert answer("equity", "4-3", "to", "5", "pc")["phase"] == "post-crawford"
    assert answer("equity", "6a1a")["estimate"] == percent(11.5)
    assert answer("--table", "SNOWIE", "equity", "3a5a")["equity"] == percent(64.5)
    assert "50 + 2 × 8" in command("equity", "3a5a")[1]


def test_cube(answer, command):
    figures = answer("cube", "5a4a", "--gammons", 20, 30, "--efficiency", 1)
    assert (figures["naive_take_point"], figures["take_point"]) == (percent(39.22), percent(29.59))
    assert answer("cube", "money")["take_point"] == 0.21875
    assert answer("cube", "4a2a")["window_opens"] == percent(34.71)
    assert answer("cube", "2a4a")["recube_take_point"] is None
    out = command("cube", "2a4a")[1]
    assert all(text in out for text in ("19.8%", "no gammons", "40.1%"))


def test_where_nobody_can_double_the_gammon_value_stands(answer, command):
    figures = answer("cube", "2a1a")
    assert figures["take_point"] is figures["window_opens"] is None
    assert figures["gammon_value"] == 1
    status, out, _ = command("cube", "2a1a")
    assert (status, "Nobody may double" in out) == (0, True)


def test_grid(answer, command):
    cells = answer("grid", "take-point", "--size", 7, "--cube", 2)["cells"]
    assert (len(cells), cells[6][6], cells[0][3]) == (7, percent(22.81), None)
    assert answer("grid", "correction")["cells"][1][5] == 2
    assert answer("grid", "equity")["post_crawford_trailing"][3] == percent(31.03)
    rows = list(csv.reader(command("grid", "correction", "--csv")[1].splitlines()))
    assert rows[4][rows[0].index("4")] == "-2"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("equity 3-1", "ambiguous"),
        ("equity 30a3a", "stops at 25-away"),
        ("equity 3a5a --table nowhere", "neither a file nor a built-in table"),
        ("equity 3a5a --table .", "Cannot read"),
        ("equity", "required"),
        ("cube 3a5a --cube 3", "power of two"),
        ("cube 2a1a --efficiency 2", "from 0 to 1"),
        ("cube 3a5a --efficiency x", "not a number"),
        ("cube 3a5a --gammons 80 0 --backgammons 30 0", "exceed 100%"),
        ("grid nothing", "choose from"),
        ("grid equity --size 26", "not 26"),
        ("grid equity --size 0", "not 0"),
        ("--at nonsense", "not a score"),
        ("dance", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(command, words, cause):
    status, out, err = command(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def run_python(*words, **variables):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    return subprocess.run(
        [sys.executable, *words],
        env=environment | variables,
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("variables", [{}, {"DISPLAY": "no display"}])
def test_with_no_display_the_window_says_so_in_one_line(variables):
    result = run_python("-m", "bgstudy", **variables)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "display" in result.stderr


def test_a_sheet_needs_no_display(tmp_path):
    assert run_python("-m", "bgstudy", "sheet", "-o", str(tmp_path / "a b.pdf")).returncode == 0
    assert (tmp_path / "a b.pdf").read_bytes().startswith(b"%PDF")


def test_the_first_screen_loads_no_reader_of_pasted_text_no_drill_and_no_plot():
    script = (
        "import sys, bgstudy.ui.shell.application as app; app.Home(); "
        "late = {'bgstudy.formats.positions.find', 'bgstudy.drill', 'sqlite3', 'numpy'}; "
        "sys.exit(bool(late & set(sys.modules)))"
    )
    assert run_python("-c", script).returncode == 0


def test_the_quick_commands_load_neither_qt_nor_numpy():
    script = (
        "import sys; from bgstudy.cli.main import main; main(['cube', '5a4a']); "
        "sys.exit(bool({'PySide6', 'numpy'} & set(sys.modules)))"
    )
    assert run_python("-c", script, PYTHONIOENCODING="ascii").returncode == 0


@pytest.mark.skipif(
    not os.path.exists("/dev/full"), reason="there is no device that is always full"
)
@pytest.mark.parametrize("words", ["equity 3a5a", "grid equity --size 25 --json", "--help"])
def test_output_to_a_full_disk_gets_one_line(words):
    with open("/dev/full", "w") as full:
        result = subprocess.run(
            [sys.executable, "-m", "bgstudy", *words.split()],
            stdout=full,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            check=False,
        )
    assert result.stderr == "bgstudy: Cannot write the output: No space left on device.\n"
    assert result.returncode == 2


def test_a_printed_grid_keeps_its_columns_under_their_headings(command):
    _, heading, post_crawford, *_ = command("grid", "equity", "--size", 4)[1].splitlines()
    assert post_crawford[heading.index("4") :] == "69.0"
