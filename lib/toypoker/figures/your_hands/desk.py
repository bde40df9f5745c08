"""A review while it is being worked out, and its verdicts as text, so that a reload need not solve them again."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields
from functools import lru_cache
from hashlib import sha256

from ...charts.patience import in_slices
from ...language import say
from ...notation import FOLD
from ...progress import Progress
from ...tournament import Review, Verdict, thinning_field
from ...tournament.played.cases import Case, Conditions, cases_in
from ...tournament.played.judging import WHY_NOT, judging
from ...tournament.played.reviewing import MOST_HANDS, review_of
from ...tournament.played.verdicts import Skipped, Stage
from .pasted import Pasted
from .purse import Purse

KEPT_FIELDS = [field.name for field in fields(Verdict)][2:]
"""All but the hand and its tournament."""
MONEY = "big_blind_worth", "cost", "error"


class Desk:
    """Cases are known by their places among the pasted hands. A case's mark changes if its verdict might."""

    def __init__(self, pasted: Pasted, purse: Purse) -> None:
        self.pasted, self.purse, self.left = pasted, purse, purse.left_at(pasted)
        field = thinning_field(pasted.in_tournaments, dict(purse.counts), purse.chips) if purse.counts else None
        terms = Conditions(purse.prizes, field or (lambda _: ()), purse.cash_share, purse.average_bounty)
        cases = [*enumerate(cases_in(pasted.hands, terms))]
        self.cases = {place: case for place, case in cases if isinstance(case, Case)}
        self.found: dict[int, Verdict | Skipped] = {place: one for place, one in cases if isinstance(one, Skipped)}
        self._lines: dict[int, str] = {}
        # Without bounties only the prizes' ratios matter, so a verdict's money is kept as a share of the first.
        self._scale = abs(purse.prizes[0]) or 1 if purse.prizes and not pasted.has_bounties else 1
        ratios = _mark(purse.prizes and [round(prize / self._scale, 9) for prize in purse.prizes], purse.chips)
        self._marks = {
            place: _mark(ratios, self.left[place], case.terms[2:], case.hand.text) for place, case in self.cases.items()
        }
        self._mark = _mark(self._marks)

    def __repr__(self) -> str:
        """What Cancel holds for."""
        return self._mark

    def waiting(self, thorough: bool) -> list[int]:
        """The hero's all-ins come first, since the costliest mistakes are mostly among them."""
        plain = {place for place, one in self.found.items() if isinstance(one, Verdict) and one.is_plain and thorough}
        places = (place for place in self.cases if place not in self.found or place in plain)
        return sorted(places, key=lambda place: self.cases[place].moves[-1] == FOLD)

    def review(self) -> Review:
        """Of the hands that are done."""
        return review_of([one for _, one in sorted(self.found.items())], self.pasted.read, self.purse.prizes is None)

    def note(self, place: int, found: Verdict | Skipped) -> None:
        def kept(name: str) -> object:
            value = getattr(found, name) / self._scale if name in MONEY else getattr(found, name)
            return float(f"{value:.7g}") if isinstance(value, float) else value

        if isinstance(found, Skipped) and found.reason not in WHY_NOT:  # words are not kept: they have a language
            self.found[place] = found
            return
        line = WHY_NOT.index(found.reason) if isinstance(found, Skipped) else [*map(kept, KEPT_FIELDS)]
        self._take(place, json.dumps(line, separators=(",", ":")))

    def added_to(self, text: str) -> str:
        """The newest come last, and the oldest of other reviews go when there is no room."""
        own = {self._marks[place]: line for place, line in sorted(self._lines.items())}
        lines = {mark: line for mark, line in _by_mark(text).items() if mark not in own} | own
        return "\n".join([*map(" ".join, lines.items())][-MOST_HANDS:])

    def restore(self, text: str) -> None:
        """Whatever cannot be read is solved again."""
        lines = _by_mark(text)
        for place in self.cases.keys() - self.found.keys():
            with suppress(LookupError, ValueError, TypeError):
                self._take(place, lines[self._marks[place]])

    def _take(self, place: int, line: str) -> None:
        case, kept = self.cases[place], json.loads(line)
        if isinstance(kept, int):
            self.found[place] = Skipped(case.hand, WHY_NOT[kept])
        else:
            facts = dict(zip(KEPT_FIELDS, kept, strict=True))
            facts |= {"stage": Stage(facts["stage"])} | {name: facts[name] * self._scale for name in MONEY}
            self.found[place] = Verdict(case.hand, case.tournament, **facts)
        self._lines[place] = line


def _by_mark(text: str) -> dict[str, str]:
    return dict(line.partition(" ")[::2] for line in text.splitlines())


def _mark(*facts: object) -> str:
    return sha256(ascii(facts).encode()).hexdigest()[:12]


desk_for = lru_cache(maxsize=3)(Desk)


@in_slices
def cleared(desk: Desk, thorough: bool) -> Iterator[Progress | Desk]:
    total = len(desk.cases)
    for done, place in enumerate(waiting := desk.waiting(thorough), start=total - len(waiting)):
        for step in judging(desk.cases[place], thorough):
            if isinstance(step, Progress):
                yield Progress(
                    (done + step.done) / total,
                    say("{done:,} of {total:,} decisions are solved", done=done, total=total),
                )
            else:
                desk.note(place, step)
    yield desk
