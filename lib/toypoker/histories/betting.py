"""A hand played again by the rules of no-limit hold'em. A line that does not fit them refuses the hand."""

from ..checks import refusal
from ..frozen import FrozenDict
from .history import STREETS, Move, MoveKind
from .seating import Lineup, round_from
from .transcript import Event, Transcript, as_chips, as_written

_KINDS = {kind.value: kind for kind in MoveKind}


class Replay:
    def __init__(self, hand: Transcript, seating: Lineup) -> None:
        self.seating, self.street, self.pot = seating, STREETS[0], sum(event.amount for event in hand.events["added"])
        self.behind = {player: hand.seats[player].stack for player in seating.players}  # until a player folds
        self.bets = dict.fromkeys(seating.players, 0)  # live, on this street
        self.antes, self.staked, self.paid = self.bets.copy(), self.bets.copy(), self.bets.copy()
        self.uncalled: dict[str, int] = {}
        self.board: list[str] = []
        self.posts: list[Move] = []
        self.actions: list[Move] = []
        self.starts: dict[str, tuple[float, FrozenDict[str, float]]] = {}
        last = self._post(hand.events["posts"])
        self._check_posts()
        self.bet = max(seating.big_blind, *self.bets.values())
        self.risen_from = {self.bet, self.bets[last], max(self.bets.values())}  # sites differ over a short blind
        self._begin(round_from(seating.players, last))

    def _post(self, posts: list[Event]) -> str:
        """Returns the player after whom the action starts."""
        last = self.seating.players[-1]
        due = {("small blind", self.seating.small), ("big blind", last)}
        for post in posts:
            player, amount = post.player, post.amount + post.by
            if post.kind == "straddle":
                last, amount = player, amount or post.to - self.bets[player]
            if post.kind in ("ante", "straddle") or (post.kind, player) in due:
                due.discard((post.kind, player))
                self.posts.append(self._put(post, post.kind, amount))
                continue
            # Out of turn, a big blind is live, and anything more or less than that is dead.
            live = self.seating.big_blind - self.bets[player] if amount >= self.seating.big_blind else 0
            for kind, part in ("dead", amount - live), ("post", live):
                if part:
                    self.posts.append(self._put(post._replace(all_in=False), kind, part))
        return last

    def _check_posts(self) -> None:
        seating, big = self.seating, self.seating.players[-1]
        if self.behind[big] and self.bets[big] < seating.big_blind:
            raise refusal("{big} is in the big blind, and does not post it.", big=big)
        for player, ante in self.antes.items():
            due = seating.ante + (seating.bb_ante if player == big else 0)
            if ante > due or (ante < due and self.behind[player]):
                raise refusal(
                    "{player} posts an ante of {ante}, and {due} is due.",
                    player=player,
                    ante=as_written(ante),
                    due=as_written(due),
                )

    def _put(self, event: Event, kind: str, amount: int) -> Move:
        player = event.player
        behind = self.behind[player] = self.behind[player] - amount
        if behind < 0 or amount < 0:
            raise refusal(
                "The line “{line}” does not fit a stack of {behind}.",
                line=event.line,
                behind=as_written(behind + amount),
            )
        if behind and event.all_in:
            raise refusal(
                "The line “{line}” is no all-in: it leaves {behind} behind.", line=event.line, behind=as_written(behind)
            )
        self.pot += amount
        self.paid[player] += amount
        if kind == "ante":
            self.antes[player] += amount
        elif kind != "dead":
            self.bets[player] += amount
            self.staked[player] += amount
        is_all_in = amount > 0 and not behind
        move = self.street, player, _KINDS[kind], as_chips(amount), as_chips(self.bets[player]), is_all_in
        return tuple.__new__(Move, move)  # twice as fast as `Move(*move)`

    def _begin(self, order: list[str]) -> None:
        behind, left = self.behind, {}
        self.waiting: list[str] = []
        for player in order:
            if player in behind:
                left[player] = as_chips(behind[player])
                if behind[player]:
                    self.waiting.append(player)
        self.starts[self.street] = as_chips(self.pot), FrozenDict(left)

    def _to_match(self, player: str) -> int:
        """With nobody else left to bet, it is enough to match what a short big blind really posted."""
        if sum(self.behind.values()) > self.behind[player]:
            return -1
        return max(self.bets[other] for other in self.behind)

    def act(self, event: Event) -> None:
        player = event.player
        if event.kind == "fold" and self.behind.get(player) == 0:  # PokerStars folds an absent player, even all-in
            self.waiting.insert(0, player)
        if not self.waiting or (len(self.behind) == 1 and event.kind != "check"):
            raise refusal("The line “{line}” comes after the betting has ended.", line=event.line)
        if player != (due := self.waiting.pop(0)):
            raise refusal("The line “{line}” comes when it is the turn of {due}.", line=event.line, due=due)
        had, to, by = self.bets[player], event.to, event.by
        amount = event.amount or (to and to - had)
        total = had + amount
        adds_up = to in (0, total) and (not by or total - by in self.risen_from)
        if event.kind == "fold":
            kind, fits = "fold", True
        elif total > self.bet:
            kind = "raise" if self.bet else "bet"
            fits = event.kind != "call"
            self.bet, self.risen_from = total, {total}
            self.waiting = [other for other in round_from(self.seating.players, player)[:-1] if self.behind.get(other)]
        else:
            kind = "call" if amount else "check"
            is_a_call = event.kind != "bet" and (total == self.bet or total == self._to_match(player))
            fits = is_a_call or amount == self.behind[player]
        if not (fits and adds_up):
            raise refusal("The line “{line}” does not fit the bets before it.", line=event.line)
        self.actions.append(self._put(event, kind, amount))
        if kind == "fold":
            del self.behind[player]

    def end_street(self) -> None:
        if self.waiting and len(self.behind) > 1 and self.bets[due := self.waiting[0]] != self._to_match(due):
            raise refusal("An action is missing: the betting stops when it is the turn of {due}.", due=due)
        if not self.bet:
            return
        put_in = self.bets
        if self.seating.ante and not self.board:  # heads-up, a part of an ante can be uncalled too
            put_in = {player: bet + self.antes[player] for player, bet in self.bets.items()}
        *_, second, most = sorted(put_in.values())
        if uncalled := most - second:
            player = max(put_in, key=put_in.__getitem__)
            self.uncalled[player] = self.uncalled.get(player, 0) + uncalled
            self.staked[player] -= min(uncalled, self.bets[player])
            self.pot -= uncalled
            if player in self.behind:
                self.behind[player] += uncalled
        self.bets, self.bet = dict.fromkeys(self.bets, 0), 0

    def deal(self, event: Event) -> None:
        """A street's line has its new card, or the board so far. A summary's may deal an all-in's last cards."""
        cards = list(event.cards)
        board = self.board + cards if len(cards) == 1 else cards
        sizes = range(max(3, len(self.board) + 1), len(board) + 1)
        is_next = len(sizes) == 1 or event.kind == "board"
        if board[: len(self.board)] != self.board or len(board) not in (0, 3, 4, 5) or not is_next:
            raise refusal("The line “{line}” does not fit the board before it.", line=event.line)
        for size in sizes:
            self.end_street()
            if len(self.behind) == 1:
                raise refusal("The line “{line}” deals to a hand that is over.", line=event.line)
            self.board, self.street = board[:size], STREETS[size - 2]
            self._begin(self.seating.after_the_flop)
