"""A bear-off solved by plain recursion, sharing no code with the real solver but the table."""

from functools import cache

ROLLS = [(a, b, (1 if a == b else 2) / 36) for a in range(1, 7) for b in range(1, a + 1)]


def after_die(checkers, die):
    if not checkers:
        return {checkers}
    moved = set()
    for index, point in enumerate(checkers):
        if point >= die or point == max(checkers):
            rest = checkers[:index] + checkers[index + 1 :]
            moved.add(tuple(sorted(rest + (point - die,) * (point > die))))
    return moved


@cache
def plays(checkers, a, b):
    found = set()
    for dice in [(a,) * 4] if a == b else [(a, b), (b, a)]:
        positions = {checkers}
        for die in dice:
            positions = {moved for each in positions for moved in after_die(each, die)}
        found |= positions
    return found


def solve(mover, opponent, worth, can_double, cube=1, owner=None, jacoby=False):
    """No double, double/take and double/pass for player 0, who is on roll.

    `worth(points)` is player 0's value of a result, and `can_double(player, cube)` the rules.
    """

    def best(player):
        return min if player else max

    @cache
    def roll(player, own, other, cube, owner):
        def value(left):
            if left:
                return decide(1 - player, other, left, cube, owner)
            gammon = len(other) == 15 and not (jacoby and owner is None)
            return worth((-1 if player else 1) * cube * (1 + gammon))

        return sum(chance * best(player)(map(value, plays(own, a, b))) for a, b, chance in ROLLS)

    def options(player, own, other, cube, owner):
        holding = roll(player, own, other, cube, owner)
        if owner == 1 - player or not can_double(player, cube):
            return holding, None, None
        return (
            holding,
            roll(player, own, other, 2 * cube, 1 - player),
            worth(-cube if player else cube),
        )

    @cache
    def decide(player, *state):
        holding, taken, passed = options(player, *state)
        return holding if taken is None else best(player)(holding, best(1 - player)(taken, passed))

    return options(0, tuple(sorted(mover)), tuple(sorted(opponent)), cube, owner)
