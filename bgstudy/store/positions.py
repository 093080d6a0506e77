"""Saved positions, one JSON file each, so that two windows never overwrite each other's."""

import json
import os
from datetime import UTC, datetime
from pathlib import Path

from bgstudy.drill.card import CardId
from bgstudy.errors import PositionError
from bgstudy.formats.positions.report_json import report_from_json, report_to_json
from bgstudy.position.analysis import Source
from bgstudy.position.report import Report
from bgstudy.store.files import UNREADABLE, read_text, remove_file, write_file
from bgstudy.study.saved import SavedPosition, snapshot
from bgstudy.study.state import Study

VERSION = 1
LONGEST_NOTE = 2000


class SavedPositions:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.problems: list[str] = []

    def all(self) -> list[SavedPosition]:
        """The newest first. A file that cannot be read is left alone, and named in `problems`."""
        found, self.problems = [], []
        for path in self._folder.glob("*.json"):
            try:
                found.append(_read(path))
            except UNREADABLE:
                self.problems.append(
                    f"{path} is damaged, or from a newer bgstudy, and has been left as it is."
                )
        return sorted(found, key=lambda saved: saved.saved_at, reverse=True)

    def add(self, figures: Report, source: Source | None, note: str) -> SavedPosition:
        saved = SavedPosition(
            os.urandom(6).hex(), note, datetime.now(UTC).isoformat(), figures, source
        )
        self._keep(saved)
        return saved

    def card_for(self, study: Study) -> CardId:
        """The drill's card for the position on the board, which is saved unless it already is."""
        if study.analysis is None or study.analysis.action is None:
            raise PositionError("Only a position with a cube verdict can be drilled.")
        same = (
            each
            for each in self.all()
            if each.has_decision and each.figures.position.key == study.position.key
        )
        return CardId("position", 0, (next(same, None) or self.add(*snapshot(study), "")).key)

    def _keep(self, saved: SavedPosition) -> None:
        if len(saved.note) > LONGEST_NOTE:
            raise PositionError(f"A note can be {LONGEST_NOTE} characters long at most.")
        stored = {
            "version": VERSION,
            "note": saved.note,
            "saved_at": saved.saved_at,
            "source": saved.source,
            "figures": report_to_json(saved.figures),
        }
        write_file(
            self._folder / f"{saved.key}.json",
            json.dumps(stored, indent=1).encode(),
            make_folder=True,
        )

    def remove(self, key: str) -> None:
        remove_file(self._folder / f"{key}.json")


def _read(path: Path) -> SavedPosition:
    stored = json.loads(read_text(path))
    if stored["version"] != VERSION:
        raise ValueError("version")
    source = Source(stored["source"]) if stored["source"] else None
    return SavedPosition(
        path.stem,
        str(stored["note"]),
        str(stored["saved_at"]),
        report_from_json(stored["figures"]),
        source,
    )
