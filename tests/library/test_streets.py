"""Games of several streets: against another program's values, and against a dealer who plays every hand out."""

import json
import pickle
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from support import close, games, reference
from toypoker.cards.toy_ranks import rank_value
from toypoker.charts import Text
from toypoker.charts.solutions import tree_chart
from toypoker.checks import InputError, InputWarning, doubts
from toypoker.notation import IP, OOP, PLAYERS, history_in_words
from toypoker.solver import Game, River, Street, best_response, evaluate, solve

SIZES = [0.5, 1, "allin"]
HIT = {"cards": {"hit": 1, "miss": 4}, "becomes": {"hit": {"J": "15"}}}
DRAWS = Game({"K": 1}, {"A": 1, "J": 2, "T": 2}, 4, [Street(ip_bets=SIZES), Street(**HIT, ip_bets=SIZES)])
POT_TWICE = Game({"K": 1}, {"A": 1, "Q": 4}, 4, [Street(ip_bets=[1])] * 2)


@st.composite
def street_games(draw):
    ranges = [draw(st.dictionaries(st.integers(2, 6), st.floats(0.1, 3), min_size=2, max_size=3)) for _ in range(2)]
    menus = st.lists(st.sampled_from([0.4, 1, 2.5, "allin"]), max_size=1)
    changes = st.dictionaries(st.sampled_from([*ranges[0], *ranges[1]]), st.integers(1, 7), max_size=2)
    streets = []
    for _ in range(draw(st.integers(1, 3))):
        cards = draw(st.dictionaries(st.sampled_from(["red", "blank"]), st.floats(0.1, 3)))
        raises = draw(st.sampled_from([[], ["allin"]]))
        streets.append(Street(draw(menus), draw(menus), raises, cards, {card: draw(changes) for card in cards}))
    with doubts():  # about a lone card
        return Game(*ranges, draw(st.sampled_from([0, 0.4, 1, 4, 9])), streets, draw(st.booleans()))


def played_out(game, strategy):
    """IP's EV, from the rules as the reference page words them. It uses neither the tree nor the deal."""

    def street(number, line, hands, ranks, stake):
        if number == len(game.streets):
            return (1 + 2 * stake) * ((ranks[IP] > ranks[OOP]) + (ranks[IP] == ranks[OOP]) / 2) - stake
        rules, value = game.streets[number], 0
        for card, weight in (rules.cards or {"": 1}).items():
            changes = rules.becomes.get(card, {})
            now = [rank_value(changes[h]) if h in changes else rank for h, rank in zip(hands, ranks, strict=True)]
            at = number, f"{line} {card}".strip(), hands, now
            result = street(number + 1, *at[1:], stake) if stake == game.stack > 0 else turn(*at, [stake] * 2, OOP)
            value += result * weight / (sum(rules.cards.values()) or 1)
        return value

    def turn(number, line, hands, ranks, stakes, player):
        value, most = 0, max(stakes)
        for action, share in strategy[line][hands[player]].items():
            after = f"{line} {action}".strip()
            if share and action == "f":
                value += share * (-stakes[IP] if player == IP else 1 + stakes[OOP])
            elif share and (action == "c" or (action == "x" and player == IP)):
                value += share * street(number + 1, after, hands, ranks, most)
            elif share:
                size = 0 if action in ("x", "allin") else float(action[1:]) / 100
                stake = game.stack if action == "allin" else most + size * (1 + 2 * most)
                raised = [stake if seat == player else stakes[seat] for seat in (OOP, IP)]
                value += share * turn(number, after, hands, ranks, raised, 1 - player)
        return value

    deals = {(a, b): game.oop[a] * game.ip[b] for a, b in product(game.oop, game.ip) if a != b or not game.shared_deck}
    return sum(w * street(0, "", hands, [*map(rank_value, hands)], 0) for hands, w in deals.items()) / sum(
        deals.values()
    )


def at_random(game, random):
    def mix(node):
        weights = [random.uniform(0.1, 1) for _ in node.children]
        return {action: w / sum(weights) for action, w in zip(node.children, weights, strict=True)}

    return {
        line: {hand: mix(node) for hand in (game.oop, game.ip)[node.player]}
        for line, node in game.tree.decisions.items()
    }


@pytest.mark.parametrize("case", reference("streets")["cases"])
def test_reference_values(case):
    solution = solve(Game(**case["game"]))
    assert (solution.ev_ip, solution.exploitability) == close((case["ev_ip"], 0))


@settings(max_examples=40)
@given(street_games(), st.randoms(use_true_random=True))
def test_any_strategy_is_worth_what_a_dealer_pays_and_none_beats_the_equilibrium(game, random):
    solution, other = solve(game), at_random(game, random)
    assert (solution.ev_ip, solution.exploitability) == close((played_out(game, solution.decisions), 0), 1e-8)
    assert evaluate(game, other).ev_ip == close(played_out(game, other))
    for name, sign in (("OOP", -1), ("IP", 1)):
        reply = best_response(game, other, name)
        assert reply.ev_ip == close(played_out(game, reply.decisions))
        assert sign * (reply.ev_ip - solution.ev_ip) > -1e-8 and reply.gains[name] < 1e-6


