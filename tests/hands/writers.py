"""A `Deal` as each site would write it."""

import csv
import io
from datetime import timedelta
from functools import partial
from xml.sax.saxutils import escape, quoteattr

from .dealer import STREETS


def money(deal, sign="$", chips="{}", after=""):
    """How this site writes an amount."""
    if deal.tournament:
        return chips.format
    return lambda cents: f"{sign}{cents / 100:.2f}".removesuffix(".00") + after


def by_seat(deal):
    return sorted(deal.seats.items(), key=lambda item: item[1])


def said(step, words, m, all_in=""):
    """A step in a site's words, in which {0} is what it adds, {1} what it reaches, and {2} its rise."""
    return words[step.kind].format(m(step.amount), m(step.total), m(step.total - step.over)) + all_in * step.all_in


def played(deal, act, street, returned=None):
    """The betting and the board. `street` is given a street's name, the earlier cards and the new ones."""
    lines, seen = [], 0
    for name in deal.starts:
        if cards := STREETS[name]:
            lines.append(street(name, deal.board[:seen], deal.board[seen:cards]))
        lines += [act(step) for step in deal.actions if step.street == name]
        if returned and deal.uncalled and deal.uncalled[0] == name:
            lines.append(returned(*deal.uncalled[1:]))
        seen = cards
    return lines


def both_blinds(deal):
    """The posts, with a dead small blind and its live big blind as one step of the kind "dead"."""
    dead = {step.player: step.amount for step in deal.posts if step.kind == "dead"}
    posts = [step for step in deal.posts if step.kind != "dead"]
    joined = [step.kind == "post" and step.player in dead for step in posts]
    return [
        step._replace(kind="dead", amount=step.amount + dead[step.player]) if join else step
        for step, join in zip(posts, joined, strict=True)
    ]


def starred(name, old, new, colon=""):
    return f"*** {name.upper()} ***{colon} " + " ".join(f"[{' '.join(cards)}]" for cards in (old, new) if cards)


def with_uncalled(deal):
    wins = {player: deal.won.get(player, 0) + deal.returned(player) for player in deal.players}
    return {player: share for player, share in wins.items() if share}


def summary(deal, m, wins):
    lines = [f"Board [{' '.join(deal.board)}]"] if deal.board else []
    for player, seat in by_seat(deal):
        if player in deal.shown:
            end = f"won {m(wins[player])} with a pair" if player in wins else "lost with a pair"
            lines.append(f"Seat {seat}: {player} showed [{' '.join(deal.hole[player])}] and {end}")
        elif player in deal.live:
            lines.append(f"Seat {seat}: {player} did not show and won {m(wins.get(player, 0))}")
        elif player != deal.sitter:
            lines.append(f"Seat {seat}: {player}{' (button)' * (seat == deal.button)} folded before Flop")
    return lines


PLAIN = {"fold": "folds", "check": "checks", "call": "calls {0}", "bet": "bets {0}", "raise": "raises {2} to {1}"}
PLAIN |= {"ante": "posts ante {0}", "small blind": "posts small blind {0}", "big blind": "posts big blind {0}"}
ALL_IN = " and is all-in"


