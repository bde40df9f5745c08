"""The cards of a toy game. A hand is a bare rank, a letter or a number, and a public card may change it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from ..checks import keyed, mapping, non_negative, number, refusal
from ..frozen import FrozenDict
from ..language import say
from ..notation import is_card, read_line
from ..strategies import some_of

MAX_HANDS = 1_000
LETTERS = {"A": 14, "K": 13, "Q": 12, "J": 11, "T": 10}

Changes = Mapping[str, Mapping[Any, Any]]
"""A public card → the hands that it changes → their ranks from then on."""


def rank_value(hand: str) -> float:
    return LETTERS.get(hand) or float(hand)


def hand_name(name: str, rank: Any) -> str:
    """A rank in its standard spelling: a capital letter, or a number."""
    text = str(rank).strip().upper()
    try:
        return text if text in LETTERS else f"{number(name, float(rank)):.12g}"
    except (TypeError, ValueError):
        raise refusal(
            "{name} has the unknown rank {rank!r}; use A, K, Q, J, T or a number", name=name, rank=rank
        ) from None


def toy_range(name: str, weights: Any) -> Mapping[str, float]:
    if not isinstance(weights := keyed(weights), Mapping):
        hint = say("; a hold'em range needs a board") if isinstance(weights, str) else ""
        raise refusal(
            '{name} must map ranks to weights, such as {{"A": 1, "Q": 1}}, not {weights!r:.60}{hint}',
            name=name,
            weights=weights,
            hint=hint,
        )
    if len(weights) > MAX_HANDS:
        raise refusal(
            "{name} has {count:,} hands; the limit is {max_hands:,}", name=name, count=len(weights), max_hands=MAX_HANDS
        )
    checked = {hand_name(name, rank): non_negative(f"{name}[{rank!r}]", w) for rank, w in weights.items()}
    if len(set(map(rank_value, checked))) < len(weights):
        raise refusal("{name} names one rank twice: {weights}", name=name, weights=list(weights))
    if not any(checked.values()):
        raise refusal("{name} is an empty range; give at least one rank a weight above 0", name=name)
    return FrozenDict(checked)


def public_cards(given: Any) -> Mapping[str, float]:
    weights = _by_card("cards", given, say("names to weights"))
    cards = FrozenDict({card: non_negative(f"cards[{card!r}]", weight) for card, weight in weights.items()})
    if cards and not any(cards.values()):
        raise refusal("none of the cards can fall; give at least one a weight above 0")
    return cards


def rank_changes(given: Any, cards: Collection[str]) -> Changes:
    changes = _by_card("becomes", given, say("cards to the hands that they change"))
    if unknown := [card for card in changes if card not in cards]:
        known = say("its cards are {cards}", cards=some_of(cards)) if cards else say("it has no cards")
        raise refusal(
            "becomes names the card {unknown!r}, which does not fall on this street; {known}. Put each change under "
            'its card, as in {{"hit": {{"J": "A"}}}}',
            unknown=unknown[0],
            known=known,
        )
    return FrozenDict({card: _new_ranks(f"becomes[{card!r}]", new) for card, new in changes.items()})


def check_changes(becomes: Changes, hands: Sequence[str]) -> None:
    """A card may change only the `hands` that are in the game."""
    held = set(map(rank_value, hands))
    for card, changes in becomes.items():
        if unheld := [hand for hand in changes if rank_value(hand) not in held]:
            known = some_of(dict.fromkeys(hands))
            raise refusal(
                "the card {card!r} changes {unheld}, which nobody holds; the hands are {known}, and each keeps its "
                "name when its rank changes",
                card=card,
                unheld=unheld[0],
                known=known,
            )


def _by_card(name: str, given: Any, what: str) -> dict[str, Any]:
    by_card = {}
    for typed, value in mapping(name, given, what).items():
        card = str(typed).strip().lower()
        if read_line(card).split() != [card] or not is_card(card):
            raise refusal(
                "{name} has a card named {typed!r}; a card's name must be one word that is not an action, such as "
                '"hit" or "flush_card"',
                name=name,
                typed=typed,
            )
        if card in by_card:
            raise refusal("{name} names the card {card!r} twice", name=name, card=card)
        by_card[card] = value
    return by_card


def _new_ranks(name: str, given: Any) -> Mapping[str, str]:
    typed = mapping(name, given, say('hands to their new ranks, such as {"J": "A"}'))
    ranks = {hand_name(name, hand): hand_name(name, rank) for hand, rank in typed.items()}
    if len(set(map(rank_value, ranks))) < len(typed):
        raise refusal("{name} names one hand twice: {typed}", name=name, typed=list(typed))
    return FrozenDict(ranks)
