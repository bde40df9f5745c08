"""The linear program that `solve` writes for a game, with a name for each unknown and each row."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from ..frozen import FrozenDict
from ..notation import IP, OOP
from ..progress import clock
from ..tables import PrintsAsTable, Table
from .game import Game, clock_for, require_game
from .linear_program import LinearProgram, linprog_arguments
from .sequence_form import SequenceForm
from .tree import Node

LETTERS = {OOP: "v", IP: "x"}

Terms = Mapping[str, float]


class Optimum(NamedTuple):
    """IP's EV as the `value`, and by name the `unknowns`, each row's dual price, and the room under each limit."""

    value: float
    unknowns: Mapping[str, float]
    prices: Mapping[str, float]
    slacks: Mapping[str, float]


@dataclass(frozen=True, repr=False)
class GameProgram(PrintsAsTable):
    """Maximise the sum of `objective`, where each of the `limits` is at most 0 and each of the `flows` is as printed.

    A row maps unknowns to their coefficients. Of the `unknowns`, `x[K: x b50]` is how often IP's king makes its own
    moves in that line, and `v[Q: x b50]` is what IP collects from OOP's queen from that decision on. A limit is
    named by one of OOP's sequences, as `OOP Q: x b50 c`, and a flow by one of IP's decisions, as `IP K: x`.
    """

    unknowns: tuple[str, ...]
    objective: tuple[str, ...]
    limits: Mapping[str, Terms]
    flows: Mapping[str, Terms]
    _rows: tuple[str, ...]
    _program: LinearProgram

    def for_scipy(self) -> dict[str, Any]:
        """The arguments of `scipy.optimize.linprog`, which minimises minus IP's EV. The matrices are sparse. Their
        columns are the `unknowns`, and their rows the `limits` and the `flows`, in order.
        """
        return linprog_arguments(self._program)

    def solve(self) -> Optimum:
        """A limit's price is how often OOP plays that sequence. A flow's is what that decision adds to IP's EV."""
        with clock(True, "Solving exactly"):
            found, duals = self._program.solve()
        unknowns = FrozenDict(zip(self.unknowns, found, strict=True))
        prices = FrozenDict({row: 0.0 - dual for row, dual in zip(self._rows, duals, strict=True)})
        slacks = {row: -sum(k * unknowns[name] for name, k in terms.items()) for row, terms in self.limits.items()}
        return Optimum(sum(unknowns[name] for name in self.objective), unknowns, prices, FrozenDict(slacks))

    def table(self) -> Table:
        bounds = dict(zip(self._rows, self._program.bounds, strict=True))
        rows: list[tuple[str, ...]] = [("Limits",)]
        rows += [(name, _in_symbols(terms, "<=", 0)) for name, terms in self.limits.items()]
        rows += [("Flows",), *((name, _in_symbols(terms, "=", bounds[name])) for name, terms in self.flows.items())]
        return Table(("Name", "Row"), rows, f"Maximise {' + '.join(self.objective)}, with every x 0 or more")


def as_linear_program(game: Game) -> GameProgram:
    """The game's sequence form, as `solve` writes it. It has the limit on size of an exact solve.

    >>> from toypoker.solver import River
    >>> program = as_linear_program(River({"K": 1}, {"A": 1, "Q": 1}, stack=2, ip_bets=[1]))
    >>> program.limits["OOP K: x b100 c"]
    {'v[K: x b100]': 1.0, 'x[A: x b100]': -1.0, 'x[Q: x b100]': 0.5}
    >>> program.solve().value, program.solve().prices["OOP K: x b100 c"]
    (0.75, 0.5)
    """
    with clock_for(game, "Writing the program"):
        form, hands = SequenceForm(require_game(game).tree, game.deal, {}), game.deal.hands
        unknowns = tuple(f"{LETTERS[p]}[{_name(hand, node)}]" for p, node in form.groups for hand in hands[p])
        program, named, rows = form.program, _rows(form, hands), []
        by_kind: dict[bool, dict[str, Terms]] = {False: {}, True: {}}
        for row, (start, end) in enumerate(pairwise(program.starts)):
            terms = {unknowns[program.columns[i]]: program.values[i] for i in range(start, end) if program.values[i]}
            rows.append(named.get(row) or f"Forbidden {next(iter(terms))}")
            by_kind[program.equal[row]][rows[-1]] = FrozenDict(terms)
        objective = tuple(name for name, cost in zip(unknowns, program.costs, strict=True) if cost)
        limits, flows = FrozenDict(by_kind[False]), FrozenDict(by_kind[True])
        return GameProgram(unknowns, objective, limits, flows, tuple(rows), program)


def _rows(form: SequenceForm, hands: Sequence[Sequence[str]]) -> dict[int, str]:
    names = {row: f"IP {_name(hands[IP][position], node)}" for row, (node, position) in form.flows.items()}
    for node in (node for node in form.sequences if node.player == OOP):
        children = list(node.children.values())
        for position, hand in enumerate(hands[OOP]):
            for row, action in zip(form.sequences[node][position], form.allowed(node, position), strict=True):
                names[row] = f"OOP {_name(hand, children[action])}"
    return names


def _name(hand: str, node: Node) -> str:
    return f"{hand}: {node.line}" if node.line else hand


def _in_symbols(terms: Terms, relation: str, bound: float) -> str:
    """A limit has its own v on the left, and a flow its actions."""
    left = [name for name, value in terms.items() if value > 0] if relation == "=" else list(terms)[:1]
    right = [
        f"{'-' if value > 0 else '+'} {_factor(abs(value))}{name}" for name, value in terms.items() if name not in left
    ]
    return f"{' + '.join(left)} {relation} {' '.join(right).removeprefix('+ ') or format(bound, 'g')}"


def _factor(value: float) -> str:
    simple = Fraction(value).limit_denominator(1000)
    return "" if value == 1 else f"{simple} " if abs(simple - value) < 1e-12 * value else f"{value:.6g} "
