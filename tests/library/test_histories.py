"""Small hands, each with one trap that real files hold."""

import pickle
import re
from dataclasses import FrozenInstanceError
from datetime import datetime
from random import Random

import pytest

from hands import DIALECTS, many, written
from toypoker.checks import InputError, InputWarning
from toypoker.histories import Move, MoveKind, files, is_history, read_histories, scan_histories


def stars(seats, play, level="50/100", button=1, number=1, cash=False, clock="ET"):
    """`seats` is a name and a stack for each, from seat 1 on, and `play` is the lines, parted by semicolons."""
    game = f" Hold'em No Limit ({level})" if cash else f"Tournament #9, $1 Hold'em No Limit - Level I ({level})"
    lines = [f"PokerStars Hand #{number}: {game} - 2024/05/06 7:08:09 {clock}"]
    lines.append(f"Table 'Vega' 6-max Seat #{button} is the button")
    lines += [f"Seat {i}: {name} ({stack} in chips)" for i, (name, stack) in enumerate(seats.items(), 1) if stack]
    return "\n".join(lines + re.split(r";\s*", play))


def one(text):
    (hand,) = read_histories(text)
    assert list(read_histories(hand.text)) == [hand]
    return hand


def reason(text):
    found = scan_histories(text)
    assert not found and len(found.refused) == 1
    return found.refused[0].reason


THREE = {"Ann": 1000, "Bob": 2000, "Cy": 3000}
BLINDS = "Bob: posts small blind 50; Cy: posts big blind 100; *** HOLE CARDS ***;"
RUN_OUT = "*** FLOP *** [2c 7d Jh]; *** TURN *** [2c 7d Jh] [Qs]; *** RIVER *** [2c 7d Jh Qs] [3c];"
WALK = BLINDS + "Ann: folds; Bob: folds; Uncalled bet (50) returned to Cy; Cy collected 100 from pot"
HAND = stars(
    THREE,
    BLINDS
    + """Dealt to Ann [6h 5s]; Ann: raises 150 to 250; Bob: folds; Cy: calls 150;
    *** FLOP *** [2c 7d Jh]; Cy: checks; Ann: bets 300; Cy: calls 300;
    *** TURN *** [2c 7d Jh] [Qs]; Cy: checks; Ann: checks;
    *** RIVER *** [2c 7d Jh Qs] [3c]; Cy: bets 2450 and is all-in; Ann: calls 450 and is all-in;
    Uncalled bet (2000) returned to Cy; *** SHOW DOWN ***; Cy: shows [Jc Td] (a pair); Cy collected 2050 from pot;
    *** SUMMARY ***; Total pot 2050 | Rake 0; Board [2c 7d Jh Qs 3c]""",
)
UNKNOWN = """Lakeside Poker Game #55501: Table Elm - 10/20 - No Limit Hold'em
Seat 1: Ann (1,000)
Seat 2: Bob (1,000)
Ann posts the small blind of 10
Bob posts the big blind of 20
Ann folds
Total pot 20 | Rake 0"""


def test_a_hand_tells_its_facts():
    hand = one(HAND)
    assert (hand.name, hand.tournament, hand.currency) == ("PokerStars hand #1", "9", "$")
    assert hand.time == datetime(2024, 5, 6, 7, 8, 9)
    assert (hand.players, hand.stacks, hand.bounties) == (("Ann", "Bob", "Cy"), (1000, 2000, 3000), ())
    assert (hand.hero, hand.cards, hand.board) == ("Ann", "6h5s", "2c7dJhQs3c")
    assert hand.shown == {"Ann": "6h5s", "Cy": "JcTd"}
    assert [hand.pot(street) for street in hand.streets] == [150, 550, 1150, 1150]
    assert list(hand.left("river").items()) == [("Cy", 2450), ("Ann", 450)]
    assert hand.actions[2] == Move("preflop", "Cy", MoveKind.CALL, 150, 250, False)
    assert (hand.total_pot, hand.rake, hand.winnings) == (2050, 0, {"Cy": 2050})
    with pytest.raises(InputError, match=r"reached \(preflop\), not 'flop'"):
        one(stars(THREE, WALK)).pot("flop")


