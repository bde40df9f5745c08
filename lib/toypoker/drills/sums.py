"""Sums, dealt from the library. Every answer is a share, so one kind of reply fits all."""

from collections.abc import Callable, Mapping, Sequence
from math import exp

from ..cards import equity
from ..charts.table_panels import POSITION_NAMES
from ..language import say
from ..tables import percent, sentences
from ..tournament import icm, last_stand, nuts_or_air
from ..toys import akq, akqj, alpha, blockers, draws, full_street, knockouts, raise_alpha, streets, two_sizes, zero_one
from ..toys.odds import must_win, pot_odds
from .question import Question, Sum

POTS = (20, 40, 60, 80, 100, 120, 200)
SIZES = (0.25, 0.3, 0.4, 0.5, 0.6, 0.75, 0.8, 1, 1.25, 1.5, 2, 3)


def _akq_spot(pot: int, b: float) -> str:
    return say(
        "IP holds the nuts or air, equally often, against a bluff-catcher, and bets ${pot:g} into ${pot2}.",
        pot=pot * b,
        pot2=pot,
    )


def air_bluffs(pot: int, b: float) -> Question:
    return Question(
        sentences(_akq_spot(pot, b), say("How often does the air bluff, in equilibrium?")),
        steps := Sum(f"{pot * b:g}/({pot} + {pot * b:g})", alpha(b)),
        say("The caller is indifferent when there are alpha bluffs for each value bet: {steps}.", steps=steps),
    )


def catcher_calls(pot: int, b: float) -> Question:
    bet = pot * b
    return Question(
        sentences(_akq_spot(pot, b), say("How often does the bluff-catcher call, in equilibrium?")),
        steps := Sum(f"{pot}/({pot} + {bet:g})", 1 - alpha(b)),
        say(
            "A bluff risks ${bet:g} to win ${pot}, so it breaks even when the calls are {steps}.",
            bet=bet,
            pot=pot,
            steps=steps,
        ),
    )


def polarised_ev(pot: int, b: float) -> Question:
    return Question(
        sentences(_akq_spot(pot, b), say("What share of the pot does IP get, in equilibrium?")),
        steps := Sum(f"(1 + {alpha(b):.3f})/2", akq.ev_ip(b)),
        say(
            "IP's EV is how often it bets: all of the nuts, and alpha = {b:.3f} of the air. {steps}.",
            b=alpha(b),
            steps=steps,
        ),
    )


def size_against_aces(p: float) -> Question:
    return Question(
        say(
            "In half-street AKQJ with deep stacks, OOP holds A {p} of the time. What is IP's best size, as a share of "
            "the pot?",
            p=percent(p),
        ),
        steps := Sum(f"1/√{2 * p:g} − 1", akqj.peak_size(p)),
        say("K gains alpha(b) − 2pb by betting, which peaks at 1/√(2p) − 1. Here that is {steps}.", steps=steps),
    )


def queen_calls(p: float, b: float) -> Question:
    return Question(
        say(
            "In half-street AKQJ, OOP holds A {p} of the time, and IP bets {b} of the pot. How often does Q call?",
            p=percent(p),
            b=percent(b),
        ),
        steps := Sum(f"1 − {alpha(b):.3f}/{1 - p:g}", (akqj.equilibrium(p, b).strategy("x allin")["Q"] or {})["c"]),
        say(
            "OOP folds alpha = {b:.3f} of its range, and only queens fold. So Q calls {steps}.", b=alpha(b), steps=steps
        ),
    )


def size_against_traps(stack: float) -> Question:
    return Question(
        say(
            "In full-street AKQJ the stack is {stack:g} pots. After a check, what share of the pot should IP bet?",
            stack=stack,
        ),
        steps := Sum(f"{1 + stack:g}/{2 * stack:g}", full_street.best_size(stack)),
        say("The size that forces the most traps is (1 + S)/(2S). Here that is {steps}.", steps=steps),
    )


