"""Why the best play beats another: the trade of wins for gammons, the board, and the score.

Each sentence is a claim, and `tests/views/test_play_claims.py` checks each one.
"""

from collections.abc import Iterator

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Chances, RankedPlay
from bgstudy.analysis.plays import Across, PlainScore, gammon_values, loss_of, ranked_play
from bgstudy.figures import number, signed
from bgstudy.game.board import Board
from bgstudy.game.notation import play_text
from bgstudy.reading.differences import differences
from bgstudy.review.decision import ERROR
from bgstudy.working import Step, Working

TOSS_UP, CLEARLY = 0.005, 0.04  # losses that are as good as none, and that are clearly wrong
_SLIGHT = 0.3  # games in 100
_A_GAME_IN_100 = 0.02  # of equity
_GAMMONS = ("More gammons won", "Fewer gammons won"), ("Fewer gammons lost", "More gammons lost")


def _the_trade(ranked: Analysis, best: Chances, other: Chances, title: str, loss: float) -> Working:
    """This sum leaves out the cube, so it is given only where it explains much of the `loss`."""
    position = ranked.position
    gains = best.gammons - other.gammons, other.gammons_lost - best.gammons_lost
    values = gammon_values(ranked.stakes, position.scoreboard.cube)
    wins = round(100 * (best.wins - other.wins), 1)
    steps, gammons = [Step("More wins", "", signed(wins, 1))], 0.0
    for (better, worse), gain, value in zip(_GAMMONS, gains, values, strict=True):
        games, value = round(100 * gain, 1), round(value, 2)
        if abs(worth := round(games * value, 1)) >= _SLIGHT:
            product = f"{number(abs(games))} × {number(value, 2)}"
            steps.append(Step(better if games > 0 else worse, product, signed(worth, 1)))
            gammons += worth
    too_little = round(wins + gammons, 1) * _A_GAME_IN_100 < loss / 3
    if too_little or (position.jacoby and steps[1:]):  # gammons may never count
        return Working(title)
    note = f"In 100 games the best play wins {number(abs(wins))} {'fewer' if wins < 0 else 'more'}"
    if not steps[1:]:
        return Working(title, note=f"{note}.")
    joint, verb = (
        "but" if wins * gammons < 0 else "and",
        "gains" if gammons >= 0 else "gives up only",
    )
    note += f", {joint} {verb} {number(abs(gammons))} through the gammons."
    steps[0] = steps[0]._replace(label="Fewer wins" if wins < 0 else "More wins")
    return Working(title, (*steps, Step("In all", "", signed(wins + gammons, 1))), note)


def the_score(ranked: Analysis, across: Across, played: Board | None = None) -> str | None:
    """What the score does to this roll. It speaks only where the engine agrees with the list on view."""
    here, money = across[None].plays, across[PlainScore.MONEY].plays
    best = ranked.plays[0].play.board
    losses = {at: loss_of(found.plays, best) or 0 for at, found in across.items()}
    if losses[None] >= ERROR or len(here) < 2:
        return None
    if max(losses.values()) <= TOSS_UP:
        return "The score makes no difference: the same play is right at each of the four plain scores."
    if ranked.stakes.money:
        return None
    wrong_here = played and min(loss_of(each, played) or 0 for each in (here, ranked.plays))
    if played and wrong_here and wrong_here >= CLEARLY and (loss_of(money, played) or 0) <= TOSS_UP:
        text = play_text(ranked.position.board, _in(across, played).play)
        return f"The score is the cause: for money, {text} would be right."
    if losses[PlainScore.MONEY] <= TOSS_UP:
        return "This score makes no difference to the choice: the same play is right for money."
    text = play_text(ranked.position.board, money[0].play)
    cost = loss_of(ranked.plays, money[0].play.board)
    cost = loss_of(here, money[0].play.board) or 0 if cost is None else cost
    if round(cost, 3) < ERROR:
        return (
            f"The score hardly matters: the money play, {text}, loses only {number(cost, 3)} here."
        )
    return f"The score matters: the money play, {text}, loses {number(cost, 3)} here."


def _in(across: Across, board: Board) -> RankedPlay:
    found = ranked_play(across[None].plays, board)
    assert found is not None  # the engine lists every legal play
    return found


def compared_with(ranked: Analysis, chosen: Board | None) -> RankedPlay | None:
    """The play that the user chose, or if that is the best or there is none, the second best."""
    others = ranked.plays[1:]
    return (ranked_play(others, chosen) if chosen else None) or next(iter(others), None)


def why_play(ranked: Analysis, chosen: Board | None) -> Iterator[Working]:
    board, best, other = ranked.position.board, ranked.plays[0], compared_with(ranked, chosen)
    if other is None:
        return
    loss, name = loss_of(ranked.plays, other.play.board) or 0, play_text(board, other.play)
    if round(loss, 3) == 0:
        yield Working(f"{name} is as good as {play_text(board, best.play)}")
    else:
        title = f"Why {play_text(board, best.play)} beats {name}, by {number(loss, 3)}"
        if best.chances and other.chances:
            yield _the_trade(ranked, best.chances, other.chances, title, loss)
        else:
            yield Working(title)
    yield from differences(board, best.play.board, other.play.board, "The other")
