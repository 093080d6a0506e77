"""The scores at which players lose the most on the cube. docs/methods.md gives the evidence."""

from collections.abc import Mapping

from bgstudy.match.score import Score

_COSTLIEST = {(5, 5), (4, 5), (3, 5), (3, 4)}  # the leader's points away, and the trailer's
_SHORT = 5
_OWN_LOSSES = 12  # a score with a sixth of the player's own losses joins the costliest


def is_costliest(score: Score) -> bool:
    return (score.leader_needs, score.trailer_needs) in _COSTLIEST


def score_weight(score: Score | None, length: int, own_shares: Mapping[Score, float]) -> float:
    """`own_shares` are each score's share of what the player has lost in their own matches."""
    if score is None:
        return 2
    weight = 1
    if is_costliest(score):
        weight = 3
    elif score.trailer_needs <= _SHORT or score.leader_needs == length:  # every match starts there
        weight = 2
    return weight + _OWN_LOSSES * own_shares.get(score, 0)
