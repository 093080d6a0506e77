"""Numbers as players read them."""

DASH = "–"
_FRACTIONS = {
    "½": 1 / 2, "⅓": 1 / 3, "⅔": 2 / 3, "¼": 1 / 4, "¾": 3 / 4,
    "⅕": 1 / 5, "⅖": 2 / 5, "⅗": 3 / 5, "⅘": 4 / 5, "⅙": 1 / 6, "⅚": 5 / 6,
}  # fmt: skip


def number(value: float, decimals: int = 1) -> str:
    """A figure with a real minus sign. A tie goes to the even digit, so mirror cells sum to 100."""
    scale = 10**decimals
    units = round(round(value * scale * 1e6) / 1e6)  # the inner rounding clears ties of float noise
    return f"{'−' if units < 0 else ''}{abs(units) / scale:.{decimals}f}"


def signed(value: float, decimals: int = 0) -> str:
    text = number(value, decimals)
    return f"+{text}" if value > 0 and text.strip("0.") else text


def points(share: float, decimals: int = 1) -> str:
    """A share of 1 in percentage points, with no sign after it."""
    return number(100 * share, decimals)


def percent(share: float | None, decimals: int = 1) -> str:
    return DASH if share is None else f"{points(share, decimals)}%"


def brief(value: float, decimals: int = 2) -> str:
    """A figure without trailing zeros: 20, 11.5."""
    return number(value, decimals).rstrip("0").rstrip(".") if decimals else number(value, 0)


def mixed(value: float) -> str:
    """A figure for mental sums: 6½ or 5⅔ where that is exact, else one decimal."""
    whole, rest = divmod(round(value, 9), 1)
    for glyph, fraction in _FRACTIONS.items():
        if value > 0 and abs(rest - fraction) < 1e-6:
            return f"{int(whole) or ''}{glyph}"
    return brief(value, 1)


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"
