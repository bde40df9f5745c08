"""Hands at a table that is given, whose players do as they are told, and whole tournaments of them.

A `policy(deal, player)` gives a move: "f", "c" to check or call, "allin", or the big blinds to raise to.
"""

from datetime import datetime, timedelta
from random import Random

from pokerkit import StandardHighHand

from .dealer import Deal
from .writers import pokerstars

NAMES = "Ann", "Ben", "Cy", "Dee", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"
RANKS = "23456789TJQKA"


class SetDeal(Deal):
    """`stacks` maps the players to their chips, with the big blind last. Its showdowns are real."""

    def __init__(self, rng, number, stacks, hero, policy, big_blind=100, cards=None, **facts):
        self.rng, self.number, self.time = rng, number, datetime(2026, 3, 14, 20) + timedelta(seconds=40 * number)
        self.players, self.stacks, self.hero, self.policy = [*stacks], dict(stacks), hero, policy
        self.tournament, self.has_small, self.sitter, self.bounties = True, True, None, {}
        self.big_blind, self.small_blind, self.ante, self.bb_ante = big_blind, big_blind // 2, 0, 0
        self.seats, self.most_seats = {player: seat for seat, player in enumerate(stacks, 1)}, len(stacks)
        vars(self).update(facts)
        self.button = self.seats[self.players[-3 if self.has_small and len(stacks) > 2 else -2]]
        held = [cards[:2], cards[2:]] if cards else []
        deck = rng.sample([r + s for r in RANKS for s in "cdhs" if r + s not in held], 2 * len(stacks) + 5)
        self.hole = {player: [deck.pop(), deck.pop()] for player in stacks} | ({hero: held} if held else {})
        self.deck = deck
        self._post(())
        self._play()
        self._pay(0)

    def _choose(self, street, player, owes, rise, may_raise):
        self.street, self.owes = street, owes
        move = self.policy(self, player)
        if move in ("f", "c") or not may_raise:
            return None if move == "f" else 0
        return 10**9 if move == "allin" else round(move * self.big_blind) - self.bets[player] - owes

    def _strength(self, player):
        is_shown = player in self.live and len(self.live) > 1
        return StandardHighHand.from_game("".join(self.hole[player]), "".join(self.deck)).entry.index if is_shown else 0

    def held(self, player):
        """As one of the 169."""
        high, low = sorted(self.hole[player], key=lambda card: -RANKS.index(card[0]))
        return high[0] + low[0] + ("" if high[0] == low[0] else "so"[high[1] != low[1]])

    def line_to(self, player):
        """Where every move is all-in or fold."""
        return " ".join("allin" if one in self.live else "f" for one in self.players[: self.players.index(player)])

    def after(self):
        return {player: self.chips[player] + self.won.get(player, 0) for player in self.players}

    @property
    def text(self):
        return pokerstars(self, chat=False)


def told(stacks, seat, cards, moves, number=1, seed=0, names=NAMES, bounties=(), **facts):
    """A hand's text. `stacks` are in big blinds of 100, and after the `moves` everyone checks or folds."""
    script = [move if move.isalpha() else float(move) for move in moves.split()]
    chips = {name: round(100 * stack) for name, stack in zip(names, stacks, strict=False)}
    heads = {name: round(100 * bounty) for name, bounty in zip(names, bounties, strict=False)}

    def policy(deal, player):
        return script.pop(0) if script else "f"

    return SetDeal(Random(seed), number, chips, names[seat], policy, cards=cards, bounties=heads, **facts).text


def sit_and_go(seed, policy, names, levels, chips=1500, hands_a_level=6, event=77):
    """Each deal, until the first of the `names` is out or has won. `levels` are big blinds, with antes of a tenth."""
    rng, stacks, order = Random(seed), dict.fromkeys(names, chips), [*names]
    table = {"seats": {name: seat for seat, name in enumerate(names, 1)}, "most_seats": len(names), "event": event}
    for count in range(1000):
        big = levels[min(count // hands_a_level, len(levels) - 1)]
        seated = table | {"seats": {name: table["seats"][name] for name in order}, "ante": big // 10}
        deal = SetDeal(rng, 1000 * event + count + 1, {p: stacks[p] for p in order}, names[0], policy, big, **seated)
        yield deal
        stacks = deal.after()
        order = [player for player in order if stacks[player]]
        order = order[1:] + order[:1]
        if names[0] not in order or len(order) == 1:
            return