def test_results_are_frozen_values_that_print():
    hands = read_histories(HAND.replace("Bob", "<b>ob"))
    assert pickle.loads(pickle.dumps(hands)) == hands and len({hands[0], *hands[:1]}) == 1
    with pytest.raises(FrozenInstanceError):
        hands[0].ante = 5
    with pytest.raises(TypeError):
        hands[0].left("flop")["Ann"] = 0
    assert "PokerStars hand #1 | blinds 50/100 | board 2c7dJhQs3c | pot 2,050" in repr(hands[0])
    assert re.search("Ann +1,000 +6h5s +raise 250 +bet 300 +check +call 450", repr(hands[0]))
    assert "&lt;b&gt;ob" in hands[0]._repr_html_() and "Hands read: 1. Refused: 0." in repr(hands)
    assert repr(read_histories(many(23))).endswith("... and 3 more")


# Seats and blinds


def test_a_player_who_is_listed_but_not_dealt_in_has_no_seat():
    text = stars({"Ann": 1000, "Di": 700, "Bob": 2000, "Cy": 3000}, WALK)
    assert one(text.replace("(700 in chips)", "(700 in chips) out of hand (moved)")).players == ("Ann", "Bob", "Cy")
    assert one(text.replace("(1000 in chips)", "(1000 in chips) is sitting out")).players == ("Ann", "Bob", "Cy")


def test_a_player_who_waits_is_not_dealt_in_by_a_summary():
    text, deal = written("wpn", 0, tournament=False, size=2, extras=(), short=0, names=["Ann", "Bob", "Cy"])
    seat = min({1, 2, 3} - set(deal.seats.values()))
    text = text.replace("is the button\n", f"is the button\nSeat {seat}: Di ($5)\n")
    text = text.replace("*** HOLE", "Di waits for big blind\n*** HOLE") + f"\nSeat {seat}: Di folded on the Pre-Flop"
    assert one(text).players == tuple(deal.players)


def test_a_dead_small_blind_is_0_and_the_big_blind_is_first_after_the_flop():
    play = """Bob: posts big blind 100; Cy: calls 100; Ann: folds; Bob: checks;
        *** FLOP *** [2c 7d Jh]; Bob: bets 100; Cy: folds; Bob collected 200 from pot"""
    hand = one(stars(THREE, play))
    assert (hand.players, hand.small_blind, list(hand.left("flop"))) == (("Cy", "Ann", "Bob"), 0, ["Bob", "Cy"])


def test_a_walk_with_a_dead_small_blind_has_no_pot():
    hand = one(stars(THREE, "Bob: posts big blind 100; Cy: folds; Ann: folds; Uncalled bet (100) returned to Bob"))
    assert (hand.total_pot, hand.winnings) == (0, {})


@pytest.mark.parametrize(("button", "first", "last"), [(1, "Bob", "Ann"), (2, "Ann", "Bob")])
def test_heads_up_the_big_blind_is_listed_last_and_the_button_has_position(button, first, last):
    play = f"""Ann: posts small blind 50; Bob: posts big blind 100; Ann: calls 50; Bob: checks;
        *** FLOP *** [2c 7d Jh]; {first}: bets 100; {last}: folds; {first} collected 200 from pot"""
    hand = one(stars({"Ann": 500, "Bob": 900}, play, button=button))
    assert (hand.players, list(hand.left("flop"))) == (("Ann", "Bob"), [first, last])


def test_the_posts_win_over_the_heading():
    hand = one(stars(THREE, WALK, level="75/150"))
    assert (hand.small_blind, hand.big_blind) == (50, 100)


