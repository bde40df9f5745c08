"""Figures and formulas on a narrow screen."""

from harness import sheets_of_paper

PHONE = {"width": 375, "height": 700}
EVERY_READ_OUT = """(pictures) => pictures.filter((svg) => svg.clientWidth).flatMap((svg) => {
  const { left, top, width, height } = svg.getBoundingClientRect(), seen = new Map();
  for (let i = 0.5; i < 13; i++) for (let j = 0.5; j < 13; j++) {
    const place = { clientX: left + (i * width) / 13, clientY: top + (j * height) / 13, bubbles: true };
    svg.dispatchEvent(new PointerEvent("pointerdown", place));
    const tip = svg.querySelector(".toy-tip"), box = tip?.getBoundingClientRect();
    if (tip) seen.set(tip.textContent, box.left >= 0 && box.right <= innerWidth);
  }
  return [...seen];
})"""

LAYOUT_ON_PAPER = """() => {
  dispatchEvent(new Event("beforeprint"));
  const { layout } = document.querySelector(".toy-paper .toy-figure").dataset;
  dispatchEvent(new Event("afterprint"));
  return layout;
}"""

# A formula that scrolls counts as cut off: a phone shows no scroll bar, so it looks complete.
CUT_OFF = """(article) => {
  const closed = [...article.querySelectorAll("details:not([open])")];
  const hidden = [...article.querySelectorAll(".toggle-hidden")];
  const show = (shown) => {
    for (const box of closed) box.open = shown;
    for (const box of hidden) box.classList.toggle("toggle-hidden", !shown);
  };
  show(true);
  const cut = [...(window.MathJax?.startup?.document?.math ?? [])].flatMap(({ math, typesetRoot }) => {
    const formula = typesetRoot.querySelector("mjx-math"), { left, right, width } = formula.getBoundingClientRect();
    let lost = Math.max(-left, right - innerWidth);
    for (let box = formula.parentElement; box !== article; box = box.parentElement) {
      const edges = box.getBoundingClientRect();
      if (getComputedStyle(box).overflowX !== "visible") lost = Math.max(lost, edges.left - left, right - edges.right);
    }
    return lost > 1 || !width ? [`${Math.round(lost)} of ${Math.round(width)} pixels: ${math.trim()}`] : [];
  });
  show(false);
  return cut;
}"""


def assert_no_formula_is_cut_off(page):
    """With the solutions and the other dropdowns open."""
    page.evaluate("Promise.resolve(window.MathJax?.startup?.promise).then(() => document.fonts.ready).then(() => {})")
    assert page.eval_on_selector("article.bd-article", CUT_OFF) == []


def assert_read_outs_fit(page):
    read_outs = page.eval_on_selector_all(".chart svg", EVERY_READ_OUT)
    assert read_outs
    assert [text for text, on_screen in read_outs if not on_screen] == []


def assert_every_figure_prints_on_one_sheet(page):
    """A figure that fits its sheet's box cannot spill. Printing is slow, so it is done for the others, and the last."""
    page.evaluate("() => { print = () => {}; }")
    figures = page.locator(".toy-figure").all()
    for figure in figures:
        figure.locator("[data-print]").click()
        if figure is figures[-1] or page.evaluate(LAYOUT_ON_PAPER) != "column":
            assert sheets_of_paper(page, "Letter") == 1, figure.get_attribute("id")
