"""One street of a game: the public card that opens it, and the sizes on offer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..cards.toy_ranks import hand_name, rank_value
from ..checks import InputError, each, mapping, non_negative, positive
from ..frozen import FrozenDict
from ..notation import ALL_IN, Size, is_card, multiple_of, read_line
from ..strategies import some_of


@dataclass(frozen=True)
class Street:
    """One round of betting, which OOP opens. The sizes are as in `River`, in fractions of the pot at that moment.

    One of the `cards` falls before the betting, by their weights, whatever the players hold. Both players see it, and
    its name, which is one word, becomes a word of the line. `becomes` maps a card to the hands that it changes, each
    with its rank from then on: `{"hit": {"J": "A"}}`. Such a hand keeps its name, and changes whoever holds it.
    """

    oop_bets: Sequence[Size] = ()
    ip_bets: Sequence[Size] = ()
    raises: Sequence[Size] = ()
    cards: Mapping[str, float] = field(default_factory=dict)
    becomes: Mapping[str, Mapping[Any, Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        tidy = vars(self)  # the fields of a frozen class can be set only this way
        tidy |= {name: tuple(each(name, tidy[name], check, ordered=False)) for name, check in MENUS.items()}
        weights = _by_card("cards", self.cards, "names to weights")
        tidy["cards"] = FrozenDict({card: non_negative(f"cards[{card!r}]", w) for card, w in weights.items()})
        if self.cards and not any(self.cards.values()):
            raise InputError("none of the cards can fall; give at least one a weight above 0")
        changes = _by_card("becomes", self.becomes, "cards to the hands that they change")
        if unknown := [card for card in changes if card not in self.cards]:
            known = f"its cards are {some_of(self.cards)}" if self.cards else "it has no cards"
            raise InputError(
                f"becomes names the card {unknown[0]!r}, which does not fall on this street; {known}. "
                'Put each change under its card, as in {"hit": {"J": "A"}}'
            )
        tidy["becomes"] = FrozenDict({card: _new_ranks(f"becomes[{card!r}]", new) for card, new in changes.items()})


def check_changes(street: Street, hands: Sequence[str]) -> None:
    """A card may change only the `hands` that are in the game."""
    held = set(map(rank_value, hands))
    for card, changes in street.becomes.items():
        if unheld := [hand for hand in changes if rank_value(hand) not in held]:
            known = some_of(dict.fromkeys(hands))
            raise InputError(
                f"the card {card!r} changes {unheld[0]}, which nobody holds; the hands are {known}, "
                "and each keeps its name when its rank changes"
            )


def _by_card(name: str, given: Any, what: str) -> dict[str, Any]:
    by_card = {}
    for typed, value in mapping(name, given, what).items():
        card = str(typed).strip().lower()
        if read_line(card).split() != [card] or not is_card(card):
            raise InputError(
                f"{name} has a card named {typed!r}; a card's name must be one word that is not an action, "
                'such as "hit" or "flush_card"'
            )
        if card in by_card:
            raise InputError(f"{name} names the card {card!r} twice")
        by_card[card] = value
    return by_card


def _new_ranks(name: str, given: Any) -> Mapping[str, str]:
    typed = mapping(name, given, 'hands to their new ranks, such as {"J": "A"}')
    ranks = {hand_name(name, hand): hand_name(name, rank) for hand, rank in typed.items()}
    if len(set(map(rank_value, ranks))) < len(typed):
        raise InputError(f"{name} names one hand twice: {list(typed)}")
    return FrozenDict(ranks)


def _size(name: str, size: Size) -> Size:
    if not isinstance(size, str):
        return positive(name, size)
    if read_line(size) != ALL_IN:
        raise InputError(f'{name} must be a fraction of the pot, such as 0.75, or "allin", not {size!r}')
    return ALL_IN


def _raise_size(name: str, size: Size) -> Size:
    if not (times := multiple_of(size)):
        return _size(name, size)
    if times <= 1:
        raise InputError(f"{name} must be more than 1x the bet to be a raise, not {size!r}")
    return f"{times:.12g}x"


MENUS = {"oop_bets": _size, "ip_bets": _size, "raises": _raise_size}