@pytest.mark.parametrize("level", ["50/100", "75/150"])
@pytest.mark.parametrize("rise", [200, 240, 250])
def test_a_short_big_blind_does_not_lower_the_level(level, rise):
    play = f"""Bob: posts small blind 50; Cy: posts big blind 40 and is all-in; Ann: raises {rise} to 300; Bob: folds;
        {RUN_OUT} Cy collected 120 from main pot; Ann collected 20 from side pot"""
    hand = one(stars(THREE | {"Cy": 40}, play.replace("240 to", "260 to"), level))
    assert (hand.small_blind, hand.big_blind, hand.posts[-1].amount) == (50, 100, 40)


@pytest.mark.parametrize("call", [20, 50])
def test_against_a_short_big_blind_alone_a_site_may_ask_for_the_level_or_for_the_post(call):
    play = f"""Bob: posts small blind 50; Cy: posts big blind 70 and is all-in; Ann: folds; Bob: calls {call};
        {RUN_OUT} Cy collected 140 from pot"""
    assert one(stars(THREE | {"Cy": 70}, play)).left("flop") == {"Bob": 1930, "Cy": 0}


def test_an_absent_player_may_be_folded_while_all_in():
    play = """Bob: posts small blind 50; Cy: posts big blind 70 and is all-in; Ann: raises 200 to 300; Bob: folds;
        Cy: folds; Uncalled bet (230) returned to Ann; Ann collected 190 from pot"""
    assert one(stars(THREE | {"Cy": 70}, play)).actions[-1] == Move("preflop", "Cy", "fold", 0, 70, False)


def test_a_big_blind_who_is_all_in_on_the_ante_has_no_blind_line():
    play = f"""Ann: posts the ante 25; Bob: posts the ante 25; Cy: posts the ante 10 and is all-in;
        Bob: posts small blind 50; Ann: calls 100; Bob: folds; {RUN_OUT}
        Cy collected 30 from main pot; Ann collected 180 from side pot; Total pot 210"""
    hand = one(stars(THREE | {"Cy": 10}, play, clock="JST"))
    assert (hand.players[-1], hand.big_blind, hand.ante, hand.total_pot) == ("Cy", 100, 25, 160)


def test_poker_chase_returns_too_much_and_takes_it_from_the_pot():
    play = (
        BLINDS
        + """Ann: raises 150 to 250; Bob: folds; Cy: folds; Uncalled bet (250) returned to Ann;
        Ann collected 150 from pot; Total pot 150"""
    )
    assert one(stars(THREE, play, clock="JST")).winnings == {"Ann": 250}
    assert "uncalled" in reason(stars(THREE, play, clock="JST [2024/05/05 18:08:09 ET]"))


def test_a_big_blind_ante_is_dead_money():
    hand = one(stars(THREE, "Cy: posts the ante 100;" + WALK.replace("collected 100", "collected 200")))
    assert (hand.ante, hand.bb_ante, hand.pot("preflop"), hand.left("preflop")["Cy"]) == (0, 100, 250, 2800)


@pytest.mark.parametrize(("stack", "ante"), [(100, ""), (130, "Cy: posts the ante 30;")])
def test_a_big_blind_who_cannot_pay_the_ante_does_not_lower_it(stack, ante):
    play = f"{BLINDS} {ante} Ann: folds; Bob: folds; Cy collected {stack} from pot"
    assert one(stars(THREE | {"Cy": stack}, play, level="50/100(80)")).bb_ante == 80


def test_a_second_straddle_gives_its_total():
    play = """Bob: posts small blind 50; Cy: posts big blind 100; Ann: straddle 200; Ann: straddle 1000 and is all-in;
        Bob: folds; Cy: folds; Uncalled bet (900) returned to Ann; Ann collected 250 from pot"""
    assert [post.amount for post in one(stars(THREE, play, cash=True)).posts] == [50, 100, 200, 800]


