"""Signs of life from a solve that takes more than two seconds."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar, cast

QUIET_SECONDS = 2

T = TypeVar("T")


class Progress(NamedTuple):
    done: float  # an estimate, from 0 to 1
    words: str


def progress_bar(shown: bool, layout: str, delay: float) -> Any:
    """It runs from 0 to 1, and is wiped when it closes. `layout` is tqdm's `bar_format`."""
    from tqdm import tqdm

    in_notebook = type(sys.stdout).__module__.startswith("ipykernel")
    file = sys.stdout if in_notebook else sys.stderr  # a notebook shows stderr as an error
    return tqdm(total=1.0, delay=delay, disable=not shown, leave=False, miniters=0, bar_format=layout, file=file)


def with_a_bar(steps: Iterable[Progress | T], shown: bool, doing: str, delay: float) -> T:
    """Run work whose last step is its result."""
    with progress_bar(shown, doing + " {percentage:3.0f}% |{bar:20}| {elapsed}{postfix}", delay) as bar:
        for step in steps:
            if isinstance(step, Progress):
                bar.set_postfix_str(step.words, refresh=False)
                bar.update(step.done - bar.n)
    return cast(T, step)


@contextmanager
def clock(shown: bool, words: str) -> Iterator[None]:
    """The time so far, for work that cannot tell how much of it is left."""
    if not shown or sys.platform == "emscripten":  # the website has no threads, and dims the picture instead
        yield
        return
    from threading import Event, Thread

    done = Event()

    def tick() -> None:
        while not done.wait(QUIET_SECONDS / 4):
            bar.update(0)

    with progress_bar(True, f"{words}: {{elapsed}}", QUIET_SECONDS) as bar:
        (ticking := Thread(target=tick, daemon=True)).start()
        try:
            yield
        finally:
            done.set()
            ticking.join()