def bluff_raises(stack: float, b: float) -> Question:
    ratio = raise_alpha(stack, b)
    return Question(
        say(
            "The pot is $100, with ${stack:g} behind. IP bets ${b:g}, and OOP raises all-in with the nuts or air. What "
            "ratio of bluffs to value raises, such as 3:4, leaves a bluff-catcher indifferent?",
            stack=100 * stack,
            b=100 * b,
        ),
        steps := Sum(f"{100 * (stack - b):g}/{100 * (1 + stack + b):g}", ratio),
        say(
            "The call costs ${stack:g} more, and wins the pot, OOP's stack and IP's own bet. Risk over reward is "
            "{steps}, or {ratio:.2f} to 1.",
            stack=100 * (stack - b),
            steps=steps,
            ratio=ratio,
        ),
        is_ratio=True,
    )


def aces_in_the_small_bet(stack: float, b: float) -> Question:
    r = raise_alpha(stack, b)
    return Question(
        say(
            "In two-size AKQJT with {stack:g} pots behind, Q bets {b} of the pot. What share of the aces goes with it, "
            "as traps?",
            stack=stack,
            b=percent(b),
        ),
        steps := Sum(f"1 − {2 * r:.3f}/{1 + r:.3f}", 1 - two_sizes.ace_shoves(stack, b)),
        say(
            "A raise carries r = (S − b)/(1 + S + b) = {r:.3f} bluffs, and A shoves 2r/(1 + r) of the time. The traps "
            "are the rest: {steps}.",
            r=r,
            steps=steps,
        ),
    )


def size_for_a_hand(hand: float) -> Question:
    return Question(
        say(
            "In the half-street [0,1] game with any size allowed, IP holds {hand:g}. What share of the pot does it "
            "bet?",
            hand=hand,
        ),
        steps := Sum(f"√(3/{7 * (1 - hand):.3g}) − 1", zero_one.newman_size(hand)),
        say("Newman's size for a hand h is √(3/(7(1 − h))) − 1. Here that is {steps}.", steps=steps),
    )


def size_for_two_streets(pot: int, stack: float) -> Question:
    return Question(
        say(
            "The pot is ${pot} on the turn, with ${pot2:g} behind. What share of the pot, bet and called on both the "
            "turn and the river, puts in exactly the stack?",
            pot=pot,
            pot2=pot * stack,
        ),
        steps := Sum(f"(√{1 + 2 * stack:g} − 1)/2", streets.geometric_size(stack, 2)),
        say(
            "The pot must grow {stack:g} times, and each bet and call multiplies it by 1 + 2b. So b is {steps}.",
            stack=1 + 2 * stack,
            steps=steps,
        ),
    )


def bluffs_on_the_turn(turn: float, river: float) -> Question:
    first, second = 1 + alpha(turn), 1 + alpha(river)
    return Question(
        say(
            "IP holds the nuts or air against a bluff-catcher. It bets {turn} of the pot on the turn, and {river} on "
            "the river. In equilibrium, what share of its turn bets are bluffs?",
            turn=percent(turn),
            river=percent(river),
        ),
        steps := Sum(f"1 − 1/({first:.3f} × {second:.3f})", 1 - 1 / streets.bets_per_value([turn, river])),
        say(
            "Each street multiplies the hands that bet by 1 + alpha, and all but the nuts are bluffs: {steps}.",
            steps=steps,
        ),
    )


def price_of_a_draw(outs: int, r: float) -> Question:
    worth, size = 44 * draws.with_implied_odds(outs / 44, r), percent(r)
    river = (
        say("It is hidden by a second draw, and may bet {size} of the pot on the river.", size=size)
        if r
        else say("It is face up.")
    )
    counted = say("The outs count 1 + alpha times, as {worth:.4g}.", worth=worth) if r else ""
    asked = say("What is the largest turn bet that it can call, as a share of the pot?")
    return Question(
        sentences(say("A draw has {outs} outs among 44 cards.", outs=outs), river, asked),
        steps := Sum(f"{worth:.4g}/(44 − {2 * worth:.5g})", draws.price(outs / 44, r) or 0),
        sentences(counted, say("The price is e/(1 − 2e), which in cards is {steps}.", steps=steps)),
    )


