"""From a transcript to a `History`: play the hand again, and check its pot and its cards."""

import re
from collections import Counter

from ..checks import InputError, refusal
from ..frozen import FrozenDict
from ..language import say
from .betting import Replay
from .dialects import AMOUNT
from .history import History
from .seating import seat_the_table
from .transcript import Transcript, as_chips, as_written, hundredths

MOST_RAKE = 0.15
"""Where a history does not state the rake, a larger hole in the pot is a missing winner."""

_FEE = re.compile(rf"(?:Rake|Jackpot|JP [Ff]ee|Bingo|Fortune|Tax):? \(?({AMOUNT})")
_SIDE_POT = re.compile(rf"Side Pot(?: \d+)?: ({AMOUNT})")


def checked_history(hand: Transcript, number: str, text: str) -> History:
    for stranger in hand.events["stranger"]:
        raise refusal("The line “{line}” is about a player who has no seat.", line=stranger.line)
    seating, tournament = seat_the_table(hand), hand.find("tournament")
    play = Replay(hand, seating)
    for event in hand.events["play"]:
        if event.player:
            play.act(event)
        else:
            play.deal(event)
    winnings = _winnings(hand, play, is_tournament=bool(tournament))
    hero, cards, shown = _hole_cards(hand, play)
    seats = [hand.seats[player] for player in seating.players]
    has_bounties = any(seat.bounty is not None for seat in seats)
    return History(
        site=hand.dialect.site,
        number=number,
        title=hand.heading,
        time=hand.time(),
        is_tournament=bool(tournament),
        tournament=tournament.groupdict().get("id") if tournament else None,
        currency=hand.currency(),
        players=tuple(seating.players),
        stacks=tuple(as_chips(seat.stack) for seat in seats),
        bounties=tuple(as_chips(seat.bounty or 0) for seat in seats) if has_bounties else (),
        small_blind=as_chips(seating.small_blind),
        big_blind=as_chips(seating.big_blind),
        ante=as_chips(seating.ante),
        bb_ante=as_chips(seating.bb_ante),
        hero=hero,
        cards=cards,
        shown=FrozenDict(shown),
        board="".join(play.board),
        posts=tuple(play.posts),
        actions=tuple(play.actions),
        starts=FrozenDict(play.starts),
        total_pot=as_chips(play.pot),
        rake=as_chips(play.pot - sum(winnings.values())),
        winnings=FrozenDict({player: as_chips(won) for player, won in winnings.items()}),
        text=text,
    )


def _winnings(hand: Transcript, play: Replay, is_tournament: bool) -> dict[str, int]:
    """Each winner's share of the pot, checked against every total that the history gives."""
    dialect, events, won = hand.dialect, hand.events, dict.fromkeys(hand.seats, 0)
    for event in events["won"] + events["balance"]:
        won[event.player] += event.amount
    is_empty = len(play.behind) == 1 and sum(map(bool, play.paid.values())) == 1  # a walk, with no small blind
    if not sum(won.values()) and not is_empty:
        raise refusal("It is cut short: it does not say who won the pot.")
    play.end_street()
    if len(play.behind) > 1 and len(play.board) < 5:
        raise refusal("It has a showdown, but not all five cards of the board.")

    def compare(stated: int, counted: int, sentence: str, player: str = "") -> None:
        if stated != counted:
            raise InputError(sentence.format(as_written(stated), as_written(counted), player))

    for event in events["paid"]:
        sentence = say("It says that {2} put in {0}, but the bets come to {1}.")
        compare(event.amount, play.paid.get(event.player, 0), sentence, event.player)
    for event in events["balance"]:
        after = hand.seats[event.player].stack - play.paid.get(event.player, 0) + won[event.player]
        compare(event.to, after, say("It leaves {2} with {0}, but the bets leave {1}."), event.player)
    returned, uncalled = sum(event.amount for event in events["returned"]), sum(play.uncalled.values())
    if dialect.returns_loosely:
        for event in events["returned"]:
            won[event.rest] = won.get(event.rest, 0) + event.amount
    elif events["returned"]:
        compare(returned, uncalled, say("It returns an uncalled bet of {0}, but the bets leave {1} uncalled."))
    may_hold = dialect.wins_may_hold_uncalled and is_tournament and play.seating.ante
    if dialect.wins_hold_uncalled or (may_hold and sum(won.values()) > play.pot):
        won |= {player: won[player] - amount for player, amount in play.uncalled.items()}
    won = {player: share for player, share in won.items() if share}
    for player, share in won.items():
        own = play.staked.get(player, 0)
        out_of_reach = sum([staked - own for staked in play.staked.values() if staked > own])
        if not 0 <= share <= (play.pot - out_of_reach if player in play.behind else 0):
            raise refusal("What {player} collects does not fit the bets.", player=player)

    rake, fees = play.pot - sum(won.values()), []
    for event in events["total"]:
        fees = _FEE.findall(event.rest.replace("No rake", "Rake 0"))
        stated = event.amount + sum(map(hundredths, _SIDE_POT.findall(event.rest)))
        total = play.pot + dialect.total_holds_uncalled * uncalled - dialect.returns_loosely * returned
        total -= 0 if dialect.total_holds_rake else sum(map(hundredths, fees)) if fees else rake
        compare(stated, total, say("It gives the pot as {0}, but the bets come to {1}."))
    if fees or is_tournament or not dialect.takes_rake or not 0 <= rake <= MOST_RAKE * play.pot:
        sentence = say("The winners collect {0}, but there is {1} to be won.")
        compare(sum(won.values()), play.pot - sum(map(hundredths, fees)), sentence)
    return won


def _hole_cards(hand: Transcript, play: Replay) -> tuple[str | None, str | None, dict[str, str]]:
    """The hero, the hero's cards, and all the hole cards that are known."""
    known: dict[str, tuple[str, ...]] = {}
    events = hand.events
    folds = [event for event in events["play"] if event.cards and event.player]
    for event in events["hero"] + events["dealt"] + folds + events["shows"] + events["won"] + events["balance"]:
        if event.cards and event.cards != (cards := known.get(event.player, ())):
            known[event.player] = tuple(dict.fromkeys(cards + event.cards))
    heroes = {event.player for event in events["hero"] if event.cards}
    hero = hand.hero or (heroes.pop() if len(heroes) == 1 else None)
    mine = known.get(hero, ()) if hero is not None else ()
    if hero == "":  # PokerNow says "your hand", and only a showdown tells whose it is
        del known[""]
        hero = next((player for player, cards in known.items() if set(cards) & set(mine)), None)
        known[hero or ""] = tuple(dict.fromkeys(mine + known.get(hero or "", ())))
    if player := next((player for player, cards in known.items() if len(cards) > 2), None):
        raise refusal("It gives {player} more than two cards.", player=player)
    seen = [card for cards in (play.board, *known.values()) for card in cards]
    if len(set(seen)) < len(seen):
        raise refusal("It deals the {most_common} twice.", most_common=Counter(seen).most_common(1)[0][0])
    shown = {player: "".join(known[player]) for player in play.seating.players if len(known.get(player, ())) == 2}
    return hero if hero in play.seating.players else None, "".join(mine) if len(mine) == 2 else None, shown
