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
from .plan import Fixed, Plan
from .tree import Node

MAX_ENTRIES = 3_000_000

Row = defaultdict[int, float]


def equilibrium_plan(tree: Node, deal: Deal, locks: Fixed) -> Plan:
    counts = [len(hands) for hands in deal.hands]
    entries = counts[OOP] * counts[IP] * sum(not node.children for node in tree.walk())
    if entries > MAX_ENTRIES:
        raise ValueError(
            f"the game is too large: OOP's hands × IP's hands × endings is {entries:,}, "
            f"and the limit is {MAX_ENTRIES:,}; use fewer hands or sizes, or on a board a tolerance above 0"
        )
    program = LinearProgram()
    # Against each of IP's hands alone: how often each OOP hand meets it, and how often OOP then wins.
    alone = ([float(i == j) for i in range(counts[IP])] for j in range(counts[IP]))
    meetings = [[*map(deal.vectors.listed, deal.meet(OOP, reach))] for reach in alone]
    places: dict[str, list[Sequence[int]]] = {}  # line → hand → its variables, or for OOP its rows

    def visit(node: Node, ip_sequence: Sequence[int], oop_rows: list[Row]) -> None:
        if not node.children:
            if_worse, if_better = node.payoff(IP)
            for variable, (chances, oop_wins) in zip(ip_sequence, meetings, strict=True):
                for row, chance, oop_win in zip(oop_rows, chances, oop_wins, strict=True):
                    row[variable] -= if_worse * oop_win + if_better * (chance - oop_win)
        elif node.player == IP:
            sequences = [program.add_variables(counts[IP]) for _ in node.children]
            places[node.line] = list(zip(*sequences, strict=True))
            for hand, (variables, lock) in enumerate(zip(places[node.line], locks_at(node), strict=True)):
                # What arrives must leave: in all or, under a lock, by each action in its share.
                for leaving, share in zip(zip(variables), lock, strict=True) if lock else [(variables, 1.0)]:
                    arrival = {ip_sequence[hand]: -share} if ip_sequence else {}
                    program.add_row(dict.fromkeys(leaving, 1.0) | arrival, 0.0 if arrival else share, equal=True)
            for child, sequence in zip(node.children.values(), sequences, strict=True):
                visit(child, sequence, oop_rows)
        else:
            collects = program.add_variables(counts[OOP], free=True, cost=0.0 if oop_rows else -1.0)
            for row, variable in zip(oop_rows, collects, strict=False):
                row[variable] = -1.0
            by_action = [[defaultdict(float, {variable: 1.0}) for variable in collects] for _ in node.children]
            for child, rows in zip(node.children.values(), by_action, strict=True):
                visit(child, ip_sequence, rows)
            places[node.line] = [
                [program.add_row(row) for row in ([_blend(rows, lock)] if lock else rows)]
                for rows, lock in zip(zip(*by_action, strict=True), locks_at(node), strict=True)
            ]

    def locks_at(node: Node) -> Sequence[Sequence[float] | None]:
        return locks.get(node.line) or [None] * counts[node.player]

    visit(tree, (), [])
    ip_sequences, duals = program.solve()
    sequences = [[-dual for dual in duals], ip_sequences]
    return {
        node.line: [
            lock or _frequencies([sequences[node.player][i] for i in place])
            for place, lock in zip(places[node.line], locks_at(node), strict=True)
        ]
        for node in tree.walk()
        if node.children
    }


def _blend(rows: Sequence[Row], shares: Sequence[float]) -> Row:
    """A locked hand has no choice, so its actions' rows become their weighted average."""
    blended: Row = defaultdict(float)
    for row, share in zip(rows, shares, strict=True):
        for variable, value in row.items():
            blended[variable] += share * value
    return blended


def _frequencies(sequences: list[float]) -> list[float]:
    """Scale one hand's sequences to add up to 1, dropping what is only the LP's rounding."""
    kept = [share if share > TOLERANCE else 0.0 for share in sequences]
    if not any(kept):
        kept[sequences.index(max(sequences))] = 1.0
    total = sum(kept)
    return [share / total for share in kept]
