"""A preset's label is true whatever the reader had set, and the preset changes no more than that takes."""

import random

import pytest

from prose import after
from support import close
from toypoker.charts import Slider
from toypoker.charts.accounts import ANSWERS
from toypoker.charts.table_controls import payouts, seated
from toypoker.figures import all_figures, find, heads_up, icm_river, icm_sizing, survival
from toypoker.reading.pasted.payouts import Payouts
from toypoker.tournament import nuts_or_air

MODULES = ("icm", "icm_river", "icm_sizing", "icm_pressure", "last_stand", "survival", "heads_up", "full_table")


def anywhere(figure, rng):
    def value(control):
        if isinstance(control, Slider):
            return (rng.randint if control.whole else rng.uniform)(control.low, control.high)
        return rng.choice(list(getattr(control, "options", None) or control.examples))

    return {control.name: value(control) for control in figure.controls if control is not ANSWERS}


def pay(v):
    if v["prizes"] == "three":
        return [v["prize1"], v["prize2"], v["prize3"], *[0] * 6][: v["players"]]
    return payouts(v["prizes"], v["players"], Payouts((500, 300, 200)))


def satellite_bubble(v):
    *seats, last = pay(v)
    return len(seats) > 1 and min(seats) == max(seats) > last == 0


def example(key):
    def holds(v):
        table = v["ip"], v["oop"], seated(v, 3, v["players"]), pay(v)
        shown = nuts_or_air(*table, pot=v["pot"], bet=min(v["bet"], v["ip"], v["oop"]), air=v["air"])
        meant = nuts_or_air(**icm_river.EXAMPLES[key])
        return (shown.air, shown.bubble_factor, shown.call) == close((meant.air, meant.bubble_factor, meant.call))

    return holds


def looser(v):
    stands = survival.stands(round(2 * v["stack"]) / 2, v["hands"], v["first"])
    return stands["survival"].rows[0].share > stands["chips"].rows[0].share


def value(v):
    return heads_up.solved(v["ante"])[heads_up.STACKS.index(round(v["stack"], 1))]["value"]


def no_regret(v):
    return max(nuts_or_air(**icm_sizing.SPOT | {"bet": 16}).play(v["bluffs"], v["call"]).regrets) < 1e-4


MEANINGS = {
    "icm.equities": {
        "Ann, Ben and Cy": lambda v: (seated(v, 1, v["players"]), pay(v)) == ([50, 30, 20], [50, 30, 20]),
        "Satellite bubble": satellite_bubble,
        "Poker Chase, six left": lambda v: pay(v) == [35, 21, 7, -7, -21, -35],
    },
    "icm.coin_flip": {"Satellite bubble": satellite_bubble},
    "icm_river.explorer": {
        **{f"{key}. {name}": example(key) for key, name in icm_river.NAMES.items()},
        "Satellite bubble": satellite_bubble,
        "A seat for all": lambda v: min(pay(v)) == max(pay(v)) > 0,
    },
    "icm_sizing.by_size": {
        "IP covers": lambda v: v["ip"] > v["oop"],
        "OOP covers": lambda v: v["oop"] > v["ip"],
        "A 3bb stack watching": lambda v: 3 in seated(v, 3, v["players"]),
    },
    "icm_sizing.who_pays": {"Equal bystanders": lambda v: v["stack3"] == v["stack4"]},
    "icm_pressure.factors": {"Satellite bubble": satellite_bubble},
    "icm_pressure.mistakes": {"The equilibrium": no_regret},
    "survival.aims": {
        "Looser to survive": looser,
        "No short stack": lambda v: min(seated(v, 3, v["players"]), default=30) > 20,
        "Satellite bubble": satellite_bubble,
        "Winner takes all": lambda v: pay(v)[0] == sum(pay(v)) == 100,
    },
    "full_table.loose": {"The SB knows": lambda v: (v["call"], v["game"], v["knows"]) == (0.45, "50-30-20", "yes")},
    "heads_up.by_stack": {
        "The peak": lambda v: value(v) == max(at["value"] for at in heads_up.solved(v["ante"])),
        "Break-even": lambda v: abs(value(v)) < 1e-4,
    },
    "heads_up.reply": {
        "They call anything": lambda v: (v["seat"], v["opponent"]) == ("SB", "any"),
        "They shove tight": lambda v: (v["seat"], v["opponent"]) == ("BB", "tight"),
        "They shove anything": lambda v: (v["seat"], v["opponent"]) == ("BB", "any"),
    },
}


@pytest.mark.parametrize(("name", "label"), [(name, label) for name in MEANINGS for label in MEANINGS[name]])
def test_a_label_is_true_from_any_state_and_needs_all_that_it_sets(name, label):
    figure, holds, rng = find(name), MEANINGS[name][label], random.Random(1)
    states = [anywhere(figure, rng) for _ in range(200)]
    assert all(holds(after(figure, state, label)) for state in states)
    assert all(after(figure, state, label).get("table") != "own" for state in states)
    for control in set(figure.presets[label]) - {"table"}:
        assert not all(holds(after(figure, state, label, {control: state[control]})) for state in states), control


def test_every_other_preset_sets_one_control():
    for figure in all_figures():
        if figure.name.partition(".")[0] in MODULES:
            wider = {label for label, changes in figure.presets.items() if len(set(changes) - {"table"}) > 1}
            assert wider <= set(MEANINGS.get(figure.name, ())), figure.name
