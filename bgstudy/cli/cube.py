from argparse import Namespace
from dataclasses import replace

from bgstudy.cli.common import chosen_gammons, chosen_table, print_json
from bgstudy.cube.double import Double
from bgstudy.cube.gammons import TYPICAL
from bgstudy.cube.window import DoublingWindow
from bgstudy.cube.working import doubler_working, gammon_working, live_warning, take_point_working
from bgstudy.figures import number, percent
from bgstudy.formats.scores import parse_stakes


def run(arguments: Namespace) -> None:
    score, table = parse_stakes(" ".join(arguments.score)), chosen_table(arguments)
    double = Double(score, table, arguments.cube, chosen_gammons(arguments))
    efficiency, decimals = arguments.efficiency, arguments.decimals
    take_point, window = double.take_point(efficiency), DoublingWindow(double, efficiency)
    if arguments.json:
        print_json(
            naive_take_point=double.naive_take_point,
            take_point=take_point,
            live_take_point=double.live_take_point,
            recube_take_point=double.recube_take_point,
            window_opens=window.opens(last_roll=True),
            gammon_value=double.gammon_value,
            cash_point=window.cash_point,
            too_good=window.too_good,
        )
        return
    where = f"at {score.in_words} ({table.title})" if score else "for money"
    workings = [gammon_working(double.stakes, double.cube, decimals)]
    if double.why_impossible:
        print(f"No double {where}. {double.why_impossible}")
    else:
        print(f"Doubled to {2 * double.cube} {where}: take from {percent(take_point, decimals)}")
        print(f"Recube efficiency {number(efficiency, 2)}, {double.gammons.described()}.")
        if not double.gammons:
            typical = replace(double, gammons=TYPICAL).take_point(efficiency)
            print(f"If 20% of each side's wins are gammons: {percent(typical, decimals)}.")
        print(f"Fully live: {percent(double.live_take_point, decimals)}.{live_warning(double)}")
        workings[:0] = [
            take_point_working(double, efficiency, decimals),
            doubler_working(window, decimals),
        ]
    for working in workings:
        print("", *working.lines(), sep="\n")
