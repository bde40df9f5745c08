"""Who was dealt in, who had the blinds, and the level: from the posts first, and from the heading only after them."""

from typing import NamedTuple

from ..checks import refusal
from .transcript import Event, Transcript


class Lineup(NamedTuple):
    players: list[str]  # the big blind is last
    after_the_flop: list[str]
    small: str | None  # None if the small blind is dead
    small_blind: int
    big_blind: int
    ante: int
    bb_ante: int


def seat_the_table(hand: Transcript) -> Lineup:
    events = hand.events
    in_hand = hand.seen | {event.player for kind in ("dealt", "hero", "balance") for event in events[kind]}
    in_hand -= {event.player for event in events["absent"]}
    in_hand |= {event.player for event in events["posts"] + events["play"]}
    ring = sorted(in_hand & hand.seats.keys(), key=lambda player: hand.seats[player].seat)
    if len(ring) < 2:
        raise refusal("It is cut short: fewer than two players take part in it.")
    button = hand.button()
    from_button = sorted(ring, key=lambda player: hand.seats[player].seat <= (button or 0))
    posts = events["posts"]
    if hand.dialect.posts_all_in_unnamed:
        _name_the_posts(posts)
    if hand.dialect.leaves_out_blinds and button and not any(post.kind.endswith("blind") for post in posts):
        _write_in_blinds(hand, from_button)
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


def _name_the_posts(posts: list[Event]) -> None:
    """An all-in before the deal is the player's ante if that is still due, and otherwise a blind."""
    anted = {post.player for post in posts if post.kind == "ante"}
    for i, post in enumerate(posts):
        if post.all_in:
            blind = "big blind" if post.player == "Big Blind" else "small blind"
            posts[i] = post._replace(kind="ante" if anted and post.player not in anted else blind)


def _write_in_blinds(hand: Transcript, from_button: list[str]) -> None:
    """A wrong guess here cannot pass: the turns, the calls and the pot would not fit it."""
    small, big = from_button[:2] if len(from_button) > 2 else from_button[::-1]
    antes = {post.player: post.amount for post in hand.events["posts"]}
    if antes.get(from_button[0]) == hand.seats[from_button[0]].stack:  # that may be why there are none
        return
    for kind, player, level in zip(("small blind", "big blind"), (small, big), hand.level(), strict=False):
        amount = min(level, hand.seats[player].stack - antes.get(player, 0))
        hand.events["posts"].append(Event(player, kind, kind, amount))


def _blinds(
    hand: Transcript, posts: list[Event], ring: list[str], from_button: list[str] | None
) -> tuple[str | None, str]:
    """A newcomer may post a second big blind, and a player who is all-in on the ante posts none."""
    smalls, bigs = ([post.player for post in posts if post.kind == kind] for kind in ("small blind", "big blind"))
    broke = {post.player for post in posts if post.kind == "ante" and post.amount == hand.seats[post.player].stack}
    if bigs:
        big = next((player for player in bigs if round_from(ring, player)[-2] in smalls[:1]), bigs[0])
    elif smalls:
        big = round_from(ring, smalls[0])[0]
    elif from_button and broke:
        big = from_button[1 if len(ring) > 2 and from_button[1] in broke else 0]
    else:
        raise refusal("Nobody posts a blind in it.")
    before = round_from(ring, big)[-2]
    has_room = len(ring) == 2 or not from_button or big != from_button[0]
    is_due = has_room and from_button and (len(ring) > 2 or len(hand.seats) == 2) and big not in broke
    if is_due and before not in {*smalls, *bigs, *broke}:
        raise refusal("{before} is in the small blind, and does not post it.", before=before)
    return before if before in smalls or (before in broke and has_room) else None, big


def _level(hand: Transcript, posts: list[Event], small: str | None, big: str) -> tuple[int, int, int, int]:
    """A post that leaves chips behind shows the level. One that does not shows only the least that it can be."""
    left: dict[str, int] = {}
    full, least = {"ante": 0, "small blind": 0, "big blind": 0}, {"ante": 0, "small blind": 0, "big blind": 0}
    for player, _, kind, amount, *_ in posts:
        left[player] = left.get(player, hand.seats[player].stack) - amount
        if kind == "ante" or (kind, player) in (("small blind", small), ("big blind", big)):
            if amount > least[kind]:
                least[kind] = amount
            if amount > full[kind] and left[player] > 0:
                full[kind] = amount
    stated_small, stated_big, stated_ante = hand.level()
    small_blind, big_blind = full["small blind"], full["big blind"]
    if small_blind not in (0, stated_small) or big_blind not in (0, stated_big):
        stated_small = stated_big = stated_ante = 0
    big_blind = big_blind or stated_big or _first_limp(hand) or 2 * small_blind
    if not big_blind:
        raise refusal("It does not show the size of the blinds, since neither was posted in full.")
    big_blind = max(big_blind, least["big blind"])
    small_blind = max(small_blind or stated_small or big_blind // 2, least["small blind"]) if small else 0
    if small_blind > big_blind:
        raise refusal("Its small blind is larger than its big blind.")
    anted = {post.player for post in posts if post.kind == "ante"}
    if anted == {big} or (stated_ante and not anted and left.get(big) == 0):  # the blind may leave nothing for it
        return small_blind, big_blind, 0, full["ante"] or max(least["ante"], stated_ante or big_blind)
    return small_blind, big_blind, full["ante"] or (least["ante"] and max(least["ante"], stated_ante)), 0


def _first_limp(hand: Transcript) -> int:
    """What it cost to call a short big blind, if a player outside the blinds did so in full before any raise."""
    first = next((event for event in hand.events["play"] if event.kind != "fold"), None)
    posts = hand.events["posts"]
    if not first or first.kind != "call" or any(post.kind == "straddle" for post in posts):
        return 0
    own, amount = [post for post in posts if post.player == first.player], first.amount or first.to
    is_full = amount + sum(post.amount for post in own) < hand.seats[first.player].stack
    return amount if is_full and all(post.kind == "ante" for post in own) else 0