def semi_bluffs(outs: int, b: float) -> Question:
    ratio = draws.draws_per_ace(outs / 44, b)
    return Question(
        say(
            "IP bets {b} of the pot on the turn, which is all-in, with the nuts or a draw of {outs} outs among 44 "
            "cards. What ratio of draws to nuts, such as 3:4, leaves a made hand indifferent?",
            b=percent(b),
            outs=outs,
        ),
        steps := Sum(f"{alpha(b):.3f}/(1 − {outs}/44 × {1 + alpha(b):.3f})", ratio),
        say(
            "The draws that will hit count as value bets, so the ratio is alpha/(1 − e(1 + alpha)): {steps}, or "
            "{ratio:.2f} to 1.",
            steps=steps,
            ratio=ratio,
        ),
        is_ratio=True,
    )


def second_place(own: int, one: int, other: int) -> Question:
    total = own + one + other
    ways = " + ".join(f"{winner}/{total} × {own}/{total - winner}" for winner in (one, other))
    return Question(
        say(
            "Three players have {own}, {one} and {other} chips, and you have the {own}. By ICM, how often do you "
            "finish second?",
            own=own,
            one=one,
            other=other,
        ),
        steps := Sum(ways, icm([own, one, other], [0.0, 1.0])[0]),
        say("One of the others wins, and then you win the draw among those left: {steps}.", steps=steps),
    )


def price_under_icm(own: int, one: int, other: int) -> Question:
    risked = min(own, one)
    lose, fold, win = (round(icm([own + x, one - x, other], [50.0, 30, 20])[0], 2) for x in (-risked, 0, risked))
    return Question(
        say(
            "Three are left, playing for $50, $30 and $20. You have {own} chips and face an all-in for {risked}. Your "
            "prize equity is ${fold:.2f} if you fold, ${win:.2f} if you win and ${lose:.2f} if you lose. How often "
            "must you win to call?",
            own=own,
            risked=risked,
            fold=fold,
            win=win,
            lose=lose,
        ),
        steps := Sum(f"{fold - lose:.2f}/{win - lose:.2f}", must_win(fold - lose, win - fold)),
        say(
            "You risk ${fold:.2f} to win ${win:.2f}. Risk over risk plus reward is {steps}.",
            fold=fold - lose,
            win=win - fold,
            steps=steps,
        ),
    )


def calls_for_prizes(behind: int, bystander: int) -> Question:
    spot = nuts_or_air(behind, behind, [bystander], [2, 1, 0], pot=20, bet=behind, air=9)
    steal, check, _, caught = (round(worth, 3) for worth in spot.ip_endings)
    risk, reward = check - caught, steal - check
    return Question(
        say(
            "Under ICM, IP shoves the river with the nuts or air. Its air has prize equity {check} if it checks, "
            "{steal} if a bluff works and {caught:g} if a bluff is called. How often does OOP call, in equilibrium?",
            check=check,
            steal=steal,
            caught=caught,
        ),
        steps := Sum(f"{reward:.3f}/{risk + reward:.3f}", spot.call or 0),
        say(
            "The calls must make a bluff break even. It risks {risk:.3f} to win {reward:.3f}, and reward over risk "
            "plus reward is {steps}.",
            risk=risk,
            reward=reward,
            steps=steps,
        ),
    )


def price_of_a_head(buy_in: int, heads: float, left: float) -> Question:
    half, unpaid = buy_in / 2, knockouts.unpaid(left, 0.5)
    bounty, worth = heads * half, half + half * unpaid
    return Question(
        say(
            "A progressive knockout costs ${buy_in}, and half of that goes on the heads. The prizes are far off, and "
            "{unpaid} of the bounty money is unpaid. What share of a starting stack is a head of ${bounty:g} worth? "
            "Your own share of the chips is too small to count.",
            buy_in=buy_in,
            unpaid=percent(unpaid, 0),
            bounty=bounty,
        ),
        steps := Sum(f"{bounty / 2:g}/({half:g} + {half * unpaid:g})", knockouts.price(bounty, 0.5, 0, worth)),
        say(
            "Half of the head is paid in cash, and a starting stack is worth its prizes and unpaid bounties: {steps}.",
            steps=steps,
        ),
    )


