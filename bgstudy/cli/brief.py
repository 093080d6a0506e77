from argparse import Namespace

from bgstudy.cli.common import chosen_table, print_json
from bgstudy.errors import CubeError
from bgstudy.formats.scores import parse_stakes
from bgstudy.match.score import Phase
from bgstudy.match.scoreboard import Side, check_cube
from bgstudy.match.stakes import Stakes
from bgstudy.views.briefing.advice import advice, all_advice, checker_advice
from bgstudy.views.briefing.edge import edge_advice
from bgstudy.views.briefing.figures import Level, briefing
from bgstudy.views.briefing.race import race_advice
from bgstudy.views.briefing.table import HOLDING_GAME, KEY, briefing_table


def _player(level: Level, side: Side) -> dict[str, object]:
    doubles, takes = level.offers.get(side), level.offers.get(side.other)
    return {
        "doubling_point": doubles.doubling._asdict() if doubles else None,
        "take_point": takes.taking._asdict() if takes else None,
        "play_on_point": doubles.play_on if doubles else None,
        "race_pips": {
            "double_from": doubles.race.from_money.double_from if doubles else None,
            "last_take": takes.race.from_money.last_take if takes else None,
        },
        "gammon_value": level.gammon_values[side],
    }


def run(arguments: Namespace) -> None:
    score, table = parse_stakes(" ".join(arguments.score)), chosen_table(arguments)
    check_cube(arguments.cube)
    if score and score.phase is Phase.CRAWFORD and arguments.cube > 1:
        raise CubeError("The cube stays on 1 in the Crawford game.")
    found = briefing(Stakes(score, table), arguments.cube)
    if arguments.json:
        print_json(
            away=[score.me, score.opponent] if score else None,
            phase=score.phase if score else None,
            cubes=[
                {"cube": level.cube} | {side.value: _player(level, side) for side in Side}
                for level in found.levels
            ],
            gammon_values={side.value: found.gammon_value(side) for side in Side},
            advice=list(filter(None, (edge_advice(found), *advice(found)))),
            race_advice=race_advice(found) or None,
            checker_advice=checker_advice(found) or None,
        )
        return
    print(f"{score.in_words} ({table.title})" if score else "Money play", end="\n\n")
    print(*all_advice(found), "", *briefing_table(found).lines(), sep="\n")
    print(
        "",
        "Doubling and take points are percentages of games won. Middle is a middle game.",
        sep="\n",
    )
    if found.levels[0].offers:
        print(HOLDING_GAME)
    if score:
        print(KEY)
