"""Released import paths that are no longer where the code is. Importing `toypoker` makes them work."""

import sys
from collections import ChainMap
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, cast

MOVED = {
    ("figures", "charts"): "chart grids plots prepared solutions",
    ("display", "site"): "assets bundle classroom serve teaching",
    ("display", "display.browser"): "page svg",
    ("solver", "solver.holdem"): "card_deal cfr convergence digest",
    ("tournament", "tournament.prizes"): "chip_model",
    ("tournament", "tournament.river"): "icm_river icm_sizing",
    ("tournament", "tournament.shoves"): "heads_up replies",
}
HOMES = {f"{old}.{name}": f"{new}.{name}" for (old, new), names in MOVED.items() for name in names.split()} | {
    "cards.enumeration": "cards.runouts cards.places",
    "cards.range_entries": "cards.range_entries EXAMPLES=AN_ENTRY",
    "cards.ranges": "cards.ranges cards.range_text",
    "display.browser": "display.browser.worker",
    "display.site": "site.extension",
    "display.widgets": "display.jupyter.widgets",
    "figures.builder": "figures.builder.games figures.builder.views",
    "figures.controls": "released.adapters charts.controls",
    "figures.diagrams": "charts.diagrams action_kind=action_colour card=card_face",
    "figures.figure": "charts.explorable figures",
    "figures.heads_up": "figures.heads_up Seat=Blind",
    "figures.icm_sizing": "released.adapters",
    "figures.practice": "reading.answers",
    "figures.questions": "figures.practice.questions",
    "figures.real_panels": "charts.real_panels paints=size_paints",
    "figures.real_spots": "solver.holdem.spots figures.real_rivers",
    "figures.river": "charts.rivers",
    "figures.table_controls": "charts.table_controls ladder=payouts",
    "figures.typed": "released.adapters reading.numbers",
    "figures.typed_games": "reading.toy_games reading.sizes",
    "notation": "released.adapters",
    "solver.backward": "solver.backward Values=Winnings",
    "solver.card_payoffs": "solver.holdem.card_payoffs Row=RowOfLine BAND=BATCH",
    "solver.card_results": "solver.holdem.card_results released.adapters",
    "solver.deal": "cards.toy_ranks strength=rank_value",
    "solver.game": "solver.holdem.card_deal",
    "solver.sequence_form": "solver.sequence_form Row=Ceiling",
    "solver.vectors": "solver.vectors Lists=Vectors",
    "tables": "released.adapters",
    "tournament.lasting": "tournament.stands.lasting",
    "tournament.prize_money": "tournament.stands.first_all_in",
    "tournament.ranges": "cards.ranges",
    "tournament.seats": "tournament.prizes.seats released.adapters",
    "tournament.showdown": "tournament.stands.stakes Decision=Row",
    "tournament.stand": "tournament.stands.stand released.adapters",
    "tournament.stopping": "released.adapters tournament.short_stack tournament.stands.first_all_in cards.preflop",
}
"""A released module → the modules that hold its names now, in order, and each `old=new` name."""
WATCHED = {f"toypoker.{name}" for old in HOMES for name in (old, old.partition(".")[0])}


class ReleasedModule(ModuleType):
    """A module that looks in its HOMES for what it lacks."""

    def __getattr__(self, name: str) -> Any:
        path = self.__name__.removeprefix("toypoker.")
        if f"{path}.{name}" in HOMES:
            return import_module(f"{self.__name__}.{name}")
        if path in HOMES and (name == "__all__" or not name.startswith("__")):
            homes, renamed = ([word for word in HOMES[path].split() if ("=" in word) == kind] for kind in (False, True))
            names = ChainMap({}, vars(self), *(vars(import_module(f"toypoker.{home}")) for home in homes))
            names |= {old: names[new] for old, new in (pair.split("=") for pair in renamed)}
            names["__all__"] = [public for public in names if not public.startswith("_")]
            if name in names:
                return names[name]
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")


class Finder:
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in WATCHED:
            return None
        spec: Any = PathFinder.find_spec(name, path) or ModuleSpec(name, self)  # type: ignore[arg-type]
        spec.loader.create_module = lambda made: ReleasedModule(made.name)
        return cast(ModuleSpec, spec)

    def exec_module(self, module: ModuleType) -> None:
        """A module that moved whole is the same object under both names, so that setting its variables works too."""
        if " " not in (home := HOMES[module.__name__.removeprefix("toypoker.")]):
            sys.modules[module.__name__] = import_module(f"toypoker.{home}")


sys.meta_path.insert(0, Finder())
