"""The commands and their options."""

import os
import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from bgstudy.cube.recube import ADAMS_HALF, REAL, Efficiency
from bgstudy.errors import BgstudyError, quoted
from bgstudy.store.builtin import BUILTIN
from bgstudy.version import VERSION

# argparse would take the score -3,-5 or an XGID with no prefix for an option.
_LOOKS_LIKE_OPTION = re.compile(r"-\d+ ?[-,/:;a]|-[-A-Za-z]{19,30}:")
_FOR_EQUALS = ("review", "deck")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BgstudyError(f"{message} (see {self.prog} --help)")


def _figure(text: str) -> float:
    try:
        return float(text.replace(",", ".").removesuffix("%"))
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a number") from None


def _add_table(parser: ArgumentParser, default: object) -> None:
    names = ", ".join(BUILTIN)
    parser.add_argument("--table", metavar="NAME|FILE", default=default, help=f"{names}, or a file")


def _add_edge(parser: ArgumentParser, default: object) -> None:
    parser.add_argument(
        "--edge",
        type=_figure,
        metavar="ELO",
        default=default,
        help="how much stronger I am than my opponent; negative if I am the weaker",
    )


def _efficiency(text: str) -> Efficiency:
    return REAL if text.lower() == REAL else _figure(text)


def _add_efficiency(parser: ArgumentParser, default: Efficiency = ADAMS_HALF) -> None:
    parser.add_argument(
        "--efficiency",
        type=_efficiency,
        default=default,
        metavar="X",
        help="recube efficiency: 0 to 1, or real for that of real games (%(default)s)",
    )


def _add_cube(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--cube", type=int, default=1, metavar="N", help="its value before the double (1)"
    )


def _add_rates(parser: ArgumentParser, efficiency: Efficiency = ADAMS_HALF) -> None:
    _add_efficiency(parser, efficiency)
    for name in ("gammons", "backgammons"):
        parser.add_argument(
            f"--{name}",
            type=_figure,
            nargs=2,
            default=(0.0, 0.0),
            metavar=("MINE", "THEIRS"),
            help=f"{name} as a percentage of each player's wins (0 0)",
        )


def _parser(helping: bool) -> ArgumentParser:
    def listed(module: str, name: str) -> str:
        """The keys of a list of records, which take too long to load unless help is wanted."""
        with suppress(ImportError):  # the layouts need Qt
            return ", ".join(getattr(import_module(module), name)) if helping else ""
        return "see the manual"

    parser = _Parser(
        prog="bgstudy",
        description="Study backgammon match play. With no command, open the window. With files in "
        "place of a command, open them in it.",
    )
    parser.add_argument("--version", action="version", version=f"bgstudy {VERSION}")
    parser.add_argument("--at", metavar="TEXT", help="open the window at a score or a position")
    _add_table(parser, None)
    _add_edge(parser, None)
    parser.set_defaults(files=[])
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: str, json: bool = True) -> ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        _add_table(added, SUPPRESS)
        if name not in _FOR_EQUALS:
            _add_edge(added, SUPPRESS)
        if name != "deck":
            added.add_argument(
                "--decimals", type=int, choices=(0, 1, 2), default=1, help="of a percentage (1)"
            )
        if json:
            added.add_argument("--json", action="store_true", help="print one JSON object")
        return added

    score = "me first: 3a5a, -3,-5 or 3-1/5, with pc after it if post-Crawford"
    equity = command("equity", "my match-winning chances, and how to recall them")
    equity.add_argument("score", nargs="+", metavar="SCORE", help=score)

    cube = command("cube", "my take point when I am doubled")
    cube.add_argument("score", nargs="+", metavar="SCORE", help=f"{score}; or money")
    _add_cube(cube)
    _add_rates(cube)

    brief = command("brief", "what to know before a game at this score")
    brief.add_argument("score", nargs="+", metavar="SCORE", help=f"{score}; or money")
    _add_cube(brief)

    grid = command("grid", "one figure at every score")
    grid.add_argument("name", metavar="NAME", help=listed("bgstudy.views.table.grids", "GRIDS"))
    grid.add_argument("--size", type=int, metavar="N", help="the most points away (11)")
    grid.add_argument(
        "--pips",
        type=int,
        default=70,
        metavar="N",
        help="the length of the race, for last-take (70)",
    )
    grid.add_argument("--csv", action="store_true", help="print CSV")
    _add_cube(grid)
    _add_rates(grid)

    position = command("position", "the cube action in a position")
    position.add_argument(
        "text",
        nargs="+",
        metavar="TEXT|FILE|-",
        help="an id or an analysis, a file with one, or - for standard input",
    )
    _add_efficiency(position, REAL)

    review = command("review", "the errors in played matches")
    review.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a text match, an .sgf, an .xg, a .bgf, or a folder or a .zip of them",
    )
    review.add_argument("--player", metavar="NAME", help="only this player's decisions")
    review.add_argument("--engine", action="store_true", help="ignore any analysis in the file")
    review.add_argument("--plays", action="store_true", help="judge the checker plays too")

    sheet = command("sheet", "write a cheat sheet", json=False)
    sheet.add_argument("-o", "--output", required=True, metavar="FILE", help=".pdf, .svg or .png")
    sheet.add_argument(
        "--layout",
        type=str.lower,
        default="reference",
        metavar="NAME",
        help=f"{listed('bgstudy.sheets.layouts', 'LAYOUTS')} (%(default)s)",
    )
    sheet.add_argument(
        "--size", type=int, metavar="N", help="the most points away (11, if it fits; 5 for scores)"
    )
    sheet.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="(by locale)")
    sheet.add_argument(
        "--at", default=SUPPRESS, metavar="SCORE", help="the score for the view layout"
    )
    sheet.add_argument("--grey", "--gray", action="store_true", help="for a printer without colour")
    sheet.add_argument("--title", default="", metavar="TEXT", help="in place of the usual one")
    sheet.add_argument(
        "--blanks",
        choices=("half", "corrected"),
        default="half",
        help="what a worksheet leaves out (half)",
    )
    sheet.add_argument(
        "--positions", metavar="FILE", help="for a quiz: a set, or any text with ids in it"
    )
    sheet.add_argument(
        "--boards", type=int, choices=(4, 6), default=6, help="on each page of a quiz (6)"
    )
    _add_rates(sheet, REAL)

    deck = command("deck", "write the drill's facts as an Anki package", json=False)
    deck.add_argument("-o", "--output", required=True, metavar="FILE.apkg")
    _add_efficiency(deck, REAL)
    return parser


def parse_arguments(argv: Sequence[str]) -> Namespace:
    if not argv:  # the usual launch need not wait for a parser to be built
        return Namespace(command=None, at=None, table=None, edge=None, files=[])
    # A plain word is a command. A file that has gone is opened too, so that the window can say so.
    if not argv[0].isalpha() and all(os.path.exists(word) or os.path.isabs(word) for word in argv):
        return Namespace(command=None, at=None, table=None, edge=None, files=list(argv))
    guarded = [
        f" {word}" if _LOOKS_LIKE_OPTION.match(word) and before not in ("-o", "--output") else word
        for before, word in zip(["", *argv], argv, strict=False)
    ]
    helping = any(word.startswith(("-h", "--h")) for word in argv)
    arguments = _parser(helping).parse_args(guarded)
    if arguments.edge is not None and arguments.command in _FOR_EQUALS:
        raise BgstudyError(f"{arguments.command} is for equal players, and does not take --edge.")
    return arguments
