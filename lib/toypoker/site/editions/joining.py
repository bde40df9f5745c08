"""The English build's side: it starts each edition in a folder beside its own, and then takes what is new there."""

import atexit
import os
import shutil
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from ...language import VARIABLE

_waiting = ThreadPoolExecutor()  # apart from the build's threads, which are only as many as its cores


def _folder(site: Path, code: str) -> Path:
    return site.with_name(code) / site.name


def start_edition(root: Path, site: Path, code: str) -> Future[None]:
    command = [sys.executable, "-m", __package__, str(root), str(_folder(site, code))]
    process = subprocess.Popen(command, env=os.environ | {VARIABLE: code}, stdout=subprocess.DEVNULL)
    atexit.register(process.terminate)

    def wait() -> None:
        if process.wait():
            raise SystemExit(f"The edition in {code}/ failed; its message is above.")

    return _waiting.submit(wait)


def join_edition(site: Path, code: str) -> None:
    built = _folder(site, code)
    for folder in code, f"_sources/{code}":
        shutil.rmtree(site / folder, ignore_errors=True)
    for folder in code, f"_sources/{code}", "book", "_static/toypoker":  # `book` has a page in that language alone
        if (built / folder).exists():
            shutil.copytree(built / folder, site / folder, dirs_exist_ok=True)
    shutil.copy(built / "_static" / f"search-data-{code}.js", site / "_static")
    shutil.copy(site / "index.html", site / code)  # it only leads to the front page
