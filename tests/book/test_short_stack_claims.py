"""The numbers in the chapters on survival and on heads-up push/fold."""

from operator import mul

from prose import after, chapter
from support import close
from toypoker.cards import HANDS, equity, hand_weights
from toypoker.cards.ranges import share_of_deals
from toypoker.figures import heads_up
from toypoker.figures.survival import PREMIUM, aims, stands
from toypoker.tournament import best_reply, icm, prize_stand, push_fold, survival
from toypoker.tournament.shoves.replies import matchups
from toypoker.tournament.stands.stakes import odds, range_odds


def minus(text):
    return text.replace("-", "−")


def played(*steps):
    """The share of hands in the title of each aim's grid."""
    return [panel.title.rpartition(" ")[2] for panel in aims(**after(aims, *steps)).panels[:3]]


def test_three_aims():
    says, (chips, lasting, prizes) = chapter("push_fold/survival"), stands(9, 20).values()
    says(f"wins {odds()['K9o'].win:.1%} of the time and ties {odds()['K9o'].tie:.1%}")
    for stand, style, action in (
        (chips, "{:.2f}bb", "go all-in"),
        (lasting, "{:.1%}", "fold"),
        (prizes, "{:.2f}", "go all-in"),
    ):
        row = stand.rows[0]
        says(f"| {style.format(row.stakes.all_in('K9o'))} | {style.format(row.stakes.fold)} | {action} |")
        assert ("K9o" in row.shove) == (action == "go all-in")
    assert max(row.hand for row in lasting.rows if row.stakes.win == 1) == 6
    says("Hand 6 is the last at which one double-up makes you safe")
    (win, tie, *_), now = prizes.rows[0].stakes, icm([9, 100, 30, 3], [50, 30, 20])[0]
    says(f"worth {now:.2f} and the second only {win - now:.2f}", f"big blind to come, and they are worth {tie:.2f}")
    by_icm = icm([8.5, 100.5, 30, 3], [50, 30, 20])[0]
    says(f"8.5bb, which ICM values at {by_icm:.2f}, far above the table's {prizes.rows[0].stakes.fold:.2f}")
    says(f"{chips.rows[0].share:.1%} of hands for chips, {prizes.rows[0].share:.1%} for prize money")
    says(f"{lasting.rows[0].share:.1%} to last", f"widens to {played('No short stack')[2]}.")
    for_chips, to_last, _ = played("No short stack", "Looser to survive")
    says(f"play {to_last} of hands, against {for_chips} for chips")
    for_chips, _, for_prizes = played("No short stack", "Looser to survive", "Winner takes all")
    assert float(for_prizes[:-1]) == close(float(for_chips[:-1]), 0.5)
    for play in (None, "random", PREMIUM):
        says(
            "| {:.2f}bb | {:.1%} | {:.2f} |".format(
                *(s.worth(play) if play else s.value for s in (chips, lasting, prizes))
            )
        )
    twelve = survival(9, 12)
    says(f"lasts 12 hands {twelve.worth(PREMIUM):.1%} of the time, against {twelve.worth('random'):.1%}")
    says(f"comes {share_of_deals(hand_weights(PREMIUM)):.1%} of the time")


def test_the_horizon():
    says, twelve = chapter("push_fold/survival"), survival(9, 12)
    says(f"survives {twelve.rows[10].stakes.fold:.1%} of", f"is {twelve.rows[10].share:.1%} of them")
    says(f"you played {prize_stand(9).rows[10].share:.1%}")
    says(f"worth {twelve.rows[0].stakes.fold:.1%}, and only {twelve.rows[0].share:.1%}", f"drops to {twelve.value:.1%}")
    says(f"{survival(9, 20).value:.1%} for twenty hands and {survival(9, 100).value:.1%} for a hundred")
    hurried, late = survival(9, 24).rows[0], survival(9, 25).rows[0]
    says(f"24 you play {hurried.share:.1%}", f"25 only {late.share:.1%}")
    assert hurried.stakes.win == 1 > late.stakes.win
    assert survival(9, 11).value == survival(15, 19, "BB").value == 1 > survival(14.5, 19, "BB").value


def test_survival_exercises():
    says, anything = chapter("push_fold/survival"), range_odds(dict.fromkeys(HANDS, 1))
    says(f"T8o wins {odds()['T8o'].win:.1%} of the time and ties {odds()['T8o'].tie:.1%}")
    says(f"wins {anything.win:.1%} and ties {anything.tie:.1%}")
    for_chips, to_last = prize_stand(1.5).rows[0], survival(1.5, 2).rows[0]
    says(f"= {for_chips.stakes.all_in('T8o'):.2f}bb", f"about {to_last.stakes.all_in('T8o'):.1%}")
    assert "T8o" in set(for_chips.shove) - set(to_last.shove)
    assert all(survival(0.75 * n + 0.5, n).value == 1 > survival(0.75 * n, n).value for n in (2, 20, 100))
    says(f"ties counted it is {survival(9, 100).worth('random'):.2%}")


def test_the_exercise_on_ties():
    says, hands, stand = chapter("push_fold/survival"), ("QTo", "K6o"), stands(9, 1)["prizes"]
    says(*(f"{hand} wins {odds()[hand].win:.1%} of the time and ties {odds()[hand].tie:.1%}" for hand in hands))
    assert set(hands) < set(prize_stand(9).rows[0].shove) and set(hands) & set(stand.rows[0].shove) == {"QTo"}
    win, tie, _, fold = (round(worth, 2) for worth in stand.rows[0].stakes)
    says(
        f"win is worth {win:.2f} to you",
        f"worth {tie:.2f}, and a fold is worth {fold:.2f}",
        f"{tie / win:.0%} of a win",
    )
    good, bad = (round(odds()[hand].win, 3) * win + round(odds()[hand].tie, 3) * tie for hand in hands)
    says(f"{good:.2f} and K6o {bad:.2f}, against {fold:.2f}")
    now = icm([9, 100, 30, 3], [50, 30, 20])[0]
    says(f"worth {stand.value:.2f} before the hand", f"pay {now:.2f} for it would make {now - stand.value:.0f} out of")


