"""The four choices with the cube."""

from enum import StrEnum


class CubeChoice(StrEnum):
    """What a player can do with the cube. A double that answers a double is a beaver."""

    NO_DOUBLE = "no double"
    DOUBLE = "double"
    TAKE = "take"
    PASS = "pass"
