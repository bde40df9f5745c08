"""A linear program as plain lists, and the backend that solves it."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Any

from ..progress import stoppable

TOLERANCE = 1e-10
OPTIONS = {"primal_feasibility_tolerance": TOLERANCE, "dual_feasibility_tolerance": TOLERANCE}
MANY_ROWS, SLOW = 3_500, 500_000
"""A program of that `size` takes seconds. From either on, interior points beat the simplex method."""
ROW_SCALE = 32
"""Condensing leaves differences of entries, and HiGHS takes any below 1e-9 for 0."""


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
    """Row → an unknown that is 1 in it, and that it can stand in for. No unknown may come to stand in for itself."""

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


def _matrix(program: LinearProgram) -> Any:
    from scipy.sparse import csr_array

    return csr_array((program.values, program.columns, program.starts), (len(program.bounds), len(program.costs)))


def linprog_arguments(program: LinearProgram) -> dict[str, Any]:
    matrix, (at_most, equal) = _matrix(program), _rows_by_kind(program)
    return {
        "c": list(program.costs),
        "A_ub": matrix[at_most],
        "b_ub": [program.bounds[row] for row in at_most],
        "A_eq": matrix[equal],
        "b_eq": [program.bounds[row] for row in equal],
        "bounds": [(None if free else 0, None) for free in program.free],
    }


def _rows_by_kind(program: LinearProgram, but: Container[int] = ()) -> list[list[int]]:
    return [[i for i, kind in enumerate(program.equal) if kind == wanted and i not in but] for wanted in (False, True)]


def _scipy_backend(program: LinearProgram) -> tuple[list[float], list[float]]:
    if program.pivots and not _suits_interior_points(program):
        return _solve_condensed(program)
    (x, prices), rows = _highs(program, **linprog_arguments(program)), chain(*_rows_by_kind(program))
    return x, [price for _, price in sorted(zip(rows, prices, strict=True))]


def _solve_condensed(program: LinearProgram) -> tuple[list[float], list[float]]:
    """Each pivot row's slack replaces its unknown. In a game, that counts from checking or folding everything."""
    from scipy.sparse import csr_array, eye_array, hstack, vstack

    height, width, rows, gone = len(program.bounds), len(program.costs), [*program.pivots], [*program.pivots.values()]
    # The columns are the unknowns, the pivot rows' slacks and the constant 1. The last row is the costs.
    slacks, constants = eye_array(height + 1, format="csr")[:, rows], -csr_array([[*program.bounds, 0.0]]).T
    table = hstack([vstack([_matrix(program), csr_array([program.costs])]), slacks, constants], format="csr")
    stands_for = (same := eye_array(table.shape[1], format="csr")) - same[:, gone] @ table[rows]
    while stands_for[:, gone].count_nonzero():
        stands_for = stands_for @ stands_for
    table, (at_most, equal) = table @ stands_for, _rows_by_kind(program, but=program.pivots)
    limits = ROW_SCALE * vstack([table[at_most], -stands_for[[i for i in gone if not program.free[i]]]], format="csr")
    kept = sorted({*range(width)} - {*gone}) + [i for i, row in enumerate(rows, width) if not program.equal[row]]
    arguments = {"bounds": [(None if i < width and program.free[i] else 0, None) for i in kept]}
    for kind, part in ("ub", limits), ("eq", table[equal]):
        arguments |= {f"A_{kind}": part[:, kept], f"b_{kind}": -part[:, [-1]].toarray()}
    x, prices = _highs(program, c=(costs := table[[height]].toarray()[0])[kept], **arguments)
    duals = dict(zip(rows, (prices @ vstack([limits, table[equal]]) - costs)[width:-1].tolist(), strict=True))
    duals |= {row: ROW_SCALE * price for row, price in zip(at_most, prices, strict=False)}
    duals |= zip(equal, prices[limits.shape[0] :], strict=True)
    return (stands_for[:width, [*kept, -1]] @ [*x, 1.0]).tolist(), [duals[row] for row in range(height)]


def _suits_interior_points(program: LinearProgram) -> bool:
    return program.size >= SLOW or len(program.bounds) >= MANY_ROWS


def _highs(program: LinearProgram, **arguments: Any) -> tuple[list[float], list[float]]:
    """The best x, and the duals of the limits and then of the equalities."""
    from scipy.optimize import linprog

    options = OPTIONS | {"presolve": False, "simplex_dual_edge_weight_strategy": "devex"}
    run = partial(stoppable, linprog) if program.size >= SLOW else linprog  # HiGHS does not hear Ctrl-C
    result = run(**arguments, method="highs-ipm" if _suits_interior_points(program) else "highs", options=options)
    if not result.success:
        raise RuntimeError(f"the linear program was not solved: {result.message}")
    return result.x.tolist(), result.ineqlin.marginals.tolist() + result.eqlin.marginals.tolist()


backend: Callable[[LinearProgram], tuple[list[float], list[float]]] = _scipy_backend
"""The website replaces this with HiGHS in WebAssembly."""
