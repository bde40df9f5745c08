"""NumPy's numbers, pandas and Decimal give what plain Python gives. What cannot be read safely is refused."""

import inspect
import itertools
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import close
from toypoker import toys
from toypoker.cards import equity
from toypoker.checks import InputError
from toypoker.figures import akq
from toypoker.solver import River, solve
from toypoker.tournament import (
    best_bet,
    best_reply,
    bubble_factors,
    icm,
    last_stand,
    nuts_or_air,
    prize_stand,
    push_fold,
    survival,
)

# Sizes here are large, so that small integers would overflow.
pytestmark = pytest.mark.filterwarnings("error", "ignore:.* is taken as .* pots")

SAFE_TABLE = [1000, 2000, 100_000, 20_000, 3000, 1000, 2000]
LISTS = {
    "int64": np.array,
    "int32": lambda values: np.array(values, np.int32),
    "uint32": lambda values: np.array(values, np.uint32),
    "float32": lambda values: np.array(values, np.float32),
    "series": lambda values: pd.Series(values, index=[f"seat {9 - i}" for i in range(len(values))]),
    "nullable": lambda values: pd.Series(values, dtype="Int64"),
    "decimal": lambda values: list(map(Decimal, values)),
    "generator": lambda values: (np.int64(value) for value in values),
}
# Each holds 120 and 0.25 exactly, and the small ones overflow if 120 is doubled.
NUMBERS = {
    "int8": lambda x: np.int8(x) if x == int(x) else np.float16(x),
    "uint8": lambda x: np.uint8(x) if x == int(x) else np.float32(x),
    "no axes": np.array,
    "decimal": Decimal,
}
each_list, each_number = (pytest.mark.parametrize("kind", kinds.values(), ids=kinds) for kinds in (LISTS, NUMBERS))


@each_list
def test_a_satellite_whose_safe_stack_needs_exact_arithmetic(kind):
    assert bubble_factors(kind(SAFE_TABLE), kind([1] * 6)).factors[2][0] == close(1.044, 5e-4)


@given(
    st.lists(st.sampled_from([1000, 3000, 100_000, 2_000_000]) | st.integers(100, 10**6), min_size=3, max_size=6),
    st.sampled_from([[1] * 5, [1] * 3, [50, 30, 20]]),
    st.sampled_from(list(LISTS.values())),
)
def test_any_kind_of_list_gives_what_a_list_gives(stacks, prizes, kind):
    assert icm(kind(stacks), kind(prizes)) == icm(stacks, prizes)
    assert icm(kind(stacks), map(Fraction, prizes)) == close(icm(stacks, prizes))
    assert bubble_factors(kind(stacks), kind(prizes)) == bubble_factors(stacks, prizes)
    (ip, oop, *others), (pot, bet) = kind(stacks), kind([200, 100])
    wanted = nuts_or_air(*stacks[:2], stacks[2:], prizes, pot=200, bet=100)
    assert nuts_or_air(ip, oop, others, kind(prizes), pot=pot, bet=bet) == wanted


def test_fractions_made_of_numpys_integers():
    exact = icm([Fraction(stack) for stack in SAFE_TABLE], [1] * 6)
    assert icm([Fraction(stack) for stack in np.array(SAFE_TABLE)], [1] * 6) == exact


CALLS = {
    "best_bet": lambda n: best_bet(n(120), n(100), [n(120), n(3)], [n(3), n(2), n(1)], pot=n(120), air=n(2)),
    "play": lambda n: nuts_or_air(n(120), n(120), pot=n(120), bet=n(120), air=n(0.75)).play(n(0.25), n(0.5)),
    "prize_stand": lambda n: prize_stand(n(9), [n(120)], [n(5), n(3)], opponent=n(120)),
    "survival": lambda n: survival(n(70), n(120)).value,
    "simulate": lambda n: last_stand(n(9)).simulate({"AA": n(0.5)}, runs=n(120), seed=n(1)),
    "push_fold": lambda n: push_fold(n(120), n(0.25)),
    "toy": lambda n: solve(River({13: n(1)}, {14: n(120), 12: n(120)}, n(120), [n(100)], [n(0.5)], [n(1)])).to_dict(),
    "board": lambda n: solve(
        River({"KK": n(0.5)}, "AA,QQ", n(127), ip_bets=[n(1)], board="As8h4dJd6c"),
        tolerance=n(0.25),
        max_iterations=n(99),
    ).to_dict(),
    "figure": lambda n: akq.equilibrium(b=n(0.25), stack=n(3)),
}


