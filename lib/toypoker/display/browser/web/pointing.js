// Read-outs for a picture, by pointer, by touch and by the arrow keys.
// A target is a rectangle in its picture's own coordinates, with a text. A point is one with no size. One that `sets` a
// control can also be picked, by a click or by Enter. In a picture with a brush, picking makes a stroke, which a drag, or
// Shift and the arrows, can carry across many.
const REACH = 60;
const LINE = 15;
const PADDING = 7;
const EDGE = 2;
const BRISTLE = 4; // a quick drag is followed in steps of this many pixels
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function offerPointing(figure) {
  const chart = figure.querySelector(".chart");
  const spoken = Object.assign(document.createElement("p"), { className: "toy-pointed visually-hidden", ariaLive: "polite" });
  figure.append(spoken);
  const pictures = () => [...chart.querySelectorAll("svg")].filter((svg) => svg.clientWidth);
  let current = null;
  let panel; // which of the pictures it is in
  let stroke = null; // its picture's `brush` and the control that it `paints`, its `texts`, and where the pointer is `at`

  function show(target, scroll) {
    if (target === current) return;
    chart.querySelector(".toy-tip")?.remove();
    current = target;
    panel = pictures().indexOf(target?.svg);
    if (target) drawTip(target, scroll);
    chart.classList.toggle("toy-pickable", Boolean(target?.sets));
  }

  function pick() {
    if (!current?.sets || current.svg.dataset.brush) return false;
    figure.dispatchEvent(new CustomEvent("picked", { detail: Object.fromEntries([current.sets]) }));
    return true;
  }

  // The answer to an earlier stroke may replace the picture during one made with the keys, so it is looked up afresh.
  const gridOf = (name) => chart.querySelector(`[data-paints="${name}"]`);

  function paint(target) {
    if (!target?.svg.dataset.brush) return;
    stroke ??= { ...target.svg.dataset, texts: new Set() };
    if (target.sets[0] !== stroke.paints || stroke.texts.has(target.sets[1])) return;
    stroke.texts.add(target.sets[1]);
    wet(target);
  }

  function drag({ clientX, clientY }) {
    const [svg, [x, y]] = [gridOf(stroke.paints), stroke.at ?? [clientX, clientY]];
    const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / BRISTLE);
    for (let i = 1; svg && i <= steps; i++) paint(nearest(svg, x + ((clientX - x) * i) / steps, y + ((clientY - y) * i) / steps, EDGE));
    stroke.at = [clientX, clientY];
  }

  function lift() {
    if (!stroke) return;
    const detail = { name: stroke.paints, line: [stroke.brush, ...stroke.texts].join(" ") };
    stroke = null;
    figure.dispatchEvent(new CustomEvent("painted", { detail }));
  }

  // A stroke that is under way, and the tip's place, outlast the picture.
  function carryOver() {
    const painted = stroke && gridOf(stroke.paints);
    if (painted) targetsOf(painted).filter(({ sets }) => stroke.texts.has(sets[1])).forEach(wet);
    if (!current) return;
    const svg = current.svg.dataset.brush ? gridOf(current.sets[0]) : pictures()[panel];
    show(svg ? nearest(svg, ...middleOf(current, svg)) : null);
    if (chart.matches(":focus-visible")) spoken.textContent = current?.text ?? "";
  }

  function point({ target, clientX, clientY }) {
    const svg = target.closest("svg");
    show(svg && nearest(svg, clientX, clientY));
  }

  function step(direction) {
    const all = pictures().flatMap(targetsOf);
    show(all.includes(current) ? (neighbour(all, current, direction) ?? current) : all[0], true);
    spoken.textContent = current?.text ?? "";
  }

  function offerFocus() {
    if ([...chart.querySelectorAll("svg")].some((svg) => svg.findTargets || svg.querySelector("title"))) chart.tabIndex = 0;
    else chart.removeAttribute("tabindex");
  }

  chart.classList.add("toy-pointing");
  chart.addEventListener("pointermove", (event) => (stroke?.at ? drag(event) : point(event)));
  chart.addEventListener("pointerdown", (event) => {
    point(event);
    if (event.button || !event.isPrimary || !event.isTrusted || !current?.svg.dataset.brush) return;
    paint(current);
    drag(event);
    show(null); // it would hide the next squares
    chart.setPointerCapture(event.pointerId);
  });
  chart.addEventListener("pointerup", lift);
  // A finger that sets off up or down scrolls the page instead.
  chart.addEventListener("pointercancel", () => {
    stroke = null;
    chart.querySelectorAll(".toy-wet").forEach((mark) => mark.remove());
  });
  chart.addEventListener("click", (event) => {
    point(event); // the picture may have been redrawn during the press
    if (pick()) show(null); // it would cover the answer
  });
  // A finger leaves as soon as it lifts, so its read-out stays until the next touch.
  chart.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && show(null));
  addEventListener("pointerdown", ({ target }) => chart.contains(target) || show(null), true);
  chart.addEventListener("blur", () => {
    lift();
    show(null);
  });
  chart.addEventListener("focus", () => chart.matches(":focus-visible") && step([0, 0]));
  chart.addEventListener("keydown", (event) => {
    if (event.key === "Enter") pick();
    if (["Enter", " "].includes(event.key) && current?.svg.dataset.brush) {
      event.preventDefault();
      if (!event.repeat) paint(current);
      lift();
    }
    if (!STEPS[event.key] || event.altKey || event.metaKey) return; // Alt and an arrow is Back
    event.preventDefault();
    if (event.shiftKey) paint(current);
    step(STEPS[event.key]);
    if (event.shiftKey) paint(current);
  });
  chart.addEventListener("keyup", ({ key }) => key === "Shift" && !stroke?.at && lift());
  figure.addEventListener("drawn", carryOver);
  figure.addEventListener("wanted", ({ detail }) => {
    if (!gridOf(detail)) return;
    chart.focus({ preventScroll: true });
    show(chart.matches(":focus-visible") ? targetsOf(gridOf(detail))[0] : null);
    gridOf(detail).parentNode.parentNode.scrollIntoView({ block: "nearest" });
  });
  figure.addEventListener("drawn", offerFocus);
  offerFocus();
}

