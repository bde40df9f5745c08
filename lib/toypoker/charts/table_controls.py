"""Controls for a tournament table: the prizes, the number of players and their stacks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..checks import doubt
from ..language import say
from ..reading.pasted.payouts import Payouts, read_payouts
from ..tables import in_full
from ..tournament.prizes.seats import prize_ladder
from .controls import ChipSlider, Choice, Condition, ControlError, Entry, Paste, Slider, when

MOST_PLAYERS = 9
OWN = "own"
NOTHING_AT_STAKE = say("Every player left gets the same prize, so the chips are worth nothing more.")

PRIZES: Mapping[str, Sequence[float]] = {
    # Stage VI seats six. A larger table carries its equal steps on down.
    "poker-chase": range(35, 35 - 14 * MOST_PLAYERS, -14),
    "50-30-20": (50, 30, 20),
    "satellite": (100, 100, 100),
    "winner": (100,),
}
PRIZE_NAMES = {
    "poker-chase": say("Poker Chase stage VI"),
    "50-30-20": "50 / 30 / 20",
    "satellite": say("Satellite, three seats"),
    "winner": say("Winner takes all"),
}
IN_STEPS = {"steps": say("Equal steps: …, 2, 1, 0")} | {
    k: name for k, name in PRIZE_NAMES.items() if k != "poker-chase"
}
"""The same, with Poker Chase counted in steps of 1, as the chapters do."""
SATELLITE_BUBBLE = {"prizes": "satellite", "players": len(PRIZES["satellite"]) + 1}

PLAYERS_LEFT = Slider("players", say("Players left"), 2, MOST_PLAYERS, 1, 4, say("players"), whole=True)
FIRST_BLIND = Choice("first", say("First blind"), {"SB": say("Small blind"), "BB": say("Big blind")}, "SB")


def prizes_entry(shown_if: Condition) -> Entry:
    usual = "52,000 / 36,500 / 26,000 / 18,700"
    return Paste("own_prizes", say("Your prizes"), read_payouts, usual, ["500, 300, 200"], shown_if)


def prize_controls(default: str, options: Mapping[str, str] = PRIZE_NAMES) -> tuple[Choice, Entry]:
    """A choice, and the field for the reader's own prizes. The figure passes both values to `payouts`."""
    return Choice("prizes", say("Prizes"), {**options, OWN: say("Your own…")}, default), prizes_entry(when(prizes=OWN))


def chip_slider(name: str, label: str, default: float, shown_if: Condition | None = None) -> Slider:
    """For a figure in which only the ratios of amounts matter. One that needs big blinds applies `in_blinds`."""
    return ChipSlider(name, label, 1, 200, 1, default, say("bb or chips"), shown_if=shown_if)


def in_blinds(slider: Slider) -> Slider:
    return replace(slider, unit="bb")


def seat_sliders(first_seat: int, defaults: Sequence[float], last_seat: int = MOST_PLAYERS) -> list[Slider]:
    """A stack for each seat from `first_seat` on, shown only while that seat is taken."""
    return [
        chip_slider(f"stack{seat}", say("Player {seat}", seat=seat), default, _taken(seat))
        for seat, default in zip(range(first_seat, last_seat + 1), [*defaults, *[30] * MOST_PLAYERS], strict=False)
    ]


def _taken(seat: int) -> Condition:
    return lambda values: values["players"] >= seat


def seated(stacks: Mapping[str, float], first_seat: int, players: int) -> list[float]:
    return [stacks[f"stack{seat}"] for seat in range(first_seat, players + 1)]


def payouts(prizes: str, players: int, own: Payouts | None = None) -> list[float]:
    if prizes == OWN and own:
        return own_ladder("own_prizes", own.prizes, players)
    if prizes == "steps":
        return list(range(players - 1, -1, -1))
    return prize_ladder(PRIZES[prizes], players)


def own_ladder(control: str, prizes: Sequence[float], players: int) -> list[float]:
    """The prizes that are still to be won."""
    if len(prizes) > players:
        doubt(
            say(
                "Only the first {players:,} of the {count:,} prizes count, since the rest have been paid.",
                players=players,
                count=len(prizes),
            )
        )
    elif len(prizes) < players and prizes[-1] < 0:
        last = in_full(prizes[-1]).replace("-", "−")
        raise ControlError(
            control,
            say(
                "The prizes end at {last}, so list one for each of the {players:,} players.", last=last, players=players
            ),
        )
    return prize_ladder(prizes, players)


def decimals(prizes: Sequence[float], usual: int = 3) -> int:
    """For an equity. Nobody needs the cents of a five-figure prize."""
    return usual if max(map(abs, prizes)) < 1000 else 0
