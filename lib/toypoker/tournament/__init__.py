"""Tournament poker: what chips are worth, and what that does to a river and to a short stack."""

from .played.events import by_tournament, thinning_field
from .played.reviewing import Review, review
from .played.verdicts import Verdict
from .prizes.chip_model import finishes, icm
from .prizes.chops import Chop, chop
from .prizes.fields import typical_stacks
from .prizes.gamblers import fair_game
from .prizes.seats import BubbleFactors, bubble_factors, prospects
from .river.icm_river import NutsOrAir, nuts_or_air
from .river.icm_sizing import BestBet, best_bet
from .shoves.battle import BlindBattle, blind_battle
from .shoves.heads_up import PushFold, push_fold
from .shoves.replies import Reply, best_reply
from .stands.doubling import LastStand, last_stand, prize_stand
from .stands.lasting import survival
from .stands.stand import Stand
from .table.results import TablePushFold
from .table.table_game import deal_out, table_push_fold

__all__ = ["BestBet", "BubbleFactors", "LastStand", "NutsOrAir", "PushFold", "Reply", "Stand", "best_bet", "best_reply"]
__all__ += ["bubble_factors", "finishes", "icm", "last_stand", "nuts_or_air", "prize_stand", "push_fold", "survival"]
__all__ += ["Chop", "TablePushFold", "chop", "deal_out", "fair_game", "prospects", "table_push_fold", "typical_stacks"]
__all__ += ["BlindBattle", "Review", "Verdict", "blind_battle", "by_tournament", "review", "thinning_field"]
