"""Undoing what mail, forums, links and web pages do to a position's text."""

import html
import re

from bgstudy.formats.text import check_size, plain, unquoted

LONG_DASHES = "–—"  # which may each stand for several hyphens of an XGID
_MARKUP = re.compile(r"(?i)</(?:td|p|pre|div|body)>|<br ?/?>")
_TAG = re.compile(r"<(/?\w{1,12}|!)[^<>]{0,2000}>")
_BLOCKS = {"br", "/tr", "/p", "/div", "/pre", "/li", "/h1", "/h2", "/h3", "/table"}
_ESCAPED = re.compile(r"(?i)%(?:25)?(3A|3D|2F|2B|2D)")
_DASH = re.compile(rf"([-A-Za-z{LONG_DASHES}]{{8,26}}(?=:[0-9]))|[{LONG_DASHES}]")


def _as_browser_shows(page: str) -> str:
    def gap(tag: re.Match[str]) -> str:
        name = tag[1].lower()
        return "\n" if name in _BLOCKS else " " if name in ("/td", "/th") else ""

    return html.unescape(_TAG.sub(gap, page.rpartition("</head>")[2]))


def tidied(text: str) -> str:
    """Plain text with single blanks. Long dashes are left only in what may be an XGID's board."""
    check_size(len(text))
    text = _as_browser_shows(text) if _MARKUP.search(text) else text
    text = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text)
    text = _DASH.sub(lambda found: found[1] or "-", plain(text, keep=LONG_DASHES))
    return re.sub(r"[^\S\n]+", " ", unquoted(text))


def run_together(text: str) -> str:
    """The text on one line, so that it no longer matters how it was wrapped, quoted or ruled."""
    return " ".join(re.sub(r"[|>]|\*\*", " ", text).split())
