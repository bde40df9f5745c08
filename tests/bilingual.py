"""What the translated pages' figures answer, in the language of this process: python -m bilingual FILE

A process has one language, so the tests run this once for each, and compare the files.
"""

import json
import re
import sys
from html import unescape
from importlib import import_module
from pathlib import Path

from support import ROOT, ends
from toypoker.charts.controls import never_shown
from toypoker.drills.skills import SKILL_NAMES
from toypoker.figures import find
from toypoker.language import TRANSLATED
from toypoker.site.replies import finished_reply

BAD_TEXTS = "", "?!", "1.250", "-3", "9" * 20
BAD_LOCKS = "22 always check", "AA always fold", "AA 150% check", "AA 30% check", "suppose 150% all-in"
PASTED = "第3回 大会\n山田 12万\n佐藤 83,000 (BTN)\n鈴木 61,000\n合計 264,000"
HAND = find("your_tournament.tool").preset_buttons()[6].sets["history"]
ALSO = {
    "your_tournament.tool": [
        {"stacks": PASTED, "payouts": "1位 500円\n2〜3位 100円", "bounties": "山田 40円, その他 25円"},
        {"stacks": "山田 100 200\n佐藤 300 50"},
        {"show": "blinds", "stacks": "12bb 14bb", "hero": "A5o"},
        {"show": "push-fold", "stacks": "9bb 8bb 7bb", "blinds": "", "hero": "プレイヤー1: A5o"},
        {"show": "push-fold", "stacks": "9bb 8bb 7bb", "blinds": "", "fixed": "BTN", "fixed_range": "30%"},
        {"stacks": "21 4 12", "payouts": "35 21 7 -7 -21 -35", "form": "short"},
        {"history": HAND.replace("7250 from", "9999 from")},
    ],
    "your_river.tool": [
        {
            "do": "solve",
            "oop": "AA, QQ, 76s",
            "ip": "KK, JJ, 54s",
            "hands": "トップペア、セット",
            "line": line,
            "locks": locks,
        }
        | {"ip_bets": "ハーフポット, オールイン", "raises": "3倍"}
        for line, locks in [("", ""), ("x allin", ""), ("x", "first: whole range always check")]
        + [("", f"first: {lock}") for lock in BAD_LOCKS]
    ]
    + [{"history": HAND}],
    "your_hands.tool": [{"history": HAND, "prizes": "poker-chase"}, {"field": "counted", "left": "180→9"}],
    "train.trainer": [{"skill": skill, "question": f"{skill}.{n}"} for skill in SKILL_NAMES for n in range(4)],
}

NOTATION = """
bb pt Ann Ben Cy Dee Ed Flo You Hero Python Jupyter JavaScript SymPy Enter
PokerStars GGPoker Winamax Ignition poker partypoker iPoker PokerNow
top allin first after check call fold whole range always never nothing all in set suppose bet st
"""
"""Names, and what is typed in English whatever the page's language: a lock, and `top 40%`."""
ENGLISH_WORD = re.compile(r"'s\b|(?<![A-Za-z\d])(?!(?:[AKQJT\d][cdhsxo]?){1,5}(?![A-Za-z]))[A-Za-z]*[a-z][A-Za-z]+")


def english_in(text, allowed=NOTATION):
    return sorted(set(ENGLISH_WORD.findall(text)) - set(allowed.split()))


def figures_on_translated_pages():
    for page in TRANSLATED:
        if (file := ROOT / "book" / f"{page}.ipynb").exists():
            code = "\n".join("".join(cell["source"]) for cell in json.loads(file.read_bytes())["cells"])
            modules = {alias or name: name for name, alias in re.findall(r"figures import (\w+)(?: as (\w+))?", code)}
            for module, name in re.findall(r"(?m)^show\((\w+)\.(\w+)[,)]", code):
                yield getattr(import_module(f"toypoker.figures.{modules[module]}"), name)


def visible(figure):
    return [control for control in figure.controls if control.shown_if is not never_shown]


def requests(figure):
    yield {}
    yield from (button.sets for button in figure.preset_buttons())
    yield from ALSO.get(figure.name, ())
    for control in visible(figure):
        # A tool's examples are slow, and some are in the language in use.
        values = () if figure.form else map(control.write, ends(control))
        yield from ({control.name: text} for text in (*values, *BAD_TEXTS[: 5 if figure.form else 2]))


def answers(figure):
    """Each request, and then each of the buttons that its chart has."""
    for number, changes in enumerate(requests(figure)):
        texts = figure.texts() | changes
        yield texts, (reply := json.loads(finished_reply(figure.name, texts)))
        own = [button for button in reply.get("buttons", ()) if not button["key"].startswith("preset")]
        for button in own if not number or changes in ALSO.get(figure.name, ()) else ():
            pressed = reply["texts"] | button["sets"]
            if "new" not in pressed.values() and button["key"] != "next":
                yield pressed, json.loads(finished_reply(figure.name, pressed))


TEXTS = "texts", "linked", "filled", "sets"


def words_in(part, key=""):
    """All that a reader is shown."""
    if isinstance(part, dict):
        return [
            text
            for name, one in part.items()
            if name not in TEXTS
            for text in words_in(one, key if key == "accounts" else name)
        ]
    if isinstance(part, list):
        return [text for one in part for text in words_in(one, key)]
    if key in ("notes", "accounts"):
        part = re.sub(r'(?s)<pre.*?</pre>|<p class="toy-hands".*?</p>', "", part)
        return [unescape(re.sub(r"<[^>]*>", " ", part))]
    shown = "refused", "question", "label", "title", "text", "tip", "ticks"
    return [part] if key in shown and isinstance(part, str) else []


def numbers_in(texts):
    return set(re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", " ".join(texts)))


def described(figure):
    controls = visible(figure)
    words = [figure.caption, figure.alt, *figure.presets]
    words += [getattr(control, name, "") for control in controls for name in ("label", "unit", "hint")]
    return words + [name for control in controls for name in getattr(control, "options", {}).values()]


if __name__ == "__main__":
    found = {one.name: {"words": described(one), "answers": [*answers(one)]} for one in figures_on_translated_pages()}
    Path(sys.argv[1]).write_text(json.dumps(found), encoding="utf-8")
