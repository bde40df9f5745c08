"""Random hands, written in each site's words by a dealer that shares no code with the library, and read back."""

import csv
import io
import re
from random import Random

import pytest

from hands import DIALECTS, many, written
from toypoker.histories import is_history, read_histories, scan_histories

HANDS = 150


def truth(deal, dialect):
    names = getattr(deal, "names", None) or {player: player for player in deal.players}

    def m(amount):
        return amount if deal.tournament else amount / 100

    def moves(steps):
        return [(s.street, names[s.player], s.kind, m(s.amount), m(s.total), s.all_in) for s in steps]

    has_hero = dialect != "pokernow" or deal.hero in deal.shown
    known = deal.players if dialect == "ignition" else deal.shown + [deal.hero] * has_hero
    return {
        "number": str(deal.number),
        "time": deal.time,
        "is_tournament": deal.tournament,
        "tournament": "77" if deal.tournament and dialect != "old wpn" else None,
        "players": [names[player] for player in deal.players],
        "stacks": [m(deal.stacks[player]) for player in deal.players],
        "bounties": [deal.bounties[player] / 100 for player in deal.players if deal.bounties],
        "small_blind": m(deal.small_blind * deal.has_small),
        "big_blind": m(deal.big_blind),
        "ante": m(deal.ante),
        "bb_ante": m(deal.bb_ante),
        "hero": names[deal.hero] if has_hero else None,
        "cards": "".join(deal.hole[deal.hero]),
        "shown": {names[player]: "".join(deal.hole[player]) for player in known},
        "board": "".join(deal.board),
        "posts": moves(deal.posts),
        "actions": moves(deal.actions),
        "pots": {street: m(pot) for street, (pot, _) in deal.starts.items()},
        "left": {street: [(names[p], m(c)) for p, c in left.items()] for street, (_, left) in deal.starts.items()},
        "total_pot": m(deal.pot),
        "rake": m(deal.rake),
        "winnings": {names[player]: m(share) for player, share in deal.won.items()},
    }


def facts(hand):
    found = {key: list(value) if isinstance(value, tuple) else value for key, value in vars(hand).items()}
    found["pots"] = {street: hand.pot(street) for street in hand.streets}
    found["left"] = {street: list(hand.left(street).items()) for street in hand.streets}
    return {key: value for key, value in found.items() if key not in ("site", "title", "currency", "starts", "text")}


@pytest.mark.parametrize("dialect", DIALECTS)
def test_what_was_dealt_is_what_is_read(dialect):
    for seed in range(HANDS):
        text, deal = written(dialect, seed)
        (hand,) = read_histories(text)
        assert is_history(text) and facts(hand) == truth(deal, dialect), text
        assert list(read_histories(hand.text)) == [hand], text


PASTES = {
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "an old Mac": lambda text: text.replace("\n", "\r"),
    "indented": lambda text: re.sub("(?m)^", "\t  ", text),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "quoted in a mail": lambda text: re.sub("(?m)^", "> > ", text),
    "in a forum": lambda text: (
        f"Was this bad?\nVillain folds a lot.\n[code]{text}[/code]\nAnn calls 20\nHe folds\nThanks!"
    ),
    "curled": lambda text: text.replace("Hold'em", "Hold’em"),
    "twice": lambda text: f"{text}\n{text}",
}


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_paste_reads_as_the_clean_text_does(dialect, paste):
    text = many(4, dialect)
    hands, pasted = read_histories(text), PASTES[paste](text)
    found = scan_histories(pasted)
    assert len(hands) == 4 and is_history(pasted) and not found.refused
    assert list(map(facts, found)) == list(map(facts, hands))
    assert paste == "curled" or found == hands


def test_hands_of_every_site_in_any_order_come_out_in_the_order_played():
    texts = [written(dialect, 3 * i + j)[0] for i, dialect in enumerate(DIALECTS) for j in range(3)]
    Random(1).shuffle(texts)
    assert [int(hand.number) for hand in read_histories("\n".join(texts))] == list(range(1, len(texts) + 1))


def test_a_log_that_was_sorted_oldest_first_reads_the_same():
    log = many(5, "pokernow")
    rows = [row for row in log.split("\n") if row and row != "entry,at,order"]
    assert read_histories("\n".join(["entry,at,order", *reversed(rows)])) == read_histories(log)


@pytest.mark.parametrize("style", [{"delimiter": ";"}, {"delimiter": "\t"}, {"quoting": csv.QUOTE_ALL}])
def test_a_log_that_a_spreadsheet_saved_reads_the_same(style):
    log, saved = many(5, "pokernow"), io.StringIO()
    csv.writer(saved, **style).writerows([*row[:2], "1,6E+14", ""] for row in csv.reader(log.split("\n")))
    assert list(map(facts, read_histories(saved.getvalue()))) == list(map(facts, read_histories(log)))


