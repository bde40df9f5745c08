"""What the prose says that a reader will find in each chapter's first figures."""

from itertools import product

import pytest

from prose import after, chapter
from support import close, sets
from toypoker.cards.deck import card, plain
from toypoker.cards.ranking import strength
from toypoker.charts import Pieces, Text
from toypoker.figures import (
    akq,
    akqj,
    blockers,
    draws,
    find,
    full_street,
    heads_up,
    icm,
    icm_river,
    large_fields,
    real_rivers,
    stand_table,
    two_sizes,
    zero_one,
)
from toypoker.tournament import bubble_factors, last_stand, prize_stand
from toypoker.tournament import icm as equities
from toypoker.tournament.stands.crowd import stands_taken
from toypoker.toys import alpha, raise_alpha
from toypoker.toys.full_street import ace_shoves, equilibrium, takings
from toypoker.toys.two_sizes import ev_ip, ev_queen_checks, queen_size
from toypoker.toys.wagers import value_betting


def words(chart):
    return [mark.text for panel in chart.panels for mark in panel.marks if isinstance(mark, Text)]


def tips(chart):
    """For each pair of scales: 1 if the action pays, 0 if they are level, and −1 if it loses."""
    return [
        sign
        for text in words(chart)
        for word, sign in {"It pays": 1, "Level": 0, "It loses": -1}.items()
        if text == word
    ]


def lit(chart, hand):
    pieces = (mark for panel in chart.panels for mark in panel.marks if isinstance(mark, Pieces))
    return sum(len(mark.xs) for mark in pieces if mark.name == hand == mark.parts[0].colour)


def test_akq_is_level_at_one_place_for_each_bet():
    for bet, expected in {"50": (4, 8), "100": (6, 6), "200": (8, 4), "300": (9, 3)}.items():
        level = [
            both
            for both in product(range(13), repeat=2)
            if tips(akq.level(bluffs=both[0], calls=both[1], bet=bet)) == [0, 0]
        ]
        assert level == [expected]
    assert akq.level(bluffs=9, calls=3, bet="300").readout.endswith("You win $87.50 a hand.")
    chapter("basics/akq")("it takes six bluffs and six calls", "it takes nine bluffs", f"the {12 + 9} hands in 24")


def test_only_the_queens_grey_out():
    charts = {bet: akqj.callers(bet=bet) for bet in range(10, 401, 5)}
    assert {lit(chart, "A") for chart in charts.values()} == {10}
    assert [lit(charts[bet], "Q") for bet in (25, 300, 400)] == [70, 15, 10]
    gains = {bet: float(chart.readout.split("$")[1].split()[0]) for bet, chart in charts.items() if tips(chart) == [1]}
    assert (gains[25], gains[300], max(gains, key=gains.get), int(gains[125]), max(gains)) == (15, 15, 125, 30, 395)
    chapter("basics/akqj")("called by 70 queens", "only 15 are left", "gain your K 15 a hand", "about 30 a hand")


def test_four_traps_in_twenty_and_only_a_middling_bet():
    won = {both: sum(takings(1, both[0] / 20, both[1] / 20)) for both in product(range(21), repeat=2)}
    assert [both for both, share in won.items() if share < 0.15 + 1e-9] == [(16, 8)]
    attacks = {aces: words(full_street.traps(aces=aces))[2:4] for aces in (15, 16, 17)}
    assert [[text.split(":")[0] for text in texts] for texts in attacks.values()] == [
        ["Too many bluffs", "Nothing to attack"],
        ["Nothing to attack", "Nothing to attack"],
        ["Nothing to attack", "Too few traps"],
    ]
    for aces, expected in {12: [-1, -1, 1, -1], 13: [-1] * 4}.items():
        assert [tips(full_street.raised(bet=bet, aces=aces))[0] for bet in (10, 25, 55, 150)] == expected
    says = chapter("applications/full_street")
    says("With 16 aces and 8 queens", "only 15 a hand", "12 of every 100", "They need 13", "an eighth of the checks")
    for b in 0.25, 0.5, 2:
        assert value_betting(b, 1 / b + 5 + 4 * b, 1, stack=1e9).gain == close(0, 1e-6)
    says(r"\frac1b + 5 + 4b", "one check in nine")
    first = equilibrium(10).decisions[""]
    assert first["A"]["x"] / (first["A"]["x"] + first["Q"]["x"]) == close(1 / 8, 0.002)


