import pytest

from toypoker.display.canvas import Canvas
from toypoker.display.jupyter import inputs


@pytest.fixture(autouse=True)
def unpainted(request, monkeypatch):
    """Painting is slow and the same for every figure, so a panel's text stands in for its pixels."""
    if not request.node.get_closest_marker("paints"):
        monkeypatch.setattr(Canvas, "png", lambda canvas, panel, width: repr(panel).encode())


@pytest.fixture(autouse=True)
def new_kernel(monkeypatch):
    """Widgets share their memories for as long as a kernel lives."""
    monkeypatch.setattr(inputs, "_memories", {})
