"""Shares of a pot as people type them: lists of bets or raises, and the answer to a practice question.

A list is cut into tokens, each of which says what it can by itself. Rules for bets and for raises then settle the rest.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from ..checks import InputError, doubt, doubts, refusal
from ..language import say
from ..notation import ALL_IN, Size
from ..tables import sentences
from .amounts import ALONE, BB, DECIMAL, Amount, Field, amount_in, read_amount, read_number, with_one_scale, with_unit
from .text import GAP, advice, lines_of, quoted, tidy

BARE_SIZE_LIMIT = 10
"""From here up, a size with no unit is a percentage. Below, it is a number of pots."""
PLAUSIBLE_POTS = 20
SMALLEST_SIZE = 0.001
GIVE_UP = "?"

_IN_WORDS = {"half": "1/2", "third": "1/3", "quarter": "1/4", "two thirds": "2/3", "three quarters": "3/4"}
_IN_WORDS |= {"full": "1", "double": "2", "twice": "2", "ハーフ": "1/2", "半分": "1/2"}
_WORD = rf"(?:(?:a|one)[ -])?(?P<word>{'|'.join(_IN_WORDS)})"
_OF_THE_POT = r"[- ]?(?:of )?(?:the |a )?(?:pot|ポット)"
_END = rf"(?={GAP}|/|$)"
_TOKEN = re.compile(
    rf"""
      (?P<gap>{GAP}|/|(?:none|no|なし|-){_END}|(?<=\w)-)
    | (?P<all_in>all[-\ ]?in|オールイン|ai|a/i|jam|shove|max){_END}
    | (?P<pot>pot|ポット){_END}
    | (?P<amount>(?-x:{ALONE}))(?(before)|(?(scale)|(?(after)|(?!))))(?<!%)(?={GAP}|[/-]|$)
    | [brx]?(?<![\d.,])(?<!\d/)(?P<comma>(?P<left>(?!0,)\d+),(?P<right>\d+)(?![\d./]|,\d)(?P<in_percent>\ ?%)?)
    | (?<!/)(?P<mixed>\d\ \d+\ ?/\ ?\d+)
    | (?P<prefix>[brx]?)
      (?: (?P<numbers>(?<!,)0,\d+(?!,\d)|{DECIMAL}(?:\ ?/\ ?{DECIMAL})*)(?!\ (?:bbs?|chips?)\b) | (?-x:{_WORD}) )
      (?: (?P<percent>\ ?(?:%|per\ ?cent|pct)(?-x:{_OF_THE_POT})?)
        | (?P<pots>(?:\ ?x)?(?-x:{_OF_THE_POT})s?|p)
        | (?P<times>\ ?[x倍])
      )?{_END}
    | (?P<other>.+?)(?={GAP}|$)
    """,
    re.VERBOSE,
)


class Kind(Enum):
    SHARE = auto()  # 33%, b33, 2/3, 2 pots
    BARE = auto()  # 0.75, 33
    TIMES = auto()  # 2.5x: the pot or the bet
    CHIPS = auto()  # $120, 6bb, 1.2k
    ALL_IN = auto()


class Token(NamedTuple):
    text: str
    kind: Kind
    value: float = 0
    unit: str = ""


def size_tokens(label: str, text: str) -> list[Token]:
    """
    >>> [(token.kind.name, token.value) for token in size_tokens("Bets", "half pot, 33/75%, 2x, $12")]
    [('SHARE', 0.5), ('BARE', 33.0), ('SHARE', 0.75), ('TIMES', 2.0), ('CHIPS', 12.0)]
    """
    typed = "; ".join(lines_of(label, with_one_scale(text))).replace("\t", " ").replace("×", "x").rstrip(".")
    typed = re.sub(r"ポットの([\d./]+%?|半分)倍?", r"\1 pot", typed)
    return [token for found in _TOKEN.finditer(typed) if not found["gap"] for token in _tokens_in(label, found)]


def _tokens_in(label: str, found: re.Match[str]) -> Iterator[Token]:
    text, typed = found[0], quoted(found[0])
    if found["all_in"] or found["pot"]:
        yield Token(text, Kind.SHARE, 1.0) if found["pot"] else Token(text, Kind.ALL_IN)
    elif found["amount"]:
        if re.search(r"(?<!^0),(?!\d{3}(?!\d)|$)", found["digits"]):
            raise refusal(
                "{label}: the comma in {typed} could be a decimal point, or part two sizes. Use a point, or put a "
                "space after the comma.",
                label=label,
                typed=typed,
            )
        yield Token(text, Kind.CHIPS, *read_amount(label, text))
    elif found["comma"]:
        left, right = found["left"], found["right"]
        one, other = (f"{n}%" if found["in_percent"] or int(n) >= BARE_SIZE_LIMIT else n for n in (left, right))
        offer = advice(partial(read_bets, label), f"{left}.{right}{one.removeprefix(left)}", f"{one}, {other}")
        raise InputError(sentences(say("{label}: {typed} could be one size or two.", label=label, typed=typed), offer))
    elif found["mixed"]:
        raise refusal(
            "{label}: {typed} could be one size or two. Use a decimal, or put a comma between.",
            label=label,
            typed=typed,
        )
    elif found["other"]:
        raise _not_a_size(label, text)
    else:
        *earlier, last = _unslashed(found)
        yield from (Token(number, Kind.BARE, read_number(label, number)) for number in earlier)
        yield _with_its_unit(label, found, last, last if earlier and not found["percent"] else text)


def _not_a_size(label: str, text: str) -> InputError:
    return refusal(
        "{label}: {text} is not a size. Write sizes like 33%, 0.75, 2/3, pot or all-in.", label=label, text=quoted(text)
    )


def _unslashed(found: re.Match[str]) -> list[str]:
    """A slash parts sizes where no fraction would be written so: 33/75 and 0.5/1, but not 2/3."""
    whole = _IN_WORDS[found["word"]] if found["word"] else found["numbers"].replace(" ", "")
    if "/" not in whole or found["prefix"] or found["pots"] or found["times"]:
        return [whole]
    numbers = [float(part) for part in whole.split("/")]
    in_percent = min(numbers) >= BARE_SIZE_LIMIT and numbers[-1] > BARE_SIZE_LIMIT
    return whole.split("/") if in_percent or 0 < numbers[0] < 1 else [whole]


def _with_its_unit(label: str, found: re.Match[str], number: str, text: str) -> Token:
    top, _, bottom = number.partition("/")
    unit = found["percent"] or found["pots"] or found["times"]
    if (bottom and not bottom.isdecimal()) or (found["prefix"] == "x" and unit):
        raise _not_a_size(label, text)
    value = read_number(label, number)
    if found["prefix"] == "x" or (found["times"] and found["prefix"] != "b"):
        return Token(text, Kind.TIMES, value)
    in_percent = found["percent"] or (found["prefix"] and not unit)
    is_odd = "." in top or in_percent or (value >= BARE_SIZE_LIMIT and not unit)
    if bottom and (is_odd or int(bottom) > BARE_SIZE_LIMIT):
        raise refusal(
            "{label}: {text} could be a fraction or two sizes. Type sizes like 33%, 75%.",
            label=label,
            text=quoted(text),
        )
    if in_percent:
        return Token(text, Kind.SHARE, _from_percent(value))
    if unit == " pot" and value > PLAUSIBLE_POTS:  # “33 75 pot”
        doubt(
            say(
                "{label}: {number} is read as {number} pots; for percent, type “{number}%”.", label=label, number=number
            )
        )
    return Token(text, Kind.SHARE if unit or bottom or found["word"] else Kind.BARE, value)


def _from_percent(value: float) -> float:
    return float(f"{value / 100:.14g}")


def _bare_numbers(tokens: Sequence[Token]) -> tuple[list[Token], list[Token]]:
    """Those that look like pots, and those that look like percentages."""
    bare = [token for token in tokens if token.kind is Kind.BARE]
    return [t for t in bare if t.value < BARE_SIZE_LIMIT], [t for t in bare if t.value >= BARE_SIZE_LIMIT]


def _shares(label: str, tokens: Sequence[Token]) -> list[Size]:
    """Bare numbers are all pots, or all percentages."""
    for text, kind, value, _ in tokens:
        if kind is Kind.CHIPS:
            raise _not_a_size(label, text)
        if kind is not Kind.ALL_IN and value < SMALLEST_SIZE:
            raise refusal(
                "{label}: {text} is too small. A size is at least 0.1% of the pot.", label=label, text=quoted(text)
            )
    small, large = _bare_numbers(tokens)
    if small and large:
        ways = (small + large, "%"), (large, "%"), (small + large, " pots")
        lists = (", ".join(token.text + unit * (token in which) for token in tokens) for which, unit in ways)
        one, other, offer = quoted(small[0].text), quoted(large[0].text), advice(partial(read_bets, label), *lists)
        raise InputError(
            sentences(
                say("{label}: {one} and {other} could each be percent or pots.", label=label, one=one, other=other),
                offer,
            )
        )
    number, _, largest, _ = max(small + large, key=lambda token: token.value, default=Token("", Kind.BARE))
    if large and largest <= PLAUSIBLE_POTS:
        doubt(
            say(
                "{label}: {number} is read as {number}% of the pot; for pots, type “{number} pots”.",
                label=label,
                number=number,
            )
        )
    elif small and (largest >= 5 or (largest > 3 and any("%" in token.text for token in tokens))):
        doubt(
            say(
                "{label}: {number} is read as {number} pots; for percent, type “{number}%”.", label=label, number=number
            )
        )
    return [ALL_IN if t.kind is Kind.ALL_IN else _from_percent(t.value) if t in large else t.value for t in tokens]


def read_bets(label: str, text: str) -> list[Size]:
    """
    >>> read_bets("Bets", "33, 75, all-in") == read_bets("Bets", "0.33 0.75 allin") == [0.33, 0.75, "allin"]
    True
    """
    return _shares(label, size_tokens(label, text))


def bets_into(label: str, tokens: Sequence[Token], pot: Amount) -> list[Size | Amount]:
    """Beside a real pot, bare numbers may be amounts too. They are, if that makes usual bets and shares would not.

    >>> bets_into("Bets", size_tokens("Bets", "$120, 33%, all-in"), Amount(185, "$"))
    [0.33, 'allin', Amount(value=120.0, unit='$')]
    """
    small, large = _bare_numbers(tokens)
    with doubts():
        chips = {token: read_amount(label, token.text).value for token in small + large if token.value}
    least = max(pot.value / 20, 1 if pot.unit == BB else 0)
    fit = [token for token in chips if least <= chips[token] <= 10 * pot.value and pot.value != 1]
    odd_shares = (small and large) or any(t.value >= 3 for t in small) or any(t.value > 400 for t in large)
    if unsure := large or fit:
        number = unsure[-1 if small else 0].text
        amount = with_unit(number, pot.unit) if pot.unit else say("{number} chips", number=number)
        if odd_shares and {*fit} == {*small, *large}:
            share = f"{number}%" if large else say("{number} pots", number=number)
            doubt(
                say(
                    "{label}: {number} is read as {amount}; for a share of the pot, type “{share}”.",
                    label=label,
                    number=number,
                    amount=amount,
                    share=share,
                )
            )
            tokens = [Token(t.text, Kind.CHIPS, chips[t], pot.unit) if t in chips else t for t in tokens]
        elif large:
            doubt(
                say(
                    "{label}: {number} is read as {number}% of the pot; for chips, type “{amount}”.",
                    label=label,
                    number=number,
                    amount=amount,
                )
            )
        else:
            doubt(
                say(
                    "{label}: {number} is read as {number} times the pot; for chips, type “{amount}”.",
                    label=label,
                    number=number,
                    amount=amount,
                )
            )
    amounts = [Amount(token.value, token.unit) for token in tokens if token.kind is Kind.CHIPS]
    return [*_shares(label, [token for token in tokens if token.kind is not Kind.CHIPS]), *amounts]


def _raises(label: str, tokens: Sequence[Token]) -> list[Size]:
    for text, kind, value, _ in tokens:
        if kind is Kind.TIMES:
            raise refusal(
                "{label}: {text} could be a multiple of the bet or of the pot. Give the share of the pot to add after "
                "calling, such as 50% or 100%.",
                label=label,
                text=quoted(text),
            )
        if (kind is Kind.BARE or text in _IN_WORDS) and 2 <= value < BARE_SIZE_LIMIT:
            doubt(
                say(
                    "{label}: {text} is read as {value:g} pots added after calling, not as {value:g} times the bet.",
                    label=label,
                    text=text,
                    value=value,
                )
            )
    return _shares(label, tokens)


def read_raises(label: str, text: str) -> list[Size]:
    return _raises(label, size_tokens(label, text))


def read_raises_or_multiples(label: str, text: str) -> list[Size]:
    """For a figure with a real pot. It shows what each raise comes to, so "2.5x" can safely mean times the bet.

    >>> read_raises_or_multiples("Raises", "60%, x2.5, 2x pot, all-in")
    ['2.5x', 0.6, 2.0, 'allin']
    """
    tokens = size_tokens(label, text)
    for typed, kind, value, _ in tokens:
        if kind is Kind.CHIPS:
            raise refusal(
                "{label}: one amount, {typed}, cannot suit every bet. Divide it by the bet that was raised, and type "
                "that multiple, such as 2.5x.",
                label=label,
                typed=quoted(typed),
            )
        if kind is Kind.TIMES and value <= 1:
            raise refusal(
                "{label}: {typed} is no raise. Type a multiple of the bet, such as 2.5x.",
                label=label,
                typed=quoted(typed),
            )
    if number := next((token.text for token in tokens if token.kind is Kind.BARE and token.value > PLAUSIBLE_POTS), ""):
        doubt(
            say(
                "{label}: {number} is read as {number}% of the pot added after calling, not as an amount.",
                label=label,
                number=number,
            )
        )
    multiples = [f"{token.value:.12f}".rstrip("0").rstrip(".") + "x" for token in tokens if token.kind is Kind.TIMES]
    return [*multiples, *_raises(label, [token for token in tokens if token.kind is not Kind.TIMES])]


class Ratio(float):
    """An answer typed as 3:4. Where a share is asked for, that could be 3/4, or the odds of 3/7."""


def read_answer(label: str, text: str) -> float | str:
    """A share, or "" or "?" for none. No answer is under 5% or over 5, so a bare 33 can only be a percentage.

    >>> [round(read_answer("Answer", text), 2) for text in ("1/3", "0,33", "33 %", "33")]
    [0.33, 0.33, 0.33, 0.33]
    """
    around = r"^[=~≈] ?|^\?(?=.)| ?x? ?(?:of (?:the )?)?(?:pots?|time)$| ?[x倍]$|(?<=\D)\.$"
    typed = re.sub(around, "", tidy(label, with_one_scale(text)))
    if typed in ("", GIVE_UP):
        return typed
    typed = re.sub(rf"^{_WORD}$", lambda found: _IN_WORDS[found["word"]], typed)
    typed = re.sub(r"^\$([^$]+)\$", r"\1", typed)  # one amount over another
    digits = re.sub(r" ?(?:%|per ?cent)$", "", typed)
    fraction, is_ratio = re.subn(r"(?<=\d) ?(?::|∶|to) ?(?=[\d.])", "/", digits)
    share = amount_in(label, re.sub(r" (?:in|out of) ", "/", fraction), Field(admits=lambda value: value < 1000))
    if not share or not abs(share.value) < 1000:
        raise refusal("{label} must be a share such as 1/3, 0.33 or 33%, not {text}.", label=label, text=quoted(text))
    if is_ratio and share.value >= 0:
        return Ratio(share.value)
    return share.value / 100 if digits != typed or share.value >= 5 else share.value
