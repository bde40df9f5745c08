"""The skills. Each has some kinds of question, and names any one question by a number below NUMBERS.

Links, saved progress and class codes hold those numbers, so a released skill's questions never change.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import count
from random import Random
from typing import NamedTuple

from ..cards import HANDS
from ..charts.chart import Link
from ..checks import refusal
from ..language import say
from .question import Actions, Question, Unit
from .river_hands import COMBINATIONS, RIVERS, river_question, river_range
from .short_hands import LINES, short_range, table_question
from .sums import TOPICS
from .toy_hands import TOY_HANDS_BY_SKILL

NUMBERS = 2**16
OPEN_HANDS = 0.12
"""So many hands are ones in which the best two actions are about level."""
KINDS = {**TOPICS, **TOY_HANDS_BY_SKILL}


def deal(topic: str, seed: int) -> partial[Question]:
    """One kind of question with its arguments filled in."""
    random = Random(seed)
    kind = random.choice(list(KINDS[topic]))
    return partial(kind, *map(random.choice, KINDS[topic][kind]))


class Formulas(NamedTuple):
    """Closed forms. A question's number is the seed that picks its kind and its arguments."""

    name: str
    topic: str
    link: Link | None = None

    @property
    def unit(self) -> Unit:
        return Unit.MISSES if self.topic in TOPICS else Unit.POTS

    @property
    def kinds(self) -> int:
        return len(KINDS[self.topic])

    def pick(self, kind: int, random: Random) -> int:
        wanted, numbers = [*KINDS[self.topic]][kind], (random.randrange(NUMBERS) for _ in count())
        return next(number for number in numbers if deal(self.topic, number).func is wanted)

    def question(self, number: int) -> Question | None:
        asked = deal(self.topic, number)()
        return asked._replace(link=asked.link or self.link)


class Charted(NamedTuple):
    """Prepared solutions. A kind is one decision, and a question's number counts through the `hands` of each."""

    name: str
    unit: Unit
    kinds: int
    hands: tuple[str, ...]
    range_at: Callable[[int], Mapping[str, Actions]]
    ask: Callable[[int, str], Question | None]

    def pick(self, kind: int, random: Random) -> int:
        """Each action is the right one equally often, and mostly with a hand that only just takes it."""
        level, clear = _by_best_action(self, kind)
        hands = level if level and random.random() < OPEN_HANDS else random.choice(clear)
        place = random.randrange(len(hands)) if hands is level else int(random.expovariate(1 / (4 + len(hands) / 16)))
        return kind * len(self.hands) + self.hands.index(hands[place % len(hands)])

    def question(self, number: int) -> Question | None:
        kind, hand = divmod(number, len(self.hands))
        return self.ask(kind, self.hands[hand]) if kind < self.kinds else None


@cache
def _by_best_action(skill: Charted, kind: int) -> tuple[list[str], list[list[str]]]:
    """The hands with no clear best action, and the others by that action, the least clear first."""
    level, clear = [], defaultdict(list)
    for hand, actions in skill.range_at(kind).items():
        if (lead := sorted(map(actions.cost, actions.options))[1]) <= actions.close_up_to:
            level.append(hand)
        else:
            clear[actions.best.key].append((lead, hand))
    return level, [[hand for _, hand in sorted(own)] for _, own in sorted(clear.items())]


def _short(name: str, key: str) -> Charted:
    return Charted(
        name, Unit.BIG_BLINDS, len(LINES[key]), HANDS, partial(short_range, key), partial(table_question, key)
    )


def _sums(name: str, topic: str, chapter: str, page: str) -> Formulas:
    return Formulas(name, topic, Link(chapter, page))


Skill = Formulas | Charted

SKILLS: Mapping[str, Skill] = {
    "bluffing": Formulas(say("Bluffs and thin bets"), "bluffing"),
    "calling": Formulas(say("Calling a bet"), "calling"),
    "sizing": Formulas(say("Choosing a size"), "sizing"),
    "river": Charted(say("A real river"), Unit.POTS, len(RIVERS), (*COMBINATIONS,), river_range, river_question),
    "heads_up": _short(say("Heads-up all-ins"), "heads_up"),
    "table": _short(say("A table under ICM"), "table"),
    "knockouts": _short(say("A table with bounties"), "knockouts"),
    "basics": _sums(say("Sums: basics"), "basics", "AKQ", "basics/akq"),
    "applications": _sums(
        say("Sums: raises and traps"), "applications", say("The full street"), "applications/full_street"
    ),
    "blockers": _sums(say("Sums: blockers"), "blockers", say("Blockers"), "applications/blockers"),
    "streets": _sums(say("Sums: the turn"), "streets", say("Several streets"), "applications/streets"),
    "icm": _sums(say("Sums: ICM"), "icm", say("What chips are worth"), "icm/model"),
    "large_fields": _sums(say("Sums: large fields"), "large_fields", say("ICM in a large field"), "icm/large_fields"),
    "bounties": _sums(say("Sums: bounties"), "bounties", say("Bounties"), "icm/bounties"),
    "push_fold": _sums(say("Sums: push/fold"), "push_fold", say("Heads-up push/fold"), "push_fold/heads_up"),
    "full_table": _sums(say("Sums: a whole table"), "full_table", say("Push/fold at a table"), "push_fold/full_table"),
    "blind_battle": _sums(
        say("Sums: the blinds"), "blind_battle", say("Blind against blind"), "push_fold/blind_battle"
    ),
    "laboratory": _sums(say("Sums: exploits"), "laboratory", say("Exploit and be exploited"), "lab/exploit"),
    "solvers": _sums(say("Sums: solvers"), "solvers", say("Write a solver"), "lab/write_a_solver"),
}
SKILL_NAMES = {key: skill.name for key, skill in SKILLS.items()}
PLAYED: Sequence[str] = [key for key in SKILLS if key not in TOPICS]


def skills_in_words(keys: Sequence[str]) -> str:
    return "; ".join(SKILL_NAMES[key] for key in keys)


@lru_cache(maxsize=8192)  # a class's codes are marked again at every change
def question_of(skill: str, number: int) -> Question:
    if not (asked := SKILLS[skill].question(number)):
        raise refusal("“{skill_names}” has no question {number}.", skill_names=SKILL_NAMES[skill], number=number)
    return asked
