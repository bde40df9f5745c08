"""Reading the range of a toy game as people type it."""

import re
from collections.abc import Mapping
from functools import partial

from ..cards.toy_ranks import LETTERS, rank_value
from ..checks import InputError, doubt
from ..tables import percent, sentences
from .amounts import DECIMAL, DIGITS, read_number
from .text import GAP, advice, lines_of, quoted

TOP_RANK = 20
ROUNDING = 0.002
"""Three shares of 33.3% make a whole range."""
WEIGHT = rf"{DECIMAL}(?:/\d+)?"


def read_ranks(label: str, text: str) -> dict[str, float]:
    """Ranks, each with a weight of 1 unless another follows it.

    >>> read_ranks("Range", "a q, T:2"), read_ranks("Range", "A 10%, Q 90%"), read_ranks("Range", "1-3")
    ({'A': 1, 'Q': 1, 'T': 2.0}, {'A': 0.1, 'Q': 0.9}, {'1': 1, '2': 1, '3': 1})
    """
    entries = _range_entries(label, _one_line(label, lines_of(label, text)))
    if len({weight.endswith("%") for _, weight in entries}) > 1:
        raise InputError(f"{label}: some ranks have a percentage and others do not. Give one to each, or to none.")
    weights: dict[str, float] = {}
    for ranks, weight in entries:
        for rank in _ranks(label, ranks):
            if rank_value(rank) in map(rank_value, weights):
                raise InputError(
                    f"{label} names {rank} twice. One card stands for a whole hand here. "
                    f"To hold it twice as often, write {rank}:2."
                )
            amount = read_number(label, weight) if weight else 1
            weights[rank] = float(f"{amount / 100:.14g}") if weight.endswith("%") else amount
    if not any(weights.values()):
        raise InputError(f"{label} is empty. Give at least one rank, such as A, Q.")
    if entries[0][1].endswith("%") or max(weights.values()) < 1:
        _doubt_shares(label, weights)
    return weights


def _doubt_shares(label: str, shares: Mapping[str, float]) -> None:
    """Weights are relative, but these look like shares of the range, and one may be a slip."""
    if abs((total := sum(shares.values())) - 1) > ROUNDING:
        scaled = [f"{rank} {percent(share / total)}" for rank, share in shares.items()]
        ranks = ", ".join(scaled[:5]) + ", …" * (len(scaled) > 5)
        doubt(f"{label}: the shares add up to {100 * total:.4g}%, so they are scaled to make 100% ({ranks}).")


def _one_line(label: str, lines: list[str]) -> str:
    """Lines that are each a rank and a number are two columns, as from a spreadsheet."""
    headed = lines[2:] and re.fullmatch(r"\W*(?:rank|hand|card)s?\W+(?:weight|freq|share|percent|%)\D*", lines[0])
    lines = [line.replace('"', "") for line in lines[1:]] if headed else lines
    rows = [re.fullmatch(rf"(\w+(?:-\w+)?)(\t| |[,;] ?)({WEIGHT}|{DIGITS}|\d+,\d+) ?(%?)[,;]?", line) for line in lines]
    if headed and None in rows:
        raise InputError(f"{label}: the line {quoted(lines[rows.index(None)])} is not a rank and then its weight.")
    if len(rows) < 2 or len(columns := [row for row in rows if row]) < len(rows):
        return ", ".join(lines).replace("\t", " ")
    if all(row[2] != "\t" and row[3].isdigit() and int(row[3]) <= TOP_RANK and not row[4] for row in columns):
        doubt(f"{label}: the number after each rank is read as its weight.")
    column = "; ".join(row[3] + row[4] for row in columns)
    return ", ".join(f"{row[1]}:{read_number(label, row[3] + row[4], column)}{row[4]}" for row in columns)


