"""Fixed workloads that time targets are multiples of. None uses the library, and changing one moves its targets."""

import inspect
from collections.abc import Callable
from contextlib import contextmanager
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.optimize import linprog
from threadpoolctl import threadpool_limits

from harness import SubPathHandler, site_server
from support import ROOT

from .timing import timed

PYODIDE = ROOT / "node_modules" / "pyodide"


class Yardstick(NamedTuple):
    name: str
    timer: Callable[[], float]


def python_loop(steps=30_000):
    values = dict.fromkeys(range(100), 0.0)
    for step in range(steps):
        key = step % 100
        values[key] = sum(max(share * values[key], 1 / (1 + key)) for share in (0.1, 0.3, 0.5))
    return list(values.values())


@cache
def random_matrix(rows, columns):
    """From Python's generator, whose numbers are the same in every release."""
    draw = Random(0).random
    return np.array([[draw() for _ in range(columns)] for _ in range(rows)])


def numpy_loop():
    weights = random_matrix(40, 400).astype(np.float32)
    order, mixing = weights[0].argsort(), weights[:, :50].T @ weights
    shares = weights
    for _ in range(300):
        below = shares.take(order, axis=1).cumsum(axis=1)
        gains = np.maximum(below - below.mean(axis=0), 0) + shares @ mixing.T @ mixing * 1e-6 + weights
        shares = gains / gains.sum(axis=0)


def matrix_game():
    payoffs = random_matrix(150, 150)
    assert linprog(-np.ones(150), A_ub=payoffs, b_ub=np.ones(150), method="highs-ds").success


def on_one_thread(timer):
    def limited():
        with threadpool_limits(limits=1):
            return timer()

    return limited


PYTHON_LOOP = Yardstick("Python loop", timed(python_loop))
NUMPY_LOOP = Yardstick("NumPy loop", on_one_thread(timed(numpy_loop)))
MATRIX_GAME = Yardstick("matrix game", timed(matrix_game))

START_WORKER = """([url, source]) => new Promise((resolve, reject) => {
  const code = `import { loadPyodide } from "${url}pyodide.mjs";
    const answer = (await loadPyodide()).runPython(${JSON.stringify(source)});
    onmessage = () => postMessage(answer());
    postMessage(0);`;
  window.worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" });
  worker.onmessage = () => resolve(performance.now());
  worker.onerror = (event) => reject(new Error(event.message));
})"""
REDRAW = """() => new Promise((resolve) => {
  const start = performance.now();
  worker.onmessage = ({ data }) => {
    const bar = (y, x) => `<rect x="${7 * x}" width="6" height="${90 * y}"/><text x="${7 * x}" y="280">${x}</text>`;
    document.body.innerHTML = `<svg width="700" height="280">${JSON.parse(data).map(bar).join("")}</svg>`;
    document.body.getBoundingClientRect(); // forces the layout, so that it is timed too
    resolve(performance.now() - start);
  };
  worker.postMessage(0);
})"""


@contextmanager
def bare_pyodide(browser, source="1", handler=SubPathHandler):
    """A page whose worker has run `source` in Pyodide as shipped, and the milliseconds from navigation until then."""
    with site_server(PYODIDE, handler) as server, browser.new_context() as context:
        page = context.new_page()
        page.goto(server.url + "package.json")
        yield page, page.evaluate(START_WORKER, [server.url, source])


@contextmanager
def bare_redraw(browser):
    source = f"import json\n{inspect.getsource(python_loop)}\nlambda: json.dumps(python_loop(3000))"
    with bare_pyodide(browser, source) as (page, _):
        for _ in range(30):  # until the browser has optimised the WebAssembly
            page.evaluate(REDRAW)
        yield Yardstick("bare redraw", lambda: page.evaluate(REDRAW))
