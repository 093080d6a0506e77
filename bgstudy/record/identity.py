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
