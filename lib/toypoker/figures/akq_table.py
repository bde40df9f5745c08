"""Playing the AKQ chapter's opening hand against the equilibrium, and the reckoning afterwards."""

from collections import Counter
from dataclasses import dataclass, replace

from ..charts import NARROW, Button, Chart, Mark, Memory, Panel, Text, figure
from ..charts.controls import FRESH
from ..charts.diagrams import diagram, hand_bar
from ..charts.felt import Chair, laid_table
from ..charts.moves import deck_and_moves, is_full, not_open
from ..charts.pieces import cards, chips
from ..charts.scales import dollars
from ..language import say
from ..notation import ALL_IN, CALL, CHECK, FOLD, bet_name
from ..solver import River, best_response, evaluate
from ..tables import Table, sentences
from ..toys import akq, alpha

POT, STACK = 100, 3
SWAP = "w"
BETS = {"x": 0, "h": 0.5, "p": 1, "a": STACK}
"""IP's moves as a link spells them, with their sizes. OOP's are "f" and "c"."""
ACTIONS = {move: bet_name(size, STACK) if size else CHECK for move, size in BETS.items()} | {FOLD: FOLD, CALL: CALL}
BOARD = "A♠ 9♥ 8♥ 3♣ 2♦"
HOLDINGS = {
    "A": ("9♣ 9♦", say("three of a kind")),
    "K": ("A♦ J♣", say("one pair")),
    "Q": ("7♥ 6♥", say("a missed draw")),
}

GAME = River({"K": 1}, {"A": 1, "Q": 1}, STACK, ip_bets=[size for size in BETS.values() if size])
EQUILIBRIUM = {line: play for b in BETS.values() if b for line, play in akq.equilibrium(b, STACK).decisions.items()}
"""The reply to each size. The last size is all-in, and so that is the one that IP bets."""


@dataclass(frozen=True)
class Hand:
    """`luck` is the random number that settles the opponent's mix. A hand with no `move` is waiting for one."""

    seat: str
    ip_card: str
    luck: float
    move: str = ""

    @property
    def own_card(self) -> str:
        return self.ip_card if self.seat == "IP" else "K"

    @property
    def bet(self) -> float:
        if self.seat == "IP":
            return BETS[self.move]
        return STACK if self.ip_card == "A" or self.luck < alpha(STACK) else 0

    @property
    def choices(self) -> dict[str, str]:
        if self.seat == "IP":
            return {move: say("Bet ${pot:g}", pot=POT * size) if size else say("Check") for move, size in BETS.items()}
        return {FOLD: say("Fold"), CALL: say("Call")} if self.bet else {CHECK: say("Show down")}

    @property
    def folded(self) -> bool:
        return self.luck < alpha(self.bet) if self.seat == "IP" else self.move == FOLD

    @property
    def won(self) -> float:
        """In pots, for the reader."""
        to_ip = 1 if self.folded else 1 + self.bet if self.ip_card == "A" else -self.bet
        return to_ip if self.seat == "IP" else 1 - to_ip


def _replay(label: str, text: str) -> tuple[str, list[Hand]]:
    """The last hand is the one on the table."""
    if not text:
        return text, []
    random, moves = deck_and_moves(label, text)

    def deal(seat: str) -> Hand:
        return Hand(seat, random.choice("AQ"), random.random())

    hands = [deal("IP")]
    for move in moves:
        waiting = hands.pop()
        if move == SWAP:
            hands.append(deal("OOP" if waiting.seat == "IP" else "IP"))
        elif move in waiting.choices:
            hands += [replace(waiting, move=move), deal(waiting.seat)]
        else:
            raise not_open(label, move)
    return text, hands


HANDS = Memory("hands", say("Your hands"), _replay, "", ["7pxahpaxw", "12345axxaxapp"])


def _table(letter: str = "") -> Panel:
    """Beside the reader's real cards is the letter that stands for them."""
    behind, own = say("${pot} behind", pot=POT * STACK), HOLDINGS[letter][0] if letter else "? ?"
    marks, height = laid_table(
        [Chair([say("They"), behind], "fold", "? ?", 6), Chair([say("You"), behind], "accent", own, 6)], 132, 27
    )
    middle = height / 2
    marks += [cards(NARROW / 2, middle, BOARD, 27), chips(286, middle, 2, "bet"), Text(286, middle + 11, f"${POT}")]
    if letter:
        marks += [Text(50, middle - 22, say("You hold")), cards(50, middle + 6, letter, 27)]
    return diagram("", marks, height)


