"""What the tool shows: the ranges, the solve's progress, one decision of the solution, and what the locks change."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...cards.board import Board, mean_weights
from ...cards.made_hands import MADE_HAND_WORDS
from ...cards.range_writing import brush_on
from ...charts import NARROW, Button, Chart, Text
from ...charts.diagrams import diagram
from ...charts.digest import digest
from ...charts.grids import weights_panel
from ...charts.patience import progress_panel
from ...charts.real_panels import RARE, board_in_words, made_hands_panel, make_up, strategy_grid
from ...checks import InputError
from ...language import say
from ...notation import FOLD, PLAYERS, Action, ActionKind, action_label, size_label
from ...progress import Progress
from ...reading.amounts import Amount, with_unit
from ...reading.locks import Lock, read_locks
from ...solver import Solution
from ...solver.holdem.card_results import commonest
from ...solver.tree import Node
from ...tables import Table, in_full, listing, percent, sentences, small_percent
from .locking import SOLVE, SUPPOSE, SUPPOSED_SHARE, supposition
from .spot import solver_locks

DECISIONS_COMPARED, NOTICEABLE = 12, 0.05
"""Two solves of one game can split nearly equal actions differently, so a smaller change means nothing."""
PRICED = {
    ActionKind.BET: say("bet {size} ({amount})"),
    ActionKind.RAISE: say("raise {size} ({times}x, to {amount})"),
    ActionKind.ALL_IN: say("all-in ({amount})"),
}
COST_OF_LOCKS = (
    say("Your locks cost {player} nothing that shows, to within {error} of the pot."),
    say("Your locks cost {player} {cost}, give or take {error}."),
    say("Your locks cost {player} {cost}."),
)
COST_OF_SUPPOSING = (
    say("What is supposed costs {player} nothing that shows, to within {error} of the pot."),
    say("What is supposed costs {player} {cost}, give or take {error}."),
    say("What is supposed costs {player} {cost}."),
)
UNSOLVED = {"solved": "", "do": ""}
WHEN_EMPTY: Mapping[tuple[str, ...], str] = {
    ("OOP", "IP"): say("Now give both ranges: paint the hands on the grids, or type them, such as 40% or 22+, AJs+."),
    ("OOP",): say("Now give OOP's range: paint the hands on its grid, or type them, such as 40% or 22+, AJs+."),
    ("IP",): say("Now give IP's range: paint the hands on its grid, or type them, such as 40% or 22+, AJs+."),
}
WHEN_FILLED = say("The grids show weights, in %. If they look right, press Solve.")
SHOWN_SHARE = 0.05
SUPPOSED_FIRST, SUPPOSED_LATER = (
    say(
        "Supposed: {player} plays {play} when first to act with {share} of its range, and picks the hands that suit it "
        "best."
    ),
    say(
        "Supposed: {player} plays {play} after {actions} with {share} of its range, and picks the hands that suit it "
        "best."
    ),
)


def decimals(pot: Amount) -> int:
    return 0 if pot.value >= 1000 else 2 if pot.value >= 1 else 4


def in_chips(pots: float, pot: Amount) -> str:
    """In the pot's own unit."""
    amount = round(pots * pot.value, digits := decimals(pot))
    size = f"{abs(amount):,.2f}" if pot.unit not in ("", "bb") and amount % 1 and digits <= 2 else in_full(abs(amount))
    return "−" * (amount < 0) + with_unit(size, pot.unit)


def priced(node: Node, action: str, pot: Amount, words: Mapping[ActionKind, str] = PRICED) -> str:
    """An action, with what it comes to."""
    (kind, size), stake, faced = Action.named(action), node.children[action].stakes[node.player], max(node.stakes)
    slots = {"size": size_label(size, 3), "amount": in_chips(stake, pot), "times": faced and f"{stake / faced:.3g}"}
    return words[kind].format(**slots) if kind in words else action_label(action)


