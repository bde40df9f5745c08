"""The numbers in the ICM and push/fold chapters' prose and solutions."""

import re

from prose import after, chapter, ratio
from support import close
from toypoker.cards import HANDS, equity
from toypoker.figures.icm_river import explorer
from toypoker.figures.last_stand import ranges
from toypoker.tournament import icm, last_stand, nuts_or_air
from toypoker.tournament.river.icm_river import EXAMPLES
from toypoker.tournament.stands.stand import BLINDS


def risk_and_reward(stacks, prizes, chips):
    """For the first player, in a flip against the second."""
    own, other, *rest = stacks
    lose, now, win = (icm([own + change, other - change, *rest], prizes)[0] for change in (-chips, 0, chips))
    return now - lose, win - now


def required(*flip):
    risk, reward = risk_and_reward(*flip)
    return risk / (risk + reward)


def test_icm_model():
    says, prizes = chapter("icm/model"), [50, 30, 20]
    risk, reward = risk_and_reward([30, 50, 20], prizes, 30)
    says(f"20 = {icm([50, 30, 20], prizes)[1]:.2f}", f"risks {risk:.2f} to win {reward:.2f}", f"= {risk / reward:.2f}")
    says(f"or {required([30, 50, 20], prizes, 30):.1%}", f"cost him {0.45 * risk - 0.55 * reward:.2f}")
    says(f"from {required([30] * 4, prizes, 30):.1%} to {required([30] * 4, prizes, 10):.1%}")


def test_icm_model_exercises():
    says, prizes = chapter("icm/model"), [50, 30, 20]
    risk, reward = risk_and_reward([50, 30, 20], prizes, 30)
    says(f"or {icm([50, 30, 20], prizes)[2]:.2f}", f"risks {risk:.2f} to win {reward:.2f}")
    says(f"or {required([50, 30, 20], prizes, 30):.1%}, and her bubble factor is {risk / reward:.2f}")
    two, three, six = (required([1] * n, range(n - 1, -1, -1), 1) for n in (2, 3, 6))
    says(f"{two:.0%} for two players, {three:.0%} for three and {six:.1%} for six")
    says(f"You need {required([1] * 10, [1] * 9, 1):.0%}", f"win {equity('AA'):.0%} of the time")


def test_icm_river():
    says, spots = chapter("icm/akq"), {name: nuts_or_air(**spot) for name, spot in EXAMPLES.items()}
    first = spots["1"]
    short, ahead, _, doubled = (ending[0] for ending in first.endings.values())
    says(*(f"{ratio(u)} = {u:.2f}" for u in (short, ahead, doubled)))
    says(f"the next {ahead - short:.2f}, and the last {doubled - ahead:.2f}", f"to win {doubled - short:.2f}")
    says(f"right {first.required_equity:.1%}", f"work {1 - first.call:.1%}", f"only {first.call:.1%}")
    says(f"bluffs {first.bluffs:.1%}", f"win {spots['3'].required_equity:.1%}", f"{spots['3′'].bluffs - 1:.1%} of the")
    oop, ip, *others = (after - before for after, before in zip(first.equities, first.checked_down, strict=True))
    says(f"gains IP {ip:.3f}", f"costs OOP {-oop:.3f}", f"missing {sum(others):.3f}")
    assert all(spot.bluffs > 0.5 > spot.call for spot in spots.values())
    assert spots["4"].bubble_factor > spots["3"].bubble_factor
    assert spots["5"].call > first.call > spots["6"].call
    steal, check, *_ = (ending[1] for ending in spots["6"].endings.values())
    says(f"only {steal - check:.2f} of a step instead of {ahead - short:.2f}")
    factors = [nuts_or_air(20, 20, [20] * m, [50, 30, 20], pot=20, bet=20).bubble_factor for m in range(8)]
    assert factors[2:] == sorted(factors[2:], reverse=True) and max(factors) == factors[2]
    crowds = [nuts_or_air(20, 20, [20] * m, range(m + 1, -1, -1), pot=20, bet=20).bubble_factor for m in range(8)]
    assert crowds == sorted(set(crowds))
    giant = nuts_or_air(20, 20, [30, 30, 100], [4, 3, 2, 1, 0], pot=20, bet=20)
    assert giant.bubble_factor < first.bubble_factor
    crowded = (nuts_or_air(20, 20, [1, 1, *[20] * m], range(m + 3, -1, -1), pot=20, bet=20) for m in (0, 1))
    assert next(crowded).bubble_factor > next(crowded).bubble_factor
    says("Among equal stacks, so does every extra player", "among equal stacks peaks on the bubble")


