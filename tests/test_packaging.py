import importlib.util
import tomllib

import pytest
from helpers import ROOT


@pytest.fixture
def launch():
    spec = importlib.util.spec_from_file_location("launch", ROOT / "packaging" / "launch.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_every_package_is_shipped():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {
        ".".join(path.parent.relative_to(ROOT).parts)
        for path in ROOT.glob("bgstudy/**/__init__.py")
    }
    assert set(listed) == found | {"bgstudy.resources"}


def test_the_launcher_installs_once_and_again_only_when_it_must(launch, tmp_path, monkeypatch):
    root, steps, succeeds = tmp_path / "a checkout", [], [False]
    root.mkdir()
    (root / "pyproject.toml").write_text("one")

    def run(command):
        steps.append(command[2])
        for python in (root / ".venv/bin/python", root / ".venv/Scripts/python.exe"):
            python.parent.mkdir(parents=True, exist_ok=True)
            python.touch()
        return command[2] == "venv" or succeeds[0]

    monkeypatch.setattr(launch, "run_aside", run)
    with pytest.raises(SystemExit, match="install failed"):
        launch.prepare(root)
    succeeds[0] = True
    launch.prepare(root)
    launch.prepare(root)
    (root / "pyproject.toml").write_text("two")
    launch.prepare(root)
    assert steps == ["venv", "pip", "venv", "pip", "compileall", "pip", "compileall"]


def test_without_root_the_launcher_prints_the_command(launch, monkeypatch, capsys):
    monkeypatch.setattr("os.geteuid", lambda: 1000, raising=False)
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    assert not launch.install_system_packages({"libEGL.so.1": "libegl1"})
    assert "sudo apt-get install libegl1" in capsys.readouterr().err
