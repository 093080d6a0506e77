"""GNU Backgammon plays seeded matches against itself, and says what its doubles were."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from helpers import GNUBG, needs_gnubg, some
from played import CLUB, CLUB_DOUBLES, doubles, games, read

from bgstudy.errors import BgstudyError
from bgstudy.formats.positions.analysis_text import parse_analysis
from bgstudy.formats.positions.gnubg_id import parse_gnubg_id
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.record.identity import games_in_common

pytestmark = needs_gnubg
NOISY_PLAYER = """set player {0} gnubg
set player {0} name {1}
set player {0} chequerplay evaluation plies 0
set player {0} cubedecision evaluation plies 0
set player {0} cubedecision evaluation noise 0.05
"""
SETTINGS = f"""set confirm new off
set confirm save off
set display off
{NOISY_PLAYER.format(0, "White")}{NOISY_PLAYER.format(1, "Black")}
set analysis moves off
set analysis luck off
set analysis cubedecision evaluation plies 0
set export cube display actual on
set output mwc off
"""
SAVING = "analyse match\nsave match m.sgf\nexport match mat m.mat\nexport match text m.txt\n"
# In its own account of a match, a double has the ids of the position and then its analysis.
DOUBLE = re.compile(
    r"Move number \d+:  (\w+) on roll, cube decision\?.*?Position ID: (\S+)\s+Match ID   : (\S+)"
    r".*?\* \w+ doubles(.*?)\* \w+ (accepts|rejects|redoubles|beavers)",
    re.DOTALL,
)


def gnubg(folder, commands):
    environment = os.environ | {"HOME": str(folder), "LC_ALL": "C.UTF-8"}
    run = [GNUBG, "-t", "-q", "-r"]
    script = (SETTINGS + commands + SAVING).encode()
    subprocess.run(
        run, input=script, cwd=folder, env=environment, capture_output=True, timeout=120, check=True
    )
    return "".join(path.read_text("utf-8") for path in sorted(folder.glob("m*.txt")))


def its_doubles(account):
    for name, board, state, analysis, reply in DOUBLE.findall(account):
        labels = ("No (?:re)?double", "(?:Red|D)ouble, take")
        found = [re.search(rf"\d\. {label} +([-+\d.]+)", analysis) for label in labels]
        equities = [float(each[1]) for each in found] if all(found) else None
        yield (
            name,
            parse_gnubg_id(board, state).key,
            "pass" if reply == "rejects" else "take",
            equities,
        )


@pytest.mark.parametrize(
    ("seed", "length"), some([(2, 5), (1, 7), (3, 11), (6, 0), (4, 3), (5, 9)], 3)
)
def test_we_agree_on_every_double(tmp_path, seed, length):
    play = (
        f"new match {length}\n"
        if length
        else "set automatic game off\nnew session\n" + "new game\n" * 8
    )
    expected = list(its_doubles(gnubg(tmp_path, f"set seed {seed}\n{play}")))
    text, saved = (read((tmp_path / name).read_bytes()) for name in ("m.mat", "m.sgf"))
    assert len(expected) >= 1
    for match in (text, saved):
        found = [(match.name(t.seat), t.position.key, t.reply) for t in match.turns if t.doubled]
        assert found == [each[:3] for each in expected]
        assert [note for note in match.notes if not re.search("Jacoby|shallow", note)] == []
    assert games(text) == games(saved)
    assert [turn.position for turn in text.turns] == [turn.position for turn in saved.turns]
    assert games_in_common(text, saved)
    for turn, (*_, equities) in zip((t for t in saved.turns if t.doubled), expected, strict=True):
        assert turn.evaluation.equities[:2] == pytest.approx(equities, abs=0.002)


@pytest.mark.parametrize(
    ("file", "name"),
    [("Rockwell-Kazaross", "Rockwell-Kazaross"), ("woolsey", "Woolsey"), ("zadeh", None)],
)
def test_an_analysis_on_another_table_is_read_on_that_table_or_not_at_all(tmp_path, file, name):
    table = next(Path(GNUBG).resolve().parents[1].glob(f"share/gnubg/met/{file}.xml"))
    play = f'set matchequitytable "{table}"\nset seed 1\nnew match 7\n'
    expected = [equities for *_, equities in its_doubles(gnubg(tmp_path, play))]
    saved = read((tmp_path / "m.sgf").read_bytes())
    found = [turn.evaluation for turn in saved.turns if turn.doubled]
    if name is None:
        assert found == [None] * len(expected) != []
        assert "so it is not used" in saved.notes[0]
        return
    assert f"{name} is assumed" in saved.analysis_note
    assert [each.equities[:2] for each in found] == [
        pytest.approx(each, abs=0.002) for each in expected
    ]


def test_it_reads_the_tests_own_match_as_we_do(tmp_path):
    (tmp_path / "club.mat").write_text(CLUB.replace("Zoë", "Zoe"), "utf-8")
    expected = [key for _, key, *_ in its_doubles(gnubg(tmp_path, "import mat club.mat\n"))]
    assert [parse_xgid(xgid).key for *_, xgid in CLUB_DOUBLES] == expected
    assert doubles(read((tmp_path / "m.sgf").read_bytes())) == CLUB_DOUBLES


@pytest.mark.parametrize("form", ["text", "html"])
def test_its_export_of_a_game_is_refused_with_what_to_do(tmp_path, form):
    gnubg(tmp_path, f"set seed 1\nnew match 1\nexport game {form} game.out\n")
    export = (tmp_path / "game.out").read_text("utf-8")
    for reader in (read, parse_analysis):
        with pytest.raises(BgstudyError, match=r"whole game.*\.sgf.*\.mat"):
            reader(export)