def test_two_traps_in_twenty_one():
    charts = [two_sizes.sorting(traps=traps) for traps in range(9)]
    assert [tips(chart)[0] for chart in charts] == [1, 1, 0] + [-1] * 6
    assert "Q makes $60 by betting, against $80" in charts[0].readout and "Q makes $88" in charts[2].readout
    assert max(charts, key=lambda chart: chart.readout.rpartition("$")[2]) is charts[2]
    chapter("applications/two_sizes")("Just two of the 21", "makes 60 where a check would have made 80", "now makes 88")


def test_a_raise_empties_the_small_pile():
    menus = ("no-raises", "ordinary"), ("whole", "ordinary"), ("whole", "all-in")
    none, ordinary, all_in = (
        real_rivers.sorted_range(real_rivers.result("checked", *menu)["decisions"]["checked-to"]) for menu in menus
    )
    assert none["Q", "accent"] > 0.15 and sum(ordinary[hand, "accent"] for hand in "AKQJ") < 0.005
    assert ordinary["Q", "check"] - none["Q", "check"] > 0.9 * none["Q", "accent"]
    assert min(play["K", "bet"] for play in (none, ordinary)) > 0.25
    assert none["A", "accent"] < 0.001 < 0.005 < all_in["A", "accent"]


def test_the_money_leaks_to_cy():
    says = chapter("icm/model")
    for name, stacks in {"folds": [50, 30, 20], "wins": [20, 60, 20], "loses": [80, 0, 20]}.items():
        says("| Ben {} | {:.2f} | {:.2f} | {:.2f} |".format(name, *equities(stacks, [50, 30, 20])))
    now, won = (equities(stacks, [1, 1, 0])[1] for stacks in ([50, 30, 20], [20, 60, 20]))
    says(f"top two is {now:.1%} now", f"only to {won:.0%}", "cost you 12.75 if you lose them, and bring only 8.25")
    assert "a win gains you $8.25 and a loss costs you $12.75" in icm.leak(won=-30).readout
    assert all("Cy gains $" in icm.leak(won=chips).readout for chips in range(1, 31))
    assert equities([50, 30, 20], [50, 30, 20])[0] > 0.45 * 46 + 0.55 * 29.5  # so Ann does not want the call


def test_prizes_tip_both_scales():
    assert tips(icm_river.level()) == [0, 0] and tips(icm_river.level(**after(icm_river.level, "For prizes"))) == [
        -1,
        -1,
    ]
    assert [tips(icm_river.level(aim="prizes", bluffs=17, calls=calls)) for calls in (6, 7)] == [[0, 1], [0, -1]]
    assert icm_river.level(aim="prizes", calls=7).readout.endswith(icm_river.NEARLY_LEVEL)
    assert {"bluffs: 9 × ≈1.20", "aces: 18 × ≈1.13", "folds: 9 × ≈0.68"} <= {*words(icm_river.level(aim="prizes"))}
    chapter("icm/akq")(
        "costs 1.13 steps", "only 0.68, and even 40bb brings only 1.20", "17 of their 18", "about 7 calls"
    )


def test_a_thousand_players():
    best = max(range(1, 101), key=lambda share: stand_table.worth(share / 100))
    assert 50 < best < 56 and round(last_stand(9).value - stand_table.worth(best / 100), 2) == 0.01
    chapter("push_fold/last_stand")("another 0.01bb", "over half of them", "the best 15% of hands")
    patient = stands_taken([after(stand_table.crowd, "Wait for a monster")["share"]] * 11 + [1], 1000)
    assert patient[-1].total() > 500
    assert stand_table.crowd(share=1).readout.endswith("In the long run it is 9.00bb.")


