"""A share of all hands, which is no weight.

It stands for the best hands, as in "top 40%", or is a remark that tools print beside a range: "QQ+, AK (2.6%)".
"""

import math
import re
from collections.abc import Callable

from ..checks import InputError, doubt, doubts, refusal
from ..language import say
from .preflop import by_equity
from .starting_hands import TOTAL_COMBOS, first_hands, in_runs

CLOSE = 0.15
"""How far a percentage may be from the hands' share, as a part of it, and still be taken for it."""
MOST_SHARES = 20

Reader = Callable[[str], dict[str, float]]
"""From text that holds no share to its combinations."""

_SHARE = r"(?P<share>\d{1,3}(?:[.,]\d+)?) ?%"
_TOP = r"(?:(?:the )?(?:top|best)|上位|トップ) ?"
_NUMBER = r"(?:\d+(?:[.,]\d+)?|\.\d+)"
_BEST = re.compile(
    rf"(?i)(?<![^\s,;、])(?:{_TOP}|(?=[\d.]+ ?%(?: ?- ?| to )[\d.]+ ?%))"  # a band needs no word to be clear
    rf"(?:(?P<start>{_NUMBER}) ?%?(?: ?- ?| to ))?(?P<end>{_NUMBER}) ?(?:%|percent)(?: of(?: all)? hands)?"
    r"(?: ?: ?(?:(?P<weight>0?\.\d+|[01])|(?P<percent>\d\d?(?:\.\d+)?)%))?(?=[\s,;、]|\.?\Z)(?! ?[:=])"
)
_IN_FRONT = re.compile(rf"(?i)\(?(?:{_TOP})?{_SHARE}\)?(?P<gap> ?[,:;=\n\t-]\s?| )(?=.*\w)")
_ASIDE = re.compile(rf" ?\({_SHARE}\)")
_BEHIND = re.compile(rf"(?:(?P<apart>[,;\n]\s?| - )| ?[:=] |(?<![:=@])\s){_SHARE}[.,;]?\Z")
_COUNT = re.compile(r"(?<=[\w+]) ?\((\d\d+)\)")


def without_share(name: str, text: str, read: Reader) -> dict[str, float]:
    """The combinations of tidy text. A percentage after some hands is their share if it fits, and else a weight."""
    text = _without_counts(name, _with_best_hands(name, text, read), read)
    if front := _IN_FRONT.match(text):
        return _after_share(name, front, read(text[front.end() :]))
    # A percentage that could be a share stands for the hands since the one before it.
    marks = [*_ASIDE.finditer(text)]
    if not marks and text.count("%") == 1:  # or it is one weight among others
        marks = [*_BEHIND.finditer(text, max(0, len(text) - 30))]
    ends = [0, *(mark.end() for mark in marks)]
    parts = [text[start : mark.start()] for start, mark in zip(ends, marks, strict=False)]
    if not marks:
        return read(text)
    stated = _stated(marks[0])
    if all(_is_close(_stated(mark), _percent_of_hands(read, part)) for mark, part in zip(marks, parts, strict=True)):
        stands_apart = marks[0].groupdict().get("apart") or parts[0].endswith(("\n", ",", ";"))
        if not stands_apart and stated != 100:
            doubt(
                say(
                    '{name}: {stated:g}% is read as a share of all hands; for a weight, write it like "AKs:50%"',
                    name=name,
                    stated=stated,
                )
            )
        return read(" ".join([*parts, text[ends[-1] :]]))
    for mark, part in zip(marks, parts, strict=True):
        if _is_remark(name, mark, part, read):
            text = text[: mark.start()] + " " * len(mark[0]) + text[mark.end() :]
    return read(text)


def _is_remark(name: str, mark: re.Match[str], hands: str, read: Reader) -> bool:
    """For a percentage after these hands, in text where not all of them fit as shares.

    A solver gives odd weights to one hand at a time. People give a run a round one, so any other is taken as a share.
    """
    *others, last = re.split(r"[\s,;]+", hands.strip())
    stated, found = _stated(mark), _percent_of_hands(read, hands)
    is_run = bool(re.search(r"(?i)[-+x]", last) and re.match(r"\s?[\d(]", mark[0])) and not math.isnan(found)
    is_alone = mark.string.count("%") == 1 and not re.search(r"\w", mark.string[mark.end() :])
    if is_run and (_is_close(stated, found) or (is_alone and not _is_round(stated))):
        doubt(
            say(
                "{name}: {stated:g}% is ignored, as a remark on the hands before it, which make {found:.1f}% of all "
                'hands; for a weight, write "{last}:{stated:g}%"',
                name=name,
                stated=stated,
                found=found,
                last=last,
            )
        )
        return True
    if is_alone and (is_run or (others and not re.search(r"[:@=\[\t]|\d\.\d", hands))):
        doubt(
            say(
                "{name}: {stated:g}% is read as the weight of {last} alone, since the hands make {found:.1f}%",
                name=name,
                stated=stated,
                last=last,
                found=found,
            )
        )
    return False


