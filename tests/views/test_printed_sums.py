"""A player who checks a working with a calculator must get the printed result."""

import re
from decimal import Decimal
from random import Random

from studies import random_study

from bgstudy.analysis.choices import Role
from bgstudy.views.cube.answer import cube_working, in_your_head, why_no_plot
from bgstudy.views.position.why import explain
from bgstudy.views.table.shown import inspect
from bgstudy.working import Working

SYMBOLS = str.maketrans(
    {"−": "-", "×": "*", "÷": "/", "¼": ".25", "½": ".5", "¾": ".75", "⅓": "(1/3)", "⅔": "(2/3)"}
)


def workings_of(study):
    yield from cube_working(study)
    yield from (part for parts in inspect(study) if isinstance(parts, tuple) for part in parts)
    if not why_no_plot(study):
        yield in_your_head(study)
    for decision in Role:
        explanation = study.analysis and explain(study.analysis, decision)
        yield from explanation.workings if explanation else ()


def test_every_printed_sum_gives_its_printed_result():
    random, checked = Random(3), 0
    for _ in range(500):
        workings = (each for each in workings_of(random_study(random)) if isinstance(each, Working))
        for step in (step for working in workings for step in working.steps):
            written = step.sum.translate(SYMBOLS).replace("%", "/100")
            printed = step.result.translate(SYMBOLS).removesuffix("%")
            is_sum = re.fullmatch(r"[\d.+*/() -]+", written) and re.search(r" [-+*/] ", written)
            if not is_sum or not re.fullmatch(r"[-+]?[\d.]+", printed):
                continue
            found = eval(re.sub(r"([\d.]+/100)", r"(\1)", written))
            rounding = 0.5 * 10.0 ** Decimal(printed).as_tuple().exponent + 1e-9
            scales = (1, 100) if step.result.endswith("%") else (1,)
            assert any(abs(found * scale - float(printed)) <= rounding for scale in scales), step
            checked += 1
    assert checked > 2000
