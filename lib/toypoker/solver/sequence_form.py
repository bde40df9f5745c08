"""An equilibrium as one linear program: the sequence form of Koller, Megiddo and von Stengel, "Fast Algorithms
for Finding Randomized Strategies in Game Trees" (1994).

A *sequence* is one hand's own moves, down to one action. IP has an unknown x for each, for how often it is played.
Each of OOP's hands has an unknown v at each of its decisions, for what IP collects from there on.

    maximise   the sum of v at the root
    flow       the x of a decision's actions add up to the x that leads to it, or at first to 1
    ceiling    for each of OOP's actions, v ≤ IP's winnings at the endings that follow + the v of OOP's next decisions

So OOP holds IP to the least that any action allows. How often OOP plays a sequence is the dual of its ceiling.
The program takes each row with its unknowns on the left, and minimises, so the costs and duals change sign.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain

from ..checks import InputError
from ..notation import IP, OOP
from .deal import Deal
from .linear_program import TOLERANCE, LinearProgram
from .plan import Fixed, Plan
from .supposing import NOT_ALL_AT_ONCE, Supposed, Supposition
from .tree import Node, NodeKind

MAX_ENTRIES, MAX_HANDS_AT_ENDINGS = 3_000_000, 75_000
"""The first fills the memory. The second is about twice the rows, and the time grows faster than their square."""

Ceiling = defaultdict[int, float]
"""Unknown → its coefficient, in a sum that may not be above 0."""
CONSTANT = -1
"""In a ceiling, the key of what IP wins before it has acted."""


def equilibrium_plan(tree: Node, deal: Deal, locks: Fixed, supposed: Supposed = ()) -> tuple[Plan, Supposed]:
    """The plan, and the suppositions with their prices."""
    form = SequenceForm(tree, deal, locks, supposed)
    try:
        x, duals = form.program.solve()
    except RuntimeError as error:
        raise (InputError(NOT_ALL_AT_ONCE) if supposed[1:] else error) from None
    played = {OOP: [-dual for dual in duals], IP: x}
    plan = {line: form.frequencies(node, played[node.player]) for line, node in tree.decisions.items()}
    return plan, [one._replace(price=(duals if one.decision.player == IP else x)[form.prices[one]]) for one in supposed]


class SequenceForm:
    """The program, written in one walk down the tree. The walk carries each player's last action, hand by hand:
    IP's as the unknowns `arriving`, and OOP's as the `ceilings`. Each is empty until that player has acted.
    """

    def __init__(self, tree: Node, deal: Deal, locks: Fixed, supposed: Supposed = ()) -> None:
        _check_size(tree, deal)
        self.program, self.locks, self.deal = LinearProgram(), locks, deal
        self.oop_hands, self.ip_hands = (range(len(hands)) for hands in deal.hands)
        self.meetings: Callable[..., list[list[list[float]]]] = cache(_meetings)
        self.sequences: dict[Node, list[Sequence[int]]] = {}
        """Decision → hand → action → the number of IP's unknown, or of OOP's ceiling (a locked hand has one).
        Only the actions that the hand may take are listed."""
        self.groups: list[tuple[int, Node]] = []
        """The unknowns in order, one a hand: IP's x where an action leads, or OOP's v at a decision."""
        self.flows: dict[int, tuple[Node, int]] = {}
        """The number of a flow → its decision and hand."""
        self.surpluses = {one: one.surplus(deal) for one in supposed}
        self.prices: dict[Supposition, int] = {}
        """The number of the row that holds IP to a supposition, or of the unknown that holds OOP to one."""
        self.add_subtree(tree, arriving=(), ceilings=())
        if not deal.suits_condensing:
            self.program.pivots.clear()

    def add_subtree(self, node: Node, arriving: Sequence[int], ceilings: Sequence[Ceiling]) -> None:
        if node.kind is NodeKind.CARD:  # nobody acts, and its chance is in the meetings
            for child in node.children.values():
                self.add_subtree(child, arriving, ceilings)
        elif node.kind is not NodeKind.DECISION:
            self.add_winnings(node, arriving, ceilings)
        elif node.player == IP:
            self.add_flows(node, arriving, ceilings)
        else:
            self.add_ceilings(node, arriving, ceilings)

    def add_winnings(self, ending: Node, arriving: Sequence[int], ceilings: Sequence[Ceiling]) -> None:
        if_worse, if_better = ending.payoff(IP)
        xs = arriving or [CONSTANT] * len(self.ip_hands)  # OOP may fold to a blind
        for x, (chances, oop_wins) in zip(xs, self.meetings(self.deal.at(ending)), strict=True):
            for ceiling, chance, oop_win in zip(ceilings, chances, oop_wins, strict=True):
                ceiling[x] = ceiling.get(x, 0.0) - (if_worse * oop_win + if_better * (chance - oop_win))

    def add_flows(self, node: Node, arriving: Sequence[int], ceilings: Sequence[Ceiling]) -> None:
        by_action = [self.program.add_variables(len(self.ip_hands)) for _ in node.children]
        self.groups += [(IP, child) for child in node.children.values()]
        self.sequences[node] = [[by_action[i][hand] for i in self.allowed(node, hand)] for hand in self.ip_hands]
        for hand in self.ip_hands:
            leaving = [xs[hand] for xs in by_action]
            for x in set(leaving) - set(self.sequences[node][hand]):
                self.program.add_row({x: 1.0}, equal=True)
            lock = self.lock(node, hand)  # free: the sum of x = arriving. Locked: each x = its share × arriving
            flows = [([x], share) for x, share in zip(leaving, lock, strict=True)] if lock else [([*leaving], 1.0)]
            for xs, share in flows:
                source = {arriving[hand]: -share} if arriving else {}
                row = self.program.add_row(dict.fromkeys(xs, 1.0) | source, 0.0 if source else share, equal=True)
                self.flows[row], self.program.pivots[row] = (node, hand), xs[0]
        for one, surplus in self.supposed_at(node):
            terms = dict(zip(chain(*by_action), chain(*surplus), strict=True))
            self.prices[one] = self.program.add_row(terms, equal=True)
        for child, xs_of_action in zip(node.children.values(), by_action, strict=True):
            self.add_subtree(child, xs_of_action, ceilings)

    def add_ceilings(self, node: Node, arriving: Sequence[int], earlier: Sequence[Ceiling]) -> None:
        vs = self.program.add_variables(len(self.oop_hands), free=True, cost=0.0 if earlier else -1.0)
        self.groups.append((OOP, node))
        for hand, ceiling in enumerate(earlier):
            ceiling[vs[hand]] = -1.0
        by_action = [[defaultdict(float, {v: 1.0}) for v in vs] for _ in node.children]
        for one, surplus in self.supposed_at(node):
            (self.prices[one],) = self.program.add_variables(1, free=True)
            for ceiling, more in zip(chain(*by_action), chain(*surplus), strict=True):
                ceiling[self.prices[one]] = more
        for child, ceilings in zip(node.children.values(), by_action, strict=True):
            self.add_subtree(child, arriving, ceilings)
        self.sequences[node] = []
        for hand in self.oop_hands:
            own, lock = [ceilings[hand] for ceilings in by_action], self.lock(node, hand)
            rows = [_blend(own, lock)] if lock else [own[i] for i in self.allowed(node, hand)]
            self.sequences[node].append([self.program.add_row(row, -row.pop(CONSTANT, 0.0)) for row in rows])
            self.program.pivots[self.sequences[node][hand][0]] = vs[hand]

    def supposed_at(self, node: Node) -> list[tuple[Supposition, list[list[float]]]]:
        """Each with its surplus, as action → hand."""
        return [(one, [*surplus.values()]) for one, surplus in self.surpluses.items() if one.decision is node]

    def allowed(self, node: Node, hand: int) -> list[int]:
        return [i for i, child in enumerate(node.children.values()) if hand not in self.deal.barred.get(child.line, ())]

    def lock(self, node: Node, hand: int) -> Sequence[float] | None:
        return self.locks[node.line][hand] if node.line in self.locks else None

    def frequencies(self, node: Node, played: Sequence[float]) -> list[Sequence[float]]:
        """Hand → action → frequency, from how often the solved program plays each sequence."""

        def mix(hand: int, own: Sequence[int]) -> list[float]:
            shares = dict(zip(self.allowed(node, hand), _normalise([played[i] for i in own]), strict=True))
            return [shares.get(i, 0.0) for i in range(len(node.children))]

        return [self.lock(node, hand) or mix(hand, own) for hand, own in enumerate(self.sequences[node])]


def _check_size(tree: Node, deal: Deal) -> None:
    oop, ip = map(len, deal.hands)
    for counted, hands, most in (
        ("OOP's hands × IP's hands", oop * ip, MAX_ENTRIES),
        ("both players' hands", oop + ip, MAX_HANDS_AT_ENDINGS),
    ):
        if (size := hands * len(tree.endings)) > most:
            raise InputError(
                f"the game is too large: {counted} × endings is {size:,}, "
                f"and the limit is {most:,}; use fewer hands or sizes, or on a board a tolerance above 0"
            )


def _meetings(deal: Deal) -> list[list[list[float]]]:
    """IP's hand → (the chance of the cards, the part of it that OOP wins) → OOP's hand."""
    count = len(deal.hands[IP])
    one_hand_ranges = ([0.0] * hand + [1.0] + [0.0] * (count - hand - 1) for hand in range(count))
    return [[*map(deal.vectors.listed, deal.meet(OOP, reach))] for reach in one_hand_ranges]


def _blend(ceilings: Sequence[Ceiling], shares: Sequence[float]) -> Ceiling:
    """A locked hand has no choice, so its actions' ceilings become their weighted average."""
    blended: Ceiling = defaultdict(float)
    for ceiling, share in zip(ceilings, shares, strict=True):
        for unknown, coefficient in ceiling.items():
            blended[unknown] += share * coefficient
    return blended


def _normalise(sequences: list[float]) -> list[float]:
    """Scale one hand's sequences to add up to 1, less the LP's rounding. If none is played, pick any."""
    kept = [share if share > TOLERANCE else 0.0 for share in sequences]
    if not any(kept):
        kept[sequences.index(max(sequences))] = 1.0
    total = sum(kept)
    return [share / total for share in kept]
