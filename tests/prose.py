"""Holds the book's sentences to the library: a test computes a number, and finds it in the chapter."""

import json
from fractions import Fraction

from support import ROOT


def chapter(name):
    """A function that asserts that the chapter's prose contains each given phrase."""
    cells = json.loads((ROOT / "book" / f"{name}.ipynb").read_bytes())["cells"]
    prose = " ".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    prose = " ".join(prose.replace("\\$", "").replace("$", "").replace("*", "").split())

    def says(*phrases):
        for phrase in phrases:
            assert phrase in prose, f"{name} does not say {phrase!r}"

    return says


def ratio(value):
    """The simple fraction that a computed value equals."""
    fraction = Fraction(value).limit_denominator(5000)
    assert abs(fraction - value) < 1e-9
    return fraction


def after(figure, *steps):
    """The values that a reader is left with. A step is a preset's label, or the values that they set by hand."""
    values = figure.values()
    for step in steps:
        values |= figure.presets[step] if isinstance(step, str) else step
    return values