def factor_shown(*steps):
    return float(re.search(r"factor of (\d+\.\d+)", explorer(**after(explorer, *steps)).readout)[1])


def test_following_the_text_through_the_icm_river():
    says, small, short = chapter("icm/akq"), {"bet": 5}, {"stack3": 1}
    assert factor_shown(small, short) < factor_shown(small) < factor_shown() < factor_shown(short)
    says(f"from {factor_shown():.2f} to {factor_shown(short):.2f}", "In example 6, where K cannot go out")
    assert factor_shown("6. OOP covers", short) < factor_shown("6. OOP covers")
    assert "it bets everything" in explorer(**after(explorer, "Satellite bubble")).readout


def test_icm_river_exercises():
    says, second = chapter("icm/akq"), nuts_or_air(**EXAMPLES["2"])
    says(f"so f = {ratio(second.bluffs)}", f"= {ratio(second.call)}.")
    for m in range(6):
        spot = nuts_or_air(20, 20, [30] * m, range(m + 1, -1, -1), pot=20, bet=20, air=9)
        assert spot.bluffs == close((5 + 6 * m) / (10 + 4 * m))
    first = nuts_or_air(**EXAMPLES["1"])
    steal, check, paid, caught = (ending[1] for ending in first.endings.values())
    against_half = ((steal + paid) / 2 + first.bluffs * (steal + caught) / 2 + (1 - first.bluffs) * check) / 2
    assert first.play(call=0.5).equities[0] == close(first.equities[0])
    says("calls too often it loses nothing")
    says(f"from {first.equities[1]:.3f} to {against_half:.3f}", f"= {steal / 2:.3f} and a check {check:.3f}")


def test_last_stand():
    says, stand = chapter("push_fold/last_stand"), last_stand(9)
    first = stand[0]
    says(f"against aces is {max(HANDS[1:], key=lambda hand: equity(hand, 'AA'))} and not KK")
    says(f"hand 9, where it adds {stand[8].value - stand[8].stack:.2f}bb")
    says(
        f"32o has {equity('32o'):.1%}", f"AA only {equity('AA'):.1%}", f"{equity('T8o'):.4f} = {18 * equity('T8o'):.2f}"
    )
    says(f"Only {' and '.join(sorted(set(HANDS) - set(stand[10].shove)))} fall short", f"{stand[10].value:.4f}bb on")
    says(f"or {stand[9].threshold:.2%}", f"worth {stand.value:.2f}bb", f"opponent {stand.value - 9:.2f}bb")
    says(f"need {first.threshold:.2%}, and {first.weakest} has {equity('T8o'):.2%}", f"{first.combos / 1326:.1%} of")
    says(
        f"only {18 * equity('T8o') - first.fold_value:.3f}bb",
        f"need {last_stand(20)[0].threshold:.1%} equity at the first",
    )
    says("Then press 20bb, and move the hand number")
    assert f"{last_stand(20)[0].threshold:.2%}" in ranges(**after(ranges, "20bb")).readout
    advised = {hand for hand in HANDS if hand[0] in ("A", "K", hand[1])}
    says("with 9bb or less, any ace, any king and any pair")
    for stack in (tenths / 10 for tenths in range(5, 91)):
        small, big = (set(last_stand(stack, blind)[0].shove) for blind in ("SB", "BB"))
        assert advised <= small <= big
    assert not advised <= set(last_stand(9.9)[0].shove)
    assert [row.hand for row in stand if row.fold_value > row.stack - BLINDS[row.blind] + 1e-3] == [*range(1, 9)]


def test_last_stand_exercises():
    says, first = chapter("push_fold/last_stand"), last_stand(9)[0]
    says(f"= {5 * equity('32o'):.3f}bb", f"= {3 * equity('32o'):.3f}bb", f"or {8.5 / 18:.1%}, against the true 49.7%")
    calls = {hand for hand in HANDS if equity(hand, "AKo") > first.threshold}
    assert calls == {hand for hand in HANDS if len(hand) == 2} | {"AKs", "AKo"}
    evenly = sum(max(18 * (0.3 + 0.4 * (n + 0.5) / 1000), 8.95) for n in range(1000)) / 1000
    says(f"that is {evenly:.2f}bb")
