"""The kit that figures are made of. The marks, the controls and `figure` can be imported from here."""

from .chart import NARROW, Area, Axis, Box, Button, Chart, Line, Mark, Panel, Pieces, Points, Text
from .controls import Choice, Entry, Memory, Paste, PercentSlider, Slider
from .explorable import Figure, Presets, figure

__all__ = ["NARROW", "Area", "Axis", "Box", "Button", "Chart", "Line", "Mark", "Panel", "Pieces", "Points", "Text"]
__all__ += ["Choice", "Entry", "Figure", "Memory", "Paste", "PercentSlider", "Presets", "Slider", "figure"]
