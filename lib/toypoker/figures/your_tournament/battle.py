"""A hand that is folded to the small blind, with limps and small raises, for chips."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from ...cards import HANDS
from ...cards.starting_hands import in_runs
from ...charts import Button, Chart, Panel, Slider
from ...charts.battle_panels import Spot, results_table, spot_in_words, spot_panel, spots_of
from ...charts.depth import BEYOND_SHOVING
from ...charts.patience import in_slices, progress_panel
from ...charts.wording import clipped
from ...checks import InputError, refusal
from ...frozen import FrozenDict
from ...language import say
from ...notation import ALL_IN, multiple_of, read_line
from ...progress import Progress
from ...reading.text import quoted
from ...solver.results.action_values import WHY_NO_EV
from ...tables import Table, in_full, percent, sentences
from ...tournament import BlindBattle, blind_battle
from ...tournament.shoves.blind_game import LIMP, MIN_RAISE, RAISE
from ...tournament.shoves.replies import MAX_STACK
from ...tournament.table.seating import Turn
from .commentary import level_in_words
from .hand import OwnHand
from .hero import Hero

BOTH, ONLY_RAISE, ONLY_LIMP = "both", "raise", "limp"
SIZES = {BOTH: say("Limp or raise"), ONLY_RAISE: say("Raise, not limp"), ONLY_LIMP: say("Limp, not raise")}
USUAL_BATTLE = {"moves": "", "sizes": BOTH, "raise_to": "2", "edge": "1"}
DEEPEST = 25
"""Big blinds. With more, a re-raise that is not all-in and the betting after the flop matter too much."""
STEPS = {LIMP: say("{name} limps →"), RAISE: say("{name} raises →"), ALL_IN: say("{name} shoves →")}
SUPPOSED = 0.02
SUPPOSING = {
    LIMP: say(
        "In equilibrium no hand limps here, so this supposes that the {share} of hands that lose least by it do."
    ),
    RAISE: say(
        "In equilibrium no hand raises here, so this supposes that the {share} of hands that lose least by it do."
    ),
    ALL_IN: say(
        "In equilibrium no hand shoves here, so this supposes that the {share} of hands that lose least by it do."
    ),
}


class Battle(NamedTuple):
    solved: BlindBattle
    spots: Mapping[str, Spot]


def read_raise(label: str, text: str) -> float:
    """Before the flop, 2.5x is 2.5bb."""
    size = f"{multiple_of(text) or text}".strip() or USUAL_BATTLE["raise_to"]
    with suppress(InputError):
        return Slider("raise_to", label, MIN_RAISE, MAX_STACK, 0.1, MIN_RAISE, "bb").read(size)
    raise refusal(
        "Give the raise in big blinds, such as 2.5, from the minimum of 2 up, and not {text}.", text=quoted(text)
    )


def read_edge(label: str, text: str) -> float:
    with suppress(InputError):
        return Slider("edge", label, 0.5, 2, 0.1, 1, say("× the odds")).read(text.strip() or USUAL_BATTLE["edge"])
    raise refusal("The edge must be a number from 0.5 to 2, such as 0.8, and not {text}.", text=quoted(text))


@in_slices
def _solved(arguments: Mapping[str, Any]) -> Iterator[Battle]:
    yield Battle(battle := blind_battle(**arguments), spots_of(battle))


def way_in(hand: OwnHand, line: str, played: Mapping[str, str], show: Mapping[str, str]) -> list[Button]:
    """For a decision of push/fold that only the blinds are left in. `played` maps a history's line to its moves."""
    turn, small = hand.seating.turn(line), hand.seating.seats[-2]
    moves = {Turn(small, 0): "", Turn(small + 1, 1 << small): ALL_IN}.get(turn)
    if moves is None or hand.seating.has_no_choice(Turn(small, 0)):
        return []
    return [Button("battle", say("With limps and raises"), {**show, "moves": played.get(line) or moves})]


def battle_chart(hand: OwnHand, hero: Hero, form: Mapping[str, Any], back: Mapping[str, str]) -> Chart:
    seating, (small, big) = hand.seating, hand.labels[-2:]
    leave = Button("push-fold", say("Shove or fold only"), back)
    if seating.has_no_choice(Turn(seating.seats[-2], 0)):
        words = say(
            "If the others fold, {small} has nothing to decide: the blinds put one of the two all-in.", small=small
        )
        return Chart([], words, buttons=[leave])

    def waiting(done: float) -> Chart:
        panel = progress_panel(Progress(done, say("Solving exactly")))
        return Chart([panel], say("Solving…"), buttons=[Button("cancel", say("Cancel"), back)], unfinished=True)

    arguments = _arguments(hand, form["sizes"], form["raise_to"], form["edge"])
    if isinstance(shoving := _solved(FrozenDict(arguments, raise_to=None, limp=False, edge=1)), Progress):
        return waiting(0)
    if isinstance(found := _solved(arguments), Progress):
        return waiting(0.2)
    line, gain = _nearest(found.solved, form["moves"]), found.solved.value - shoving.solved.value
    if (first := line.partition(" ")[0]) not in found.spots:
        arguments = FrozenDict(arguments, suppose=FrozenDict({first: SUPPOSED}))
        if isinstance(found := _solved(arguments), Progress):
            return waiting(0.6)
    held = [hero.held_at(seat) for seat in seating.seats[-2:]]
    table, of_the_hand = _own_hand(found.spots, line, held)
    readout = sentences(
        say(
            "This is {small} against {big}, with {stack}bb each after any antes.",
            small=small,
            big=big,
            stack=in_full(round(arguments["stack"], 2)),
        ),
        _raise_in_words(arguments["raise_to"], form["sizes"], form["raise_to"]),
        SUPPOSING[first].format(share=percent(SUPPOSED)) if "suppose" in arguments else "",
        spot_in_words(found.spots, line),
        of_the_hand,
        _gain_in_words(gain),
        say("The flop is a model, with no more betting and an edge of {edge:g}.", edge=arguments["edge"]),
        say("With over {deepest}bb that leaves out too much, so trust this little.", deepest=DEEPEST)
        * (arguments["stack"] > DEEPEST),
        level_in_words(hand),
    )
    return Chart(
        _grids(found.spots, shoving.spots, line, held),
        readout,
        table,
        _program(arguments, line),
        buttons=[*_buttons(hand, found, line), leave],
        invariants=[found.solved.value, gain],
        remembers={"moves": line},
        rows=partial(_rows, hand, found.solved),
        link=BEYOND_SHOVING,
    )


