"""Run a notebook in a new kernel. Jupyter's own way to start one would import everything again."""

import asyncio
import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from ipykernel.kernelapp import IPKernelApp
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import write_connection_file
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError

from ..display import BUILDING_THE_SITE
from .steps import join_the_build, processes


def with_outputs(path: Path, timeout: int, source: str | None = None) -> str:
    """The notebook's text, once it has run. `timeout` is in seconds, for each cell. A `source` replaces the file."""
    notebook = nbformat.reads(source or path.read_text(encoding="utf-8"), 4)  # type: ignore[no-untyped-call]
    with TemporaryDirectory() as folder:
        # Sockets that are files need no ports, which two kernels might both choose.
        address: Any = {"ip": "127.0.0.1"} if sys.platform == "win32" else {"transport": "ipc", "ip": f"{folder}/k"}
        file, _ = write_connection_file(f"{folder}/kernel.json", key=os.urandom(16).hex().encode(), **address)
        (kernel := processes().Process(target=_be_a_kernel, args=(file, path.parent))).start()
        try:
            asyncio.run(_run_cells(NotebookClient(notebook, timeout=timeout, record_timing=False), file, kernel))
        except (CellExecutionError, DeadKernelError, TimeoutError) as error:
            raise SystemExit(f"{path} failed. {error}") from None
        finally:
            kernel.kill()
            kernel.join()
    return json.dumps(notebook)


def _be_a_kernel(connection_file: str, folder: Path) -> None:
    join_the_build()
    os.chdir(folder)
    os.environ[BUILDING_THE_SITE] = "1"
    IPKernelApp.launch_instance(["-f", connection_file, "--quiet", "--HistoryManager.enabled=False"])


async def _run_cells(runner: NotebookClient, connection_file: str, kernel: Any) -> None:
    class Client(AsyncKernelClient):
        allow_stdin = False

        async def is_alive(self) -> bool:  # a busy machine can miss a heartbeat
            return bool(kernel.is_alive())

    runner.kc = client = Client(connection_file=connection_file)
    client.load_connection_file()
    client.start_channels(hb=False)
    try:
        await client.wait_for_ready(runner.startup_timeout)
        runner.nb.metadata.language_info = (await client.kernel_info(reply=True))["content"]["language_info"]
        for index, cell in enumerate(runner.nb.cells):
            await runner.async_execute_cell(cell, index)
    finally:
        client.stop_channels()
