"""What the builder shows of a game that is small enough to solve in the page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import itemgetter

from ...cards.toy_ranks import rank_value
from ...charts import Axis, Chart, Line, Mark
from ...charts.diagrams import strategy_panels
from ...charts.plots import fitted_percent_axis, from_solver, horizontal, plot
from ...charts.rivers import size_axis, size_in_words
from ...charts.solutions import columns_panel, shares_in_words, tree_chart
from ...checks import doubts
from ...notation import ALL_IN, IP, OOP, PLAYERS, Size
from ...progress import Progress, stage
from ...solver import Game, Solution, solve
from ...solver.results.action_values import HEAD, WHY_NO_EV
from ...strategies import HARDLY_EVER, Decision
from ...tables import Table, percent, sentences

MAX_ENDINGS, MAX_MEETINGS = 1_000, 30_000
MOST_DECISIONS, FOR_EACH_LATER_STREET = 8, 4
TRIAL_SIZES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.75, 1, 1.25, 1.5, 2, 3)
FEW_HANDS = 5
BY_SIZE = {"ip-size": IP, "oop-size": OOP}
SLOW_GAME = 6_000


class TooLargeError(Exception):
    pass


def solve_small(typed: Game) -> Solution:
    endings = len(typed.tree.endings)
    meetings = endings * len(typed.oop) * len(typed.ip)
    if endings > MAX_ENDINGS or meetings > MAX_MEETINGS:
        raise TooLargeError(
            f"This game is too large for the builder: it has {endings:,} endings, and {meetings:,} counting each "
            f"pair of hands. The limits are {MAX_ENDINGS:,} and {MAX_MEETINGS:,}. "
            "Use fewer sizes, hands or streets, or run the Python below in Jupyter."
        )
    return solve(typed)


def _common(solution: Solution) -> tuple[list[Decision], str]:
    """The decisions that come up most, in the order of play, and the read-out."""
    reached = [decision for decision in solution.choices() if decision.reach >= HARDLY_EVER]
    most = MOST_DECISIONS + FOR_EACH_LATER_STREET * (len(solution.game.streets) - 1)
    top = {decision.line for decision in sorted(reached, key=lambda d: -round(d.reach, 9))[:most]}
    note = f"These are the {len(top)} most common of {len(reached)} decisions." if len(top) < len(reached) else ""
    readout = sentences(shares_in_words(solution), note if reached else "Nobody has a choice to make.")
    return [decision for decision in reached if decision.line in top], readout


def _strategy(solution: Solution) -> Chart:
    decisions, readout = _common(solution)
    if max(len(solution.game.oop), len(solution.game.ip)) <= FEW_HANDS:
        return Chart(strategy_panels(solution, decisions), readout)
    panels = []
    for decision in decisions:
        hands = sorted(decision, key=rank_value)
        ticks = tuple((i + 0.5, hand) for i, hand in enumerate(hands))
        x = Axis(0, len(hands), "Hand, from worst to best", ticks[:: -2 if len(hands) > 12 else -1])
        columns = {hand: decision.advice(hand) for hand in hands}
        panels.append(columns_panel(decision.situation, x, columns))
    return Chart(panels, readout)


def _evs(solution: Solution) -> Chart:
    decisions, readout = _common(solution)
    values = [solution.action_values(decision.line) for decision in decisions]
    tables = [one.table() for one in values]
    rows = [row for table in tables for row in [[table.title], *table.rows]]
    unused = any(None in (evs or {}).values() for one in values for evs in one.values())
    title = sentences("In pots. What a hand has already bet counts as spent.", WHY_NO_EV * unused)
    return Chart([], readout, Table(HEAD, rows, title))


def _by_size(player: int, solution: Solution, first_only: bool) -> Iterator[Progress | Chart]:
    """It tries each size in the player's first field of bets, which serves every street or the `first_only`."""
    stack, name, streets = solution.game.stack, PLAYERS[player], solution.game.streets
    tried = streets[:1] if first_only else streets
    label = f"{name}'s only size (% of pot)"
    if len(streets) > 1:
        on_the_first = f"{name}'s only size on street 1 (% of pot)"
        label = on_the_first if first_only else f"{name}'s only size on every street (% of pot)"

    def ev(*sizes: Size) -> float:
        with doubts():  # they would be about sizes that the reader did not choose
            varied = (replace(s, ip_bets=sizes) if player == IP else replace(s, oop_bets=sizes) for s in tried)
            changed = replace(solution.game, streets=[*varied, *streets[len(tried) :]])
        return solve_small(changed).ev(name)

    sizes = sorted({min(size, stack) for size in TRIAL_SIZES})
    menus: list[Sequence[Size]] = [*([size] for size in sizes), [], [ALL_IN]]
    results: list[float] = []
    for menu in menus:
        yield Progress(len(results) / len(menus), "trying each size")
        results.append(ev(*menu))
    (*evs, never, all_in), own = results, solution.ev(name)
    x = size_axis(3, label)
    marks: list[Mark] = [
        horizontal(never, x, "check", f"{name} never bets first"),
        horizontal(own, x, "bet", "your sizes"),
        horizontal(all_in, x, "all-in", "all-in only"),
        Line(sizes, evs, "accent", width=1.4),
        from_solver(sizes, evs),
    ]
    found_at = {size: round(value, 9) for size, value in zip([*sizes, stack], [*evs, all_in], strict=True)}
    size, best = max(found_at.items(), key=itemgetter(1))
    found = f"The best of these sizes is {size_in_words(size, stack)}, for {percent(best, 2)}."
    found = sentences(found, "A larger one may do better still." if size == TRIAL_SIZES[-1] < stack else "")
    yours = f"Your sizes get {name} {percent(own, 2)}."
    readout = sentences(found if best > never + 1e-9 else "No single size helps.", yours)
    y = fitted_percent_axis(f"{name}'s EV (% of pot)", [*evs, never, own, all_in])
    yield replace(plot(x, y, marks, readout), invariants=evs)


def is_slow(view: str, typed: Game) -> bool:
    """Whether the page may take over a second."""
    solves = len(TRIAL_SIZES) if view in BY_SIZE else 1
    return solves * len(typed.tree.endings) * (len(typed.oop) + len(typed.ip)) > SLOW_GAME


def view_steps(view: str, typed: Game, own_sizes: bool) -> Iterator[Progress | Chart]:
    solution = solve_small(typed)
    if view in BY_SIZE:
        chart: Chart = yield from stage(_by_size(BY_SIZE[view], solution, first_only=own_sizes), 0, 1)
    else:
        chart = {"strategy": _strategy, "evs": _evs, "tree": tree_chart}[view](solution)
    yield replace(chart, invariants=[solution.ev_ip, solution.exploitability, *chart.invariants])