// A live picture knows its targets (draw.js). One from the build has a title in each.
function targetsOf(svg) {
  const titled = () =>
    [...svg.querySelectorAll("title")].map((title) => {
      const { x, y, width, height } = title.parentNode.getBBox();
      return { left: x, right: x + width, top: y, bottom: y + height, text: title.textContent };
    });
  return (svg.targets ??= (svg.findTargets ?? titled)().map((target) => ({ ...target, svg })));
}

function frameOf(svg) {
  const { left, top, width } = svg.getBoundingClientRect();
  return { left, top, scale: width / svg.viewBox.baseVal.width };
}

function least(items, cost, limit) {
  let best = null;
  for (const item of items) {
    const amount = cost(item);
    if (amount < limit) [best, limit] = [item, amount];
  }
  return best;
}

function nearest(svg, clientX, clientY, reach = REACH) {
  const frame = frameOf(svg);
  const [x, y] = [(clientX - frame.left) / frame.scale, (clientY - frame.top) / frame.scale];
  const outside = (at, low, high) => Math.max(low - at, 0, at - high);
  return least(targetsOf(svg), (t) => Math.hypot(outside(x, t.left, t.right), outside(y, t.top, t.bottom)), reach);
}

// Where a target is on the screen, or would be in a picture that took the place of its own.
function middleOf({ svg, left, right, top, bottom }, picture = svg) {
  const [frame, { width, height }] = [picture.getBoundingClientRect(), svg.viewBox.baseVal];
  return [frame.left + (frame.width * (left + right)) / 2 / width, frame.top + (frame.height * (top + bottom)) / 2 / height];
}

// The closest target that way on the screen, in whichever panel. Going sideways counts against it.
function neighbour(all, from, [dx, dy]) {
  const [x0, y0] = middleOf(from);
  const cost = (target) => {
    const [x, y] = middleOf(target);
    const [along, across] = [(x - x0) * dx + (y - y0) * dy, Math.abs((x - x0) * dy + (y - y0) * dx)];
    return along > 0.5 ? along + 3 * across : Infinity;
  };
  return least(all, cost, Infinity);
}

function add(parent, tag, attributes) {
  const made = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

// It marks a square of a stroke until the answer is drawn.
function wet({ svg, left, right, top, bottom }) {
  add(svg, "rect", { class: "toy-wet", x: left, y: top, width: right - left, height: bottom - top });
}

// How far up and down the reader can see, in the picture's coordinates. The page's header and a full screen's border cover some.
function inSight(svg) {
  const { top, scale } = frameOf(svg);
  const full = svg.closest(".toy-full");
  const header = document.querySelector(".bd-header-article")?.getBoundingClientRect().bottom ?? 0;
  const [from, to] = full ? [full.clientTop, full.clientTop + full.clientHeight] : [Math.max(0, header), innerHeight];
  return [from + EDGE, to - EDGE].map((y) => (y - top) / scale);
}

// The tip is never wider than a narrow picture. It is kept between the picture's sides, and on the screen.
function drawTip({ svg, left, right, top, bottom, text }, scroll) {
  const tip = add(svg, "g", { class: "toy-tip" });
  const ring = right === left ? 4 : 0;
  const size = { width: right - left + 2 * ring, height: bottom - top + 2 * ring };
  add(tip, "rect", { class: "toy-target", x: left - ring, y: top - ring, rx: ring, ...size });
  if (scroll) tip.scrollIntoView({ block: "nearest", behavior: "instant" });
  const label = add(tip, "g", {});
  const sheet = add(label, "rect", { rx: 4 });
  const words = add(label, "text", {});
  const lines = text.match(/.{1,38}(?:\s|$)|\S{38}/g);
  lines.forEach((line, i) => add(words, "tspan", { x: PADDING, y: PADDING + LINE * (i + 0.75) }).append(line));
  const [width, height] = [words.getBBox().width + 2 * PADDING, LINE * lines.length + 2 * PADDING];
  sheet.setAttribute("width", width);
  sheet.setAttribute("height", height);
  const x = Math.max(0, Math.min((left + right - width) / 2, svg.viewBox.baseVal.width - width));
  const [highest, lowest] = inSight(svg);
  const [above, below] = [top - height - 8, bottom + 8];
  const inView = (above >= 0 ? [above, below] : [below, above]).find((y) => y >= highest && y + height <= lowest);
  const y = inView ?? Math.max(highest, Math.min(below, lowest - height));
  label.setAttribute("transform", `translate(${x} ${y})`);
}