def test_a_stand_lasts_twelve_hands_and_is_settled_by_its_cards():
    record = "3"
    for hand in range(1, 12):
        chart = stand_table.play(stands=record)
        assert chart.question.startswith(f"Hand {hand}:")
        record = sets(chart, "f")["stands"]
    assert [button.label for button in stand_table.play(stands=record).buttons] == ["All-in"]
    assert "not open to you" in stand_table.play.answer({"stands": record + "f"}).message
    average = float(stand_table.play(stands="3" + "an" * 249).readout.split()[-1].removesuffix("bb."))
    assert average == close(9, 3 * 9 / 249**0.5)


def test_the_other_chapters():
    assert [tips(draws.deck(bet=bet))[0] for bet in (34, 35)] == [1, -1]
    chapter("applications/draws")("between 34 and 35", f"nine outs have {9 / 44:.1%}")
    assert [tips(blockers.two_calls(bluffs=bluffs)) for bluffs in (8, 4)] == [[0, 1], [-1, 0]]
    assert [zero_one.bet_or_check(calls=calls).readout[-5:] for calls in (0.44, 0.45)] == ["more.", "less."]
    assert [tips(heads_up.two_ways(calls=calls)) for calls in (0.1, 0.38, 1)] == [[1, 1], [-1, 1], [1, -1]]
    shares = [float(text[:-1]) for text in words(large_fields.clocks(number=1000)) if text.endswith("%")]
    assert shares == close([30, 37.5, 32.5], 2.5)
    chapter("icm/sizing")(f"a factor of {bubble_factors([20, 40, 10, 50], [3, 2, 1, 0]).factors[0][1]:.2f}")
    chapter("push_fold/survival")(f"comes to {prize_stand(9, [30, 3], [50, 30, 20]).value:.2f}")


@pytest.mark.parametrize(
    ("page", "board"),
    [
        ("basics/akq", "A♠ 9♥ 8♥ 3♣ 2♦"),
        ("basics/akqj", "A♠ 9♥ 8♥ 3♣ 2♦"),
        ("applications/full_street", "K♠ 9♠ 6♦ 4♣ 2♠"),
        ("applications/two_sizes", "A♣ J♥ 8♦ 7♥ 2♥"),
    ],
)
def test_the_real_cards_rank_as_their_letters_do(page, board):
    def numbers(text):
        return [*map(card, plain(text).split())]

    marks = [mark for mark in find(f"{page.split('/')[1]}.rules")().panels[0].marks if isinstance(mark, Pieces)]
    rows = {}
    for mark in sorted(marks, key=lambda mark: (mark.ys, mark.xs)):
        rows.setdefault(mark.ys[0], []).append("".join(part.text for part in mark.parts if isinstance(part, Text)))
    chapter(page)(board, *(f"{held[:2]} {held[2:]}, is {letter}" for letter, held in rows.values()))
    strengths = [strength(numbers(f"{board} {held[:2]} {held[2:]}")) for _, held in rows.values()]
    assert strengths == sorted(set(strengths), reverse=True)


def test_the_results_that_the_prose_gives_in_place_of_sympy():
    a, beta, r = alpha(3), alpha(0.4), raise_alpha(3, 0.4)
    assert beta * (1 - a) * (1 - beta) / ((1 + beta) * r + beta * (1 - a + (1 + a) * beta)) == close(
        1 - ace_shoves(3, 0.4)
    )
    chapter("applications/full_street")(
        r"\frac{\beta\,(1-a)(1-\beta)}{(1+\beta)\,r + \beta\,\bigl(1-a+(1+a)\,\beta\bigr)}"
    )

    a, beta = alpha(10), alpha(queen_size(0.2, 10))
    assert a * (2 * beta**2 - (1 - a)) / (1 + a) == close(4 * (ev_ip(0.2, 10) - ev_queen_checks(0.2, 10)))
    chapter("applications/two_sizes")(r"\frac{a\,\bigl(2\beta^2 - (1-a)\bigr)}{1+a}")

    s, c = 10, 0.38
    q = 1 / 2 + 1 / (2 * s) - 3 / (4 * s * c)
    assert (1 - c) + c * (2 * s * q - s) == close(-1 / 2)
    chapter("push_fold/heads_up")(r"q = \frac12 + \frac{1}{2s} - \frac{3}{4sc}", f"needs only {q:.1%}")
