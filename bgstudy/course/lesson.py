"""One step of the tour."""

from typing import NamedTuple

from bgstudy.study.state import Study


class Lesson(NamedTuple):
    title: str
    text: str
    study: Study
    question: str = ""
    answer: str = ""