def call_for_a_head(own: int, theirs: int, price: int) -> Question:
    bet, head = min(own, theirs), price * (own >= theirs)
    total = f"{bet - 1} + {bet + 1.5:g} + {head}" if head else f"{bet - 1} + {bet + 1.5:g}"
    steps = Sum(f"{bet - 1}/({total})", must_win(bet - 1, bet + 1.5 + head))
    return Question(
        say(
            "Far from the prizes, the button shoves {theirs}bb, with a bounty whose price is {price}bb. The small "
            "blind folds, and you began with {own}bb in the big blind. What equity do you need to call?",
            theirs=theirs,
            price=price,
            own=own,
        ),
        steps,
        say("You cover, so the bounty joins the pot that you can win: {steps}.", steps=steps)
        if head
        else say("You do not cover, so the bounty does not count: {steps}.", steps=steps),
    )


def bluffs_with_a_head(pot: int, b: float, price: float) -> Question:
    bet, head = pot * b, pot * price
    return Question(
        say(
            "Far from the prizes, IP goes all-in for {bet:g} chips into {pot}, with the nuts or air. The bluff-catcher "
            "covers, and knocking IP out is worth {head:g} chips. How many bluffs does IP make for each value bet?",
            bet=bet,
            pot=pot,
            head=head,
        ),
        steps := Sum(f"{bet:g}/({pot} + {bet:g} + {head:g})", alpha(b / (1 + price))),
        say(
            "They must equal a call's risk over its reward, and the reward now has the bounty in it: {steps}, or "
            "{result:.2f} to 1.",
            steps=steps,
            result=steps.result,
        ),
        is_ratio=True,
    )


def stand_threshold(stack: float, first: str) -> Question:
    row, blind, pot = last_stand(stack, first)[0], POSITION_NAMES[first], 2 * stack
    return Question(
        say(
            "In the last stand you have {stack:g}bb before posting the {blind}, and folding is worth "
            "{fold_value:.2f}bb. How much equity do you need to go all-in?",
            stack=stack,
            blind=blind,
            fold_value=row.fold_value,
        ),
        steps := Sum(f"{row.fold_value:.2f}/{pot:g}", row.threshold),
        say("All-in is worth your equity times a pot of {pot:g}bb, so you need {steps}.", pot=pot, steps=steps),
    )


def price_of_a_call(stack: float) -> Question:
    cost, pot = stack - 1, 2 * stack
    return Question(
        say(
            "Heads-up, both players began with {stack:g}bb. The small blind shoves, and you have posted the big blind. "
            "For chips, how much equity do you need to call?",
            stack=stack,
        ),
        steps := Sum(f"{cost:g}/{pot:g}", must_win(cost, pot - cost)),
        say("You pay {cost:g}bb more, for a pot of {pot:g}bb: {steps}.", cost=cost, pot=pot, steps=steps),
    )


def folds_needed(stack: float, hand: str, caller: str) -> Question:
    q = round(equity(hand, caller), 3)
    called = 2 * stack * q - stack
    return Question(
        say(
            "Heads-up with {stack:g}bb each, you are the small blind with {hand}. If you shove and are called, you "
            "have {q} equity. How often must the big blind fold for a shove to beat folding?",
            stack=stack,
            hand=hand,
            q=percent(q),
        ),
        steps := Sum(f"{-0.5 - called:.2f}/{1 - called:.2f}", must_win(-0.5 - called, 1.5)),
        say(
            "Against folding your 0.5bb, a shove wins 1.5bb if they fold and loses {called:.2f}bb if they call. Risk "
            "over risk plus reward is {steps}.",
            called=-0.5 - called,
            steps=steps,
        ),
    )


def call_with_dead_money(stack: float, ante: float) -> Question:
    risk, pot = stack - 1 - ante, 2 * stack + 0.5 - ante
    posted = say("You began with {stack:g}bb, and have posted the big blind, and there is no ante.", stack=stack)
    if ante:
        posted = say(
            "You began with {stack:g}bb, and have posted the big blind and an ante of {ante:g}bb for the table.",
            stack=stack,
            ante=ante,
        )
    asked = say(
        "A player who covers you shoves, and the small blind folds. For chips, what equity do you need to call?"
    )
    return Question(
        sentences(posted, asked),
        steps := Sum(f"{risk:g}/{pot:g}", must_win(risk, pot - risk)),
        say(
            "A call costs your last {risk:g}bb. The pot is then your {stack:g}bb, the {stack2:g}bb that matches your "
            "bet, and the small blind's 0.5bb. So you need {steps}.",
            risk=risk,
            stack=stack,
            stack2=stack - ante,
            steps=steps,
        ),
    )


