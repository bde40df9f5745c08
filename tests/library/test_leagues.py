"""The league's closed forms against the solver's `evaluate`, a pair at a time."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close
from toypoker.solver import River, evaluate
from toypoker.toys import kuhn
from toypoker.toys.leagues import AKQ, EQUILIBRIA, KUHN, Style

RIVERS = {AKQ: River({"K": 1}, {"A": 1, "Q": 1}, 2, ip_bets=[1]), KUHN: River(**kuhn.GAME)}
both_games = pytest.mark.parametrize("game", RIVERS, ids=["akq", "kuhn"])
_by_card = st.fixed_dictionaries(dict.fromkeys("AKQJ", st.integers(0, 8).map(lambda n: n / 8)))


def styles(game):
    return st.builds(Style, _by_card if game.oop_may_lead else st.just({}), _by_card, _by_card, _by_card)


def measured(game, oop, ip):
    def mixes(shares, seat, no, yes):
        return {deal[seat]: {no: 1 - (x := shares.get(deal[seat], 0)), yes: x} for deal in game.deals}

    bet = f"b{100 * game.b:g}"
    strategy = {"x": mixes(ip.bets, 1, "x", bet), f"x {bet}": mixes(oop.defends, 0, "f", "c")}
    if game.oop_may_lead:
        strategy |= {"": mixes(oop.leads, 0, "x", bet), bet: mixes(ip.calls, 1, "f", "c")}
    return evaluate(RIVERS[game], strategy)


@both_games
@settings(max_examples=25)
@given(data=st.data())
def test_winnings_and_exploitability_are_those_of_every_pairing(game, data):
    field = data.draw(st.lists(styles(game), min_size=2, max_size=5))
    as_ip = [[measured(game, oop, ip).ev_ip for oop in field] for ip in field]
    pairwise = [
        sum(as_ip[i][j] - as_ip[j][i] for j in range(len(field))) / 2 / (len(field) - 1) for i in range(len(field))
    ]
    assert game.winnings(field) == close(pairwise) and sum(pairwise) == close(0)
    assert [*map(game.exploitability, field)] == close([measured(game, own, own).exploitability for own in field])


@both_games
@given(data=st.data())
def test_the_equilibrium_loses_to_nobody(game, data):
    assert measured(game, EQUILIBRIA[game], EQUILIBRIA[game]).exploitability == close(0)
    assert game.winnings([EQUILIBRIA[game], data.draw(styles(game))])[0] >= -1e-12
