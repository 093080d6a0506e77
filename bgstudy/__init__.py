"""Backgammon match play: equities, take points and the working behind them.

The names in `__all__` are the public API. Every submodule is internal.
"""

from bgstudy.cube.double import Double
from bgstudy.cube.gammons import Gammons, Rates
from bgstudy.errors import BgstudyError
from bgstudy.formats.scores import parse_score
from bgstudy.match.score import Score
from bgstudy.match.table import Table
from bgstudy.recall.estimate import correction, estimate
from bgstudy.store.builtin import load_table
from bgstudy.version import VERSION

__version__ = VERSION
__all__ = [
    "BgstudyError",
    "Double",
    "Gammons",
    "Rates",
    "Score",
    "Table",
    "correction",
    "estimate",
    "load_table",
    "parse_score",
]