def nobody_calls(behind: int, calls: float) -> Question:
    return Question(
        say(
            "You shove with {behind} players behind you. Each calls with {calls} of hands, if nobody has yet. Ignoring "
            "card removal, how often do you win the blinds without a showdown?",
            behind=behind,
            calls=percent(calls),
        ),
        steps := Sum(" × ".join([f"{1 - calls:g}"] * behind), (1 - calls) ** behind),
        say("Every one of them must fold, so it is {steps}.", steps=steps),
    )


def call_for_a_ticket(own: int, short: int) -> Question:
    fold, win = (round(icm([short, 40.5 - x, 19.5, own + x], [100.0] * 3)[3], 1) for x in (-1, own + 0.5))
    return Question(
        say(
            "Four are left for three tickets of $100, and one has only {short}bb. The leader shoves into your {own}bb. "
            "Your equity is ${fold:.2f} if you fold, ${win:.2f} if you call and win, and nothing if you lose. How "
            "often must you win to call?",
            short=short,
            own=own,
            fold=fold,
            win=win,
        ),
        steps := Sum(f"{fold:.1f}/{win:.1f}", must_win(fold, win - fold)),
        say(
            "You risk ${fold:.2f} to win ${win:.2f}. Risk over risk plus reward is {steps}.",
            fold=fold,
            win=win - fold,
            steps=steps,
        ),
    )


def folds_for_a_raise(raise_to: float, antes: float) -> Question:
    risk, reward = raise_to - 0.5, 1.5 + antes
    return Question(
        say(
            "The small blind raises to {raise_to:g}bb, with {antes:g}bb of antes in the pot, and will fold to a "
            "re-shove. The big blind never just calls. How often must it fold for the raise to beat folding?",
            raise_to=raise_to,
            antes=antes,
        ),
        steps := Sum(f"{risk:g}/({risk:g} + {reward:g})", must_win(risk, reward)),
        say(
            "The small blind's 0.5bb is lost by folding too, so the raise risks {risk:g}bb to win {reward:g}bb: "
            "{steps}.",
            risk=risk,
            reward=reward,
            steps=steps,
        ),
    )


def call_a_reshove(stack: int, raise_to: float) -> Question:
    return Question(
        say(
            "With {stack}bb each and no ante, you raise to {raise_to:g}bb from the small blind, and the big blind goes "
            "all-in. What equity do you need to call?",
            stack=stack,
            raise_to=raise_to,
        ),
        steps := Sum(f"{stack - raise_to:g}/{2 * stack}", must_win(stack - raise_to, stack + raise_to)),
        say(
            "The call costs {stack:g}bb more, for a pot of {stack2}bb: {steps}.",
            stack=stack - raise_to,
            stack2=2 * stack,
            steps=steps,
        ),
    )


def raises_with_the_worst(best: float, worst: float) -> Question:
    lead, short = round(best - 0.75, 2), round(0.75 - worst, 2)
    return Question(
        say(
            "The small blind's best hand has {best} equity against the big blind's hand, and its worst hand has "
            "{worst}. It holds them equally often, and always raises the best to 2bb. A call ends the betting. How "
            "often must the worst raise too, for the call to break even?",
            best=percent(best),
            worst=percent(worst),
        ),
        steps := Sum(f"{lead:g}/{short:g}", lead / short),
        say(
            "The call costs 1bb for a pot of 4bb, so the raises must have 75% on average. The best hand has {lead} to "
            "spare, and the worst is {short} short: {steps}.",
            lead=percent(lead),
            short=percent(short),
            steps=steps,
        ),
    )


