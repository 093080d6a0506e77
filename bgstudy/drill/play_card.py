"""A card that shows a roll at a score, and asks for its best play."""

from collections.abc import Callable, Iterator

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.plays import gammon_values, loss_of, most_like
from bgstudy.drill.card import Card, NoCard
from bgstudy.drill.keys import RightPlay
from bgstudy.figures import number
from bgstudy.game.board import Board
from bgstudy.review.decision import ERROR
from bgstudy.study.state import Study
from bgstudy.views.plays.listing import plays_working
from bgstudy.views.plays.why import why_play
from bgstudy.views.position.verdict import source_of
from bgstudy.working import Working

TOLERANCE = f"right within {number(ERROR, 3)} of the best"
_LISTED = 5


def what_counts(ranked: Analysis) -> str:
    stakes, cube = ranked.stakes, ranked.position.scoreboard.cube
    mine, theirs = (number(value, 2) for value in gammon_values(stakes, cube))
    like = most_like(stakes, cube)
    verb = "is" if like.scoreboard.score == stakes.score else "is most like"
    return (
        f"This {verb} {like.in_words}. Your gammon is worth {mine}, and your opponent's {theirs}."
    )


def play_card(
    ranked: Analysis, open_it: Callable[[Study], Study], note: str = "", rival: Board | None = None
) -> Card:
    """The feedback sets the best play against the player's, or if that was the best, against the `rival`."""
    position, key = ranked.position, RightPlay(ranked.position, ranked.plays)
    if not position.dice or len(ranked.plays) < 2:
        raise NoCard("That position has no choice of plays to ask.")

    def against(given: str) -> Iterator[Working]:
        made = key.read(given) if given else None
        return why_play(ranked, made if made and loss_of(ranked.plays, made) else rival)

    return Card(
        "You have {}-{} to play. What is the best play?".format(*position.dice),
        key,
        Working("", note=note),
        open_it,
        position.scoreboard,
        position,
        () if position.jacoby else (what_counts(ranked),),
        answer=f"The best play is {key.shown}.",
        tolerance=TOLERANCE,
        reasons=(plays_working(ranked, _LISTED)._replace(note=f"{source_of(ranked)}."),),
        against=against,
    )
