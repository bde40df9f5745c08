"""Poker games small enough to solve exactly.

Import from the subpackages: `toys`, `solver`, `tournament`, `cards`, `figures` and `display`.
"""
