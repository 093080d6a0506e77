from argparse import Namespace
from dataclasses import replace

from bgstudy.cli.common import chosen_gammons, chosen_table, print_json
from bgstudy.errors import BgstudyError, quoted
from bgstudy.export.grid_text import as_spreadsheet, as_table
from bgstudy.study.cube_options import CubeOptions
from bgstudy.study.grid_options import GridOptions
from bgstudy.study.state import Study
from bgstudy.views.table.grids import GRIDS
from bgstudy.views.table.overlays.equities import NONE


def run(arguments: Namespace) -> None:
    name = arguments.name.lower()
    if name not in GRIDS:
        raise BgstudyError(f"There is no grid {quoted(name)}: choose from {', '.join(GRIDS)}.")
    if arguments.json and arguments.csv:
        raise BgstudyError("Choose one of --json and --csv.")
    start = Study.of(chosen_table(arguments)).with_gammons_of_wins()  # the unit of --gammons
    size = start.size if arguments.size is None else arguments.size
    study = replace(
        start.showing(start.scoreboard.with_cube(arguments.cube)),
        grid=GridOptions(name, NONE.key, size, arguments.decimals, pips=arguments.pips),
        own=CubeOptions(efficiency=arguments.efficiency, rates=chosen_gammons(arguments)),
    )
    view = GRIDS[name].view(study)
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
