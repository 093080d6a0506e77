"""Text as editors, spreadsheets, mail and web pages leave it."""

import re
import unicodedata

from bgstudy.errors import FileError

SIZE_LIMIT = 1024 * 1024
# With ASCII listed, the search stops at sound UTF-8. KOI8-R has a letter for every byte, so no name can
# refuse a file. Japanese is left out, since the © of a table would be taken for it.
_ENCODINGS = "ascii utf_8 utf_16 utf_16_le utf_16_be utf_32 cp1252 cp1251 koi8_r".split()  # noqa: SIM905
_PLAIN = dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\xad\x1a", "")
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian, and of some emoji
_QUOTING = re.compile(r"(?m)^[ \t]{0,8}(?:> {0,2}){0,20}>|^[ \t]{0,8}(?:```|~~~)[a-z]*|```")
_FORUM_TAG = re.compile(
    r"(?i)\[/?(?:b|i|u|code|pre|quote|font|size|color|url)(?:=[^\]\n]{0,40})?\]"
)


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise FileError("That is over 1 MB, which is more than any table or analysis needs.")


def decode(data: bytes) -> str:
    """The text of a table or an analysis."""
    check_size(len(data))
    return decode_any_size(data)


def decode_any_size(data: bytes) -> str:
    from charset_normalizer import from_bytes  # loads its tables of characters

    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if found is None:
        raise FileError("That is not text.")
    return str(found)


def one_line_end(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def plain(text: str, keep: str = "") -> str:
    """One kind of dash, blank, digit and line end, and nothing invisible."""
    # Character by character, since Unicode takes quadratic time to sort a long run of accents.
    forms = {char: unicodedata.normalize("NFKC", char) for char in set(text) - set(keep)}
    table = {ord(char): _PLAIN.get(form, form) for char, form in forms.items()}
    return one_line_end(text.translate(table))


def unquoted(text: str) -> str:
    """Take off the quoting marks, code fences and tags that mail and forums put around a text."""
    return _QUOTING.sub("", _FORUM_TAG.sub("", one_line_end(text)))


def one_line(text: str) -> str:
    """A name or a title, with its line breaks and control characters made blanks."""
    return " ".join("".join(c if c.isprintable() or c in _JOINERS else " " for c in text).split())


def spreadsheet_text(text: str) -> str:
    """Text for a CSV cell, guarded so that a spreadsheet runs no part of it as a formula.

    One that expects semicolons or tabs between cells starts a new cell at each of them.
    """
    return re.sub(r"""^(?=[=+\-@\t\r'])|(?<=[;\t\r\n])(?=[ "]{0,9}[=+\-@])""", "'", text)