def pokerstars(deal, site="PokerStars Hand #", chips="{}", clock="ET", chat=True):
    m, is_gg, wins = money(deal, chips=chips), site.startswith("Poker Hand"), deal.won
    words = PLAIN | {"ante": "posts the ante {0}", "straddle": "posts straddle {0}", "post": "posts big blind {0}"}
    words |= {"dead": "posts small & big blinds {0}"}
    blinds = f"({m(deal.small_blind)}/{m(deal.big_blind)})"
    game = f"Tournament #{deal.event}, $5+$0.50 USD Hold'em No Limit - Level IV {blinds}"
    game = game if deal.tournament else f" Hold'em No Limit {blinds}"
    lines = [f"{site}{deal.number}: {game} - {deal.time:%Y/%m/%d %H:%M:%S} {clock}".rstrip()]
    lines.append(f"Table 'Vega' {deal.most_seats}-max Seat #{deal.button} is the button")
    for player, seat in by_seat(deal):
        bounty = f", ${deal.bounties[player] / 100:.2f} bounty" if deal.bounties else ""
        out = " out of hand (moved from another table into small blind)" * (player == deal.sitter)
        lines.append(f"Seat {seat}: {player} ({m(deal.stacks[player])} in chips{bounty}){out}")

    def act(step):
        return f"{step.player}: {said(step, words, m, ALL_IN)}"

    def returned(player, amount):
        return f"Uncalled bet ({m(amount)}) returned to {player}"

    lines += [*map(act, both_blinds(deal)), "*** HOLE CARDS ***"]
    lines.append(f"Dealt to {deal.hero} [{' '.join(deal.hole[deal.hero])}]")
    lines += [f"Dealt to {player} " for player in deal.players if is_gg and player != deal.hero]
    lines += [f'{deal.players[0]} said, "{deal.players[1]}: raises 20 to 40"'] * chat
    is_loose = clock == "JST" and deal.shown  # Poker Chase's exports often leave an uncalled bet in the pot
    wins = with_uncalled(deal) if is_loose else wins
    lines += played(deal, act, starred, None if is_loose else returned)
    lines += [f"{player}: shows [{' '.join(deal.hole[player])}] (a pair)" for player in deal.shown]
    lines += [f"{player} collected {m(share)} from pot" for player, share in wins.items()]
    fees = f"Rake {m(deal.rake - deal.rake // 3)} | Jackpot {m(deal.rake // 3)}" if is_gg else f"Rake {m(deal.rake)}"
    lines += ["*** SUMMARY ***", f"Total pot {m(sum(wins.values()) + deal.rake)} | {fees}"]
    return "\n".join(lines + summary(deal, lambda share: f"({m(share)})", wins))


def winamax(deal):
    m, wins = money(deal, sign="", after="€"), with_uncalled(deal)
    words = PLAIN | {"post": "posts big blind {0} out of position", "dead": "posts small blind {0} out of position"}
    game, table = (
        ('Tournament "Tea" buyIn: 9€ + 1€ level: 3', "Tea(77)#001") if deal.tournament else ("CashGame", "Nice")
    )
    level = "/".join(m(amount) for amount in (deal.ante, deal.small_blind, deal.big_blind) if amount)
    when = f"{deal.time:%Y/%m/%d %H:%M:%S} UTC"
    lines = [f"Winamax Poker - {game} - HandId: #{deal.number} - Holdem no limit ({level}) - {when}"]
    lines.append(f"Table: '{table}' 10-max (real money) Seat #{deal.button} is the button")
    for player, seat in by_seat(deal):
        bounty = f", {deal.bounties[player] / 100:.2f}€ bounty" if deal.bounties else ""
        lines.append(f"Seat {seat}: {player} ({m(deal.stacks[player])}{bounty})")

    def act(step):
        return f"{step.player} {said(step, words, m, ALL_IN)}"

    lines += ["*** ANTE/BLINDS ***", *map(act, deal.posts), f"Dealt to {deal.hero} [{' '.join(deal.hole[deal.hero])}]"]
    lines += ["*** PRE-FLOP ***", *played(deal, act, starred)]
    lines += [f"{player} shows [{' '.join(deal.hole[player])}] (One pair : 3)" for player in deal.shown]
    lines += [f"{player} collected {m(share)} from side pot 1" for player, share in wins.items()]
    rake = f"Rake {m(deal.rake)}" if deal.rake else "No rake"
    return "\n".join(
        [*lines, "*** SUMMARY ***", f"Total pot {m(sum(wins.values()))} | {rake}", *summary(deal, m, wins)]
    )


def wpn(deal):
    m = money(deal, chips="{}.00")
    words = PLAIN | {"raise": "raises {0} to {1}", "post": "posts {0}", "dead": "posts dead {0}"}
    words |= {"small blind": "posts the small blind {0}", "big blind": "posts the big blind {0}"}
    blinds, when = f"{m(deal.small_blind)}/{m(deal.big_blind)}", f"{deal.time:%Y/%m/%d %H:%M:%S} UTC"
    lines = [f"Hand #{deal.number} - Holdem (No Limit) - {blinds} - {when}"]
    if deal.tournament:
        lines = [f"Game Hand #{deal.number} - Tournament #77 - Holdem(No Limit) - Level 4 ({blinds})- {when}"]
    lines.append(f"Table '9' 10-max Seat #{deal.button} is the button")
    lines += [f"Seat {seat}: {player} ({m(deal.stacks[player])})" for player, seat in by_seat(deal)]

    def act(step):
        return f"{step.player} {said(step, words, m, ALL_IN)}"

    lines += [*map(act, both_blinds(deal)), "*** HOLE CARDS ***"]
    lines.append(f"Dealt to {deal.hero} [{' '.join(deal.hole[deal.hero])}]")
    lines += played(deal, act, starred, lambda player, amount: f"Uncalled bet ({m(amount)}) returned to {player}")
    lines += [f"{player} collected {m(share)} from main pot" for player, share in deal.won.items() if deal.shown]
    fees = "" if deal.tournament else f" | Rake {m(deal.rake - deal.rake // 3)} | JP Fee {m(deal.rake // 3)}"
    lines += ["*** SUMMARY ***", f"Total pot {m(deal.pot - deal.rake)}{fees}"]
    return "\n".join(lines + summary(deal, m, deal.won))


