"""One grammar for an amount: a text is the same number in every field, and what a control writes is read back."""

from functools import partial
from random import Random

import pytest

from toypoker.charts import Slider
from toypoker.charts.controls import FEWEST_CHIPS, MOST_CHIPS, ChipSlider, PercentSlider
from toypoker.checks import InputError, doubts
from toypoker.figures import all_figures
from toypoker.reading.amounts import Amount, read_amount, read_amount_or_nothing
from toypoker.reading.locks import read_locks
from toypoker.reading.pasted.blinds import read_ante, read_level
from toypoker.reading.pasted.payouts import read_payouts
from toypoker.reading.pasted.stacks import read_stacks
from toypoker.reading.public_cards import read_cards
from toypoker.reading.sizes import bets_into, read_answer, read_bets, size_tokens
from toypoker.reading.toy_games import read_ranks

pytestmark = pytest.mark.filterwarnings("error")

BOX = ChipSlider("stack", "Stack", 1, 200, 1, 30, "bb")
PERCENT_BOX = PercentSlider("b", "Bet", 0, 4, 0.01, 1, "% of pot")
CHIPS = {
    "pot": lambda text: read_amount("Pot", text).value,
    "average": lambda text: read_amount_or_nothing("Average", text).value,
    "ante": lambda text: read_ante("Ante", text).amount.value,
    "blinds": lambda text: read_level("Blinds", f"{text}/{text}").big,
    "stacks": lambda text: read_stacks("Stacks", f"Ann {text}\nBen {text}").chips[0],
    "payouts": lambda text: read_payouts("Payouts", f"1st {text}\n2nd {text}").prizes[0],
}
PERCENTAGES = {
    "slider": PERCENT_BOX.read,
    "answer": partial(read_answer, "Answer"),
    "lock": lambda text: read_locks("Locks", f"first: suppose {text} all-in")[0].mix["allin"],
    "payouts": lambda text: read_payouts("Payouts", f"1st {text}").prizes[0] / 100,
    "weights": lambda text: read_ranks("Range", f"A\t{text}\nQ\t50%")["A"],
}


def outcome(read, text):
    """The value, or None for a refusal, and whether it was doubted."""
    with doubts() as notes:
        try:
            value = read(text)
        except InputError:
            value = None
    return value, any("two things" in note for note in notes)


@pytest.mark.parametrize(
    ("text", "value", "doubted"),
    [
        *[(text, 1250, False) for text in ("1250", "１２５０", "€1.250", "$1,250", "1.250 €", "1'250", "1\u202f250")],
        *[(text, 1250, False) for text in ("1.25k", "1,25 K", "1.250k", "1.250,00", "1,250.00", "1.25E+03")],
        *[(text, 1250, True) for text in ("1.250", "1,250", "1,250bb")],
        *[(text, 830_000, False) for text in ("830.000", "830,000", "830 000", "830k", "83万", "830.000 chips")],
        *[(text, 1_250_000, False) for text in ("1.250.000", "1,250,000", "12,50,000", "1,25 Mio", "1.25M")],
        ("12,500", 12_500, False),
        ("1万", 10_000, False),
        ("6万5千", 65_000, False),
        ("12万5,500", 125_500, False),
        ("1億2000万", 120_000_000, False),
        ("１億２千万円", 120_000_000, False),
        ("989万点", 9_890_000, False),
        ("1.5億", 150_000_000, False),
        ("1.2B", 1.2e9, False),
        ("1,5", 1.5, False),
        (".5", 0.5, False),
        ("0.125", 0.125, False),
        ("0,125", 0.125, False),
        ("95.865bb", 95.865, False),
        ("12.500bb", 12.5, False),
        ("95,865bb", 95.865, True),
        *[(text, None, False) for text in ("lots", "83O", "1.2.3", "1万5", "5万3万", "1e99")],
    ],
)
def test_the_same_text_is_the_same_amount_in_every_field(text, value, doubted):
    assert {name: outcome(read, text) for name, read in CHIPS.items()} == dict.fromkeys(CHIPS, (value, doubted))
    assert outcome(BOX.read, text)[0] == value


