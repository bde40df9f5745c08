"""A quicker way through the dense linear program of 169 hands: count from folding or checking everything.

A *pivot* is a row, and an unknown that has the coefficient 1 in it. Solved for that unknown, the row replaces it
everywhere. The row then goes, and its slack becomes an unknown. In a sequence form, a flow replaces its first action
and a first ceiling replaces its v. That takes a third to a half of the entries away, and most of the simplex's steps.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from scipy.sparse import csr_array, eye_array, hstack, vstack

ROW_SCALE = 32
"""Substituting leaves differences of entries, and HiGHS takes any below 1e-9 for 0."""

Solved = tuple[list[float], list[float]]
"""The best x, and the duals of the limits and then of the equalities."""


def solve_condensed(program: Mapping[str, Any], pivots: Mapping[int, int], solve: Callable[..., Solved]) -> Solved:
    """`program` is the arguments of `linprog`. `pivots` maps a row, counting the limits first, to its unknown."""
    limits, unknowns = len(program["b_ub"]), len(program["c"])
    rows, replaced = list(pivots), list(pivots.values())
    table = _as_one_table(program, rows)
    stands_for = _substitution(table, rows, replaced)
    table = table @ stands_for

    other_rows = [row for row in range(table.shape[0] - 1) if row not in pivots]
    other_limits = [row for row in other_rows if row < limits]
    not_negative = -stands_for[[unknown for unknown in replaced if program["bounds"][unknown][0] == 0]]
    at_most = ROW_SCALE * vstack([table[other_limits], not_negative], format="csr")
    equal, costs = table[other_rows[len(other_limits) :]], table[[-1]].toarray()[0]
    slacks = [column for column, row in enumerate(rows, unknowns) if row < limits]  # an equality's stays 0
    kept = sorted(set(range(unknowns)) - set(replaced)) + slacks

    x, prices = solve(
        c=costs[kept],
        A_ub=at_most[:, kept],
        b_ub=-at_most[:, [-1]].toarray(),
        A_eq=equal[:, kept],
        b_eq=-equal[:, [-1]].toarray(),
        bounds=[program["bounds"][column] if column < unknowns else (0, None) for column in kept],
    )
    of_limits, of_equalities = np.split(prices, [at_most.shape[0]])
    duals = np.empty(table.shape[0] - 1)
    duals[other_rows] = [*ROW_SCALE * of_limits[: len(other_limits)], *of_equalities]
    duals[rows] = (of_limits @ at_most + of_equalities @ equal - costs)[unknowns:-1]  # what each slack would save
    return (stands_for[:unknowns, [*kept, -1]] @ [*x, 1.0]).tolist(), duals.tolist()


def _as_one_table(program: Mapping[str, Any], rows: list[int]) -> Any:
    """Its columns are the unknowns, a slack for each of `rows`, and the constant 1. Its last row is the costs."""
    matrix = vstack([program["A_ub"], program["A_eq"], csr_array([program["c"]])], format="csr")
    constants = -csr_array([[*program["b_ub"], *program["b_eq"], 0.0]]).T
    return hstack([matrix, eye_array(matrix.shape[0], format="csr")[:, rows], constants.tocsr()], format="csr")


def _substitution(table: Any, rows: list[int], replaced: list[int]) -> Any:
    """Each column as a sum of those that are kept. A pivot's row may hold other pivots, so it is applied to itself."""
    same = eye_array(table.shape[1], format="csr")
    stands_for = same - same[:, replaced] @ table[rows]
    while stands_for[:, replaced].count_nonzero():
        stands_for = stands_for @ stands_for
    return stands_for
