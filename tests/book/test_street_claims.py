"""The numbers in the chapters on several streets and on draws, found by the solver wherever it can."""

from math import sqrt

from prose import after, chapter
from support import close
from toypoker.cards import equity
from toypoker.figures import builder
from toypoker.figures import draws as draw_figures
from toypoker.figures import streets as street_figures
from toypoker.solver import Game, Street, best_response, solve
from toypoker.toys import draws, streets

streets_says, draws_says = chapter("applications/streets"), chapter("applications/draws")
FLUSH = 9 / 44


def barrels(bets, stack, v=0.2, p=0):
    """IP may make these bets, one a street."""
    return Game({"A": p, "Q": 1 - p}, {"K": v, "J": 1 - v}, stack, [Street(ip_bets=[b]) for b in bets])


def share(*arguments, **shares):
    return solve(barrels(*arguments, **shares)).ev_ip


def played(arguments):
    return solve(Game(**arguments))


def test_two_bets_beat_the_shove():
    two = solve(barrels([1, 1], 4))
    turn, river = two.strategy("x")["J"]["b100"], two.strategy("x b100 c x")["J"]["allin"]
    streets_says(
        f"{two.ev_ip:.0%} instead of {share(['allin'], 4):.0%}",
        f"| Turn | 20 | {80 * turn * river:.0f} | {80 * turn * (1 - river):.0f} | {20 + 80 * turn:.0f} |",
    )


def test_the_bluffs_thin_out():
    values = after(street_figures.thinning, "Three pot-sized bets")
    three = solve(barrels([1, 1, 1], values["stack"]))
    bluffs = [1 - 0.2 / three.ev_ip]
    for line in ("x b100 c x b100", "x b100 c x b100 c x allin"):
        bluffs.append(three.equities(line)["Q"])
    streets_says(
        "bluffs are {:.0%} of the bets on the flop, {:.0%} on the turn and {:.0%} on the river".format(*bluffs)
    )
    assert "70%, then 56%, then 33%" in street_figures.thinning(**values).readout
    assert streets.calling(0.2, [1, 1, 1])[-1] == 1 / 8
    assert share([1, 1, 1], 13, v=0.3) == close(1) and share([1, 1, 1], 13, v=0.29) < 0.99


def test_what_a_wrong_size_costs():
    def cost(first):
        return 100 * (0.45 - share([first, "allin"], 4))

    streets_says(
        f"Half the right size costs {cost(0.5):.2f}, and twice the right size costs {cost(2):.2f}",
        f"shoving the river, costs {cost(4):.0f}",
    )
    assert max(cost(0.6), cost(1.5)) < 1


def test_more_streets():
    def ev(n, stack=4):
        return share(streets.geometric(stack, n), stack)

    streets_says(
        f"{ev(1):.0%} of the pot with one, {ev(2):.0%} with two and {ev(3):.2%} with three",
        f"only {streets.ev_ip(0.2, streets.geometric(4, 12)):.2%}",
        f"gets {ev(3, 1):.2%}, against {ev(1, 1):.0%} on one street",
        f"gets {ev(3, 13):.1%}, against {ev(1, 13):.2%}",
    )
    assert 0.5 < (ev(3) - ev(1)) / (streets.ceiling(0.2, 4) - ev(1)) < 0.6


def test_traps():
    best = streets.best_size(0.1, 13, 3)
    ev = share([best] * 3, 13, p=0.1)
    assert ev > max(share([best + step] * 3, 13, p=0.1) for step in (-0.01, 0.01))
    lines = {"x": "b100", "x b100 c x": "b100", "x b100 c x b100 c x": "allin"}
    regardless = solve(barrels([1, 1, 1], 13, p=0.1), locks={line: {"K": {bet: 1}} for line, bet in lines.items()})
    streets_says(
        f"to {best:.1%}, and only {(streets.final_pot([best] * 3) - 1) / 2:.2f} of the 13 pots",
        f"from {share([1, 1, 1], 13):.1%} to {ev:.1%}",
        f"the curve shows {share([1, 1, 1], 13, p=0.1):.0%}",
        f"it would get {regardless.ev_ip:.1%}, which is less than the {0.2 * 0.9:.0%}",
        f"puts in {streets.best_size(0.1, 13, 1):.2f} pots",
    )
    assert streets.peak_size(1 / 32, 3) == close(streets.geometric_size(13, 3))

    def with_menu(raises):
        street = Street(ip_bets=[0.25, 0.5, 0.75, 1], raises=raises)
        return solve(Game({"A": 1, "Q": 9}, {"K": 1, "J": 4}, 13, [street] * 3)).ev_ip

    streets_says(f"falls from {with_menu([]):.1%} to {with_menu(['allin']):.1%}")


def test_a_lone_bluff_catcher_gains_by_betting_only_if_nobody_may_raise():
    def opening_hand(raises):
        street = Street(oop_bets=[0.1, 0.5], ip_bets=[1], raises=raises)
        return solve(Game({"K": 1}, {"A": 1, "Q": 4}, 4, [street] * 2)).ev_ip

    assert opening_hand([]) < 0.3 and opening_hand([0.5, 0.75, 1, "allin"]) == close(0.45)


