"""Reading a list of bet or raise sizes as people type it."""

import re
from functools import partial

from ..checks import InputError, doubt
from ..notation import ALL_IN, Size
from .text import AMOUNT, NotANumberError, advice, lines_of, quoted, read_number, tidy, words_of

BARE_SIZE_LIMIT = 10
"""From here up, a size with no unit is a percentage. Below, it is a number of pots."""
PLAUSIBLE_POTS = 20
SMALLEST_SIZE = 0.001

_WORDS = {"half": "1/2", "third": "1/3", "quarter": "1/4", "full": "1", "double": "2", "twice": "2"}


def read_bets(label: str, text: str) -> list[Size]:
    """
    >>> read_bets("Bets", "33, 75, all-in") == read_bets("Bets", "0.33 0.75 allin") == [0.33, 0.75, "allin"]
    True
    """
    return [_size(label, token) for token in _with_units(label, _size_tokens(label, text))]


def read_raises(label: str, text: str) -> list[Size]:
    for token in _size_tokens(label, text):
        if re.fullmatch(f"r?{AMOUNT}x", token):
            raise InputError(
                f"{label}: {quoted(token)} could be a multiple of the bet or of the pot. "
                "Give the share of the pot to add after calling, such as 50% or 100%."
            )
        if re.fullmatch(r"[2-9](?:\.\d+)?", token):
            doubt(f"{label}: {token} is read as {token} pots added after calling, not as {token} times the bet")
    return read_bets(label, text)


def read_raises_or_multiples(label: str, text: str) -> list[Size]:
    """For a figure that shows what each raise comes to, so that "2.5x" can safely mean times the bet.

    >>> read_raises_or_multiples("Raises", "60%, x2.5, 2x pot, all-in")
    ['2.5x', 0.6, 2.0, 'allin']
    """
    multiples, others = list[Size](), []
    for token in _size_tokens(label, text):
        if found := re.fullmatch(rf"r?({AMOUNT})x|x({AMOUNT})", token):
            if (times := read_number(label, found[1] or found[2])) <= 1:
                raise InputError(f"{label}: {quoted(token)} is no raise. Type a multiple of the bet, such as 2.5x.")
            multiples.append(f"{times:.12f}".rstrip("0").rstrip(".") + "x")
        else:
            others.append(token)
    return multiples + read_raises(label, "; ".join(others))


def _size_tokens(label: str, text: str) -> list[str]:
    typed = re.sub(r" ?/ ?", "/", "; ".join(lines_of(label, text)).replace("\t", " ").replace("×", "x")).rstrip(".")
    while comma := re.search(r"(?<![\d.,/])(\d+),(\d+)(?![\d./]|,\d)( ?%)?", typed):
        if comma[1] != "0":
            one, other = (f"{n}%" if comma[3] or int(n) >= BARE_SIZE_LIMIT else n for n in comma.groups()[:2])
            whole = f"{comma[1]}.{comma[2]}{'%' if one.endswith('%') else ''}"
            offer = advice(partial(read_bets, label), whole, f"{one}, {other}")
            raise InputError(f"{label}: {quoted(comma[0])} could be one size or two.{offer}")
        typed = f"{typed[: comma.start()]}0.{typed[comma.start() + 2 :]}"
    if mixed := re.search(r"(?<![\d./])(\d) (\d+/\d+)", typed):
        raise InputError(
            f"{label}: {quoted(mixed[0])} could be one size or two. Use a decimal, or put a comma between."
        )
    typed = re.sub(r"all[- ]?in|オールイン|\b(?:ai|a/i|jam|shove|max)\b", ALL_IN, typed)
    typed = re.sub(r"/(?=[a-z])|(?<=[a-z])/", ";", typed)
    typed = re.sub(r"\b(?:a )?(half|third|quarter|full|double|twice)\b", lambda word: _WORDS[word[1]], typed)
    typed = re.sub(r"(?<=\d) ?(?:%|per ?cent|pct)(?:[- ]?(?:of )?(?:the )?pot\b(?! ?$))?", "%", typed)
    typed = re.sub(r"(?<=\d)(?: ?x)?[- ]?(?:of )?(?:the |a )?pots?\b|(?<=\d)p\b", "p", typed)
    typed = re.sub(r"(?<=\d) x\b", "x", typed)
    typed = re.sub(r"(?<=%)/", " ", re.sub(r"(?<=%)[- ]?(?:of )?(?:the )?pot$", "", typed))
    return [size for token in words_of(typed) if token not in ("none", "no", "-") for size in _unslashed(token)]


