"""Small matches written for the tests, and the same matches in each format."""

import gzip
import io
import struct
import zipfile
import zlib

from helpers import SAMPLES

from bgstudy import load_table
from bgstudy.formats.matches.any import LIKELY_TABLES, read_matches
from bgstudy.formats.positions.xgid import format_xgid, parse_board
from bgstudy.game.making import typed_play

MATCHES = SAMPLES / "matches"
# Game 1 is an early double and a wrong pass, and game 2 a blitz with a missed double and a wrong take.
# Game 3 is the Crawford game, and in game 4 the trailer doubles at once.
CLUB = """; [Site "Club"]
; [Player 1 "Zoë"]
; [Player 2 "Bo"]
; [EventDate "2026.03.14"]
; [Crawford "On"]

 5 point match

 Game 1
 Zoë : 0                         Bo : 0
  1) 31: 8/5 6/5                 62: 24/18 13/11
  2)  Doubles => 2                Drops
      Wins 1 point

 Game 2
 Zoë : 1                         Bo : 0
  1)                             62: 24/18 13/11
  2) 52: 24/22 13/8              55: 8/3*(2) 6/1*(2)
  3) 63:                         43: 13/9 13/10
  4) 61: Cannot Move              Doubles => 2
  5)  Takes                      21: 10/8 9/8
  6) 54: ????                     Wins 4 points

 Game 3
 Zoë : 1                         Bo : 4
  1) 42: 8/4 6/4                 31: 8/5 6/5
  2) 61: 13/7 8/7                53: 8/3 6/3
      Wins 1 point

 Game 4
 Zoë : 2                         Bo : 4
  1)                             65: 24/13
  2)  Doubles => 2                Takes
  3) 21: 13/11 6/5               42: 8/4 6/4
                                  Wins 2 points and the match
"""
CLUB_GAMES = [
    ((0, 0), False, "left", 1),
    ((1, 0), False, "right", 4),
    ((1, 4), True, "left", 1),
    ((2, 4), False, "right", 1),
]
# The boards were worked out from the moves above, and GNU Backgammon's import gives the same.
CLUB_DOUBLES = [
    (1, "left", "pass", "XGID=-a---BDaB---dEa--c-e----B-:0:0:1:00:0:0:0:5:10"),
    (2, "right", "take", "XGID=bB-B--C-AAAAdB---dAe----A-:0:0:1:00:0:1:0:5:10"),
    (4, "left", "take", "XGID=-a----E-C---fE---c-e----B-:0:0:1:00:2:4:0:5:10"),
]


def _sgf_game(number, score, result, rules, nodes):
    information = f"MI[length:5][game:{number}][ws:{score[0]}][bs:{score[1]}]"
    root = f"(;FF[4]GM[6]CA[UTF-8]{information}PW[Zoë]PB[Bo]DT[2026-03-14]RU[{rules}]RE[{result}]"
    return root + "".join(f"\n;{node}" for node in nodes.split()) + ")\n"


CLUB_SGF = "".join(
    _sgf_game(number, *game)
    for number, game in enumerate(
        [
            ((0, 0), "W+1", "Crawford", "W[31hefe] B[62agln] W[double] B[drop]"),
            (
                (1, 0),
                "B+4R",
                "Crawford",
                "B[62agln] W[52xvmh] B[55qvqvsxsx] W[63] B[43lplo] W[61] B[double] W[take] B[21oqpq]",
            ),
            ((1, 4), "W+1R", "Crawford:CrawfordGame", "W[42hdfd] B[31qtst] W[61mghg] B[53qvsv]"),
            ((2, 4), "B+2R", "Crawford", "B[65aggl] W[double] B[take] W[21mkfe] B[42qusu]"),
        ]
    )
)


def outcomes(source):
    return list(read_matches(source, [load_table(name) for name in LIKELY_TABLES]))


def read(source):
    """The one match in a text or a file's bytes."""
    (match,) = outcomes(source)
    if isinstance(match, Exception):
        raise match
    return match


def one_game(rows, length=7, score=(0, 0), tags=""):
    return f"{tags}\n{length} point match\nGame 1\nAl : {score[0]}     Bo : {score[1]}\n{rows}\n"


def games(match):
    return [game[:4] for game in match.games]


def doubles(match):
    turns = (turn for turn in match.turns if turn.doubled)
    return [(turn.game, turn.seat, turn.reply, format_xgid(turn.position)) for turn in turns]


def _record(kind, *fields):
    record = bytearray(2560)
    record[8] = kind
    for offset, shape, *values in fields:
        struct.pack_into(f"<{shape}", record, offset, *values)
    return bytes(record)


def xg_start(length=5, names=("Zoë", "Bo"), variant=0, jacoby=False, day=46095.5):
    left, right = (name.encode("utf-16-le") for name in names)
    rules = (92, "2i3?", length, variant, True, jacoby, False)
    return _record(0, rules, (128, "d", day), (880, "256s", left), (1138, "256s", right))


