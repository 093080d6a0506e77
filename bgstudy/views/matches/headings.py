"""What the Matches tab says above its list of matches: a title, and a line or two beneath it."""

from collections.abc import Sequence

from bgstudy.figures import count
from bgstudy.record.match import Match, shown_name
from bgstudy.review.decision import Decision, Tally
from bgstudy.review.shelf import Names
from bgstudy.review.totals import MINE, PlayTotals, Selection, Totals, Whose
from bgstudy.views.matches import play_summary
from bgstudy.views.matches.lists import called, seats_in_order
from bgstudy.views.matches.summary import (
    ENOUGH_DECISIONS,
    by_kind,
    by_mistake,
    by_score,
    on_paper,
    study_first,
)
from bgstudy.views.matches.words import (
    ALL,
    MISTAKES,
    match_subtitle,
    matches_text,
    pr_text,
    tally_text,
)
from bgstudy.working import Working

_LATEST_GAMES = 12
HOW_TO_BEGIN = (
    "Find the errors in your own games, see why they were errors, and drill them.\n\n"
    "Drop a match or a folder of matches on this window, paste one, or press Open matches.\n\n"
    "bgstudy reads the text matches of Backgammon Galaxy, Backgammon Studio, OpenGammon, GridGammon, "
    "eXtreme Gammon and GNU Backgammon, and also .xg, .sgf, .bgf and .zip files.\n\n"
    "To have your downloads reviewed as they come, choose File → Watch a Folder for Matches."
)
NO_NAME_YET = (
    "Choose a match on the left to see its decisions.\n\nTo see your totals, say which player you "
    "are. You can change that at any time under Players, which also has everyone else's totals."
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
    title = f"{first} {points[0]} – {points[1]} {second}"
    scores = (
        "–".join(str(game.score_after[seat.column]) for seat in seats)
        + " (Crawford)" * game.crawford
        for game in match.games[-_LATEST_GAMES:]
    )
    about = f"{match_subtitle(match)}{', practice' * practice}."
    if len(match.games) > 1:
        about += f" It went {'… ' * (len(match.games) > _LATEST_GAMES)}{', '.join(scores)}."
    if _unjudged(match) and not match.analysis_note:
        return title, "The cube PR will show when the review is complete.", about
    tallies = (Tally.of(each for each in decisions if each.seat is seat) for seat in seats)
    ratings = (
        f"{who} had {tally_text(tally, plays and plays[seat.column])}."
        for who, tally, seat in zip((first, second), tallies, seats, strict=True)
    )
    return title, *ratings, about


def why_waiting(match: Match, why_no_engine: str) -> str:
    turns = _unjudged(match)
    return (
        f"This match has {count(turns, 'turn')} still to be judged. {why_no_engine}".strip()
        if turns
        else ""
    )


def of_totals(totals: Totals, of_plays: PlayTotals, whose: Whose = MINE) -> tuple[str, ...]:
    overall, (plays, cube) = totals.overall, of_plays.overall
    title, has = ALL[whose.practice], "you have"
    if whose.spellings:
        title, has = shown_name(whose.spellings[0]), "this player has"
    if plays.decisions and not whose.practice:
        some = " in full" if of_plays.matches < totals.matches else ""
        reviewed = f"In the {matches_text(of_plays.matches)} reviewed{some}"
        return title, f"{reviewed}, {has} {tally_text(cube, plays)}."
    line = f"In the {matches_text(totals.matches)} reviewed, {has} {tally_text(overall)}."
    if overall.blunders:
        line += f" The errors include {count(overall.blunders, 'blunder')}."
    if 0 < overall.decisions < ENOUGH_DECISIONS:
        line += " That is too few to judge by."
    if plays.decisions:
        return title, line, f"Where you moved the checkers, your PR for that is {pr_text(plays)}."
    return title, line


def totals_on_paper(totals: Totals, plays: PlayTotals, whose: Whose) -> tuple[Working, ...]:
    title, *lines = of_totals(totals, plays, whose)
    lists = (
        on_paper("Cube errors, by kind", by_mistake(totals)),
        on_paper("Cube errors, by position", by_kind(totals)),
        on_paper("Cube errors, by score", by_score(totals)),
        on_paper("Checker errors, by the better play", play_summary.by_theme(plays)),
    )
    overview = Working(title, note=" ".join((*lines, study_first(totals))))
    return overview, *(each for each in lists if each.steps)


def owner(whose: Whose) -> str:
    return f"{shown_name(whose.spellings[0])}'s" if whose.spellings else "your"


def errors_named(selection: Selection) -> str:
    if selection.theme:
        return f"errors where the better play is {selection.theme}"
    if selection.mistake:
        return MISTAKES[selection.mistake][1].lower()
    if selection.kind:
        return f"errors of the kind “{selection.kind.in_words.lower()}”"
    if selection.money:
        return "errors for money"
    return f"errors at {selection.score}" if selection.score else "errors"


def of_errors(selection: Selection, listed: int, most: int) -> tuple[str, ...]:
    whose = selection.whose
    title = f"{owner(whose) if whose.spellings else 'Your'} {errors_named(selection)}"
    if selection.kind:
        title = f"{selection.kind.in_words}: {owner(whose)} {'checker ' * selection.of_plays}errors"
    shown = (
        f"These are the worst {most}"
        if listed == most
        else f"There {'is' if listed == 1 else 'are'} {listed}"
    )
    return title, f"{shown} in all {owner(whose)} {'practice' if whose.practice else 'matches'}."
