"""A figure as it stands in a web page: complete at its defaults, with controls that wait for the runtime."""

import json
import re
from html import escape
from io import StringIO
from xml.etree import ElementTree

import matplotlib

from ...charts import NARROW, Box, Button, Chart, Choice, Entry, Figure, Memory, Panel, Slider
from ...charts.chart import WIDE
from ...charts.controls import JOURNAL, Control, RangeEntry, Ticks, is_private
from ...charts.grids import is_grid
from ...language import say
from ...tables import sentences
from ..accounts import button_html
from ..canvas import BOXES, Canvas
from ..markup import button, tag
from ..notes import notes_html, save_label
from ..palette import COLOURS, light, themed
from ..undo import rules_of_work

THEMED = {light(name): themed(name) for name in COLOURS}
# They are laid out on top of each other and one is shown, so a change of state moves nothing.
STATUS = {
    "static": say("The sliders need JavaScript and a web server: {command}.", command="<code>make serve</code>"),
    "loading": say("Loading the sliders…"),
    "starting": say("Go ahead. The buttons work while the rest loads."),
    "waiting": say("Still loading. Your values will be drawn in a moment…"),
    "ready": sentences(
        say("Live."), tag('span class="toy-pointable"', say("To read the picture, point at it or use the arrow keys."))
    ),
    "stale": say("Out of date: the result is for your earlier values."),
    "error": say("The sliders failed. Reload, or use Jupyter: {command}.", command="<code>make lab</code>"),
}
QUESTION_STATUS = {
    "waiting": say("Still loading. It will deal in a moment…"),
    "ready": say("Live. It all runs in your browser."),
    "stale": say("What you typed has not been entered."),
}
VIEW_BUTTONS = (
    button('data-more aria-expanded="false"', say("Export"))
    + button("data-print", say("Print"))
    + button("data-full-screen", say("Full screen"))
    + '<div class="toy-elsewhere" hidden>'
    + button('data-picture="svg"', say("Save SVG"))
    + button('data-picture="png"', say("Save PNG"))
    + button("data-embed", say("Embed"))
    + "</div>"
)
MESSAGE = '<p class="toy-message" role="status"></p>'
RETRY_BUTTON = button("data-retry hidden", say("Try again"))
HANDS_BUTTON = button("data-hands hidden", say("Copy range"))
UNDO_BUTTONS = button("data-redo hidden", say("Redo")) + button("data-undo hidden", say("Undo"))
FILE_CHOOSER = button("data-choose", say("Choose files")) + '<input type="file" multiple hidden>'
LINK_BUTTON = button("data-link", say("Copy link"))
CODE_BUTTON = button("data-code", say("Copy Python"))
VIEWS, CONTROLS, EXAMPLES = say("Views"), say("Controls"), say("Examples")
MANY_SLIDERS = 4


def figure_html(figure: Figure) -> str:
    chart = figure()
    panels = "".join(_panel(panel, f"{figure.id}-{i}") for i, panel in enumerate(chart.panels))
    picture = f'<div class="chart" role="img" aria-label="{escape(figure.alt)}">{panels}</div>'
    words = f'<div class="toy-notes">{notes_html(chart)}</div><figcaption>{escape(figure.caption)}</figcaption>'
    roomy = " data-roomy" * bool(figure.form or any(map(is_grid, chart.panels)))
    if figure.kernel_only or not figure.controls:
        tools = f'<fieldset disabled aria-label="{VIEWS}"><div class="toy-tools">{VIEW_BUTTONS}</div></fieldset>'
        return f'<figure class="toy-figure" id="{figure.id}"{roomy}>{tools}{MESSAGE}{picture}{words}</figure>'
    controls = _controls(figure, chart) + MESSAGE + RETRY_BUTTON
    question = f'<p class="toy-question" aria-live="polite">{escape(chart.question)}</p>'
    hidden = figure.hidden(figure.values())
    sliders = sum(isinstance(control, Slider) and control.name not in hidden for control in figure.controls)
    return (
        f'<figure class="toy-figure explorable" id="{figure.id}" data-state="static" data-figure="{figure.name}"'
        f"{' data-needs-lp' * figure.needs_lp}{' data-words-first' * figure.words_first}"
        f"{' data-tool' * bool(figure.form)}{' data-table-first' * figure.table_first}{roomy}"
        f"{' data-many-sliders' * (sliders >= MANY_SLIDERS)}{' data-journal' * figure.has_journal}>"
        f"{question + picture + controls if chart.question else controls + picture}{words}</figure>"
    )


def _panel(panel: Panel, unique: str) -> str:
    widths = (WIDE, NARROW) if panel.wide else (NARROW,)
    pictures = "".join(panel_svg(panel, width, f"{unique}-{width}") for width in widths)
    return (
        f'<div class="toy-panel{" toy-wide" if panel.wide else ""}">'
        f'<p class="toy-title">{escape(panel.title)}</p><div class="toy-picture">{pictures}</div></div>'
    )


