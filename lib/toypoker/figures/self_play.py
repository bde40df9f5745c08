"""Figures for "Teach it to learn": the rounds of self-play, and a race between the methods."""

from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

from ..charts import Box, Button, Chart, Choice, Line, Mark, Panel, Points, Slider, Text, figure
from ..charts.diagrams import action_colour, diagram
from ..charts.plots import log_axis, number_axis, percent_axis, plot
from ..charts.prepared import prepared
from ..language import say
from ..solver import Game, River, Tricks, self_play
from ..solver.learning.tricks import ALL_TRICKS
from ..tables import Table, percent, sentences, signed
from ..toys import akq, alpha, kuhn

BET, AKQ_ROUNDS, KUHN_ROUNDS, RACE_ROUNDS, TRICK_ROUNDS = 0.5, 200, 100, 1000, 200
RULES = {"best-replies": "Best replies", "fictitious-play": "Fictitious play", "cfr": "Regret matching"}
RUNNERS = {
    "best replies": ("Best replies", "fold"),
    "fictitious play": ("Fictitious play", "bet"),
    "cfr": ("CFR", "call"),
    "cfr+": ("CFR+", "check"),
    "library": ("The library", "accent"),
}
TRICKS = {
    "turns": ("Taking turns", "taking turns"),
    "clip": ("Clipping", "clipping"),
    "late": ("Late weights", "late weights"),
    "discount": ("The discount", "the discount"),
    "squares": ("Squares", "squares"),
    "caution": ("Caution", "caution"),
}
"""Each one's name as a heading, and inside a sentence."""
HEADINGS = {key: heading for key, (heading, _) in TRICKS.items()}
GAMES = {"kuhn": "Kuhn poker", "ten": "Ten cards, three sizes", "real": "A real river"}
DECISIONS = {
    "": ("OOP first to act: bets", "OOP's {card}, first to act"),
    "x b50": ("OOP facing a bet: calls", "OOP's {card}, facing a bet"),
    "x": ("IP after a check: bets", "IP's {card}, after a check"),
    "b50": ("IP facing a bet: calls", "IP's {card}, facing a bet"),
}
"""By line: the heading of its bars, and one card's information set."""
ACTIONS = {"x": "Check", "b50": "Bet", "f": "Fold", "c": "Call"}
SETS = {card + line.replace("50", "").replace(" ", ""): (card, line) for line in DECISIONS for card in "KQJ"}
ERROR_TICKS = {10.0**power: percent(10.0**power, 2) for power in range(-4, 1)}


def _round_slider(last: int, default: int) -> Slider:
    return Slider("rounds", "Round", 1, last, 1, default, f"of {last:,}", whole=True)


def _steps(rounds: int, last: int) -> list[Button]:
    return [
        Button("back", "Back a round", {"rounds": str(max(1, rounds - 1))}),
        Button("next", "Next round", {"rounds": str(min(last, rounds + 1))}),
    ]


def _figures(share: float) -> str:
    """Two or three significant figures, since errors range over several powers of ten."""
    return f"{float(f'{100 * share:.{2 if share < 0.1 else 3}g}'):g}%"


def _history(title: str, x_end: int, rounds: int, current: list[float], average: list[float]) -> Panel:
    numbers = list(range(1, rounds + 1))
    marks: list[Mark] = [Points([rounds], current[-1:], "bet"), Points([rounds], average[-1:], "accent")]
    if rounds > 1:
        marks += [Line(numbers, current, "bet", "current", 1.4), Line(numbers, average, "accent", "average", 2.8)]
    x = number_axis("Round", 0, x_end, x_end / 4, ".0f")
    return Panel(title, x, percent_axis("Frequency", -0.03, 1.03, 0.25), marks, 320)


@prepared(RULES)
def akq_rounds(rule: str) -> dict[str, list[list[float]]]:
    """For each round of the current play and of the average: Q's bluffs, K's calls and the exploitability."""
    game, locks = River(**akq.equilibrium(BET, 1).game), {"x": {"A": {"b50": 1}}}
    rounds = list(islice(self_play(game, rule.replace("-", " "), locks=locks), AKQ_ROUNDS))

    def numbers(play: Any) -> list[float]:
        return [
            round(x, 9) for x in (play.strategy("x")["Q"]["b50"], play.strategy("x b50")["K"]["c"], play.exploitability)
        ]

    return {"current": [numbers(r.current) for r in rounds], "average": [numbers(r.average) for r in rounds]}


