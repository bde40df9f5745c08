"""Poker games small enough to solve exactly. Import from `toys`, `solver`, `tournament`, `cards` or `figures`."""
