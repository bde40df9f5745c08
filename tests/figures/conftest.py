import pytest

from toypoker.display.canvas import Canvas


@pytest.fixture(autouse=True)
def unpainted(request, monkeypatch):
    """Painting is slow and the same for every figure, so a panel's text stands in for its pixels."""
    if not request.node.get_closest_marker("paints"):
        monkeypatch.setattr(Canvas, "png", lambda canvas, panel, width: repr(panel).encode())