@settings(max_examples=30)
@given(street_games(), st.randoms(use_true_random=True), st.sampled_from([OOP, IP]))
def test_locking_a_whole_strategy_gives_the_best_response_to_it(game, random, player):
    strategy = at_random(game, random)
    locks = {node.line: strategy[node.line] for node in game.tree.decisions_of(player)}
    assert solve(game, locks=locks).ev_ip == close(best_response(game, locks, PLAYERS[1 - player]).ev_ip, 1e-6)


@settings(max_examples=30)
@given(street_games(), st.randoms(use_true_random=True))
def test_an_actions_value_is_what_switching_to_it_would_change(game, random):
    strategy = at_random(game, random)
    played, line = evaluate(game, strategy), random.choice(list(strategy))
    decision, hand = played.strategy(line), random.choice(list(strategy[line]))
    action, values = random.choice(list(strategy[line][hand])), played.action_values(line)[hand]
    assume(values)
    switched = strategy | {line: strategy[line] | {hand: {action: 1}}}
    gain = decision.arrivals[hand] * (values[action] - sum(decision[hand][a] * values[a] for a in values))
    assert played_out(game, switched) - played.ev_ip == close(gain if decision.player == IP else -gain)


@settings(max_examples=15)
@given(games)
def test_a_river_is_the_game_of_one_street_and_idle_streets_change_nothing(river):
    assert isinstance(river, Game) and river.streets == (Street(river.oop_bets, river.ip_bets, river.raises),)
    idle = Street(cards={"red": 1, "black": 2})
    with doubts():
        padded = Game(river.oop, river.ip, river.stack, [idle, *river.streets, idle], river.shared_deck)
    assert solve(padded).ev_ip == close(solve(river).ev_ip, 1e-8)


def test_a_card_is_a_word_of_the_line():
    solution = solve(DRAWS)
    assert solution.strategy("x b100 c hit x")["J"]["allin"] == close(1)
    assert solution.strategy("Check, B100, call, HIT, check").situation == "IP after check, bet 1 pot, call; hit, check"
    assert solution.strategy("x b100 c miss").reach == close(4 * solution.strategy("x b100 c hit").reach)
    assert [node.line for node in DRAWS.tree.endings][-2:] == ["x allin c hit", "x allin c miss"]
    assert history_in_words("x x b50 r100 c blank x x") == (
        "check, check; bet 0.5 pot, raise 1 pot, call; blank, check, check"
    )


def test_equity_counts_the_cards_to_come():
    solution = solve(DRAWS)
    assert solution.equities("x") == close({"A": 1, "J": 0.2, "T": 0})
    assert (solution.equities("x x hit x")["J"], solution.equities("x x miss x")["J"]) == close((1, 0))
    assert sum(ev * DRAWS.ip[hand] / 5 for hand, ev in solution.hand_values("IP").items()) == close(solution.ev_ip)


def test_a_raise_by_a_multiple_counts_only_this_streets_bet():
    game = Game({"K": 1}, {"A": 1}, 20, [Street([1]), Street([1], raises=["3x"])])
    assert game.tree.decisions["b100 c b100 r66.6667"].stakes == close((4, 10))
    with doubts() as said:
        replace(game, stack=6, streets=[Street([0.5]), Street([0.5], raises=[0.1])])
    assert "from 0.5 to 0.7 pots, below the legal minimum of 1" in said[0]


def test_a_hand_that_cannot_win_may_call_in_order_to_bluff():
    solution = solve(
        Game({"K": 1}, {"A": 1, "Q": 4}, 4, [Street([0.1]), Street(ip_bets=[1])]), locks={"": {"K": {"b10": 1}}}
    )
    assert solution.strategy("b10")["Q"]["c"] == close(1 / 8) and solution.exploitability < 1e-9


def test_a_hand_that_is_best_for_now_may_fold():
    outdrawn = Street(cards={"hit": 9, "miss": 1}, becomes={"hit": {"J": "A"}})
    assert solve(Game({"K": 1}, {"J": 1}, 1, [Street(ip_bets=[1]), outdrawn])).strategy("x allin")["K"]["f"] == 1


def test_the_best_hand_folds_early_if_it_would_have_to_fold_later():
    game, later = replace(POT_TWICE, oop={"15": 1}), "x b100 c x allin"
    bets = {"x": {hand: {"b100": 1} for hand in "AQ"}, "x b100 c x": {hand: {"allin": 1} for hand in "AQ"}}
    locked = solve(game, locks=bets | {later: {"15": {"f": 1}}})
    barred = solve(replace(game, forbid={later: {"15": "c"}}), locks=bets)
    assert (locked.ev_ip, barred.ev_ip) == close((1, 1))


