"""Pasted text, cut into entries and their weights."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from ..checks import doubt, refusal
from ..language import say
from .deck import plain
from .range_columns import without_columns
from .range_entries import ANY_TWO

MAX_CHARACTERS = 100_000

_GAP = r"""\s,;|/(){}\[\]"'`“”‘’「」、・•"""
_END = rf"(?=[{_GAP}]|[.。]?\s*\Z)"
_CARD = r"(?:10|[2-9tjqka])[cdhs]"
_NUMBER = r"(?:1\.(?!\d)|0\.(?=[,;])|\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d{1,3})?"
_WITH_COMMA = rf"\d+,\d+(?=[ ]?%)|(?:0,\d+|1,0+){_END}(?![ ]*[:@=])"
_TOKEN = re.compile(
    rf"""
      \[[ ]*(?P<closes>/?)[ ]*(?P<group>\d+,\d+|{_NUMBER})[ ]?%?[ ]*\]         # [50] and [/50]
    | (?: (?P<anything>random|any[ ]?(?:two|2)(?:[ ]cards)?|atc|(?:the[ ])?whole[ ]range|everything|all[ ]hands
          |レンジ全体)
        | (?P<entry>(?:{_CARD}[ ]{_CARD}|[a-z\d]+)                             # "Ah Kh" is one hand
          (?:\+|[ ]\+(?![ ]?\w)|(?:-\s*|[ ]-[ ]|[ ]to[ ])[a-z\d]+|-)?) )
      (?: [ ]*(?P<sign>[:@=])[ ]*(?P<weight>(?:{_WITH_COMMA}|{_NUMBER})(?:[ ]?%)?)
        | [ ]*\((?P<aside>{_NUMBER}[ ]?%|0?\.\d+)\)
        | [ ](?P<column>(?:{_WITH_COMMA}|{_NUMBER})[ ]?%|0,\d+|[01]?\.\d+|[01])(?=[ ]?(?:[,;\n]|\Z))
      )? {_END}
    | [{_GAP}] | [.。]\s*\Z
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


def entries_of(name: str, text: str) -> Iterator[tuple[str, str, float]]:
    """Each entry of tidy text as typed, its hands in the form that `read_entry` takes, and its weight."""
    text = _one_kind_of_comma(without_columns(name, text))
    at, group, percentages = 0, None, []
    while at < len(text):
        if not (token := _TOKEN.match(text, at)):
            typed = re.split(r"[,;\n]|(?<!:) ", text[at : at + 40])[0]
            raise refusal(
                '{name}: {typed!r} is not a hand such as "QQ", "AKs" or "AhKh", or a run such as "22+" or "A5s-A2s", '
                'with an optional weight such as ":0.5"',
                name=name,
                typed=typed,
            )
        at, typed = token.end(), token[0]
        if token["group"]:
            share = _weight(name, typed, token["group"] + "%")
            if token["closes"] and (not group or share != group[1]):
                raise refusal("{name}: {typed!r} closes a bracket that is not open", name=name, typed=typed)
            if group and not token["closes"]:
                break
            group = None if token["closes"] else (typed, share)
            percentages.append((share, typed))
        elif token["entry"] or token["anything"]:
            written = token["weight"] or token["aside"] or token["column"]
            if written and group:
                raise refusal(
                    "{name}: {typed!r} has a weight of its own inside {group!r}; keep one of them",
                    name=name,
                    typed=typed,
                    group=group[0],
                )
            if token["sign"] == "@" and "%" not in written:
                percentages.append((share := _weight(name, typed, written + "%"), typed))
            else:
                share = _weight(name, typed, written) if written else group[1] if group else 1.0
            yield typed, "".join((token["entry"] or ANY_TWO).lower().replace(" to ", "-").split()), share
    if group:
        raise refusal(
            "{name}: the bracket {group!r} is never closed; end it with [/{group2}",
            name=name,
            group=group[0],
            group2=group[0][1:],
        )
    if percentages and 0 < (largest := max(percentages))[0] <= 0.01:
        doubt(
            say(
                "{name}: {largest!r} is read in percent, as a weight of {largest2:g}",
                name=name,
                largest=largest[1],
                largest2=largest[0],
            )
        )


def tidy_range(name: str, text: str) -> str:
    """In ASCII, with no blank lines. Tabs stay, since they tell columns from a list."""
    if not isinstance(text, str):
        raise refusal('{name} must be text such as "QQ+,AKs:0.5", not {text!r}', name=name, text=text)
    if len(text) > MAX_CHARACTERS:
        raise refusal(
            "{name} has {count:,} characters; the limit is {max_characters:,}",
            name=name,
            count=len(text),
            max_characters=MAX_CHARACTERS,
        )
    # Once the symbol is a letter, "AK♠" would pass for all four suited hands.
    if found := re.search(r"(?i)(?:10|[2-9TJQKA]){2}[♠♤](?!\ufe0f?[♠♤])", normalize("NFKC", text)):
        raise refusal(
            '{name}: {found!r} gives one suit for two cards; write "A♠K♠" or "AKs"', name=name, found=found[0]
        )
    text = plain(text).replace("以上", "+")
    cells = ([" ".join(cell.split()) for cell in line.split("\t")] for line in text.splitlines())
    lines = ["\t".join(filter(None, line)) for line in cells if any(line)]
    if all(line.startswith(("- ", "* ")) for line in lines):
        lines = [line[2:] for line in lines]
    return "\n".join(lines)


def _one_kind_of_comma(text: str) -> str:
    """Beside a weight with a decimal point, "KK:0,22" is no kings, and then deuces."""
    return re.sub(r"(?<=[:=]0),(?=([2-9])\1)", ", ", text) if re.search(r"\d\.\d", text) else text


def _weight(name: str, typed: str, written: str) -> float:
    if re.fullmatch(r"0,(?:10|[2-9]){2}", written):
        raise refusal(
            '{name}: {typed!r} could be a weight of 0.{written}, or of 0 before the hand {written}; write "{replace}" '
            'or "{replace2}"',
            name=name,
            typed=typed,
            written=written[2:],
            replace=typed.replace(",", "."),
            replace2=typed.replace(",", ", "),
        )
    weight = float(written.rstrip("% ").replace(",", ".")) / (100 if written.endswith("%") else 1)
    if weight > 1:
        raise refusal(
            "{name}: {typed!r} is too heavy; a weight is 0 to 1, or a percentage such as 50%", name=name, typed=typed
        )
    return weight
