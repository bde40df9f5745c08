"""Figures of "Do the toys tell the truth?"."""

from collections.abc import Iterable
from itertools import count, product
from typing import Any

from ...cards.made_hands import BEST_FIRST, Holding, MadeHand
from ...charts import NARROW, Chart, Choice, Figure, Line, Mark, Panel, Text, figure
from ...charts.diagrams import diagram
from ...charts.digest import Digest, digest
from ...charts.grids import weights_panel
from ...charts.pieces import Run, Tray, in_whole_cards, one_above_another
from ...charts.plots import curve, from_solver, horizontal, percent_axis, spread
from ...charts.prepared import prepared
from ...charts.real_panels import RARE, actions_table, board_in_words, decision_chart, make_up, situation, sizes_panel
from ...checks import InputError
from ...notation import CHECK, IP, OOP, PLAYERS, Action, ActionKind
from ...solver import Solution
from ...solver.holdem.card_results import commonest
from ...solver.holdem.spots import HABITS, LAST, SPOTS, TOLERANCE
from ...tables import Table, percent, sentences
from ...toys.odds import alpha, required_folds
from .summaries import range_summary, summary

NUTS = 0.9
"""A hand with this much equity counts towards the nut advantage."""
LINES = ("checked", "flop-bet", "turn-bet", "turn-lead")
EXPLORER_DECISIONS = 30

SPOT_NAMES = {key: f"{board_in_words(spot.board, gap='')}, {spot.words}" for key, spot in SPOTS.items()}
SPOT = Choice("spot", "Spot", SPOT_NAMES, "checked")
RAISES = Choice("raises", "Raises", {"ordinary": "60% of the pot, or all-in", "all-in": "all-in only"}, "ordinary")
NODES = {
    "first": "OOP, first to act",
    "checked-to": "IP, after a check",
    "facing-bet": "OOP, facing IP's usual bet",
    "facing-smallest": "OOP, facing IP's smallest bet",
    "facing-raise": "IP, facing a check-raise",
    "facing-lead": "IP, facing OOP's usual bet",
}
HOLDINGS = {
    Holding.TWO_PAIR_OR_BETTER: "two pair or better",
    Holding.GOOD_TOP_PAIR: "good top pair",
    Holding.WEAK_TOP_PAIR: "weak top pair",
    Holding.SECOND_PAIR: "second pair",
    Holding.STRONG_DRAW: "strong draw",
    Holding.LOWER_PAIR: "lower pair",
    Holding.WEAK_DRAW: "weak draw",
    Holding.ACE_OR_KING_HIGH: "ace or king high",
    Holding.NOTHING: "nothing",
}
CAST = {"A": MadeHand.TWO_PAIR, "K": MadeHand.SECOND_PAIR, "Q": MadeHand.LOW_PAIR, "J": MadeHand.NOTHING}
"""Each toy card stands for the made hands down to this one."""
PILES = {"check": "Check", "accent": "Bet under half the pot", "bet": "Bet half the pot or more"}

_explorers = count(1)


def key(spot: str, menu: str, raises: str) -> str:
    return f"{spot}_{menu}_{raises}"


@prepared(
    [key(spot, menu, raises) for spot in SPOTS for menu in ("whole", "large") for raises in RAISES.options]
    + [key(LAST, menu, raises) for menu in ("with-51", "oop-36", "oop-checks") for raises in RAISES.options]
    + [key("checked", "no-raises", "ordinary")]
)
def solved(name: str) -> dict[str, Any]:
    return summary(*name.split("_"))


dealt = prepared(SPOTS)(range_summary)


def result(spot: str, menu: str = "whole", raises: str = "ordinary") -> Any:
    return solved(key(spot, menu, raises))


def _is_small(name: str) -> bool:
    action = Action.named(name)
    return action.kind is ActionKind.BET and action.size < 0.5


def _pile_of(action: str) -> str:
    return "check" if action == CHECK else "accent" if _is_small(action) else "bet"


def small_bets(decision: Digest) -> float:
    """How often the range bets under half the pot."""
    mix = zip(decision["actions"], decision["overall"], strict=True)
    return sum(share for action, share in mix if _is_small(action))


