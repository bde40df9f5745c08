"""A class's league: each student's strategy as a code, and everyone against everyone."""

import struct
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..charts import Box, Button, Chart, Choice, Entry, Mark, Panel, PercentSlider, Points, Text, figure
from ..charts.controls import never_shown, when
from ..charts.diagrams import diagram, hand_bar
from ..charts.plots import amount_axis, horizontal
from ..charts.wording import clipped
from ..drills.codes import LEAGUE, Received, codes_box, read_name, received, sealed
from ..notation import CALL, CHECK, FOLD, bet_name
from ..tables import Table, sentences, signed
from ..toys.leagues import AKQ, EQUILIBRIA, KUHN, OneBet, Style

GAMES = {"akq": AKQ, "kuhn": KUHN}
GAME_NAMES = {"akq": "AKQ", "kuhn": "Kuhn poker"}
CHOICES = {
    "akq": {"bets_a": ("IP: A bets", 1), "bets_q": ("IP: Q bets", 0), "defends_k": ("OOP: K calls", 1)},
    "kuhn": {
        "leads_k": ("OOP: K bets", 1),
        "leads_q": ("OOP: Q bets", 0),
        "leads_j": ("OOP: J bets", 0),
        "defends_q": ("OOP: Q calls", 1),
        "kuhn_bets_k": ("IP: K bets", 1),
        "kuhn_bets_q": ("IP: Q bets", 0),
        "kuhn_bets_j": ("IP: J bets", 0),
        "calls_q": ("IP: Q calls", 1),
    },
}
"""Each name ends with a part of a `Style` and a card. A code has the game's place, and then these in thousandths."""
MADE_UP: Mapping[str, Mapping[str, Sequence[float]]] = {
    "akq": {
        "Honest": (1, 0, 0.3),
        "Maniac": (1, 1, 0.9),
        "Sheriff": (1, 0.2, 1),
        "Timid": (0.8, 0.1, 0.1),
        "Hunter": (1, 1, 0),
        "Careful": (1, 0.3, 0.4),
        "Sly": (0.6, 0.25, 0.35),
    },
    "kuhn": {
        "Honest": (1, 0, 0, 0.2, 1, 0, 0, 0.2),
        "Maniac": (1, 1, 1, 1, 1, 1, 1, 1),
        "Sheriff": (1, 0.3, 0, 1, 1, 0.3, 0, 1),
        "Timid": (0.5, 0, 0, 0, 0.8, 0, 0, 0),
        "Hunter": (1, 0, 1, 0, 1, 0, 1, 0),
        "Careful": (0.8, 0, 0.1, 0.3, 1, 0, 0.2, 0.2),
        "Sly": (0, 0.2, 0.2, 0.3, 1, 0.1, 0.1, 0.1),
    },
}
GUEST = "The equilibrium"
MOST_LABELLED = 10
"""The equilibrium and the winner have their names on the plot. So have the next in the table, where there is room."""


class Entrant(NamedTuple):
    game: str
    shares: Sequence[float]

    @property
    def style(self) -> Style:
        """In Kuhn poker K always calls, and J never does."""
        sure = {"K": 1.0} if GAMES[self.game].oop_may_lead else {}
        parts = {"leads": {}, "defends": {**sure}, "bets": {}, "calls": {**sure}}
        for name, share in zip(CHOICES[self.game], self.shares, strict=True):
            *_, part, card = name.split("_")
            parts[part][card.upper()] = share
        return Style(**parts)

    def code(self, name: str) -> str:
        thousandths = [round(1000 * share) for share in self.shares]
        return sealed(LEAGUE, name, struct.pack(f">B{len(thousandths)}H", [*GAMES].index(self.game), *thousandths))


def _entrant(body: bytes) -> Entrant:
    game = [*GAMES][body[0]]
    if max(thousandths := struct.unpack(f">{len(CHOICES[game])}H", body[1:])) > 1000:
        raise ValueError("not a frequency")
    return Entrant(game, [own / 1000 for own in thousandths])


def _read_entrants(label: str, text: str) -> Received[Entrant] | None:
    return received(label, text, LEAGUE, _entrant, lambda entrant: GAME_NAMES[entrant.game])


def _seat(
    title: str, game: OneBet, bets: Mapping[str, float], calls: Mapping[str, float], cards: Sequence[str]
) -> Panel:
    marks, top = list[Mark](), 0
    for heading, shares, no, yes in (
        ("With no bet yet", bets, CHECK, bet_name(game.b, 2)),
        ("Facing a bet", calls, FOLD, CALL),
    ):
        if shares:
            marks.append(Text(1, top + 8, heading, "muted", "start", bold=True))
            for row, card in enumerate(cards):
                marks += hand_bar(top + 20 + 40 * row, card, {no: 1 - shares.get(card, 0), yes: shares.get(card, 0)})
            top += 26 + 40 * len(cards)
    return diagram(title, marks, top)


@figure(
    Choice("game", "Game", GAME_NAMES, "akq"),
    *(
        PercentSlider(name, label, 0, 1, 0.01, usual, "% of the time", shown_if=when(game=game))
        for game, choices in CHOICES.items()
        for name, (label, usual) in choices.items()
    ),
    Entry("player", "Your name", read_name, "", ["Ann Lee"], private=True),
    caption="You play both seats, against everyone in the class. Your play is fixed for the whole league.",
    alt="A bar for each of your cards in each seat, with how often it takes each action.",
)
def entry(game: str, player: str, **shares: float) -> Chart:
    own = Entrant(game, [round(shares[name], 3) for name in CHOICES[game]])
    style, rules = own.style, GAMES[game]
    cards = [[card for card in "AKQJ" if any(deal[seat] == card for deal in rules.deals)] for seat in (0, 1)]
    seats = ("As OOP", style.leads, style.defends), ("As IP", style.bets, style.calls)
    panels = [_seat(title, rules, bets, calls, held) for (title, bets, calls), held in zip(seats, cards, strict=True)]
    if not player:
        return Chart(panels, "Give your name, to get your code.", buttons=[Button("code", "Get my code", {})])
    return Chart(panels, "Send this code to your teacher. It changes whenever a slider does.", handout=own.code(player))