def ranges_chart(board: Board, live: Sequence[Mapping[str, float]], tree: Node, stack: float, pot: Amount) -> Chart:
    panels = [
        weights_panel(
            say("{name}: {total:g} combinations", name=name, total=round(sum(own.values()), 1)),
            mean_weights(own, board),
            name.lower(),
        )
        for name, own in zip(PLAYERS, live, strict=True)
    ]
    bets = [node for node in tree.decisions.values() if FOLD in node.children]
    rows = [
        (where(node), listing(priced(node, action, pot) for action in node.children))
        for node in [tree, tree.children["x"], *bets[:1]]
    ]
    empty = tuple(name for name, own in zip(PLAYERS, live, strict=True) if not own)
    readout = sentences(
        WHEN_EMPTY.get(empty, ""), say("The stack is {stack:.4g} pots.", stack=stack), "" if empty else WHEN_FILLED
    )
    sizes = Table(
        (say("Decision"), say("Choices")),
        rows,
        say("Your sizes, in {unit}", unit=pot.unit) if pot.unit else say("Your sizes, in chips"),
    )
    grids = [replace(panel, brush=brush_on(board)) for panel in panels]
    return Chart(grids, readout, sizes, buttons=[Button("solve", say("Solve"), {"do": SOLVE})])


def progress_chart(progress: Progress, with_locks: bool) -> Chart:
    readout = say("Solving with your locks…") if with_locks else say("Solving…")
    cancel = Button("cancel", say("Cancel"), UNSOLVED)
    return Chart([progress_panel(progress)], readout, buttons=[cancel], unfinished=True)


def actions_before(node: Node) -> str:
    return listing(action_label(action, 3) for action in node.line.split())


def where(node: Node) -> str:
    player, actions = PLAYERS[node.player], actions_before(node)
    return (
        say("{player} after {actions}", player=player, actions=actions)
        if node.line
        else say("{player} first to act", player=player)
    )


def decision_view(solution: Solution, unlocked: Solution, locks: Sequence[Lock], node: Node, pot: Amount) -> Chart:
    """The whole range, at a decision that comes up. With locks, the same decision without them stands beside it."""
    reach, supposed = solution.strategy(node.line).reach, all(lock.supposed for lock in locks)
    columns = [
        (
            solution,
            say("How often") if not locks else say("As supposed") if supposed else say("With your locks"),
            "{title}",
        )
    ]
    if locks and unlocked.comes_up(node.line):
        columns.append((unlocked, say("Without"), say("{title}, as it was") if supposed else say("{title}, unlocked")))
    solutions, heads, titles = zip(*columns, strict=True)
    digests = [digest(one, node.line) for one in solutions]
    panels = [
        replace(panel, title=title.format(title=panel.title))
        for draw in (made_hands_panel, strategy_grid)
        for panel, title in zip((draw(shown, into="hands") for shown in digests), titles, strict=True)
    ]
    rows = [
        (priced(node, action, pot), *(percent(shown["overall"][i], 0) for shown in digests))
        for i, action in enumerate(node.children)
    ]
    rare = say("That is so rare that the play here is only a rough guide.") if reach < RARE else ""
    board, decision = board_in_words(str(solution.game.board)), where(node)
    share = percent(reach) if reach >= 0.001 else say("under 0.1%")
    place = (
        say("{board}: {decision}, in {share} of deals.", board=board, decision=decision, share=share)
        if node.line
        else say("{board}: {decision}.", board=board, decision=decision)
    )
    return Chart(panels, sentences(place, rare), Table((say("The whole range"), *heads), rows))


def unused_view(solution: Solution, locks: Sequence[Lock], node: Node, pot: Amount) -> Chart:
    """For a decision that does not come up. Its button supposes the first action on the way that nobody takes."""
    unused = node
    while unused.parent and not solution.comes_up(unused.parent.line):
        unused = unused.parent
    assert unused.parent and unused.action  # the first decision always comes up
    player, action = PLAYERS[unused.parent.player], unused.action.name
    decision, play, actions = where(node), priced(unused.parent, action, pot), actions_before(unused.parent)
    why = say(
        "{decision}: this does not come up, since {player} almost never plays {play} when first to act.",
        decision=decision,
        player=player,
        play=play,
    )
    if unused.parent.line:
        why = say(
            "{decision}: this does not come up, since {player} almost never plays {play} after {actions}.",
            decision=decision,
            player=player,
            play=play,
            actions=actions,
        )
    panels = [diagram("", [Text(NARROW / 2, 30, say("No hand comes this way."), "muted")], 60)]
    try:
        solver_locks(solution.game, [*locks, *read_locks(say("Locks"), supposition(unused.line))])
    except InputError:
        return Chart(panels, sentences(why, say("Your locks leave no room to suppose that it does.")))
    offer = say(
        "To see the reply, suppose that {supposed_share} of its range does.", supposed_share=percent(SUPPOSED_SHARE)
    )
    label = say("Suppose that {player} plays {action}", player=player, action=action_label(action, 3))
    return Chart(panels, sentences(why, offer), buttons=[Button("suppose", label, {"do": f"{SUPPOSE} {unused.line}"})])


