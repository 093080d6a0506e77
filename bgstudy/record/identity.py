"""Telling that two files hold the same match, by its dice, which every format keeps."""

from collections.abc import Sequence

from bgstudy.record.match import GameRecord, Match

ROLLS_THAT_TELL = 12  # fewer can come again by chance
_ROLLS_TO_ALLOW_A_SLIP = 24  # among so many, one roll that differs was mistyped in a copy
Pairs = Sequence[tuple[GameRecord, GameRecord]]


def _same_course(first: GameRecord, second: GameRecord) -> bool:
    shorter, longer = sorted((first, second), key=lambda game: len(game.rolls))
    # Only some formats keep the roll that a player makes before resigning.
    same_end = shorter.winner is None or len(longer.rolls) - len(shorter.rolls) <= 2
    return same_end and sorted(first.score) == sorted(second.score)


def _same_games(pairs: Pairs, same_occasion: bool) -> bool:
    if not all(_same_course(*pair) for pair in pairs):
        return False
    agreed = [
        one.rolls[at : at + 2] == other.rolls[at : at + 2]
        for one, other in pairs
        for at in range(0, min(len(one.rolls), len(other.rolls)), 2)
    ]
    slips = 1 if len(agreed) >= _ROLLS_TO_ALLOW_A_SLIP else 0
    return agreed.count(False) <= slips and (len(agreed) >= ROLLS_THAT_TELL or same_occasion)


def games_in_common(first: Match, second: Match) -> Pairs:
    """The games of two copies of a match side by side, or none for two different matches.

    A copy may stop early or begin late, as one does that was saved during play or a game at a time.
    """
    if first.length != second.length:
        return ()
    same_occasion = (set(first.players), first.played) == (set(second.players), second.played)
    extra = len(first.games) - len(second.games)
    for skipped in range(abs(extra) + 1):
        ones, others = first.games[skipped * (extra > 0) :], second.games[skipped * (extra < 0) :]
        if _same_games(pairs := list(zip(ones, others, strict=False)), same_occasion):
            return pairs
    return ()


def opening_rolls(game: GameRecord) -> str:
    """The first two rolls, by which to look up matches that may be the same."""
    return game.rolls[:4]


def _rolls_in(match: Match) -> int:
    return sum(len(game.rolls) // 2 for game in match.games)


def _soundness(match: Match) -> tuple[int, bool]:
    """Every note tells of a fault in the file, or of something that had to be assumed."""
    return -len(match.notes), bool(match.analysis_note)


def adds_to(new: Match, kept: Match) -> bool:
    """Whether another copy of a match goes further, or goes as far with fewer faults or an analysis."""
    further = _rolls_in(new) - _rolls_in(kept)
    resignations = len(kept.games)  # each can differ by a roll
    as_far = further >= -resignations and len(new.games) >= len(kept.games)
    return further > resignations or (as_far and _soundness(new) > _soundness(kept))


def with_names_of(new: Match, kept: Match) -> Match:
    """Another copy under the names that the user already knows, whichever columns it has them in."""
    winners = ((one.winner, other.winner) for one, other in games_in_common(new, kept))
    swapped = next((first is not second for first, second in winners if first and second), None)
    if swapped is None:
        return new
    players = (kept.players[1], kept.players[0]) if swapped else kept.players
    return new._replace(players=players, played=kept.played or new.played)