def called(hand, calls):
    """How often a shove is called, and its equity then."""
    chance, lead = (sum(map(mul, table[HANDS.index(hand)], calls.values())) for table in matchups())
    return chance, (1 + lead / chance) / 2


def test_the_equilibrium():
    says, nash = chapter("push_fold/heads_up"), push_fold(10)
    says(
        f"only {equity('54s'):.0%} equity",
        f"shoves {nash.shove_share:.2%} of hands and the BB calls with {nash.call_share:.2%}",
    )
    assert 0.5 < equity("Q6o") < 0.52
    for hand in ("54s", "Q6o"):
        chance, q = called(hand, nash.call)
        says(minus(f"| {hand} | {chance:.1%} | {q:.1%} | {1 - chance + chance * (20 * q - 10):.2f}bb |"))
    says(f"needs only {0.5 - (1.5 - 0.38) / (20 * 0.38):.1%}")
    assert [sum(0 < share < 1 for share in play.values()) for play in (nash.shove, nash.call)] == [1, 1]
    deep = push_fold(20)
    assert (deep.shove["76s"], deep.shove["K8o"], nash.call["K5o"], nash.call["76s"]) == (1, 0, 1, 0)
    says("shoves 76s but has given up K8o", f"loses {-deep.value:.3f}bb")
    peak, stack = max(zip((at["value"] for at in heads_up.solved("0")), heads_up.STACKS, strict=True))
    says(f"peaks at {peak:.3f}bb a hand with {stack:g}bb")
    solved = dict(zip(heads_up.STACKS, heads_up.solved("0"), strict=True))
    ahead = [stack for stack, at in solved.items() if at["value"] > 1e-9]
    assert ahead == [stack for stack in solved if ahead[0] <= stack <= ahead[-1]]
    says(f"the edge from {ahead[0]:g}bb to just under {ahead[-1] + 0.1:g}bb")
    for stack, at in solved.items():
        assert (stack < ahead[0]) == (set(at["SB"]["play"] + at["BB"]["play"]) == {1})
        assert (stack > ahead[-1]) == (at["value"] < -1e-9)


def test_the_gaps():
    says, solved = chapter("push_fold/heads_up"), heads_up.solved("0")
    gaps = {seat: [hand for hand in HANDS if len(heads_up.stretches("0", seat, hand)) > 2] for seat in ("SB", "BB")}
    says(f"For {len(gaps['SB'])} shoves it is not")
    assert not gaps["BB"] and "J8o" in gaps["SB"]
    inside = [
        (hand, low, high)
        for hand in gaps["SB"]
        for plays, low, high in heads_up.stretches("0", "SB", hand)[:-1]
        if not plays
    ]
    assert {hand for hand, low, high in inside if high - low > 1} == {"63s", "53s", "43s"}
    worst = min(
        at["SB"]["gains"][HANDS.index(hand)]
        for hand, low, high in inside
        for stack, at in zip(heads_up.STACKS, solved, strict=True)
        if low <= stack <= high
    )
    says(f"costs at most {-worst:.2f}bb")
    two, four, seven = map(push_fold, (2, 4, 7))
    assert [nash.shove["63s"] for nash in (two, four, seven)] == [1, 0, 1] and two.call_share == 1
    says(f"its {equity('63s'):.1%} equity", f"called {called('63s', four.call)[0]:.0%} of the time")
    says(f"keeps {called('63s', seven.call)[1]:.1%}")
    assert called("63s", seven.call)[0] == close(0.5, 0.01)


def test_best_replies_and_heads_up_exercises():
    says, nash, theirs = chapter("push_fold/heads_up"), push_fold(10), heads_up.reply.control("hands").default
    reply, loose = best_reply(10, call=theirs), best_reply(10, call="random")
    in_turn = after(heads_up.reply, "They shove tight", "They call anything")
    assert heads_up.reply(**in_turn).panels[1].title == f"You shove {share_of_deals(loose.play):.1%}"
    assert all(reply.play.values())
    assert (loose.play["54s"], loose.play["Q6o"]) == (0, 1)
    says(f"only {share_of_deals(hand_weights(theirs)):.1%} of hands", f"wins {reply.worth(nash.shove):.3f}bb a hand")
    says(f"wins {reply.value:.3f}bb", f"lose {best_reply(10, shove='random').value:.3f}bb", f"lost {-nash.value:.3f}bb")
    gains = best_reply(10, call=nash.call).gains
    says("{:.1%} of the time, and have {:.1%}".format(*called("A2o", nash.call)), f"{gains['A2o']:.2f}bb more")
    says("{:.1%} of the time, with {:.1%}".format(*called("72o", nash.call)), f"{-gains['72o']:.2f}bb less")
    says("That is {:.1%} with 10bb, and {:.1%}".format(*(1.5 / (1 + s * (1 - 2 * 0.28)) for s in (10, 20))))
    premium = dict.fromkeys(HANDS, 0) | dict(hand_weights("QQ+,AK"))
    for hand in ("76s", "A5s"):
        chance, _ = called(hand, premium)
        says(f"{hand} is called by {1225 * chance:.0f}, or {chance:.1%}")
    antes = push_fold(10, ante=0.125)
    says(
        f"is {antes.shove_share:.1%} and {antes.call_share:.1%}",
        f"up from {nash.shove_share:.1%} and {nash.call_share:.1%}",
    )