def supposed_in_words(solution: Solution, lock: Lock, shown: Node, pot: Amount) -> str:
    """Where the decision that is `shown` faces the supposed action, this also says what the action is made of."""
    node, ((action, share),) = solution.game.tree.decisions[lock.line], (lock.mix or {}).items()
    slots = {"player": PLAYERS[node.player], "play": priced(node, action, pot), "share": percent(share)}
    words = (SUPPOSED_LATER if node.line else SUPPOSED_FIRST).format(**slots, actions=actions_before(node))
    if shown.line != node.children[action].line or not solution.comes_up(shown.line):
        return words
    made_of = make_up(digest(solution, node.line), action)
    parts = [(MADE_HAND_WORDS[made], part) for made, part in made_of.items() if part >= SHOWN_SHARE]
    if (rest := 1 - sum(part for _, part in parts)) >= 0.005:
        parts.append((say("others"), rest))
    hands = listing(f"{percent(part, 0)} {name}" for name, part in parts)
    return sentences(words, say("They are {hands}.", hands=hands))


def value_in_words(solution: Solution, tolerance: float, pot: Amount) -> str:
    oop, ip = (in_chips(solution.ev(player), pot) for player in PLAYERS)
    short = say(
        "The solve stopped short, at {exploitability:.2g}% of the pot.", exploitability=100 * solution.exploitability
    )
    worth = say(
        "The river is worth {oop} to OOP and {ip} to IP ({ev_ip} of the pot).",
        oop=oop,
        ip=ip,
        ev_ip=percent(solution.ev_ip),
    )
    return sentences(worth, short if solution.exploitability > tolerance else "")


def cost_in_words(before: Solution, after: Solution, locks: Sequence[Lock], pot: Amount) -> str:
    """For whichever of the players who are bound loses more. The two solves' errors may have moved it."""
    bound = {PLAYERS[after.game.tree.decisions[lock.line].player] for lock in locks}
    lost, player = max((before.ev(player) - after.ev(player), player) for player in bound)
    error = max(before.gains.values()) + max(after.gains.values())
    amount, share = in_chips(lost, pot), percent(lost, 2)
    cost = (
        say("{amount}, or {share} of the pot", amount=amount, share=share)
        if round(lost * pot.value, decimals(pot))
        else say("{share} of the pot", share=share)
    )
    nothing, roughly, surely = COST_OF_SUPPOSING if all(lock.supposed for lock in locks) else COST_OF_LOCKS
    words = nothing if lost < 5e-5 else roughly if lost < 10 * error else surely
    return words.format(player=player, cost=cost, error=small_percent(error, 2))


def largest_change(before: Solution, after: Solution, locks: Sequence[Lock]) -> tuple[str, str] | None:
    """Of a range's frequency, at a common decision with no lock, the one that touches most deals: where, and what."""
    changes, tree = [], after.game.tree
    for new in commonest(after, tree, DECISIONS_COMPARED):
        old = before.strategy(new.line)
        if all(lock.line != new.line for lock in locks) and (was := old.overall()) and (now := new.overall()):
            changes += [(min(old.reach, new.reach) * abs(now[a] - was[a]), new.line, a, was[a], now[a]) for a in now]
    _, line, changed, then, since = max(changes, default=(0, "", "", 0, 0))
    if abs(since - then) < NOTICEABLE:
        return None
    decision, action = where(tree.decisions[line]), action_label(changed, 3)
    start, end = percent(then, 0), percent(since, 0)
    return line, say(
        "The largest change elsewhere is for {decision}: {action} goes from {start} to {end}.",
        decision=decision,
        action=action,
        start=start,
        end=end,
    )