def _own_hand(spots: Mapping[str, Spot], line: str, held: Sequence[str]) -> tuple[Table | None, str]:
    """The reader's cards at this decision or, if it is the other player's, at the one before."""
    line = line if held[_seat(line)] else _before(line)
    if not (cards := held[_seat(line)]) or line not in spots:
        return None, ""
    if not (table := results_table(spots, [line], cards, say("With your {cards}, outlined", cards=cards))):
        return None, say("Your {cards} does not get here in equilibrium.", cards=cards)
    return table, WHY_NO_EV * (None in spots[line]["evs"][cards])


def _seat(line: str) -> int:
    """0 for the small blind's decisions, and 1 for the big blind's."""
    return len(line.split()) % 2


def _before(line: str) -> str:
    return line.rpartition(" ")[0]


def _arguments(hand: OwnHand, sizes: str, raise_to: float, edge: float) -> Mapping[str, Any]:
    stack = (terms := hand.seating.for_the_blinds)["stack"]
    size = None if sizes == ONLY_LIMP or raise_to >= stack else raise_to
    return FrozenDict({"stack": stack, "raise_to": size, "limp": sizes != ONLY_RAISE, "edge": edge, **terms})


def _nearest(battle: BlindBattle, moves: str) -> str:
    """As far along the moves as this game goes."""
    words = read_line(moves).split()
    return next(line for count in range(len(words), -1, -1) if (line := " ".join(words[:count])) in battle.lines)


def _raise_in_words(size: float | None, sizes: str, typed: float) -> str:
    if size:
        return say("The raise is to {size:g}bb, and any re-raise is all-in.", size=size)
    return say("A raise to {typed:g}bb would be all-in, so there is no small one.", typed=typed) * (sizes != ONLY_LIMP)


def _gain_in_words(gain: float) -> str:
    if gain < 5e-4:
        return say("These sizes gain the small blind nothing over shoving or folding.")
    return say("These sizes gain the small blind {gain:.3f}bb a hand over shoving or folding.", gain=gain)


def _grids(own: Mapping[str, Spot], shoving: Mapping[str, Spot], line: str, held: Sequence[str]) -> list[Panel]:
    """This decision, and then the one that led to it. The first is compared with shove-or-fold."""
    this = spot_panel(own, line, held[_seat(line)])
    if not line:
        return [this, spot_panel(shoving, "", held[0], say("With only shove or fold"))]
    return [this, spot_panel(own, _before(line), held[1 - _seat(line)])]


def _buttons(hand: OwnHand, found: Battle, line: str) -> Iterator[Button]:
    if line:
        yield Button("back", say("← Back"), {"moves": _before(line)})
    name = clipped(hand.names[-2 + _seat(line)], 14)
    for action, label in STEPS.items():
        if (onward := f"{line} {action}".strip()) in (found.spots if line else found.solved.lines):
            yield Button(onward, label.format(name=name), {"moves": onward})


def _program(arguments: Mapping[str, Any], line: str) -> str:
    given = ", ".join(
        f"{name}={value:.15g}" if isinstance(value, float) else f"{name}={value}" for name, value in arguments.items()
    )
    results = "print(battle)", f"print(battle.advice({line!r}))", f"print(battle.evs({line!r}))"
    return "\n".join(["from toypoker.tournament import blind_battle\n", f"battle = blind_battle({given})", *results])


def _rows(hand: OwnHand, battle: BlindBattle) -> Iterator[dict[str, Any]]:
    """Each action of every decision that comes up, with its range as text, and then what each hand makes by it."""
    for line in filter(battle.chance, battle.lines):
        evs, player = battle.evs(line), hand.names[-2 + _seat(line)]
        for action, share in (battle.overall(line) or {}).items():
            row = {"player": player, "after": line, "action": action, "chance": battle.chance(line), "share": share}
            made = {f"ev_{cards}": (ev := evs[cards][action]) and round(ev, 5) for cards in HANDS}
            yield row | {"range": in_runs(battle.hands(f"{line} {action}"))} | made
