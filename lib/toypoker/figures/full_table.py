"""Figures for push/fold at a full table."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ..cards import HANDS
from ..cards.ranges import share_of_deals
from ..cards.starting_hands import first_hands
from ..charts import Axis, Box, Chart, Choice, Line, Mark, Panel, PercentSlider, Slider, Text, figure, table_panels
from ..charts.depth import with_its_depth
from ..charts.plots import here, horizontal, number_axis, percent_axis
from ..charts.prepared import nearest_solved, prepared
from ..charts.table_panels import POSITION_NAMES, Sitter, decision_panel, in_big_blinds, position_names, seats_panel
from ..language import say, say_as
from ..tables import percent, sentences, signed
from ..tournament import TablePushFold, table_push_fold
from ..tournament.table.seating import POSITIONS, Turn

CHIPS, USUAL = "chips", "50-30-20"
PRIZES: Mapping[str, Sequence[float] | None] = {CHIPS: None, USUAL: (50, 30, 20), "65-35": (65, 35), "seats": (50, 50)}
PRIZE_NAMES = {USUAL: "$50, $30, $20", "65-35": "$65, $35", "seats": say("Two tickets of $50")}
STACKS = [halves / 2 for halves in range(4, 31)]
TURNS = {
    "button": (Turn(0, 0b00), say("BTN, first in")),
    "small": (Turn(1, 0b00), say("SB, first in")),
    "small-button": (Turn(1, 0b01), say("SB against BTN")),
    "big-button": (Turn(2, 0b01), say("BB against BTN")),
    "big-small": (Turn(2, 0b10), say("BB against SB")),
    "big-both": (Turn(2, 0b11), say("BB against both")),
}

Kept = dict[str, Any]
"""One decision: its `share` of hands, and each hand's `play` and `gains`."""

_solve = partial(table_push_fold, progress=False)


def _shortened(gain: float) -> float:
    """To a tip's two decimals, unless the cell's shorter label would then round the wrong way."""
    short = round(gain, 2)
    return short if table_panels.gain_text(short) == table_panels.gain_text(gain) else gain


def _kept(table: TablePushFold, turn: Turn) -> Kept:
    play, gains = table.all_in(turn.line), [_shortened(gain) for gain in table.gains(turn.line).values()]
    return {"share": share_of_deals(play), "play": [x if x % 1 else int(x) for x in play.values()], "gains": gains}


def _grid(title: str, turn: Turn, kept: Kept, for_chips: bool = False) -> Panel:
    play, gains = (dict(zip(HANDS, kept[field], strict=True)) for field in ("play", "gains"))
    return decision_panel(
        title, turn, play, gains, in_big_blinds if for_chips else lambda x: say("{x} dollars", x=signed(x, 2))
    )


@figure(
    caption=say("The opening hand. The seats act clockwise, and each acts once."),
    alt=say(
        "Three seats with 7.5 big blinds each. The button is all-in, the small blind has folded, and the big blind is "
        "to act."
    ),
)
def rules() -> Chart:
    seats = [Sitter(name, 7.5) for name in (say("posts nothing"), say("posts 0.5bb"), say("posts 1bb"))]
    return Chart([seats_panel(seats, TURNS["big-button"][0])])


@prepared(f"{prizes}_{stack:g}" for prizes in PRIZES for stack in STACKS)
def three_seats(key: str) -> dict[str, Kept]:
    prizes, stack = key.split("_")
    table = _solve([float(stack)] * 3, PRIZES[prizes])
    return {name: _kept(table, turn) for name, (turn, _) in TURNS.items()}


