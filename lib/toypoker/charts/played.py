"""For a tool that takes the hand that the reader played: the field for a history, and filling the form from it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache, partial

from ..checks import InputError
from ..histories import Histories, History, is_history, scan_histories
from ..histories.files import SITES
from ..language import say
from ..reading.asking import Outcome, account_for, choose
from ..reading.text import mark_of
from ..tables import in_full, sentences, short_amount
from .accounts import ANSWERS, FILLED, answers_in
from .chart import Button, Chart
from .controls import Paste
from .explorable import Filling
from .real_panels import board_in_words

Texts = Mapping[str, str]

HISTORY = "history"
LONGEST_PASTE = 10_000_000
"""Characters. A page sends the whole form with every request, and keeps it for Back."""

WAY_OUT = say("Paste another, or empty this field to go on without one.")
REFILL = Button("refill", say("Back to the hand as played"), {FILLED.name: ""})

hands_in = lru_cache(maxsize=2)(scan_histories)


class HistoryPaste(Paste):
    """Its value is the hand that the reader picked, if any. A link carries that hand alone, and never the file."""

    def in_link(self, text: str, answers: frozenset[str]) -> str:
        hand: History | None = self.reading(text, answers).value
        return hand.text if hand else ""

    def hand(self, texts: Texts) -> History | None:
        hand: History | None = self.reading(texts[HISTORY], answers_in(texts)).value
        return hand


def moved_history(texts: Texts, doors: Texts) -> Texts:
    """For a history that was pasted into one of the `doors`. That control gets its text there instead."""
    for control, instead in doors.items():
        if len(text := texts[control]) > LONGEST_PASTE or (is_history(text) and hands_in(text)):
            return {HISTORY: text, control: instead, FILLED.name: ""}
    return {}


def history_paste(unfit: Callable[[History], str] = lambda _: "") -> HistoryPaste:
    """`unfit` gives the reason why a hand is of no use to the tool, or nothing."""
    hint = say("Paste one hand, or a file of them")
    return HistoryPaste(HISTORY, say("Hand history"), partial(_picked, unfit), "", [""], lines=1, hint=hint)


def check_length(label: str, text: str) -> None:
    if len(text) > LONGEST_PASTE:
        limit = say(
            "{label} is too long: the limit is {longest_paste:,} characters.", label=label, longest_paste=LONGEST_PASTE
        )
        raise InputError(sentences(limit, say("Paste one tournament, or one day's play.")))


def _picked(unfit: Callable[[History], str], label: str, text: str) -> History | None:
    if not text.strip():
        return None
    check_length(label, text)
    hands = hands_in(text)
    reasons = [*map(unfit, hands)]
    left_out = [Outcome(hand.name, hand.reason, False) for hand in hands.refused]
    left_out += [Outcome(hand.name, reason, False) for hand, reason in zip(hands, reasons, strict=True) if reason]
    account_for(left_out if len(hands) + len(hands.refused) > 1 else ())
    usable = {hand.text: hand for hand, reason in zip(hands, reasons, strict=True) if not reason}
    if not usable and left_out:
        raise InputError(
            sentences(say("{line} cannot be used.", line=left_out[0].line), left_out[0].became, _others(hands), WAY_OUT)
        )
    if not usable:
        raise InputError(
            sentences(
                say("{label}: no hand was found. Those of {sites} can be read.", label=label, sites=SITES), WAY_OUT
            )
        )
    if len(usable) == 1:
        return next(iter(usable.values()))
    options = {key: _at_a_glance(hand) for key, hand in usable.items()}
    return usable[choose(say("Which of these {count:,} hands?", count=len(usable)), options, about="")]


def _others(hands: Histories) -> str:
    count = len(hands) + len(hands.refused)
    return say("Nor can any other of the {count:,} hands.", count=count) if count > 1 else ""


def _at_a_glance(hand: History) -> str:
    depth = f"{short_amount(hand.stacks[hand.players.index(hand.hero)] / hand.big_blind)}bb" if hand.hero else ""
    blinds = say(
        "{count} players at {small_blind}/{big_blind}",
        count=len(hand.players),
        small_blind=in_full(hand.small_blind),
        big_blind=in_full(hand.big_blind),
    )
    went_in = any(move.all_in for move in hand.actions if move.player == hand.hero)
    parts = [board_in_words(hand.cards or "", ""), depth, say("all-in") * went_in, blinds, board_in_words(hand.board)]
    return " · ".join(filter(None, [*parts, say("pot {hand}", hand=as_said(hand, hand.total_pot)), f"#{hand.number}"]))


def as_field(amount: float) -> str:
    """With no commas, and never three decimals, which may have two readings.

    >>> as_field(11030), as_field(0.1), as_field(843.125)
    ('11030', '0.10', '843.1250')
    """
    if amount == round(amount, 2):
        return f"{amount:.2f}".removesuffix(".00")
    return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{amount:.12g}")


def as_said(hand: History, amount: float) -> str:
    return in_full(amount) if hand.is_tournament else f"{hand.currency or ''}{as_field(amount)}"


def once(texts: Texts, sources: Mapping[str, Texts]) -> dict[str, str]:
    """The fields of each source that has not filled in the form yet. A source is known by its text."""
    fresh = (fields for source, fields in sources.items() if mark_of(source) not in texts[FILLED.name])
    filled = {name: text for fields in fresh for name, text in fields.items()}
    lists = (text for fields in sources.values() for text in fields.values() if "\n" in text)
    return filled | {FILLED.name: " ".join(map(mark_of, [*sources, *lists]))}


def departed_from(hand: History, chart: Chart) -> Chart:
    """The chart of a form that the reader has changed since it was filled in."""
    words = say("This is no longer {name} as it was played.", name=hand.name)
    return replace(chart, readout=sentences(chart.readout, words), buttons=[*chart.buttons, REFILL])


def caused_by(changes: Texts, *controls: str) -> Filling:
    return Filling(changes, [HISTORY, ANSWERS.name, FILLED.name, *controls])
