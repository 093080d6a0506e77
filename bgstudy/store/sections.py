"""The sections of the settings file. Each is read on its own, so a bad one costs only itself."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bgstudy.formats.stored import Json, Stored
from bgstudy.play.options import LENGTHS, Opponent, Pace, PlayOptions
from bgstudy.store.preferences import LONGEST_MATCHES, THEMES, ZOOMS, Bookmark, Preferences
from bgstudy.study.board_setup import BoardSetup
from bgstudy.study.cube_options import CubeOptions, PlotOptions, PositionSwitch
from bgstudy.study.grid_options import GridOptions
from bgstudy.study.on_view import OnView
from bgstudy.study.setting import FindTable, TableChoice, scoreboard_from_json, scoreboard_to_json
from bgstudy.study.state import Study
from bgstudy.views.sheet_options import SheetOptions
from bgstudy.views.table.grids import GRIDS
from bgstudy.views.table.overlays import OVERLAYS


class Settings(NamedTuple):
    study: Study
    preferences: Preferences


class Section(NamedTuple):
    """One part of the settings, with the way to save it and to load it.

    `what` names the section in a message. Two windows may each change other keys of one section, unless
    its keys only make sense `whole`.
    """

    key: str
    what: str
    save: Callable[[Settings], Json]
    load: Callable[[Settings, Stored, FindTable], Settings]
    whole: bool = False


def _of_study(
    key: str,
    what: str,
    save: Callable[[Study], Json],
    load: Callable[[Study, Stored, FindTable], Study],
    whole: bool = False,
) -> Section:
    def load_into(settings: Settings, stored: Stored, find: FindTable) -> Settings:
        return settings._replace(study=load(settings.study, stored, find))

    return Section(key, what, lambda settings: save(settings.study), load_into, whole)


def _of_preferences(
    key: str,
    what: str,
    save: Callable[[Preferences], Json],
    load: Callable[[Preferences, Stored], Preferences],
    whole: bool = False,
) -> Section:
    def load_into(settings: Settings, stored: Stored, _find: FindTable) -> Settings:
        return settings._replace(preferences=load(settings.preferences, stored))

    return Section(key, what, lambda settings: save(settings.preferences), load_into, whole)


def _load_grid(study: Study, stored: Stored, find: FindTable) -> Study:
    stored.one_of("key", GRIDS)
    stored.one_of("overlay", OVERLAYS)
    grid = GridOptions.from_json(stored, find)
    return replace(study, grid=replace(grid, size=min(grid.size, study.table.size)))


def _load_plot(study: Study, stored: Stored, _find: FindTable) -> Study:
    plot = PlotOptions.from_json(stored)
    if plot.key != PlotOptions().key:
        from bgstudy.views.cube.plots import (
            PLOTS,
        )  # loads every plot, which the grid can do without

        stored.one_of("key", PLOTS)
    return replace(study, plot=plot)


def _load_drill(preferences: Preferences, stored: Stored) -> Preferences:
    return preferences._replace(
        decks_left_out=stored.items("decks_left_out", str),
        longest_match=stored.one_of("longest_match", LONGEST_MATCHES),
        match_day=stored.day("match_day") if stored.has("match_day") else None,
    )


def _load_bookmark(preferences: Preferences, stored: Stored) -> Preferences:
    place = stored.get("chapter", str), max(0, stored.get("step", int))
    return preferences._replace(bookmark=Bookmark(*place, stored.items("finished", str)))


def _load_play(preferences: Preferences, stored: Stored) -> Preferences:
    options = PlayOptions(
        stored.one_of("length", LENGTHS),
        stored.one_of("opponent", Opponent),
        stored.one_of("pace", Pace),
        *(stored.get(name, bool) for name in ("tutor", "own_checkers", "pips", "briefing")),
    )
    return preferences._replace(play=options)


# They are loaded in this order, since the score and the grid have to fit the table.
SECTIONS = (
    _of_study(
        "table",
        "table",
        lambda study: study.setting.choice.to_json(),
        lambda study, stored, find: study.moved_to(TableChoice.from_json(stored, find)),
        whole=True,
    ),
    _of_study(
        "scoreboard",
        "score",
        lambda study: scoreboard_to_json(study.scoreboard),
        lambda study, stored, _: study.showing(scoreboard_from_json(stored)),
        whole=True,
    ),
    _of_study("grid", "grid", lambda study: study.grid.to_json(), _load_grid),
    _of_study(
        "cube",
        "efficiency and gammon rates",
        lambda study: study.own.to_json(),
        lambda study, stored, _: replace(study, own=CubeOptions.from_json(stored)),
    ),
    _of_study("plot", "plot", lambda study: study.plot.to_json(), _load_plot),
    _of_study(
        "position",
        "position",
        lambda study: study.setup.to_json(),
        lambda study, stored, _: replace(study, setup=BoardSetup.from_json(stored)),
        whole=True,
    ),
    _of_study(
        "switch",
        "switch to the position's chances",
        lambda study: study.switch.to_json(),
        lambda study, stored, _: replace(study, switch=PositionSwitch.from_json(stored)),
        whole=True,
    ),
    _of_study(
        "view",
        "tab",
        lambda study: study.view.to_json(),
        lambda study, stored, _: replace(study, view=OnView.from_json(stored)),
    ),
    _of_preferences(
        "theme",
        "theme",
        lambda preferences: {"name": preferences.theme},
        lambda preferences, stored: preferences._replace(theme=stored.one_of("name", THEMES)),
    ),
    _of_preferences(
        "window",
        "size of the window",
        lambda preferences: {"geometry": preferences.geometry},
        lambda preferences, stored: preferences._replace(geometry=stored.get("geometry", str)),
    ),
    _of_preferences(
        "sheet",
        "choices for printing",
        lambda preferences: preferences.sheet.to_json(),
        lambda preferences, stored: preferences._replace(sheet=SheetOptions.from_json(stored)),
    ),
    _of_preferences(
        "drill",
        "choice of decks",
        lambda preferences: {
            "decks_left_out": preferences.decks_left_out,
            "longest_match": preferences.longest_match,
            "match_day": preferences.match_day and preferences.match_day.isoformat(),
        },
        _load_drill,
    ),
    _of_preferences(
        "course",
        "place in the course",
        lambda preferences: preferences.bookmark._asdict(),
        _load_bookmark,
        whole=True,
    ),
    _of_preferences(
        "zoom",
        "zoom",
        lambda preferences: {"percent": preferences.zoom},
        lambda preferences, stored: preferences._replace(zoom=stored.one_of("percent", ZOOMS)),
    ),
    _of_preferences(
        "review",
        "choice of what to review",
        lambda preferences: {"plays": preferences.reviews_plays},
        lambda preferences, stored: preferences._replace(reviews_plays=stored.get("plays", bool)),
    ),
    _of_preferences(
        "play", "choices for playing", lambda preferences: preferences.play._asdict(), _load_play
    ),
    _of_preferences(
        "watch",
        "watched folder",
        lambda preferences: {"folder": preferences.watched_folder},
        lambda preferences, stored: preferences._replace(watched_folder=stored.get("folder", str)),
    ),
)
