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


def with_a_bar(steps: Iterable[Progress | T], shown: bool, doing: str) -> T:
    """Run work whose last step is its result. Quick work never pays for a bar, and the website draws its own."""
    steps, shown = iter(steps), shown and sys.platform != "emscripten"
    due = time.monotonic() + QUIET_SECONDS
    for step in steps:
        if shown and isinstance(step, Progress) and time.monotonic() >= due:
            break
    else:
        return cast(T, step)
    with _bar(doing + " {percentage:3.0f}% |{bar:20}| {elapsed}{postfix}") as bar:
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
        with _bar(f"{words}: {{elapsed}}") as bar:
            bar.refresh()
            while not done.wait(QUIET_SECONDS / 4):
                bar.update(0)

    (ticking := Thread(target=tick, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        ticking.join()


def _bar(layout: str) -> Any:
    """For work that has been quiet so far. It runs from 0 to 1, and is wiped when it closes."""
    from tqdm import tqdm

    in_notebook = type(sys.stdout).__module__.startswith("ipykernel")
    file = sys.stdout if in_notebook else sys.stderr  # a notebook shows stderr as an error
    bar = tqdm(total=1.0, delay=QUIET_SECONDS, leave=False, miniters=0, bar_format=layout, file=file)
    bar.start_t -= QUIET_SECONDS  # the time shown counts from the first step
    return bar