def test_ignition_heads_up_posts_no_blind_against_an_ante_and_may_leave_the_board_to_its_summary():
    hand = one("""Bovada Hand #4: HOLDEM Tournament #9 TBL#1, No Limit- Level 9 (500/1000) - 2013-01-02 03:04:05
        Seat 8: Big Blind [ME] (60 in chips)
        Seat 2: Dealer (9,000 in chips)
        Dealer : Set dealer/Bring in spot [2]
        Big Blind  [ME] : All-in 60
        Dealer : Ante chip 100
        Dealer : Return uncalled portion of bet 40
        Big Blind  [ME] : Card dealt to a spot [9c 9d]
        Dealer : Card dealt to a spot [4c 5d]
        Big Blind  [ME] : Hand Result 120
        Total Pot(120)
        Board [2c 7d Jh Qs Kc]""")
    assert (hand.players, hand.hero, hand.ante, hand.pot("river")) == (("Dealer", "Big Blind"), "Big Blind", 100, 120)


def test_an_old_partypoker_tournament_has_no_lines_for_its_blinds_and_may_change_level_under_its_heading():
    text = """***** Hand History for Game 4 *****
        NL Texas Hold'em Trny: 9 Level: 1  Blinds(25/50) - Monday, May 07, 08:09:10 EDT 2012
        Seat 3 is the button
        Seat 7: Cy ( 3,000 )
        Seat 3: Ann ( 1,000 )
        Seat 4: Di ( 500 )
        Seat 5: Bob ( 2,000 )
        Blinds(50/100)
        ** Dealing down cards **
        Ann raises [300]
        Bob folds
        Cy folds
        Ann wins 450 chips"""
    hand = one(text)
    assert is_history(text) and (hand.players, hand.big_blind, hand.total_pot) == (("Ann", "Bob", "Cy"), 100, 250)
    assert "The winners collect" in reason(text.replace("450", "375"))


# Pots


def test_a_board_that_is_run_twice_gives_the_first():
    play = (
        BLINDS
        + """Ann: raises 900 to 1000 and is all-in; Bob: folds; Cy: calls 900;
        *** FIRST FLOP *** [2c 7d Jh]; *** FIRST TURN *** [2c 7d Jh] [Qs]; *** FIRST RIVER *** [2c 7d Jh Qs] [3c];
        *** SECOND RIVER *** [2c 7d Jh Qs] [4d]; Ann collected 1000 from pot; Cy collected 1000 from pot;
        Total pot 2050 | Rake 50; FIRST Board [2c 7d Jh Qs 3c]; SECOND Board [2c 7d Jh Qs 4d]"""
    )
    hand = one(stars(THREE, play, cash=True))
    assert (hand.board, hand.rake, hand.winnings) == ("2c7dJhQs3c", 50, {"Ann": 1000, "Cy": 1000})


def test_a_cash_out_leaves_the_pot_to_the_cards():
    play = f"""{BLINDS} Ann: raises 900 to 1000 and is all-in; Bob: folds; Cy: calls 900; {RUN_OUT}
        Ann cashed out the hand for 1200 | Cash Out Fee 12; Total pot 2050 | Rake 50;
        Seat 1: Ann (button) showed [Ah Ad] and won (2000) with Aces (pot not awarded as player cashed out)"""
    assert one(stars(THREE, play, cash=True)).winnings == {"Ann": 2000}


def test_money_that_the_site_drops_in_is_part_of_the_pot():
    play = "Cash Drop to Pot : total 500;" + WALK.replace("collected 100", "collected 600")
    assert one(stars(THREE, play, cash=True)).pot("preflop") == 650


def test_888_may_pay_an_uncalled_bet_as_a_pot_where_there_are_antes():
    deals = (written("888poker", seed, tournament=True, short=0) for seed in range(100))
    text, deal = next((text, deal) for text, deal in deals if deal.ante and deal.uncalled)
    _, player, amount = deal.uncalled
    assert one(f"{text}\n{player} collected [ {amount} ]").winnings == deal.won
    assert reason(f"{text}\n{player} collected [ {amount + 1} ]")


