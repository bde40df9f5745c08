"""Reading hand histories: 5,000 hands beside the benchmark river, and how the time grows."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

from hands import many
from support import reference
from toypoker.histories import read_histories, transcript

from .report import report, report_memory, report_ratio
from .rivers import solved
from .timing import Timing, medians

HANDS = 5_000
PLAY = {"size": 6, "folds": 0.7}  # 63% of them see a flop, and one at PokerStars has 36 lines
SITES = ["pokerstars", "ggpoker", "winamax", "wpn", "ignition", "888poker", "partypoker", "ipoker", "pokernow"]


def read_all(text, count):
    """With nothing remembered from the last round."""
    for function in vars(transcript).values():
        getattr(function, "cache_clear", bool)()
    assert len(read_histories(text)) == count


def run():
    river = partial(solved, reference("real_rivers")["cases"][0]["game"])
    for dialect in SITES:
        text = many(HANDS, dialect, **PLAY)
        with threadpool_limits(limits=1):
            ours, theirs = medians(partial(read_all, text, HANDS), river, rounds=3)
        report_ratio(f"{HANDS:,} hands of six players, {dialect}", Timing(ours, "the river", theirs), limit=10)

    texts = [many(count, **PLAY) for count in (HANDS, 4 * HANDS)]
    few, more = medians(*(partial(read_histories, text) for text in texts), rounds=1)
    report("Four times the hands", f"{more / few:.2f}× the time", "at most 5×", more <= 5 * few)
    with TemporaryDirectory() as folder:
        file = Path(folder, "hands.txt")
        file.write_text(texts[0], encoding="utf-8")
        report_memory(f"from toypoker.histories import *; read_histories(open({str(file)!r}, encoding='utf-8').read())")
