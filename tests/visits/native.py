"""The website answers as native Python does."""

import json
import math
import re

from harness import CHANGE, SITE
from support import ends, field_of
from toypoker.charts import Memory
from toypoker.display.browser.worker import render

CHANGE_AS_JSON = f"(change) => ({CHANGE})(change).then(JSON.stringify)"  # Playwright is slow to pass large objects
ASK_PYTHON = """async ([figure, asked, needsLp]) => {
  const { runtime } = await import(new URL("runtime.js", document.querySelector("script[src*='/start.js']").src));
  let reply = { texts: asked, unfinished: true };
  while (reply.unfinished) reply = await runtime.ask("render", figure, reply.texts, needsLp);
  return JSON.stringify(reply);
}"""


def assert_same(found, native):
    if found == native:
        return
    if isinstance(native, dict):
        assert found.keys() == native.keys()
        found, native = list(found.values()), list(native.values())
    if isinstance(native, list):
        for one, other in zip(found, native, strict=True):
            assert_same(one, other)
    else:
        assert float in (type(found), type(native)), (found, native)
        assert math.isclose(found, native, rel_tol=1e-14, abs_tol=1e-9), (found, native)


def both_ends(control):
    return control.write(ends(control)[-1]), control.write(ends(control)[0])


def comparable(reply):
    """Two LP solvers may find different equilibria, which share only a chart's invariants."""
    return {key: reply[key] for key in ("texts", "hidden", "invariants")} if reply["invariants"] else reply


def assert_the_builds_replies_are_pythons(page, figure):
    (listing,) = SITE.glob(f"_static/toypoker/*/replies/{figure.name}.json")
    early = json.loads(listing.read_bytes())
    for preset in figure.preset_buttons():
        assert figure.texts() | preset.sets in [entry["texts"] for entry in early]
    for entry in early:
        built = json.loads(listing.with_name(entry["file"]).read_bytes())
        live = json.loads(page.evaluate(ASK_PYTHON, [figure.name, entry["texts"], figure.needs_lp]))
        assert_same(comparable(built), comparable(live))


def assert_matches_native_python_at_both_ends_of_every_control(page, figure):
    assert page.locator(f"#{figure.id}").get_attribute("data-state") == "ready"
    texts, drawings = figure.texts(), set()
    memories = [control.name for control in figure.controls if isinstance(control, Memory)]
    for control in figure.controls:
        if figure.form and control.name in ("do", "show"):
            continue  # these start a solve in slices, so each tool's own tests wait for it and compare the result
        exact = field_of(control)
        for field, text in (*((control.name, end) for end in both_ends(control)), (exact, texts[control.name])):
            for name in memories:  # a question is dealt at random, and an answer changes the score
                page.locator(f"#{figure.id} [name={name}]").evaluate("(e, text) => (e.value = text)", texts[name])
            reply = json.loads(page.evaluate(CHANGE_AS_JSON, [figure.id, field, text]))["reply"]
            native = json.loads(render(figure.name, json.dumps(texts | {control.name: text})))
            assert_same(comparable(reply), comparable(native))
            drawings.add(re.sub(r"plot-clip-\d+", "", page.inner_html(f"#{figure.id} .chart")) + reply["question"])
    assert len(drawings) > 1
    assert not any("NaN" in drawing for drawing in drawings)
