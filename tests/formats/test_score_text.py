from random import Random

import pytest

from bgstudy import BgstudyError, Score, parse_score
from bgstudy.formats.scores import parse_stakes


@pytest.mark.parametrize(
    "text",
    [
        "2a4a",
        "2A 4A",
        "2-away 4-away",
        "2 away, 4 away",
        "2–away/4–away",
        "-2,-4",
        "−2, −4",
        "-2 -4",
        "-2:-4",
        "3-1/5",
        "3 – 1 / 5",
        "3-1 to 5",
        " 3—1 TO 5 ",
        "3:1 to 5",
        "２a４a",
        "2a\u00a04a",
        "2a-4a",
    ],
)
def test_scores_as_people_type_them(text):
    assert parse_score(text) == Score(2, 4)


@pytest.mark.parametrize(
    "suffix", ["pc", " PC", " post-crawford", ", Post Crawford", " (post–Crawford)"]
)
def test_post_crawford_must_be_said(suffix):
    assert parse_score(f"4-2/5{suffix}") == parse_score(f"1a3a{suffix}") == Score(1, 3, True)
    assert parse_score("4-2/5") == parse_score("1a3a Crawford") == Score(1, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3-1", "ambiguous"),
        ("4-0/5 pc", "0 points"),
        ("3a5a pc", "nobody is 1-away"),
        ("3a5a crawford", "nobody is 1-away"),
        ("0a3a", "match is over"),
        ("5-3/5", "match is over"),
        ("7-3/5", "impossible"),
        ("0-0/0", "A match is from"),
        ("", "not a score"),
        ("money", "no match score"),
        ("9" * 5000, "too long"),
    ],
)
def test_bad_scores_name_their_cause(text, cause):
    with pytest.raises(BgstudyError, match=cause):
        parse_score(text)


def test_a_score_reads_back_from_both_of_its_forms():
    random = Random(2)
    for _ in range(300):
        me, opponent = random.choice([1, random.randint(1, 64)]), random.randint(2, 64)
        wanted = Score(me, opponent, me == 1 and random.random() < 0.5)
        assert parse_score(str(wanted)) == parse_score(wanted.in_words) == wanted


def test_random_text_is_read_or_refused_in_one_line():
    random, read = Random(3), 0
    for _ in range(3000):
        text = "".join(
            random.choices(
                ["1", "2", "0", "a", "-", "/", " ", ",", "pc", "to", "\n", "²", "٣"],
                k=random.randint(1, 6),
            )
        )
        try:
            read += parse_stakes(text) is not None
        except BgstudyError as error:
            assert "\n" not in str(error)
    assert read
