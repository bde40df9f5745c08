"""The tool for the reader's tournament, and the reader's own table in the chapters' figures."""

import csv
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from soundness import assert_sound
from support import close, sets
from toypoker.charts import Text, patience, plots
from toypoker.charts.explorable import Refusal
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.display.notes import csv_text, notes_html
from toypoker.figures import all_figures, icm_pressure, icm_sizing, survival
from toypoker.figures import icm as icm_figures
from toypoker.figures.your_tournament import tool
from toypoker.reading.pasted import payouts
from toypoker.tables import percent
from toypoker.tournament import bubble_factors, icm, nuts_or_air, prize_stand, typical_stacks

NINE = [4_250_000, 1_250_000, 830_000, 610_000, 455_000, 240_000, 115_000, 90_000, 12_500]
PRIZES = [52_000, 36_500, 26_000, 18_700, 13_500, 9_900, 7_000, 5_000, 4_000]
OPENING_HANDS = "icm-leak", "icm-river-level"
PRIZE_FIGURES = [
    figure
    for figure in all_figures()
    if figure.id.startswith(("icm", "survival-aims")) and figure.controls and figure.id not in OPENING_HANDS
]


def typed(amounts):
    return "\n".join(f"{amount:,}" for amount in amounts)


def column(chart, head):
    cells = [row[chart.table.head.index(head)] for row in chart.table.rows]
    return [float(cell.strip("$%").replace(",", "").replace("−", "-")) for cell in cells]


def saved(chart):
    return [*csv.DictReader(StringIO(csv_text(chart)[1:]))]


def test_the_final_table_of_six():
    chart = tool()
    assert column(chart, "Equity") == [36_661, 31_836, 28_363, 25_282, 19_575, 14_884, 156_600]
    assert chart.readout.startswith("Read 6 players with 3,500,000 chips, and 6 prizes worth $156,600.")


@pytest.mark.parametrize("more", [{}, {"play_for": "$2,000", "round_to": "100"}, {"round_to": "0.25"}])
def test_both_deals_add_up_as_they_are_printed(more):
    chart = tool(**more)
    for head in "ICM deal", "Chip chop":
        *shares, total = column(chart, head)
        assert sum(shares) == total == 156_600 - 2000 * ("play_for" in more)


def test_a_chip_chop_above_the_first_prize_is_pointed_out():
    assert "pays Al more than the first prize" in tool(stacks="Al 90, Bo 5, Cy 5", payouts="50, 40, 10").readout
    assert "first prize" not in tool().readout


def test_the_ways_to_give_a_field_agree():
    table = {"stacks": "40k, 100k, 10k", "payouts": "1st 500\n2nd-4th 200\n5th-12th 50"}
    others = typical_stacks(17, 850_000)
    by_average = tool(**table, field="average", left="20", average="50k")
    by_list = tool(**table, field="list", others=typed(round(stack, 4) for stack in others))
    in_one = tool(**table | {"stacks": typed([40_000, 100_000, 10_000, *(round(stack, 4) for stack in others)])})
    meant = icm([40_000, 100_000, 10_000, *others], [500, *[200] * 3, *[50] * 8])[:3]
    for chart in by_average, by_list, in_one:
        assert [float(row["equity"]) for row in saved(chart)[:3]] == close(meant, 1e-6)
    assert "17 more with 850,000 in all" in by_average.readout and "spread" not in by_list.readout
    assert "12,000 to 140,000" in by_average.readout
    assert "others = typical_stacks(17, chips=850000)" in by_average.code and "typical" not in tool().code


def test_push_fold_has_the_same_spread_and_says_so():
    chart = tool(stacks="9bb, 20bb", show="push-fold", field="average", left="7", average="15")
    assert "5.6 to 30." in chart.readout
    assert "others=typical_stacks(5, chips=76)" in chart.code
    exec(chart.code, {})


def test_a_large_field_shows_its_progress_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr(patience, "SLICE_SECONDS", -1)
    form = {"field": "average", "left": "901", "average": "500k", "payouts": typed(range(2000, 0, -10))}

    def asked(**more):
        with patience.one_slice():
            return tool(**form | more)

    charts = [asked() for _ in range(3)]
    assert all(chart.unfinished for chart in charts) and charts[1].panels != charts[2].panels
    cancel = sets(charts[-1], "cancel")
    stopped = asked(**cancel)
    assert not stopped.unfinished and stopped.readout.endswith("Stopped.")
    assert asked(**cancel, left="902").unfinished
    while (chart := asked(**sets(stopped, "go-on"))).unfinished:
        pass
    field = [1_250_000, 830_000, 610_000, 455_000, 240_000, 115_000, *typical_stacks(895, 447_000_000)]
    assert [float(row["equity"]) for row in saved(chart)] == close(icm(field, range(2000, 0, -10))[:6], 1e-7)


