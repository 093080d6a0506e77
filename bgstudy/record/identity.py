"""Telling that two files hold the same match, by its dice, which every format keeps."""

from bgstudy.record.match import Game, Match

_ROLLS_THAT_TELL = 12  # fewer can come again by chance


def _same_game(first: Game, second: Game) -> bool:
    shorter, longer = sorted((first, second), key=lambda game: len(game.rolls))
    # Only some formats keep the roll that a player makes before resigning.
    same_end = shorter.winner is None or len(longer.rolls) - len(shorter.rolls) <= 2
    same_score = sorted(first.score) == sorted(second.score)
    return same_score and same_end and longer.rolls.startswith(shorter.rolls)


def same_match(first: Match, second: Match) -> bool:
    """Either may stop early, as a match does that was saved while it was being played."""
    pairs = list(zip(first.games, second.games, strict=False))
    if first.length != second.length or not all(_same_game(*pair) for pair in pairs):
        return False
    rolls = sum(min(len(one.rolls), len(other.rolls)) // 2 for one, other in pairs)
    same_occasion = (set(first.players), first.played) == (set(second.players), second.played)
    return rolls >= _ROLLS_THAT_TELL or same_occasion


def opening_rolls(match: Match) -> str:
    """The first game's first two rolls, by which to look up matches that may be the same."""
    return match.games[0].rolls[:4]


def _rolls_in(match: Match) -> int:
    return sum(len(game.rolls) // 2 for game in match.games)


def adds_to(new: Match, kept: Match) -> bool:
    """Whether another copy of a match goes further, or brings an analysis that the first lacks."""
    further = _rolls_in(new) - _rolls_in(kept)
    resignations = len(kept.games)  # each can differ by a roll
    brings_analysis = bool(new.analysis_note) and not kept.analysis_note
    return further > resignations or (brings_analysis and further >= -resignations)


def with_names_of(new: Match, kept: Match) -> Match:
    """Another copy under the names that the user already knows, whichever columns it has them in."""
    winners = (
        (one.winner, other.winner) for one, other in zip(new.games, kept.games, strict=False)
    )
    swapped = next((first is not second for first, second in winners if first and second), None)
    if swapped is None:
        return new
    players = (kept.players[1], kept.players[0]) if swapped else kept.players
    return new._replace(players=players, played=kept.played or new.played)