@pytest.mark.parametrize("text", ["€1.250", "$1,250", "1.25k", "1'250 chips", "0.125万", "1250 €"])
def test_and_among_bets(text):
    assert bets_into("Bets", size_tokens("Bets", f"50%, {text}"), Amount(2000, ""))[1].value == 1250


@pytest.mark.parametrize("text", ["33.333%", "33,333%", "33.333 %", "３３．３３３％", "3.3333e+01%"])
def test_the_same_text_is_the_same_percentage_in_every_field(text):
    for read in PERCENTAGES.values():
        assert outcome(read, text) == (pytest.approx(0.33333), False)


@pytest.mark.parametrize(("text", "value"), [("1.250", 1.25), ("3/4", 0.75), ("¾", 0.75), ("5e-01", 0.5)])
def test_a_share_or_a_weight_has_no_thousands(text, value):
    pots = Slider("stack", "Stack", 0.25, 20, 0.25, 1, "pots")
    assert pots.read(text) == read_answer("Answer", text) == read_bets("Bets", text)[0] == value
    assert read_ranks("Range", f"A:{text}, Q:2")["A"] == read_cards("Cards", f"hit {text}")["cards"]["hit"] == value


def test_a_column_of_weights_is_read_as_a_whole():
    assert read_ranks("Range", 'Rank,Weight\n"A","1,250.5"\n"Q","2,125"') == {"A": 1250.5, "Q": 2125}
    assert outcome(partial(read_ranks, "Range"), "A\t0,250\nQ\t1,000") == ({"A": 0.25, "Q": 1}, True)


def test_what_a_field_is_settles_the_rest():
    runs = Slider("runs", "Runs", 2, 5000, 1, 200, "runs", whole=True)
    assert [outcome(runs.read, text)[0] for text in ("1.250", "1,250", "50.000", "$50")] == [1250, 1250, 50, None]
    assert PERCENT_BOX.read("33,333") == 0.33333 and PERCENT_BOX.read("1e-05") == 1e-7
    # Where big blinds may go without their unit, so may thousandths.
    assert BOX.read("830.125") == 830.125 and outcome(CHIPS["pot"], "830.125") == (830.125, True)
    assert outcome(CHIPS["average"], "830.125") == (830_125, True)
    # Blinds in the wrong field are no fraction.
    assert outcome(CHIPS["ante"], "500/1000")[0] is None and read_ante("Ante", "1/8bb").amount == (0.125, "bb")


@pytest.mark.parametrize(("group", "point"), [("", "."), ("", ","), (",", "."), (".", ","), ("'", "."), ("\xa0", ",")])
def test_an_amount_in_any_style_comes_back(group, point):
    random = Random(0)
    for _ in range(100):
        digits = random.choice([0, 1, 2])
        value = round(random.uniform(1, 10 ** random.randint(1, 10)), digits)
        number = f"{value:,.{digits}f}".translate(str.maketrans({",": group, ".": point}))
        text = random.choice(["${}", "€ {}", "{} €", "{} chips", "{}円"]).format(number)
        for name in "pot", "average", "ante", "stacks", "payouts":
            assert outcome(CHIPS[name], text)[0] == value, (name, text)
        assert BOX.read(text) == value


def test_every_slider_reads_back_what_it_writes():
    random = Random(0)
    sliders = (control for figure in all_figures() for control in figure.controls if isinstance(control, Slider))
    for slider in {(type(s), s.low, s.high, s.unit, s.whole): s for s in sliders}.values():
        low, high = (FEWEST_CHIPS, MOST_CHIPS) if isinstance(slider, ChipSlider) else (slider.low, slider.high)
        spread = [low + (high - low) * 10 ** random.uniform(-13, 0) for _ in range(400 if high > 1e6 else 20)]
        spread += [random.uniform(low, high) for _ in range(20)]
        for exact in [low, high, *spread]:
            for value in {round(exact * slider.scale, n) / slider.scale for n in ([0] if slider.whole else [0, 3, 20])}:
                if low <= value <= high:
                    assert slider.read(slider.write(value)) == pytest.approx(value, rel=1e-11, abs=0)
                    assert slider.read(slider.brief(value)) == pytest.approx(value, rel=5e-3, abs=0)
