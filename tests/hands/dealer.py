"""A dealer who plays a random hand, and keeps the truth about it. Amounts are chips, or cents in a cash game."""

from datetime import datetime, timedelta
from typing import NamedTuple

NAMES = [
    *["Ann", "Ann 2", "Ann calls", "Bo: folds", "Cy (1500)", "Di [Ah Kd]", "1200", "たなか", "山田　太郎", "raises"],
    *["Seat 3", "Dealt to Ann", "O'Neil & <Co>", 'the "big" one', "Zoë", "a  b", "$5 Ed", "Total pot"],
]
STREETS = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}


class Step(NamedTuple):
    street: str
    player: str
    kind: str
    amount: int
    total: int
    all_in: bool
    over: int  # the bet that it faced


class Deal:
    """`extras` is what the site has, of "bounty", "bb_ante", "straddle", "post", "dead" and "sitter".

    `short` is the share of stacks that may not cover their posts. A site that does not state the blinds needs
    `one_full_blind`. `folds` is how often a player gives up against a bet: the default makes long hands.
    """

    event, most_seats = 77, 10

    def __init__(
        self,
        rng,
        number,
        tournament=None,
        size=None,
        extras=(),
        short=0.15,
        rake=0.05,
        names=NAMES,
        one_full_blind=False,
        folds=0.45,
    ):
        self.rng, self.number, self.time = rng, number, datetime(2024, 2, 28, 23) + timedelta(seconds=50 * number)
        self.folds = folds
        self.tournament = rng.random() < 0.6 if tournament is None else tournament
        while True:
            self._seat(size or rng.choice([2, 2, 3, 4, 6, 9]), extras, short, names)
            self._post(extras)
            full = {step.kind for step in self.posts if not step.all_in}
            shows_antes = "ante" in full or not (self.ante or self.bb_ante)
            # With a dead small blind, no text can tell which of two neighbours who cannot post had a blind.
            is_clear = self.has_small or all(self.stacks[self.players[i]] > self.ante for i in (0, -2))
            if shows_antes and is_clear and (not one_full_blind or full & {"small blind", "big blind"}):
                break
        self._play()
        self._pay(rake)

    def _seat(self, size, extras, short, names):
        rng = self.rng
        self.big_blind = rng.choice([20, 100, 2400, 50_000] if self.tournament else [2, 10, 50, 200])
        self.has_small = size == 2 or rng.random() < 0.85
        self.small_blind = self.big_blind // 2
        antes = rng.choice(["none", "each", "bb_ante" if "bb_ante" in extras else "each"])
        self.ante = self.big_blind // 10 if antes == "each" else 0
        self.bb_ante = self.big_blind if antes == "bb_ante" else 0
        *self.players, spare = rng.sample(names, size + 1)  # the big blind is last
        seats = sorted(rng.sample(range(1, 11), size))
        turn = rng.randrange(size)
        self.seats = dict(zip(self.players, seats[turn:] + seats[:turn], strict=True))
        self.button = self.seats[self.players[-3 if self.has_small and size > 2 else -2]]
        if size > 2 and self.button % 10 + 1 not in seats and rng.random() < 0.3:
            self.button = self.button % 10 + 1  # a dead button, on an empty seat
        self.stacks = {}
        for player in self.players:
            most = rng.choice([self.ante or 1, self.big_blind]) if rng.random() < short else 0
            self.stacks[player] = rng.randint(1, most) if most else rng.randint(3 * self.big_blind, 60 * self.big_blind)
        self.sitter = spare if "sitter" in extras and rng.random() < 0.2 else None
        if self.sitter:
            self.seats[spare] = rng.choice([seat for seat in range(1, 11) if seat not in seats])
            self.stacks[spare] = 10 * self.big_blind
        has_bounties = self.tournament and "bounty" in extras and rng.random() < 0.5
        self.bounties = {player: rng.randint(1, 99_999) for player in self.seats} if has_bounties else {}
        deck = rng.sample([rank + suit for rank in "23456789TJQKA" for suit in "cdhs"], 2 * size + 5)
        self.hole = {player: [deck.pop(), deck.pop()] for player in self.players}
        self.deck, self.hero = deck, rng.choice(self.players)

    def _step(self, street, player, kind, amount=0, over=0):
        amount = min(amount, self.chips[player])
        self.chips[player] -= amount
        is_dead = kind == "dead" or (kind == "ante" and self.bb_ante)
        self.dead += amount if is_dead else 0
        self.put[player] += 0 if is_dead else amount
        self.bets[player] += 0 if kind in ("ante", "dead") else amount
        return Step(street, player, kind, amount, self.bets[player], amount > 0 and not self.chips[player], over)

    def _post(self, extras):
        self.chips = {player: self.stacks[player] for player in self.players}
        self.put, self.bets, self.dead = dict.fromkeys(self.players, 0), dict.fromkeys(self.players, 0), 0
        *others, small, big = self.players
        due = [(player, "ante", self.ante) for player in self.players]
        due += [(small, "small blind", self.small_blind * self.has_small), (big, "big blind", self.big_blind)]
        due += [(big, "ante", self.bb_ante)]
        self.first, extra = 0, self.rng.choice(["straddle", "post", "dead", None, None])
        may_post = others and self.chips[others[0]] >= 3 * self.big_blind and self.chips[big] > self.ante
        if not self.tournament and extra in extras and may_post:
            self.first = int(extra == "straddle")
            due += [(others[0], "dead", self.small_blind * (extra == "dead"))]
            due += [(others[0], "straddle", 2 * self.big_blind) if self.first else (others[0], "post", self.big_blind)]
        self.posts = [self._step("preflop", *post) for post in due if post[2] and self.chips[post[0]]]

    def _play(self):
        self.live, self.actions, self.starts = set(self.players), [], {}
        from_button = sorted(self.players, key=lambda player: (self.seats[player] - self.button - 1) % 10)
        order, bet = self.players[self.first :] + self.players[: self.first], self.big_blind * (1 + self.first)
        for street, cards in STREETS.items():
            if len(self.live) == 1:
                break
            self.board = self.deck[:cards]
            behind = {player: self.chips[player] for player in order if player in self.live}
            self.starts[street] = self.dead + sum(self.put.values()), behind
            self._betting(street, order, bet)
            *_, second, top = sorted(self.players, key=self.put.get)
            if excess := self.put[top] - self.put[second]:
                self.put[top] -= excess
                self.chips[top] += excess
                self.uncalled = street, top, excess
            order, bet, self.bets = from_button, 0, dict.fromkeys(self.players, 0)

    uncalled = None

    def _betting(self, street, order, bet):
        acted, rise = set(), self.big_blind
        for player in order * 60:
            able = [other for other in self.live if self.chips[other]]
            if len(able) == 1:
                bet = max(self.bets[other] for other in self.live)
            owes = bet - self.bets[player]
            if len(self.live) == 1 or player not in able or (owes <= 0 and (player in acted or len(able) == 1)):
                continue
            acted.add(player)
            more = self._choose(street, player, owes, rise, may_raise=len(able) > 1 and self.chips[player] > owes)
            if more:
                step = self._step(street, player, "raise" if bet else "bet", owes + more, over=bet)
                bet, rise = step.total, max(rise, step.total - bet)
            elif more is None and owes:
                step = self._step(street, player, "fold")
                self.live.remove(player)
            else:
                step = self._step(street, player, "call" if owes else "check", owes)
            self.actions.append(step)

    def _choose(self, street, player, owes, rise, may_raise):
        """How much to raise by: 0 to call, and None to fold."""
        luck = self.rng.random()
        if luck < 0.22 and may_raise:
            return self.rng.choice([rise, rise + self.rng.randint(0, 4 * rise), rise * 2, 10**9])
        return None if luck > 1 - self.folds else 0

    def _strength(self, player):
        return self.rng.randrange(5)

    def _pay(self, rake):
        """Each layer of the pot goes to the best of those who reached it."""
        strength = {player: self._strength(player) for player in self.players}
        self.pot = self.dead + sum(self.put.values())
        self.won, below, extra = dict.fromkeys(self.players, 0), 0, self.dead
        levels = sorted({self.put[player] for player in self.live})
        for level in levels:
            top = self.pot if level == levels[-1] else level
            layer = extra + sum(min(put, top) - min(put, below) for put in self.put.values())
            able = [player for player in self.players if player in self.live and self.put[player] >= level]
            best = [player for player in able if strength[player] == max(map(strength.get, able))]
            for player in best:
                self.won[player] += layer // len(best)
            self.won[best[0]] += layer % len(best)
            below, extra = level, 0
        self.rake = 0 if self.tournament or not self.board else int(self.pot * rake)
        self.won[max(self.won, key=self.won.get)] -= self.rake
        self.won = {player: share for player, share in self.won.items() if share}
        self.shown = [player for player in self.players if player in self.live] if len(self.live) > 1 else []

    def returned(self, player):
        return self.uncalled[2] if self.uncalled and self.uncalled[1] == player else 0

    def paid(self, player):
        return sum(step.amount for step in self.posts + self.actions if step.player == player)