def against_best_response(b: float, bluffs: float) -> Question:
    folds, calls = akq.ev_playing(b, bluffs, call=0), akq.ev_playing(b, bluffs, call=1)
    return Question(
        say(
            "In AKQ you bet {b} of the pot with every ace and {bluffs} of your queens. What share of the pot do you "
            "get against the best response?",
            b=percent(b),
            bluffs=percent(bluffs),
        ),
        steps := Sum(f"{min(folds, calls):.3f}", akq.guarantee(b, bluffs)),
        say(
            "If K always folds you get (1 + {bluffs:g})/2 = {folds:.3f}, and if it always calls you get ({b:g} − "
            "{bluffs:g} × {b2:g})/2 = {calls:.3f}. K picks the lower: {steps}.",
            bluffs=bluffs,
            folds=folds,
            b=1 + b,
            b2=b,
            calls=calls,
            steps=steps,
        ),
    )


def how_sure(b: float, calls: float) -> Question:
    fair = akq.ev_ip(b)
    gain, risk = akq.ev_playing(b, 1, calls) - fair, fair - akq.guarantee(b, 1)
    return Question(
        say(
            "In AKQ with a bet of {b} of the pot, you think that K calls only {calls} of the time, and plan to bluff "
            "every queen. If you are wrong, K always calls. How sure must you be?",
            b=percent(b),
            calls=percent(calls),
        ),
        steps := Sum(f"{risk:.3f}/{risk + gain:.3f}", must_win(risk, gain)),
        say(
            "The equilibrium gets {fair:.3f}. Always bluffing gets {fair2:.3f} if you are right and 0.5 if you are "
            "wrong, so it risks {risk:.3f} to gain {gain:.3f}. Risk over risk plus gain is {steps}.",
            fair=fair,
            fair2=fair + gain,
            risk=risk,
            gain=gain,
            steps=steps,
        ),
    )


def wins_with_a_blocker(b: float, value: float, bluffs: float) -> Question:
    beats = alpha(b) * (1 - bluffs)
    return Question(
        say(
            "IP bets {b} of the pot, with {b2:.3f} bluffs for each value hand. Your bluff-catcher blocks {value} of "
            "the value hands and {bluffs} of the bluffs. How often does a call win?",
            b=percent(b),
            b2=alpha(b),
            value=percent(value),
            bluffs=percent(bluffs),
        ),
        steps := Sum(f"{beats:.3f}/({beats:.3f} + {1 - value:g})", must_win(beats, 1 - value)),
        say(
            "A call needs {share}. For each value hand that was there, {value:g} are left, beside {b:.3f} × {bluffs:g} "
            "bluffs: {steps}.",
            share=percent(pot_odds(b)),
            value=1 - value,
            b=alpha(b),
            bluffs=1 - bluffs,
            steps=steps,
        ),
    )


def blocker_calls_first(b: float, s: float) -> Question:
    return Question(
        say(
            "In AKQ, {s} of OOP's kings hold a card that blocks aces. IP bets {b} of the pot. How often does a king "
            "with that card call, in equilibrium?",
            s=percent(s),
            b=percent(b),
        ),
        steps := Sum(f"{1 - alpha(b):.3f}/{s:g}", blockers.blocking_value(b, 0.5, s).blocker_calls),
        say(
            "The range calls 1 − alpha = {b:.3f} of the time, and the blockers are enough to do it: {steps}.",
            b=1 - alpha(b),
            steps=steps,
        ),
    )


def bluffs_into_a_blocker(b: float, r: float) -> Question:
    return Question(
        say(
            "IP holds value or air, equally often, and bets {b} of the pot. Only bluff-catchers with a blocker call, "
            "and it removes {r} of IP's value hands. How often does the air bluff, in equilibrium?",
            b=percent(b),
            r=percent(r),
        ),
        steps := Sum(f"{alpha(b):.3f} × {1 - r:g}", blockers.blocking_value(b, r, 0.9).bluffs),
        say(
            "The caller must be indifferent, and it meets only {share} of the value. So it is {steps}.",
            share=percent(1 - r),
            steps=steps,
        ),
    )


