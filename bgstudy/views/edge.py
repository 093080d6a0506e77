"""What the window says about the players' difference in strength."""

from bgstudy.figures import brief
from bgstudy.match.strength import CHECKED_TO, ELO_PER_PR
from bgstudy.study.state import Study

_FOR_EQUALS = "Neil's numbers, the drill, the engine and match review are for equal players."


def who_is_stronger(study: Study) -> str:
    choice = study.setting.choice
    if not choice.elo:
        return "The players are equal"
    size = (
        f"{brief(abs(choice.elo) / ELO_PER_PR, 1)} PR"
        if choice.in_pr
        else f"{brief(abs(choice.elo), 0)} Elo"
    )
    return f"{'You are' if choice.elo > 0 else 'Your opponent is'} {size} stronger"


def edge_caveat(study: Study) -> str:
    if study.scoreboard.money:
        return "An edge changes only the figures at a match score, and this is money play."
    if abs(study.table.elo) > CHECKED_TO:
        return f"Beyond {CHECKED_TO} Elo the figures are an extrapolation. {_FOR_EQUALS}"
    return _FOR_EQUALS
