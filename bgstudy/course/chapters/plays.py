"""The chapter on playing the checkers to the score."""

from bgstudy.analysis.plays import PlainScore
from bgstudy.course.lesson import Chapter, Lesson, Spot, Tables
from bgstudy.drill.keys import Pick, yes_or_no
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.match.score import Score
from bgstudy.study.entry import with_position
from bgstudy.study.state import Study

_A_RISKY_HIT = parse_xgid("---B-aDAC---dC--Baad--bb--:0:0:1:41:0:0:0:0:10")
_A_BLITZ = parse_xgid("bA-aBBBBA-A-bB---bbdbA--A-:0:0:1:62:0:0:0:0:10")


def _lessons(start: Study, _: Tables) -> list[Lesson]:
    return [
        Lesson(
            "Gammon go",
            "The score seldom changes the best play, but three scores often do. Trailing 2a1a in the "
            "Crawford game, your gammon wins the match, and is worth a whole win. That is gammon go. "
            "Give up a win for every gammon that you gain, and never mind losing one. Here 24/22 7/1 "
            "makes the ace point, so that your opponent cannot anchor there.",
            with_position(start, PlainScore.GAMMON_GO.of(_A_BLITZ)),
            Spot.DETAILS,
            "At gammon go, a play gives up 3 wins in 100 for 5 more gammons. Is it right? Yes or no?",
            yes_or_no(yes=True),
            "Each gammon is worth about a win, so it gains 2.",
        ),
        Lesson(
            "Gammon save",
            "From the leader's seat the same score is gammon save. Your own gammons are worth nothing, "
            "and each one that you lose costs as much as a win. So keep your anchor, and leave few "
            "blots. Here the hit wins more games, and is right for money, but loses far more gammons.",
            with_position(start, PlainScore.GAMMON_SAVE.of(_A_RISKY_HIT)),
            Spot.DETAILS,
            "At gammon save, a play wins 2 more games in 100, and loses 6 more gammons. Right? Yes or no?",
            yes_or_no(yes=False),
            "Each gammon lost costs about a win, so it loses 4.",
        ),
        Lesson(
            "Double match point",
            "When the game decides the match, only wins count. That is double match point. Take any "
            "risk of a gammon that wins you more games, and none for a gammon of your own. Every other "
            "score lies between these three and money, and the briefing says which it is most like.",
            start.at(Score(2, 2)),
            Spot.BRIEFING,
            "At 4a2a you have doubled to 2. Is that gammon go, gammon save or double match point?",
            Pick({"G": "Gammon go", "S": "Gammon save", "D": "Double match point"}, "G"),
            "Your gammon wins the match, and your opponent's gains nothing.",
        ),
    ]


PLAYING_THE_SCORE = Chapter(
    "plays", "Playing the score", _lessons, "the same roll at two scores", ("play-score",)
)
