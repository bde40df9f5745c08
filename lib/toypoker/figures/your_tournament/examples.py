"""The tool's examples. Each names every field, so that none is left over from the last."""

from ...charts.accounts import FILLED
from ...charts.explorable import preset_key
from ...charts.played import HISTORY, hands_in, once
from ...charts.table_controls import PRIZES
from ...language import say, say_as
from . import hand
from .as_played import PUSH_FOLD, sources_in
from .battle import USUAL_BATTLE
from .bounties import USUAL_TERMS
from .standing import ALONE, AVERAGE, LISTED

FORM, LONG, SHORT = "form", "long", "short"
YOU = say_as("a player's name", "You")

EMPTY = dict.fromkeys(("stacks", "payouts", "pool", "others", "left", "average", "play_for", "round_to"), "")
EMPTY |= dict.fromkeys(("blinds", "ante", "button", "hero", "fixed_range", "line", HISTORY, FILLED.name), "")
EMPTY |= {"field": ALONE, "payer": hand.BY_SIZE, "fixed": hand.NOBODY}
EMPTY |= {FORM: LONG, "bounties": "", **USUAL_TERMS, **USUAL_BATTLE}

STACKS = "Ann 1,250,000\nBen 830,000\nCy 610,000\nDee 455,000\nEd 240,000\nFlo 115,000"
PAYOUTS = "1st $52,000\n2nd $36,500\n3rd $26,000\n4th $18,700\n5th $13,500\n6th $9,900"
BLINDS = "20k/40k/40k"
MONEY_BUBBLE = {
    "stacks": f"{YOU} 42k, Ann 155k, Ben 96k, Cy 61k, Dee 23k, Ed 8k",
    "payouts": "1st $9,000\n2nd $6,000\n3rd $4,200\n4th–6th $2,400\n7th–9th $1,400\n10th–18th $900\n19th–27th $700",
    "field": AVERAGE,
    "left": "28",
    "average": "70k",
    "blinds": "2k/4k/4k",
}
KEPT = {FORM: SHORT, "payouts": "\n".join(f"{points}pt" for points in PRIZES["poker-chase"][:6])}
"""These are the game's, so they stay when the example's table gives way to the reader's."""
POKER_CHASE = KEPT | {
    "show": PUSH_FOLD,
    "stacks": f"21000\n4500\n12000\n{YOU} 9500\n25000\n18000",
    "blinds": "500/1000",
    "ante": "200",
    "button": YOU,
    "hero": "A5o",
    "line": "f f f",
}
(_HAND,) = hands_in("""\
PokerStars Hand #1001: Tournament #77, $10+$1 USD Hold'em No Limit - Level VIII (200/400) - 2026/03/14 21:05:09 ET
Table '77 1' 9-max Seat #4 is the button
Seat 2: Ann (1500 in chips)
Seat 4: Ben (5600 in chips)
Seat 5: Cy (2900 in chips)
Seat 8: Dee (3500 in chips)
Ann: posts the ante 25
Ben: posts the ante 25
Cy: posts the ante 25
Dee: posts the ante 25
Cy: posts small blind 200
Dee: posts big blind 400
*** HOLE CARDS ***
Dealt to Dee [Ah Jd]
Ann: folds
Ben: raises 5175 to 5575 and is all-in
Cy: folds
Dee: calls 3075 and is all-in
Uncalled bet (2100) returned to Ben
*** FLOP *** [Tc 7d 2s]
*** TURN *** [Tc 7d 2s] [4h]
*** RIVER *** [Tc 7d 2s 4h] [9c]
*** SHOW DOWN ***
Dee: shows [Ah Jd]
Ben: shows [Ks 9s]
Ben collected 7250 from pot
*** SUMMARY ***
Total pot 7250 | Rake 0""")

_EXAMPLES = {
    say("Start empty"): {},
    say("Final table"): {"stacks": STACKS, "payouts": PAYOUTS, "blinds": BLINDS},
    say("Home game"): {
        "stacks": "Ann 14,500, Ben 9,000, Cy 4,200, Dee 2,300",
        "payouts": "50%, 30%, 20%",
        "pool": "$600",
        "blinds": "300/500",
    },
    say("Money bubble"): MONEY_BUBBLE,
    say("Satellite"): {
        "stacks": f"{YOU} 38bb, Ann 52bb, Ben 21bb, Cy 9bb, Dee 4bb",
        "payouts": "8 x $1,000",
        "field": LISTED,
        "others": "44, 30, 17, 12, 6",
    },
    say("Push/fold"): {
        "show": PUSH_FOLD,
        "stacks": "Cy 610,000\nFlo 115,000\nAnn 1,250,000\nDee 455,000\nEd 240,000\nBen 830,000",
        "payouts": PAYOUTS,
        "blinds": BLINDS,
        "button": "Dee",
        "line": "f f f",
    },
    say("Played hand"): {HISTORY: _HAND.text, "payouts": "$45, $27, $18", **once(EMPTY, sources_in(_HAND))},
    say("Knockout"): {
        "show": PUSH_FOLD,
        "stacks": "Ann 610,000\nBen 455,000\nCy 280,000\nDee 830,000\nEd 1,250,000",
        "payouts": "1st $2,100\n2nd $2,100\n3rd $1,450\n4th $1,020\n5th $720",
        "bounties": "Ann $520\nBen $310\nCy $1,150\nDee $690\nEd $980",
        "blinds": "15k/30k/30k",
        "hero": "Ed: Q8s",
        "line": "f f allin f",
    },
    say("Poker Chase"): POKER_CHASE,
}
EXAMPLES = {label: EMPTY | texts for label, texts in _EXAMPLES.items()}
BY_KEY = {preset_key(place): texts for place, texts in enumerate(EXAMPLES.values())}
OPENING = preset_key(1)
