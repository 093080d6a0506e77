from argparse import Namespace

from bgstudy.cli.common import chosen_table, print_json
from bgstudy.figures import percent
from bgstudy.formats.scores import parse_score
from bgstudy.recall.estimate import correction, estimate
from bgstudy.recall.working import recall_working


def run(arguments: Namespace) -> None:
    score, table = parse_score(" ".join(arguments.score)), chosen_table(arguments)
    equity = table.equity(score)
    if arguments.json:
        print_json(
            away=[score.me, score.opponent],
            phase=score.phase,
            equity=equity,
            estimate=estimate(score, table),
            correction=correction(score, table),
        )
        return
    print(
        f"{score.in_words}: you win the match {percent(equity, arguments.decimals)} ({table.title})"
    )
    print("", *recall_working(score, table, decimals=arguments.decimals).lines(), sep="\n")