@figure(
    Choice("rule", "They learn by", RULES, "best-replies"),
    _round_slider(AKQ_ROUNDS, 2),
    caption="AKQ with a half-pot bet, learnt from a start of 50% each. The ring is the equilibrium.",
    alt="In a square of Q's bluffs against K's calls, the current play circles near the edge. "
    "The average of fictitious play or of regret matching spirals in to the equilibrium.",
    presets={"Start": {"rounds": 1}, "Round 20": {"rounds": 20}, "Round 200": {"rounds": AKQ_ROUNDS}},
)
def circles(rule: str, rounds: int) -> Chart:
    current, average = (
        [*map(list, zip(*akq_rounds(rule)[play][:rounds], strict=True))] for play in ("current", "average")
    )
    marks: list[Mark] = [Points([alpha(BET)], [1 - alpha(BET)], "ink", "equilibrium", hollow=True)]
    for name, (xs, ys, _), colour, width in ("current", current, "bet", 1.4), ("average", average, "accent", 2.8):
        marks += [Line(xs, ys, colour, name, width)] if rounds > 1 else []
        marks.append(Points(xs[-1:], ys[-1:], colour, "" if rounds > 1 else name))
    x, y = (percent_axis(label, -0.03, 1.03, 0.25) for label in ("Q bluffs", "K calls"))
    history = _history("Q bluffs, round by round", AKQ_ROUNDS, rounds, current[0], average[0])

    def latest(play: list[list[float]]) -> dict[str, str]:
        return {"bluffs": percent(play[0][-1]), "calls": percent(play[1][-1]), "error": _figures(play[2][-1])}

    now = "In round {rounds}, Q bluffs {bluffs} and K calls {calls}, with an exploitability of {error}."
    so_far = "On average Q bluffs {bluffs} and K calls {calls}, with an exploitability of {error}."
    readout = sentences(now.format(rounds=rounds, **latest(current)), so_far.format(**latest(average)))
    return Chart([Panel("The path", x, y, marks, 320), history], readout, buttons=_steps(rounds, AKQ_ROUNDS))


@prepared(["cfr"])
def kuhn_rounds(method: str) -> dict[str, Any]:
    """For each information set and round: how often it bets or calls, the same on average, and both regrets."""
    rounds = list(islice(self_play(River(**kuhn.GAME), method), KUHN_ROUNDS + 1))

    def numbers(played: Any, card: str, line: str) -> list[float]:
        mixes = played.mixes[line][card], played.average.strategy(line)[card]
        return [round(x, 9) for x in (*([*mix.values()][-1] for mix in mixes), *played.regrets[line][card].values())]

    sets = {name: [numbers(played, *place) for played in rounds] for name, place in SETS.items()}
    return {"sets": sets, "errors": [[r.current.exploitability, r.average.exploitability] for r in rounds]}


def _set_in_words(name: str) -> str:
    card, line = SETS[name]
    return DECISIONS[line][1].format(card=card)


def _actions(line: str) -> tuple[str, str]:
    return ("f", "c") if line.endswith("b50") else ("x", "b50")


@figure(
    _round_slider(KUHN_ROUNDS, 1),
    Choice("follow", "Follow", {name: f"{name}: {_set_in_words(name)}" for name in SETS}, "Qxb"),
    caption="Plain CFR on Kuhn poker. A bar is how often a hand bets or calls in this round, and a dot is its average. "
    "Click a bar to follow it. The regrets in the table are in hundredths of the pot.",
    alt="Twelve bars, one for each information set, jump from round to round, while dots for their averages settle. "
    "A second plot follows one of them over the rounds.",
    presets={"Start": {"rounds": 1}, "Round 100": {"rounds": KUHN_ROUNDS}},
)
def steps(rounds: int, follow: str) -> Chart:
    learnt, left, width, y = kuhn_rounds("cfr"), 44, 240, -8
    marks: list[Mark] = []
    for name, (card, line) in SETS.items():
        now, average, *_ = learnt["sets"][name][rounds - 1]
        action, chosen = _actions(line)[1], name == follow
        if card == "K":
            marks.append(Text(2, y := y + 22, DECISIONS[line][0], "muted", "start"))
        y += 19
        tip = f"{_set_in_words(name)}: {percent(now)} now, {percent(average)} on average"
        marks += [
            Box(left, left + width, y + 7, y - 7, "grid", "", 1 if chosen else 0.4, tip, ("follow", name)),
            Box(left, left + width * now, y + 7, y - 7, action_colour(action), opacity=0.65 if chosen else 0.4),
            Points([left + width * average], [y], "accent"),
            Text(2, y, name, anchor="start", bold=chosen),
            Text(left + width + 44, y, percent(now, 0), anchor="end", bold=chosen),
        ]
    history, actions = learnt["sets"][follow], _actions(SETS[follow][1])
    (now, _, *before), (then, _, *after) = history[rounds - 1 : rounds + 1]
    rows = [
        (ACTIONS[action], percent(plays), *(signed(100 * x, 2) for x in (old, new - old, new)), percent(will))
        for action, plays, old, new, will in zip(actions, (1 - now, now), before, after, (1 - then, then), strict=True)
    ]
    table = Table((follow, "Plays", "Regret", "Adds", "Total", "Next"), rows)
    series = ([numbers[i] for numbers in history[:rounds]] for i in (0, 1))
    current, average = map(_figures, learnt["errors"][rounds - 1])
    words = f"In round {rounds} the exploitability of the current play is {current}, and that of the average {average}."
    title = f"{follow} calls, round by round" if "c" in actions else f"{follow} bets, round by round"
    panels = [diagram("All twelve information sets", marks, 320), _history(title, KUHN_ROUNDS, rounds, *series)]
    return Chart(panels, words, table, buttons=_steps(rounds, KUHN_ROUNDS))


