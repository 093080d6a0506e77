from argparse import Namespace
from dataclasses import replace

from bgstudy.cli.common import chosen_gammons, chosen_table, print_json
from bgstudy.cube.double import Double
from bgstudy.cube.doubler_working import doubling_point_text, doubling_working, play_on_working
from bgstudy.cube.kinds import MIDDLE_GAME
from bgstudy.cube.recube import REAL, efficiency_in_words
from bgstudy.cube.window import DoublingWindow
from bgstudy.cube.working import gammon_working, live_warning, take_point_working
from bgstudy.figures import percent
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
            real_efficiency=double.real_efficiency,
            real_take_point=double.real_take_point,
            doubling_point=double.doubling_point,
            play_on_point=double.play_on_point,
        )
        return
    where = f"at {score.in_words} ({table.title})" if score else "for money"
    workings = [gammon_working(double.stakes, double.cube, decimals)]
    if double.why_impossible:
        print(f"No double {where}. {double.why_impossible}")
    else:
        print(f"Doubled to {2 * double.cube} {where}: take from {percent(take_point, decimals)}")
        print(f"At {efficiency_in_words(efficiency)}, {double.gammons.described()}.")
        if efficiency != REAL:
            print(f"In real games: take from {percent(double.real_take_point, decimals)}.")
        if not double.gammons:
            middle_game = replace(double, gammons=MIDDLE_GAME.gammons).real_take_point
            print(f"In a real middle game, with its gammons: {percent(middle_game, decimals)}.")
        print(f"Fully live: {percent(double.live_take_point, decimals)}.{live_warning(double)}")
        point = doubling_point_text(double.doubling_point, decimals)
        print(f"The doubler's doubling point in real games: {point}.")
        if table.elo and score:
            equal = replace(double, table=table.without_edge)
            print(
                f"For equal players in real games: take from {percent(equal.real_take_point, decimals)}, "
                f"and the doubling point is {doubling_point_text(equal.doubling_point, decimals)}."
            )
        real = DoublingWindow(double, REAL)
        workings[:0] = [
            take_point_working(double, efficiency, decimals),
            doubling_working(real, decimals, in_full=True)._replace(
                title="Doubling point, in real games"
            ),
            play_on_working(real, decimals),
        ]
    for working in workings:
        print("", *working.lines(), sep="\n")
