"""Signs of life from work that takes more than two seconds."""

import sys
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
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


def with_a_bar(steps: Iterable[Progress | T], shown: bool, doing: str) -> T:
    """Run work whose last step is its result. Quick work never pays for a bar, and the website draws its own."""
    steps, shown = iter(steps), shown and sys.platform != "emscripten"
    due = time.monotonic() + QUIET_SECONDS
    for step in steps:
        if shown and isinstance(step, Progress) and time.monotonic() >= due:
            break
    else:
        return cast(T, step)
    with progress_bar(True, doing + " {percentage:3.0f}% |{bar:20}| {elapsed}{postfix}", QUIET_SECONDS) as bar:
        bar.start_t -= QUIET_SECONDS  # the time shown counts from the first step
        for later in chain([step], steps):
            if isinstance(later, Progress):
                bar.set_postfix_str(later.words, refresh=False)
                bar.update(later.done - bar.n)
    return cast(T, later)


def finished(steps: Iterable[Progress | T]) -> T:
    """The same, with no bar."""
    return cast(T, deque(steps, maxlen=1)[0])


def stage(steps: Iterable[Progress | T], start: float, end: float) -> Generator[Progress, None, T]:
    """Work that is one stage of more: `result = yield from stage(steps, 0, 0.5)`."""
    for step in steps:
        if isinstance(step, Progress):
            yield step._replace(done=start + (end - start) * step.done)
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
        if done.wait(QUIET_SECONDS):
            return
        with progress_bar(True, f"{words}: {{elapsed}}", QUIET_SECONDS) as bar:
            bar.start_t -= QUIET_SECONDS
            bar.refresh()
            while not done.wait(QUIET_SECONDS / 4):
                bar.update(0)

    (ticking := Thread(target=tick, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        ticking.join()
