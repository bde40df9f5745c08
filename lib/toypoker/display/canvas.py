"""Draw a panel with matplotlib. At 72 dots an inch, a point here is a pixel on the website."""

import warnings
from functools import cache
from importlib.metadata import distribution
from io import BytesIO
from typing import Any

from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PathCollection, PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, fontManager
from matplotlib.patches import BoxStyle
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, IdentityTransform, offset_copy
from PIL import Image

from ..charts import Area, Box, Line, Panel, Pieces, Points, Text
from ..charts.chart import Part, Slab
from ..tables import width_of
from .palette import AREA_OPACITY, light

SHARPNESS = 1.5
ALIGN = {"start": "left", "middle": "center", "end": "right"}
BOXES = "boxes"


# For Japanese, and for players' names. Importing the package would change the reader's own settings for matplotlib.
fontManager.addfont(str(distribution("matplotlib-fontja").locate_file("matplotlib_fontja/fonts/ipaexg.ttf")))


def _font(text: str, bold: bool = False) -> dict[str, Any]:
    """That font has no bold, and a second family slows every letter."""
    if width_of(text) > len(text):
        return {"family": ["DejaVu Sans", "IPAexGothic"]}
    return {"weight": "bold" if bold else "normal"}


class Canvas:
    """One matplotlib Figure, reused. Axes cost far more to draw than marks, so their pixels are kept."""

    def __init__(self) -> None:
        self.figure = Figure(dpi=72 * SHARPNESS, facecolor="white")
        self._agg: Any = FigureCanvasAgg(self.figure)
        self._frame: object = None
        self._background: object = None

    def png(self, panel: Panel, width: int) -> bytes:
        frame = panel.x, panel.y, panel.height, width
        if frame != self._frame:
            self.draw_axes(panel, width)
            self._agg.draw()
            self._frame, self._background = frame, self._agg.copy_from_bbox(self.figure.bbox)
        self._agg.restore_region(self._background)
        for artist in sorted(self.add_marks(panel), key=Artist.get_zorder):
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Glyph")  # a player's name may be in any script
                self._axes.draw_artist(artist)
            artist.remove()
        pixels = Image.frombuffer("RGBA", self._agg.get_width_height(), self._agg.buffer_rgba(), "raw", "RGBA", 0, 1)
        file = BytesIO()
        pixels.convert("RGB").save(file, "png", compress_level=1)
        return file.getvalue()

    def draw_axes(self, panel: Panel, width: int) -> None:
        top, right, bottom, left = panel.margins
        height = panel.height
        self.figure.clear()
        self.figure.set_size_inches(width / 72, height / 72)
        box = left / width, bottom / height, 1 - (left + right) / width, 1 - (top + bottom) / height
        self._axes = axes = self.figure.add_axes(box, frame_on=False)
        axes.set(xscale="log" if panel.x.log else "linear", yscale="log" if panel.y.log else "linear")
        axes.minorticks_off()
        for axis, scale in ((axes.xaxis, panel.x), (axes.yaxis, panel.y)):
            texts = [text for _, text in scale.ticks]
            axis.set_ticks([value for value, _ in scale.ticks], texts, **_font("".join(texts)))
        axes.set(xlim=(panel.x.low, panel.x.high), ylim=(panel.y.low, panel.y.high), axisbelow=True)
        axes.tick_params(length=0, pad=7, labelsize=11, labelcolor=light("muted"))
        axes.grid(True, color=light("grid"), linewidth=1, clip_on=False)
        style: dict[str, Any] = {"size": 12, "color": light("ink")}
        self.figure.text(box[0] + box[2] / 2, 5 / height, panel.x.label, ha="center", **style, **_font(panel.x.label))
        self.figure.text(0, 1 - 12 / height, panel.y.label, **style, **_font(panel.y.label))

    def add_marks(self, panel: Panel) -> list[Artist]:
        axes = self._axes
        artists: list[Artist] = []
        for mark in panel.marks:
            colour = light(mark.colour)
            match mark:
                case Area(xs, lows, highs):
                    outline = [*zip(xs, lows, strict=True), *zip(xs[::-1], highs[::-1], strict=True)]
                    area = PolyCollection([outline], facecolors=colour, alpha=AREA_OPACITY, linewidths=0, zorder=1)
                    artists.append(axes.add_collection(area, autolim=False))
                case Line(xs, ys, width=width, dashed=dashed):
                    dashes = (0, (5 / width, 4 / width)) if dashed else "solid"
                    artists += axes.plot(xs, ys, c=colour, lw=width, ls=dashes, solid_capstyle="round", zorder=2)
                case Pieces(xs, ys, parts=parts) if xs:
                    places: dict[str, Any] = {
                        "offsets": [*zip(xs, ys, strict=True)],
                        "offset_transform": axes.transData,
                    }
                    for part in parts:
                        stamps = PathCollection(
                            [_outline(part)], [1], zorder=3.5, clip_on=False, **places, **_paint(part)
                        )
                        stamps.set_transform(IdentityTransform())
                        artists.append(axes.add_collection(stamps, autolim=False))
                case Points(xs, ys, hollow=hollow):
                    fill = "none" if hollow else colour
                    artists += axes.plot(xs, ys, "o", ms=8, mew=1.6, mec=colour, mfc=fill, clip_on=False, zorder=4)
                case Text(x, y, text, anchor=anchor, size=size, bold=bold):
                    centred = offset_copy(axes.transData, self.figure, y=-0.32 * size, units="points")
                    style: dict[str, Any] = {"c": colour, "size": size} | _font(text, bold)
                    label = axes.text(x, y, text, ha=ALIGN[anchor], transform=centred, zorder=5, **style)
                    label.set_parse_math(False)
                    artists.append(label)
        if boxes := [mark for mark in panel.marks if isinstance(mark, Box)]:
            corners = [[(b.left, b.bottom), (b.right, b.bottom), (b.right, b.top), (b.left, b.top)] for b in boxes]
            fills = [to_rgba(light(box.colour), box.opacity) for box in boxes]
            collection = PolyCollection(corners, facecolors=fills, linewidths=0, zorder=3, gid=BOXES)
            artists.append(axes.add_collection(collection, autolim=False))
        return artists


@cache
def _outline(part: Part) -> Path:
    """Letters are shapes too, since a hundred texts would be slow."""
    if isinstance(part, Slab):
        box = part.x - part.width / 2, -part.y - part.height / 2, part.width, part.height
        return BoxStyle.Round(0, part.corner)(*box, 1)
    letters = TextPath((0, 0), part.text, 0.92 * part.size, FontProperties(**_font(part.text, part.bold)))
    box_of_letters = letters.get_extents()
    middle = (box_of_letters.x0 + box_of_letters.x1) / 2
    return letters.transformed(Affine2D().translate(part.x - middle, -part.y - 0.33 * part.size))


def _paint(part: Part) -> dict[str, Any]:
    opacity, edge = (part.opacity, part.edge) if isinstance(part, Slab) else (1, "")
    return {"facecolors": [to_rgba(light(part.colour), opacity)], "edgecolors": light(edge) if edge else "none"}
