"""A linear program as plain lists, and the backend that solves it."""

import sys
from array import array
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Any

TOLERANCE = 1e-10
OPTIONS = {"primal_feasibility_tolerance": TOLERANCE, "dual_feasibility_tolerance": TOLERANCE}
MANY_ROWS, SLOW = 3_500, 500_000
"""A program of that `size` takes seconds. From either on, interior points beat the simplex method."""
_IN_A_PROCESS = (
    "import pickle, sys; sys.path[:], arguments = pickle.load(sys.stdin.buffer), sys.stdin.buffer.read(); "
    "from scipy.optimize import linprog; pickle.dump(linprog(**pickle.loads(arguments)), sys.stdout.buffer)"
)


@dataclass
class LinearProgram:
    """Minimise costs·x, where each row is at most its bound, or equal to it. Rows are stored compressed."""

    costs: list[float] = field(default_factory=list)
    free: list[bool] = field(default_factory=list)
    starts: list[int] = field(default_factory=lambda: [0])
    columns: list[int] = field(default_factory=list)
    values: list[float] = field(default_factory=list)
    bounds: list[float] = field(default_factory=list)
    equal: list[bool] = field(default_factory=list)
    pivots: dict[int, int] = field(default_factory=dict)
    """Row → an unknown that it can replace: see `holdem/condensing.py`."""

    def add_variables(self, count: int, *, free: bool = False, cost: float = 0.0) -> range:
        """Variables are 0 or more, unless `free`."""
        self.costs += [cost] * count
        self.free += [free] * count
        return range(len(self.costs) - count, len(self.costs))

    def add_row(self, terms: dict[int, float], bound: float = 0.0, *, equal: bool = False) -> int:
        self.columns += terms
        self.values += terms.values()
        self.starts.append(len(self.columns))
        self.bounds.append(bound)
        self.equal.append(equal)
        return len(self.bounds) - 1

    @property
    def size(self) -> int:
        """A row costs about as much time as 40 entries."""
        return len(self.values) + 40 * len(self.bounds)

    def solve(self) -> tuple[list[float], list[float]]:
        """The best x, and for each row the rate at which the minimum changes with its bound."""
        return backend(self)


def linprog_arguments(program: LinearProgram) -> dict[str, Any]:
    from scipy.sparse import csr_array

    entries = array("d", program.values), array("i", program.columns), program.starts  # SciPy reads lists slowly
    matrix = csr_array(entries, (len(program.bounds), len(program.costs)))
    at_most, equal = _rows_by_kind(program)
    return {
        "c": list(program.costs),
        "A_ub": matrix[at_most],
        "b_ub": [program.bounds[row] for row in at_most],
        "A_eq": matrix[equal],
        "b_eq": [program.bounds[row] for row in equal],
        "bounds": [(None if free else 0, None) for free in program.free],
    }


def _rows_by_kind(program: LinearProgram) -> list[list[int]]:
    return [[row for row, kind in enumerate(program.equal) if kind == wanted] for wanted in (False, True)]


def _scipy_backend(program: LinearProgram) -> tuple[list[float], list[float]]:
    from .holdem.condensing import solve_condensed

    arguments, rows = linprog_arguments(program), [*chain(*_rows_by_kind(program))]
    pivots = {place: program.pivots[row] for place, row in enumerate(rows) if row in program.pivots}
    x, duals = solve_condensed(arguments, pivots, partial(_highs, program)) if pivots else _highs(program, **arguments)
    return x, [dual for _, dual in sorted(zip(rows, duals, strict=True))]


def _highs(program: LinearProgram, **arguments: Any) -> tuple[list[float], list[float]]:
    from scipy.optimize import linprog

    options = OPTIONS | {"presolve": False, "simplex_dual_edge_weight_strategy": "devex"}
    method = "highs-ipm" if program.size >= SLOW or len(program.bounds) >= MANY_ROWS else "highs"
    run = _stoppable_linprog if program.size >= SLOW else linprog
    if not (result := run(**arguments, method=method, options=options)).success:
        raise RuntimeError(f"the linear program was not solved: {result.message}")
    return result.x.tolist(), result.ineqlin.marginals.tolist() + result.eqlin.marginals.tolist()


def _stoppable_linprog(**arguments: Any) -> Any:
    """HiGHS does not hear Ctrl-C, so it gets a process of its own, which `run` kills on the way out."""
    import pickle
    import subprocess

    message = pickle.dumps(sys.path) + pickle.dumps(arguments)
    process = subprocess.run([sys.executable, "-Pc", _IN_A_PROCESS], input=message, capture_output=True)
    if process.returncode:
        cause = process.stderr.decode(errors="replace")[-500:] or "it was killed, perhaps for want of memory"
        raise RuntimeError(f"the linear program was not solved: {cause}")
    return pickle.loads(process.stdout)


backend: Callable[[LinearProgram], tuple[list[float], list[float]]] = _scipy_backend
"""The website replaces this with HiGHS in WebAssembly."""
