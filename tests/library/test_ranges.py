import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import close, reference
from toypoker.cards import HANDS, equity, hand_weights, parse_range
from toypoker.cards.deck import DECK, RANKS, card_name
from toypoker.checks import InputError, InputWarning, doubts

pytestmark = pytest.mark.filterwarnings("error")

REFERENCE = reference("ranges")
ALL = [card_name(high) + card_name(low) for low, high in combinations(DECK, 2)]


@pytest.mark.parametrize("case", REFERENCE["accepted"], ids=lambda case: case["text"])
def test_reference_ranges(case):
    assert sum(parse_range(case["text"]).values()) == close(case["weight"])


@pytest.mark.parametrize("case", REFERENCE["warned"], ids=lambda case: case["text"])
def test_reference_warnings(case):
    with pytest.warns(UserWarning, match=case["warning"]):
        assert sum(parse_range(case["text"]).values()) == case["weight"]


@pytest.mark.parametrize("case", REFERENCE["refused"], ids=lambda case: case["text"])
def test_reference_refusals_name_the_token_and_the_cause(case):
    with pytest.raises(InputError, match=" ".join(case["cause"].split()[-3:]).removeprefix("range ")) as refusal:
        parse_range(case["text"])
    assert case["text"][:4] in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "hands"),
    [
        ("QQ+", "AA KK QQ"),
        ("44-", "44 33 22"),
        ("99-JJ", "JJ TT 99"),
        ("1010-99", "TT 99"),
        ("KTo+", "KQo KJo KTo"),
        ("86s+", "87s 86s"),
        ("AQ+", "AKs AQs AKo AQo"),
        ("A4s-, KK", "A4s A3s A2s KK"),
        ("J9s-97s", "J9s T8s 97s"),
        *[(run, "A4s A3s A2s") for run in ("A2-A4s", "A2-4s", "a4s - a2s", "A4s to A2s", "A4s〜A2s", "A4s-\nA2s")],
        *[
            (pasted, "AA KK AKs")
            for pasted in ("{ KK+, AKs }", "KK+; AKs.", '"AA","KK","AKs"', "- AA\n- KK\n- AKs", "\ufeffKK＋、ＡＫｓ。")
        ],
        ("AA/KK\u00a0AKs\t", "AA KK AKs"),
        ("AA:1,22", "AA 22"),
        ("QQ+,KK:0, 22", "AA QQ 22"),
        ("AA:0,22:1,33 : 1", "22 33"),
        ("Any two", " ".join(HANDS)),
        ("100.0%, Any two", " ".join(HANDS)),
        ("4x", "43s 43o 42s 42o"),
        ("5Xs", "54s 53s 52s"),
        ("4xo-", "43o 42o 32o"),
        ("4xs-3xs", "43s 42s 32s"),
        ("AA 55 KK 66", "AA 55 KK 66"),
        ("AA\n55\nKK\n66", "AA 55 KK 66"),
        ("AA\t55\t66\t77", "AA 55 66 77"),
        ("KK+ (12 combos)", "AA KK"),
        (("AA", "KK"), "AA KK"),
        ({"QQ+"}, "AA KK QQ"),
        *[(text, "AA KK QQ AKs AKo") for text in ("2.6%, QQ+ AK", "2,6%: QQ+,AK", "(3%) QQ+,AK", "QQ+,AK\r\n2.6%")],
    ],
)
def test_which_hands_an_entry_means(typed, hands):
    assert hand_weights(typed) == dict.fromkeys(hands.split(), 1)


@pytest.mark.parametrize(
    "typed",
    [
        "AKs:.5",
        "AKs : 0.50",
        "AKs:5e-01",
        "AKs=0.5",
        "AKs:0,5",
        "AKs:50,0 %",
        "AKs (50%)",
        "AKs(0.5)",
        "AKs 50%",
        "AKs\t0.5\r\n",
        "AKs\t0,5",
        "AKs@50%",
        "[50.0]AKs[/50.00]",
        "[50%] AKs [/50%]",
        "ＡＫｓ：０．５",
    ],
)
def test_weights_as_typed(typed):
    assert hand_weights(typed) == {"AKs": 0.5}