def old_wpn(deal):
    m = money(deal, sign="")
    words = {"fold": "folds", "check": "checks", "call": "calls ({0})", "bet": "bets ({0})", "raise": "raises ({0})"}
    words |= {"ante": "ante ({0})", "small blind": "has small blind ({0})", "big blind": "has big blind ({0})"}
    words |= {"straddle": "straddle ({0})", "post": "posts ({0})", "dead": "posts ({0}) as a dead bet"}
    table = "$5 Regular, Table 1" if deal.tournament else "Opal"
    lines = [f"Game started at: {deal.time:%Y/%m/%d %H:%M:%S}"]
    lines += [f"Game ID: {deal.number} {m(deal.small_blind)}/{m(deal.big_blind)} {table} (Hold'em)"]
    lines += [f"Seat {deal.button} is the button"]
    lines += [f"Seat {seat}: {player} ({m(deal.stacks[player])})." for player, seat in by_seat(deal)]
    lines += [f"Player {step.player} {said(step, words, m)}" for step in deal.posts]
    for player in deal.players:
        for card in deal.hole[player]:
            lines.append(f"Player {player} received " + (f"card: [{card}]" if player == deal.hero else "a card."))
    lines += played(
        deal,
        lambda step: f"Player {step.player} " + (f"allin ({m(step.amount)})" if step.all_in else said(step, words, m)),
        partial(starred, colon=":"),
        lambda player, amount: f"Uncalled bet ({m(amount)}) returned to {player}",
    )
    lines += [
        "------ Summary ------",
        f"Pot: {m(deal.pot - deal.rake)}" + f". Rake {m(deal.rake)}" * (not deal.tournament),
    ]
    for player in deal.players:
        cards = f"shows: One pair [{' '.join(deal.hole[player])}]. " if player in deal.shown else "does not show cards."
        sums = f"Bets: {m(deal.paid(player) - deal.returned(player))}. Collects: {m(deal.won.get(player, 0))}. Wins: 0."
        lines.append(f"{'*' * (player in deal.won)}Player {player} {cards}{sums}")
    return "\n\n".join(lines).replace("[T", "[10")


def positions(deal):
    """Ignition's names for the players."""
    blinds = ["Dealer", "Big Blind"] if len(deal.players) == 2 else ["Small Blind"] * deal.has_small + ["Big Blind"]
    has_dealer = len(deal.players) > 2 and deal.button in deal.seats.values()
    late = ["Dealer"] * has_dealer + blinds
    early = [f"UTG+{i}".removesuffix("+0") for i in range(len(deal.players) - len(late))]
    return dict(zip(deal.players, early + late, strict=True))


def ignition(deal):
    m, deal.names = money(deal, chips="{:,}"), positions(deal)
    name = {player: place + " [ME]" * (player == deal.hero) for player, place in deal.names.items()}
    words = {"fold": "Folds", "check": "Checks", "call": "Call {0}", "bet": "Bets {0}", "raise": "Raises {0} to {1}"}
    words |= {"ante": "Ante chip {0}", "small blind": "Small blind {0}", "big blind": "Big blind {0}"}
    words |= {"post": "Posts chip {0}", "dead": "Posts dead chip {0}"}
    all_in = dict.fromkeys(words, "All-in {0}") | {"raise": "All-in(raise) {0} to {1}"}
    game = f": HOLDEM Tournament #77 TBL#2, Normal- Level 4 ({deal.small_blind}/{deal.big_blind})"
    game = game if deal.tournament else " TBL#31 HOLDEM No Limit"
    lines = [f"Ignition Hand #{deal.number}{game} - {deal.time:%Y-%m-%d %H:%M:%S}"]
    for (player, _), entry in zip(by_seat(deal), deal.rng.sample(range(1, 999), 10), strict=False):
        lines.append(f"Seat {entry}: {name[player]} ({m(deal.stacks[player])} in chips)")

    def act(step):
        return f"{name[step.player]} : {said(step, all_in if step.all_in else words, m)}"

    lines += [f"{name[player]} : Set dealer [1]" for player in deal.players if deal.names[player] == "Dealer"]
    lines += [*map(act, both_blinds(deal)), "*** HOLE CARDS ***"]
    lines += [f"{name[player]} : Card dealt to a spot [{' '.join(deal.hole[player])}]" for player in deal.players]
    lines += played(deal, act, starred, lambda who, back: f"{name[who]} : Return uncalled portion of bet {m(back)}")
    lines += [f"{name[player]} : Hand Result {m(share)}" for player, share in deal.won.items()]
    return "\n".join([*lines, "*** SUMMARY ***", f"Total Pot({m(deal.pot)})"])


