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
from ...checks import refusal
from ...language import say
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
SPOT = Choice("spot", say("Spot"), SPOT_NAMES, "checked")
RAISES = Choice(
    "raises", say("Raises"), {"ordinary": say("60% of the pot, or all-in"), "all-in": say("all-in only")}, "ordinary"
)
NODES = {
    "first": say("OOP, first to act"),
    "checked-to": say("IP, after a check"),
    "facing-bet": say("OOP, facing IP's usual bet"),
    "facing-smallest": say("OOP, facing IP's smallest bet"),
    "facing-raise": say("IP, facing a check-raise"),
    "facing-lead": say("IP, facing OOP's usual bet"),
}
HOLDINGS = {
    Holding.TWO_PAIR_OR_BETTER: say("two pair or better"),
    Holding.GOOD_TOP_PAIR: say("good top pair"),
    Holding.WEAK_TOP_PAIR: say("weak top pair"),
    Holding.SECOND_PAIR: say("second pair"),
    Holding.STRONG_DRAW: say("strong draw"),
    Holding.LOWER_PAIR: say("lower pair"),
    Holding.WEAK_DRAW: say("weak draw"),
    Holding.ACE_OR_KING_HIGH: say("ace or king high"),
    Holding.NOTHING: say("nothing"),
}
CAST = {"A": MadeHand.TWO_PAIR, "K": MadeHand.SECOND_PAIR, "Q": MadeHand.LOW_PAIR, "J": MadeHand.NOTHING}
"""Each toy card stands for the made hands down to this one."""
PILES = {"check": say("Check"), "accent": say("Bet under half the pot"), "bet": say("Bet half the pot or more")}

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
    head = say("Holding"), *(habit.words for habit in HABITS.values())
    rows = [(HOLDINGS[held], *(str(habit.percents[held.value]) for habit in HABITS.values())) for held in Holding]
    return Table(head, rows, say("How often each holding takes an action before the river, in percent"))


def _gap(difference: float) -> str:
    """A gap between two solves that is below the sum of their tolerances may be only their error."""
    return (
        percent(difference, 2)
        if difference >= 2 * TOLERANCE
        else say("less than {share}", share=percent(2 * TOLERANCE, 2))
    )


def _how_often(share: float) -> str:
    return percent(share, 0) if share > RARE else say("under 1%")


def _small_bets_in_words(spot: str, raises: str) -> str:
    share = _how_often(small_bets(result(spot, "whole", raises)["decisions"]["checked-to"]))
    cost = _gap(worth(spot, "whole", "large", raises))
    return say(
        "IP bets under half the pot with {share} of its range. Taking those sizes away costs it {cost} of the pot.",
        share=share,
        cost=cost,
    )


@figure(
    Choice(
        "raises",
        say("They may"),
        {"none": say("never raise"), "all-in": say("raise only all-in"), "ordinary": say("raise an ordinary amount")},
        "none",
    ),
    caption=say("Your range after their check. Each card is 1% of it, to the nearest card."),
    alt=say(
        "A hundred cards in three piles. With no raise to fear, many weak pairs bet small. Against an ordinary raise "
        "that pile is empty."
    ),
    presets={say("All-in raises"): {"raises": "all-in"}, say("Ordinary raises"): {"raises": "ordinary"}},
)
def piles(raises: str) -> Chart:
    solved_for = result("checked", "no-raises") if raises == "none" else result("checked", "whole", raises)
    shares = sorted_range(decision := solved_for["decisions"]["checked-to"])
    counts = dict(
        zip(shares, in_whole_cards(100 * share / sum(shares.values()) for share in shares.values()), strict=True)
    )
    trays = (Tray(words, key, [Run(card, counts[card, key]) for card in CAST]) for key, words in PILES.items())
    readout = say(
        "You bet under half the pot with {decision} of your range.", decision=_how_often(small_bets(decision))
    )
    return Chart([diagram("", *one_above_another(*trays))], readout)


@figure(
    SPOT,
    caption=say("The ranges that reach the river. They are illustrations, made from the table of habits."),
    alt=say(
        "Two 13 by 13 grids of starting hands, one for each player, shaded by how often each hand gets to the river."
    ),
    presets={say("IP bet the turn"): {"spot": "turn-bet"}, say("OOP bet the turn"): {"spot": "turn-lead"}},
)
def ranges(spot: str) -> Chart:
    data = dealt(spot)
    titles = say("OOP, the big blind (weights in %)"), say("IP, the button (weights in %)")
    oop, ip = data["combinations"]
    readout = say(
        "OOP's weights add up to {oop} combinations and IP's to {ip}. The stack is {stack:g} pots.",
        oop=oop,
        ip=ip,
        stack=data["stack"],
    )
    return Chart([*map(weights_panel, titles, data["weights"])], readout)


