"""The numbers and claims of "What a bounty is worth"."""

from itertools import product
from random import Random

from prose import after, chapter
from support import close
from toypoker.cards import equity, hand_weights
from toypoker.cards.ranges import share_of_deals
from toypoker.drills import sums
from toypoker.figures import bounties as figures
from toypoker.tables import percent
from toypoker.tournament import bubble_factors, fair_game, icm, nuts_or_air, prospects, table_push_fold, typical_stacks
from toypoker.tournament.prizes.fields import falling_prizes
from toypoker.tournament.table.seating import seating_of
from toypoker.toys.knockouts import chip_worth, in_the_big_blind, price, unpaid

says = chapter("icm/bounties")
RIVER = {"others": [30, 30], "prizes": [300, 200, 100, 0], "pot": 20, "bet": 20, "air": 2}


def opening(**changes):
    return in_the_big_blind(**figures.OPENING | {"cash_share": 0.5} | changes)


def test_the_opening_hand():
    call, wins = opening(), equity(figures.HAND, figures.SHOVES)
    assert call.needed < wins < call.needed_for_chips
    says(f"the {share_of_deals(hand_weights(figures.SHOVES)):.0%} of hands", f"you win {percent(wins)}")
    says(f"put in {call.risk:,} to win {call.pot:,} + {call.head:,.0f}, and need {percent(call.needed)}")
    says(
        f"about {50_000 * unpaid(0.5, 0.5):,.0f} is still unpaid", f"chips are worth {1000 * chip_worth(0.5, 0.5):.2f}"
    )
    says(f"buys {price(100, 0.5, 0, chip_worth(0.5, 0.5)):,.0f} chips", f"claimed {percent(35_500 / 1e7)}")


def test_the_price():
    doubled, halved = opening(bounty=200).needed, opening(theirs=5000).needed
    says(f"down to {doubled:.1%}", f"brings it to {halved:.1%}")
    assert halved < doubled and opening(left=1).needed - opening(left=0.2).needed < (opening().needed - doubled) / 2
    first, half, fifth = (round(price(50, 0.5, 0, chip_worth(left, 0.5)), -2) for left in (1, 0.5, 0.2))
    says(
        f"from {first:,.0f} chips on the first hand to about {half:,.0f} with half of the field left, and {fifth:,.0f}"
    )
    typical = price(50 * unpaid(0.2, 0.5) / 0.2, 0.5, 0, chip_worth(0.2, 0.5)) / 50_000
    says(f"and {typical:.0%} with a fifth left", f"{unpaid(0.5, 0.5):.0%} is unpaid")


def test_one_chip_and_your_own_head():
    covers, covered = opening(own=10_000), opening(own=9999)
    says(f"10,000 chips you need {percent(covers.needed)}, and with 9,999 you need {percent(covered.needed)}")
    assert 5800 < covers.head < 5900 and figures.cover(own=9999).readout.endswith("Q8s folds.")
    carried, small = (figures.whose(**after(figures.whose, *steps)).readout for steps in ((), ["A small head"]))
    assert carried.endswith("of the $600, and can expect $120.") and small.endswith("of the $600, and can expect $120.")
    says(f"a head of 400 is worth {icm([20, 40, 40], [0], bounties=[400, 0, 0])[0]:.0f} to you")


def test_akq_with_a_head():
    def spot(ip, oop, ip_bounty):
        return nuts_or_air(ip, oop, **RIVER, ip_bounty=ip_bounty, oop_bounty=300 - ip_bounty, other_bounties=300)

    even, hunted = spot(20, 45, 150), spot(20, 45, 300)
    assert (even.call, even.equities[1]) == close((hunted.call, hunted.equities[1]))
    assert hunted.equities[0] > even.equities[0] and hunted.equities[2] < even.equities[2]
    says(f"its EV stays at {percent(hunted.ev_ip)}")
    says(f"{even.call:.1%} of the time", f"from {even.bluffs:.3f} bluffs per ace to {hunted.bluffs:.3f}")
    assert figures.river(ip_head=1, oop_head=0).table.rows[1][3] == f"{hunted.bluffs:.3f}"
    on_k, on_ip = spot(45, 20, 0), spot(45, 20, 300)
    assert (on_k.bluffs, on_k.call) == close((on_ip.bluffs, on_ip.call)) and on_k.ev_ip > on_ip.ev_ip
    for ip, oop in (20, 20), (20, 45), (45, 20):  # as the chapter on AKQ says
        plain, heads = nuts_or_air(ip, oop, **RIVER), spot(ip, oop, 150)
        assert heads.bluffs < plain.bluffs and heads.call > plain.call


def test_where_the_bubble_factor_is_below_one():
    for oop, enough in (20, 1.42), (45, 0.49):
        says(f"{enough:.0%}")
        assert f"is {enough:.0%} of the first prize" in figures.below_one(oop=oop).readout
        for more in -0.01, 0.01:
            head = 300 * (enough + more)
            found = nuts_or_air(20, oop, **RIVER, ip_bounty=head, oop_bounty=head, average_bounty=head)
            assert (found.bubble_factor < 1) == (more > 0)
    for prizes, head in product(([3, 2, 1, 0], [50, 30, 20], [1, 1, 1]), (0.1, 10, 1e6)):
        covered = RIVER | {"prizes": prizes, "bet": 19, "ip_bounty": head, "other_bounties": 0}
        assert nuts_or_air(20, 19, **covered).bubble_factor > 1