def bracketed(left="[", right="]"):
    words = {"call": "calls", "bet": "bets", "raise": "raises", "post": "posts big blind"}
    words |= {kind: f"posts {kind}" for kind in ("ante", "small blind", "big blind")}
    return {"fold": "folds", "check": "checks"} | {kind: f"{verb} {left}{{0}}{right}" for kind, verb in words.items()}


def dealing(deal, act, posts, colon=""):
    lines = [
        *map(act, posts),
        "** Dealing down cards **",
        f"Dealt to {deal.hero} [ {', '.join(deal.hole[deal.hero])} ]",
    ]
    return lines + played(deal, act, lambda name, _, new: f"** Dealing {name.title()} ** {colon}[ {', '.join(new)} ]")


def eights(deal):
    """With a Romanian's numbers."""
    plain = money(deal, sign="", chips="{:,}")

    def m(amount):
        return plain(amount).translate(str.maketrans(",.", ".,")) + "\xa0$"

    words = bracketed() | {"dead": f"posts dead blind [{m(deal.small_blind)} + {m(deal.big_blind)}]"}
    lines = [f"***** 888poker Hand History for Game {deal.number} *****"]
    lines += [f"{m(deal.small_blind)}/{m(deal.big_blind)} Blinds No Limit Holdem - *** {deal.time:%d %m %Y %H:%M:%S}"]
    lines += [
        "Tournament #77 4,57 $ + 0,43 $ - Table #1 (Real Money)" if deal.tournament else "Table Iasi (Real Money)"
    ]
    lines += [f"Seat {deal.button} is the button", f"Total number of players : {len(deal.seats)}"]
    lines += [f"Seat {seat}: {player} ( {m(deal.stacks[player])} )" for player, seat in by_seat(deal)]
    lines += [*dealing(deal, lambda step: f"{step.player} {said(step, words, m)}", both_blinds(deal)), "** Summary **"]
    lines += [f"{player} shows [ {', '.join(deal.hole[player])} ]" for player in deal.shown]
    return "\n".join(lines + [f"{player} collected [ {m(share)} ]" for player, share in deal.won.items()])


def party_seats(deal, m, space):
    seats = deal.rng.sample(by_seat(deal), len(deal.seats))
    lines = [f"Total number of players : {len(seats)}/10"]
    return lines + [f"Seat {seat}: {player} ({space}{m(deal.stacks[player])}{space})" for player, seat in seats]


def old_partypoker(deal):
    m, words = money(deal, chips="{:,}", after=" USD"), bracketed() | {"dead": "posts big blind + dead [{0}]."}
    game = f"{m(deal.small_blind)}/{m(deal.big_blind)} NL Texas Hold'em"
    if deal.tournament:
        level = f"{deal.small_blind:,}/{deal.big_blind:,}".replace(",", " ")
        game = f"NL Texas Hold'em $1 USD Buy-in Trny:77 Level:4  Blinds({level})"
    lines = [f"***** Hand History for Game {deal.number} *****", f"{game} - {deal.time:%A, %B %d, %H:%M:%S EDT %Y}"]
    lines += ["Table Troy (Real Money)", f"Seat {deal.button} is the button", *party_seats(deal, m, " ")]

    def act(step):
        is_all_in = step.all_in and step.kind in ("call", "bet", "raise")
        return f"{step.player} " + (f"is all-In  [{m(step.amount)}]" if is_all_in else said(step, words, m))

    lines += [*dealing(deal, act, both_blinds(deal)), f"{deal.players[0]}: {deal.players[1]} wins 500 chips"]
    lines += [f"{player} shows [ {', '.join(deal.hole[player])} ]a pair of Sixes." for player in deal.shown]
    unit = " chips" * deal.tournament
    return "\n".join(lines + [f"{player} wins {m(share)}{unit}" for player, share in with_uncalled(deal).items()])