def sorted_range(decision: Digest) -> dict[tuple[str, str], float]:
    """The share of the range that each card of the CAST has in each of the PILES."""
    shares = dict.fromkeys(product(CAST, PILES), 0.0)
    for made, (weight, mix) in decision["made_hands"].items():
        card = next(card for card, worst in CAST.items() if BEST_FIRST.index(MadeHand(made)) <= BEST_FIRST.index(worst))
        for action, share in zip(decision["actions"], mix, strict=True):
            shares[card, _pile_of(action)] += weight * share
    return shares


def worth(spot: str, menu: str, rather_than: str, raises: str) -> float:
    """How much more of the pot IP gets with one menu than with another."""
    return float(result(spot, menu, raises)["ev_ip"] - result(spot, rather_than, raises)["ev_ip"])


def near_nuts(spot: str, player: int) -> float:
    return sum(equity >= NUTS for equity in dealt(spot)["equities"][player][1:]) / 100


def habits() -> Table:
    head = "Holding", *(habit.words for habit in HABITS.values())
    rows = [(HOLDINGS[held], *(str(habit.percents[held.value]) for habit in HABITS.values())) for held in Holding]
    return Table(head, rows, "How often each holding takes an action before the river, in percent")


def _gap(difference: float) -> str:
    """A gap between two solves that is below the sum of their tolerances may be only their error."""
    return percent(difference, 2) if difference >= 2 * TOLERANCE else f"less than {percent(2 * TOLERANCE, 2)}"


def _how_often(share: float) -> str:
    return percent(share, 0) if share > RARE else "under 1%"


def _small_bets_in_words(spot: str, raises: str) -> str:
    share = _how_often(small_bets(result(spot, "whole", raises)["decisions"]["checked-to"]))
    cost = _gap(worth(spot, "whole", "large", raises))
    return f"IP bets under half the pot with {share} of its range. Taking those sizes away costs it {cost} of the pot."


@figure(
    Choice(
        "raises",
        "They may",
        {"none": "never raise", "all-in": "raise only all-in", "ordinary": "raise an ordinary amount"},
        "none",
    ),
    caption="Your range after their check. Each card is 1% of it, to the nearest card.",
    alt="A hundred cards in three piles. With no raise to fear, many weak pairs bet small. Against an ordinary raise "
    "that pile is empty.",
    presets={"All-in raises": {"raises": "all-in"}, "Ordinary raises": {"raises": "ordinary"}},
)
def piles(raises: str) -> Chart:
    solved_for = result("checked", "no-raises") if raises == "none" else result("checked", "whole", raises)
    shares = sorted_range(decision := solved_for["decisions"]["checked-to"])
    counts = dict(
        zip(shares, in_whole_cards(100 * share / sum(shares.values()) for share in shares.values()), strict=True)
    )
    trays = (Tray(words, key, [Run(card, counts[card, key]) for card in CAST]) for key, words in PILES.items())
    readout = f"You bet under half the pot with {_how_often(small_bets(decision))} of your range."
    return Chart([diagram("", *one_above_another(*trays))], readout)


@figure(
    SPOT,
    caption="The ranges that reach the river. They are illustrations, made from the table of habits.",
    alt="Two 13 by 13 grids of starting hands, one for each player, shaded by how often each hand gets to the river.",
    presets={"IP bet the turn": {"spot": "turn-bet"}, "OOP bet the turn": {"spot": "turn-lead"}},
)
def ranges(spot: str) -> Chart:
    data = dealt(spot)
    titles = "OOP, the big blind (weights in %)", "IP, the button (weights in %)"
    oop, ip = data["combinations"]
    readout = f"OOP's weights add up to {oop} combinations and IP's to {ip}. The stack is {data['stack']:g} pots."
    return Chart([*map(weights_panel, titles, data["weights"])], readout)


