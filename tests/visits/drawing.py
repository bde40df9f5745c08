"""A live figure draws every mark that Python sends, and follows a control."""

import re

from harness import CHANGE
from support import ends, field_of, movable

# For each kind of element, how many the panels ask for and how many there are. Plot leaves out an empty text.
CHANGE_AND_COUNT = f"""async (change) => {{
  const {{ reply }} = await ({CHANGE})(change);
  const asked = {{ rect: 0, circle: 0, path: 0, text: 0 }};
  for (const {{ x, y, marks }} of reply.panels) {{
    const words = x.ticks.length ? [x.label, y.label, ...[...x.ticks, ...y.ticks].map(([, text]) => text)] : [];
    for (const mark of marks) {{
      if (mark.kind === "Text") words.push(mark.text);
      else if (mark.kind === "Box") asked.rect++;
      else if (mark.kind === "Points") asked.circle += mark.xs.length;
      else if (!mark.parts) asked.path++;
      for (const {{ text }} of mark.parts ?? []) {{
        asked[text ? "text" : "path"] += text || mark.name ? mark.xs.length : 1;
      }}
    }}
    asked.text += words.filter(Boolean).length;
  }}
  const count = (tag) => document.querySelectorAll(`#${{change[0]}} .chart svg :not(clipPath) > ${{tag}}`).length;
  return [asked, Object.fromEntries(Object.keys(asked).map((tag) => [tag, count(tag)]))];
}}"""
SHOWN = "(parts) => parts.map((part) => part.innerHTML).join()"
# A browser rounds a slider's value to its step.
OUT_OF_REACH = """(sliders) => sliders
  .filter(({ max, type, min, step }) => {
    const copy = Object.assign(document.createElement("input"), { type, min, max, step, value: max });
    return copy.valueAsNumber !== Number(max);
  })
  .map((slider) => slider.id)"""


def assert_a_change_is_drawn(page, figure):
    def drawing():
        shown = page.eval_on_selector_all(f"#{figure.id} :is(.chart, .toy-question, .chart:empty ~ .toy-notes)", SHOWN)
        return re.sub(r"plot-clip-\d+", "", shown)

    assert page.locator(f"#{figure.id}").get_attribute("data-state") == "ready"
    for control in figure.controls:
        if getattr(control, "stand_in", None):  # a question that was dealt at random might be the one tried next
            page.evaluate(CHANGE_AND_COUNT, [figure.id, control.name, control.stand_in])
    before = drawing()
    for control in movable(figure)[
        : -1 if figure.has_journal else None
    ]:  # nearly always, the first one moves the picture
        held = page.locator(f"#{figure.id} [name={control.name}]").input_value()  # it may have followed a neighbour
        text = next(text for text in map(control.write, reversed(ends(control))) if text != held)
        asked, drawn = page.evaluate(CHANGE_AND_COUNT, [figure.id, field_of(control), text])
        assert drawn == asked, figure.id
        if (after := drawing()) != before:
            break
    assert after != before and "NaN" not in before + after, figure.id


def assert_every_slider_reaches_its_top(page):
    assert page.eval_on_selector_all("[type=range]", OUT_OF_REACH) == []
