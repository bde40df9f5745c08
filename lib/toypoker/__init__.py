"""Poker games small enough to solve exactly. Import from `toys`, `solver`, `tournament`, `cards` or `figures`."""

from .language import use_language

__all__ = ["use_language"]
