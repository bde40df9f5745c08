"""The students' copy of the assignment, made from the worked one.

To make one: python -m toypoker.site.assignment WORKED.ipynb COPY.ipynb
The book keeps its own in the repository, where JupyterLab can open it. `make assignment` writes it again.
"""

import json
import re
import sys
from pathlib import Path

WORKED = "book/teach/answers/assignment.ipynb"
STUDENTS_COPY = "book/teach/solver-assignment.ipynb"
BLANKS = {"markdown": "*Your answer.*", "code": "# Your code."}

_SOLUTION = re.compile(r"^( *)# BEGIN SOLUTION\n.*?# END SOLUTION\n", re.DOTALL | re.MULTILINE)


def students_copy(worked: Path) -> str:
    """Cells tagged `worked-only` go, and those tagged `solution` are left blank. So is the code between the marks."""
    notebook = json.loads(worked.read_bytes())
    notebook["metadata"].pop("toypoker", None)  # what only the website reads
    notebook["cells"] = [cell for cell in notebook["cells"] if "worked-only" not in cell["metadata"].get("tags", ())]
    for cell in notebook["cells"]:
        text = BLANKS[cell["cell_type"]] if "solution" in cell["metadata"].get("tags", ()) else "".join(cell["source"])
        text = _SOLUTION.sub(lambda found: found[1] and f"{found[1]}raise NotImplementedError\n", text)
        cell["source"] = text.replace("# Answers: ", "# Assignment: ").splitlines(keepends=True)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    with Path(sys.argv[2]).open("x", encoding="utf-8") as copy:  # never over a student's work
        copy.write(students_copy(Path(sys.argv[1])))
