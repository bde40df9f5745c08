"""What a pasted text says goes into the form, and what an example left there comes out."""

import re

from ...charts import Paste
from ...charts.accounts import FILLED, answers_in, mark_of
from ...charts.controls import EXAMPLE, GIVEN
from ...charts.explorable import Filling
from ...charts.played import HISTORY, Texts, caused_by, hands_in, history_paste, once
from ...histories import is_history
from ...reading.asking import choose
from ...reading.pasted.stacks import Stacks, read_stacks
from ...tables import sentences
from .as_played import fields_of, level_fields
from .examples import BY_KEY, EMPTY, STACKS

EXAMPLE_BLINDS = {example["blinds"] for example in BY_KEY.values()}


def _stacks(label: str, text: str) -> Stacks:
    """A history that can be read has been moved to its own field by now."""
    if is_history(text) and (refused := hands_in(text).refused):
        question = sentences(f"{refused[0].name} cannot be used.", refused[0].reason)
        choose(question, {"seats": "Take only its list of seats"}, about=refused[0].text.partition("\n")[0])
    return read_stacks(label, text)


PLAYED = history_paste()
TABLE = Paste("stacks", "Stacks", _stacks, STACKS, ["Ann 1.25M, Ben 830k", "50k 30k 20k"], lines=6)


def fill(before: Texts) -> Filling:
    pasted, given = before[TABLE.name], before[EXAMPLE] == GIVEN
    as_linked = f"link {pasted}"  # its own blinds, button and line were made to go with its text
    settled = (given and before["blinds"] not in EXAMPLE_BLINDS) or mark_of(as_linked) in before[FILLED.name]
    moved = {} if settled else PLAYED.moved_from(TABLE.name, before, instead="")
    texts, sources = {**before, **moved}, dict[str, Texts]()
    stacks = TABLE.reading(texts[TABLE.name], answers_in(texts)).value
    if settled and (is_history(pasted) or (stacks and stacks.level.big)):
        sources[as_linked] = {}
    elif stacks and stacks.level.big:
        sources[repr(tuple(stacks.level))] = level_fields(stacks.level)
    if hand := PLAYED.hand(texts):
        sources[hand.text] = fields_of(hand)
    filled = {**moved, **once(texts, sources)}
    if moved and given:
        filled |= {name: before[name] for name in ("show", "line") if before[name]}
    cleared = _without_the_example({**before, **filled})
    changes = cleared | filled | ({FILLED.name: ""} if hand and HISTORY in cleared else {})
    return caused_by(changes, TABLE.name) if moved or not hand else caused_by(changes)


def _without_the_example(texts: Texts) -> dict[str, str]:
    """The table is the reader's own once it has under half of the example's amounts."""
    if not (example := BY_KEY.get(texts[EXAMPLE])):
        return {EXAMPLE: ""}
    theirs, now = (set(re.findall(r"\d(?:[\d,.]*\w)*", form[TABLE.name])) for form in (example, texts))
    if 2 * len(theirs & now) >= len(theirs):
        return {}
    cleared = {name: text for name, text in EMPTY.items() if texts[name] == example[name]}
    if any(texts[name] and name not in cleared for name in ("left", "average", "others")):
        cleared.pop("field", None)
    return cleared | {EXAMPLE: ""}
