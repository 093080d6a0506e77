"""What the commands share."""

import json
import sys
from argparse import Namespace
from contextlib import suppress

from bgstudy.cube.gammons import Gammons, Rates
from bgstudy.match.strength import with_edge
from bgstudy.match.table import Origin, Table
from bgstudy.store.builtin import DEFAULT, load_table


def tell(message: str) -> None:
    """Write a line on standard error, which may have been closed."""
    with suppress(OSError):
        print(f"bgstudy: {message}", file=sys.stderr)


def table_as_written(arguments: Namespace) -> Table:
    table = load_table(DEFAULT if arguments.table is None else arguments.table)
    if table.id.origin is Origin.FILE:
        for note in table.notes:
            tell(f"note on {table.name}: {note}")
    return table


def chosen_table(arguments: Namespace) -> Table:
    table = table_as_written(arguments)
    if arguments.edge is None:
        return table
    return with_edge(table, arguments.edge)


def chosen_gammons(arguments: Namespace) -> Gammons:
    rates = zip(arguments.gammons, arguments.backgammons, strict=True)
    return Gammons(*(Rates(gammon / 100, backgammon / 100) for gammon, backgammon in rates))


def print_json(**figures: object) -> None:
    print(json.dumps(figures, allow_nan=False))
