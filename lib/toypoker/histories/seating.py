"""Who was dealt in, who had the blinds, and the level: from the posts first, and from the heading only after them."""

from typing import NamedTuple

from ..checks import InputError
from .transcript import Event, Transcript, hundredths

POSTS = {"ante", "small blind", "big blind", "straddle", "post"}
ACTIONS = {"fold", "check", "call", "bet", "all in"}
MOVES = POSTS | ACTIONS
SEEN_IN = {"dealt", "hero", "balance"}


class Lineup(NamedTuple):
    players: list[str]  # the big blind is last
    after_the_flop: list[str]
    small: str | None  # None if the small blind is dead
    small_blind: int
    big_blind: int
    ante: int
    bb_ante: int


def seat_the_table(hand: Transcript) -> Lineup:
    absent = {event.player for event in hand.events if event.kind == "absent"}
    in_hand = {event.player for event in hand.events if event.kind in SEEN_IN} - absent
    in_hand |= {event.player for event in hand.events if event.kind in MOVES}
    ring = sorted(in_hand & hand.seats.keys(), key=lambda player: hand.seats[player].seat)
    if len(ring) < 2:
        raise InputError("It is cut short: fewer than two players take part in it.")
    button = hand.button()
    from_button = sorted(ring, key=lambda player: hand.seats[player].seat <= (button or 0))
    if hand.dialect.leaves_out_blinds and button and not any(event.kind.endswith("blind") for event in hand.events):
        _write_in_blinds(hand, from_button)
    posts = [event for event in hand.events if event.kind in POSTS]
    small, big = _blinds(hand, posts, ring, from_button if button is not None else None)
    players = round_from(ring, big)
    # Heads-up the big blind is first after the flop, unless a site gives it the button.
    is_big_first = hand.seats[big].seat != button if len(ring) == 2 else not small
    after_the_flop = round_from(ring, players[-2 if is_big_first else -3 % len(ring)])
    return Lineup(players, after_the_flop, small, *_level(hand, posts, small, big))


def round_from(ring: list[str], player: str) -> list[str]:
    """Round the table from this player's left, ending with the player."""
    cut = ring.index(player) + 1
    return ring[cut:] + ring[:cut]


def _write_in_blinds(hand: Transcript, from_button: list[str]) -> None:
    """A wrong guess here cannot pass: the turns, the calls and the pot would not fit it."""
    small, big = from_button[:2] if len(from_button) > 2 else from_button[::-1]
    antes = {event.player: hundredths(event.amount) for event in hand.events if event.kind == "ante"}
    if antes.get(from_button[0]) == hand.seats[from_button[0]].stack:  # that may be why there are none
        return
    for kind, player, level in zip(("small blind", "big blind"), (small, big), hand.level(), strict=False):
        amount = f"{min(level, hand.seats[player].stack - antes.get(player, 0)) / 100:.2f}"
        hand.events.append(Event(kind, player, kind, amount, None, None, None, None, None))


def _blinds(
    hand: Transcript, posts: list[Event], ring: list[str], from_button: list[str] | None
) -> tuple[str | None, str]:
    """A newcomer may post a second big blind, and a player who is all-in on the ante posts none."""
    smalls, bigs = ([post.player for post in posts if post.kind == kind] for kind in ("small blind", "big blind"))
    antes = (post for post in posts if post.kind == "ante")
    broke = {post.player for post in antes if hundredths(post.amount) == hand.seats[post.player].stack}
    if bigs:
        big = next((player for player in bigs if round_from(ring, player)[-2] in smalls[:1]), bigs[0])
    elif smalls:
        big = round_from(ring, smalls[0])[0]
    elif from_button and broke:
        big = from_button[1 if len(ring) > 2 and from_button[1] in broke else 0]
    else:
        raise InputError("Nobody posts a blind in it.")
    before = round_from(ring, big)[-2]
    has_room = len(ring) == 2 or not from_button or big != from_button[0]
    is_due = has_room and from_button and (len(ring) > 2 or len(hand.seats) == 2) and big not in broke
    if is_due and before not in {*smalls, *bigs, *broke}:
        raise InputError(f"{before} is in the small blind, and does not post it.")
    return before if before in smalls or (before in broke and has_room) else None, big


def _level(hand: Transcript, posts: list[Event], small: str | None, big: str) -> tuple[int, int, int, int]:
    """A post that leaves chips behind shows the level. One that does not shows only the least that it can be."""
    left = {player: seat.stack for player, seat in hand.seats.items()}
    full, least = dict.fromkeys(POSTS, 0), dict.fromkeys(POSTS, 0)
    for post in posts:
        left[post.player] -= (amount := hundredths(post.amount))
        if post.kind == "ante" or (post.kind, post.player) in (("small blind", small), ("big blind", big)):
            least[post.kind] = max(least[post.kind], amount)
            full[post.kind] = max(full[post.kind], amount if left[post.player] > 0 else 0)
    stated_small, stated_big, stated_ante = hand.level()
    small_blind, big_blind = full["small blind"], full["big blind"]
    if small_blind not in (0, stated_small) or big_blind not in (0, stated_big):
        stated_small = stated_big = stated_ante = 0
    big_blind = big_blind or stated_big or _first_limp(hand, left) or 2 * small_blind
    if not big_blind:
        raise InputError("It does not show the size of the blinds, since neither was posted in full.")
    big_blind = max(big_blind, least["big blind"])
    small_blind = max(small_blind or stated_small or big_blind // 2, least["small blind"]) if small else 0
    if small_blind > big_blind:
        raise InputError("Its small blind is larger than its big blind.")
    if {post.player for post in posts if post.kind == "ante"} == {big}:
        return small_blind, big_blind, 0, full["ante"] or max(least["ante"], stated_ante or big_blind)
    return small_blind, big_blind, full["ante"] or (least["ante"] and max(least["ante"], stated_ante)), 0


def _first_limp(hand: Transcript, left: dict[str, int]) -> int:
    """What it cost to call a short big blind, if a player outside the blinds did so in full before any raise."""
    blinds = {event.player for event in hand.events if event.kind in POSTS - {"ante"}}
    first = next((event for event in hand.events if event.kind in ACTIONS - {"fold"}), None)
    if not first or first.kind != "call" or first.player in blinds or any(e.kind == "straddle" for e in hand.events):
        return 0
    amount = hundredths(first.amount or first.to)
    return amount if amount < left[first.player] else 0