@figure(
    Choice("spot", say("Earlier"), {spot: SPOTS[spot].words for spot in LINES}, "checked"),
    RAISES,
    caption=say(
        "Four ways to reach A♠ 8♥ 4♦ J♦ 6♣. The ranges differ a great deal, but with ordinary raises IP's smallest "
        "size hardly does."
    ),
    alt=say("Each player's equity against the percentile of its range, beside bars for how often IP uses each size."),
    presets={
        say("IP bet the flop"): {"spot": "flop-bet"},
        say("IP bet the turn"): {"spot": "turn-bet"},
        say("OOP bet the turn"): {"spot": "turn-lead"},
        say("All-in raises only"): {"raises": "all-in"},
    },
)
def four_lines(spot: str, raises: str) -> Chart:
    x = percent_axis(say("Percentile of the range, weakest first"), 0, 1, 0.25, ".0%")
    y = percent_axis(say("Equity against the other range"), 0, 1, 0.25)
    oop, ip = dealt(spot)["equities"]
    curves: list[Mark] = [
        Line(spread(0, 1, 101), oop, "ink", "OOP", width=1.4),
        Line(spread(0, 1, 101), ip, "accent", "IP", width=3),
        horizontal(NUTS, x, label=say("{nuts} equity", nuts=percent(NUTS))),
    ]
    decision = result(spot, "whole", raises)["decisions"]["checked-to"]
    tops = near_nuts(spot, OOP), near_nuts(spot, IP)
    player, (of_oop, of_ip, equity) = PLAYERS[tops[IP] > tops[OOP]], map(percent, (*tops, NUTS))
    lead = say(
        "{player} has the nut advantage: {of_oop} of OOP's range has at least {equity} equity, and {of_ip} of IP's.",
        player=player,
        of_oop=of_oop,
        equity=equity,
        of_ip=of_ip,
    )
    panels = [Panel(say("The ranges as the river is dealt"), x, y, curves), sizes_panel(decision)]
    return Chart(panels, sentences(lead, _small_bets_in_words(spot, raises)), actions_table(decision))


@figure(
    Choice(
        "spot",
        say("River"),
        {"flush": say("2♥, a third heart"), "paired": say("J♠, a pair"), "blank": say("2♠, a blank")},
        "flush",
    ),
    Choice("raises", RAISES.label, RAISES.options, "all-in"),
    Choice("hands", say("Grid"), {"all": say("the whole range"), "small": say("only the 27% bet")}, "all"),
    caption=say("IP after a check on A♠ J♥ 8♦ 7♥, having bet the turn. Against all-in raises there is a small bet."),
    alt=say(
        "IP's actions by made hand and in a 13 by 13 grid. Strong hands bet large, and against all-in raises some top "
        "pairs bet 27%."
    ),
    presets={
        say("Who bets 27%?"): {"hands": "small"},
        say("River J♠"): {"spot": "paired"},
        say("River 2♠"): {"spot": "blank"},
        say("An ordinary raise"): {"raises": "ordinary"},
    },
)
def thin_bet(spot: str, raises: str, hands: str) -> Chart:
    decision = result(spot, "whole", raises)["decisions"]["checked-to"]
    made_of = ""
    if small_bets(decision) >= RARE:
        traps, value, bluffs = (percent(share, 0) for share in roles(decision))
        made_of = say(
            "Of that bet, {traps} is better than top pair, {value} is top pair and {bluffs} is worse.",
            traps=traps,
            value=value,
            bluffs=bluffs,
        )
    readout = sentences(_small_bets_in_words(spot, raises), made_of)
    return decision_chart(decision, readout, "b27" if hands == "small" else None)


def roles(decision: Digest) -> tuple[float, float, float]:
    """The shares of the 27% bet that play AKQJT's A, Q and T."""
    shares = make_up(decision, "b27")
    values, place = list(shares.values()), list(shares).index(MadeHand.TOP_PAIR)
    return sum(values[:place]), values[place], sum(values[place + 1 :])


@figure(
    RAISES,
    caption=say("OOP first to act on J♠ 9♥ 4♠ 7♣ K♦, with three sizes and all-in on offer."),
    alt=say("OOP's actions by made hand and in a 13 by 13 grid. Third pair bets small, and most straights check."),
    presets={say("All-in raises only"): {"raises": "all-in"}},
)
def three_sizes(raises: str) -> Chart:
    no_size = say(
        "If OOP could only check, it would lose {last} of the pot.",
        last=_gap(worth(LAST, "oop-checks", "whole", raises)),
    )
    one_size = say(
        "If it could bet only 36%, it would lose {last} of the pot.", last=_gap(worth(LAST, "oop-36", "whole", raises))
    )
    return decision_chart(result(LAST, "whole", raises)["decisions"]["first"], sentences(no_size, one_size))


