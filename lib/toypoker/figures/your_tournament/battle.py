"""A hand that is folded to the small blind, with limps and small raises, for chips."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from ...cards import HANDS
from ...cards.starting_hands import in_runs
from ...charts import Button, Chart, Panel, Slider
from ...charts.battle_panels import Spot, results_table, spot_in_words, spot_panel, spots_of
from ...charts.depth import BEYOND_SHOVING
from ...charts.grids import outlined
from ...charts.patience import in_slices, progress_panel
from ...frozen import FrozenDict
from ...notation import ALL_IN, multiple_of, read_line
from ...progress import Progress
from ...solver.results.action_values import WHY_NO_EV
from ...tables import sentences
from ...tournament import BlindBattle, blind_battle
from ...tournament.shoves.blind_game import LIMP, MIN_RAISE, RAISE
from ...tournament.table.seating import Turn
from .commentary import level_in_words
from .hand import OwnHand
from .hero import Hero
from .wording import clipped

BOTH, ONLY_RAISE, ONLY_LIMP = "both", "raise", "limp"
SIZES = {BOTH: "Limp or raise", ONLY_RAISE: "Raise, not limp", ONLY_LIMP: "Limp, not raise"}
LARGEST_RAISE = 10
USUAL_BATTLE = {"moves": "", "sizes": BOTH, "raise_to": "2", "edge": "1"}
DEEPEST = 25
"""Big blinds. With more, a re-raise that is not all-in and the betting after the flop matter too much."""
STEPS = {LIMP: "{name} limps →", RAISE: "{name} raises →", ALL_IN: "{name} shoves →"}
INSTEAD = {LIMP: ("Solve with no raise", ONLY_LIMP), RAISE: ("Solve with no limp", ONLY_RAISE)}


class Battles(NamedTuple):
    own: BlindBattle
    spots: Mapping[str, Spot]
    gain: float
    only_shoving: Mapping[str, Spot]


def read_raise(label: str, text: str) -> float:
    """Before the flop, 2.5x is 2.5bb."""
    size = f"{multiple_of(text) or text}".strip() or USUAL_BATTLE["raise_to"]
    return Slider("raise_to", label, MIN_RAISE, LARGEST_RAISE, 0.1, MIN_RAISE, "bb").read(size)


def read_edge(label: str, text: str) -> float:
    return Slider("edge", label, 0.5, 2, 0.1, 1, "× the odds").read(text.strip() or USUAL_BATTLE["edge"])


@in_slices
def _solved(arguments: Mapping[str, Any]) -> Iterator[Progress | Battles]:
    plain = partial(blind_battle, **arguments)(raise_to=None, limp=False)
    yield Progress(0.2, "With limps and raises")
    own = blind_battle(**arguments)
    yield Battles(own, spots_of(own), own.value - plain.value, spots_of(plain))


def way_in(hand: OwnHand, line: str, played: str, show: Mapping[str, str]) -> list[Button]:
    """For a decision of push/fold that only the blinds are left in. `played` is the line of the hand history."""
    turn, small = hand.seating.turn(line), hand.seating.seats[-2]
    moves = {Turn(small, 0): played, Turn(small + 1, 1 << small): ALL_IN}.get(turn)
    if moves is None or hand.seating.has_no_choice(Turn(small, 0)):
        return []
    return [Button("battle", "With limps and raises", {**show, "moves": moves})]


def battle_chart(hand: OwnHand, hero: Hero, form: Mapping[str, Any], back: Mapping[str, str]) -> Chart:
    seating, (small, big) = hand.seating, hand.labels[-2:]
    leave = Button("push-fold", "Shove or fold only", back)
    if seating.has_no_choice(Turn(seating.seats[-2], 0)):
        return Chart(
            [],
            f"If the others fold, {small} has nothing to decide: the blinds put one of the two all-in.",
            buttons=[leave],
        )
    arguments = _arguments(hand, form["sizes"], form["raise_to"], form["edge"])
    if isinstance(found := _solved(arguments), Progress):
        return Chart([progress_panel(found)], "Solving…", buttons=[Button("cancel", "Cancel", back)], unfinished=True)
    line = _nearest(found.own, form["moves"])
    held = [hero.held_at(seat) for seat in seating.seats[-2:]]
    cards = held[len(line.split()) % 2]
    table = results_table(found.spots, [line], cards, f"With your {cards}, outlined")
    readout = sentences(
        f"This is {small} against {big}, with {arguments['stack']:.3g}bb each to play for after any antes.",
        spot_in_words(found.spots, line),
        f"Your {cards} does not get here in equilibrium." * bool(cards and line in found.spots and not table),
        WHY_NO_EV * bool(table and None in found.spots[line]["evs"][cards]),
        _gain_in_words(found.gain),
        "The flop is a model, with no more betting, and any second raise is all-in.",
        f"With over {DEEPEST}bb that leaves out too much, so trust this little." * (arguments["stack"] > DEEPEST),
        level_in_words(hand),
    )
    return Chart(
        _grids(found, line, held),
        readout,
        table,
        _program(arguments, line),
        buttons=[*_buttons(hand, found, line, form["sizes"]), leave],
        invariants=[found.own.value, found.gain],
        remembers={"moves": line},
        rows=partial(_rows, hand, found.own),
        caution="This is for chips: the prizes and any bounties are left out." * bool(seating.prizes),
        link=BEYOND_SHOVING,
    )


def _arguments(hand: OwnHand, sizes: str, raise_to: float, edge: float) -> Mapping[str, Any]:
    """Every ante is dead money, so that a fold loses just the blind."""
    seating = hand.seating
    stack = round(min(seating.playable[-2:]) - seating.ante, 9)
    dead = sum(seating.posted[:-2]) + 2 * seating.ante + seating.stacks[-1] - seating.playable[-1]
    size = None if sizes == ONLY_LIMP or raise_to >= stack else raise_to
    options = {"raise_to": size, "limp": sizes != ONLY_RAISE, "edge": edge}
    return FrozenDict(stack=stack, **options, dead=round(dead, 9), small_blind=seating.small_blind)


def _nearest(battle: BlindBattle, moves: str) -> str:
    """As far along the moves as this game goes."""
    words = read_line(moves).split()
    return next(line for count in range(len(words), -1, -1) if (line := " ".join(words[:count])) in battle.lines)


def _gain_in_words(gain: float) -> str:
    if gain < 5e-4:
        return "Here the small blind loses nothing by only shoving or folding."
    return f"Only shoving or folding would cost the small blind {gain:.3f}bb a hand."


def _grids(found: Battles, line: str, held: list[str]) -> list[Panel]:
    """This decision, and then the one that led to it. The first is compared with shove-or-fold."""
    other = (found.spots, line.rpartition(" ")[0], "") if line else (found.only_shoving, "", "With only shove or fold")
    grids = []
    for spots, at, title in (found.spots, line, ""), other:
        cards = held[len(at.split()) % 2]
        grids.append(outlined(spot_panel(spots, at, title), [cards] if cards and at in spots else []))
    return grids


def _buttons(hand: OwnHand, found: Battles, line: str, sizes: str) -> Iterator[Button]:
    if line:
        yield Button("back", "← Back", {"moves": line.rpartition(" ")[0]})
    name = clipped(hand.names[-2 + len(line.split()) % 2], 14)
    for action, label in STEPS.items():
        if (onward := f"{line} {action}".strip()) in found.own.lines:
            yield Button(onward, label.format(name=name), {"moves": onward})
    first = line.partition(" ")[0]
    if sizes == BOTH and first in INSTEAD and first not in found.spots:
        yield Button("instead", INSTEAD[first][0], {"sizes": INSTEAD[first][1]})


def _program(arguments: Mapping[str, Any], line: str) -> str:
    given = ", ".join(
        f"{name}={value:.15g}" if isinstance(value, float) else f"{name}={value}" for name, value in arguments.items()
    )
    results = "print(battle)", f"print(battle.advice({line!r}))", f"print(battle.evs({line!r}))"
    return "\n".join(["from toypoker.tournament import blind_battle\n", f"battle = blind_battle({given})", *results])


def _rows(hand: OwnHand, battle: BlindBattle) -> Iterator[dict[str, Any]]:
    """Each action of every decision that comes up, with its range as text, and then what each hand makes by it."""
    for line in filter(battle.chance, battle.lines):
        evs, player = battle.evs(line), hand.names[-2 + len(line.split()) % 2]
        for action, share in (battle.overall(line) or {}).items():
            row = {"player": player, "after": line, "action": action, "chance": battle.chance(line), "share": share}
            made = {f"ev_{cards}": (ev := evs[cards][action]) and round(ev, 5) for cards in HANDS}
            yield row | {"range": in_runs(battle.hands(f"{line} {action}"))} | made
