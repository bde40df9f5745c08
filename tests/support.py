"""What several test modules need: paths, reference values and random parameters."""

import json
from pathlib import Path

import pytest
from hypothesis import strategies as st

from toypoker.charts import Choice, Entry, Slider
from toypoker.solver import River

ROOT = Path(__file__).parent.parent

shares = st.one_of(st.sampled_from([0, 0.25, 0.5, 1]), st.floats(1e-4, 1))
stacks = st.one_of(st.sampled_from([0.5, 1, 2, 10]), st.floats(0.05, 50))
sizes = st.one_of(st.sampled_from([0.5, 1]), st.floats(0.01, 12))

_ranges = st.dictionaries(st.integers(2, 8), st.floats(0.05, 3), min_size=2, max_size=5)
_menus = st.lists(sizes | st.just("allin"), max_size=3)
_raises = st.lists(st.floats(0.7, 3) | st.just("allin"), max_size=2)
games = st.builds(River, _ranges, _ranges, stacks, _menus, _menus, _raises, st.booleans())


def reference(topic):
    """Expected values from independent programs; each file's "about" says which."""
    return json.loads((ROOT / "tests" / "reference" / f"{topic}.json").read_bytes())


def typed_in_the_builder(game):
    """The arguments of a River or a Game, as the text of the builder's controls."""
    ranges = {seat: ", ".join(f"{rank}:{w}" for rank, w in game[seat].items()) for seat in ("oop", "ip")}
    deck, streets = "shared" if game.get("shared_deck") else "separate", game.get("streets", [game])
    typed = {**ranges, "stack": str(game["stack"]), "street": "full", "deck": deck}
    for suffix, street in zip(("", "_2", "_3"), streets, strict=False):
        typed |= {
            menu + suffix: ", ".join(map(str, street.get(menu, []))) for menu in ("oop_bets", "ip_bets", "raises")
        }
        if "cards" in street:
            changes = {card: " ".join(map(">".join, new.items())) for card, new in street["becomes"].items()}
            cards = (f"{card} {weight} {changes.get(card, '')}" for card, weight in street["cards"].items())
            typed[f"cards{suffix}"] = "; ".join(cards)
    return typed | ({"streets": str(len(streets)), "sizes": "own"} if streets[1:] else {})


def typed_in_the_tool(game):
    """The same for "Your own river", with a pot of 10,000."""
    menus = {menu: ", ".join(map(str, game[menu])) for menu in ("oop_bets", "ip_bets", "raises")}
    cards = {name: game[name] for name in ("board", "oop", "ip")}
    return {**cards, **menus, "pot": "10000", "stack": f"{10_000 * game['stack']:g}"}


def ends(control):
    """A slider's two ends, a choice's options, or a text field's examples."""
    if isinstance(control, Entry):
        return list(control.examples)
    return list(control.options) if isinstance(control, Choice) else [control.low, control.high]


def movable(figure):
    """Its controls that have an end other than their default."""
    return [control for control in figure.controls if any(end != control.default for end in ends(control))]


def another_end(control):
    """One that is not its default."""
    return next(end for end in reversed(ends(control)) if end != control.default)


def field_of(control):
    """The name of the field that holds a control's text in a page."""
    return f"{control.name}-exact" if isinstance(control, Slider) else control.name


def close(value, within=1e-9):
    return pytest.approx(value, abs=within, rel=0)


def sets(chart, key):
    """What one of a chart's buttons puts in the controls."""
    return next(button.sets for button in chart.buttons if button.key == key)


def press(widget, label):
    next(button for button in widget.buttons.children if button.description == label).click()