# Names and chat


@pytest.mark.parametrize("name", ["Cy: folds", "Cy 2", "C", "(1) [Ah Kd]", "Seat 2", "ゆう　き", "１２", "a\u2028b"])
def test_a_name_stays_as_it_was_written(name):
    hand = one(HAND.replace("Ann", name))
    assert (hand.players, hand.hero, hand.actions[0].player) == ((name, "Bob", "Cy"), name, name)


@pytest.mark.parametrize("words", ["Cy: folds", "Cy collected 5 from pot", "PokerStars Hand #2: x", "Total pot 5"])
def test_chat_is_no_action_and_is_left_out_of_the_text(words):
    assert one(HAND.replace("Bob: folds", f'Bob said, "{words}"\nBob: folds')) == one(HAND)


# Refusals


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Hold'em No Limit", "Omaha Pot Limit", "its heading says “Omaha”"),
        ("Hold'em No Limit", "Hold'em Limit", "its heading says “Limit”"),
        ("Hold'em No Limit", "Hold'em Pot Limit", "its heading says “Pot Limit”"),
        ("Hold'em No Limit", "6+ Hold'em No Limit", "its heading says “6+ Hold'em”"),
        ("Hold'em No Limit", "7 Card Stud Limit", "its heading says “Stud”"),
        ("Hold'em No Limit", "Mystery", "does not say that it is"),
        (" in chips", "", "lists no seats"),
        ("Seat 2: Bob", "Seat 1: Bob", "repeats a name or a seat"),
        ("Seat 2: Bob (2000 in chips)", "", "“Bob: folds” is about a player who has no seat"),
        ("Bob: posts small blind 50", "", "Bob is in the small blind"),
        ("Cy: posts big blind 100", "", "Cy is in the big blind"),
        ("Bob: posts small blind 50", "Bob: posts small blind 500", "larger than its big blind"),
        ("Bob: posts small", "Bob: posts the ante 5\nBob: posts small", "Ann posts an ante of 0, and 5 is due"),
        ("Ann (1000", "Ann (200", "does not fit a stack of 200"),
        ("Ann (1000", "Ann (1001", "“Ann: calls 450 and is all-in” does not fit the bets"),
        ("Cy (3000", "Cy (3001", "is no all-in: it leaves 1 behind"),
        ("Bob: folds\nCy: calls 150", "Cy: calls 150\nBob: folds", "when it is the turn of Bob"),
        ("Cy: calls 150", "Cy: checks", "“Cy: checks” does not fit the bets"),
        ("raises 150", "raises 100", "does not fit the bets"),
        ("Ann: checks", "", "the betting stops when it is the turn of Ann"),
        ("Ann: checks", "Ann: checks\nCy: bets 100", "after the betting has ended"),
        ("*** TURN *** [2c 7d Jh]", "*** TURN *** [2c 8d Jh]", "does not fit the board"),
        ("Board [2c 7d Jh Qs 3c]", "Board [2c 7d Jh Qs 4c]", "does not fit the board"),
        ("[6h 5s]", "[6h Jh]", "deals the Jh twice"),
        ("[6h 5s]", "[6h 5s 4s 4d]", "gives Ann more than two cards"),
        ("bet (2000)", "bet (1000)", "uncalled bet of 1,000, but the bets leave 2,000"),
        ("Cy collected", "Bob collected", "What Bob collects"),
        ("collected 2050", "collected 2000", "The winners collect 2,000, but there is 2,050"),
        ("Total pot 2050", "Total pot 2100", "gives the pot as 2,100, but the bets come to 2,050"),
    ],
)
def test_a_hand_is_refused_with_its_cause(old, new, cause):
    assert old in HAND and cause in reason(HAND.replace(old, new))