def test_a_long_paste_is_read_once_and_keeps_its_doubts(monkeypatch):
    calls, read = [], payouts.read_payouts
    monkeypatch.setattr(payouts, "read_payouts", lambda *given: calls.append(1) or read(*given))
    texts = {"payouts": typed(range(7777, 7000, -1)) + "\nTotal 99"}
    first, again = (tool.answer(texts)[1].readout for _ in range(2))
    assert first == again and "“Total 99” is left out" in first and len(calls) == 1


def test_percentages_with_a_pool_and_without():
    table = {"stacks": "50 30 20", "payouts": "50%, 30%, 20%"}
    assert column(tool(**table), "Equity")[1] == 32.75 and column(tool(**table, pool="$2,000"), "Equity")[1] == 655


def test_a_long_list_is_saved_whole():
    stacks = [1000 + 37 * seat for seat in range(400)]
    chart = tool(stacks=typed(stacks), payouts=typed(range(6000, 0, -100)))
    assert len(chart.table.rows) == 31 and "the first 30 players" in chart.readout
    assert [float(row["equity"]) for row in saved(chart)] == close(icm(stacks, range(6000, 0, -100)), 1e-7)


def test_names_stay_text():
    chart = tool(stacks="<img src=x onerror=y>\t500\n=cmd()\t300\n$\\frac{$\t100\n田中\t50")
    assert "<img" not in notes_html(chart) and "&lt;img src=x onerror=y&gt;" in notes_html(chart)
    assert saved(chart)[1]["player"] == "'=cmd()" and "img" not in chart.code
    FigureWidget(tool).set({"stacks": "$\\frac{$ 100\n田中 50"})


@pytest.mark.parametrize("example", [*tool.presets][1:5])
def test_the_program_prints_the_same_equities(example, capsys):
    chart = tool(**tool.presets[example])
    exec(chart.code, {})
    printed = capsys.readouterr().out
    assert all(f"equity={row['equity'][:8]}" in printed for row in saved(chart))


@pytest.mark.parametrize(
    ("texts", "control", "cause"),
    [
        ({"play_for": "16,000"}, "play_for", "At most 15,500 can be left"),
        ({"round_to": "20k"}, "round_to", "10,400 or less"),
        ({"field": "average", "left": "20/150"}, "left", "one number, such as 28"),
        ({"play_for": "10%"}, "play_for", "as an amount of money"),
        ({"field": "average", "left": "6", "average": "1M"}, "left", "from 7 to 12,000"),
        ({"field": "average", "left": "20", "average": "30k"}, "average", "this table alone has 3,500,000"),
        ({"field": "average", "left": "20", "average": "30bb"}, "average", "in one unit"),
        ({"field": "list", "others": tool.texts()["stacks"] + "\nGus 5k"}, "others", "only once"),
        ({"field": "list", "others": "5 " * 12_000}, "others", "12,006 players, and the limit is 12,000"),
        ({"field": "average", "left": "5000", "average": "1M", "payouts": "2001 x $5"}, "payouts", "limit is 2,000"),
        ({"payouts": "5, -5"}, "payouts", "one for each of the 6 players"),
    ],
)
def test_a_refusal_is_beside_its_cause(texts, control, cause):
    answer = tool.answer(texts)
    assert isinstance(answer, Refusal) and answer.control == control and cause in answer.message


stacks_of_any_size = st.lists(st.floats(0, 9).map(lambda power: round(10**power)), min_size=2, max_size=9)
ladders = st.lists(st.integers(0, 10**6), min_size=1, max_size=30).map(lambda prizes: sorted(prizes, reverse=True))


@settings(max_examples=40)
@given(stacks_of_any_size, ladders, st.sampled_from([0, 4, 60]))
def test_any_tournament_draws_and_its_chances_add_up(stacks, prizes, others):
    field = {"field": "list" if others else "none", "others": "900 " * others}
    chart = tool(stacks=typed(stacks), payouts="$" + typed(prizes), **field)
    assert_sound(chart)
    shown = [mark.text.strip("<>") for mark in chart.panels[0].marks if isinstance(mark, Text) and "." in mark.text]
    assert sum(map(float, shown)) == close(100 * len(stacks), 0.1 * len(shown))


