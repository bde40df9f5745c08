"""What must hold of any chart, whatever it shows."""

import math
import re
import statistics

from toypoker.charts import Area, Box, Line, Pieces, Points, Text
from toypoker.display.palette import COLOURS

ANCHORS = "start", "middle", "end"
# How far outside its plot a curve may be, in heights of that plot.
MOST_POINTS = 1
A_LEVEL = 5  # a flat line, such as a stack of 20 pots on an axis that ends at 4
ANY_POINT = 100


def assert_sound(chart):
    words = [chart.readout, chart.question, repr(chart.table or ""), repr(chart.overview or "")]
    for panel in chart.panels:
        words.append(panel.title)
        for axis in (panel.x, panel.y):
            assert finite([axis.low, axis.high]) and axis.low != axis.high, f"an axis without a length: {axis}"
            assert inside([value for value, _ in axis.ticks], axis), f"a tick off its axis: {axis}"
            words += [axis.label, *(text for _, text in axis.ticks)]
        for mark in panel.marks:
            assert mark.colour in COLOURS, f"a colour not in the palette: {mark}"
            xs, ys = checked_coordinates(mark)
            assert finite(xs) and finite(ys), f"a number that is not finite: {mark}"
            assert not panel.y.log or min(ys) > 0, f"no place on a log axis: {mark}"
            assert inside(xs, panel.x), f"outside the panel: {mark}"
            if not inside(ys, panel.y):
                assert isinstance(mark, Area | Line) and panel.x.ticks, f"outside the panel: {mark}"
                assert_fairly_clipped(mark, ys, panel, chart)
            words += [getattr(mark, name, "") for name in ("label", "tip", "text")]
    assert_sound_words("\n".join(words))


def checked_coordinates(mark):
    """A mark's xs and ys, once it has met the rules for its kind."""
    match mark:
        case Box(left, right, bottom, top):
            assert 0 <= mark.opacity <= 1, f"an opacity outside 0 to 1: {mark}"
            # A frequency is a bar's length, so a negative one would turn the bar round.
            assert not left > right, f"inside out: {mark}"
            return (left, right), (bottom, top)
        case Text(x, y):
            assert mark.anchor in ANCHORS, f"an unknown anchor: {mark}"
            assert 0 < mark.size < math.inf, f"no usable size: {mark}"
            return (x,), (y,)
        case Pieces(xs, ys):
            assert len(xs) == len(ys), f"unequal lengths: {mark}"
            painted = {part.colour for part in mark.parts} | {getattr(part, "edge", "") for part in mark.parts} - {""}
            assert painted <= {*COLOURS}, f"a colour not in the palette: {mark}"
            return xs, ys
        case Points(xs, ys):
            assert len(xs) == len(ys), f"unequal lengths: {mark}"
            return xs, ys
        case Line(xs, ys):
            assert len(xs) == len(ys), f"unequal lengths: {mark}"
            assert len(xs) > 1, f"too few points to show: {mark}"
            assert 0 < mark.width < math.inf, f"no usable size: {mark}"
            return xs, ys
        case Area(xs, lows, highs):
            assert len(xs) == len(lows) == len(highs), f"unequal lengths: {mark}"
            assert len(xs) > 1, f"too few points to show: {mark}"
            assert not any(low > high + 1e-9 for low, high in zip(lows, highs, strict=True)), f"inside out: {mark}"
            return xs, [*lows, *highs]
    raise AssertionError(f"an unknown kind of mark: {mark}")


def assert_fairly_clipped(curve, ys, panel, chart):
    """A plot's y axis holds still while the sliders move, so a curve may leave it, but must still be on its scale."""
    low, high = sorted((panel.y.low, panel.y.high))
    beyond = [max(low - y, y - high, 0) / (high - low) for y in ys]
    assert max(beyond) <= ANY_POINT, f"a point far off the scale: {curve}"
    if any(is_close_up(curve, panel, other) for other in chart.panels):
        return
    if min(ys) == max(ys):
        assert beyond[0] <= A_LEVEL, f"a level off the scale: {curve}"
    else:
        assert min(ys) < high and max(ys) > low, f"never in view: {curve}"
        assert statistics.median(beyond) <= MOST_POINTS, f"mostly off the scale: {curve}"


def is_close_up(curve, panel, whole):
    """Whether the panel `whole` shows the same curve on a longer y axis, and so answers for its scale."""
    if whole.x != panel.x or abs(whole.y.high - whole.y.low) <= abs(panel.y.high - panel.y.low):
        return False
    return any(type(mark) is type(curve) and (mark.label, mark.xs) == (curve.label, curve.xs) for mark in whole.marks)


def assert_sound_words(words):
    leak = re.search(r"\b(nan|inf|None)\b", words)
    assert not leak, f"a raw value in the words: {words}"
    for share in re.findall(r"([−-]?[\d.]+)% (?:check|call|fold|bet|raise|all-in)\b", words):
        assert 0 <= float(share.replace("−", "-")) <= 100, f"a frequency outside 0 to 100%: {words}"


def finite(numbers):
    return all(map(math.isfinite, numbers))


def inside(values, axis):
    low, high = sorted((axis.low, axis.high))
    return not values or (low - 1e-9 <= min(values) and max(values) <= high + 1e-9)