@pytest.mark.parametrize("typed", ["KsAs", "asks", "As Ks", "A♠\ufe0f K♠\ufe0f", "AKss", "AsKs+", ["Ks", "As"], "AK♠♠"])
def test_one_combination_as_typed(typed):
    assert parse_range(typed) == {"AsKs": 1}


def test_suits_follow_their_ranks_through_a_run():
    assert set(parse_range("QdAh+, 5c4c-4c3c")) == {"AhKd", "AhQd", "5c4c", "4c3c"}


@pytest.mark.parametrize(
    ("typed", "token"),
    [
        ("AA,AKs:0,75", "AKs:0,75"),
        ("AA,AK♠", "AK♠"),
        ("AA,AKh", "AKh"),
        ("AA,Ax-A5", "Ax-A5"),
        ("AA,xx", "xx"),
        ("50% AA", "50%"),
        ("AA;1\r\nQQ;0,5\r\n72o;\r\n", "72o;"),
        ("Hand,Weight\nAA,1\nKK,N/A", "KK,N/A"),
        ("AA\t100\nKK\t#DIV/0!", "KK #DIV/0!"),
        ("KK\n1.0;900.0\nQJs\n", "QJs"),
        ("AA KKQQ", "KKQQ"),
        ("AA, 15%", "15%"),
        ("AA 50% KK", "50%"),
        ("AA,0.5", "0.5"),
        ("AA,KK:", "KK:"),
        ("AA:-0.5", "AA:-0.5"),
        ("AA:nan", "AA:nan"),
        ("AA:150%", "AA:150%"),
        ("AA:0.5:0.2", "AA:0.5:0.2"),
        ("AA:0.\n75", "AA:0."),
        ("AK -AKs", "-AKs"),
        ("QQ + AK", "+"),
        ("QQ+,!AA", "!AA"),
        ("(AA,KK):0.5", ":0.5"),
        ("A5s-A2o", "A5s-A2o"),
        ("AA-AKs", "AA-AKs"),
        ("22-44-66", "22-44-66"),
        ("BTN: AA", "BTN: AA"),
        ("AA[/50]", "[/50]"),
        ("[50]AA[/25]", "[/25]"),
        ("[50]AA,[25]KK[/25]", "[50]"),
        ("[50]AA:0.5[/50]", "AA:0.5"),
    ],
)
def test_a_token_in_doubt_is_refused_by_name(typed, token):
    with pytest.raises(InputError, match=f"^villain: .*{re.escape(repr(token))}"):
        parse_range(typed, "villain")


@pytest.mark.parametrize(
    ("value", "cause"),
    [(None, "must be text"), ({"AA": 2}, "from 0 to 1"), ("AA:0", "is empty"), ("AA," * 40_000, "limit is 100,000")],
    ids=range(4),
)
def test_what_is_no_range(value, cause):
    with pytest.raises(InputError, match=cause):
        parse_range(value)


def test_a_percentage_that_looks_like_a_share_is_read_with_a_warning():
    with pytest.warns(UserWarning, match="read in percent"):
        assert hand_weights("AA@0.5") == {"AA": 0.005}


