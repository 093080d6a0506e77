"""The order of a round: boards mixed with facts, and each score's figures just before its boards."""

from collections import defaultdict
from collections.abc import Container, Sequence

from bgstudy.drill.card import CardId, Group, Material
from bgstudy.drill.catalogue import KINDS, deck_of

_A_BOARD_WITHIN = 3  # cards of the start


def with_sequels(cards: list[CardId], material: Material, met: Container[CardId]) -> list[CardId]:
    """A sequel that has been met is left to its own schedule."""
    dealt = []
    for card in cards:
        sequel = KINDS[card.kind].sequel(card, material)
        dealt += [card, sequel] if sequel and sequel not in met else [card]
    return list(dict.fromkeys(dealt))


def _aways(card: CardId, material: Material) -> tuple[int, int] | None:
    """A board needs the figures of both players at its score."""
    score = KINDS[card.kind].score_of(card, material)
    return (score.leader_needs, score.trailer_needs) if score else None


def _pairs(boards: list[CardId], material: Material) -> list[list[CardId]]:
    """Each board, with its sequel if the round has that too."""
    pairs, waiting = [], dict.fromkeys(boards)
    for board in boards:
        if board in waiting:
            sequel = KINDS[board.kind].sequel(board, material)
            pairs.append([board, sequel] if sequel and sequel in waiting else [board])
            for each in pairs[-1]:
                del waiting[each]
    return pairs


def _runs(pairs: list[list[CardId]], facts: list[CardId], material: Material) -> list[list[CardId]]:
    """Each pair after the facts that it needs, which are taken out of `facts`."""
    needed = defaultdict(list)
    for fact in facts:
        if deck_of(fact).group is Group.FIGURES:
            needed[_aways(fact, material)].append(fact)
    runs = []
    for pair in pairs:
        scores = filter(None, (_aways(each, material) for each in pair))
        runs.append([*(fact for at in scores for fact in needed.pop(at, ())), *pair])
    placed = {card for run in runs for card in run}
    facts[:] = [fact for fact in facts if fact not in placed]
    return runs


def in_order(cards: Sequence[CardId], material: Material) -> list[CardId]:
    """They are shuffled first, so that no card regularly gives away its neighbour."""
    boards = [card for card in cards if deck_of(card).group.has_boards]
    facts = [card for card in cards if not deck_of(card).group.has_boards]
    pairs = _pairs(boards, material)
    material.random.shuffle(pairs)
    material.random.shuffle(facts)
    # A board with no score needs no fact, so if the round has one it can open with it.
    if opener := next((pair for pair in pairs if not _aways(pair[0], material)), None):
        pairs.insert(0, pairs.pop(pairs.index(opener)))
    runs = _runs(pairs, facts, material)
    if not runs:
        return facts
    while not any(card in boards for card in runs[0][:_A_BOARD_WITHIN]):
        facts.append(runs[0].pop(0))
    for place, fact in enumerate(facts):
        runs[place * len(runs) // len(facts)].append(fact)
    return [card for run in runs for card in run]