def _with_best_hands(name: str, text: str, read: Reader) -> str:
    """Each share of the best hands, spelt out. A bare percentage is one only if no hands follow it."""
    if (bare := _BEST.match(f"top {text}")) and _percent_of_hands(read, _BEST.sub("", bare.string)) == 0:
        text = bare.string
    shares = [*_BEST.finditer(text)]
    if len(shares) > MOST_SHARES:
        raise refusal(
            '{name} has {count:,} shares such as "top 40%"; the limit is {most_shares}',
            name=name,
            count=len(shares),
            most_shares=MOST_SHARES,
        )
    stated = _stated(shares[0], "end") if len(shares) == 1 and not shares[0]["start"] else 0
    if stated >= 1 and _is_close(stated, _percent_of_hands(read, others := _BEST.sub("", text))):
        doubt(
            say(
                '{name}: {stated:g}% is read as a title for the other hands; to add to them, write "0%-{stated:g}%"',
                name=name,
                stated=stated,
            )
        )
        return others
    return _BEST.sub(lambda share: _best_hands(name, share), text)


def _best_hands(name: str, share: re.Match[str]) -> str:
    start, end = sorted((_stated(share, "start"), _stated(share, "end")))
    ranked = [hand for hand, _, _ in by_equity()]
    better, down_to = (first_hands(ranked, percent / 100) for percent in (start, end))
    hands = {hand: left for hand, part in down_to.items() if (left := round(part - better.get(hand, 0), 12))}
    if end > 100 or not hands:
        raise refusal(
            '{name}: {share!r} must be a share above 0% and up to 100%, such as "40%" or "10%-40%"',
            name=name,
            share=share[0],
        )
    band, runs = f"{start:g}%-{end:g}%" if start else f"{end:g}%", in_runs(hands)
    doubt(
        say(
            "{name}: {band} is taken as {runs}, ranked by preflop equity against a random hand",
            name=name,
            band=band,
            runs=runs,
        )
    )
    weight = float(share["weight"] or float(share["percent"] or 100) / 100)
    return ", ".join(f"{hand}:{weight * part}" for hand, part in hands.items())


def _without_counts(name: str, text: str, read: Reader) -> str:
    """Drop "(34 combos)". A bare "(34)" is such a count if it fits, and else a weight in percent, but never a hand."""
    text = re.sub(r"(?i)(?<=\()[\d.]+ combo\w*[,;/ ]*|(?<=%)[,;/ ]+[\d.]+ combo\w*(?=\))", "", text)
    text = re.sub(r"(?i)\((?:top ?|-)(?=[\d.,]+ ?%)", "(", re.sub(r"\[([\d.,]+ ?%)\]\Z", r"(\1)", text))
    *parts, rest = _COUNT.split(text)
    if not parts:
        return text
    counted = list(zip(parts[::2], parts[1::2], strict=True))
    if all(abs(_percent_of_hands(read, hands) * TOTAL_COMBOS / 100 - float(count)) < 1 for hands, count in counted):
        doubt(
            say(
                '{name}: ({parts}) is read as a count of combinations; for a weight, write it like "AKs:50%"',
                name=name,
                parts=parts[1],
            )
        )
        return " ".join([*parts[::2], rest])
    doubt(say("{name}: ({parts}) is read as a weight of {parts}%", name=name, parts=parts[1]))
    return _COUNT.sub(r":\1%", text)


def _after_share(name: str, front: re.Match[str], weights: dict[str, float]) -> dict[str, float]:
    stated, found = _stated(front), 100 * sum(weights.values()) / TOTAL_COMBOS
    if abs(stated - found) > (1 if front["share"].isdigit() else 0.1):
        if front["gap"] in (" ", "\t") and not _is_close(stated, found):
            raise refusal(
                "{name}: {front!r} is not the share of the hands after it, {found:.1f}%; for a weight, write it like "
                '"AKs:50%"',
                name=name,
                front=front[0].strip(),
                found=found,
            )
        doubt(
            say(
                "{name}: its hands make {found:.1f}% of all hands, not {stated:g}%, so the percentage is ignored; to "
                'add the best hands, write "top {stated:g}%,"',
                name=name,
                found=found,
                stated=stated,
            )
        )
    return weights


def _stated(mark: re.Match[str], group: str = "share") -> float:
    return float((mark[group] or "0").replace(",", "."))


def _is_round(percent: float) -> bool:
    """A whole number, or thirds or eighths."""
    return percent.is_integer() or any(abs(percent - 100 * k / n) < 0.07 for n in (3, 8) for k in range(n))


def _is_close(stated: float, found: float) -> bool:
    return abs(stated - found) <= max(CLOSE * found, 0.5 if stated == int(stated) else 0)


def _percent_of_hands(read: Reader, text: str) -> float:
    """NaN, which nothing is close to, if the text is no range by itself."""
    try:
        with doubts():
            return 100 * sum(read(text).values()) / TOTAL_COMBOS
    except InputError:
        return math.nan
