"""The minutes that a simulated player spends on a week's plan for a 7-point match."""

import statistics
import sys
from datetime import date, timedelta
from pathlib import Path

from measure import report

from bgstudy import load_table

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from pupil import Pupil

START, DAYS = date(2030, 1, 7), 7
weeks, unmet = [], 0
for seed in range(30):
    pupil = Pupil(load_table(), 7, START + timedelta(DAYS), seed)
    weeks.append([pupil.minutes_on(START + timedelta(day)) for day in range(DAYS)])
    unmet += len(pupil.syllabus.core - pupil.memories.keys())
means = sorted(map(statistics.mean, weeks))
spread = f"from {means[0]:.1f} to {means[-1]:.1f} over {len(weeks)} weeks"
report("A day of the plan, on average", statistics.mean(means), "min", 23, detail=spread)
report("The longest day of a usual week", statistics.median(map(max, weeks)), "min")
report(f"Of the {len(pupil.syllabus.core)} promised cards, those not met in time", unmet, "", 0)
