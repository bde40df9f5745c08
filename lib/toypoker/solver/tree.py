"""The betting tree: who may do what, and how much is in. It knows nothing of cards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..notation import ALL_IN, CALL, CHECK, FOLD, IP, OOP, sized

MAX_NODES = 20_000
MAX_ACTIONS_IN_A_LINE = 40

Size = float | str


@dataclass(frozen=True, eq=False)
class Node:
    """The hand after `line`. With no children it is over: by a fold, or else at a showdown."""

    line: str
    player: int
    stakes: tuple[float, float]
    children: Mapping[str, "Node"]

    def payoff(self, player: int) -> tuple[float, float]:
        """What `player` nets here with the worse hand, and with the better one."""
        loss, gain = -self.stakes[player], 1 + self.stakes[1 - player]
        if not self.line.endswith(FOLD):
            return loss, gain
        # After a fold the turn has passed to the winner.
        return (gain, gain) if player == self.player else (loss, loss)

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, parents first."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed([*node.children.values()])


def build_tree(stack: float, bets: Sequence[Sequence[Size]], raises: Sequence[Size]) -> Node:
    """`bets` holds OOP's sizes, then IP's."""
    count = 0

    def grow(actions: tuple[str, ...], stakes: tuple[float, float]) -> Node:
        nonlocal count
        count += 1
        if count > MAX_NODES or len(actions) > MAX_ACTIONS_IN_A_LINE:
            raise ValueError(
                f"the betting tree is too large: the limit is {MAX_NODES:,} nodes and "
                f"{MAX_ACTIONS_IN_A_LINE} actions in a line; use fewer sizes, larger raises or a smaller stack"
            )
        player = len(actions) % 2
        own, other = stakes[player], stakes[1 - player]
        if actions == (CHECK, CHECK) or actions[-1:] in ((CALL,), (FOLD,)):
            moves = {}
        elif own == other:
            moves = {CHECK: own, **_wagers("b", bets[player], other, stack)}
        else:
            moves = {FOLD: own, CALL: other, **_wagers("r", raises, other, stack)}
        children = {
            action: grow((*actions, action), (stake, stakes[IP]) if player == OOP else (stakes[OOP], stake))
            for action, stake in moves.items()
        }
        return Node(" ".join(actions), player, stakes, children)

    return grow((), (0.0, 0.0))


def _wagers(kind: str, sizes: Sequence[Size], to_match: float, stack: float) -> dict[str, float]:
    """Each bet or raise by name, with the player's whole stake after it, smallest first."""
    if to_match >= stack:
        return {}
    # Raises add up with rounding; one that misses the stack by that much is still all-in.
    all_in_from = stack * (1 - 1e-12) if to_match else stack
    wagers = {}
    for size in sizes:
        if isinstance(size, str) or (stake := to_match + size * (1 + 2 * to_match)) >= all_in_from:
            wagers[ALL_IN] = float(stack)
        else:
            wagers[sized(kind, size)] = float(stake)
    return dict(sorted(wagers.items(), key=lambda wager: wager[1]))
