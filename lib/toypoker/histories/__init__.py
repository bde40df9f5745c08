"""Hand histories: a site's text in, a `History` out.

`files` finds the hands in a text. `transcript` reads a hand's lines by its site's table in `dialects`, after
`envelopes` has taken them out of XML or CSV. `seating` seats the table, `betting` plays the hand again, and `checking`
checks its result.
"""

from .files import is_history, read_histories, scan_histories
from .history import Histories, History, Move, MoveKind, RefusedHand

__all__ = ["Histories", "History", "Move", "MoveKind", "RefusedHand", "is_history", "read_histories", "scan_histories"]