def test_a_game_can_be_saved_and_brought_back():
    solution = solve(DRAWS)
    data = json.loads(json.dumps(solution.to_dict()))
    assert Game(**data["game"]) == DRAWS == pickle.loads(pickle.dumps(DRAWS)) and hash(DRAWS) == hash(replace(DRAWS))
    assert evaluate(Game(**data["game"]), data["strategy"]).ev_ip == close(solution.ev_ip)
    assert "x b100 c hit x" in {row["line"] for row in solution.to_rows()}


def test_the_drawn_tree_has_the_cards_and_their_chances():
    def words(game):
        return [mark.text for mark in tree_chart(solve(game)).panels[0].marks if isinstance(mark, Text)]

    first = Game({"K": 1}, {"J": 1}, 1, [Street(**HIT)])
    assert words(first) == ["Card: hit", "20%", "Card: miss", "80%"]
    rows = words(DRAWS)
    call = rows.index("OOP call: K", rows.index("IP bet 1 pot: A J T"))
    assert rows[call + 2 : call + 4] == ["Card: hit", "20%"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Street(cards={"hit": 1}, becomes={"hti": {}}), "the card 'hti', which does not fall.*are hit"),
        (lambda: Street(becomes={"hit": {"J": "A"}}), "the card 'hit'.*it has no cards"),
        (lambda: replace(POT_TWICE, streets=[Street(**HIT)]), "'hit' changes J, which nobody holds.*K, A, Q"),
        (lambda: Street(cards={"hit": 1}, becomes={"hit": {"J": "nuts"}}), "unknown rank 'nuts'"),
        (lambda: Street(cards={"hit": 1}, becomes={"hit": {"T": "A", 10: "K"}}), "one hand twice"),
        (lambda: Street(cards={"hit": 1}, becomes={"hit": "A"}), r"becomes\['hit'\] must map hands"),
        *((lambda name=name: Street(cards={name: 1}), "one word") for name in ("c", "Fold", "b50", "a b", "a-b", "")),
        (lambda: Street(cards={"hit": 1, "Hit": 1}), "'hit' twice"),
        (lambda: Street(cards={"hit": 0}), "none of the cards can fall"),
        (lambda: Street(cards={"hit": -1}), r"cards\['hit'\] must be"),
        (lambda: Street(cards=["hit", "miss"]), "cards must map names to weights"),
        (lambda: replace(DRAWS, streets=[]), "streets is empty"),
        (lambda: replace(DRAWS, streets=Street()), "streets must be a list"),
        (lambda: replace(DRAWS, streets=[{"ip_bet": [1]}]), r"streets\[0\] must be a Street.*ip_bet'"),
        (lambda: Game("AA", "KK", 1, [Street()] * 2, board="As8h4dJd6c"), "a game on a board has one street"),
        (lambda: replace(DRAWS, stack=999, streets=[Street(SIZES, SIZES)] * 9), "20,000 nodes.*fewer streets"),
        (lambda: replace(DRAWS, streets=[Street()] * 50_000), "40 actions in a line"),
        (lambda: solve(DRAWS).strategy("x b100 c flush x"), "nearest are.*'x b100 c hit', 'x b100 c miss'"),
        (lambda: solve(DRAWS).strategy("x b100 c"), "a card that falls is a word of the line"),
        (lambda: Street(cards={"hit": 1}, becomes={"J": "A"}), "Put each change under its card"),
        (lambda: solve(DRAWS, locks={"x x hit x": {"15": {"x": 1}}}), "never holds '15'; its hands are A, J, T"),
    ],
)
def test_a_refusal_names_the_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


def test_a_lone_card_is_queried():
    with pytest.warns(InputWarning, match="'hit' is the only card"):
        replace(POT_TWICE, streets=[Street(cards={"hit": 0.2})])


def test_a_card_that_never_falls_is_never_reached():
    never = Street(cards={"hit": 0, "miss": 1}, becomes={"hit": {"Q": "A"}}, ip_bets=[1])
    solution = solve(replace(POT_TWICE, streets=[never]))
    assert solution.ev_ip == close(solve(River({"K": 1}, {"A": 1, "Q": 4}, 4, ip_bets=[1])).ev_ip)
    assert not solution.strategy("hit x").reached and solution.action_values("hit x")["A"] is None


def test_a_bet_too_small_to_show_in_the_stakes_is_still_a_bet():
    game = replace(POT_TWICE, streets=[Street(ip_bets=[1]), Street(ip_bets=[1e-30])])
    assert list(game.tree.decisions["x b100 c x b1e-28"].children) == ["f", "c"]
    assert solve(game).ev_ip == close(0.3)
