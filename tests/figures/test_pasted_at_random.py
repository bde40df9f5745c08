"""Random lists in random layouts, with titles and totals: each is read rightly, or offers the right reading."""

import re
from functools import partial
from random import Random

import pytest

from pastes import readings
from toypoker.reading.pasted.payouts import read_payouts
from toypoker.reading.pasted.stacks import read_stacks
from toypoker.tables import ordinal

NAMES = [
    "Ann",
    "Ben Wu",
    "Cy",
    "joe99",
    "O'Neil",
    "田中",
    "ルーシー",
    "José",
    "4bet_Joe",
    "T-1000",
    "Jan",
    "Mary Jo Lee",
]
TITLES = ["Main Event 2026", "Friday Night Poker", "Day 2 chip counts", "$1,000 GTD", "Spring Classic 2026", "Week 7"]
TITLES += ["Updated 2026-01-05 21:45:00", "Level 12: 1,000/2,000", "第3回 ポーカー大会", "45 entries", "March 5, 2026"]
FOOTERS = ["Page 1 of 3", "Page 2", "Total{gap}{total}", "合計{gap}{total}", "Average stack: 89,667", "平均 89,667"]
STYLES = [str, "{:,}".format, lambda n: f"{n:,}".replace(",", "."), lambda n: f"{n:,}".replace(",", " ")]
STYLES += [
    lambda n: f"{n // 10_000}万{n % 10_000:04}" if n > 9999 else str(n),
    lambda n: f"{n / 1000:g}k",
    "{}.00".format,
]
WITH_BOUNTIES = partial(read_stacks, with_bounties=True)
CASES = 600


def framed(random, lines, gap, total):
    top, end = random.sample(TITLES, random.choice([0, 0, 1, 2])), random.sample(FOOTERS, random.choice([0, 0, 1, 2]))
    lines = [*top, *[""] * random.randint(0, 1), *lines, *(line.format(gap=gap, total=total) for line in end)]
    return random.choice(["\n", "\r\n"]).join(lines)


def as_lines(random, columns, gap):
    """With the heading or without, and in CSV with the quotes that it needs."""
    rows = [[*columns]] * random.randint(0, 1) + [*zip(*columns.values(), strict=True)]
    return [
        gap.join(f'"{cell}"' if gap == "," and re.search("[, ]", str(cell)) else str(cell) for cell in row)
        for row in rows
    ]


def some_stacks(random):
    names, style = random.sample(NAMES, random.randint(2, 9)), random.choice(STYLES)
    chips = [random.randint(2, 4000) * random.choice([100, 500]) for _ in names]
    gap, typed = random.choice(["\t", "\t", ",", ";", " | ", " ", " ", "\n"]), [*map(style, chips)]
    if random.random() < 0.3:
        pair, between = random.choice(["{} {}", "{}: {}", "{} - {}", "{} ({})"]), random.choice([", ", " / ", "; "])
        pairs, each = [*map(pair.format, names, typed)], random.choice([1, 1, 2, 3, 9])
        lines, gap = [between.join(pairs[i : i + each]) for i in range(0, len(pairs), each)], " "
    else:
        columns = {"Rank": range(1, len(names) + 1)} if random.random() < 0.5 else {}
        columns["Player"] = names
        if random.random() < 0.4 and gap != "\n" and style in STYLES[:3]:
            columns["Rebuys"] = [random.randint(0, 3) for _ in names]
        columns["Chips"] = typed
        more = {"BB": [f"{n / 4000:.1f} BB" for n in chips], "Bounty": [f"${random.randint(5, 900)}" for _ in names]}
        lines = as_lines(random, columns | dict(random.sample([*more.items()], random.choice([0, 0, 1]))), gap)
    return framed(random, lines, gap.replace("\n", " "), sum(chips)), (tuple(names), tuple(chips))


def some_payouts(random):
    values = sorted((random.randint(1, 4000) * 50 for _ in range(random.randint(2, 8))), reverse=True)
    counts = [1 if i < 2 else random.choice([1, 1, 2, 9]) for i in range(len(values))]
    place, style = random.choice([ordinal, str, "{}位".format, None]), random.choice(STYLES)
    typed = [*map(random.choice(["{}", "${}", "{} €", "{}円"]).format, map(style, values))]
    prizes = tuple(value for value, count in zip(values, counts, strict=True) for _ in range(count))
    if not place:
        lines = [text if count == 1 else f"{count} x {text}" for text, count in zip(typed, counts, strict=True)]
        return framed(random, random.choice([lines, [" / ".join(lines)]]), " ", sum(prizes)), prizes
    firsts = [1 + sum(counts[:i]) for i in range(len(counts))]
    places = [place(n) if k == 1 else f"{place(n)}-{place(n + k - 1)}" for n, k in zip(firsts, counts, strict=True)]
    gap, columns = random.choice(["\t", ",", ";", " ", " - ", ": "]), {"Place": places}
    if random.random() < 0.3 and gap in "\t,; ":
        columns["Player"] = random.sample(NAMES, len(places))
    return framed(random, as_lines(random, columns | {"Prize": typed}, gap), gap, sum(prizes)), prizes


def test_a_column_of_bounties_is_read_beside_its_stacks():
    for seed in range(CASES // 4):
        random = Random(seed)
        names, gap = random.sample(NAMES, random.randint(2, 9)), random.choice(["\t", ",", ";", " | ", " "])
        chips, heads = ([random.randint(20, 4000) * unit for _ in names] for unit in (500, 0.25))
        style = random.choice(["${:.2f}", "{:.2f}€", "${:g}"])
        columns = {"Player": names, "Chips": [*map(str, chips)], "Bounty": [*map(style.format, heads)]}
        text = "\n".join(as_lines(random, columns, gap))
        found = [(one.chips, [value for value, _ in one.bounties]) for one in readings(WITH_BOUNTIES, text)]
        assert (tuple(chips), heads) in found and all(read in (heads, []) for _, read in found), text


@pytest.mark.parametrize(
    ("write", "reader", "part"), [(some_stacks, read_stacks, slice(2)), (some_payouts, read_payouts, 0)]
)
def test_none_is_misread_and_few_ask(write, reader, part):
    asked = 0
    for seed in range(CASES):
        text, meant = write(Random(seed))
        found = [reading[part] for reading in readings(reader, text)]
        assert meant in found, text
        asked += len(found) > 1
    assert asked < CASES / 8
