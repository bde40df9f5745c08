"""Strategies that are learnt by self-play, for toys and boards alike. Read these in order:

- `tricks`: the ways in which one form of CFR differs from another.
- `cfr`: the rounds, with NumPy. Best replies and fictitious play change only its rule for the next play.
- `rounds`: `self_play`, which shows each round.
- `convergence`: how `solve` runs the rounds on a board, and when it stops.
- `pricing`: CFR that keeps to a supposition.
"""
