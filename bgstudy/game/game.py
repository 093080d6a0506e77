"""A game."""

from enum import StrEnum


class CubeChoice(StrEnum):
    NO_DOUBLE = "no double"
    DOUBLE = "double"
    TAKE = "take"
    PASS = "pass"
