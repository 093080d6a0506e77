import doctest
import re
import shlex

import pytest
from helpers import ROOT

import bgstudy

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CONSOLE = [
    example
    for page in PAGES
    for example in re.findall(
        r"```console\n\$ bgstudy (.*?)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL
    )
]


@pytest.mark.parametrize(("words", "printed"), CONSOLE, ids=[words for words, _ in CONSOLE])
def test_the_commands_print_what_the_manual_shows(command, words, printed):
    assert command(*shlex.split(words)) == (0, printed, "")


def test_the_python_examples_run():
    result = doctest.testfile(
        str(ROOT / "docs" / "python-api.md"), module_relative=False, encoding="utf-8"
    )
    assert (result.failed, result.attempted > 5) == (0, True)


def test_every_public_name_is_in_the_manual():
    page = (ROOT / "docs" / "python-api.md").read_text(encoding="utf-8")
    assert [name for name in bgstudy.__all__ if f"| `{name}" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")([^)#"]+)', page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
