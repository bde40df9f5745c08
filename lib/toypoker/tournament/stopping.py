"""The last stand: when should a short stack call an opponent who shoves every hand?"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from ..cards import HANDS, combos, equity
from ..cards.starting_hands import TOTAL_COMBOS
from ..checks import number
from ..tables import PrintsAsTable, Table, percent

BLINDS = {"SB": 0.5, "BB": 1.0}
MAX_STACK = 1_000


@dataclass(frozen=True)
class Row:
    """One hand of the last stand.

    `hand` is its number, `blind` the one you post, and `stack` your chips before it. Hands with more equity
    than `threshold` beat `fold_value`. `value` is what the hand is worth before you see your cards.
    """

    hand: int
    blind: str
    stack: float
    fold_value: float
    threshold: float
    value: float
    shove: tuple[str, ...] = field(repr=False)
    """The hands that go all-in, strongest first."""

    @property
    def combos(self) -> int:
        """How many of the 1,326 combinations go all-in."""
        return sum(map(combos, self.shove))

    @property
    def weakest(self) -> str:
        """The worst hand that goes all-in."""
        return self.shove[-1]


@dataclass(frozen=True, repr=False)
class LastStand(PrintsAsTable):
    """The best policy: a `Row` for each hand until the blinds would take the last chip."""

    rows: Sequence[Row]

    @property
    def value(self) -> float:
        """The expected chips, in big blinds, after the one all-in."""
        return self.rows[0].value

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: int) -> Row:
        return self.rows[index]

    def table(self) -> Table:
        rows = [
            (row.hand, row.blind, row.stack, row.fold_value, row.threshold, row.combos / TOTAL_COMBOS, row.shove)
            for row in self.rows
        ]
        return hand_by_hand(rows, f"Worth {self.value:.4f}bb with best play")


def hand_by_hand(
    rows: Iterable[tuple[int, str, float, float, float | None, float, Sequence[str]]], title: str
) -> Table:
    """The table of a stand, whatever its aim. A row follows the head, but ends with all the hands that go all-in."""
    head = ("Hand", "Blind", "Stack", "Folding is worth", "Equity needed", "Hands played", "Weakest")
    cells = []
    for hand, blind, stack, fold, needed, share, shove in rows:
        threshold, weakest = "–" if needed is None else f"{needed:.2%}", shove[-1] if shove else "–"
        cells.append((str(hand), blind, f"{stack:g}", f"{fold:.4f}", threshold, percent(share), weakest))
    return Table(head, cells, title)


def last_stand(stack: float, first: str = "SB") -> LastStand:
    """Maximise expected chips, by backward induction. `first` is the blind you post first, "SB" or "BB".

    The stack is in big blinds, and at most 1,000.

    >>> stand = last_stand(stack=9)
    >>> round(stand.value, 4), len(stand), stand.rows[0].weakest
    (9.6955, 12, 'T8o')
    """
    rows: list[Row] = []
    fold_value = 0.0
    for hand, (blind, chips) in reversed(list(enumerate(schedule(stack, first), start=1))):
        threshold = fold_value / (2 * chips)
        shove = tuple(name for name, q, _ in by_equity() if q > threshold)
        value = sum(chance * max(2 * chips * q, fold_value) for _, q, chance in by_equity())
        rows.append(Row(hand, blind, chips, fold_value, threshold, value, shove))
        fold_value = value
    return LastStand(tuple(reversed(rows)))


def schedule(stack: float, first: str) -> list[tuple[str, float]]:
    """The blind and the stack before it, at each hand, for a player who keeps folding."""
    chips, blind = checked_stack(stack), str(first).strip().upper()
    if blind not in BLINDS:
        raise ValueError(f'first must be "SB" or "BB", not {first!r}')
    hands = []
    while chips > 0:
        hands.append((blind, chips))
        chips, blind = chips - BLINDS[blind], "BB" if blind == "SB" else "SB"
    return hands


def checked_stack(stack: float) -> float:
    allowed = f"a number of big blinds above 0 and at most {MAX_STACK:,}"
    return float(number("stack", stack, allowed, lambda s: 0 < s <= MAX_STACK))


@cache
def by_equity() -> Sequence[tuple[str, float, float]]:
    """Each hand with its equity against a random hand and its chance of being dealt, strongest first."""
    hands = [(hand, equity(hand), combos(hand) / TOTAL_COMBOS) for hand in HANDS]
    return tuple(sorted(hands, key=lambda hand: -hand[1]))
