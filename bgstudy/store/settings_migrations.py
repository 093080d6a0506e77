"""From each version of the settings to the next.

A migration only moves values, and never judges them: the loader does that, section by section.
It must not use today's code for a format, which will change.
"""

from collections.abc import Callable

from bgstudy.formats.stored import Json


def _into_sections(old: Json) -> Json:
    """Version 1 had the whole study in one object, and named a table by its key alone."""
    study = old["study"] if isinstance(old.get("study"), dict) else {}

    def some(source: Json, *names: str) -> Json:
        return {name: source.get(name) for name in names}

    def table(key: object) -> Json:
        # A table that was given by its file had an empty key, and its path was not kept.
        imported = not isinstance(key, str) or not key or key.startswith("imported-")
        return {"origin": "imported" if imported else "built-in", "key": key}

    sides = study["board"] if isinstance(study.get("board"), list) else []
    compared = table(study["compared"]) if study.get("compared") else None
    return {
        "table": table(study.get("table")) | some(study, "stronger"),
        "scoreboard": study.get("scoreboard", {}),
        "grid": {"key": study.get("grid"), "compared": compared}
        | some(study, "overlay", "size", "decimals", "both_halves", "method"),
        "cube": some(study, "taker", "efficiency", "gammons", "wins"),
        "plot": {"key": study.get("plot")} | some(study, "zoomed"),
        "position": dict(zip(("mine", "theirs"), sides, strict=False))
        | some(study, "on_roll", "dice", "pasted"),
        "switch": {"on": bool(study.get("pasted")), "measured": False, "wins": None},
        "view": {"tab": study.get("tab"), "detail": "why"},
        "theme": {"name": old.get("theme")},
        "window": some(old, "geometry"),
        "sheet": old.get("sheet", {}),
        "drill": some(old, "decks_left_out", "longest_match"),
    }


def _to_real_games(old: Json) -> Json:
    """Version 3 has the efficiency of real games, stored as null, and kinds of position.

    The old default of 0.5 becomes real games, and no gammons at all become a race.
    """
    new = dict(old)
    if isinstance(cube := old.get("cube"), dict):
        none = {"gammon": 0, "backgammon": 0}
        race = cube.get("gammons") == {"mine": none, "theirs": none}
        new["cube"] = {
            "taker": cube.get("taker"),
            "efficiency": None if cube.get("efficiency") == 0.5 else cube.get("efficiency"),
            "rates": {"kind": "race"} if race else cube.get("gammons"),
            "wins": cube.get("wins"),
        }
    if isinstance(switch := old.get("switch"), dict):
        new["switch"] = {"on": switch.get("on"), "efficiency": None, "wins": switch.get("wins")}
    return new


def _with_keys(old: Json, added: dict[str, Json]) -> Json:
    return old | {
        key: old[key] | more for key, more in added.items() if isinstance(old.get(key), dict)
    }


def _with_edge_and_race_length(old: Json) -> Json:
    """Version 4 has the players' difference in strength, and a length for the grid of last takes."""
    return _with_keys(old, {"table": {"elo": 0, "in_pr": False}, "grid": {"pips": 70}})


def _with_match_day_and_quiz(old: Json) -> Json:
    """Version 5 has a date for the drill's plan, and the boards on a page of a quiz.

    Its sections for the course and the zoom start afresh.
    """
    return _with_keys(old, {"drill": {"match_day": None}, "sheet": {"boards": 6}})


def _with_role_and_gammon_unit(old: Json) -> Json:
    """Version 6 knows whose decision is on the board, its figures' source, and the unit of gammons."""
    position = old.get("position")
    doubled = isinstance(position, dict) and ":D:" in str(position.get("pasted"))
    added: dict[str, Json] = {
        "position": {"role": "taker" if doubled else None, "source": "pasted"},
        "view": {"gammons_of_wins": False},
    }
    return _with_keys(old, added)


def _with_checker_review(old: Json) -> Json:
    """Version 7 can turn the review of plays off, and keeps the plays of a pasted analysis."""
    return old | {"review": {"plays": True}}


def _with_play(old: Json) -> Json:
    """Version 8 has a section for the Play tab, which starts afresh."""
    return old


def _with_watched_folder(old: Json) -> Json:
    """Version 9 can name a folder to watch for matches."""
    return old | {"watch": {"folder": ""}}


MIGRATIONS: tuple[Callable[[Json], Json], ...] = (
    _into_sections,
    _to_real_games,
    _with_edge_and_race_length,
    _with_match_day_and_quiz,
    _with_role_and_gammon_unit,
    _with_checker_review,
    _with_play,
    _with_watched_folder,
)
