"""Judging the hands that were played.

`first_moves` tells a hand's betting in the solvers' terms, and `events` finds the tournaments in a file. `cases` puts
the two together, or says why a hand is skipped. `judging` solves a case for a `Verdict`, `habits` sums those up, and
`reviewing` does it all.
"""
