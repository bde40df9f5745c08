"""The real game at every setting of the chapter's sliders."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from ...cards import HANDS, combos
from ...charts import Slider
from ...charts.battle_panels import spots_of
from ...charts.prepared import nearest_solved, prepared
from ...notation import ALL_IN, CALL
from ...tables import sentences
from ...tournament import BlindBattle, best_reply, blind_battle

STACKS, EDGES = [*range(5, 26)], [tenths / 10 for tenths in range(7, 14)]
STACK = Slider("stack", "Stack", STACKS[0], STACKS[-1], 1, 15, "bb")
EDGE = Slider("edge", "Edge after the flop", EDGES[0], EDGES[-1], 0.1, 1, "× the odds")
SHOVING, RAISING, CALLING, LIMPING = "shove", "raise", "call", "limp"
OPTIONS: Mapping[str, Mapping[str, Any]] = {
    SHOVING: {"raise_to": None, "limp": False},
    RAISING: {"limp": False, "flat": False},
    CALLING: {"limp": False},
    LIMPING: {},
}
"""Each game adds one option to the last."""
CARDS = {"AA": "A♠ A♥", "44": "4♠ 4♥", "Q5o": "Q♠ 5♥"}
"""The opening hands."""


def _key(options: str, edge: float) -> str:
    return f"{options}_{edge if options in (CALLING, LIMPING) else 1:g}"  # the others never see a flop


@prepared(dict.fromkeys(_key(options, edge) for options in OPTIONS for edge in EDGES))
def games(key: str) -> list[dict[str, Any]]:
    """For each of STACKS."""
    options, edge = key.split("_")
    battles = (blind_battle(stack, edge=float(edge), **OPTIONS[options]) for stack in STACKS)
    return [{"value": one.value, "spots": spots_of(one), "ladder": [*_ladder(one)]} for one in battles]


def _ladder(battle: BlindBattle) -> Iterator[tuple[str, int, str, str]]:
    """The hands from the worst to the best against those that call a shove. Neighbours that mostly take the same
    action make one run: the action, its combinations, and its first and last hands.
    """
    if battle.chance(ALL_IN):
        strength, play = best_reply(battle.stack, shove=battle.hands(f"{ALL_IN} {CALL}")).gains, battle.advice()
        for action, run in groupby(
            sorted(HANDS, key=strength.__getitem__), lambda h: max(play[h], key=play[h].__getitem__)
        ):
            hands = list(run)
            yield action, sum(map(combos, hands)), hands[0], hands[-1]


def game_at(options: str, stack: int, edge: float) -> dict[str, Any]:
    game: dict[str, Any] = games(_key(options, edge))[STACKS.index(stack)]
    return game


@prepared(["all"], sums_up=True)
def outline(_: str) -> dict[str, list[dict[str, Any]]]:
    """By edge and then stack: each game's value, and the first decision with every option, for the opening hands."""

    def summed_up(stack: int, edge: float) -> dict[str, Any]:
        first = game_at(LIMPING, stack, edge)["spots"][""]
        watched = {field: {hand: first[field][hand] for hand in CARDS} for field in ("play", "evs")}
        values = {options: game_at(options, stack, edge)["value"] for options in OPTIONS}
        return {"values": values, "overall": first["overall"], **watched}

    return {f"{edge:g}": [summed_up(stack, edge) for stack in STACKS] for edge in EDGES}


def outline_at(stack: int, edge: float) -> dict[str, Any]:
    found: dict[str, Any] = outline("all")[f"{edge:g}"][STACKS.index(stack)]
    return found


def cost_at(stack: int, edge: float) -> float:
    """What shove-or-fold gives up."""
    values = outline_at(stack, edge)["values"]
    return float(max(0, values[LIMPING] - values[SHOVING]))


def nearest(stack: float, edge: float = 1) -> tuple[int, float, str]:
    whole, of_stack = nearest_solved(stack, STACKS, "This is {}bb, the nearest stack solved.")
    tenths, of_edge = nearest_solved(edge, EDGES, "The edge is {:g}, the nearest solved.")
    return whole, tenths, sentences(of_stack, of_edge)
