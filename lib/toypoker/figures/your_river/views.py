"""What the tool shows: the ranges, the solve's progress, and one decision of the solution."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...cards.board import Board, mean_weights, on_board
from ...cards.made_hands import MADE_HAND_WORDS, made_hand, made_hands_named
from ...cards.ranges import by_starting_hand, parse_range
from ...charts import Chart
from ...charts.blocker_panels import blocking, blocking_in_words, blocking_panels
from ...charts.digest import Holder, deal_of, digest, range_at
from ...charts.grids import outlined, weights_panel
from ...charts.patience import progress_panel
from ...charts.real_panels import RARE, board_in_words, made_hands_panel, strategy_grid
from ...notation import FOLD, PLAYERS, Action, ActionKind, action_label
from ...progress import Progress
from ...reading.amounts import Amount
from ...reading.locks import Lock, line_in_words
from ...solver import Solution
from ...solver.holdem.card_results import mean
from ...solver.results.action_values import NO_EV, WHY_NO_EV
from ...solver.tree import Node
from ...tables import Table, in_full, percent, sentences, signed

MOST_ROWS = 16


def decimals(pot: Amount) -> int:
    return 0 if pot.value >= 1000 else 2 if pot.value >= 1 else 4


def in_chips(pots: float, pot: Amount) -> str:
    """In the pot's own unit."""
    amount = round(pots * pot.value, digits := decimals(pot))
    size = f"{abs(amount):,.2f}" if pot.unit not in ("", "bb") and amount % 1 and digits <= 2 else in_full(abs(amount))
    return "−" * (amount < 0) + (f"{size}bb" if pot.unit == "bb" else f"{pot.unit}{size}")


def _ev(pots: float | None, pot: Amount) -> str:
    return NO_EV if pots is None else signed(pots * pot.value, decimals(pot))


def priced(node: Node, action: str, pot: Amount) -> str:
    """An action, with what it comes to."""
    kind, stake = Action.named(action).kind, node.children[action].stakes[node.player]
    if kind in (ActionKind.BET, ActionKind.ALL_IN):
        return f"{action_label(action, 3)} ({in_chips(stake, pot)})"
    if kind is ActionKind.RAISE:
        return f"{action_label(action, 3)} ({stake / max(node.stakes):.3g}x, to {in_chips(stake, pot)})"
    return action_label(action)


def ranges_chart(board: Board, live: Sequence[Mapping[str, float]], tree: Node, stack: float, pot: Amount) -> Chart:
    panels = [
        weights_panel(f"{name}: {round(sum(own.values()), 1):g} combinations", mean_weights(own, board))
        for name, own in zip(PLAYERS, live, strict=True)
    ]
    bets = [node for node in tree.decisions.values() if FOLD in node.children]
    rows = [
        (where(node), ", ".join(priced(node, action, pot) for action in node.children))
        for node in [tree, tree.children["x"], *bets[:1]]
    ]
    readout = f"The stack is {stack:.4g} pots. The grids show weights, in %. If they look right, press Solve."
    return Chart(panels, readout, Table(("Decision", "Choices"), rows, f"Your sizes, in {pot.unit or 'chips'}"))


def progress_chart(progress: Progress, with_locks: bool) -> Chart:
    return Chart([progress_panel(progress)], "Solving with your locks…" if with_locks else "Solving…", unfinished=True)


def where(node: Node) -> str:
    return f"{PLAYERS[node.player]} {line_in_words(node.line)}{'' if node.line else ' to act'}"


def decision_view(solution: Solution, unlocked: Solution, locks: Sequence[Lock], node: Node, pot: Amount) -> Chart:
    """The whole range, at a decision that comes up. With locks, the same decision without them stands beside it."""
    decision, only_supposed = solution.strategy(node.line), all(lock.supposed for lock in locks)
    compared = {"How often" if not locks else "As supposed" if only_supposed else "With your locks": solution}
    if locks and unlocked.comes_up(node.line):
        compared["Without"] = unlocked
    notes = "", ", as it was" if only_supposed else ", unlocked"
    digests = [digest(one, node.line) for one in compared.values()]
    panels = [
        replace(panel, title=panel.title + note)
        for draw in (made_hands_panel, strategy_grid)
        for panel, note in zip((draw(shown, into="hands") for shown in digests), notes, strict=False)
    ]
    rows = [
        (priced(node, action, pot), *(percent(shown["overall"][i], 0) for shown in digests))
        for i, action in enumerate(node.children)
    ]
    rare = "That is so rare that the play here is only a rough guide." if decision.reach < RARE else ""
    often = f", in {percent(decision.reach) if decision.reach >= 0.001 else 'under 0.1%'} of deals" if node.line else ""
    place = f"{board_in_words(str(solution.game.board))}: {where(node)}{often}."
    return Chart(panels, sentences(place, rare), Table(("The whole range", *compared), rows))