@figure(
    Choice("spot", "Earlier", {spot: SPOTS[spot].words for spot in LINES}, "checked"),
    RAISES,
    caption="Four ways to reach A♠ 8♥ 4♦ J♦ 6♣. The ranges differ a great deal, but with ordinary raises IP's "
    "smallest size hardly does.",
    alt="Each player's equity against the percentile of its range, beside bars for how often IP uses each size.",
    presets={
        "IP bet the flop": {"spot": "flop-bet"},
        "IP bet the turn": {"spot": "turn-bet"},
        "OOP bet the turn": {"spot": "turn-lead"},
        "All-in raises only": {"raises": "all-in"},
    },
)
def four_lines(spot: str, raises: str) -> Chart:
    x = percent_axis("Percentile of the range, weakest first", 0, 1, 0.25, ".0%")
    y = percent_axis("Equity against the other range", 0, 1, 0.25)
    oop, ip = dealt(spot)["equities"]
    curves: list[Mark] = [
        Line(spread(0, 1, 101), oop, "ink", "OOP", width=1.4),
        Line(spread(0, 1, 101), ip, "accent", "IP", width=3),
        horizontal(NUTS, x, label=f"{percent(NUTS)} equity"),
    ]
    decision = result(spot, "whole", raises)["decisions"]["checked-to"]
    tops = near_nuts(spot, OOP), near_nuts(spot, IP)
    player, (of_oop, of_ip, equity) = PLAYERS[tops[IP] > tops[OOP]], map(percent, (*tops, NUTS))
    lead = f"{player} has the nut advantage: {of_oop} of OOP's range has at least {equity} equity, and {of_ip} of IP's."
    panels = [Panel("The ranges as the river is dealt", x, y, curves), sizes_panel(decision)]
    return Chart(panels, sentences(lead, _small_bets_in_words(spot, raises)), actions_table(decision))


@figure(
    Choice("spot", "River", {"flush": "2♥, a third heart", "paired": "J♠, a pair", "blank": "2♠, a blank"}, "flush"),
    Choice("raises", RAISES.label, RAISES.options, "all-in"),
    Choice("hands", "Grid", {"all": "the whole range", "small": "only the 27% bet"}, "all"),
    caption="IP after a check on A♠ J♥ 8♦ 7♥, having bet the turn. Against all-in raises there is a small bet.",
    alt="IP's actions by made hand and in a 13 by 13 grid. Strong hands bet large, and against all-in raises "
    "some top pairs bet 27%.",
    presets={
        "Who bets 27%?": {"hands": "small"},
        "River J♠": {"spot": "paired"},
        "River 2♠": {"spot": "blank"},
        "An ordinary raise": {"raises": "ordinary"},
    },
)
def thin_bet(spot: str, raises: str, hands: str) -> Chart:
    decision = result(spot, "whole", raises)["decisions"]["checked-to"]
    made_of = ""
    if small_bets(decision) >= RARE:
        traps, value, bluffs = (percent(share, 0) for share in roles(decision))
        made_of = f"Of that bet, {traps} is better than top pair, {value} is top pair and {bluffs} is worse."
    readout = sentences(_small_bets_in_words(spot, raises), made_of)
    return decision_chart(decision, readout, "b27" if hands == "small" else None)


def roles(decision: Digest) -> tuple[float, float, float]:
    """The shares of the 27% bet that play AKQJT's A, Q and T."""
    shares = make_up(decision, "b27")
    values, place = list(shares.values()), list(shares).index(MadeHand.TOP_PAIR)
    return sum(values[:place]), values[place], sum(values[place + 1 :])


@figure(
    RAISES,
    caption="OOP first to act on J♠ 9♥ 4♠ 7♣ K♦, with three sizes and all-in on offer.",
    alt="OOP's actions by made hand and in a 13 by 13 grid. Third pair bets small, and most straights check.",
    presets={"All-in raises only": {"raises": "all-in"}},
)
def three_sizes(raises: str) -> Chart:
    no_size = f"If OOP could only check, it would lose {_gap(worth(LAST, 'oop-checks', 'whole', raises))} of the pot."
    one_size = f"If it could bet only 36%, it would lose {_gap(worth(LAST, 'oop-36', 'whole', raises))} of the pot."
    return decision_chart(result(LAST, "whole", raises)["decisions"]["first"], sentences(no_size, one_size))


@figure(
    Choice("menu", "IP's sizes", {"whole": "36%, 73%, 155%, all-in", "with-51": "the same, and 51%"}, "whole"),
    RAISES,
    caption="IP after a check on J♠ 9♥ 4♠ 7♣ K♦. OOP's first move is locked, so both menus meet the same range.",
    alt="IP's actions by made hand and in a 13 by 13 grid. Most of the 36% bet moves to 51% once it may.",
    presets={"Offer 51%": {"menu": "with-51"}, "All-in raises, with 51%": {"menu": "with-51", "raises": "all-in"}},
)
def missing_size(menu: str, raises: str) -> Chart:
    decision = result(LAST, menu, raises)["decisions"]["checked-to"]
    use = f"IP bets 36% of the pot with {_how_often(small_bets(decision))} of its range."
    cost = f"Taking that size away costs it {_gap(worth(LAST, 'whole', 'large', raises))} of the pot."
    gain = f"The new size gains it {_gap(worth(LAST, 'with-51', 'whole', raises))} of the pot."
    return decision_chart(decision, sentences(use, cost if menu == "whole" else gain))


