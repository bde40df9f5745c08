"""Reading what a reader types into a figure."""

import re
import unicodedata

MAX_TYPED = 400

DECIMAL = r"(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,2})?"
NUMBER = re.compile(
    rf"(?P<sign>[-+]?)(?:(?P<whole>\d+) (?=\d+/))?(?P<top>{DECIMAL})(?: ?/ ?(?P<bottom>{DECIMAL}))? ?(?P<unit>\D*)"
)


def tidy(label: str, text: str) -> str:
    """Lower case and single spaces, with full-width digits, "½" and the like in their ASCII forms."""
    if len(text) > MAX_TYPED:
        raise ValueError(f"{label} is too long: the limit is {MAX_TYPED} characters.")
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)  # or "2½" would become "21/2"
    plain = unicodedata.normalize("NFKC", spaced).translate(str.maketrans("−–⁄、", "--/,", "\ufeff\u200b"))
    return " ".join(plain.lower().split())


def read_number(label: str, text: str, unit: str = "") -> float:
    """A number as people type it, perhaps followed by its own unit.

    In a box that counts percent, a bare fraction is a share of the whole: "3/4" is 75.

    >>> [read_number("Bet", text, "% of pot") for text in ("33.5", " 33,5 %", "３／４")]
    [33.5, 33.5, 75.0]
    """
    typed = tidy(label, text)
    found = NUMBER.fullmatch(typed)
    if not found or not unit.lower().startswith(found["unit"]):
        raise ValueError(f"{label} must be a number{f' ({unit})' if unit else ''}, not {quoted(text)}.")
    if grouped := re.search(r"(?<!\d)[1-9]\d{0,2},\d{3}(?!\d)", typed):
        readings = f"{grouped[0].replace(',', '')} or {grouped[0].replace(',', '.')}"
        raise ValueError(f"{label}: {quoted(text)} could mean {readings}. Type one of those.")
    whole, top, bottom = (
        float(part.replace(",", ".")) for part in (found["whole"] or "0", found["top"], found["bottom"] or "1")
    )
    if not bottom:
        raise ValueError(f"{label}: {quoted(text)} divides by zero.")
    value = (whole + top / bottom) * (-1 if found["sign"] == "-" else 1)
    is_share = found["bottom"] and not whole and not found["unit"] and unit.startswith("%")
    return 100 * value if is_share else value


def quoted(text: str) -> str:
    return f"“{text[:40]}{'…' if len(text) > 40 else ''}”"
