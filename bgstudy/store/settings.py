"""The window as it was left, in one JSON file."""

import json
from collections.abc import Container
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from bgstudy.cube.gammons import Gammons, Rates
from bgstudy.errors import TableError
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.position.board import BAR, Board
from bgstudy.recall.formulas import METHODS
from bgstudy.store.builtin import DEFAULT, builtin
from bgstudy.store.files import UNREADABLE, read_text, write_file
from bgstudy.store.library import Library
from bgstudy.study.state import TABS, Study
from bgstudy.views.cube.plots import PLOTS
from bgstudy.views.sheet_options import SheetOptions
from bgstudy.views.table.grids import GRIDS
from bgstudy.views.table.overlays import OVERLAYS

VERSION = 1
THEMES = ("system", "light", "dark")
_PLAIN = (
    "grid",
    "overlay",
    "size",
    "decimals",
    "both_halves",
    "efficiency",
    "wins",
    "plot",
    "zoomed",
    "tab",
)
_CHOICES: dict[str, Container[Any]] = {
    "grid": GRIDS,
    "overlay": OVERLAYS,
    "plot": PLOTS,
    "tab": TABS,
    "decimals": (0, 1, 2),
    "theme": THEMES,
    "longest_match": range(3, 26),
}


@dataclass
class Preferences:
    """What is remembered besides the study itself."""

    theme: str = "system"
    geometry: str = ""
    sheet: SheetOptions = field(default_factory=SheetOptions)
    decks_left_out: list[str] = field(default_factory=list)
    longest_match: int = 5


def _typed(stored: dict[str, Any], like: object, names: tuple[str, ...]) -> dict[str, Any]:
    """The stored values, each of the type that it has in `like`. One that is absent keeps that."""
    values = {name: stored[name] for name in names if name in stored}
    for name, value in values.items():
        expected = type(getattr(like, name))
        if type(value) is not expected and (expected, type(value)) != (float, int):
            raise ValueError(name)
        if value not in _CHOICES.get(name, (value,)):
            raise ValueError(name)
    return values


def _study_to_json(study: Study) -> dict[str, Any]:
    from bgstudy.formats.positions.report_json import report_to_json

    return {name: getattr(study, name) for name in _PLAIN} | {
        "table": study.table.key,
        "stronger": "opponent" if study.table.unequal and study.table.edge < 0 else "me",
        "compared": study.compared.key if study.compared else None,
        "method": study.method.key,
        "scoreboard": asdict(study.scoreboard),
        "taker": study.centred_taker,
        "gammons": asdict(study.gammons),
        "board": [study.board.mine, study.board.theirs],
        "on_roll": study.on_roll,
        "dice": study.dice,
        "pasted": report_to_json(study.report) if study.report and study.pasted else None,
    }


def _study_from_json(stored: dict[str, Any], library: Library) -> Study:
    try:
        table = library.table(stored["table"])
    except TableError:  # removed since, perhaps in another window
        return Study.of(builtin(DEFAULT))
    if table.unequal and (table.edge < 0) != (stored["stronger"] == "opponent"):
        table = table.flipped
    scoreboard, compared = stored["scoreboard"], stored["compared"]
    counts = _typed(scoreboard, Scoreboard(), tuple(name for name in scoreboard if name != "owner"))
    return Study(
        table,
        Scoreboard(**counts, owner=Side(scoreboard["owner"]) if scoreboard["owner"] else None),
        method=METHODS[stored["method"]],
        compared=library.table(compared) if compared in library.names() else None,
        centred_taker=Side(stored["taker"]),
        gammons=Gammons(*(Rates(**stored["gammons"][side]) for side in ("mine", "theirs"))),
        **_typed(stored, Study.of(table), _PLAIN),
        **(_position_from_json(stored) if "board" in stored else {}),
    )


def _position_from_json(stored: dict[str, Any]) -> dict[str, Any]:
    sides = [tuple(map(int, checkers)) for checkers in stored["board"]]
    if any(len(checkers) != BAR or min(checkers) < 0 for checkers in sides):
        raise ValueError("board")
    position = {"board": Board(*sides), "on_roll": Side(stored["on_roll"])}
    if stored["dice"] or stored["pasted"]:
        from bgstudy.formats.positions.report_json import report_from_json
        from bgstudy.formats.positions.state import read_dice

        position["dice"] = read_dice(*stored["dice"]) if stored["dice"] else None
        position["report"] = report_from_json(stored["pasted"]) if stored["pasted"] else None
    return position


def _preferences_from_json(stored: dict[str, Any]) -> Preferences:
    blank = Preferences()
    sheet = SheetOptions(**_typed(stored["sheet"], blank.sheet, tuple(asdict(blank.sheet))))
    return replace(
        blank,
        sheet=sheet,
        **_typed(stored, blank, ("theme", "geometry", "decks_left_out", "longest_match")),
    )


def load_settings(path: Path, library: Library) -> tuple[Study, Preferences, str]:
    """What was saved, or the defaults and a message if the file had to be set aside."""
    problem = ""
    if path.exists():
        try:
            stored = json.loads(read_text(path))
            if stored["version"] != VERSION:
                raise ValueError("version")
            return _study_from_json(stored["study"], library), _preferences_from_json(stored), ""
        except UNREADABLE:
            problem = (
                f"The settings could not be read, so they were set aside as {_set_aside(path)}."
            )
    return Study.of(builtin(DEFAULT)), Preferences(), problem


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.unreadable-{n}.json") for n in count(1))
    aside = next(name for name in names if not name.exists())
    with suppress(OSError):
        path.rename(aside)
    return aside


def save_settings(path: Path, study: Study, preferences: Preferences) -> None:
    stored = {
        "version": VERSION,
        "study": _study_to_json(study.with_own_settings()),
        **asdict(preferences),
    }
    write_file(path, json.dumps(stored, indent=1).encode(), make_folder=True)