def ten_cards() -> River:
    """One deck of ten cards, bets of half the pot, the pot or all ten pots, and an all-in raise."""
    deck, sizes = dict.fromkeys(range(1, 11), 1), [0.5, 1, 10]
    return River(deck, deck, stack=10, oop_bets=sizes, ip_bets=sizes, raises=["allin"], shared_deck=True)


@cache
def _game(key: str) -> Game:
    from ..solver.holdem.spots import river

    return River(**kuhn.GAME) if key == "kuhn" else ten_cards() if key == "ten" else river("flush")


def _errors(game: Game, method: str | Tricks, last: int, plays: tuple[str, ...]) -> dict[str, Any]:
    """Measured at a dozen rounds for each factor of ten."""
    wanted = sorted({min(last, round(10 ** (i / 12))) for i in range(37)})
    rounds = [played for played in islice(self_play(game, method), last) if played.number in wanted]
    return {"rounds": [*wanted]} | {play: [getattr(r, play).exploitability for r in rounds] for play in plays}


@prepared(GAMES)
def raced(game: str) -> dict[str, dict[str, list[float]]]:
    return {method: _errors(_game(game), method, RACE_ROUNDS, ("current", "average")) for method in RUNNERS}


@prepared(GAMES)
def left_out(game: str) -> dict[str, dict[str, list[float]]]:
    off: dict[str, Any] = {"none": {}} | {trick: {trick: 0} for trick in TRICKS}
    return {key: _errors(_game(game), replace(ALL_TRICKS, **off[key]), TRICK_ROUNDS, ("average",)) for key in off}


def _log_plot(last: int, marks: list[Mark], readout: str, table: Table) -> Chart:
    x = log_axis(say("Rounds"), 1, last, {n: f"{n:,}" for n in (1, 10, 100, last)}, ",.0f")
    return replace(
        plot(x, log_axis(say("Exploitability"), 1e-5, 10, ERROR_TICKS, ".4%"), marks, readout, 340), table=table
    )


@figure(
    Choice("game", "Game", GAMES, "kuhn"),
    Choice("play", "Measure", {"average": "The average play", "current": "The current play"}, "average"),
    caption="Five methods from the same even start. On both axes a grid line is ten times the one before.",
    alt="Exploitability against rounds, on logarithmic axes. Best replies stay level, fictitious play and CFR fall "
    "slowly, and CFR+ and the library's method fall much faster.",
    presets={"Kuhn poker": {"game": "kuhn"}, "Ten cards": {"game": "ten"}, "A real river": {"game": "real"}},
)
def race(game: str, play: str) -> Chart:
    runs = raced(game)
    marks: list[Mark] = [
        Line(runs[key]["rounds"], runs[key][play], colour, name) for key, (name, colour) in RUNNERS.items()
    ]
    rows = [
        (name, *(_figures(runs[key][play][runs[key]["rounds"].index(n)]) for n in (10, 100, RACE_ROUNDS)))
        for key, (name, _) in RUNNERS.items()
    ]
    winner = min(RUNNERS, key=lambda key: runs[key][play][-1])
    method, error = RUNNERS[winner][0], _figures(runs[winner][play][-1])
    readout = f"{method} leads after {RACE_ROUNDS:,} rounds, at {error} of the pot."
    return _log_plot(RACE_ROUNDS, marks, readout, Table(("Round", "10", "100", f"{RACE_ROUNDS:,}"), rows))


@figure(
    Choice("game", "Game", GAMES, "kuhn"),
    Choice("without", "Leave out", HEADINGS, "squares"),
    caption="The library's method, with one trick left out at a time. The table has each one's least exploitability.",
    alt="Exploitability against rounds, on logarithmic axes. Leaving out a trick usually lifts the curve.",
    presets={"No turns": {"without": "turns"}, "No caution": {"without": "caution"}, "A real river": {"game": "real"}},
)
def tricks(game: str, without: str) -> Chart:
    runs = left_out(game)
    least = {key: min(run["average"]) for key, run in runs.items()}
    marks: list[Mark] = [
        Line(runs[key]["rounds"], runs[key]["average"], "fold", width=1) for key in TRICKS if key != without
    ]
    trick, reached = TRICKS[without][1], _figures(least[without])
    for key, colour, label in ("none", "accent", "all six tricks"), (without, "all-in", f"without {trick}"):
        marks.append(Line(runs[key]["rounds"], runs[key]["average"], colour, label, 2.8))
    rows = [
        (name, _figures(least[key]), f"{least[key] / least['none']:.1f}")
        for key, name in {"none": "Nothing", **HEADINGS}.items()
    ]
    readout = sentences(
        f"Within {TRICK_ROUNDS} rounds, all six tricks reach {_figures(least['none'])} of the pot.",
        f"Without {trick}, the rest reach {reached}.",
    )
    return _log_plot(TRICK_ROUNDS, marks, readout, Table(("Left out", "Reaches", "Times the error"), rows))