def clock_has_rung(stack: int, time: float) -> Question:
    return Question(
        say(
            "In the race of clocks, that of a stack s is still silent at time t with chance e^(−st). You have {stack} "
            "chips. How likely is your clock to have rung by time {time:g}?",
            stack=stack,
            time=time,
        ),
        steps := Sum(f"1 − 2.718^(−{stack * time:g})", 1 - exp(-stack * time)),
        say("It has rung unless it is still silent: {steps}.", steps=steps),
    )


def second_in_a_crowd(own: int, players: int) -> Question:
    total = own + players
    return Question(
        say(
            "You have {own} times the stack of each of {players} others. By ICM, how often do you finish first or "
            "second?",
            own=own,
            players=players,
        ),
        steps := Sum(f"1 − {players}/{total} × {players - 1}/{total - 1}", icm([own, *[1] * players], [1.0, 1.0])[0]),
        say("You miss only if other clocks ring both first and second: {steps}.", steps=steps),
    )


def factor_as_a_price(factor: float, dead: float) -> Question:
    return Question(
        say(
            "Your bubble factor is {factor:g}: a chip lost costs that many times what a chip won gains. A call risks "
            "10bb to win {dead:g}bb. How often must you win?",
            factor=factor,
            dead=10 + dead,
        ),
        steps := Sum(f"{10 * factor:g}/({10 * factor:g} + {10 + dead:g})", must_win(10 * factor, 10 + dead)),
        say("The risk counts {factor:g} times. Risk over risk plus reward is {steps}.", factor=factor, steps=steps),
    )


def mix_of_a_matrix(low: int, calls: int, steals: int, caught: int) -> Question:
    return Question(
        say(
            "In a zero-sum game, the row “never bluff” pays IP {low} against the column “fold” and {calls} against "
            "“call”. The row “always bluff” pays {steals} and {caught}. In equilibrium, how often is that row picked?",
            low=low,
            calls=calls,
            steals=steals,
            caught=caught,
        ),
        steps := Sum(f"{calls - low}/({calls - low} + {steals - caught})", must_win(calls - low, steals - caught)),
        say(
            "The columns must be level. Calling costs OOP {calls} in the first row, and saves it {steals} in the "
            "second: {steps}.",
            calls=calls - low,
            steals=steals - caught,
            steps=steps,
        ),
    )


def error_of_a_pair(b: float, bluffs: float, calls: float) -> Question:
    floor, ceiling = akq.guarantee(b, bluffs), akq.ceiling(b, calls)
    return Question(
        say(
            "In AKQ with a bet of {b} of the pot, A always bets, Q bluffs {bluffs} of the time and K calls {calls}. "
            "What is the exploitability, the average of what the two could gain by a best response, as a share of the "
            "pot?",
            b=percent(b),
            bluffs=percent(bluffs),
            calls=percent(calls),
        ),
        steps := Sum(f"({ceiling:.3f} − {floor:.3f})/2", (ceiling - floor) / 2),
        say(
            "IP's best reply gets {ceiling:.3f}, and OOP's holds IP to {floor:.3f}. Half of the gap is {steps}.",
            ceiling=ceiling,
            floor=floor,
            steps=steps,
        ),
    )


def regrets_matched(check: int, small: int, large: int) -> Question:
    kept = [max(0, regret) for regret in (check, small, large)]
    told = (f"{regret}".replace("-", "−") for regret in (check, small, large))
    return Question(
        say(
            "At one information set the regrets are {} for a check, {} for a small bet and {} for a large one. By "
            "regret matching, how often is the large bet made next round?"
        ).format(*told),
        steps := Sum(f"{large}/({' + '.join(map(str, kept))})", large / sum(kept)),
        say(
            "Actions are played in proportion to their regrets, and a negative one counts as none: {steps}.",
            steps=steps,
        ),
    )


_CHIPS, _DEEP, _SHORT = range(10, 65, 5), (2, 2.5, 3, 4, 5, 6, 8), range(4, 16)
_RARE = [share / 100 for share in range(2, 21, 2)]

