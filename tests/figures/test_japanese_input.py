"""What a Japanese player types means the same as its English, on a page in any language."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from toypoker.cards import parse_range
from toypoker.cards.board import read_board
from toypoker.cards.deck import DECK, card_name, with_suit_signs
from toypoker.cards.made_hands import made_hands_named
from toypoker.checks import InputError, doubts
from toypoker.figures import your_river
from toypoker.figures.your_hands.pasted import read_counts
from toypoker.figures.your_tournament.hero import read_hero
from toypoker.reading.locks import read_locks
from toypoker.reading.pasted.blinds import read_ante, read_level
from toypoker.reading.pasted.payouts import read_payouts
from toypoker.reading.pasted.stacks import read_stacks
from toypoker.reading.sizes import read_answer, read_bets, read_raises_or_multiples


@pytest.mark.parametrize(
    ("read", "japanese", "english"),
    [
        (read_stacks, "３。２万\n１。２５万\n9000", "32000\n12500\n9000"),
        (read_payouts, "1位 500。2位 300", "500, 300"),
        (read_level, "８００・１６００", "800/1600"),
        (read_level, "800/1600 アンティなし", "800/1600"),
        (read_ante, "なし", ""),
        (read_bets, "ハーフポット、ポット、オールイン", "50%, 100%, all-in"),
        (read_bets, "ポットの３３％、ポットの2倍、3分の2、半分、7割", "33%, 200%, 2/3, 50%, 70%"),
        (read_bets, "33。75", "33, 75"),
        (read_bets, "なし", ""),
        (read_raises_or_multiples, "２。５倍、ポットの2倍", "2.5x, 200%"),
        (read_answer, "６割", "60%"),
        (read_answer, "3分の1", "1/3"),
        (read_counts, "180、90ハンド目で28、12", "180, 28 at hand 90, 12"),
        (read_hero, "♥Ａ♦５", "A5o"),
        (lambda _, text: read_board(text), "♠K ♥9 ♥6 ♣4 ♦10", "Ks 9h 6h 4c Td"),
        (lambda _, text: parse_range(text), "ＱＱ以上、♥A♥J、A5sーA4s", "QQ+, AhJh, A5s, A4s"),
        (lambda _, text: parse_range(text), "トップ１０％、76s", "top 10%, 76s"),
        (lambda _, text: parse_range(text), "レンジ全体", "random"),
        (lambda _, text: made_hands_named(text) or None, "２ペア、Ａハイ、エアー", "two pair, ace high, nothing"),
    ],
)
def test_it_reads_as_its_english(read, japanese, english):
    with doubts():
        assert read("Field", japanese) == read("Field", english) is not None


@given(st.lists(st.sampled_from(DECK), min_size=5, max_size=5, unique=True), st.sampled_from(["", " ", "\u3000"]))
def test_a_board_is_the_same_with_its_suits_first_or_last(board, gap):
    cards = [with_suit_signs(card_name(card)) for card in board]
    assert read_board(gap.join(cards)) == read_board(gap.join(card[::-1] for card in cards)) == tuple(board)


def test_a_refusal_names_the_cause_in_the_readers_own_letters():
    with pytest.raises(InputError, match="“AKスーテッド” is no hand"):
        read_hero("Your hand", "AKスーテッド")
    with pytest.raises(InputError, match="チェック"):
        your_river.tool(locks="first: トップペア always チェック")
    assert read_locks("Locks", "first: トップペア always check")[0].mix == {"x": 1}


def test_yen_go_after_their_number():
    shown = str(your_river.tool(pot="200円", stack="900円").table)
    assert "900円" in shown and "円9" not in shown
