"""The terms, in a sentence or two each. Tooltips and the glossary both use them."""

from enum import Enum

from bgstudy.views.meaning import CUBE_PR_MEANING


class Term(Enum):
    def __init__(self, title: str, meaning: str) -> None:
        self.title, self.meaning = title, meaning

    POINTS_AWAY = (
        "Points away",
        "The match length less the points won: what a player still needs.",
    )
    MATCH_EQUITY = (
        "Match equity",
        "Your chance of winning the match, also called match-winning chances or MWC.",
    )
    NEILS_NUMBERS = (
        "Neil's numbers",
        "Neil Kazaross's rule of thumb: the leader has 50% plus the lead times a number that "
        "depends on the trailer's points away.",
    )
    CORRECTION = (
        "Correction",
        "The whole points to add to an estimate to come within half a point of the table.",
    )
    CRAWFORD_GAME = (
        "Crawford game",
        "The first game after a player reaches 1-away, in which nobody may double.",
    )
    POST_CRAWFORD = (
        "Post-Crawford",
        "Any game after the Crawford game, when the trailer may double again.",
    )
    CRAWFORD_LADDER = (
        "Crawford ladder",
        "A way to work out the trailer's chances in the Crawford game from three figures and two "
        "rules.",
    )
    DOUBLE_MATCH_POINT = (
        "Double match point",
        "Both players need one point, so the game decides the match.",
    )
    FREE_DROP = (
        "Free drop",
        "The one pass that costs the leader next to nothing after Crawford, when the trailer "
        "needs an even number.",
    )
    CUBE = (
        "Cube",
        "The stake of this game, before any double; only its owner may turn it, or either player "
        "while it is centred.",
    )
    DEAD_CUBE = (
        "Dead cube",
        "A cube that its owner will never turn, because it already covers what they need.",
    )
    AUTOMATIC_RECUBE = (
        "Automatic recube",
        "A redouble that costs nothing, because losing would end the match anyway.",
    )
    TAKE_POINT = (
        "Take point",
        "The least chance of winning the game with which taking is as good as passing.",
    )
    LAST_ROLL_TAKE_POINT = (
        "Last-roll take point",
        "The take point when the taker will get no use of the cube: risk ÷ (risk + gain).",
    )
    RECUBE_EFFICIENCY = (
        "Recube efficiency",
        "How much good the taker gets from owning the cube: none at 0, and at 1 every recube "
        "lands exactly on the opponent's take point.",
    )
    FULLY_LIVE_TAKE_POINT = (
        "Fully live take point",
        "The take point if every later double by either side is perfectly efficient, as eXtreme "
        "Gammon and GNU Backgammon print it.",
    )
    REAL_GAMES = (
        "Real games",
        "The recube efficiency that fits real matches at this score. It puts the take point seven "
        "tenths of the way from the last-roll figure to the fully live one.",
    )
    KIND_OF_POSITION = (
        "Kind of position",
        "A race, a middle game, a blitz and so on, each with the gammon rates that real doubles of "
        "that kind have.",
    )
    ANCHOR = (
        "Anchor",
        "A point that a player holds in the opponent's home board, or the bar point.",
    )
    BLOT = ("Blot", "A single checker that an opposing checker has still to pass.")
    PRIME = (
        "Prime",
        "Points in a row, which a checker behind them must jump. Six are a full prime.",
    )
    SHOT = ("Shot", "A roll, of the 36, with which a blot can be hit.")
    ZONE = ("Zone", "A player's own points 1 to 11, from which checkers can join an attack.")
    GAMMON_CARD = (
        "Gammon card",
        "Five counts that give the doubler's gammons in a middle game, or with one checker back.",
    )
    REFERENCE = (
        "Reference position",
        "A board to remember, which for money is at the doubling point or is the last take.",
    )
    TYPICAL_ERROR = (
        "Typical error",
        "How far out your estimates of the wins are. About two in three are within it.",
    )
    HEAD_METHOD = (
        "In your head",
        "A way to reach the cube action at the board, from a few rounded figures for the score.",
    )
    DOUBLING_POINT = (
        "Doubling point",
        "The doubler's winning chances from which an ordinary position is a double.",
    )
    PLAY_ON_POINT = (
        "Play-on point",
        "The doubler's winning chances above which a position is too good to double.",
    )
    MARKET_LOSER = (
        "Market loser",
        "A roll and a reply after which your double would be passed, so that you have waited too long.",
    )
    GAMMON_GO = (
        "Gammon-go and gammon-save",
        "A score at which the trailer's gammon is worth about as much as the win itself, so that one "
        "side plays for it and the other against it.",
    )
    DOUBLING_WINDOW = (
        "Doubling window",
        "The winning chances between the least that can justify a double and the cash point.",
    )
    CASH_POINT = (
        "Cash point",
        "The doubler's winning chances above which the opponent should pass.",
    )
    TOO_GOOD = (
        "Too good",
        "So likely to win a gammon that playing on beats doubling and collecting.",
    )
    GAMMON_RATE = (
        "Gammon rate",
        "How often a player wins a gammon, as a share of all games unless you choose a share of wins.",
    )
    GAMMON_VALUE = (
        "Gammon value",
        "What turning a win into a gammon gains, as a share of what turning it into a loss costs:"
        " 0.5 for money.",
    )
    NORMALISED_EQUITY = (
        "Normalised equity",
        "A value on the scale where winning the cube's present value is +1 and losing it is −1.",
    )
    MEASURED_EFFICIENCY = (
        "Measured efficiency",
        "The recube efficiency at which the formula gives this position's true value of taking.",
    )
    LAST_TAKE = (
        "Last take",
        "In a race, the doubler's largest lead in pips at which taking is still right.",
    )
    COUNT = (
        "Count",
        "A player's pips, plus a few for stacks on the low points, for gaps, and for extra checkers "
        "and crossovers.",
    )
    CROSSOVER = (
        "Crossover",
        "A checker's step from one quarter of the board into the next, on its way home.",
    )
    EDGE = (
        "Edge",
        "How much stronger you are than your opponent, in Elo or in PR. It is negative if you are "
        "the weaker.",
    )
    ERROR = (
        "Error and blunder",
        "A choice that loses 0.020 or more in normalised equity is an error, and one that loses 0.080 "
        "or more is a blunder.",
    )
    CUBE_PR = (
        "Cube PR",
        CUBE_PR_MEANING,
    )
    PR = (
        "PR",
        "Performance rating: 500 times the equity lost for each decision, over checker plays and cube "
        "decisions together. Lower is better.",
    )
    MONEY_PLAY = (
        "Money play",
        "Single games, in which every point is worth the same.",
    )
    JACOBY_RULE = (
        "Jacoby rule",
        "For money, gammons count only once the cube has been turned.",
    )


CREDITS = (
    "The match equity tables are the work of the authors named in their notices.",
    "Neil's numbers: Neil Kazaross. The rival formulas: Rick Janowski and Stephen Turner.",
    "The Crawford ladder, and the idea of coloured corrections: “Committing a match equity table "
    "to memory” (pion.ch).",
    "The recube formula and the five bear-offs: Rob Adams, “Cube Efficiency, Part I” (2005).",
    "Going part of the way from the last-roll take point to the fully live one: Phil Simborg.",
    "The constants for real games, and the gammon rates of each kind of position, were fitted to "
    "the matches in lassehjorthmadsen/backgammon (MIT licence).",
)