def xg_game(left=0, right=0, crawford=False):
    return _record(1, (12, "2i?", left, right, crawford))


def xg_cube(
    player, points, doubled=0, reply=-1, cube=0, equities=None, wins=0.7, gammons=0.2, level=3
):
    """`points` is an XGID's board from player 1's side."""
    board = parse_board(points)
    counts = [
        mine - theirs
        for mine, theirs in zip((0, *board.mine), (*board.theirs[::-1], 0), strict=True)
    ]
    figures = (0, 0.05, 1 - wins, wins, gammons, 0, 0.5, *equities, 1) if equities else (0,) * 10
    action = (12, "3i8xi", player, doubled, reply, cube)
    return _record(2, action, (36, "26b", *counts), (92, "i", level), (124, "10f", *figures))


def xg_roll(player, dice):
    return _record(3, (64, "i", player), (100, "2i", *divmod(dice, 10)))


def xg_play(player, points, dice, played, equities):
    """A turn with its play. `equities` has those of the plays that were analysed, the best first."""

    def counts(board):
        pairs = zip((0, *board.mine), (*board.theirs[::-1], 0), strict=True)
        return [mine - theirs for mine, theirs in pairs]

    def numbers(play):
        return [*(point - 1 for move in play.moves for point in move), *[-1] * 8][:8]

    board = parse_board(points) if player == 1 else parse_board(points).flipped()
    plays = {text: typed_play(board, divmod(dice, 10), text) for text in (played, *equities)}
    fields = [(9, "26b", *counts(parse_board(points))), (35, "26b", *counts(plays[played].board))]
    fields += [(64, "9i", player, *numbers(plays[played])), (100, "2i", *divmod(dice, 10))]
    for at, (text, equity) in enumerate(equities.items()):
        fields += [(1024 + 8 * at, "8b", *numbers(plays[text])), (1280 + 4 * at, "h", 3)]
        fields.append(
            (1408 + 28 * at, "7f", 0, 0.1, 0.5 - equity / 3, 0.5 + equity / 3, 0.1, 0, equity)
        )
    return xg_cube(player, points, doubled=-2) + _record(3, *fields, (188, "i", len(equities)))


def blundered_xg(analysed=True):
    """Zoë plays an opening 31 as 24/20, which loses 0.2. Bo's 65 is right, and she resigns."""
    hers = {"8/5 6/5": 0.16, "24/23 13/10": 0.0, "24/20": -0.04} if analysed else {}
    his = {"24/13": 0.1, "24/18 13/8": 0.05} if analysed else {}
    return xg_file(
        xg_start(),
        xg_game(),
        xg_play(1, START, 31, "24/20", hers),
        xg_play(-1, "-b----E-C---eE---c-eA---A-", 65, "24/13", his),
        xg_end(-1, 1),
    )


def xg_end(winner, points):
    return _record(4, (24, "2i", winner, points))


def xg_file(*records):
    member = b"".join(records)
    packed = zlib.compress(member)
    entry = struct.pack(
        "<512s4I4x", b"\x07temp.xg", len(member), len(packed), 0, zlib.crc32(member)
    )
    body = packed + (index := zlib.compress(entry))
    trailer = struct.pack("<5I16s", zlib.crc32(body), 1, 1, len(index), len(packed), b"\x01")
    return b"RGMH".ljust(8232, b"\0") + body + trailer


START = "-b----E-C---eE---c-e----B-"
ANY = "-a---BDaB---dEa--c-e----B-"


def club_xg(analysed=True, names=("Zoë", "Bo")):
    """The club's match with made-up figures. Only the boards of its decisions are the real ones."""

    def turn(player, dice, points=ANY, **more):
        more |= {} if analysed else {"equities": None}
        return xg_cube(player, points, **more) + (xg_roll(player, dice) if dice else b"")

    def rolls(player, *dice, **more):
        return b"".join(
            turn(player * (-1) ** n, each, doubled=-2, **more) for n, each in enumerate(dice)
        )

    return xg_file(
        xg_start(names=names),
        xg_game(),
        turn(1, 31, START, doubled=-2),
        turn(-1, 62, "-b---BD-B---eE---c-e----B-", equities=(-0.2, -0.7)),
        turn(1, None, doubled=1, reply=0, equities=(0.3, 0.05), wins=0.58, gammons=0.17),
        xg_end(1, 1),
        xg_game(1, 0),
        rolls(-1, 62, 52, 55, 63),
        turn(-1, 43, "-a----EaD---dDa--a-c--b-bB", equities=(0.8, 1.3), gammons=0.45),
        rolls(1, 61),
        turn(
            -1,
            21,
            "-a----EaD---bDaaaa-c--b-bB",
            doubled=1,
            reply=1,
            equities=(0.95, 1.6),
            wins=0.74,
            gammons=0.5,
        ),
        xg_end(-1, 4),
        xg_game(1, 4, True),
        rolls(1, 42, 31, 61, 53),
        xg_end(1, 1),
        xg_game(2, 4),
        turn(-1, 65, START, doubled=-2),
        turn(
            1, 21, "-a----E-C---fE---c-e----B-", doubled=1, reply=1, equities=(0.0, 0.01), wins=0.48
        ),
        rolls(-1, 42, cube=-1),
        xg_end(-1, 2),
    )


