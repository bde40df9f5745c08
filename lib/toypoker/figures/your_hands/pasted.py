"""What the reader gives: the hands, the tournament that is meant, and the players who were left."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod

from ...charts import Paste
from ...charts.accounts import answers_in
from ...charts.played import HISTORY, Texts, check_length, hands_in
from ...checks import InputError, refusal
from ...histories import Histories, History
from ...histories.files import SITES, count_histories
from ...language import say
from ...reading.amounts import read_amount
from ...reading.asking import Outcome, account_for, choose
from ...reading.text import quoted, tidy
from ...tables import sentences
from ...tournament import by_tournament
from ...tournament.played.reviewing import MOST_HANDS

ALL, LAST = "all", -1
_WHOLE = r"\d{1,2}[,.]\d{3}(?!\d)|\d+"
_COUNT = re.compile(
    rf"(?:(?:hand ?#?|(?={_WHOLE}ハンド目))(?P<before>{_WHOLE})(?:ハンド目[でには]?)? ?[:=]? ?)?"
    rf"(?:残り)?(?P<left>{_WHOLE})(?: ?players?|人)?(?: left)?"
    rf"(?: ?(?:at|in|on|by|@) ?(?:the )?(?:(?:hand ?)?#?(?P<after>{_WHOLE})|(?P<end>start|end|first hand|last hand)))?"
)
_BETWEEN = re.compile(r"(?:[ ,;]|and|then|from|down|to|-+>?|→|[~〜]|から)*\.?")


@dataclass(frozen=True, eq=False)
class Pasted:
    """`events` are the tournaments that the reader chose, of all that was `read`. `choice` names that choice."""

    read: Histories
    events: Mapping[str, Sequence[History]]
    choice: str

    @cached_property
    def hands(self) -> Sequence[History]:
        """One tournament after another, and then any cash hands."""
        cash = (hand for hand in self.read if not hand.is_tournament)
        return *self.in_tournaments, *cash

    @cached_property
    def in_tournaments(self) -> Sequence[History]:
        return (*(hand for own in self.events.values() for hand in own),)

    @cached_property
    def has_bounties(self) -> bool:
        return any(hand.is_knockout for hand in self.in_tournaments)


def read_hands(label: str, text: str) -> Pasted | None:
    if not text.strip():
        return None
    check_length(label, text)
    if (count := count_histories(text)) > MOST_HANDS:
        raise refusal(
            "That is {count:,} hands, and the limit is {most_hands:,}. Give fewer tournaments at a time.",
            count=count,
            most_hands=MOST_HANDS,
        )
    hands = hands_in(text)
    if not hands and not hands.refused:
        raise InputError(
            sentences(
                say("{label}: no hand was found.", label=label), say("Those of {sites} can be read.", sites=SITES)
            )
        )
    account_for(Outcome(hand.name, hand.reason, False) for hand in hands.refused)
    if len(events := by_tournament(hands)) < 2:
        return Pasted(hands, events, "".join(events))
    options = {name: _at_a_glance(own) for name, own in events.items()}
    options = {ALL: say("All {count:,}, each with the same payouts", count=len(events)), **options}
    choice = choose(say("Which of these {count:,} tournaments?", count=len(events)), options, about=" ".join(events))
    return Pasted(hands, events if choice == ALL else {choice: events[choice]}, choice)


def _at_a_glance(hands: Sequence[History]) -> str:
    name = say("{site} tournament from hand #{number}", site=hands[0].site, number=hands[0].number)
    if hands[0].tournament:
        name = say("{site} tournament #{number}", site=hands[0].site, number=hands[0].tournament)
    began, count = hands[0].time, say("1 hand") if len(hands) == 1 else say("{count:,} hands", count=len(hands))
    return " · ".join(filter(None, [name, began.isoformat(" ", "minutes") if began else "", count]))


HINT = say("Paste a tournament's hands here, or drop its files")
PASTED = Paste(HISTORY, say("Hand histories"), read_hands, "", [""], lines=2, hint=HINT, private=True, collects=True)


def pasted_in(texts: Texts) -> Pasted | None:
    pasted: Pasted | None = PASTED.reading(texts[HISTORY], answers_in(texts)).value
    return pasted


def read_counts(label: str, text: str) -> tuple[tuple[int, int], ...]:
    """Pairs of a hand and the players left. With no hand, the first count is the first hand's and the last the LAST's.

    >>> read_counts("Players left", "1,200 to 9"), read_counts("Players left", "180, 28 at hand 90")
    (((1, 1200), (-1, 9)), ((1, 180), (90, 28)))
    """
    typed, how = tidy(label, text), say("Write it as “180 to 12”, or as “180, 28 at hand 90, 12”.")
    found = [*_COUNT.finditer(typed)]
    if not _BETWEEN.fullmatch(_COUNT.sub(" ", typed)):
        raise InputError(sentences(say("{label}: {text} was not understood.", label=label, text=quoted(text)), how))
    counts: dict[int, int] = {}
    for place, count in enumerate(found):
        named, end = count["before"] or count["after"], count["end"]
        if not (named or end or place in (0, len(found) - 1)):
            raise InputError(
                sentences(say("{label}: say at which hand {left} were left.", label=label, left=count["left"]), how)
            )
        at = _whole(named) if named else 1 if (end in ("start", "first hand") if end else not place) else LAST
        if counts.setdefault(at, left := _whole(count["left"])) != left:
            raise InputError(sentences(say("{label} has two counts for one hand.", label=label), how))
    return (*counts.items(),)


def _whole(digits: str) -> int:
    return int(re.sub(r"\D", "", digits))


def read_chips(label: str, text: str) -> float:
    """
    >>> read_chips("Chips", "180 x 1,500"), read_chips("Chips", "270k"), read_chips("Chips", " ")
    (270000.0, 270000.0, 0)
    """
    if not text.strip():
        return 0
    amounts = [read_amount(label, part) for part in re.split(r"[x×*]", tidy(label, text), maxsplit=1)]
    if any(amount.unit for amount in amounts):
        raise refusal("{label} must be a count of chips, such as 270,000 or 180 x 1,500.", label=label)
    return float(prod(amount.value for amount in amounts))