def test_a_log_without_its_times_is_refused():
    log = re.sub(r",2024-.*", "", written("pokernow", 0)[0])
    assert is_history(log) and "and then times" in scan_histories(log).refused[0].reason


# Damage. What may get through is what the text tells only once, and each test lists it.

AMOUNT = re.compile(r"""(?:(?<=[ (\[/$€])|(?<=sum=")|(?<=bet=")|(?<=win=")|(?<=chips="))\d[\d.,]*+(?![\w♣♦♥♠])""")
RAKE_UNSTATED = ("ignition", "888poker", "old partypoker", "ipoker", "old ipoker")
NO_TOTAL = ("888poker", "old partypoker")
RAISES_ONLY_TO = ("ipoker", "old ipoker", "pokernow")


def differences(hand, damaged):
    """In all but the heading's labels, and whose cards were seen."""
    labels = {"number", "time", "title", "text", "tournament", "is_tournament", "currency", "hero", "cards", "shown"}
    found = scan_histories(damaged)
    return {key for other in found for key, value in vars(other).items() if value != vars(hand)[key]} - labels


def plain_hands(dialect, count=10):
    """With deep stacks: a short post leaves the level to the heading alone."""
    for seed in range(count):
        text, deal = written(dialect, seed, names=[f"{letter}x" for letter in "ABCDEFGHIJKL"], short=0)
        yield text, deal, read_histories(text)[0]


def author(line, deal):
    """Whose line it is, and that player's actions."""
    names = getattr(deal, "names", {})
    player = next((p for p in deal.seats if re.search(rf"\b{re.escape(names.get(p, p))}(?![+\d])", line)), None)
    return player, [step for step in deal.actions if step.player == player]


def is_blurred(changed, dialect, deal):
    """By a rake that is not stated."""
    return not deal.tournament and dialect in RAKE_UNSTATED and (dialect in NO_TOTAL or changed == {"rake", "winnings"})


def may_be_dropped(line, changed, dialect, deal):
    player, actions = author(line, deal)
    if re.search('posts|type="[12]"', line):
        # A raise to a total hides the post under it, where nothing says that the post was due.
        is_extra = any(step.kind == "post" and step.player == player for step in deal.posts)
        may_be_dead = deal.button not in deal.seats.values() or (len(deal.players) == 2 and deal.sitter)
        return ((is_extra or may_be_dead) and any(step.amount for step in actions)) or is_blurred(
            changed, dialect, deal
        )
    seems_to_sit_out = player and not deal.paid(player) and dialect in (*NO_TOTAL, "pokernow")
    return seems_to_sit_out or (changed == {"rake", "winnings"} and is_blurred(changed, dialect, deal))


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_dropped_line_is_refused_or_changes_nothing(dialect):
    for text, deal, hand in plain_hands(dialect):
        lines = text.split("\n")
        for i, line in enumerate(lines):
            changed = differences(hand, "\n".join(lines[:i] + lines[i + 1 :]))
            assert not changed or may_be_dropped(line, changed, dialect, deal), (line, changed, text)


def may_be_changed(line, changed, dialect, deal):
    player, actions = author(line, deal)
    if "stacks" in changed:  # only an all-in that is marked, or a closing balance, repeats a stack
        unmarked = {"888poker": ("call", "bet", "raise"), "ipoker": ("raise",), "old ipoker": ("raise",)}.get(
            dialect, ()
        )
        is_repeated = dialect == "partypoker" or any(step.all_in and step.kind not in unmarked for step in actions)
        return changed <= {"stacks", "starts", "actions"} and not is_repeated
    if re.search('blind|straddle|type="[12]"', line):  # a post wins over the heading, and a raise may hide the change
        return any(step.amount for step in actions) or dialect in (*NO_TOTAL, "pokernow")
    if changed == {"actions"}:  # a bet that nobody called in full
        return dialect in RAISES_ONLY_TO or (dialect == "888poker" and deal.returned(player))
    return changed == {"bounties"} or is_blurred(changed, dialect, deal)


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_changed_amount_is_refused_or_changes_nothing(dialect):
    for text, deal, hand in plain_hands(dialect):
        for amount in AMOUNT.finditer(text):
            at = amount.start() + len(amount[0].rstrip(".,")) - 1
            changed = differences(hand, f"{text[:at]}{(int(text[at]) + 3) % 10}{text[at + 1 :]}")
            before, after = text[:at].rpartition("\n")[2], text[at:].partition("\n")[0]
            line = before.rpartition(" | ")[2] + after.partition(" | ")[0]
            assert not changed or may_be_changed(line, changed, dialect, deal), (line, changed, text)