@figure(
    Slider("stack", say("Each stack"), STACKS[0], STACKS[-1], 0.5, 7.5, "bb"),
    Choice("decision", say("Decision"), {key: label for key, (_, label) in TURNS.items()}, "big-button"),
    Choice("prizes", say("Prizes"), PRIZE_NAMES, USUAL),
    caption=say("Three equal stacks and no ante. Each hand's number is what going all-in gains over folding."),
    alt=say(
        "Two grids of starting hands. Against the button's all-in, the big blind calls with every pair and ace and the "
        "high cards when playing for chips, and with only the better pairs and aces when playing for prizes."
    ),
    presets={
        say("The button shoves"): {"decision": "button"},
        say("The small blind shoves"): {"decision": "small"},
        say("Two are all-in"): {"decision": "big-both"},
    },
)
def three(stack: float, decision: str, prizes: str) -> Chart:
    (stack, note), (turn, _) = nearest_solved(stack, STACKS), TURNS[decision]
    chips, money = (three_seats(f"{key}_{stack:g}")[decision] for key in (CHIPS, prizes))
    names, in_chips, in_money = position_names(3), percent(chips["share"]), percent(money["share"])
    player, rivals = names[turn.seat], table_panels.who_is_all_in(turn, names)
    words = say(
        "First in, {player} shoves {in_chips} of hands for chips, and {in_money} for the prizes.",
        player=player,
        in_chips=in_chips,
        in_money=in_money,
    )
    if rivals:
        words = say(
            "With {rivals} all-in, {player} calls {in_chips} of hands for chips, and {in_money} for the prizes.",
            rivals=rivals,
            player=player,
            in_chips=in_chips,
            in_money=in_money,
        )
    for_chips = _grid(table_panels.decision_title(say("For chips"), turn, in_chips, "bb"), turn, chips, for_chips=True)
    for_prizes = _grid(table_panels.decision_title(say("For prizes"), turn, in_money, "$"), turn, money)
    return with_its_depth(Chart([for_chips, for_prizes], sentences(note, words)), stack)


LEADS = [*range(4, 41, 2)]
RIVALS = {"even": (10, 10, 10), "button": (3, 10, 10), "blind": (10, 10, 3)}
FIRST, LAST_CALL = Turn(0, 0), Turn(3, 1)


@prepared(RIVALS)
def bubbles(rivals: str) -> list[Kept]:
    """For each of LEADS."""
    others, kept = RIVALS[rivals], []
    for own in LEADS:
        if own <= max(others):  # for chips, more than anyone can call changes nothing
            chips = _solve([own, *others]).share()
        money = _solve([own, *others], PRIZES[USUAL])
        kept.append(_kept(money, FIRST) | {"chips": chips, "call": money.share(LAST_CALL.line)})
    return kept


@figure(
    Slider("stack", say("Your stack"), LEADS[0], LEADS[-1], 2, 10, "bb"),
    Choice(
        "rivals", say("BTN, SB and BB have"), {key: f"{a}, {b}, {c}bb" for key, (a, b, c) in RIVALS.items()}, "even"
    ),
    caption=say("Four are left for $50, $30 and $20, with no ante, and you are first to act."),
    alt=say(
        "For chips, your shoving range stays near a quarter of all hands once you cover the others. For the prizes it "
        "keeps growing with your stack, up to every hand, while the big blind calls with about one hand in twenty."
    ),
    presets={
        say("The leader"): {"stack": 30},
        say("A short button"): {"rivals": "button"},
        say("A short blind"): {"rivals": "blind"},
    },
)
def bubble(stack: float, rivals: str) -> Chart:
    (stack, note), solved = nearest_solved(stack, LEADS), bubbles(rivals)
    now = solved[LEADS.index(int(stack))]
    marks: list[Mark] = [
        Line(LEADS, [one["share"] for one in solved], "all-in", say("you shove")),
        Line(LEADS, [one["chips"] for one in solved], "all-in", say("you shove, for chips"), 1.6, dashed=True),
        Line(LEADS, [one["call"] for one in solved], "call", say("BB calls")),
        here(stack, now["share"]),
    ]
    axes = number_axis(say("Your stack (bb)"), 0, 40, 10, ".0f"), percent_axis(say("Share of hands"), 0, 1, 0.25)
    share, for_chips, call = (percent(now[field]) for field in ("share", "chips", "call"))
    words = say(
        "You shove {share} of hands, where for chips it would be {for_chips}.", share=share, for_chips=for_chips
    )
    calls = say("If the others fold, the big blind calls with {call}.", call=call)
    grid = _grid(say("CO shoves {share} (gain in $)", share=share), FIRST, now)
    chart = Chart([Panel(say("The ranges"), *axes, marks, 340), grid], sentences(note, words, calls))
    return with_its_depth(chart, min(stack, max(RIVALS[rivals])))


DEPTHS = {str(stack): f"{stack}bb" for stack in (6, 10, 15)}
ANTES: Mapping[str, Mapping[str, Any]] = {"none": {}, "each": {"ante": 0.125}, "big": {"bb_ante": 1}}
ANTE_NAMES = {"none": say("None"), "each": say("0.125bb each"), "big": say("1bb from the big blind")}
OPENERS = POSITIONS[:-1]
UNDER_A_BAR = POSITION_NAMES | {"UTG+1": "+1", "UTG+2": "+2"}