@pytest.mark.parametrize(
    ("typed", "clean", "reading"),
    [
        *[(f"QQ+,AK{tail}", "QQ+,AK", "2.6% is read as a share") for tail in (" (2.6%)", "(2.6%)", " 2.6%", " = 2.6%")],
        *[(f"QQ+,AK {tail}", "QQ+,AK", "read as a share") for tail in ("(3%)", "(top 2.6%)", "(~2.6%)", "[2.6%]")],
        *[(f"QQ+,AK ({tail})", "QQ+,AK", "read as a share") for tail in ("34 combos, 2.6%", "2.6%, 34 combos")],
        ("QQ+, AK (34)", "QQ+,AK", "a count of combinations"),
        ("JJ+ (24), AQ+ (32)", "JJ+,AQ+", "a count of combinations"),
        ("AKs (75), AQs (25)", "AKs:0.75,AQs:0.25", "a weight of 75%"),
        ("AA, KK, AKs 75", "AA,KK,AKs,75", "AKs and 75 are read as two hands"),
        ("AA\t1\r\nQQ\t0,5\r\n72o\t\r\n", "AA,QQ:0.5,72o", "72o has no weight beside it"),
        ("QQ+ (1.4%), AK (1.2%)", "QQ+,AK", "read as a share"),
        ("QQ+,AK (50%)", "QQ+,AK:0.5", "the weight of AK alone"),
        ("30%, QQ+ AK", "QQ+,AK", "make 2.6% of all hands, not 30%"),
        *[(f"22+{tail}", "22+", "20.4% is ignored.* make 5.9%") for tail in (" (20.4%)", " 20.4%", " [20.4%]")],
        ("22+, A2s+ (20.4%)", "22+,A2s+", "20.4% is ignored.* make 9.5%"),
        ("22+ (5.9%), AK (50%)", "22+,AK:0.5", "5.9% is ignored"),
        *[(f"22+ ({w}%)", f"22+:{w}%", "is read as the weight of 22") for w in ("50", "50.0", "33.3", "12.5")],
        ("AA, AKs (33.3%)", "AA,AKs:0.333", "the weight of AKs alone"),
        ("Top 15%: 22+, AK", "22+,AK", "make 7.1% of all hands, not 15%"),
        ("top 2.6%, QQ+, AK", "QQ+,AK", "a title for the other hands"),
        ("AA\t55\nKK\t75", "AA:0.55,KK:0.75", "AA has 55%"),
        ("AA\t55 KK\t75", "AA:0.55,KK:0.75", "AA has 55%"),
        ("AA\t6\nAKo\t12", "AA:0.06,AKo:0.12", "AA has 6%"),
        ("AK\t22,98", "AK:0.2298", "AK has 22,98%"),
        ("AA\t100\nKK\t0.5", "AA,KK:0.005", "KK has 0.5%"),
        *[(text, "AA,55,KK,75", "AA and 55 are read as two hands") for text in ("AA 55\nKK 75", "AA,55\nKK,75")],
        ("AA\t55\nKK", "AA,55,KK", "AA and 55 are read as two hands"),
    ],
)
def test_text_with_two_readings_says_which_was_taken(typed, clean, reading):
    with pytest.warns(InputWarning, match=reading):
        assert parse_range(typed) == close(parse_range(clean))


def test_a_last_weight_that_happens_to_be_the_share_stays_a_weight_among_others():
    assert hand_weights("AA: 100%, KK: 100%, QQ: 1.4%") == close({"AA": 1, "KK": 1, "QQ": 0.014})


@pytest.mark.parametrize(
    ("typed", "clean"),
    [("AKs (33.3%)", "AKs:0.333"), ("22+: 20.4%", "22+:0.204"), ("22+ (37.5%), AK (50%)", "22+:0.375, AK:0.5")],
)
def test_a_weight_with_a_decimal_is_no_remark(typed, clean):
    assert parse_range(typed) == close(parse_range(clean))


TOP_FIVE = "77+, AJs+, AKo:0.525"
"""By equity the order starts AA-88, AKs, 77, AQs, AJs, AKo. 5% is 66.3 combinations, and 60 come before AKo."""


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        *[(text, TOP_FIVE) for text in ("5%", "５％", " 5 %\r\n", "5,0%", "top 5%", "Top5%.", "上位5%", "0-5%")],
        *[(text, TOP_FIVE) for text in ("the best 5 percent of hands", "top 5% (66 combos)")],
        *[(text, "JJ-77, QQ:0.79, AJs+, AKo:0.525") for text in ("1%-5%", "1 to 5%", "1〜5％", "5%-1%")],
        ("top 5%, 76s", f"{TOP_FIVE}, 76s"),
        ("76s:0.5 top 5%", f"{TOP_FIVE}, 76s:0.5"),
        ("5%, AA:0", f"{TOP_FIVE}, AA:0"),
        *[(f"top 5%:{weight}, AA", "KK-77:0.5, AJs+:0.5, AKo:0.2625, AA") for weight in ("0.5", " 50%")],
        ("100%", "random"),
    ],
)
def test_a_share_of_the_best_hands(typed, clean):
    with pytest.warns(InputWarning, match="ranked by preflop equity against a random hand"):
        assert parse_range(typed) == close(parse_range(clean), 1e-4)