def panel_svg(panel: Panel, width: int, unique: str) -> str:
    """Drawn by matplotlib, and fitted to the page's theme and font. `unique` keeps its clip paths apart from others."""
    canvas, file = Canvas(), StringIO()
    canvas.draw_axes(panel, width)
    canvas.add_marks(panel)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": unique}):
        canvas.figure.savefig(file, format="svg", transparent=True)
    root = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"|xlink:(?=href)', "", file.getvalue()))
    del root[:2]  # the metadata, and a style sheet that would apply to the whole page
    root.attrib = {"viewBox": f"0 0 {width} {panel.height}", "aria-hidden": "true"}

    boxes = [mark for mark in panel.marks if isinstance(mark, Box)]
    shapes = root.findall(f".//g[@id='{BOXES}']/path") or root.findall(f".//g[@id='{BOXES}']//use")
    for box, shape in zip(boxes, shapes, strict=True):
        if box.tip:
            ElementTree.SubElement(shape, "title").text = box.tip
    for element in root.iter():
        if element.tag == "g":
            element.attrib.pop("id", None)
        if style := element.get("style"):
            style = re.sub(r"font-family: [^;]*;? ?", "", style)
            element.set("style", re.sub(r"#[0-9a-f]{6}", lambda colour: THEMED.get(colour[0], colour[0]), style))
    return re.sub(r"\s+", " ", ElementTree.tostring(root, encoding="unicode")).replace("> <", "><")


def _controls(figure: Figure, chart: Chart) -> str:
    hidden = figure.hidden(figure.values())
    in_row = {name: f' style="--toy-in-row:{len(row)}"' for row in figure.form for name in row}
    rows = "".join(
        f'<div class="toy-control" data-name="{control.name}"{" hidden" if control.name in hidden else ""}'
        + in_row.get(control.name, "")
        + " data-private" * is_private(control)
        + (f' data-opening="{escape(control.opening)}">' if isinstance(control, Memory) else ">")
        + f"{_control(control, f'{figure.id}-{control.name}')}</div>"
        for control in figure.controls
        if control.name != JOURNAL  # which web/journal.js keeps
    )
    buttons = "".join(map(button_html, figure.buttons(chart)))
    reset = "".join(button_html(one, " data-reset") for one in figure.reset(chart))
    work = escape(json.dumps(rules_of_work(figure, bool(chart.question))))
    states = STATUS | (QUESTION_STATUS if chart.question else {})
    status = "".join(f'<span data-when="{state}">{words}</span>' for state, words in states.items())
    starts = "".join(map(button_html, figure.preset_buttons()))
    starts = f'<div class="toy-starts"><span>{EXAMPLES}</span>{starts}</div>' if figure.form and starts else ""
    save = button("data-save disabled", save_label(figure))
    takeaways = (HANDS_BUTTON + save) * bool(figure.form) + CODE_BUTTON * bool(chart.code)
    return (
        f'<fieldset disabled aria-label="{CONTROLS}" data-work="{work}">{starts}<div class="toy-controls">{rows}</div>'
        f'<div class="toy-buttons">{buttons}</div><div class="toy-tools"><p class="toy-status">{status}</p>'
        f"{reset}{LINK_BUTTON}{takeaways}{VIEW_BUTTONS}</div>"
        f'<div class="toy-undo">{UNDO_BUTTONS}</div></fieldset>'
    )


def _control(control: Control, unique: str) -> str:
    label = f'<label for="{unique}">{escape(control.label)}</label>'
    # Without autocomplete="off" a browser may restore old values beside a picture of the defaults.
    field = f'id="{unique}" name="{control.name}" autocomplete="off"'
    if isinstance(control, Choice):
        options = "".join(
            f'<option value="{escape(key)}"{" selected" if key == control.default else ""}>{escape(words)}</option>'
            for key, words in control.options.items()
        )
        return f"{label}<select {field}>{options}</select>"
    if isinstance(control, RangeEntry) and control.to_paint is not None:
        paint = Button(f"paint-{control.name}", say("Paint it"), control.to_paint)
        label += button_html(paint, f' data-paint="{control.name}"')
    if isinstance(control, Ticks):
        ticks = "".join(
            f'<label><input type="checkbox" value="{key}" autocomplete="off"'
            f"{' checked' * (key in control.default.split())}>{escape(words)}</label>"
            for key, words in control.options.items()
        )
        boxes = f'<div class="toy-ticks" role="group" aria-label="{escape(control.label)}">{ticks}</div>'
        return f'{label}<input type="text" {field} value="{control.default}" hidden>{boxes}'
    if isinstance(control, Entry):
        field += f' class="toy-entry" placeholder="{escape(control.placeholder)}"'
        field += ' spellcheck="false" autocapitalize="off"'
        label += FILE_CHOOSER * control.collects
        if control.multiline:
            field += f' rows="{control.lines}" style="--toy-lines:{control.lines}"'
            return f"{label}<textarea {field}>{escape(control.default)}</textarea>"
        return f'{label}<input type="text" {field} value="{escape(control.default)}">'
    low, high, step, value = map(control.write, (control.low, control.high, control.step, control.default))
    brief, exact = control.brief(control.default), say("{label}, exact value", label=control.label)
    return (
        f'{label}<input type="range" {field} min="{low}" max="{high}" step="{step}" value="{value}" '
        f'aria-describedby="{unique}-unit">'
        f'<input type="text" inputmode="decimal" name="{control.name}-exact" value="{brief}" autocomplete="off" '
        f'data-brief="{brief}" data-exact="{value}" '
        f'aria-label="{escape(exact)}" aria-describedby="{unique}-unit">'
        f'<span class="toy-unit" id="{unique}-unit">{escape(control.unit)}</span>'
    )
