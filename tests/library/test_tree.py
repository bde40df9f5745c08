"""A node's own state, against the rules of betting as its line spells them out."""

from hypothesis import given
from hypothesis import strategies as st

from support import close, games, sizes, stacks
from toypoker.notation import IP, OOP, Action, ActionKind
from toypoker.solver.tree import Node, NodeKind, Street, build_tree


@given(games)
def test_a_node_knows_how_it_was_reached_and_what_comes_next(game):
    for node in game.tree.walk():
        words = node.line.split()
        assert (node.depth, node.player) == (len(words), len(words) % 2)
        over = NodeKind.SHOWDOWN if words == ["x", "x"] or "c" in words else NodeKind.DECISION
        assert node.kind is (NodeKind.FOLDED if "f" in words else over)
        assert bool(node.children) == (node.kind is NodeKind.DECISION)
        if words:
            assert node.parent.children[words[-1]] is node
            assert node.action.name == words[-1] and node.action.kind is Action.named(words[-1]).kind
        else:
            assert node.parent is node.action is None


@given(games)
def test_an_action_puts_in_what_its_kind_and_size_say(game):
    for node in list(game.tree.walk())[1:]:
        actor = node.parent.player
        own, other = node.parent.stakes[actor], node.parent.stakes[1 - actor]
        stakes = {
            ActionKind.CHECK: own,
            ActionKind.FOLD: own,
            ActionKind.CALL: other,
            ActionKind.BET: node.action.size,
            ActionKind.RAISE: other + node.action.size * (1 + 2 * other),
            ActionKind.ALL_IN: game.stack,
        }
        assert (node.stakes[actor], node.stakes[1 - actor]) == close((stakes[node.action.kind], other))


def test_a_payoff_follows_the_state_and_not_the_name():
    facing_a_bet = Node("anything", OOP, (0, 2), {})
    folded = Node("gave up", IP, (0, 2), {}, NodeKind.FOLDED, facing_a_bet)
    called = Node("called off", IP, (2, 2), {}, NodeKind.SHOWDOWN, facing_a_bet)
    assert (folded.payoff(OOP), folded.payoff(IP)) == ((0, 0), (1, 1))
    assert called.payoff(OOP) == called.payoff(IP) == (-2, 3)


@given(stacks, st.lists(sizes, max_size=2), st.lists(st.floats(0.2, 2) | st.just("1.5x"), max_size=1), st.floats(0, 2))
def test_with_a_min_bet_every_wager_is_legal(stack, bets, raises, min_bet):
    tree = build_tree(min(stack, 4), [Street(*[[max(bet, 0.3) for bet in bets]] * 2, raises)], min_bet=min_bet)
    for node in tree.decisions.values():
        owed = max(node.stakes) - min(node.stakes)
        for child in node.children.values():
            if child.action.size:
                assert max(child.stakes) - max(node.stakes) >= max(min_bet, owed) * (1 - 1e-8)