def test_the_map_of_errors():
    tables = [(own, other, 100 - own - other) for own in range(1, 99) for other in range(1, 100 - own)]
    errors = {stakes: {table: 100 * figures.too_kind(table, stakes) for table in tables} for stakes in figures.STAKES}
    assert all(error > 0 for (own, *others), error in errors["one"].items() if own > max(others))
    assert all(error < 0 for (own, *others), error in errors["one"].items() if own < min(others))
    says(f"The largest error is {max(map(abs, errors['one'].values())):.0f} points")
    assert round(max(abs(e) for by in errors.values() for table, e in by.items() if max(table) <= 50)) == 2
    says("good to about two points")

    def wins(stacks, stake):
        return f"{fair_game(stacks, [0], stake=stake, bounties=[100 / 3] * 3)[0]:.1f}%"

    says(f"you win {wins([80, 10, 10], 1)}", f"now win {wins([50, 30, 20], 100)}", f"only {wins([80, 10, 10], 100)}")
    assert f"win {wins([80, 10, 10], 100)} of" in figures.errors(stakes="all-in").readout


def test_where_the_model_stops():
    prizes, rest = [50 * prize for prize in falling_prizes(0.9)], [19_500, *typical_stacks(497, 1e7 - 55_000)]

    def worth(own, button, cash=0):
        in_prizes = prospects([own], prizes, [*filter(None, [button]), *rest])[0].equity
        return in_prizes + cash + own / 1e7 * (35_355 - cash)

    lose, fold, win = worth(15_000, 20_500), worth(24_000, 11_500), worth(35_500, 0, cash=50)
    assert 0 < (fold - lose) / (win - lose) - opening().needed < 0.005
    says("ICM adds less than half a point")
    rng, left = Random(0), 0
    for _ in range(30):
        players = [[1, 1] for _ in range(1000)]
        while len(players) > 200:
            winner, loser = rng.sample(range(len(players)), 2)
            bet = min(players[winner][0], players[loser][0])
            players[winner][0] += bet
            players[loser][0] -= bet
            if not players[loser][0]:
                players[winner][1] += players[loser][1] / 2
                del players[loser]
        left += sum(head for _, head in players) / 1000 / 30
    says(f"about {left:.0%} is then unpaid, and not {unpaid(0.2, 0.5):.0%}")


def test_the_exercises():
    def needed(cash_share):
        given = {"bounties": [10, 10], "average_bounty": 10, "cash_share": cash_share}
        return bubble_factors([1, 1], [10 * 10**4], [1] * (10**4 - 2), **given).required_equities[0][1]

    says(f"or {percent(needed(0.5))}.", f"you need {percent(needed(1))}.")
    seating = seating_of([2, 5, 10], [1], bounties=[40] * 3)
    assert seating.settled([3, 1, 2]).bounties == close([100 * 6 / 17, 0, 20 + 100 * 11 / 17])
    assert seating.settled([1, 2, 2]).bounties == close([0, 10 + 100 * 6 / 17, 10 + 100 * 11 / 17])
    assert bubble_factors([60, 40], [70, 30], bounties=[90, 500]).factors[0][1] == close(1)
    shove, less = (in_chips(100, bet, head=50) for bet in (100, 99))
    says(f"= {shove.bluffs:.1f} bluffs", f"can make {less.bluffs:.3f}.")
    assert less.bluffs / shove.bluffs == close(1.25, 0.01) and less.ev_ip < shove.ev_ip


def test_whole_ranges():
    three = {"stacks": [7.5] * 3, "prizes": [50, 30, 20]}
    plain, heads, chips = (table_push_fold(**three | more) for more in ({}, {"bounties": [30] * 3}, {"prizes": None}))
    says(f"from {plain.share('allin f'):.0%} of hands to about 30%")
    assert [table.share("allin f") for table in (heads, chips)] == close([0.3, 0.3], 0.015)


def in_chips(pot, bet, head, behind=100):
    """A river at which a chip is worth 1, and IP's head so many chips."""
    given = {"ip_bounty": head, "cash_share": 1, "other_bounties": 0}
    return nuts_or_air(behind, 10**4, [10**10], [10**10], pot=pot, bet=bet, **given)


def test_the_practice_questions_against_the_library():
    assert sums.bluffs_with_a_head(40, 1.5, 0.5).answer == close(in_chips(40, 60, 20, behind=60).bluffs, 1e-5)
    for own in 8, 10:
        seating = seating_of([10, 20, own], [1e7], others=[1000] * 10_000, bounties=[8, 0, 0], other_bounties=0)
        lose, fold, win = (sum(by_seat[2] for by_seat in seating.settled([2, 0, strength])) for strength in (1, 0, 3))
        assert sums.call_for_a_head(own, 10, 4).answer == close((fold - lose) / (win - lose), 1e-4)
    assert sums.price_of_a_head(100, 2, 0.25).answer == close(opening(left=0.25).head / 10_000, 0.003)