def partypoker(deal):
    m, bare, wins = money(deal), money(deal, sign=""), with_uncalled(deal)
    words = bracketed("(", ")") | {"raise": "raises {0} to {1}"}
    game = "Tourney Texas Holdem Game Table (NL) (MTT Tournament #77) (Buyin $3.0 + $0.3)"
    game = game if deal.tournament else "Texas Holdem Game Table (NL)"
    lines = [f"***** Hand History For Game {deal.number} *****"]
    lines += [f"{bare(deal.small_blind)}/{bare(deal.big_blind)} {game} - {deal.time:%a %b %d %H:%M:%S EDT %Y}"]
    lines += [f"Table Troy (Real Money) -- Seat {deal.button} is the button", *party_seats(deal, m, "")]
    lines += dealing(deal, lambda step: f"{step.player} {said(step, words, bare)}", deal.posts, colon=":  ")
    lines += [
        "** Summary **",
        f"Main Pot: {m(deal.pot - deal.rake)}" + f" Rake: {m(deal.rake)}" * (not deal.tournament),
    ]
    for player in deal.players:
        paid, won = deal.paid(player), wins.get(player, 0)
        result = f"bet {m(paid)}, collected {m(won)}, net +{m(abs(won - paid))}" if won else f"lost {m(paid)}"
        cards = f"[ {', '.join(deal.hole[player])} ] [ a pair -- Ad,Ah ]" if player in deal.shown else ""
        lines.append(f"{player} balance {m(deal.stacks[player] - paid + won)}, {result}{cards}")
    return "\n".join(lines)


def ipoker(deal, version=""):
    m, wins = money(deal, sign="€", chips="{:,}"), deal.won if version else with_uncalled(deal)
    kinds = {"fold": 0, "small blind": 1, "big blind": 2, "post": 2, "dead": 2, "call": 3, "check": 4, "bet": 5}
    kinds |= {"ante": 15, "raise": 23}
    steps = list(enumerate(both_blinds(deal) + deal.actions, 1))

    def actions(chosen):
        for number, step in deal.rng.sample(chosen, len(chosen)):
            kind = 7 if step.all_in and step.kind in ("call", "bet") else kinds[step.kind]
            amount = m(step.total if kind == 23 else step.amount)
            yield f'<action no="{number}" player={quoteattr(step.player)} type="{kind}" sum="{amount}"/>'

    def cards(cards):
        return " ".join(card[1].upper() + card[0].replace("T", "10") for card in cards)

    blinds = "" if deal.tournament else f" {m(deal.small_blind)}/{m(deal.big_blind)}"
    lines = ['<?xml version="1.0" encoding="utf-8"?>', '<session sessioncode="5">', f"<general>{version}"]
    lines += [f"<gametype>Holdem NL{blinds}</gametype><tablename>Mini, 77</tablename>"]
    lines += ["<tournamentname>Mini</tournamentname><totalbuyin>€1</totalbuyin>"] * deal.tournament
    lines += [f"<nickname>{escape(deal.hero)}</nickname>", "</general>", f'<game gamecode="{deal.number}">']
    lines += [f"<general><startdate>{deal.time}</startdate><players>"]
    for player, seat in by_seat(deal):
        sums = f'chips="{m(deal.stacks[player])}" win="{m(wins.get(player, 0))}" bet="{m(deal.paid(player))}"'
        lines.append(f'<player seat="{seat}" name={quoteattr(player)} dealer="{seat == deal.button:d}" {sums}/>')
    posts = len(steps) - len(deal.actions)
    lines += ["</players></general>", '<round no="0">', *actions(steps[:posts]), "</round>"]
    for number, street in enumerate(deal.starts, 1):
        lines.append(f'<round no="{number}">')
        if end := STREETS[street]:
            lines.append(f'<cards type="{street.title()}">{cards(deal.board[end - 1 if end > 3 else 0 : end])}</cards>')
        for player in deal.players * (not end):
            hole = cards(deal.hole[player]) if player in (deal.hero, *deal.shown) else "X X"
            lines.append(f'<cards type="Pocket" player={quoteattr(player)}>{hole}</cards>')
        lines += [*actions([pair for pair in steps[posts:] if pair[1].street == street]), "</round>"]
    return "\n".join([*lines, "</game>", "</session>"])


