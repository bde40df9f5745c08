"""What a pasted text says goes into the form, and what an example left there comes out."""

import re

from ...charts import Paste
from ...charts.accounts import FILLED, answers_in
from ...charts.controls import EXAMPLE, GIVEN
from ...charts.explorable import Filling
from ...charts.played import HISTORY, Texts, caused_by, hands_in, history_paste, moved_history, once
from ...charts.played_table import level_fields
from ...histories import is_history
from ...language import say
from ...reading.asking import choose
from ...reading.pasted.stacks import Stacks, read_stacks
from ...reading.text import mark_of
from ...tables import sentences
from .as_played import sources_in
from .examples import BY_KEY, EMPTY, FORM, KEPT, SHORT, STACKS
from .short_form import to_the_readers_seat

EXAMPLE_BLINDS = {example["blinds"] for example in BY_KEY.values()}


def _stacks(label: str, text: str) -> Stacks:
    """A history that can be read has been moved to its own field by now."""
    if is_history(text) and (refused := hands_in(text).refused):
        question = sentences(say("{name} cannot be used.", name=refused[0].name), refused[0].reason)
        choose(question, {"seats": say("Take only its list of seats")}, about=refused[0].text.partition("\n")[0])
    return read_stacks(label, text, with_bounties=True)


PLAYED = history_paste()
TABLE = Paste("stacks", say("Stacks"), _stacks, STACKS, [say("Ann 1.25M, Ben 830k"), "50k 30k 20k"], lines=7)


def fill(before: Texts) -> Filling:
    pasted, given = before[TABLE.name], before[EXAMPLE] == GIVEN
    as_linked = f"link {pasted}"  # its own blinds, button and line were made to go with its text
    settled = (given and before["blinds"] not in EXAMPLE_BLINDS) or mark_of(as_linked) in before[FILLED.name]
    moved = {} if settled else moved_history(before, {TABLE.name: "", "payouts": ""})
    texts, sources = {**before, **moved}, dict[str, Texts]()
    hand, stacks = PLAYED.hand(texts), TABLE.reading(texts[TABLE.name], answers_in(texts)).value
    played = sources_in(hand) if hand else {}
    if hand and mark_of(hand.text) in texts[FILLED.name] and (left := _left_over(texts, played[hand.text])):
        sources[f"after {hand.text}"] = left
    if settled and (is_history(pasted) or (stacks and stacks.level.big)):
        sources[as_linked] = {}
    elif stacks and stacks.level.big:
        sources[repr(tuple(stacks.level))] = level_fields(stacks.level)
    sources |= played or to_the_readers_seat(texts, stacks)
    filled = {**moved, **once(texts, sources)}
    if moved and given:
        filled |= {name: before[name] for name in ("show", "line") if before[name]}
    cleared = _left_over({**before, **filled}, BY_KEY[before[EXAMPLE]]) if before[EXAMPLE] in BY_KEY else {EXAMPLE: ""}
    changes = cleared | filled
    if hand and HISTORY in cleared:  # the example's own hand goes, and its mark with it
        changes[FILLED.name] = ""
    if moved or hand:
        return caused_by(changes, *moved)
    return caused_by(changes, TABLE.name)


def _left_over(texts: Texts, earlier: Texts) -> dict[str, str]:
    """What to clear of an `earlier` table, an example's or a hand's, once under half of its stacks are still there."""
    theirs, now = (set(re.findall(r"\d(?:[\d,.]*\w)*", form[TABLE.name])) for form in (earlier, texts))
    if 2 * len(theirs & now) >= len(theirs):
        return {}
    cleared = {name: text for name, text in EMPTY.items() if texts[name] == earlier.get(name)}
    if texts[FORM] == SHORT:
        cleared = {name: text for name, text in cleared.items() if name not in KEPT}
    if any(texts[name] and name not in cleared for name in ("left", "average", "others")):
        cleared.pop("field", None)
    return cleared | {EXAMPLE: ""}
