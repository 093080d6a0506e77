"""Why there is no engine."""

import shutil
import sys
import tomllib

import pytest
from helpers import BLITZ, ROOT, needs_engine
from packaging.requirements import Requirement

from bgstudy.engine import sage_setup

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
(ENGINE,) = (Requirement(each) for each in PROJECT["dependencies"] if each.startswith("bgsage"))


@pytest.mark.parametrize(
    ("system", "machine", "python", "reason"),
    [
        ("darwin", "x86_64", (3, 12), "Installing bgstudy again"),
        ("darwin", "arm64", (3, 14), "Installing bgstudy again"),
        ("win32", "AMD64", (3, 15), "Python 3.15 is too new"),
        ("win32", "ARM64", (3, 12), "no build for"),
        ("linux", "aarch64", (3, 11), "no build for"),
    ],
)
def test_the_reason_agrees_with_what_pip_would_install(
    monkeypatch, system, machine, python, reason
):
    with monkeypatch.context() as patch:
        patch.setattr("platform.machine", lambda: machine)
        patch.setattr("platform.system", lambda: system)
        patch.setattr(sys, "platform", system)
        patch.setattr(sys, "version_info", python)
        told = sage_setup.why_not_installed()
    assert reason in told
    version = "{}.{}".format(*python)
    computer = {"sys_platform": system, "platform_machine": machine, "python_version": version}
    assert ENGINE.marker.evaluate(computer) is reason.startswith("Installing")


def test_an_import_that_fails_gives_its_own_cause(command, tmp_path, monkeypatch):
    (tmp_path / "bgsage.py").write_text("raise ImportError('libgomp.so.1: no such file')")
    monkeypatch.delitem(sys.modules, "bgsage", raising=False)
    monkeypatch.syspath_prepend(tmp_path)
    status, _, errors = command("position", BLITZ)
    assert status == 2
    assert "libgomp.so.1: no such file" in errors or (sys.platform == "win32" and "AVX2" in errors)


@needs_engine
@pytest.mark.skipif(not shutil.which("qemu-x86_64"), reason="QEMU is not installed")
def test_a_processor_without_avx2_is_named(command, tmp_path, monkeypatch):
    old_computer = tmp_path / "python"
    old_computer.write_text(
        f'#!/bin/sh\nulimit -c 0\nexec qemu-x86_64 -cpu IvyBridge "{sys.executable}" "$@" 2>&-\n'
    )
    old_computer.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(old_computer))
    status, _, errors = command("position", BLITZ)
    assert status == 2
    assert "needs a processor with AVX2" in errors