def test_the_exercises_on_streets():
    streets_says(f"The nuts are worth {100 * share([1, 1, 1], 13) / 0.2:.2f}", f"or {1 / sqrt(27):.1%}")
    for bets, v in (([13], 14 / 27), ([1, 1, 1], 8 / 27)):
        assert share(bets, 13, v=v) == close(1) and share(bets, 13, v=v - 0.001) < 0.9999
        streets_says(f"or {v:.1%}")
    half = {"Q": {"c": 0.5, "f": 0.5}}
    stubborn = {"x b100": half, "x b100 c x allin": {"Q": {"c": 1}}, "x x x b100": half}
    assert best_response(barrels([1, 1], 4), stubborn, "IP").ev_ip == close(3 / 5)
    deep = solve(barrels([1, 1], 50, p=1 / 16))
    streets_says(f"a fifth of that: {deep.ev_ip:.2%}")
    assert streets.best_size(1 / 16, 50, 2) == close(1)
    assert deep.strategy("x b100")["Q"]["c"] * deep.strategy("x b100 c x b100")["Q"]["c"] == close(1 / 5)


def test_the_price_of_a_card():
    free, cheap = (100 * played(draws.protection_game(0, FLUSH, b)).ev_ip for b in (0, 0.2))
    gutshot, flush, both = (draws.price(outs / 44) for outs in (4, 9, 15))
    draws_says(
        f"worth {free:.2f} to it",
        f"still worth {cheap:.2f}",
        f"only {200 * FLUSH:.0f} cents",
        f"three times that of nine: {both:.1%}",
        f"a gutshot can call about {gutshot:.0%} of the pot, a flush draw {flush:.0%}",
        f"and a flush and straight draw {both:.0%}",
    )
    assert played(draws.protection_game(0, FLUSH, 0.35)).ev_ip == close(0)
    assert played(draws.protection_game(0, FLUSH, 0.2, r=1)).ev_ip == close(cheap / 100)


def test_implied_odds():
    pot, huge = (44 * played(draws.hidden_game(FLUSH, 0, r)).ev_ip for r in (1, 4))
    draws_says(f"play like {pot:g}", f"to {100 * draws.price(FLUSH, 1):.0f}", f"play like only {huge:g} outs")
    real = equity("Kh5h, Kh4h, Qh4h, Qh2h, JcTc, JdTd, 7c6c, 7d6d", "AdKc", "As9h8h3c")
    draws_says(f"with {44 * real:g} outs on average")


def test_protection():
    def king(b, a=0.2):
        game = Game(**draws.protection_game(a, FLUSH, b))
        return solve(game, locks={"": {"K": {[*game.tree.children][-1]: 1}}}).ev_oop

    price = draws.price(FLUSH)
    draws_says(
        f"Checking gets K {king(0):.1%} of the pot, betting the price gets {king(price):.1%}, "
        f"and betting the pot gets {king(1):.0%}",
        f"until {draws.protection_limit(FLUSH):.1%} of IP's hands",
        f"falls from 37.1% to {draws.protection_limit(FLUSH, 1):.1%}",
    )
    assert king(0, 0.5) > king(0.05, 0.5) > king(price, 0.5)


def test_semi_bluffs():
    def bluffs(outs, r):
        turn = played(draws.bluffing_game(0.1, 0.3, outs / 44, 1, r)).strategy("x")
        return 30 * turn["J"]["b100"], 60 * turn["T"]["b100"]

    (flush, air), (both, _), (same, more_air) = bluffs(9, 0), bluffs(15, 0), bluffs(9, 1)
    assert air == close(0)
    draws_says(
        f"Ten aces can carry {flush:.1f} flush draws",
        f"ten aces carry {both:.1f} draws",
        f"the same {same:.1f} draws bet, but now {more_air:.1f} hands",
    )
    values = after(draw_figures.bluffs, "Many draws", "A pot on the river")
    assert f"{same:.1f} draws and {more_air:.1f} air" in draw_figures.bluffs(**values).readout


def test_the_exercises_on_draws():
    draws_says(f"which is {70 * draws.price(8 / 44):.0f}", f"of the pot: {70 * draws.price(8 / 44, 1):.0f}")
    for outs, r in ((15, 1), (12, 99)):
        assert draws.price(outs / 44, r) is None and draws.price((outs - 1) / 44, r) is not None

    def against_a_payer(b):
        game = Game(**draws.hidden_game(FLUSH, b, 1))
        mixes = {line: [*node.children][-1] for line, node in game.tree.decisions.items() if node.player == 0}
        return best_response(game, {line: {"K": {action: 1}} for line, action in mixes.items()}, "IP").ev_ip

    assert against_a_payer(2.24) > 1e-3 and against_a_payer(2.25) == close(0)
    solution = played(draws.bluffing_game(0.1, 0.5, 0.2, 1))
    assert solution.strategy("x b100")["K"]["c"] == close(4 / 7)
    assert solution.action_values("x")["T"]["b100"] == close(-1 / 7)


def test_the_builders_experiment_with_draws():
    even, uneven = (builder.game(**after(builder.game, "Hidden draws", {"ip": ip})) for ip in ("J, T", "J:9, T"))
    chapter("lab/build")(f"where IP gets {even.invariants[0]:.1%}", f"IP falls to {uneven.invariants[0]:.1%}")
