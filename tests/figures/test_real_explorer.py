"""The picture of a reader's own solution."""

import pytest

from support import close
from toypoker.charts import Box
from toypoker.charts.digest import digest
from toypoker.charts.real_panels import size_paints
from toypoker.checks import InputError
from toypoker.display.browser.page import figure_html
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.figures.real_rivers import explorer
from toypoker.figures.real_rivers.summaries import equity_curve
from toypoker.solver import River, solve

AKQ = River(oop="KK", ip="AA,QQ", board="2c3d7h8sJc", stack=10, ip_bets=[1])


def test_a_digest_of_akq():
    shown = digest(solve(AKQ, tolerance=0), "x")
    assert (shown["actions"], shown["overall"]) == (["x", "b100"], [0.25, 0.75])
    assert shown["starting_hands"] == {"AA": (1, [0, 1]), "QQ": (1, [0.5, 0.5])}
    assert shown["made_hands"] == {"overpair": (1, [0.25, 0.75])}
    # An ace gains half a pot by betting, a queen nothing, and two bets in three are aces.
    assert shown["over_first"] == shown["over_next_best"] == close([0, 1 / 3], 1e-4)


def test_a_gain_is_not_measured_against_a_bet_that_nobody_makes():
    table = explorer(solve(AKQ, locks={"x": {"random": {"x": 1}}}))().table
    assert table.rows == [("check", "100%", "", "no EV")]


def test_an_equity_curve_runs_from_the_weakest_hand_to_the_strongest():
    curve = equity_curve(River("KK", "AA:0.5,QQ", 1, board=AKQ.board), 1)
    assert curve == [0] * 67 + [1] * 34


def test_a_square_is_split_by_its_frequencies():
    grid = explorer(solve(AKQ, tolerance=0))().panels[1]
    widths = sorted((box.label, box.right - box.left) for box in grid.marks if isinstance(box, Box) and box.label)
    assert [label for label, _ in widths] == ["bet 100%", "bet 100%", "check"]
    assert 2 * widths[0][1] == close(widths[1][1]) == 2 * widths[2][1]


def test_sizes_in_use_get_distinct_shades():
    actions = ["x", "b10", "b25", "b50", "b75", "b125", "b200", "allin"]
    looks = size_paints(actions, [0.4, 0, 0, 0.2, 0.2, 0.1, 0, 0.1])
    assert [look.opacity for look in looks[3:6]] == close([0.22, 0.485, 0.75])
    assert [look.label for look in looks if look.label] == ["check", "bet 50%", "bet 75%", "bet 125%", "all-in"]


def test_every_decision_on_offer_draws_in_jupyter():
    game = River("TT+,AQs+,76s", "99+,AJs+,54s", 4, [0.5], [1 / 3, 1], [0.7, "allin"], board="AsJh8d7h2h")
    figure = explorer(solve(game), "check")
    assert figure.kernel_only and figure.values() == {"node": "x"} and "explorable" not in figure_html(figure)
    widget, pictures = FigureWidget(figure), set()
    for node in list(figure.control("node").options)[:5]:
        widget.set({"node": node})
        pictures.add(bytes(widget.pictures.children[1].children[1].value))
    assert len(pictures) == 5
    assert all(figure(node=node).table.rows for node in figure.control("node").options)


def test_what_cannot_be_shown_is_named():
    with pytest.raises(InputError, match="with a board"):
        explorer(solve(River({"K": 1}, {"A": 1}, 1)))
    with pytest.raises(InputError, match="no decision to show"):
        explorer(solve(River("KK", "AA", 1, board=AKQ.board)))
    with pytest.raises(InputError, match="never reached"):
        explorer(solve(AKQ, locks={"x": {"random": {"x": 1}}}), "x b100")
