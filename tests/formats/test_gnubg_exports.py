"""GNU Backgammon exports cube decisions, and its saved match says what it meant by them."""

import os
import re
import subprocess
from random import Random

import pytest
from helpers import GNUBG, START, needs_gnubg, some

from bgstudy import load_table
from bgstudy.analysis.analysis import Analysis
from bgstudy.formats.positions.analysis_text import parse_analysis
from bgstudy.formats.positions.gnubg_id import format_gnubg_id
from bgstudy.formats.positions.xgid import parse_xgid

BOARDS = ["---BBbCBB--B-B----bcbbbb--", "aa-BBBC-A---eC---c-e----B-", START]
SETTINGS = """set automatic game off
set automatic roll off
set confirm new off
set player 0 human
set player 1 human
set rollout trials 6
set rollout truncation enable on
set rollout truncation plies 1
set rollout cubedecision plies 0
set rollout chequerplay plies 0
set rollout seed 1
set export cube display close on
"""


def export(folder, position, mwc, commands):
    script = f"{SETTINGS}set output mwc {mwc}\nset gnubgid {format_gnubg_id(position)}\n{commands}"
    environment = os.environ | {"HOME": str(folder), "LC_ALL": "C"}
    run = [GNUBG, "-t", "-q", "-r"]
    subprocess.run(
        run,
        input=script.encode(),
        cwd=folder,
        env=environment,
        capture_output=True,
        timeout=60,
        check=True,
    )


def both_forms(name, what="position"):
    return f"export {what} text {name}.txt\nexport {what} html {name}.html\n"


def as_meant(text):
    """The doubler's chances and values, read by their English labels from the plainest export."""
    row = re.search(r"(?m)^  ([\d.]+) ([\d.]+) ([\d.]+) - [\d.]+ ([\d.]+) ([\d.]+)", text)
    labels = ("No (?:re)?double", "(?:Red|D)ouble, take", "(?:Red|D)ouble, pass")
    values = [float(re.search(rf"\d\. {label} +([-+\d.]+)", text)[1]) for label in labels]
    return list(map(float, row.groups())), values


@needs_gnubg
@pytest.mark.parametrize("seed", some(range(8), 3))
def test_doubles_and_their_answers(tmp_path, seed):
    random, table = Random(seed), load_table("kazaross-xg2")
    match = "0:0:0:0" if seed == 0 else f"{random.randint(0, 4)}:{random.randint(0, 4)}:0:9"
    turn = random.choice([1, -1])
    cube = random.choice(["0:0", f"1:{turn}"])
    position = parse_xgid(f"{random.choice(BOARDS)}:{cube}:{turn}:00:{match}:10")
    rollout = "cmark cube set rollout\nanalyse rollout cube\n" * (seed % 2)
    commands = (
        f"double\n{random.choice(['take', 'drop'])}\nanalyse game\nprevious\nprevious\n{rollout}"
    )
    commands += f"{both_forms('double')}next\n{both_forms('answer')}{both_forms('game', 'game')}"
    commands += "previous\nset output mwc off\nexport position text plain.txt\n"
    export(tmp_path, position, "on" if seed % 4 > 1 else "off", commands)
    chances, equities = as_meant((tmp_path / "plain.txt").read_text())
    paths = [*tmp_path.glob("*.html"), *tmp_path.glob("*.txt")]
    assert len(paths) == 7
    for path in paths:
        read, report = parse_analysis(path.read_text())
        analysis = Analysis.checked(report, table)
        assert (read.key, read.doubled) == (position.key, path.stem == "answer"), path.name
        assert analysis.chances == pytest.approx(chances, abs=0.0011), path.name
        found = [analysis.stakes.normalised(v, position.scoreboard.cube) for v in analysis.values]
        assert found == pytest.approx(equities, abs=0.004), path.name


@needs_gnubg
@pytest.mark.parametrize("rollout", ["", "cmark cube set rollout\nanalyse rollout cube\n"])
def test_a_missed_double(tmp_path, rollout):
    position = parse_xgid(f"{BOARDS[1]}:0:0:1:00:0:0:1:0:10")  # a cash, under the Jacoby rule
    commands = (
        f"set dice 2 1\nmove 13/10\nanalyse game\nprevious\n{rollout}{both_forms('missed', 'game')}"
    )
    export(tmp_path, position, "off", commands)
    text = (tmp_path / "missed.txt").read_text()
    assert "missed double" in text
    chances, equities = as_meant(text)
    for form in (text, (tmp_path / "missed.html").read_text()):
        read, report = parse_analysis(form)
        assert read.key == position.key
        assert (list(report.chances), list(report.equities)) == (
            chances,
            pytest.approx(equities, abs=2e-4),
        )
