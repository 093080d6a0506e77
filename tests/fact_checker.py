"""Reads a sentence about a board back into its claims, and counts each from the XGID's letters.

It shares nothing with `bgstudy.reading` but the list of legal plays, which has its own tests. A
sentence with any words that it does not know fails, so a new clause needs a check here.
"""

import re
from functools import cached_property

from bgstudy.formats.positions.xgid import parse_board
from bgstudy.game.plays import legal_plays

WORDS = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
NUMBERS = {word: n for n, word in enumerate(WORDS.split())} | {"none": 0, "a": 1, "nothing": 0}
NAMED = {"ace point": 1, "bar point": 7, "midpoint": 13}
N = rf"(\d+|{'|'.join(sorted(NUMBERS, key=len, reverse=True))})"
POINT = r"(?:ace point|bar point|midpoint|\d+-point)"
BOARD = r"a (closed board|board with no points|(?:crashed )?\w+-point board)"
OTHERS = r"the \w+'s"
HOME = range(1, 7)


def points_in(text):
    return [NAMED.get(name) or int(name.split("-")[0]) for name in re.findall(POINT, text)]


class Player:
    """`at[p]` is the checkers on this player's own point p, with the bar at 25."""

    def __init__(self, letters, on_roll):
        mine = letters if on_roll else letters[::-1].swapcase()
        self.at = [ord(each) - 64 if each.isupper() else 0 for each in mine]
        self.letters, self.on_roll = letters, on_roll
        self.each = [point for point in range(26) for _ in range(self.at[point])]
        self.held = [point for point in range(1, 25) if self.at[point] > 1]
        self.home = len([point for point in self.held if point <= 6])
        self.anchors = [point for point in self.held if point >= 18]
        self.pips, self.off = sum(self.each), 15 - len(self.each)

    def within(self, low, high=25):
        return sum(low <= point <= high for point in self.each)

    @property
    def blots(self):
        return [p for p in range(1, 25) if self.at[p] == 1 and 25 - p < max(self.other.each)]

    @cached_property
    def plays(self):
        """For each of the 21 rolls, how many of the 36 it is, and the boards that it can leave."""
        assert self.on_roll
        board = parse_board(self.letters)
        rolls = [(high, low) for high in HOME for low in range(1, high + 1)]
        return [
            (2 - (a == b), [play.board for play in legal_plays(board, (a, b))]) for a, b in rolls
        ]

    def rolls(self, does):
        return sum(ways for ways, boards in self.plays if any(map(does, boards)))

    @property
    def crashed(self):
        high = {5, 6} & set(self.held)
        return (
            self.within(1, 3) >= 7
            and not self.off
            and (not high or (high == {5} and self.home < 4))
        )

    def has_board(self, name):
        if name.startswith("crashed") != (self.crashed and self.home > 0):
            return False
        name = name.removeprefix("crashed ")
        points = {"closed": 6, "board": 0}.get(word := re.split("[- ]", name)[0], NUMBERS.get(word))
        return self.home == points

    def wasted(self):
        """Axel Reichert's adjustments."""
        other = self.other
        crossovers = [sum((point - 1) // 6 for point in side.each) for side in (self, other)]
        return {
            "a stack on the ace point": 2 * max(0, self.at[1] - 2),
            "a stack on the 2-point": max(0, self.at[2] - 2),
            "a stack on the 3-point": max(0, self.at[3] - 3),
            "no checker on one of the high points": sum(
                not self.at[p] and other.at[p] > 0 for p in (4, 5, 6)
            ),
            "more checkers to bear off": max(0, len(self.each) - len(other.each)),
            "more crossovers to make": max(0, crossovers[0] - crossovers[1]),
        }

    @property
    def time(self):
        """The pips to bring the outfield's checkers to the 6-point, with an anchor there kept."""
        return sum(p - 6 for p in self.each if 7 <= p <= 18) - 24 * (18 in self.anchors)


CLAIMS = []


def claim(pattern):
    def add(check):
        CLAIMS.append((re.compile(pattern + r"(?=[,.]| and | against | to the| with )"), check))

    return add


@claim(r"(leads|trails) in the race by (\d+) pips?(?: \((\d+)%\))?, (\d+) to (\d+)")
def _(me, verb, gap, share, mine, theirs):
    lead = gap if verb == "leads" else -gap
    fits = share is None or abs(share - 100 * gap / mine) <= 0.5
    return (me.pips, me.other.pips, theirs - mine) == (mine, theirs, lead) and gap > 0 and fits


claim(r"is level in the race, at (\d+) pips each")(lambda me, n: me.pips == me.other.pips == n)
claim("has no checker left back")(lambda me: not me.within(18))
claim(f"is on the bar against {BOARD}")(lambda me, b: me.at[25] == 1 and me.other.has_board(b))
claim(f"has {N} checkers on the bar against {BOARD}")(
    lambda me, n, board: me.at[25] == n and me.other.has_board(board)
)
claim(f"has the better board, {N} points to {N}")(
    lambda me, mine, theirs: me.home == mine > theirs == me.other.home
)
claim(f"has {BOARD}")(lambda me, board: me.has_board(board))


@claim(rf"has a (broken )?(?:full|{N}-point) prime with {N} checkers? behind it")
def _(me, broken, length, behind):
    for low in me.held:
        if broken:
            held = [point for point in me.held if low <= point < low + 6]
            fits = len(held) == length and held[-1] - low >= length
        else:
            run = next(n for n in range(1, 9) if low + n not in me.held)
            fits = low - 1 not in me.held and (run == length if length else run >= 6)
        if fits and me.other.within(26 - low) == behind > 0:
            return True
    return False


@claim(
    rf"can (come in from the bar and )?hit (?:a loose blot|one of {N} loose blots) with (\d+) rolls of 36"
)
def _(me, enters, targets, rolls):
    loose = [blot for blot in me.other.blots if blot <= 18]
    hit = [blot for blot in loose if me.rolls(lambda after, b=blot: not after.theirs[b - 1])]
    hits = me.rolls(lambda after: any(not after.theirs[blot - 1] for blot in loose))
    return (len(hit), hits, me.at[25] > 0) == (targets or 1, rolls, bool(enters))


def points_on_a_blot(me, rolls):
    at_home = [25 - blot for blot in me.other.blots if blot >= 19]

    def longest(counts):
        return max(map(len, "".join("x" if n > 1 else " " for n in counts).split()), default=0)

    def points(after):
        kept = all(after.mine[point - 1] > 1 for point in me.held if point <= 6)
        if longest(after.mine[:24]) < longest(me.at[1:25]) >= 4:
            return False
        return kept and any(after.mine[point - 1] > 1 for point in at_home)

    return me.rolls(points) == rolls


claim(r"can point on a blot with (\d+) rolls of 36")(points_on_a_blot)
claim(rf"has {N} checkers in the zone, with (\d+) rolls of 36 to point on a blot")(
    lambda me, zone, rolls: me.within(1, 11) == zone and points_on_a_blot(me, rolls)
)
claim(f"has {N} checkers in the zone to attack {N} blots?")(
    lambda me, zone, n: me.within(1, 11) == zone and sum(b >= 19 for b in me.other.blots) == n
)
claim(f"has an anchor on {OTHERS} ({POINT})")(lambda me, at: 25 - points_in(at)[0] in me.anchors)
claim("still has a last checker to get out")(lambda me: me.within(19) == 1 and not me.anchors)
claim(f"(?:still )?has {N} checkers? back")(lambda me, n: me.within(19) == n)
claim(f"has a blot to cover on the ({POINT})")(lambda me, at: points_in(at)[0] in me.blots)
claim(f"has {N} loose blots")(lambda me, n: sum(blot <= 18 for blot in me.blots) == n)
claim(f"has {N} checkers buried deep in the home board")(lambda me, n: me.within(1, 2) == n)
claim(f"has already borne off {N} checkers(?: to {OTHERS} {N})?")(
    lambda me, off, others: (me.off, me.other.off) == (off, others or 0)
)


def in_front(me):
    """The checkers that have yet to pass the foremost anchor, or with none the last checker."""
    edge = 25 - (min(me.other.anchors) if me.other.anchors else max(me.other.each))
    return edge, [point for point in me.each if point > edge]


@claim(rf"still has to clear ((?:the {POINT}(?:, | and )?(?=the|[,.]))+)")
def _(me, names):
    ahead = in_front(me)[1]
    return set(points_in(names)) == set([point for point in ahead if point > 6] or ahead)


@claim(
    rf"still has {N} checkers? to bring (home|past the {POINT}) from as far back as the ({POINT})"
)
def _(me, checkers, goal, last):
    edge = max(in_front(me)[0], 6)
    named = points_in(goal) or [6]
    return ([edge], me.within(edge + 1), [max(me.each)]) == (named, checkers, points_in(last))


claim(f"still has {N} checkers? in front of the anchor")(
    lambda me, n: me.other.anchors and len(in_front(me)[1]) == n
)
claim(f"still has {N} checkers? in front of the last contact")(
    lambda me, n: me.within(26 - max(me.other.each)) == n
)


def leaves_a_blot(me):
    def safe(after):
        last = max(point for point in range(1, 26) if after.theirs[point - 1])
        return all(after.mine[point - 1] != 1 for point in range(26 - last, 25))

    return 36 - me.rolls(safe)


claim("though every roll plays safely this turn")(lambda me: not leaves_a_blot(me))
claim(r"(\d+) rolls? of 36 leaves? a blot now")(lambda me, n: leaves_a_blot(me) == n)
claim(f"has no anchor, but {N} checkers? still in {OTHERS} way")(
    lambda me, n: not me.anchors and me.within(26 - max(me.other.each)) == n
)
claim(f"with no better anchor than {OTHERS} ({POINT})")(
    lambda me, at: [25 - point for point in points_in(at)] == me.anchors[:1]
)


@claim(
    rf"holds {OTHERS} ((?:{POINT}(?:, | and )?(?=[abm\d]|[,. ]))+)(?: with {N} more checkers? back)?"
)
def _(me, names, more):
    named = sorted(25 - point for point in points_in(names))
    return named == me.anchors and me.within(19) - 2 * sum(p > 18 for p in named) == (more or 0)


claim(f"has crashed, with {N} checkers deep in the home board")(
    lambda me, n: me.crashed and me.within(1, 3) == n
)
claim(r"(\d+) pips to play in the outfield")(lambda me, pips: me.time == pips)
claim(rf"(?:little time, )?with (?:only )?{N}(?: pips?)? to play in the outfield")(
    lambda me, pips: me.time == pips <= 8
)


@claim(
    rf"has {N} checkers? to (bring home|bear off)(?:, (?:(the same) as the \w+|against {OTHERS} {N}))?"
)
def _(me, checkers, task, same, others):
    def left(side):
        return side.within(7) if task == "bring home" else len(side.each) * (not side.within(7))

    compared = checkers if same else others
    return left(me) == checkers > 0 and compared in (None, left(me.other))


@claim(r"has ([\w -]+), so allowing for wasted pips the count is (\d+) to (\d+)")
def _(me, waste, *counts):
    sides = (me, me.other) if me.on_roll else (me.other, me)
    mine, theirs = me.wasted(), me.other.wasted()
    return (
        counts == tuple(side.pips + sum(side.wasted().values()) for side in sides)
        and mine[waste] > theirs[waste]
        and sum(mine.values()) > sum(theirs.values())
    )


claim("neither side wastes many more pips than the other")(
    lambda me: abs(sum(me.wasted().values()) - sum(me.other.wasted().values())) < 2
)


def _value(text):
    return int(text) if text and text.isdigit() else NUMBERS.get(text, text)


def false_claims(letters, sentences):
    """The parts of these sentences, in an onlooker's words, that are untrue or cannot be checked."""
    players = {"doubler": Player(letters, True), "taker": Player(letters, False)}
    players["doubler"].other, players["taker"].other = players["taker"], players["doubler"]
    for sentence in sentences:
        rest, me = sentence[0].lower() + sentence[1:], players["doubler"]
        while rest != ".":
            opening = re.match(r"(?:,? ?(?:and|but) |, )?(?:the (doubler|taker) )?", rest)
            rest, me = rest[opening.end() :], players.get(opening[1], me)
            found = [
                (len(text) - match.end(), match, check)
                for text in (rest, f"has {rest}")
                for pattern, check in CLAIMS
                if (match := pattern.match(text))
            ]
            left, match, check = min(found, key=lambda each: each[0], default=(0, None, None))
            if match is None or not check(me, *map(_value, match.groups())):
                yield f"{letters}: {match[0] if match else 'unread: ' + rest} IN {sentence}"
                break
            rest = rest[-left:]
