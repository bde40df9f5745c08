"""Tournament poker: what chips are worth, and what that does to a river and to a short stack."""

from .chip_model import icm
from .heads_up import PushFold, push_fold
from .icm_river import NutsOrAir, nuts_or_air
from .icm_sizing import BestBet, best_bet
from .lasting import survival
from .prize_money import prize_stand
from .replies import Reply, best_reply
from .seats import BubbleFactors, bubble_factors
from .stand import Stand
from .stopping import LastStand, last_stand

__all__ = [
    "BestBet",
    "BubbleFactors",
    "LastStand",
    "NutsOrAir",
    "PushFold",
    "Reply",
    "Stand",
    "best_bet",
    "best_reply",
    "bubble_factors",
    "icm",
    "last_stand",
    "nuts_or_air",
    "prize_stand",
    "push_fold",
    "survival",
]
