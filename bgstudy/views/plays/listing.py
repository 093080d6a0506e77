"""The plays of a roll as lists: with their losses, and with the best at each plain score."""

from collections.abc import Sequence

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import RankedPlay
from bgstudy.analysis.plays import Across, PlainScore, loss_of
from bgstudy.display.plot import Ink
from bgstudy.display.rows import Column, Field, Row, Rows
from bgstudy.figures import DASH, number, percent
from bgstudy.game.board import Board
from bgstudy.game.notation import play_text
from bgstudy.review.decision import BLUNDER, ERROR
from bgstudy.working import Step, Working

_COLUMNS = (
    Column("Play", gives_way=True),
    Column("Loss", True, tip="The normalised equity that the play loses against the best."),
    Column("Wins", True, tip="The mover's wins after the play."),
    Column("Gam.", True, tip="The mover's gammons after the play, of all games."),
    Column("Opp.", True, tip="The opponent's gammons after the play, of all games.", spare=True),
    Column("Ply", True, tip="How far ahead the play was looked at.", spare=True),
)
_HEADINGS = {
    None: ("Here", "At this score."),
    PlainScore.DOUBLE_MATCH_POINT: ("DMP", "At double match point, where only wins count."),
    PlainScore.GAMMON_GO: ("Go", "At gammon go, where the mover's gammons count."),
    PlainScore.GAMMON_SAVE: ("Save", "At gammon save, where the opponent's gammons count."),
    PlainScore.MONEY: ("Money", "For money, where both players' gammons count."),
}
SCORES_KEY = "DMP is double match point. Go and Save are gammon go and gammon save."


def loss_field(loss: float | None, is_best: bool) -> Field:
    if is_best or loss is None:
        return Field("best", Ink.TAKE, True) if is_best else Field(DASH, Ink.MUTED)
    return Field(number(loss, 3), Ink.PASS if loss >= ERROR else Ink.TEXT, loss >= BLUNDER)


def play_rows(ranked: Analysis) -> Rows:
    def row(each: RankedPlay) -> Row:
        chances, board = each.chances, each.play.board
        shares = (chances.wins, chances.gammons, chances.gammons_lost) if chances else (None,) * 3
        return (
            Field(play_text(ranked.position.board, each.play)),
            loss_field(loss_of(ranked.plays, board), each is ranked.plays[0]),
            *(Field(percent(share).removesuffix("%")) for share in shares),
            Field(str(each.plies or ""), Ink.MUTED),
        )

    return Rows(_COLUMNS, [row(each) for each in ranked.plays])


def plays_working(ranked: Analysis, most: int, made: Board | None = None) -> Working:
    """The best few, and the play that was `made`, for text and for paper."""
    steps = tuple(
        Step(
            row[0].text,
            f"{row[2].text}% wins, {row[3].text}% gammons" * bool(each.chances),
            row[1].text,
        )
        for place, (row, each) in enumerate(
            zip(play_rows(ranked).first(len(ranked.plays)), ranked.plays, strict=True)
        )
        if place < most or each.play.board == made
    )
    return Working("The plays, and what each loses", steps)


def _lists(ranked: Analysis, across: Across) -> dict[PlainScore | None, Sequence[RankedPlay]]:
    """The list on view speaks for this score, whoever made it."""
    return {None: ranked.plays} | {at: across[at].plays for at in PlainScore}


def bests(ranked: Analysis, across: Across) -> list[RankedPlay]:
    return list({each[0].play.board: each[0] for each in _lists(ranked, across).values()}.values())


def across_rows(ranked: Analysis, across: Across) -> Rows:
    """Each play that is best somewhere, with what it loses at each score."""
    lists = _lists(ranked, across).values()
    rows = [
        (
            Field(play_text(ranked.position.board, play)),
            *(loss_field(loss_of(at, play.board), at[0].play.board == play.board) for at in lists),
        )
        for play, *_ in bests(ranked, across)
    ]
    columns = (Column(name, True, tip=tip) for name, tip in _HEADINGS.values())
    return Rows((Column("The best play", gives_way=True), *columns), rows)


def best_at(across: Across) -> dict[PlainScore, str | None]:
    """There is none where nothing can move."""
    found = {at: across[at].plays[0].play for at in PlainScore}
    board = across[None].position.board
    return {at: play_text(board, play) if play.moves else None for at, play in found.items()}


def best_at_working(across: Across) -> Working:
    steps = (Step(at.where.capitalize(), play or DASH) for at, play in best_at(across).items())
    return Working("The best play", tuple(steps))