def with_chosen(chart: Chart, solution: Solution, node: Node, chosen: Sequence[Holder], pot: Amount) -> Chart:
    """A row for each chosen combination. One alone, facing a bet, also gets what it blocks."""
    board = deal_of(solution).board
    listed = sorted(chosen, key=lambda holder: -round(holder.weight, 4))[:MOST_ROWS]
    rows = [
        (
            f"{board_in_words(hand).replace(' ', '')}\n{MADE_HAND_WORDS[made_hand(hand, board)]}",
            percent(weight, 0) if weight >= 0.01 or not weight else "<1%",
            percent(equity, 0),
            *(f"{percent(mix[action], 0)}\n{_ev(evs.get(action), pot)}" for action in node.children),
        )
        for hand, weight, equity, mix, evs in (holder for holder in chosen if holder in listed)
    ]
    some = f"These are the {MOST_ROWS} commonest of {len(chosen)}." if len(chosen) > MOST_ROWS else ""
    head = "Hand", "Weight", "Equity", *(action_label(action, 3) for action in node.children)
    unused = any(len(holder.evs) < len(holder.mix) for holder in listed)
    title = sentences(f"How often, and under that the EV in {pot.unit or 'chips'}.", WHY_NO_EV * unused, some)
    chart = replace(chart, table=Table(head, rows, title))
    squares = by_starting_hand(holder.hand for holder in chosen)
    made, grids = (chart.panels[: (half := len(chart.panels) // 2)], chart.panels[half:])
    chart = replace(chart, panels=[*made, *(outlined(grid, squares) for grid in grids)])
    if len(chosen) > 1 or FOLD not in node.children:
        return chart
    hand = chosen[0].hand
    seen = blocking(hand, range_at(solution, node.line, 1 - node.player), board)
    panels = [*chart.panels, *blocking_panels(hand, seen)]
    return replace(chart, panels=panels, readout=blocking_in_words(hand, seen))


def chosen_in_words(hands: str, chosen: Sequence[Holder], solution: Solution, line: str) -> str:
    decision = solution.strategy(line)
    player, weights = PLAYERS[decision.player], deal_of(solution).ranges[decision.player]
    if not chosen:
        return f"{player} cannot hold {hands} here: each hand that the opponent has shares a card with it."
    if any(holder.weight for holder in chosen):
        start, mix = f"With {hands}", decision.overall([holder.hand for holder in chosen]) or {}
    else:
        best = "play" if all(len(holder.evs) == len(holder.mix) for holder in chosen) else "play that has an EV"
        start = f"{player} plays {hands} another way before this. If it gets here all the same, the best {best} is"
        mix = {a: mean((weights[holder.hand], holder.mix[a]) for holder in chosen) or 0 for a in chosen[0].mix}
    used = (f"{action_label(action, 3)} ({percent(share, 0)})" for action, share in mix.items() if share >= RARE)
    return f"{start}: {', '.join(used)}."


def unheld_in_words(hands: str, node: Node, board: Board) -> str:
    """For hands that are not in the player's range. The board may be why."""
    named = [] if made_hands_named(hands) else list(parse_range(hands))
    if len(named) == 1 and (dead := on_board(named[0], board)):
        return f"Nobody holds {hands}: the {board_in_words(dead[0])} is on the board."
    return f"{PLAYERS[node.player]}'s range has no {hands} on this board."


def value_in_words(solution: Solution, tolerance: float, pot: Amount) -> str:
    oop, ip = (in_chips(solution.ev(player), pot) for player in PLAYERS)
    short = f"The solve stopped short, at {100 * solution.exploitability:.2g}% of the pot."
    worth = f"The river is worth {oop} to OOP and {ip} to IP ({percent(solution.ev_ip)} of the pot)."
    return sentences(worth, short if solution.exploitability > tolerance else "")
