"""The account of a pasted text, under its field."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as widgets

from ...charts import Button
from ...charts.accounts import Account, Offer
from ..accounts import FEW_ANSWERS, outcomes_html


class AccountView:
    def __init__(self, press: Callable[[Button], None]) -> None:
        self._press = press
        self._offers: list[Offer] = []
        self.choosers: list[Any] = []
        self.lines, self._questions = widgets.HTML(), widgets.VBox()
        self.view = widgets.VBox([self._questions, self.lines], layout={"margin": "0 0 0 138px"})

    def show(self, account: Account) -> None:
        """A long list is kept while only its answer changes, so that it stays where it was scrolled to."""
        offers, self.lines.value = account.offers, outcomes_html(account)
        before, self._offers = self._offers, [*offers]
        if [*map(_wording, before)] != [*map(_wording, offers)]:
            self.choosers = [*map(self._chooser, offers)]
            questions = (widgets.HTML(f"<b>{escape(offer.question)}</b>") for offer in offers)
            self._questions.children = [part for pair in zip(questions, self.choosers, strict=True) for part in pair]
        for chooser, offer in zip(self.choosers, offers, strict=True):
            chooser.value = offer.answer or None

    def _chooser(self, offer: Offer) -> Any:
        options = [(button.label, button.key) for button in offer.buttons]
        if len(options) > FEW_ANSWERS:
            chooser = widgets.Select(options=options, value=None, rows=6, layout={"width": "auto"})
        else:
            chooser = widgets.ToggleButtons(options=options, value=None, style={"button_width": "auto"})
        chooser.observe(lambda change: self._chosen(change.new), "value")
        return chooser

    def _chosen(self, key: str | None) -> None:
        for button in [one for offer in self._offers for one in offer.buttons if one.key == key != offer.answer]:
            self._press(button)


def _wording(offer: Offer) -> tuple[str, list[tuple[str, str]]]:
    return offer.question, [(button.key, button.label) for button in offer.buttons]
