"""What is said beside push/fold ranges, where the stacks are deep enough for other sizes to matter."""

from dataclasses import replace

from ..language import say
from ..tables import sentences
from .chart import Chart, Link

DEEP = 9
"""Big blinds. From here on, having only a shove costs the small blind 0.01bb a hand or more."""
BEYOND_SHOVING = Link(say("See what limps and small raises add."), "push_fold/blind_battle")
IN_GENERAL = say(
    "Between the blinds, that starts to cost at about {deep}bb, and it costs more with every big blind.", deep=DEEP
)


def with_its_depth(chart: Chart, stack: float, cost: str = IN_GENERAL) -> Chart:
    """`stack` is all that the first player in can lose."""
    readout = sentences(chart.readout, say("These ranges allow only a shove or a fold."), cost)
    return replace(chart, readout=readout, link=BEYOND_SHOVING) if stack >= DEEP else chart