def test_a_hand_that_stops_before_its_winner_is_cut_short():
    lines = HAND.split("\n")
    for end in range(6, lines.index("Cy collected 2050 from pot")):
        text = "\n".join(lines[:end])
        assert is_history(text) and "cut short" in reason(text), lines[end - 1]


def test_each_refusal_is_named_and_costs_no_other_hand():
    omaha = stars(THREE, WALK, number=2).replace("Hold'em No", "Omaha Pot")
    parts = [UNKNOWN, HAND, UNKNOWN.replace("55501", "55502"), omaha, stars(THREE, BLINDS, number=3)]
    text = "\n\n".join([*parts, stars(THREE, WALK, number=4)])
    with pytest.warns(InputWarning, match=r"hand #2 was not read\. Only no-limit .* In all, 4 hands"):
        hands = read_histories(text)
    assert [hand.number for hand in hands] == ["1", "4"] and hands[0] == one(HAND)
    assert [re.search(r"#(\d+)", hand.name)[1] for hand in hands.refused] == ["55501", "55502", "2", "3"]
    assert [hand.text for hand in hands.refused] == [part.strip() for part in parts if part != HAND]


@pytest.mark.parametrize("dialect", ["ipoker", "pokernow"])
def test_a_file_that_is_cut_off_loses_only_the_hand_at_the_cut(dialect):
    text = many(3, dialect)
    found = scan_histories(text[: len(text) - 300])
    assert len(found) == 2 and "cut short" in found.refused[0].reason


def test_a_comment_under_a_summary_is_no_second_hand():
    text = f"{HAND}\nSeat 3: Cy (big blind) showed [Jc Td] and won (2050)\n\nHe posts the big blind of 100, and then?"
    assert scan_histories(text).refused == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "holds no hand history"), (UNKNOWN, "does not begin as a hand from PokerStars"), (b"x", "must be the text")],
)
def test_a_text_with_no_hand_to_read_is_an_error(text, cause):
    with pytest.raises(InputError, match=cause):
        read_histories(text)


def test_past_the_limit_a_text_is_refused_before_it_is_read(monkeypatch):
    assert files.MAX_CHARACTERS == 100_000_000
    monkeypatch.setattr(files, "MAX_CHARACTERS", 1_000)
    monkeypatch.setattr(files, "_hands", None)
    with pytest.raises(InputError, match=r"It has 1,001 characters, and the limit is 1,000\."):
        read_histories(HAND.ljust(1_001))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (UNKNOWN, True),
        (HAND.replace("Hold'em No", "Omaha Pot"), True),
        (HAND.partition("\n")[2], True),
        (HAND.partition("Bob: posts")[0], False),
        ("Seat 1: Ann (1500)\nSeat 2: Bob (2000)", False),
        ("Seat 1: Ann (1500)\nSeat 2: Bob (2000)\nBlinds 100/200, ante 25\nBig blind: 200", False),
        ("Seat 1: Ann (1500)\nSeat 2: Bob (2000)\nBob posted 5 minutes ago", False),
        ("seat 1: Ann ( $5 )\nseat 2: Bob ( $5 )\nAnn posts small blind [$0.05].", True),
        ("", False),
    ],
)
def test_seats_with_posts_are_a_history_and_seats_alone_are_a_list(text, expected):
    assert is_history(text) is expected


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_mangled_text_is_read_or_refused_and_never_crashes(dialect):
    rng = Random(dialect)
    for seed in range(100):
        pieces = re.split(r'(?<=[\n" ])', written(dialect, seed)[0])
        for _ in range(rng.randint(1, 3)):
            at, other = rng.randrange(len(pieces)), rng.choice(pieces)
            pieces[at] = rng.choice(["", other, pieces[at] * 2, "0 ", "\0", "\ud800", "9" * 30, '"', "\n"])
        found = scan_histories("".join(pieces))
        assert found or found.refused or not is_history("".join(pieces))
        assert all(refused.reason.endswith(".") for refused in found.refused)
        assert all(list(scan_histories(hand.text)) == [hand] for hand in found)
