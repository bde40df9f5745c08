"""What a translation must keep of its English."""

import re
from collections import Counter

MATHS = re.compile(r"(?<!\\)\$(?!\{)[^$]+(?<!\\)\$")
CODE = re.compile(r"`[^`]+`")
LINK = re.compile(r'\]\([^()\s]*(?: "[^"]*")?\)')
SLOT = re.compile(r"\{[^{}]*\}")
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
CARD = re.compile(r"[2-9TJQKA][♠♥♦♣]")
MYRIADS = {"100万": "1,000,000", "1000万": "10 1,000,000", "10億": "1,000,000,000"}

_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
_ORDER = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
SPELT = {word: {str(n)} for words in (_COUNTING, _ORDER) for n, word in enumerate(words.split())}
SPELT |= {"twenty": {"20"}, "thirty": {"30"}, "fifty": {"50"}, "hundred": {"100", "400"}, "thousand": {"1,000"}}
SPELT |= {"million": {"1,000,000"}, "billionth": {"1,000,000,000"}, "hundredth": {"100"}, "nothing": {"0"}}
SPELT |= {"quarter": {"4"}, "none": {"0"}, "full": {"100"}, "fifth": {"5", "2"}}
ALWAYS_FREE = {"1", "2"}
"""Japanese counts where English has “a”, “each”, “both”, “twice” or “half”."""


def faults_of_catalogue(catalogue, template, is_prose=True):
    found = []
    for one in (message for message in template if message.id):
        if not (message := catalogue.get(one.id, one.context)) or not message.string:
            found.append(f"not translated: {one.id}")
        elif message.fuzzy:
            found.append(f"the English has changed: {one.id}")
        else:
            found += [f"{kind} differ: {one.id}" for kind in faults(one.id, message.string, is_prose)]
            # The pages' scripts get the words that the catalogue says are theirs.
            found += [f"it has moved: {one.id}"] * (dict(one.locations).keys() != dict(message.locations).keys())
    return found + [
        f"no longer used: {one.id}" for one in catalogue if one.id and not template.get(one.id, one.context)
    ]


def faults(english, translation, is_prose):
    """Each way in which the two differ."""
    kinds = {"code": CODE, "equations": MATHS, "links": LINK} if is_prose else {"code": CODE}
    found = []
    if english.startswith("\\text{"):
        return [] if re.fullmatch(r"\\text\{[^{}]+\}", translation) else ["equations"]
    for kind, pattern in (*kinds.items(), ("slots", SLOT), ("cards", CARD)):
        theirs, ours = (Counter(pattern.findall(text)) for text in (english, translation))
        # A slot may be said twice, and JupyterLab's menus, which stay in English, may be set as code.
        if (theirs.keys() != ours.keys()) if kind == "slots" else (theirs - ours if kind == "code" else theirs != ours):
            found.append(kind)
        english, translation = (pattern.sub(" ", text) for text in (english, translation))
    for myriad, digits in MYRIADS.items():
        translation = re.sub(rf"(?<!\d){myriad}", f" {digits} ", translation)
    theirs, ours = (set(NUMBER.findall(text)) for text in (english, translation))
    spelt = {n for word in re.findall("[a-z]+", english.lower()) for n in SPELT.get(word.removesuffix("s"), ())}
    if theirs - ours or ours - theirs - spelt - ALWAYS_FREE:
        found.append(f"numbers: {sorted(theirs ^ ours - spelt - ALWAYS_FREE)}")
    return found