def fold_points() -> list[tuple[float, float, float]]:
    """For each size that IP really uses in each spot: the size, the borderline bluff's equity, and OOP's folds."""
    return [(b, result(spot)["borderline_bluff"], folds) for spot in SPOTS for b, folds in result(spot)["folds"]]


@figure(
    caption="One ring for each size that IP uses with 5% of its range or more, in all eight spots.",
    alt="OOP always folds more than the toys predict. Allowing for a bluff's equity closes most of the gap.",
)
def folds() -> Chart:
    points = fold_points()
    y = percent_axis("OOP folds, in the solver", 0.2, 1, 0.2)

    def panel(title: str, label: str, predictions: Iterable[float]) -> Panel:
        rings = from_solver(list(predictions), [folded for _, _, folded in points])
        agreement = curve(lambda share: share, [0.2, 1], "accent", "perfect agreement")
        return Panel(title, percent_axis(label, 0.2, 1, 0.2), y, [agreement, rings])

    plain = panel("If a bluff had no equity", "Predicted folds, b/(1+b)", (alpha(b) for b, _, _ in points))
    better = panel("With its equity e", "Predicted folds, (b+e)/(1+b)", (required_folds(b, e) for b, e, _ in points))
    return Chart([plain, better])


@figure(
    SPOT,
    Choice("menu", "IP's sizes", {"whole": "the whole menu", "large": "none under half the pot"}, "whole"),
    RAISES,
    Choice("node", "Decision", NODES, "checked-to"),
    caption="Every spot of this chapter, at its main decisions.",
    alt="One player's actions at the chosen decision, by made hand and in a 13 by 13 grid of starting hands.",
    presets={
        "Who check-raises a small bet?": {"spot": LAST, "menu": "whole", "node": "facing-smallest"},
        "Facing a block bet": {"spot": LAST, "node": "facing-lead"},
    },
)
def browse(spot: str, menu: str, raises: str, node: str) -> Chart:
    # On the last board OOP's first move is locked to the whole menu's, and its EVs make sense only there.
    data = result(spot, "whole" if (spot, node) == (LAST, "first") else menu, raises)
    value = f"IP gets {percent(result(spot, menu, raises)['ev_ip'], 2)} of the pot."
    if node not in data["decisions"]:
        nothing = diagram("", [Text(NARROW / 2, 40, "The play hardly ever comes this way.", "muted")], 80)
        return Chart([nothing], sentences("The bet or raise that leads here is made under 1% of the time.", value))
    return decision_chart(data["decisions"][node], sentences(situation(data["decisions"][node]), value))


def explorer(solution: Solution, *lines: str) -> Figure:
    """A figure of any solution on a board, for `show`. In Jupyter it offers `lines`, then the commonest decisions."""
    if not isinstance(solution, Solution) or not solution.game.board:
        raise InputError("solution must come from solving a River with a board; a toy's solution prints as a table")
    common = commonest(solution, solution.game.tree, EXPLORER_DECISIONS)
    decisions = [*map(solution.strategy, lines), *(one for one in common if solution.comes_up(one.line))]
    if not decisions:
        raise InputError("this game has no decision to show; give it a stack, and some oop_bets or ip_bets")
    for decision in decisions:
        if not decision.reached:
            raise InputError(f"the line {decision.line!r} is never reached, so it has no range to show")
    options = {decision.line or "first": decision.situation for decision in decisions}

    def draw(node: str) -> Chart:
        shown = digest(solution, "" if node == "first" else node)
        ip, oop = percent(solution.ev_ip, 2), percent(solution.ev_oop, 2)
        return decision_chart(shown, sentences(situation(shown), f"IP gets {ip} of the pot, OOP {oop}."))

    return Figure(
        f"real_rivers.explorer_{next(_explorers)}",
        draw,
        f"{board_in_words(solution.game.board)}, solved to {100 * solution.exploitability:.2g}% of the pot.",
        "One player's actions at the chosen decision, by made hand and in a 13 by 13 grid of starting hands.",
        [Choice("node", "Decision", options, next(iter(options)))],
        kernel_only=True,
    )