def many_xg(number, names=("Zoë", "Bo"), day=46000):
    """A one-game match, different for each number, in which player 1 misses two doubles at 4a5a."""
    dice = [(11, 21, 31, 41, 51, 61, 62, 63, 64, 65)[int(digit)] for digit in f"{number:012}"]
    equities = [(0.7, 0.8), (-0.5, -1.5), (0.75, 0.8), (-0.5, -1.5)] + [
        (0.5, 0.4),
        (-0.5, -1.5),
    ] * 4
    boards = ["-a----E-C---fE---c-e----B-", ANY] + [ANY, START] * 5
    turns = [
        xg_cube((-1) ** n, boards[n], equities=equities[n]) + xg_roll((-1) ** n, dice[n])
        for n in range(12)
    ]
    return xg_file(xg_start(names=names, day=day), xg_game(1, 0), *turns, xg_end(1, 4))


def smile(value, keys=None):
    """JSON in Smile's binary form, with each key spelt out only the first time."""
    if keys is None:
        return b":)\n\x01" + smile(value, [])
    if isinstance(value, dict):
        out = b"\xfa"
        for key, each in value.items():
            if key in keys:
                at = keys.index(key)
                out += bytes([0x40 + at] if at < 64 else [0x30 + at // 256, at % 256])
            else:
                keys.append(key)
                out += bytes([0x7F + len(key)]) + key.encode()
            out += smile(each, keys)
        return out + b"\xfb"
    if isinstance(value, list):
        return b"\xf8" + b"".join(smile(each, keys) for each in value) + b"\xf9"
    if value is None or isinstance(value, bool):
        return {None: b"\x21", False: b"\x22", True: b"\x23"}[value]
    if isinstance(value, int):
        n = 2 * value if value >= 0 else -2 * value - 1
        return bytes([0xC0 + n] if n < 32 else [0x24, n >> 13, n >> 6 & 0x7F, 0x80 + n % 64])
    text = str(value).encode()
    if len(text) > 64:
        return b"\xe4" + text + b"\xfc"
    return bytes([len(text) + (0x3F if text.isascii() else 0x7E) if text else 0x20]) + text


def bgf_file(content):
    heading = b'{"format":"BGF","version":"1.0","compress":true,"useSmile":true}\n'
    return heading + gzip.compress(content, mtime=0)


def club_bgf(figures=None):
    """The club's match as BGBlitz saves one. `figures` go with its first double."""

    def move(event):
        player = -1 if event.seat == "left" else 1
        if hasattr(event, "choice"):
            kind = ["double", "take", "pass"].index(event.choice) + 1
            dice, moves = (kind, 7), []
        elif event.moves is None:
            dice, moves = (9, 7), []
        else:
            dice, moves = (event.dice, event.moves) if event.moves else ((5, 7), [event.dice])
        starts, ends = zip(*[*moves, *[(-1, -1)] * 4][:4], strict=True)
        return {
            "red": dice[0],
            "green": dice[1],
            "player": player,
            "from": [*starts],
            "to": [*ends],
        }

    points = [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
    played = [
        {"scoreGreen": game.score[0], "scoreRed": game.score[1], "isCrawford": game.number == 3}
        | {"initial": {"cube": 1, "points": points}, "moves": list(map(move, game.events))}
        for game in read(CLUB).transcript.games
    ]
    played[0]["moves"][2] |= {"equity": figures, "ply": 3}
    match = {f"unknown{n}": -999 for n in range(70)} | {"comment": "Très long. " * 9, "site": ""}
    match |= {"matchlen": 5, "nameGreen": "Zoë", "nameRed": "Bo", "date": "2026.03.14"}
    match |= {"useCrawford": True, "useJacoby": False, "useBeaver": False, "cubeLimit": 64}
    return bgf_file(smile(match | {"finalGreen": 2, "finalRed": 5, "games": played}))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(out := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return out.getvalue()


def xgp(points=ANY, equities=(0.3, 0.05)):
    """Player 2 is on roll with the cube on 2, and trails 1-2 in a 5-point match."""
    return xg_file(xg_start(), xg_game(2, 1), xg_cube(-1, points, -1, cube=-1, equities=equities))


# As GNU Backgammon saves a money position after a hint. Black has the cube on 2, and is on roll.
SAVED_SGF = (
    "(;FF[4]GM[6]MI[length:0][game:0][ws:2][bs:0]PW[Al]PB[Bo]\n;PL[B]AE[a:y]AW[b][c][c]AB[u][v]\n;CV[2]\n;CP[b]\n"
    ";B[double]DA[E ver 3 2C 1 0.0 1 0.8 0 0 0 0 0.6 0.7 0.8 0 0 0 0 0.6 1.1])"
)
