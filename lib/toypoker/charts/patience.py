"""Work that is too slow to do at one go. It is done in slices, so that a reader sees it advance and can stop it."""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import TypeVar

from ..language import say
from ..progress import Progress
from ..reading.text import as_typed, mark_of
from ..tables import percent, sentences
from .chart import NARROW, Box, Button, Chart, Mark, Panel, Text
from .controls import Entry, never_shown
from .diagrams import diagram

T = TypeVar("T")

SLICE_SECONDS = 0.15
KEPT = 4

STOPPED = Entry("stopped", say("Stopped"), as_typed, "", [""], never_shown)
"""For a figure that calls `unless_stopped`. It holds the mark of the work that was cancelled."""

_seconds = ContextVar("seconds", default=math.inf)


@contextmanager
def one_slice() -> Iterator[None]:
    """For a viewer, which must ask again for as long as its chart is `unfinished`."""
    token = _seconds.set(SLICE_SECONDS)
    try:
        yield
    finally:
        _seconds.reset(token)


def in_slices(work: Callable[..., Iterator[Progress | T]]) -> Callable[..., Progress | T]:
    """Declare a generator whose last step is its result. A call returns that, unless it is within `one_slice` and time
    runs out. Then it returns the progress, and the next call with equal arguments goes on from there.
    """

    @lru_cache(maxsize=KEPT)
    def begun(*arguments: Hashable) -> tuple[Iterator[Progress | T], list[Progress | T]]:
        return work(*arguments), []

    def advance(*arguments: Hashable) -> Progress | T:
        steps, latest = begun(*arguments)
        if not latest:
            latest.append(Progress(0.0, ""))
            if _seconds.get() < math.inf:  # the first step may be long, so the reader is told first
                return latest[0]
        deadline = time.perf_counter() + _seconds.get()  # from now, however long the form took to read
        try:
            while isinstance(latest[0], Progress):
                latest[0] = next(steps)
                if time.perf_counter() > deadline:
                    break
        except BaseException:
            begun.cache_clear()  # a generator cannot go on after an exception
            raise
        return latest[0]

    return advance


def unless_stopped(work: Callable[..., Progress | T], *arguments: Hashable, stopped: str, read: str = "") -> T | Chart:
    """For work `in_slices` that starts by itself: its result, or else a chart of its progress, with Cancel.

    Cancel holds until the arguments change. `read` opens the read-out.
    """
    mark = mark_of(ascii(arguments))
    if stopped == mark:
        return Chart([], sentences(read, say("Stopped.")), buttons=[Button("go-on", say("Go on"), {STOPPED.name: ""})])
    if not isinstance(step := work(*arguments), Progress):
        return step
    buttons = [Button("cancel", say("Cancel"), {STOPPED.name: mark})]
    return Chart([progress_panel(step)], sentences(read, say("Working it out…")), buttons=buttons, unfinished=True)


def progress_panel(progress: Progress) -> Panel:
    marks: list[Mark] = [
        Box(0, NARROW, 24, 4, "grid"),
        Box(0, NARROW * progress.done, 24, 4, "accent", opacity=0.7),
        Text(NARROW / 2, 40, progress.words or say("Starting…"), "muted"),
    ]
    return diagram(say("About {done} done", done=percent(progress.done, 0)), marks, 54)
