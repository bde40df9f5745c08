"""A review while it is being worked out, and its verdicts as text, so that a reload need not solve them again."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields
from functools import lru_cache
from hashlib import sha256

from ...charts.patience import in_slices
from ...notation import FOLD
from ...progress import Progress
from ...tournament import Review, Verdict, thinning_field
from ...tournament.played.cases import Case, Terms, cases_in
from ...tournament.played.judging import judging
from ...tournament.played.reviewing import review_of
from ...tournament.played.verdicts import Skipped, Stage
from .pasted import Pasted
from .stakes import Stakes

KEPT_FIELDS = [field.name for field in fields(Verdict)][2:]
"""All but the hand and its tournament."""


class Desk:
    """Cases are known by their places among the pasted hands. A case's mark changes if its verdict might."""

    def __init__(self, pasted: Pasted, stakes: Stakes) -> None:
        self.pasted, self.stakes, self.left = pasted, stakes, stakes.left_at(pasted)
        field = thinning_field(pasted.in_tournaments, dict(stakes.counts), stakes.chips) if stakes.counts else None
        terms = Terms(stakes.prizes, field or (lambda _: ()), stakes.cash_share, stakes.average_bounty)
        cases = [*enumerate(cases_in(pasted.hands, terms))]
        self.cases = {place: case for place, case in cases if isinstance(case, Case)}
        self.found: dict[int, Verdict | Skipped] = {place: one for place, one in cases if isinstance(one, Skipped)}
        self._lines: dict[int, str] = {}
        self._marks = {
            place: _mark(stakes.prizes, stakes.chips, self.left[place], case.terms[2:], case.hand.text)
            for place, case in self.cases.items()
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
        return review_of([one for _, one in sorted(self.found.items())], self.pasted.read, self.stakes.prizes is None)

    def note(self, place: int, found: Verdict | Skipped) -> None:
        kept = found.reason if isinstance(found, Skipped) else [getattr(found, name) for name in KEPT_FIELDS]
        self._take(place, json.dumps(json.loads(json.dumps(kept), parse_float=_in_short), separators=(",", ":")))

    @property
    def text(self) -> str:
        return "\n".join(f"{self._marks[place]} {line}" for place, line in sorted(self._lines.items()))

    def restore(self, text: str) -> None:
        """Whatever cannot be read is solved again."""
        lines = dict(line.partition(" ")[::2] for line in text.splitlines())
        for place in self.cases.keys() - self.found.keys():
            with suppress(KeyError, ValueError, TypeError):
                self._take(place, lines[self._marks[place]])

    def _take(self, place: int, line: str) -> None:
        case, kept = self.cases[place], json.loads(line)
        if isinstance(kept, str):
            self.found[place] = Skipped(case.hand, kept)
        else:
            facts = dict(zip(KEPT_FIELDS, kept, strict=True))
            facts["stage"] = Stage(facts["stage"])
            self.found[place] = Verdict(case.hand, case.tournament, **facts)
        self._lines[place] = line


def _in_short(number: str) -> float:
    return float(f"{float(number):.7g}")


def _mark(*facts: object) -> str:
    return sha256(ascii(facts).encode()).hexdigest()[:12]


desk_for = lru_cache(maxsize=3)(Desk)


@in_slices
def cleared(desk: Desk, thorough: bool) -> Iterator[Progress | Desk]:
    total = len(desk.cases)
    for done, place in enumerate(waiting := desk.waiting(thorough), start=total - len(waiting)):
        for step in judging(desk.cases[place], thorough):
            if isinstance(step, Progress):
                yield Progress((done + step.done) / total, f"{done:,} of {total:,} decisions are solved")
            else:
                desk.note(place, step)
    yield desk