def _outcome(hand: Hand) -> str:
    theirs, amount = HOLDINGS["K" if hand.seat == "IP" else hand.ip_card][1], dollars(abs(hand.won))
    if hand.folded:
        return say("They folded, and you won {amount}.", amount=amount) if hand.seat == "IP" else say("You folded.")
    won, lost = (
        say("They showed {theirs}, and you won {amount}.", theirs=theirs, amount=amount),
        say("They showed {theirs}, and you lost {amount}.", theirs=theirs, amount=amount),
    )
    if hand.seat == "IP" and hand.bet:
        won = say("They called with {theirs}, and you won {amount}.", theirs=theirs, amount=amount)
        lost = say("They called with {theirs}, and you lost {amount}.", theirs=theirs, amount=amount)
    return won if hand.won > 0 else lost if hand.won else say("They showed {theirs}.", theirs=theirs)


@figure(
    HANDS,
    caption=say("Your opponent plays the equilibrium. Your hands are kept until you press Reset or close this tab."),
    alt=say("A table for two, with the five cards of the board, and your own two beside their letter."),
)
def play(hands: tuple[str, list[Hand]]) -> Chart:
    record, dealt = hands
    if not dealt:
        question = say("There is ${pot} in the pot, and ${pot2} behind.", pot=POT, pot2=POT * STACK)
        deal = Button("deal", say("Deal"), {"hands": FRESH})
        return Chart([_table()], say("No hands yet."), question=question, buttons=[deal])
    *played, now = dealt
    _, words = HOLDINGS[now.own_card]
    move = say("They check.")
    if now.seat == "OOP":
        move = say("You check, and they bet ${pot}.", pot=POT * STACK) if now.bet else say("You check, and they check.")
    buttons = [Button(f"{now.seat} {key}", label, {"hands": record + key}) for key, label in now.choices.items()]
    buttons.append(Button("swap", say("Swap seats"), {"hands": record + SWAP}))
    if is_full(record):
        buttons, move = [], say("That is as many hands as fit: press Reset to start again.")
    readout = say("No hands yet.")
    if played:
        total = dollars(sum(hand.won for hand in played))
        readout = sentences(
            say("Hand {count}:", count=len(played)), _outcome(played[-1]), say("In all: {total}.", total=total)
        )
    question = sentences(say("Hand {count}.", count=len(dealt)), say("You hold {words}.", words=words), move)
    return Chart([_table(now.own_card)], readout, question=question, buttons=buttons)


def _frequencies(hands: list[Hand], own_card: str) -> dict[str, float] | None:
    moves = Counter(hand.move for hand in hands if hand.own_card == own_card and len(hand.choices) > 1)
    possible = (FOLD, CALL) if own_card == "K" else BETS
    return {ACTIONS[move]: moves[move] / moves.total() for move in possible} if moves else None


@figure(
    HANDS,
    caption=say("How you played at the top of the chapter, beside the equilibrium. Play on there, and this follows."),
    alt=say("Bars of how often you took each action with each hand, beside the equilibrium's, and a table of EVs."),
)
def reckoning(hands: tuple[str, list[Hand]]) -> Chart:
    played = hands[1][:-1]
    lines = {"A": CHECK, "Q": CHECK, "K": f"x {ALL_IN}"}
    own = {name: _frequencies(played, name) for name in lines}
    yours: list[Mark] = []
    theirs: list[Mark] = []
    for i, (name, line) in enumerate(lines.items()):
        unplayed: list[Mark] = [
            cards(13, 20 + 56 * i, name, 23),
            Text(34, 20 + 56 * i, say("not played yet"), "muted", "start"),
        ]
        yours += hand_bar(4 + 56 * i, name, own[name]) if own[name] else unplayed
        theirs += hand_bar(4 + 56 * i, name, dict.fromkeys(own[name] or (), 0.0) | dict(EQUILIBRIUM[line][name] or {}))
    rows = []
    for seat, other, names in (("IP", "OOP", "AQ"), ("OOP", "IP", "K")):
        if all(own[name] for name in names):
            strategy = {**EQUILIBRIUM, lines[names[0]]: {name: own[name] for name in names}}
            solutions = evaluate(GAME, EQUILIBRIUM), evaluate(GAME, strategy), best_response(GAME, strategy, other)
            won = [hand.won for hand in played if hand.seat == seat]
            evs = [solution.ev(seat) for solution in solutions]
            rows.append(
                (
                    say("{seat}, {count} hands", seat=seat, count=len(won)),
                    *map(dollars, [sum(won) / len(won), *evs[1:], evs[0]]),
                )
            )
    head = (say("Your seat"), say("You won"), say("Your EV"), say("Your EV if they read you"), say("Equilibrium's EV"))
    panels = [diagram(say("You"), yours, 164), diagram(say("The equilibrium"), theirs, 164)]
    if not rows:
        return Chart(panels, say("Play some hands at the top of the chapter, until you have held both A and Q."))
    return Chart(panels, table=Table(head, rows, say("On average, for one hand")))
