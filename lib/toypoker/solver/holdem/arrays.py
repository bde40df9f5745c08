"""The solver's arithmetic on a number for each hand, in NumPy."""

from typing import Any

import numpy as np

from ..deal import Vectors


class Arrays(Vectors):
    def filled(self, count: int, value: float) -> Any:
        return np.full(count, value)

    def listed(self, numbers: Any) -> Any:
        return np.asarray(numbers).tolist()

    def split(self, reach: Any, mixes: Any) -> Any:
        return np.transpose(mixes) * reach

    def winnings(self, chances: Any, wins: Any, if_worse: float, if_better: float) -> Any:
        return if_worse * chances + (if_better - if_worse) * wins

    def total(self, results: Any) -> Any:
        return np.add.reduce(results)

    def best(self, results: Any) -> Any:
        return np.maximum.reduce(results)

    def played(self, results: Any, mixes: Any, follows: Any) -> Any:
        results = np.array(results)
        return np.where(follows, (np.transpose(mixes) * results).sum(axis=0), results.max(axis=0))