def own_values(figure, stacks, prizes):
    """The same table, by whichever controls the figure has."""
    values = {"table": "own", "prizes": "own", "own_stacks": typed(stacks), "own_prizes": "$" + typed(prizes)}
    values |= {"players": len(stacks), "oop": stacks[0], "ip": stacks[1], "pot": 300_000, "own_pot": "300k"}
    values |= {f"stack{seat}": stack for seat, stack in enumerate(stacks, start=1)}
    names = {control.name for control in figure.controls} & set(values)
    return {name: values[name] for name in names - {*figure.hidden(values)}}


@pytest.mark.parametrize("figure", PRIZE_FIGURES, ids=lambda figure: figure.id)
def test_every_icm_figure_takes_nine_real_stacks(figure):
    real = figure(**own_values(figure, NINE, PRIZES))
    assert real != figure(**own_values(figure, [*NINE[:8], 900_000], PRIZES))
    assert real != figure(**own_values(figure, NINE, [*PRIZES[:8], 0]))
    assert_sound(real)


@pytest.mark.parametrize("figure", PRIZE_FIGURES, ids=lambda figure: figure.id)
@settings(max_examples=12)
@given(stacks=stacks_of_any_size, prizes=ladders)
def test_every_icm_figure_takes_any_stacks(figure, stacks, prizes):
    assert_sound(figure(**own_values(figure, stacks, prizes)))


@pytest.mark.parametrize("figure", PRIZE_FIGURES, ids=lambda figure: figure.id)
def test_no_figure_works_out_a_tick_for_every_few_of_a_million_chips(figure, monkeypatch):
    def few_multiples(low, high, step):
        assert (high - low) / step < 100
        return multiples(low, high, step)

    multiples = plots._multiples
    monkeypatch.setattr(plots, "_multiples", few_multiples)
    figure(**own_values(figure, NINE, PRIZES))


def test_the_figures_say_what_the_library_does_for_that_table():
    def drawn(figure):
        return figure(**own_values(figure, NINE, PRIZES))

    river = nuts_or_air(NINE[1], NINE[0], NINE[2:], PRIZES, pot=300_000, bet=0.8 * NINE[1], air=2)
    for figure in icm_sizing.stakes, icm_pressure.covering, icm_pressure.mistakes:
        assert percent(river.call) in drawn(figure).readout
    assert drawn(icm_sizing.who_pays).table.rows[0][8] == f"+{river.gains[8]:,.0f}"
    assert drawn(icm_figures.equities).table.rows[0][1] == f"{icm(NINE, PRIZES)[0]:,.0f}"
    flip = icm_figures.coin_flip(**own_values(icm_figures.coin_flip, NINE, PRIZES), share=1)
    assert f"factor of {bubble_factors(NINE, PRIZES).factors[0][1]:.2f}" in flip.readout
    own = {"table": "own", "own_stacks": "250, 9, 8, 7, 6, 5, 4, 120", "own_prizes": typed(PRIZES)}
    value = prize_stand(9, [9, 8, 7, 6, 5, 4, 120], PRIZES, opponent=250).value
    assert f"computed ${value:,.2f}" in survival.simulation(aim="prizes", **own).readout


@pytest.mark.parametrize("text", ["4,250,000", "4.25M", "4 250 000", "4.250.000", "4250k chips", "4250000bb"])
def test_a_stack_box_takes_chips_on_the_website_and_in_jupyter(text):
    assert icm_figures.equities.control("stack1").read(text) == 4_250_000
    widget = FigureWidget(icm_figures.equities)
    box = widget._rows["stack1"].children[1]
    box.value = "lots"
    assert "lots" in widget.message.value
    box.value = text
    assert widget.inputs["stack1"].value == 4_250_000 and not widget.message.value
    assert widget.notes.value == notes_html(icm_figures.equities(stack1=4_250_000))
    widget.set({})
    assert box.value == "60"


def test_a_pot_in_big_blinds_is_not_taken_as_chips():
    _, chart = icm_sizing.who_pays.answer({"table": "own", "own_pot": "20bb"})
    assert not chart.panels and "in one unit" in chart.readout
    assert icm_sizing.who_pays(table="own", own_stacks="40, 150, 12", own_pot="20bb").panels
