"""Random hands of no-limit hold'em, and each site's way of writing them. None of it uses the library.

`written("winamax", seed)` gives a hand's text and the `Deal` that it tells of. `many(count)` gives a whole file.
"""

from random import Random

from .dealer import Deal
from .writers import WRITERS

DIALECTS = list(WRITERS)


def written(dialect, seed, **settings):
    """`settings` fix what is otherwise left to chance: see `Deal`."""
    write, allowed = WRITERS[dialect]
    deal = Deal(Random(f"{dialect} {seed}"), number=seed + 1, **allowed | settings)
    return write(deal), deal


def many(count, dialect="pokerstars", **settings):
    texts = [written(dialect, seed, **settings)[0] for seed in range(count)]
    return "\n\n\n".join(reversed(texts) if dialect == "pokernow" else texts)
