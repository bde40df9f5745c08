import pytest

from toypoker.site.assignment import STUDENTS_COPY

collect_ignore = [STUDENTS_COPY]  # it stops at its blanks, as tests/book/test_assignment.py checks


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Any worker may take any test, but a notebook's cells need one kernel."""
    for item in items:
        if item.path.suffix == ".ipynb":
            item.add_marker(pytest.mark.xdist_group(item.path.relative_to(item.config.rootpath).as_posix()))