def pokernow(deal):
    m, deal.names = money(deal, sign=""), {player: f"{player} @ x{seat}" for player, seat in by_seat(deal)}
    name = {player: f'"{full}"' for player, full in deal.names.items()}
    words = PLAIN | {"call": "calls {1}", "raise": "raises to {1}", "ante": "posts an ante of {0}"}
    words |= {kind: f"posts a {kind} of {{0}}" for kind in ("small blind", "big blind", "straddle")}
    words |= {"post": "posts a missed big blind of {0}", "dead": "posts a missing small blind of {0}"}

    def cards(cards):
        return ", ".join(cards).replace("T", "10").translate(str.maketrans("cdhs", "♣♦♥♠"))

    def act(step):
        return f"{name[step.player]} {said(step, words, m, ' and go all in')}"

    dealer = next((f"dealer: {name[player]}" for player, seat in by_seat(deal) if seat == deal.button), "dead button")
    stacks = " | ".join(f"#{seat} {name[player]} ({m(deal.stacks[player])})" for player, seat in by_seat(deal))
    entries = [f"-- starting hand #{deal.number} (id: abc)  (No Limit Texas Hold'em) ({dealer}) --"]
    entries += [f"Player stacks: {stacks}", f"Your hand is {cards(deal.hole[deal.hero])}", *map(act, deal.posts)]
    entries += played(
        deal,
        act,
        lambda street, old, new: f"{street.title()}: {cards(old)} [{cards(new)}]",
        lambda player, amount: f"Uncalled bet of {m(amount)} returned to {name[player]}",
    )
    entries += [f"{name[player]} shows a {cards(deal.hole[player])}." for player in deal.shown]
    entries += [f"{name[player]} collected {m(share)} from pot" for player, share in deal.won.items()]
    entries.append(f"-- ending hand #{deal.number} --")
    times = [deal.time + timedelta(milliseconds=100 * i) for i in range(len(entries))]
    rows = [
        (entry, f"{at:%Y-%m-%dT%H:%M:%S.%f}"[:-3] + "Z", f"{at:%j%H%M%S%f}")
        for entry, at in zip(entries, times, strict=True)
    ]
    log = io.StringIO()
    csv.writer(log, lineterminator="\n").writerows([("entry", "at", "order"), *reversed(rows)])
    return log.getvalue().rstrip()


OUT_OF_TURN = ("post", "dead")
NEW_IPOKER = "<client_version>24.7</client_version>"
WRITERS = {
    "pokerstars": (pokerstars, {"extras": ("bounty", "bb_ante", "straddle", "sitter", *OUT_OF_TURN)}),
    "poker chase": (partial(pokerstars, clock="JST", chat=False), {"tournament": True}),
    "ggpoker": (
        partial(pokerstars, site="Poker Hand #", chips="{:,}", clock="", chat=False),
        {"extras": ("bb_ante", "straddle")},
    ),
    "winamax": (winamax, {"extras": ("bounty", "sitter", *OUT_OF_TURN)}),
    "wpn": (wpn, {"extras": ("sitter", *OUT_OF_TURN)}),
    "old wpn": (old_wpn, {"extras": ("straddle", "sitter", *OUT_OF_TURN)}),
    "ignition": (ignition, {"extras": OUT_OF_TURN, "one_full_blind": True}),
    "888poker": (eights, {"extras": ("sitter", *OUT_OF_TURN)}),
    "partypoker": (partypoker, {"extras": ("bb_ante", "sitter", "post")}),
    "old partypoker": (old_partypoker, {"extras": ("sitter", *OUT_OF_TURN)}),
    "ipoker": (partial(ipoker, version=NEW_IPOKER), {"extras": ("sitter", *OUT_OF_TURN), "one_full_blind": True}),
    "old ipoker": (ipoker, {"extras": ("sitter", *OUT_OF_TURN), "one_full_blind": True}),
    "pokernow": (
        pokernow,
        {"tournament": False, "rake": 0, "extras": ("straddle", *OUT_OF_TURN), "one_full_blind": True},
    ),
}
