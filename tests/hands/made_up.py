"""`python -m hands.made_up`, in `tests`, deals the tournament that "Your own hands" opens on.

Everyone plays by rules of thumb, and the hero calls too many all-ins on the bubble.
"""

import json
import sys

from support import ROOT
from toypoker.cards.preflop import by_equity
from toypoker.cards.starting_hands import first_hands

from .tables import sit_and_go

SEED = 1149
PLAYERS, LEVELS = ("Hero", "Ann", "Ben", "Cy", "Dee", "Ed"), (40, 80, 120, 160, 200, 250, 300, 400, 600)


def is_in_top(deal, player, share):
    return bool(first_hands((hand for hand, _, _ in by_equity()), min(share, 1)).get(deal.held(player)))


def by_rule_of_thumb(deal, player):
    """Deep, it raises and calls. Short, it shoves more with fewer players behind, and calls less."""
    if deal.street != "preflop":
        bets = not deal.owes and deal.rng.random() < 0.3
        return 3 if bets else "f" if deal.owes and deal.rng.random() < 0.4 else "c"
    behind, big = len(deal.players) - 1 - deal.players.index(player), deal.big_blind
    depth = min(deal.stacks[player], max(deal.stacks[rival] for rival in deal.live - {player})) / big
    if (bet := max(deal.bets.values()) / big) > 1:
        is_keen = player == deal.hero and len(deal.players) == 4
        share = 0.25 if bet < 0.3 * depth else (4 if is_keen else 1.3) / min(depth, bet) / (1 + behind / 2)
        return "c" if is_in_top(deal, player, share) else "f"
    if not is_in_top(deal, player, 0.65 / max(behind, 1) ** 0.7 * (1.5 if depth < 6 else 1)):
        return "f"
    return "allin" if depth <= 16 else 2.5


def dealt(seed):
    return [deal.text for deal in sit_and_go(seed, by_rule_of_thumb, PLAYERS, LEVELS, hands_a_level=8)]


if __name__ == "__main__":
    file = ROOT / "lib" / "toypoker" / "figures" / "your_hands" / "made_up.json"
    file.write_text(json.dumps(dealt(int(sys.argv[1]) if sys.argv[1:] else SEED), indent=0) + "\n", encoding="utf-8")
