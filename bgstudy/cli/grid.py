from argparse import Namespace
from dataclasses import replace

from bgstudy.cli.common import chosen_gammons, chosen_table, print_json
from bgstudy.errors import BgstudyError, quoted
from bgstudy.export.grid_text import as_spreadsheet, as_table
from bgstudy.study.state import Study
from bgstudy.views.table.grids import GRIDS, grid_view


def run(arguments: Namespace) -> None:
    name = arguments.name.lower()
    if name not in GRIDS:
        raise BgstudyError(f"There is no grid {quoted(name)}: choose from {', '.join(GRIDS)}.")
    if arguments.json and arguments.csv:
        raise BgstudyError("Choose one of --json and --csv.")
    start = Study.of(chosen_table(arguments))
    view = grid_view(
        replace(
            start,
            grid=name,
            overlay="none",
            size=start.size if arguments.size is None else arguments.size,
            decimals=arguments.decimals,
            scoreboard=start.scoreboard.with_cube(arguments.cube),
            efficiency=arguments.efficiency,
            gammons=chosen_gammons(arguments),
        )
    )
    if arguments.json:
        values = [[cell.value for cell in row] for row in view.cells]
        level = values[0][0]
        print_json(
            cells=[row[1:] for row in values[1:]],
            post_crawford_leading=[level, *values[0][2:]],
            post_crawford_trailing=[level, *(row[0] for row in values[2:])],
        )
    elif arguments.csv:
        print(as_spreadsheet(view), end="")
    else:
        print(as_table(view))
