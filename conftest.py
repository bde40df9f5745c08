from importlib import import_module
from pkgutil import walk_packages

import pytest

import toypoker
from toypoker.site.assignment import STUDENTS_COPY

collect_ignore = [STUDENTS_COPY]  # it stops at its blanks, as tests/book/test_assignment.py checks

# To collect doctests pytest would load these from their files, past the finder that gives them their released names.
for module in walk_packages(toypoker.__path__, "toypoker."):
    import_module(module.name)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Any worker may take any test, but a notebook's cells need one kernel."""
    for item in items:
        if item.path.suffix == ".ipynb":
            item.add_marker(pytest.mark.xdist_group(item.path.relative_to(item.config.rootpath).as_posix()))
