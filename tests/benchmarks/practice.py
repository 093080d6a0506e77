"""How well the engine plays a practice match, and how long a match takes."""

import csv
import sys
from pathlib import Path
from random import Random
from statistics import mean, median
from time import perf_counter

from measure import open_window, report, seconds, wait_until

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from practising import TABLE, play_through, referee_for, sound_choice

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import costs
from bgstudy.analysis.evaluation import Values
from bgstudy.engine.ranking import chosen
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.making import typed_play
from bgstudy.play import opponent
from bgstudy.play.options import Pace, PlayOptions
from bgstudy.play.referee import CHOICES, Stage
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
        shown, stops = play_through(referee, lambda game: sound_choice(game, 2))
        minutes.append((shown + THINKING * len(stops)) / 60)
        questions.append(len(stops))
    detail = f"from {min(minutes):.1f} to {max(minutes):.1f}, with {median(questions):.0f} stops"
    report("The median 7-point match", median(minutes), "min", 6, detail=detail)


def measure_the_waits():
    """In the real window at the fastest pace, with a user who answers at once, and errs one time in ten."""
    _, window = open_window(1366, 768)
    window.model.show_tab("play")
    page, random, waits, gaps, idle_since = window.panels.page("play").widget, Random(1), [], [], []
    runner, page.random = page.runner, Random(1)

    def waiting():
        return runner.stage is Stage.ENGINE and not runner.showing

    def watch():
        if waiting() and not idle_since:
            idle_since.append(perf_counter())
        elif idle_since and not waiting():
            gaps.append(perf_counter() - idle_since.pop())

    desk = window.panels.desk
    desk.prefer(desk.home.preferences._replace(play=PlayOptions(25, pace=Pace.FAST)))
    page.table.enter.click()
    wait_until(lambda: not runner.order.busy)  # the engine loads while the briefing is read
    page.table.enter.click()
    runner.changed.connect(watch)
    while len(waits) < 100 and (
        wait_until(lambda: runner.stage is not Stage.ENGINE) or runner.stage
    ):
        button = page.table.enter
        if options := CHOICES.get(runner.stage):
            right = sound_choice(runner.referee.match.game)
            button = page.table.answers[random.choice(options) if random.random() < 0.2 else right]
        elif runner.stage is Stage.TUTOR:
            button = page.table.take_back
        waits.append(
            seconds(
                lambda b=button: (b.click(), wait_until(lambda: not waiting()), window.repaint())
            )
        )
    report(
        f"The longest wait after any of {len(waits)} answers",
        max(waits),
        "s",
        0.2,
        detail=f"the median is {median(waits):.3f}",
    )
    report("The longest that the engine held up the game", max(gaps, default=0), "s", 0.2)
    window.close()


if __name__ == "__main__":
    measure_the_waits()
    if REFERENCE.exists():
        measure_the_engine()
    measure_a_match()
