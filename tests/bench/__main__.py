"""`make bench` runs every group; `make bench ONLY="solver site"` runs some."""

import os
import platform
import sys
from importlib import import_module

from .report import missed

GROUPS = ("solver", "tournament", "laboratory", "rivers", "tool", "tables", "histories", "site", "door")
GROUPS += ("blinds", "bounties", "reviews", "training", "verdicts", "leaks")

print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
for group in sys.argv[1:] or GROUPS:
    if group not in GROUPS:
        sys.exit(f"There is no benchmark {group!r}; choose from {', '.join(GROUPS)}.")
    print(f"\n== {group}")
    import_module(f"bench.{group}").run()
print(f"\nTargets missed: {', '.join(missed) or 'none'}")
