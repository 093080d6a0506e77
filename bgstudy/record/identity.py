"""Telling that two files hold the same match, by its dice, which every format keeps."""

from collections.abc import Sequence

from bgstudy.record.match import SHALLOW_NOTE, GameRecord, Match, PlayTurn
from bgstudy.record.transcript import Transcript

ROLLS_THAT_TELL = 12  # fewer can come again by chance
_ROLLS_TO_ALLOW_A_SLIP = 24  # among so many, one roll that differs was mistyped in a copy
Pairs = Sequence[tuple[GameRecord, GameRecord]]


def _names(match: Match) -> list[str]:
    return [name.casefold() for name in match.players]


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
    # With the same names and date, even a short match is known again with its first roll corrected.
    first_corrected = same_occasion and len(agreed) >= ROLLS_THAT_TELL and not agreed[0]
    slips = 1 if first_corrected or len(agreed) >= _ROLLS_TO_ALLOW_A_SLIP else 0
    return agreed.count(False) <= slips and (len(agreed) >= ROLLS_THAT_TELL or same_occasion)


def games_in_common(first: Match, second: Match) -> Pairs:
    """The games of two copies of a match side by side, or none for two different matches.

    A copy may stop early or begin late, as one does that was saved during play or a game at a time.
    """
    if first.length != second.length:
        return ()
    same_occasion = set(_names(first)) == set(_names(second)) and first.played == second.played
    extra = len(first.games) - len(second.games)
    for skipped in range(abs(extra) + 1):
        ones, others = first.games[skipped * (extra > 0) :], second.games[skipped * (extra < 0) :]
        if _same_games(pairs := list(zip(ones, others, strict=False)), same_occasion):
            return pairs
    return ()


def opening_rolls(game: GameRecord) -> str:
    """The first two rolls, by which to look up matches that may be the same."""
    return game.rolls[:4]


def _actions(match: Match) -> int:
    """How many rolls, doubles, replies and results it has."""
    in_games = sum(len(game.rolls) // 2 + bool(game.winner) for game in match.games)
    return in_games + sum(turn.doubled + bool(turn.reply) for turn in match.turns)


def _longer_by(new: Match, kept: Match) -> int:
    """The roll before a resignation does not count, since only some formats keep it."""
    resignations = sum(
        (len(one.rolls) - len(other.rolls)) // 2
        for one, other in games_in_common(new, kept)
        if one.winner and other.winner
    )
    return _actions(new) - _actions(kept) - resignations


def _worth(match: Match) -> tuple[bool, int, bool]:
    """Every note tells of a fault in the file, or of something that had to be assumed."""
    analysed = bool(match.analysis_note)
    return analysed and SHALLOW_NOTE not in match.notes, -len(match.notes), analysed


def adds_to(new: Match, kept: Match) -> bool:
    """Whether another copy of a match is longer, or as long with an analysis or with fewer faults."""
    return (_longer_by(new, kept), _worth(new)) > (0, _worth(kept))


def _columns_swapped(new: Match, kept: Match) -> bool | None:
    winners = ((one.winner, other.winner) for one, other in games_in_common(new, kept))
    by_winners = (first is not second for first, second in winners if first and second)
    same_names = set(_names(new)) == set(_names(kept))
    return next(by_winners, _names(new) != _names(kept) if same_names else None)


def with_names_of(new: Match, kept: Match) -> Match:
    """Another copy under the names that the user already knows, whichever columns it has them in."""
    swapped = _columns_swapped(new, kept)
    if swapped is None:
        return new
    players = (kept.players[1], kept.players[0]) if swapped else kept.players
    return new._replace(players=players, played=kept.played or new.played)


def plays_for(kept: Match, new: Match) -> tuple[Transcript | None, Sequence[PlayTurn]]:
    """The plays of a match that was kept without them, from a copy that has all of its games."""
    if new.transcript is None or len(new.games) != len(kept.games) or _longer_by(new, kept) < -1:
        return None, ()  # one action less is allowed, for a copy that does not show the last result
    if not _columns_swapped(new, kept):
        return new.transcript, new.plays
    return new.transcript.mirrored(), [play._replace(seat=play.seat.other) for play in new.plays]