class Finisher(NamedTuple):
    """Amounts are percentages of the pot, for one hand."""

    name: str
    wins: float
    exploitability: float
    is_guest: bool

    def place(self, among: Sequence["Finisher"]) -> int:
        return 1 + sum(other.wins > self.wins for other in among)


def finishers(entries: Sequence[tuple[str, Entrant]]) -> list[Finisher]:
    """The winner first. The equilibrium plays too."""
    game = GAMES[entries[0][1].game]
    names, styles = (
        [GUEST, *(f"“{name}”" if name == GUEST else name for name, _ in entries)],
        [EQUILIBRIA[game], *(own.style for _, own in entries)],
    )
    wins = [round(100 * own, 9) + 0 for own in game.winnings(styles)]
    leaks = [round(100 * game.exploitability(style), 9) + 0 for style in styles]
    everyone = map(Finisher, names, wins, leaks, [True, *[False] * len(entries)])
    return sorted(everyone, key=lambda one: -one.wins)


def _plot(everyone: Sequence[Finisher]) -> Panel:
    x = amount_axis("Exploitability (% of the pot)", [0, 5, *(one.exploitability for one in everyone)], room=0.08)
    y = amount_axis("Winnings (% of the pot a hand)", [-0.5, 0.5, *(one.wins for one in everyone)], room=0.14)
    across, up = x.high / 50, (y.high - y.low) / 30
    marks: list[Mark] = [horizontal(0, x)]
    taken = [(one.exploitability, one.wins) for one in everyone]

    def is_free(at: float, height: float) -> bool:
        return all(abs(at - there) > 7 * across or abs(height - level) > 1.5 * up for there, level in taken)

    for count, one in enumerate(sorted(everyone, key=lambda one: not one.is_guest)):
        at, wins, colour = one.exploitability, one.wins, "accent" if one.is_guest else "ink"
        tip = f"{one.name}: wins {signed(wins, 2)}%, exploitability {at:.2f}%"
        marks.append(Box(max(0, at - across), at + across, wins - up, wins + up, "ink", opacity=0, tip=tip))
        if count < MOST_LABELLED:
            free = (h for h in (wins + 1.8 * up, wins - 1.8 * up) if is_free(at, h))
            if (height := next(free, wins + 1.8 * up if count < 2 else None)) is not None:
                taken += [(at, height), *[(at + 12 * across, height)] * one.is_guest]
                side = "start" if at < x.high / 6 else "end" if at > 5 * x.high / 6 else "middle"
                marks.append(Text(at, height, clipped(one.name, 18), colour, side))
    for colour, own in ("ink", False), ("accent", True):
        dots = [(one.exploitability, one.wins) for one in everyone if one.is_guest == own]
        marks.append(Points([at for at, _ in dots], [wins for _, wins in dots], colour))
    return Panel("", x, y, marks, height=300, wide=True)


@figure(
    codes_box(_read_entrants, Entrant("akq", (1, 0.25, 0.75)).code("Ann")),
    Choice("made_up", "The made-up league", GAME_NAMES, "akq", never_shown),
    caption="Every pair plays both seats, with no luck: these are exact averages. Point at a dot for its name.",
    alt="Each player's winnings against their exploitability. The equilibrium is at the left edge, at or above zero. "
    "In the made-up league of AKQ the winner is the furthest to the right.",
    presets={"A made-up league: AKQ": {"codes": "", "made_up": "akq"}, "Kuhn poker": {"codes": "", "made_up": "kuhn"}},
    form=[["codes"]],
    words_first=True,
)
def results(codes: Received[Entrant] | None, made_up: str) -> Chart:
    entries, remarks = codes or Received([(name, Entrant(made_up, own)) for name, own in MADE_UP[made_up].items()], "")
    if not entries:
        return Chart([], sentences(remarks, "There is no strategy to play."))
    everyone = finishers(entries)
    guest, first = next(one for one in everyone if one.is_guest), everyone[0]
    readout = sentences(
        "Until you paste some codes, this is a made-up league." * (not codes),
        f"The equilibrium wins {guest.wins:.2f}% of the pot a hand, and is number {guest.place(everyone)} of "
        f"{len(everyone):,}.",
        f"The winner is {first.name}, with {first.wins:.2f}%. A best response would win {first.exploitability:.2f}% "
        "from that play." * (guest.place(everyone) > 1),
    )
    rows: list[dict[str, Any]] = [
        {"place": one.place(everyone), "player": one.name, "winnings_percent": round(one.wins, 6)}
        | {"exploitability_percent": round(one.exploitability, 6)}
        for one in everyone
    ]
    cells = [
        (str(row["place"]), one.name, f"{signed(one.wins, 2)}%", f"{one.exploitability:.2f}%")
        for row, one in zip(rows, everyone, strict=True)
    ]
    table = Table(("Place", "Player", "Winnings", "Exploitability"), cells, GAME_NAMES[entries[0][1].game])
    return Chart([_plot(everyone)], readout, table, rows=lambda: rows, caution=remarks)
