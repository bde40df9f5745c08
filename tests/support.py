"""What several test modules need: paths, reference values and random parameters."""

import json
from pathlib import Path

import pytest
from hypothesis import strategies as st

ROOT = Path(__file__).parent.parent

shares = st.one_of(st.sampled_from([0, 0.25, 0.5, 1]), st.floats(1e-4, 1))
stacks = st.one_of(st.sampled_from([0.5, 1, 2, 10]), st.floats(0.05, 50))
sizes = st.one_of(st.sampled_from([0.5, 1]), st.floats(0.01, 12))


def reference(topic):
    """Expected values from independent programs; each file's "about" says which."""
    return json.loads((ROOT / "tests" / "reference" / f"{topic}.json").read_bytes())


def close(value, within=1e-9):
    return pytest.approx(value, abs=within, rel=0)