@prepared(f"{stack}_{ante}" for stack in DEPTHS for ante in ANTES)
def nine_seats(key: str) -> list[Kept]:
    """For each of OPENERS."""
    stack, ante = key.split("_")
    table = _solve([float(stack)] * len(POSITIONS), **ANTES[ante])
    return [_kept(table, Turn(seat, 0)) for seat in range(len(OPENERS))]


@figure(
    Choice("seat", say("Seat"), {seat: POSITION_NAMES[seat] for seat in OPENERS}, "BTN"),
    Choice("stack", say("Each stack"), DEPTHS, "10"),
    Choice("ante", say("Ante"), ANTE_NAMES, "none"),
    caption=say(
        "Nine equal stacks, for chips. Everyone before the seat has folded. On the website, click a bar to see its "
        "hands."
    ),
    alt=say(
        "A bar for each seat's shoving range. They grow from about a tenth of all hands for the first seat to over "
        "half for the small blind, and an ante widens them all."
    ),
    presets={say("With an ante"): {"ante": "big"}, say_as("a seat", "First to act"): {"seat": "UTG"}},
)
def position(seat: str, stack: str, ante: str) -> Chart:
    solved, without, marks = nine_seats(f"{stack}_{ante}"), nine_seats(f"{stack}_none"), list[Mark]()
    for at, (key, kept, plain) in enumerate(zip(OPENERS, solved, without, strict=True)):
        share, opacity = kept["share"], 0.8 if key == seat else 0.35
        tip = f"{POSITION_NAMES[key]}: {percent(share)}"
        marks.append(Box(at - 0.4, at + 0.4, 0, share, "all-in", "", opacity, tip, ("seat", key)))
        marks.append(Text(at, share + 0.035, percent(share, 0), size=11))
        if ante != "none":
            marks.append(Line([at - 0.4, at + 0.4], [plain["share"]] * 2, "ink", say("with no ante"), 1.6))
    x = Axis(-0.6, len(OPENERS) - 0.4, "", tuple(enumerate(UNDER_A_BAR[key] for key in OPENERS)))
    chosen = OPENERS.index(seat)
    player, behind, width = POSITION_NAMES[seat], len(OPENERS) - chosen, percent(solved[chosen]["share"])
    words = say(
        "With {behind} still to act, {player} shoves {width} of hands.", behind=behind, player=player, width=width
    )
    compared = (
        "" if ante == "none" else say("With no ante it would be {share}.", share=percent(without[chosen]["share"]))
    )
    bars = Panel(say("First in"), x, percent_axis(say("Share of hands"), 0, 1, 0.25), marks, 340)
    grid = _grid(
        say("{player} shoves {width} (gain in bb)", player=player, width=width),
        Turn(chosen, 0),
        solved[chosen],
        for_chips=True,
    )
    return with_its_depth(Chart([bars, grid], sentences(words, compared)), float(stack))


SHORT = [*range(1, 17)]
TICKETS, AGAINST_THE_LEADER = (100, 100, 100), Turn(3, 0b10)


@prepared(["all"])
def satellites(_: str) -> list[Kept]:
    """For each of SHORT."""
    tables = (_solve([short, 30, 20, 20], TICKETS) for short in SHORT)
    return [_kept(table, AGAINST_THE_LEADER) | {"shove": table.share("f")} for table in tables]


@figure(
    Slider("short", say("The short stack"), SHORT[0], SHORT[-1], 1, 3, "bb"),
    caption=say(
        "Four are left for three tickets of $100. The short stack folds, the button shoves 30bb, and the small blind "
        "folds. You have 20bb in the big blind, as the small blind does."
    ),
    alt=say(
        "What a call gains with aces, kings and ace-king, by the size of the short stack. All three lose money when it "
        "is very short, and aces are the first to gain as it grows."
    ),
    presets={say("One big blind"): {"short": 1}, say("Twelve"): {"short": 12}},
)
def satellite(short: float) -> Chart:
    (short, note), solved = nearest_solved(short, SHORT), satellites("all")
    now, x = solved[SHORT.index(int(short))], number_axis(say("The short stack (bb)"), 0, 16, 4, ".0f")
    marks: list[Mark] = [horizontal(0, x)]
    for hand, colour in ("AA", "call"), ("KK", "check"), ("AKs", "raise"):
        marks.append(Line(SHORT, [one["gains"][HANDS.index(hand)] for one in solved], colour, hand))
    aces = now["gains"][HANDS.index("AA")]
    y, shove, call = (
        number_axis(say("Calling less folding ($)"), -35, 15, 10),
        percent(now["shove"]),
        percent(now["share"]),
    )
    curves = Panel(say("What a call gains"), x, y, [*marks, here(short, aces)], 340)
    ranges, amount = (
        say("The button shoves {shove} of hands, and you call with {call}.", shove=shove, call=call),
        abs(aces),
    )
    verdict = (
        say("Calling with aces gains ${amount:.2f}.", amount=amount)
        if aces > 0
        else say("Calling with aces loses ${amount:.2f}.", amount=amount)
    )
    grid = _grid(say("BB calls {call} (gain in $)", call=call), AGAINST_THE_LEADER, now)
    return with_its_depth(Chart([curves, grid], sentences(note, ranges, verdict)), 20)


