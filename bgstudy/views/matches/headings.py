"""What the Matches tab says above its lists: a title, and a line or two beneath it."""

from collections.abc import Sequence

from bgstudy.figures import count
from bgstudy.record.match import Match
from bgstudy.review.decision import Decision, Tally
from bgstudy.review.shelf import Names
from bgstudy.review.totals import PlayTotals, Selection, Totals
from bgstudy.views.matches.lists import called, seats_in_order
from bgstudy.views.matches.summary import ENOUGH_DECISIONS
from bgstudy.views.matches.words import (
    ALL,
    MISTAKES,
    match_subtitle,
    matches_text,
    pr_text,
    tally_text,
)

INTRODUCTION = (
    "Your matches",
    "Find the errors in your own games, see why they were errors, and drill them.",
)
HOW_TO_BEGIN = (
    "Drop a match or a folder of matches on this window, paste one, or press Open matches.\n\n"
    "bgstudy reads the text matches of Backgammon Galaxy, Backgammon Studio, OpenGammon, GridGammon, "
    "eXtreme Gammon and GNU Backgammon, and also .xg, .sgf, .bgf and .zip files.\n\n"
    "To have your downloads reviewed as they come, choose File → Watch a Folder for Matches."
)
NO_NAME_YET = (
    "Choose a match on the left to see its decisions.\n\nTo see your totals, say which player you "
    "are. You can change that at any time under More → My names."
)


def _unjudged(match: Match) -> int:
    return sum(turn.evaluation is None for turn in match.turns)


def of_match(
    match: Match,
    decisions: Sequence[Decision],
    names: Names,
    plays: tuple[Tally, Tally] | None,
    practice: bool = False,
) -> tuple[str, ...]:
    """No cube PR is given for a match that has been only partly reviewed."""
    seats = seats_in_order(match.players, names)
    first, second = (called(match.players[seat.column], names) for seat in seats)
    points = [match.final_score[seat.column] for seat in seats]
    title = f"{first} {points[0]} – {points[1]} {second}  ·  {match_subtitle(match)}"
    if practice:
        title += ", practice"
    if _unjudged(match) and not match.analysis_note:
        return title, "The cube PR will show when the review is complete."
    tallies = (Tally.of(each for each in decisions if each.seat is seat) for seat in seats)
    return title, *(
        f"{who} had {tally_text(tally, plays and plays[seat.column])}."
        for who, tally, seat in zip((first, second), tallies, seats, strict=True)
    )


def why_waiting(match: Match, why_no_engine: str) -> str:
    turns = _unjudged(match)
    return (
        f"This match has {count(turns, 'turn')} still to be judged. {why_no_engine}".strip()
        if turns
        else ""
    )


def of_totals(totals: Totals, of_plays: PlayTotals, practice: bool = False) -> tuple[str, ...]:
    overall, (plays, cube) = totals.overall, of_plays.overall
    if plays.decisions and not practice:
        some = " in full" if of_plays.matches < totals.matches else ""
        reviewed = f"In the {matches_text(of_plays.matches)} reviewed{some}"
        return ALL[practice], f"{reviewed}, you have {tally_text(cube, plays)}."
    line = f"In the {matches_text(totals.matches)} reviewed, you have {tally_text(overall)}."
    if overall.blunders:
        line += f" The errors include {count(overall.blunders, 'blunder')}."
    if 0 < overall.decisions < ENOUGH_DECISIONS:
        line += " That is too few to judge by."
    if plays.decisions:
        return (
            ALL[practice],
            line,
            f"Where you moved the checkers, your PR for that is {pr_text(plays)}.",
        )
    return ALL[practice], line


def errors_named(selection: Selection) -> str:
    if selection.theme:
        return f"errors where the better play is {selection.theme}"
    if selection.mistake:
        return MISTAKES[selection.mistake][1].lower()
    if selection.kind:
        return f"errors of the kind “{selection.kind.in_words.lower()}”"
    return f"errors at {selection.score}" if selection.score else "errors"


def of_errors(selection: Selection, listed: int, most: int) -> tuple[str, ...]:
    title = f"Your {errors_named(selection)}"
    if selection.kind:
        title = f"{selection.kind.in_words}: your {'checker ' * selection.of_plays}errors"
    shown = (
        f"These are the worst {most}"
        if listed == most
        else f"There {'is' if listed == 1 else 'are'} {listed}"
    )
    where, back = "practice" if selection.practice else "matches", ALL[selection.practice]
    return title, f"{shown} in all your {where}. To go back, click “{back}” in the list."
