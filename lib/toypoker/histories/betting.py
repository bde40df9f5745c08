"""A hand played again by the rules of no-limit hold'em. A line that does not fit them refuses the hand."""

from collections import Counter

from ..checks import InputError
from ..frozen import FrozenDict
from .history import STREETS, Move, MoveKind
from .seating import Lineup, round_from
from .transcript import Event, Transcript, as_chips, as_written, cards_in, hundredths


class Replay:
    def __init__(self, hand: Transcript, seating: Lineup, posts: list[Event], added: int) -> None:
        self.seating, self.street, self.pot = seating, STREETS[0], added
        self.behind = {player: hand.seats[player].stack for player in seating.players}  # until a player folds
        self.bets = dict.fromkeys(seating.players, 0)  # live, on this street
        self.antes, self.staked, self.paid = self.bets.copy(), self.bets.copy(), self.bets.copy()
        self.uncalled: Counter[str] = Counter()
        self.board: list[str] = []
        self.posts: list[Move] = []
        self.actions: list[Move] = []
        self.starts: dict[str, tuple[float, FrozenDict[str, float]]] = {}
        last = self._post(posts)
        self._check_posts()
        self.bet = max(seating.big_blind, *self.bets.values())
        self.risen_from = {self.bet, self.bets[last], max(self.bets.values())}  # sites differ over a short blind
        self._begin(round_from(seating.players, last))

    def _post(self, posts: list[Event]) -> str:
        """Returns the player after whom the action starts."""
        last = self.seating.players[-1]
        due = {("small blind", self.seating.small), ("big blind", last)}
        for post in posts:
            player, amount = post.player, hundredths(post.amount) + hundredths(post.by)
            if post.kind == "straddle":
                last, amount = player, amount or hundredths(post.to) - self.bets[player]
            if post.kind in ("ante", "straddle") or (post.kind, player) in due:
                due.discard((post.kind, player))
                self.posts.append(self._put(post, MoveKind(post.kind), amount))
                continue
            # Out of turn, a big blind is live, and anything more or less than that is dead.
            live = self.seating.big_blind - self.bets[player] if amount >= self.seating.big_blind else 0
            for kind, part in (MoveKind.DEAD, amount - live), (MoveKind.POST, live):
                if part:
                    self.posts.append(self._put(post._replace(all_in=None), kind, part))
        return last

    def _check_posts(self) -> None:
        seating, big = self.seating, self.seating.players[-1]
        if self.behind[big] and self.bets[big] < seating.big_blind:
            raise InputError(f"{big} is in the big blind, and does not post it.")
        for player, ante in self.antes.items():
            due = seating.ante + (seating.bb_ante if player == big else 0)
            if ante > due or (ante < due and self.behind[player]):
                raise InputError(f"{player} posts an ante of {as_written(ante)}, and {as_written(due)} is due.")

    def _put(self, event: Event, kind: MoveKind, amount: int) -> Move:
        player = event.player
        behind = self.behind[player] = self.behind[player] - amount
        if behind < 0 or amount < 0:
            raise InputError(f"The line “{event.line}” does not fit a stack of {as_written(behind + amount)}.")
        if behind and (event.all_in or event.kind == "all in"):
            raise InputError(f"The line “{event.line}” is no all-in: it leaves {as_written(behind)} behind.")
        self.pot += amount
        self.paid[player] += amount
        if kind is MoveKind.ANTE:
            self.antes[player] += amount
        elif kind is not MoveKind.DEAD:
            self.bets[player] += amount
            self.staked[player] += amount
        return Move(self.street, player, kind, as_chips(amount), as_chips(self.bets[player]), amount > 0 == behind)

    def _begin(self, order: list[str]) -> None:
        left = FrozenDict({player: as_chips(self.behind[player]) for player in order if player in self.behind})
        self.starts[self.street] = as_chips(self.pot), left
        self.waiting = [player for player, chips in left.items() if chips]

    def _to_match(self, player: str) -> int:
        """With nobody else left to bet, it is enough to match what a short big blind really posted."""
        others = [other for other in self.behind if other != player]
        if any(self.behind[other] for other in others):
            return -1
        return max(self.bets[other] for other in self.behind)

    def act(self, event: Event) -> None:
        player = event.player
        if event.kind == "fold" and self.behind.get(player) == 0:  # PokerStars folds an absent player, even all-in
            self.waiting.insert(0, player)
        if not self.waiting or (len(self.behind) == 1 and event.kind != "check"):
            raise InputError(f"The line “{event.line}” comes after the betting has ended.")
        if player != (due := self.waiting.pop(0)):
            raise InputError(f"The line “{event.line}” comes when it is the turn of {due}.")
        had = self.bets[player]
        amount = hundredths(event.amount) if event.amount else hundredths(event.to) - had if event.to else 0
        total = had + amount
        adds_up = (not event.to or hundredths(event.to) == total) and (
            not event.by or total - hundredths(event.by) in self.risen_from
        )
        if event.kind == "fold":
            kind, fits = MoveKind.FOLD, True
        elif total > self.bet:
            kind = MoveKind.RAISE if self.bet else MoveKind.BET
            fits = event.kind != "call"
            self.bet, self.risen_from = total, {total}
            self.waiting = [other for other in round_from(self.seating.players, player)[:-1] if self.behind.get(other)]
        else:
            kind = MoveKind.CALL if amount else MoveKind.CHECK
            is_a_call = event.kind != "bet" and (total == self.bet or total == self._to_match(player))
            fits = is_a_call or amount == self.behind[player]
        if not (fits and adds_up):
            raise InputError(f"The line “{event.line}” does not fit the bets before it.")
        self.actions.append(self._put(event, kind, amount))
        if kind is MoveKind.FOLD:
            del self.behind[player]

    def end_street(self) -> None:
        if self.waiting and len(self.behind) > 1 and self.bets[due := self.waiting[0]] != self._to_match(due):
            raise InputError(f"An action is missing: the betting stops when it is the turn of {due}.")
        has_antes = self.seating.ante and not self.board  # heads-up, a part of an ante can be uncalled too
        put_in = {player: bet + self.antes[player] for player, bet in self.bets.items()} if has_antes else self.bets
        *_, second, highest = sorted(put_in, key=put_in.__getitem__)
        if uncalled := put_in[highest] - put_in[second]:
            self.uncalled[highest] += uncalled
            self.staked[highest] -= min(uncalled, self.bets[highest])
            self.pot -= uncalled
            if highest in self.behind:
                self.behind[highest] += uncalled
        self.bets, self.bet = dict.fromkeys(self.bets, 0), 0

    def deal(self, event: Event) -> None:
        """A street's line has its new card, or the board so far. A summary's may deal an all-in's last cards."""
        cards = cards_in(event.cards)
        board = self.board + cards if len(cards) == 1 else cards
        sizes = range(max(3, len(self.board) + 1), len(board) + 1)
        is_next = len(sizes) == 1 or event.kind == "board"
        if board[: len(self.board)] != self.board or len(board) not in (0, 3, 4, 5) or not is_next:
            raise InputError(f"The line “{event.line}” does not fit the board before it.")
        for size in sizes:
            self.end_street()
            if len(self.behind) == 1:
                raise InputError(f"The line “{event.line}” deals to a hand that is over.")
            self.board, self.street = board[:size], STREETS[size - 2]
            self._begin(self.seating.after_the_flop)