WIDTHS = [twentieths / 20 for twentieths in range(21)]
GAMES = {USUAL: PRIZE_NAMES[USUAL], CHIPS: say("Chips")}
KNOWS = {"no": say("Plays the equilibrium"), "yes": say("Knows, and adapts")}
BLIND_SHOVE, BLIND_CALL = "f", "f allin"


@prepared(f"{game}_{knows}" for game in GAMES for knows in KNOWS)
def wrong_calls(key: str) -> Kept:
    """The usual calling `share`. For each of WIDTHS, each seat's change in equity and the small blind's range."""
    game, knows = key.split("_")
    button_folds: dict[str, Any] = {"": []}
    usual = _solve([7.5] * 3, PRIZES[game])
    steady = button_folds | ({} if knows == "yes" else {BLIND_SHOVE: usual.all_in(BLIND_SHOVE)})
    best_first = sorted(HANDS, key=usual.gains(BLIND_CALL).__getitem__, reverse=True)
    calls = [usual.all_in(BLIND_CALL), *(first_hands(best_first, share) for share in WIDTHS)]
    start, *tables = (_solve([7.5] * 3, PRIZES[game], locks=steady | {BLIND_CALL: call}) for call in calls)
    changes = [[now - before for now, before in zip(table.equities, start.equities, strict=True)] for table in tables]
    return {"share": usual.share(BLIND_CALL), "changes": changes, "shoves": [t.share(BLIND_SHOVE) for t in tables]}


@figure(
    PercentSlider("call", say("The BB calls with"), 0, 1, 0.05, 0.3, say("% of hands")),
    Choice("game", say("They play for"), GAMES, USUAL),
    Choice("knows", say("The SB"), KNOWS, "no"),
    caption=say(
        "Three stacks of 7.5bb, and the button has folded. The big blind calls with its best hands, but too many or "
        "too few. Each curve is a player's equity, less what the equilibrium gives them."
    ),
    alt=say(
        "For prizes, as the big blind calls more than it should, both blinds lose and the button gains. For chips, the "
        "small blind gains whatever the big blind loses."
    ),
    presets={say("For chips"): {"game": CHIPS}, say("The SB knows"): {"call": 0.45, "game": USUAL, "knows": "yes"}},
)
def loose(call: float, game: str, knows: str) -> Chart:
    call, note = nearest_solved(call, WIDTHS, say("This is {:.0%}, the nearest that was solved."))
    solved = wrong_calls(f"{game}_{knows}")
    x = percent_axis(say("The BB calls with"), 0, 1, 0.25, ".0%")
    y = number_axis(say("Change in equity ($ or bb)"), -2, 2, 1, ".3f")
    marks: list[Mark] = [horizontal(0, x), Line([solved["share"]] * 2, [y.low, y.high], "muted", "", 1.2, dashed=True)]
    marks.append(Text(solved["share"] + 0.01, 1.85, say("equilibrium"), "muted", "start", 11))
    now = solved["changes"][WIDTHS.index(call)]
    for seat, (name, colour) in enumerate(zip(position_names(3), ("check", "all-in", "call"), strict=True)):
        marks += [Line(WIDTHS, [one[seat] for one in solved["changes"]], colour, name), here(call, now[seat])]
    button, small, big = (signed(change, 2) for change in now)
    changes = say(
        "The button gets {button}, the small blind {small} and the big blind {big}, in dollars.",
        button=button,
        small=small,
        big=big,
    )
    if game == CHIPS:
        changes = say(
            "The button gets {button}bb, the small blind {small}bb and the big blind {big}bb.",
            button=button,
            small=small,
            big=big,
        )
    shoves = say("The small blind shoves {share} of hands.", share=percent(solved["shoves"][WIDTHS.index(call)]))
    return Chart([Panel("", x, y, marks, 300, wide=True)], sentences(note, shoves, changes))
