"""An equilibrium as one linear program.

IP's variables are *sequences*: how often a hand makes all its moves down to one action. Each of OOP's
decisions has a variable a hand, for what IP collects from there on, and a row for each action, saying
that OOP can hold IP to that action's result. IP maximises the total at the root. OOP's own sequences
come back as the duals of those rows.
"""

from collections import defaultdict
from collections.abc import Sequence

from ..notation import IP, OOP
from .deal import Deal
from .linear_program import TOLERANCE, LinearProgram
from .plan import Plan
from .tree import Node

MAX_ENTRIES = 3_000_000

Row = defaultdict[int, float]


def equilibrium_plan(tree: Node, deal: Deal) -> Plan:
    counts = [len(hands) for hands in deal.hands]
    entries = counts[OOP] * counts[IP] * sum(not node.children for node in tree.walk())
    if entries > MAX_ENTRIES:
        raise ValueError(
            f"the game is too large: OOP's hands × IP's hands × endings is {entries:,}, "
            f"and the limit is {MAX_ENTRIES:,}; use fewer hands or sizes"
        )
    program = LinearProgram()
    # Against each of IP's hands alone: how often each OOP hand meets it, and how often OOP then wins.
    meetings = [deal.meet(OOP, [float(i == j) for i in range(counts[IP])]) for j in range(counts[IP])]
    places: dict[str, list[Sequence[int]]] = {}

    def visit(node: Node, ip_sequence: Sequence[int], oop_rows: list[Row]) -> None:
        if not node.children:
            if_worse, if_better = node.payoff(IP)
            for variable, (chances, oop_wins) in zip(ip_sequence, meetings, strict=True):
                for row, chance, oop_win in zip(oop_rows, chances, oop_wins, strict=True):
                    row[variable] -= if_worse * oop_win + if_better * (chance - oop_win)
        elif node.player == IP:
            sequences = places.setdefault(node.line, [program.add_variables(counts[IP]) for _ in node.children])
            for hand in range(counts[IP]):
                arrival = {ip_sequence[hand]: -1.0} if ip_sequence else {}
                departures = {sequence[hand]: 1.0 for sequence in sequences}
                program.add_row(departures | arrival, 0.0 if arrival else 1.0, equal=True)
            for child, sequence in zip(node.children.values(), sequences, strict=True):
                visit(child, sequence, oop_rows)
        else:
            collects = program.add_variables(counts[OOP], free=True, cost=0.0 if oop_rows else -1.0)
            for row, variable in zip(oop_rows, collects, strict=False):
                row[variable] = -1.0
            places[node.line] = []
            for child in node.children.values():
                rows = [defaultdict(float, {variable: 1.0}) for variable in collects]
                visit(child, ip_sequence, rows)
                places[node.line].append([program.add_row(row) for row in rows])

    visit(tree, (), [])
    ip_sequences, duals = program.solve()
    sequences = [[-dual for dual in duals], ip_sequences]
    return {
        node.line: _frequencies([[sequences[node.player][i] for i in action] for action in places[node.line]])
        for node in tree.walk()
        if node.children
    }


def _frequencies(sequences: list[list[float]]) -> list[list[float]]:
    """Scale each hand's sequences to add up to 1, dropping what is only the LP's rounding."""
    by_hand = []
    for shares in zip(*sequences, strict=True):
        kept = [share if share > TOLERANCE else 0.0 for share in shares]
        if not any(kept):
            kept[shares.index(max(shares))] = 1.0
        total = sum(kept)
        by_hand.append([share / total for share in kept])
    return [list(action) for action in zip(*by_hand, strict=True)]
