"""How well the engine plays a practice match, and how long a match takes."""

import csv
import sys
from pathlib import Path
from statistics import mean, median

from measure import report

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from practising import TABLE, play_through, referee_for, sound_choice

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import costs
from bgstudy.analysis.evaluation import Values
from bgstudy.engine.ranking import chosen
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.making import typed_play
from bgstudy.play import opponent
from bgstudy.review.judge import cube_figures

REFERENCE = Path(__file__).resolve().parents[3] / "shared" / "reference"
THINKING = 2  # seconds that the user takes for each question, and after each game


def real(name):
    with (REFERENCE / name).open(encoding="utf-8") as file:
        return [(parse_xgid(row["xgid"]), row) for row in csv.DictReader(file)]


def play_loss(position, row):
    """A play that is not among the candidates is taken to be as bad as the worst of them."""
    listed = (each.split(" = ") for each in row["candidates"].split("; "))
    equities = {
        typed_play(position.board, position.dice, text).board: float(equity)
        for text, equity in listed
    }
    best = max(equities.values())
    return best - equities.get(chosen(position).board, min(*equities.values(), best - 0.02))


def measure_the_engine():
    losses = [play_loss(*each) for each in real("real-plays.csv")]
    report("The engine's plays lose", 1000 * mean(losses), "/1000", 3)
    doubles, takes = [], []
    for position, row in real("real-cubes.csv"):
        analysis = Analysis(cube_figures(position, TABLE, True), TABLE)
        cost = costs(Values(float(row["no_double"]), float(row["double_take"]), 1))
        doubles.append(cost.get(opponent.on_roll(analysis, None), 0))
        takes.append(cost.get(opponent.when_doubled(analysis, None), 0))
    report("The best opponent's doubles lose", 1000 * mean(doubles), "/1000", 2)
    report("Its takes and passes lose", 1000 * mean(takes), "/1000", 2)


def measure_a_match():
    """The times for which the window shows each act are added up, without waiting for them."""
    minutes, questions = [], []
    for seed in range(20):
        referee = referee_for(seed, plies=3)
        seconds, stops = play_through(referee, lambda game: sound_choice(game, 2))
        minutes.append((seconds + THINKING * len(stops)) / 60)
        questions.append(len(stops))
    detail = f"from {min(minutes):.1f} to {max(minutes):.1f}, with {median(questions):.0f} stops"
    report("The median 7-point match", median(minutes), "min", 6, detail=detail)


if __name__ == "__main__":
    if REFERENCE.exists():
        measure_the_engine()
    measure_a_match()