def _range_entries(label: str, typed: str) -> list[tuple[str, str]]:
    """Each group of ranks with the text of its weight, which may be empty."""
    if comma := re.search(r"(?:[:=] ?\d+|\b0),\d+(?![\d:=])", typed):
        raise InputError(f"{label}: the comma in {quoted(comma[0])} is unclear. Use a point, or add a space after it.")
    typed = re.sub(
        r" ?(?:([-/])|[~〜—‐ー]|\.{2,3}) ?| to ", lambda gap: gap[1] or "-", re.sub(r"[\"'“”‘’]", "", typed)
    ).replace(" %", "%")
    typed = re.sub(rf" ?\(({WEIGHT}%?)\)", r":\1", re.sub(r" ?[:=] ?", ":", typed))
    typed = re.sub(r"/(?=[akqjt])|(?<=[akqjt])/", ", ", typed)
    if pairs := re.fullmatch(r"([akqjt] \d+)(?:[,;]? ?[akqjt] \d+)*|(\d+ [akqjt])(?:[,;]? ?\d+ [akqjt])*", typed):
        number, rank = sorted((pairs[1] or pairs[2]).upper().split())
        offer = advice(partial(read_ranks, label), f"{rank}:{number}", f"{rank}, {number}")
        raise InputError(sentences(f"{label}: {number} could be a rank or a weight.", offer))
    # Where commas part the ranks, or others have weights, a number after a mere space may be meant as a weight.
    parts = [part.split() for part in re.split("[,;|]", typed)]
    spaced = [part for part in parts if len(part) == 2 and parts[1:]] + re.findall(r":\S+ (\w+) (\d+)(?!\S)", typed)
    for rank, number in (pair if pair[1].isdigit() else pair[::-1] for pair in spaced):
        if number.isdigit() and advice(partial(read_ranks, label), weighted := f"{rank.upper()}:{number}"):
            doubt(f"{label}: {number} is read as a rank; for a weight, type “{weighted}”.")
    tokens = [word for word in re.split(GAP, typed) if word]
    is_weight = [bool(re.fullmatch(rf"{WEIGHT}%?", token)) and not token.isdigit() for token in tokens]
    if is_weight[:1] == [True]:  # "10% A, 90% Q"
        tokens, is_weight = tokens[::-1], is_weight[::-1]
        return _paired(label, tokens, is_weight)[::-1]
    return _paired(label, tokens, is_weight)


def _paired(label: str, tokens: list[str], is_weight: list[bool]) -> list[tuple[str, str]]:
    entries: list[tuple[str, str]] = []
    for token, weighs in zip(tokens, is_weight, strict=True):
        ranks, colon, weight = token.partition(":")
        if colon and not re.fullmatch(rf"{WEIGHT}%?", weight):
            raise InputError(f"{label}: {quoted(token)} needs a weight of 0 or more after the colon, as in A:2.")
        if not weighs:
            entries.append((ranks, weight))
        elif entries and not entries[-1][1]:
            entries[-1] = entries[-1][0], token
        else:
            raise InputError(f"{label}: the weight {quoted(token)} has no rank of its own.")
    return entries


def read_rank(label: str, name: str, within: str = "") -> str:
    """A refusal quotes the text that it came `within`, if the name is empty."""
    if name.upper() in LETTERS or (name.isdecimal() and 1 <= int(name) <= TOP_RANK):
        return str(int(name)) if name.isdecimal() else name.upper()
    raise InputError(
        f"{label}: {quoted(name or within)} is not a rank. Use A, K, Q, J, T or a number from 1 to {TOP_RANK}."
    )


def _ranks(label: str, typed: str) -> list[str]:
    rank = partial(read_rank, label, within=typed)
    if typed.count("-") == 1:
        ends = [rank(end) for end in typed.split("-")]
        first, last = (int(rank_value(end)) for end in ends)
        letters = {value: letter for letter, value in LETTERS.items()} if set(ends) & set(LETTERS) else {}
        step = 1 if last >= first else -1
        return [letters.get(value, str(value)) for value in range(first, last + step, step)]
    if re.fullmatch("[akqjt][2-9]", typed):
        raise InputError(
            f"{label}: {quoted(typed)} could be two ranks, or a rank and a weight. Add a comma or a colon."
        )
    return [rank(name) for name in (re.findall("10|.", typed) if typed[:1].isalpha() else [typed])]
