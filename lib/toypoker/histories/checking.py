"""From a transcript to a `History`: play the hand again, and check its pot and its cards."""

import re
from collections import Counter

from ..checks import InputError
from ..frozen import FrozenDict
from .betting import Replay
from .dialects import AMOUNT
from .history import History
from .seating import ACTIONS, POSTS, seat_the_table
from .transcript import Event, Transcript, as_chips, as_written, cards_in, hundredths

MOST_RAKE = 0.15
"""Where a history does not state the rake, a larger hole in the pot is a missing winner."""

_FEE = re.compile(rf"(?:Rake|Jackpot|JP [Ff]ee|Bingo|Fortune|Tax):? \(?({AMOUNT})")
_SIDE_POT = re.compile(rf"Side Pot(?: \d+)?: ({AMOUNT})")


def checked_history(hand: Transcript, number: str, text: str) -> History:
    if stranger := next((event for event in hand.events if event.kind == "stranger"), None):
        raise InputError(f"The line “{stranger.line}” is about a player who has no seat.")
    seating, tournament = seat_the_table(hand), hand.find("tournament")
    events: dict[str, list[Event]] = {"posts": []}
    for event in hand.events:
        events.setdefault("posts" if event.kind in POSTS else event.kind, []).append(event)

    play = Replay(hand, seating, events["posts"], sum(hundredths(event.amount) for event in events.get("added", ())))
    for event in hand.events:
        if event.kind in ACTIONS:
            play.act(event)
        elif event.kind in ("street", "board"):
            play.deal(event)
    winnings = _winnings(hand, play, events, is_tournament=bool(tournament))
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


def _winnings(hand: Transcript, play: Replay, events: dict[str, list[Event]], is_tournament: bool) -> dict[str, int]:
    """Each winner's share of the pot, checked against every total that the history gives."""
    dialect, won = hand.dialect, Counter[str]()
    for event in (*events.get("won", ()), *events.get("balance", ())):
        won[event.player] += hundredths(event.amount)
    is_empty = len(play.behind) == 1 and sum(map(bool, play.paid.values())) == 1  # a walk, with no small blind
    if not won.total() and not is_empty:
        raise InputError("It is cut short: it does not say who won the pot.")
    play.end_street()
    if len(play.behind) > 1 and len(play.board) < 5:
        raise InputError("It has a showdown, but not all five cards of the board.")

    def compare(stated: int, counted: int, sentence: str, player: str = "") -> None:
        if stated != counted:
            raise InputError(sentence.format(as_written(stated), as_written(counted), player))

    for event in events.get("paid", ()):
        sentence = "It says that {2} put in {0}, but the bets come to {1}."
        compare(hundredths(event.amount), play.paid.get(event.player, 0), sentence, event.player)
    for event in events.get("balance", ()):
        after = hand.seats[event.player].stack - play.paid.get(event.player, 0) + won[event.player]
        compare(hundredths(event.to), after, "It leaves {2} with {0}, but the bets leave {1}.", event.player)
    returned = sum(hundredths(event.amount) for event in events.get("returned", ()))
    if dialect.returns_loosely:
        for event in events.get("returned", ()):
            won[event.rest or ""] += hundredths(event.amount)
    elif "returned" in events:
        compare(returned, play.uncalled.total(), "It returns an uncalled bet of {0}, but the bets leave {1} uncalled.")
    may_hold = dialect.wins_may_hold_uncalled and is_tournament and play.seating.ante
    if dialect.wins_hold_uncalled or (may_hold and won.total() > play.pot):
        won.subtract(play.uncalled)
    for player, share in won.items():
        out_of_reach = sum(max(0, staked - play.staked.get(player, 0)) for staked in play.staked.values())
        if not 0 <= share <= (play.pot - out_of_reach if player in play.behind else 0):
            raise InputError(f"What {player} collects does not fit the bets.")

    rake, fees = play.pot - won.total(), []
    for event in events.get("total", ()):
        fees = _FEE.findall((event.rest or "").replace("No rake", "Rake 0"))
        stated = hundredths(event.amount) + sum(map(hundredths, _SIDE_POT.findall(event.rest or "")))
        total = play.pot + dialect.total_holds_uncalled * play.uncalled.total() - dialect.returns_loosely * returned
        total -= 0 if dialect.total_holds_rake else sum(map(hundredths, fees)) if fees else rake
        compare(stated, total, "It gives the pot as {0}, but the bets come to {1}.")
    if fees or is_tournament or not dialect.takes_rake or not 0 <= rake <= MOST_RAKE * play.pot:
        sentence = "The winners collect {0}, but there is {1} to be won."
        compare(won.total(), play.pot - sum(map(hundredths, fees)), sentence)
    return {player: won[player] for player in play.seating.players if won[player]}


def _hole_cards(hand: Transcript, play: Replay) -> tuple[str | None, str | None, dict[str, str]]:
    """The hero, the hero's cards, and all the hole cards that are known."""
    known: dict[str, list[str]] = {}
    heroes = set()
    for event in hand.events:
        if event.cards and event.kind not in ("street", "board"):
            cards = known.setdefault(event.player, [])
            cards += [card for card in dict.fromkeys(cards_in(event.cards)) if card not in cards]
            if event.kind == "hero":
                heroes.add(event.player)
    hero = hand.hero or (heroes.pop() if len(heroes) == 1 else None)
    mine = known.get(hero, []) if hero is not None else []
    if hero == "":  # PokerNow says "your hand", and only a showdown tells whose it is
        del known[""]
        hero = next((player for player, cards in known.items() if set(cards) & set(mine)), None)
        known[hero or ""] = list(dict.fromkeys(mine + known.get(hero or "", [])))
    if player := next((player for player, cards in known.items() if len(cards) > 2), None):
        raise InputError(f"It gives {player} more than two cards.")
    seen = [card for cards in (play.board, *known.values()) for card in cards]
    if len(set(seen)) < len(seen):
        raise InputError(f"It deals the {Counter(seen).most_common(1)[0][0]} twice.")
    shown = {player: "".join(known[player]) for player in play.seating.players if len(known.get(player, ())) == 2}
    return hero if hero in play.seating.players else None, "".join(mine) if len(mine) == 2 else None, shown