@each_number
@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_any_kind_of_number_gives_what_pythons_gives(call, kind):
    assert call(kind) == call(lambda x: x)


FORMULAS = [
    function
    for module in vars(toys).values()
    if inspect.ismodule(module) and module is not toys.equilibrium
    for name, function in vars(module).items()
    if inspect.isfunction(function) and function.__module__ == module.__name__ and not name.startswith("_")
]


@pytest.mark.parametrize("formula", FORMULAS, ids=lambda f: f"{f.__module__.rpartition('.')[2]}.{f.__name__}")
def test_every_closed_form_takes_any_kind_of_number(formula):
    names, answered = inspect.signature(formula).parameters, 0

    def call(numbers):
        return formula(*([x, x] if name == "bets" else x for name, x in zip(names, numbers, strict=True)))

    for arguments in itertools.product([0.125, 0.25, 1, 127], repeat=len(names)):
        try:
            wanted = call(arguments)
        except InputError:
            continue
        answered += 1
        for kind in NUMBERS.values():
            found = call(map(kind, arguments))
            assert found == wanted and not isinstance(found, np.generic | np.ndarray | Decimal), (arguments, kind)
    assert answered


def test_a_pandas_column_is_a_range():
    assert River(pd.Series({"K": 1}), pd.Series({"A": 1, "Q": 3}), 1) == River({"K": 1}, {"A": 1, "Q": 3}, 1)
    assert River({"K": 1}, pd.Series([9, 2, 2]).value_counts(), 1).ip == {"2": 2, "9": 1}
    for unclear in (pd.Series([13, 12]), pd.Series([1, 2, 3], index=["A", "Q", "A"])):
        with pytest.raises(InputError, match="must map ranks to weights"):
            River({"K": 1}, unclear, 1)
    assert equity(pd.Series({"AA": 1, "KK": 0.5}), np.array(["QQ", "JJ"])) == equity("AA,KK:0.5", "QQ,JJ")


@pytest.mark.parametrize(
    ("prizes", "cause"),
    [
        ({50, 30, 20}, "not a set"),
        (pd.DataFrame([[50, 30, 20]]), r"not a whole table \(DataFrame\)"),
        (np.array([[50], [30]]), "not a whole table"),
        (b"21", "must be a list"),
        (np.array(50), "must be a list"),
        (pd.Series([50, None]), r"prizes\[1\] must be a finite number, not nan"),
        (pd.Series([50, None], dtype="Int64"), r"prizes\[1\] must be a finite number"),
        ([Decimal("sNaN")], "must be a finite number"),
        (np.array([True]), "must be a finite number"),
        (itertools.repeat(1), "prizes is too long: the limit is 100,000"),
    ],
    ids=range(10),
)
def test_what_is_no_list_of_prizes(prizes, cause):
    for function in (icm, bubble_factors, lambda stacks, prizes: best_bet(1, 1, stacks, prizes, pot=1)):
        with pytest.raises(InputError, match=cause):
            function([5, 3, 2], prizes)


def test_sizes_have_no_order_so_a_set_will_do():
    assert list(River({"K": 1}, {"A": 1}, 9, oop_bets={2, 0.5}).tree.children) == ["x", "b50", "b200"]


@pytest.mark.parametrize("board", [[], (), "", " ", np.array([])])
def test_an_empty_board_is_before_the_flop(board):
    assert equity("AA", "KK", board=board) == equity("AA", "KK")


def test_the_librarys_own_lists_of_hands_are_ranges():
    stand, reply = last_stand(9), best_reply(10, call="22+")
    for hands in (stand.rows[0].shove, stand.rows[-1].shove):
        assert stand.worth(hands) == close(stand.worth(", ".join(hands)))
        assert reply.worth(hands) == close(reply.worth(", ".join(hands)))
    assert reply.worth(()) == close(-0.5)
