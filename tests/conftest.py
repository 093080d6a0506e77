import json
import os

import pytest

from bgstudy import load_table
from bgstudy.cli.main import main
from bgstudy.study.state import Study

os.environ["QT_QPA_PLATFORM"] = os.environ.get("BGSTUDY_TEST_PLATFORM", "offscreen")
if os.name == "nt":  # where Qt's offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.join(os.environ["WINDIR"], "Fonts"))


@pytest.fixture(autouse=True)
def home_folder(tmp_path, monkeypatch):
    """No test may touch the user's own settings or data."""
    monkeypatch.setenv("BGSTUDY_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def qapp_args():
    return ["bgstudy", "-style", "fusion"]


@pytest.fixture
def rk():
    return load_table("rockwell-kazaross")


@pytest.fixture
def snowie():
    return load_table("snowie")


@pytest.fixture
def study(rk):
    return Study.of(rk)


@pytest.fixture
def command(capsys):
    """Runs `bgstudy` with these words, and returns its status, output and errors."""

    def run(*words):
        status = main([str(word) for word in words])
        return (status, *capsys.readouterr())

    return run


@pytest.fixture
def answer(command):
    def run(*words):
        status, out, err = command(*words, "--json")
        assert status == 0, err
        return json.loads(out)

    return run