def _unslashed(token: str) -> list[str]:
    """A slash parts sizes where no fraction would be written so: 33/75 and 0.5/1, but not 2/3."""
    parts = token.split("/")
    amounts = [float(part.rstrip("%")) for part in parts if re.fullmatch(r"(?:\d+\.?\d*|\.\d+)%?", part)]
    if len(amounts) < len(parts):
        return [token]
    in_percent = min(amounts) >= BARE_SIZE_LIMIT and amounts[-1] > BARE_SIZE_LIMIT
    return parts if in_percent or 0 < amounts[0] < 1 else [token]


def _with_units(label: str, tokens: list[str]) -> list[str]:
    """Bare numbers are all percentages, or all pots."""
    bare = {token: float(token) for token in tokens if re.fullmatch(r"\d+\.?\d*|\.\d+", token)}
    small, large = ([token for token in bare if (bare[token] >= BARE_SIZE_LIMIT) == kind] for kind in (False, True))
    if small and large:
        percents, pots = ([f"{token}{unit}" if token in bare else token for token in tokens] for unit in ("%", " pots"))
        mixed = [f"{token}%" if token in large else token for token in tokens]
        offer = advice(partial(read_bets, label), *map(", ".join, (percents, mixed, pots)))
        raise InputError(f"{label}: {quoted(small[0])} and {quoted(large[0])} could each be percent or pots.{offer}")
    if large and max(bare.values()) <= PLAUSIBLE_POTS:
        doubt(f"{label}: {large[0]} is read as {large[0]}% of the pot; for pots, type “{large[0]} pots”")
    elif small and max(bare.values()) > 3 and any(token.endswith("%") for token in tokens):
        largest = max(small, key=float)
        doubt(f"{label}: {largest} is read as {largest} pots; for percent, type “{largest}%”")
    return [f"{token}%" if token in large else token for token in tokens]


def _size(label: str, token: str) -> Size:
    if token == ALL_IN:
        return ALL_IN
    found = re.fullmatch(rf"([br]?)({AMOUNT})([%px]?)", "1p" if token == "pot" else token)
    if not found:
        raise InputError(f"{label}: {quoted(token)} is not a size. Write sizes like 33%, 0.75, 2/3, pot or all-in.")
    prefix, amount, unit = found.groups()
    top, _, bottom = amount.partition("/")
    if bottom and (int(bottom) > BARE_SIZE_LIMIT or "." in top or unit == "%" or prefix):
        raise InputError(f"{label}: {quoted(token)} could be a fraction or two sizes. Type sizes like 33%, 75%.")
    size = read_number(label, amount)
    if unit == "%" or (prefix and not unit):
        size = float(f"{size / 100:.14g}")
    elif not unit and size >= BARE_SIZE_LIMIT:
        raise InputError(f"{label}: {quoted(token)} could be a fraction or two sizes. Type sizes like 33%, 75%.")
    if size < SMALLEST_SIZE:
        raise InputError(f"{label}: {quoted(token)} is too small. A size is at least 0.1% of the pot.")
    return size


GIVE_UP = "?"
IN_WORDS = {"half": "1/2", "third": "1/3", "quarter": "1/4", "two thirds": "2/3", "three quarters": "3/4"}


class Ratio(float):
    """An answer typed as 3:4. Where a share is asked for, that could be 3/4, or the odds of 3/7."""


def read_answer(label: str, text: str) -> float | str:
    """A share, or "" or "?" for none. No answer is under 5% or over 5, so a bare 33 can only be a percentage.

    >>> [round(read_answer("Answer", text), 2) for text in ("1/3", "0,33", "33 %", "33")]
    [0.33, 0.33, 0.33, 0.33]
    """
    typed = re.sub(r"^[=~≈] ?|^\?(?=.)| ?x? ?(?:of (?:the )?)?(?:pots?|time)$| ?x$|(?<=\D)\.$", "", tidy(label, text))
    if typed in ("", GIVE_UP):
        return typed
    typed = IN_WORDS.get(re.sub(r"^(?:a|one)[ -]", "", typed), typed)
    typed = re.sub(r"^\$([^$]+)\$", r"\1", typed)  # one amount over another
    digits = re.sub(r" ?(?:%|per ?cent)$", "", typed)
    fraction, is_ratio = re.subn(r"(?<=\d) ?(?::|∶|to) ?(?=[\d.])", "/", digits)
    try:
        value = read_number(label, re.sub(r" (?:in|out of) ", "/", fraction))
    except NotANumberError:
        raise InputError(f"{label} must be a share such as 1/3, 0.33 or 33%, not {quoted(text)}.") from None
    if is_ratio and value >= 0:
        return Ratio(value)
    return value / 100 if digits != typed or value >= 5 else value
