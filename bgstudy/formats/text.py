"""Text as editors, spreadsheets and web pages leave it."""

import codecs
import unicodedata

from bgstudy.errors import FileError

SIZE_LIMIT = 1024 * 1024
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\xad\x1a", "")
)


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise FileError("That is over 1 MB, which is more than any table or analysis needs.")


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 with or without its mark, or else Windows-1252."""
    check_size(len(data))
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    head = data[:200]
    if head.count(0) > len(head) // 4:
        little = head[1::2].count(0) > head[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def plain(text: str) -> str:
    """One kind of dash, blank, digit and line end, and nothing invisible."""
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def one_line(text: str) -> str:
    """A name or a title, with its line breaks and control characters made blanks."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def spreadsheet_text(text: str) -> str:
    """Text for a CSV cell, guarded so that a spreadsheet does not run it as a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r", "'")) else text
