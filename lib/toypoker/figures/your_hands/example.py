"""The made-up tournament that the tool opens on. `python -m hands.made_up`, in `tests`, deals it."""

import json
from functools import cache
from pathlib import Path

from ...charts.prepared import prepared
from ...language import say
from ...reading.amounts import Amount
from ...reading.pasted.payouts import Payouts
from .desk import cleared, desk_for
from .pasted import Pasted, read_hands
from .purse import STRUCTURES, UNSET, Purse, payouts_in

POOL, USUAL = Amount(300, "$"), "50-30-20"


@prepared(["text"])
def example_text(_: str) -> str:
    return "\n\n".join(json.loads(Path(__file__).with_name("made_up.json").read_bytes()))


@cache
def made_up() -> Pasted:
    pasted = read_hands(say("The example"), example_text("text"))
    assert pasted
    return pasted


def its_purse(structure: str, payouts: Payouts) -> Purse:
    prizes, unit = payouts_in({"prizes": USUAL if structure == UNSET else structure, "payouts": payouts, "pool": POOL})
    return Purse(prizes, unit)


@prepared(STRUCTURES)
def example_verdicts(structure: str) -> str:
    cleared(desk := desk_for(made_up(), its_purse(structure, Payouts(()))), True)
    return desk.added_to("")
