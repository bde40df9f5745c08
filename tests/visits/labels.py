"""Labels that a picture cuts off, or that run into each other."""

CRAMPED = """(pictures) => pictures.filter((svg) => svg.checkVisibility() && svg.clientWidth).flatMap((svg) => {
  const frame = svg.getBoundingClientRect(), where = svg.closest(".toy-figure")?.id;
  const labels = [...svg.querySelectorAll("text")].filter((text) => /[^\\x00-\\u2fff]/.test(text.textContent));
  const boxes = [...svg.querySelectorAll("text")].map((text) => [text, text.getBoundingClientRect()]);
  const bars = [...svg.querySelectorAll(":not(clipPath) > rect")].map((bar) => bar.getBoundingClientRect());
  return labels.flatMap((label) => {
    const box = label.getBoundingClientRect(), middle = (box.top + box.bottom) / 2;
    const beyond = Math.max(frame.left - box.left, box.right - frame.right);
    if (beyond > 1.5) return `${where}: ${label.textContent} is cut off`;
    const meets = ([other, its]) => other !== label && its.width && its.left < box.right - 1 && its.right > box.left + 1
      && Math.abs((its.top + its.bottom) / 2 - middle) < 0.55 * box.height;
    const level = (bar) => bar.top < middle && middle < bar.bottom;
    const beside = label.closest("[text-anchor=start]") ? bars.filter(level) : [];
    const runsInto = (bar) => box.left < bar.left - 8 && bar.left + 1 < box.right;
    if (beside.some(runsInto)) return `${where}: ${label.textContent} runs into a bar`;
    return boxes.filter(meets).map(([other]) => `${where}: ${label.textContent} meets ${other.textContent}`);
  });
})"""


CUT_SHORT = """(fields) => fields.filter((field) => field.checkVisibility()).flatMap((field) => {
  const whole = document.createElement("select");
  whole.style = "position: fixed; width: auto; max-width: none";
  whole.append(field.selectedOptions[0].cloneNode(true));
  field.after(whole);
  const lost = whole.offsetWidth - field.offsetWidth;
  whole.remove();
  return lost > 2 ? `${field.id}: ${whole.textContent} loses ${lost} pixels` : [];
})"""


def cramped_japanese(page, within=".bd-article"):
    return page.eval_on_selector_all(f"{within} svg", CRAMPED) + page.eval_on_selector_all(
        f"{within} select", CUT_SHORT
    )
