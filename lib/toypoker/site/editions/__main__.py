"""Build the edition that TOYPOKER_LANGUAGE names: python -m toypoker.site.editions ROOT FOLDER

It needs a process of its own, since Sphinx and the library each take their language once.
"""

import sys
from pathlib import Path

from jupyter_book.sphinx import build_sphinx

from ...language import language

if __name__ == "__main__":
    root, folder = map(Path, sys.argv[1:])
    settings = {"language": language(), "external_toc_path": str(root / "_toc.yml"), "latex_individualpages": False}
    strictly = {"warningiserror": True, "keep_going": True, "quiet": True}
    failed = build_sphinx(
        root, folder, noconfig=True, path_config=root / "_config.yml", confoverrides=settings, **strictly
    )
    sys.exit(bool(failed))