@given(st.lists(st.integers(0, 1000), min_size=2, max_size=2, unique=True).map(sorted))
def test_a_band_is_as_wide_as_it_says_and_is_the_hands_that_it_names(tenths):
    start, end = (tenth / 10 for tenth in tenths)
    with doubts() as said:
        band = parse_range(f"{start}%-{end}%")
    named = re.search("is taken as (.*), ranked", said[0])[1]
    assert sum(band.values()) == close(13.26 * (end - start), 1e-6) and band == close(parse_range(named), 1e-4)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [*[(text, "above 0% and up to 100%") for text in ("0%", "140%", "5%-5%")], ("top 5%, " * 21, "the limit is 20")],
)
def test_a_share_that_makes_no_range(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_range(typed)


def test_a_share_beside_a_range_leaves_its_equity_alone():
    with pytest.warns(InputWarning):
        assert equity("JJ", "QQ+,AK (2.6%)") == close(0.362, 5e-4)


@pytest.mark.parametrize("top", "AKQJT9876543")
def test_any_kicker_is_every_unpaired_hand_from_that_card_up(top):
    wanted = [hand for hand in HANDS if hand[2:] and RANKS.index(hand[0]) >= RANKS.index(top)]
    share = 100 * sum(4 if hand[2] == "s" else 12 for hand in wanted) / 1326
    assert list(hand_weights(f"{share:.1f}%, {top}x+")) == wanted


@given(
    st.dictionaries(st.sampled_from(HANDS), st.integers(0, 100), max_size=12),
    st.sampled_from(["\t", " ", ",", ", ", ";"]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["{share}", "{share:.3f}", "{percent}", "{percent}%", "{percent} %"]),
    st.booleans(),
    st.booleans(),
)
def test_two_columns_however_they_were_saved(percents, gap, line_end, style, decimal_comma, header):
    percents |= {"AA": 100, "KK": 50}
    cells = {hand: style.format(share=percent / 100, percent=percent) for hand, percent in percents.items()}
    point = "," if decimal_comma and "," not in gap else "."
    lines = [f"Hand{gap}Weight"] * header + [f"{hand}{gap}{cell.replace('.', point)}" for hand, cell in cells.items()]
    with doubts() as said:
        read = hand_weights("\ufeff" + line_end.join(lines) + line_end)
    assert read == close({hand: percent / 100 for hand, percent in percents.items() if percent})
    assert not said or 1 in percents.values()


@given(
    st.dictionaries(st.sampled_from(HANDS), st.tuples(st.floats(1e-5, 1), st.floats(-9e3, 9e3)), min_size=1),
    st.sampled_from(["\n", "\r\n", " "]),
)
def test_monkers_text_whole_or_flattened(rows, line_end):
    text = "".join(f"{hand}{line_end}{weight};{ev:.1f}{line_end}" for hand, (weight, ev) in rows.items())
    assert hand_weights(text) == {hand: weight for hand, (weight, _) in rows.items()}


def test_suits_are_averaged_only_where_they_differ():
    assert hand_weights("AsKs:0.1,AhKh:0.1,AdKd:0.1,AcKc:0.1") == {"AKs": 0.1}
    with pytest.warns(UserWarning, match="averaged over all AKs$"):
        assert hand_weights("QQ,AhKh,AsKs:0.5") == {"QQ": 1, "AKs": 0.375}


@given(
    st.dictionaries(st.sampled_from(ALL), st.floats(1e-9, 1), min_size=1),
    st.sampled_from([",", ", ", " ", "\r\n", ";"]),
    st.sampled_from([":", ": "]),
)
def test_an_exported_range_comes_back(weights, comma, colon):
    assert parse_range(comma.join(f"{hand}{colon}{weight}" for hand, weight in weights.items())) == weights
    assert parse_range(weights) == weights


@given(st.text("AKT9210shox+-:,;.%@[]/() \n\t", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        with doubts():
            weights = parse_range(text)
    except ValueError as error:
        assert str(error).startswith("range")
    else:
        assert set(weights) <= set(ALL) and all(0 < weight <= 1 for weight in weights.values())
