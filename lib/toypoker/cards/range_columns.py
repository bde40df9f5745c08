"""A range as two columns, hands and weights: from a spreadsheet, or from Monker's .rng text."""

import re

from ..checks import doubt, refusal
from ..language import say

_HEADER = re.compile(r"(?i)\W*(?:hand|combo|holding|card)s?\W+(?:weight|freq|percent|share|prob|%)[^\d\n]*\n")
_ROW = re.compile(
    r"""
    "?(?P<hand>(?:[2-9tjqka][cdhs][ ](?=.[cdhs]))?[a-z\d][a-z\d+-]{1,10})"?
    (?P<inner>(?P<below>\n)|[\t ]|[ ]?[,;][ ]?)
    "?(?P<weight>(?:\d{1,3}(?:[.,]\d+)?|\.\d+)(?:e[-+]?\d{1,3})?)(?P<percent>[ ]?%)?"?
    (?P<ev>;(?:-?\d+\.\d+(?:e-?\d+)?|nan|(?(below)-?\d+|-\d+)))?    # a bare 22 could be the next hand
    (?P<outer>(?:[,;]*\n)+(?:[,;]+\Z)?|[\t ]|[,;]*\Z|[,;][ ]?)
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_ALSO_A_HAND = re.compile(r"[2-9]{2}(?:,[2-9]{2})?")
MOST_COMBOS = 16
"""A column that stays under this may count combinations."""


def without_columns(name: str, text: str) -> str:
    """If tidy text is a weight after every hand, the same in the usual notation. Any other text only loses its tabs.

    A column with a weight above 1 is in percent. But 55 and 75 are hands too, so what stands between them decides.

    >>> without_columns("range", "KK\\n1.0;900.0\\nQJs\\n0.25;-40.0"), without_columns("range", "AA\\t100\\nKK\\t75")
    ('KK:1.0, QJs:0.25', 'AA:100%, KK:75%')
    """
    header = _HEADER.match(text)
    rows, rest = _rows(text, header.end() if header else 0)
    if rest and (header or any(map(_is_only_a_row, rows))):
        line = rest.partition("\n")[0].replace("\t", " ")
        raise refusal(
            '{name}: the line {line!r} is not a hand and then its weight, such as "AKs 0.5"', name=name, line=line[:40]
        )
    if rest or not rows or not (header or rows[1:] or rows[0]["ev"] or rows[0]["inner"] == "\t"):
        _doubt_stray_rows(name, text)
        return text.replace("\t", " ")

    bare = {row: float(row["weight"].replace(",", ".")) for row in rows if not row["percent"]}
    large = [row for row, weight in bare.items() if weight > 1]
    hands = [row for row in large if _ALSO_A_HAND.fullmatch(row["weight"])]
    in_pairs = not {row["inner"] for row in rows} & {row["outer"] for row in rows}
    if hands and hands == large and not header and not (in_pairs and rows[0]["inner"] == "\t"):
        if in_pairs:
            _say_two_hands(name, hands[0]["hand"], hands[0]["weight"])
        return text.replace("\t", " ")

    all_small = max(bare.values(), default=0) <= MOST_COMBOS
    unsure = [row for row, weight in bare.items() if large and weight and (weight <= 1 or all_small)]
    if hands and not header and (hands == large or not in_pairs):
        unsure = hands
    if unsure:
        hand, weight = unsure[0]["hand"], unsure[0]["weight"]
        doubt(
            say(
                "{name}: the number after each hand is read as its weight in percent, so {hand} has {weight}%",
                name=name,
                hand=hand,
                weight=weight,
            )
        )
    return ", ".join(f"{r['hand']}:{r['weight'].replace(',', '.')}{'%' if large or r['percent'] else ''}" for r in rows)


def _rows(text: str, at: int) -> tuple[list[re.Match[str]], str]:
    """As many as there are, and the text that is left."""
    rows = []
    while row := _ROW.match(text, at):
        rows.append(row)
        at = row.end()
    return rows, text[at:]


def _is_only_a_row(row: re.Match[str]) -> bool:
    """Whether a list of hands could not hold this line."""
    if not row["outer"].endswith("\n") or _ALSO_A_HAND.fullmatch(row["weight"]):
        return False
    return row["inner"] not in " \t" or (not row["percent"] and float(row["weight"].replace(",", ".")) > 1)


def _doubt_stray_rows(name: str, text: str) -> None:
    """The text is no table as a whole, but parts of it may be meant as one."""
    gap = r"[\t ]" if re.search(r"[,;\n]", text) else r"\t"
    if row := re.search(rf"(?m)(?:^|[,;] ?)(?!\d+\s)([\w+-]{{2,11}}){gap}([2-9]{{2}})(?:\t[\d.%-]+)*(?=$|[,;])", text):
        _say_two_hands(name, row[1], row[2])
    elif re.search(r"\t(?:[01](?!\w)|\d+ ?%)", text) and (blank := re.search(r"(?m)^[\w+-]+$", text)):
        doubt(say("{name}: {blank} has no weight beside it, so it counts in full", name=name, blank=blank[0]))


def _say_two_hands(name: str, hand: str, other: str) -> None:
    doubt(
        say(
            '{name}: {hand} and {other} are read as two hands; for a weight, write "{hand}:{other}%"',
            name=name,
            hand=hand,
            other=other,
        )
    )
