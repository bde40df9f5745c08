"""Released functions and classes whose arguments the library no longer takes."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, ClassVar

from .. import notation, tables
from ..charts import controls
from ..checks import InputError, each, positive
from ..reading import numbers
from ..solver.plan import dealt_hands, name_decision
from ..tournament.stands import stakes
from ..tournament.stands.stand import hand_by_hand  # noqa: F401

WIN, TIE, LOSE, FOLD = range(4)
MAX_SEATS = 10


class StandsForItsBase(type):
    """To `isinstance`, a class of this module is its last base."""

    def __instancecheck__(cls, instance: object) -> bool:
        return type.__instancecheck__(cls.__bases__[-1] if cls.__module__ == __name__ else cls, instance)


class Slider(controls.Slider, metaclass=StandsForItsBase):
    scale: ClassVar[Any] = property(lambda self: 100 if self.unit.startswith("%") else 1)


class Entry(controls.Entry, metaclass=StandsForItsBase):
    def read(self, text: str) -> str:
        try:
            return super().read(text)
        except ValueError as error:
            raise InputError(str(error)) from error


class Memory(Entry, controls.Memory):
    pass


class Row(stakes.Row, metaclass=StandsForItsBase):
    def __init__(
        self, hand: int, blind: str, stack: float, fold_value: float, threshold: float, value: float, shove: Any
    ) -> None:
        super().__init__(hand, blind, stack, stakes.Stakes(2 * stack, stack, 0, fold_value))
        vars(self).update(threshold=threshold, value=value, shove=shove)


def read_number(label: str, text: str, unit: str = "") -> float:
    return numbers.read_number(label, text, unit, in_percent=unit.startswith("%"))


def sized(kind: str, size: float) -> str:
    return f"{kind}{100 * float(size):.6g}"


def player_to_act(line: str) -> int:
    return len(line.split()) % 2


def line_in_words(line: str) -> str:
    return notation.situation_in_words(player_to_act(line), line)


def gains(river: Any) -> Any:
    return river.gains


def CardDecisions(game: Any, nodes: Any, plan: Any, reaches: Any) -> Any:
    deal = game.deal
    return deal.decisions(nodes, partial(name_decision, deal=deal, plan=plan, reaches=reaches, dealt=dealt_hands(deal)))


def strategy_table(strategy: Mapping[str, Mapping[str, Any]], title: str) -> tables.Table:
    plays = ((line, *play) for line, hands in strategy.items() for play in enumerate(hands.items()))
    rows = [("" if i else line_in_words(line), hand, tables.mix_in_words(mix)) for line, i, (hand, mix) in plays]
    return tables.Table(("Decision", "Hand", "Play"), rows, title)


def one_table(name: str, stacks: Iterable[float], seats_taken: int = 0) -> list[float]:
    chips = each(name, stacks, positive)
    if len(chips) + seats_taken > MAX_SEATS:
        raise InputError(f"{name} must list at most {MAX_SEATS - seats_taken} stacks, not {len(chips)}")
    return chips
