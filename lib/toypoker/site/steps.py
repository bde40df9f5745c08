"""The build's steps: their work on several cores, and a line that says how far each has got."""

import gc
import multiprocessing
import os
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, Future, ProcessPoolExecutor, wait
from threading import Thread
from typing import Any

from .. import progress

STEPS = {
    "prepared": "Solving the large games, the slowest first",
    "notebooks": "Running the notebooks",
    "reading": "Reading the pages",
    "writing": "Writing the pages",
    "replies": "Working out each figure's first answers",
    "zip": "Packing the site as a zip",
}
CORES = min(4, os.cpu_count() or 1)

_began, _last_said = time.monotonic(), ("", 0, 0.0)


def report(step: str, done: int, total: int) -> None:
    """A terminal gets one line a step, which is kept up to date. A log gets a new one every few seconds."""
    global _last_said
    live, now = sys.stdout.isatty(), time.monotonic()
    if live or step != _last_said[0] or done == total != _last_said[1] or now > _last_said[2] + 4:
        _last_said, (minutes, seconds) = (step, done, now), divmod(int(now - _began), 60)
        line = f"{minutes}:{seconds:02} Step {[*STEPS].index(step) + 1} of {len(STEPS)}. {STEPS[step]}: {done}/{total}"
        print(line.ljust(79 * live), end="\r" if live and done < total else "\n", flush=True)


def wait_for(step: str, jobs: Sequence[Future[Any]]) -> None:
    """The first job to fail raises its error, and calls off those that have not begun."""
    done: set[Future[Any]] = set()
    try:
        while len(done) < len(jobs):
            report(step, len(done), len(jobs))
            for job in (done := wait(jobs, 1, FIRST_EXCEPTION).done):
                job.result()
        report(step, len(done), len(jobs))
    finally:
        for job in jobs:
            job.cancel()


def on_every_core(step: str, work: Callable[..., None], jobs: Sequence[Sequence[Any]], *also: Future[Any]) -> None:
    """Call `work` with each job's arguments. The step ends when the jobs that are `also` under way have ended too."""
    report(step, 0, len(jobs) + len(also))
    with ProcessPoolExecutor(CORES, processes(), join_the_build) as pool:
        wait_for(step, [*(pool.submit(work, *job) for job in jobs), *also])


def processes() -> Any:
    """On Linux each is forked from one that has imported all this, which takes longer than most notebooks do."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the jobs fill the cores, so more threads would only spin
    os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"  # or the kernel's debugger prints a warning
    context = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
    theirs = "jupyter_book.cli.main", "ipykernel.debugger", "matplotlib.backends.backend_svg", "scipy.optimize", "sympy"
    ours = "site.extension", "display.jupyter.widgets", "solver", "tournament"
    if sys.platform == "linux":
        context.set_forkserver_preload([*theirs, *(f"toypoker.{name}" for name in ours)])
    return context


def join_the_build() -> None:
    """A new process calls this first. One that waits for work would otherwise outlive a build that is killed."""
    build: Any = multiprocessing.parent_process()
    Thread(target=lambda: build.join() or os._exit(1), daemon=True).start()
    gc.freeze()  # what was imported is never garbage
    hide_the_librarys_bars()


def hide_the_librarys_bars() -> None:
    """They would cross the build's own line, and on a slow machine a notebook's would be printed in its page."""
    progress.QUIET_SECONDS = 1_000_000
