"""The chapters of the course, in order."""

from bgstudy.course.chapters import (
    bearoffs,
    doubling,
    equities,
    own_matches,
    plays,
    races,
    reading,
    taking,
)
from bgstudy.course.lesson import Chapter, Lesson, Tables
from bgstudy.study.state import Study

CHAPTERS = (
    equities.THE_TABLE,
    equities.NEILS_NUMBERS,
    equities.CRAWFORD,
    taking.RISK_AND_GAIN,
    taking.GAMMONS,
    taking.THE_RECUBE,
    reading.READING,
    doubling.WHEN_TO_DOUBLE,
    doubling.SPECIAL_SCORES,
    races.RACES,
    plays.PLAYING_THE_SCORE,
    own_matches.OWN_MATCHES,
    bearoffs.BEAROFFS,
)
REQUIRED = sum(not chapter.optional for chapter in CHAPTERS)  # the optional ones come after these
_TABLE, _SIZE = "rockwell-kazaross", 7  # the questions are about scores beyond this size


def lessons_of(chapter: Chapter, tables: Tables) -> list[Lesson]:
    return chapter.lessons(Study.of(tables(_TABLE)).with_size(_SIZE), tables)