@figure(
    Choice(
        "menu",
        say("IP's sizes"),
        {"whole": say("36%, 73%, 155%, all-in"), "with-51": say("the same, and 51%")},
        "whole",
    ),
    RAISES,
    caption=say("IP after a check on J♠ 9♥ 4♠ 7♣ K♦. OOP's first move is locked, so both menus meet the same range."),
    alt=say("IP's actions by made hand and in a 13 by 13 grid. Most of the 36% bet moves to 51% once it may."),
    presets={
        say("Offer 51%"): {"menu": "with-51"},
        say("All-in raises, with 51%"): {"menu": "with-51", "raises": "all-in"},
    },
)
def missing_size(menu: str, raises: str) -> Chart:
    decision = result(LAST, menu, raises)["decisions"]["checked-to"]
    use = say("IP bets 36% of the pot with {decision} of its range.", decision=_how_often(small_bets(decision)))
    cost = say("Taking that size away costs it {last} of the pot.", last=_gap(worth(LAST, "whole", "large", raises)))
    gain = say("The new size gains it {last} of the pot.", last=_gap(worth(LAST, "with-51", "whole", raises)))
    return decision_chart(decision, sentences(use, cost if menu == "whole" else gain))


def fold_points() -> list[tuple[float, float, float]]:
    """For each size that IP really uses in each spot: the size, the borderline bluff's equity, and OOP's folds."""
    return [(b, result(spot)["borderline_bluff"], folds) for spot in SPOTS for b, folds in result(spot)["folds"]]


@figure(
    caption=say("One ring for each size that IP uses with 5% of its range or more, in all eight spots."),
    alt=say("OOP always folds more than the toys predict. Allowing for a bluff's equity closes most of the gap."),
)
def folds() -> Chart:
    points = fold_points()
    y = percent_axis(say("OOP folds, in the solver"), 0.2, 1, 0.2)

    def panel(title: str, label: str, predictions: Iterable[float]) -> Panel:
        rings = from_solver(list(predictions), [folded for _, _, folded in points])
        agreement = curve(lambda share: share, [0.2, 1], "accent", say("perfect agreement"))
        return Panel(title, percent_axis(label, 0.2, 1, 0.2), y, [agreement, rings])

    plain = panel(say("If a bluff had no equity"), say("Predicted folds, b/(1+b)"), (alpha(b) for b, _, _ in points))
    better = panel(
        say("With its equity e"), say("Predicted folds, (b+e)/(1+b)"), (required_folds(b, e) for b, e, _ in points)
    )
    return Chart([plain, better])


@figure(
    SPOT,
    Choice(
        "menu", say("IP's sizes"), {"whole": say("the whole menu"), "large": say("none under half the pot")}, "whole"
    ),
    RAISES,
    Choice("node", say("Decision"), NODES, "checked-to"),
    caption=say("Every spot of this chapter, at its main decisions."),
    alt=say("One player's actions at the chosen decision, by made hand and in a 13 by 13 grid of starting hands."),
    presets={
        say("Who check-raises a small bet?"): {"spot": LAST, "menu": "whole", "node": "facing-smallest"},
        say("Facing a block bet"): {"spot": LAST, "node": "facing-lead"},
    },
)
def browse(spot: str, menu: str, raises: str, node: str) -> Chart:
    # On the last board OOP's first move is locked to the whole menu's, and its EVs make sense only there.
    data = result(spot, "whole" if (spot, node) == (LAST, "first") else menu, raises)
    value = say("IP gets {share} of the pot.", share=percent(result(spot, menu, raises)["ev_ip"], 2))
    if node not in data["decisions"]:
        nothing = diagram("", [Text(NARROW / 2, 40, say("The play hardly ever comes this way."), "muted")], 80)
        return Chart([nothing], sentences(say("The bet or raise that leads here is made under 1% of the time."), value))
    return decision_chart(data["decisions"][node], sentences(situation(data["decisions"][node]), value))


def explorer(solution: Solution, *lines: str) -> Figure:
    """A figure of any solution on a board, for `show`. In Jupyter it offers `lines`, then the commonest decisions."""
    if not isinstance(solution, Solution) or not solution.game.board:
        raise refusal("solution must come from solving a River with a board; a toy's solution prints as a table")
    common = commonest(solution, solution.game.tree, EXPLORER_DECISIONS)
    decisions = [*map(solution.strategy, lines), *(one for one in common if solution.comes_up(one.line))]
    if not decisions:
        raise refusal("this game has no decision to show; give it a stack, and some oop_bets or ip_bets")
    for decision in decisions:
        if not decision.reached:
            raise refusal("the line {line!r} is never reached, so it has no range to show", line=decision.line)
    options = {decision.line or "first": decision.situation for decision in decisions}

    def draw(node: str) -> Chart:
        shown = digest(solution, "" if node == "first" else node)
        ip, oop = percent(solution.ev_ip, 2), percent(solution.ev_oop, 2)
        return decision_chart(
            shown, sentences(situation(shown), say("IP gets {ip} of the pot, OOP {oop}.", ip=ip, oop=oop))
        )

    return Figure(
        f"real_rivers.explorer_{next(_explorers)}",
        draw,
        say(
            "{board}, solved to {exploitability:.2g}% of the pot.",
            board=board_in_words(solution.game.board),
            exploitability=100 * solution.exploitability,
        ),
        say("One player's actions at the chosen decision, by made hand and in a 13 by 13 grid of starting hands."),
        [Choice("node", say("Decision"), options, next(iter(options)))],
        kernel_only=True,
    )