TOPICS: Mapping[str, Mapping[Callable[..., Question], Sequence[Sequence[object]]]] = {
    "basics": {
        air_bluffs: (POTS, SIZES),
        catcher_calls: (POTS, SIZES),
        polarised_ev: (POTS, SIZES),
        size_against_aces: ([share / 100 for share in range(3, 36)],),
        queen_calls: (_RARE, SIZES[:8]),
    },
    "applications": {
        size_against_traps: ((1.25, 1.5, *_DEEP, 10, 20),),
        bluff_raises: (_DEEP, SIZES[:8]),
        aces_in_the_small_bet: (_DEEP, SIZES[4:8]),
        size_for_a_hand: ([hand / 100 for hand in range(70, 98)],),
    },
    "streets": {
        size_for_two_streets: (POTS, (1, 1.5, *_DEEP, 12)),
        bluffs_on_the_turn: (SIZES[2:10], SIZES[2:10]),
        price_of_a_draw: ((4, 5, 6, 8, 9), (0, 0.5, 1)),
        semi_bluffs: ((4, 8, 9, 12, 15), SIZES[3:10]),
    },
    "icm": {
        second_place: (_CHIPS, _CHIPS, _CHIPS),
        price_under_icm: (_CHIPS, _CHIPS, _CHIPS),
        calls_for_prizes: (_CHIPS[:5], _CHIPS),
    },
    "bounties": {
        price_of_a_head: ((20, 40, 100, 200), (1, 1.5, 2, 3), (1, 0.81, 0.64, 0.49, 0.36, 0.25)),
        call_for_a_head: (range(8, 22, 2), range(5, 15), range(2, 9)),
        bluffs_with_a_head: (POTS, SIZES[4:], (0.25, 0.5, 1)),
    },
    "push_fold": {
        stand_threshold: (_SHORT, ("SB", "BB")),
        price_of_a_call: (_SHORT,),
        folds_needed: (_SHORT, ("76s", "K5o", "Q8s", "J7o", "54s", "T9o"), ("AKo", "AQs", "TT")),
    },
    "full_table": {
        call_with_dead_money: (_SHORT, (0, 1)),
        nobody_calls: (range(2, 8), (0.05, 0.08, 0.1, 0.12, 0.15, 0.2)),
        call_for_a_ticket: (range(10, 22, 2), range(2, 9)),
    },
    "blind_battle": {
        folds_for_a_raise: ((2, 2.2, 2.5, 3, 3.5), (0, 0.25, 0.5, 0.75, 1)),
        call_a_reshove: (range(10, 26), (2, 2.5, 3)),
        raises_with_the_worst: ((0.8, 0.82, 0.85, 0.88, 0.9), (0.3, 0.35, 0.4, 0.45, 0.5, 0.55)),
    },
    "laboratory": {
        against_best_response: (SIZES, [share / 10 for share in range(11)]),
        how_sure: (SIZES[:8], (0.1, 0.2, 0.25, 0.3, 0.4)),
    },
    "blockers": {
        wins_with_a_blocker: (SIZES[3:], (0.1, 0.2, 0.25, 0.4, 0.5), (0, 0.15, 0.3)),
        blocker_calls_first: (SIZES[5:], (0.6, 0.7, 0.75, 0.8, 0.9)),
        bluffs_into_a_blocker: (SIZES[3:], (0.1, 0.2, 0.25, 0.4, 0.5)),
    },
    "large_fields": {
        clock_has_rung: (_CHIPS, (0.01, 0.02, 0.03, 0.04)),
        second_in_a_crowd: (range(2, 7), range(5, 10)),
        factor_as_a_price: ((1.1, 1.2, 1.4, 1.5, 1.8, 2, 2.5, 3), (1.5, 2, 2.5)),
    },
    "solvers": {
        mix_of_a_matrix: ((3, 4), (5, 6, 7), (8, 9, 10), (0, 1, 2)),
        error_of_a_pair: (SIZES[7:10], (0, 0.1, 0.2, 0.9, 1), (0, 0.1, 0.8, 0.9, 1)),
        regrets_matched: (range(-4, 9), (-3, 1, 2, 5), range(1, 9)),
    },
}
"""For each topic, its kinds of question, each with the values that its arguments may take.

A link names a question by its seed, so a released topic never changes: new kinds go in a new one.
"""
