// Draws the panels of charts/chart.py with Observable Plot, as display/canvas.py does with matplotlib.
/* global Plot, d3 */
import { gliding, pieces } from "./pieces.js";

const colour = (name) => `var(--toy-${name})`;
const byColour = (mark) => colour(mark.colour);
const pairs = ({ xs, ys }) => xs.map((x, i) => [x, ys[i]]);

// Returns the function that draws panels in `chart`. They are drawn again whenever it turns narrow or wide.
export function drawingIn(chart) {
  let panels, narrow;
  const glide = gliding();
  const isNarrow = () => getComputedStyle(chart).getPropertyValue("--toy-narrow") === "1";
  const draw = (wanted) => {
    [panels, narrow] = [wanted, narrow ?? isNarrow()];
    chart.replaceChildren(...panels.map((panel) => titled(panel, panel.widths[Number(narrow)])));
    glide([...chart.querySelectorAll("svg")]);
  };
  new ResizeObserver(() => {
    if (!panels || narrow === isNarrow()) return;
    narrow = !narrow;
    draw(panels);
  }).observe(chart);
  return draw;
}

function titled(panel, width) {
  const title = element("p", "toy-title", panel.title);
  if (panel.brush) title.dataset.hint = say("Tap or drag to paint");
  const parts = [title, element("div", "toy-picture", plot(panel, width))];
  return element("div", panel.wide ? "toy-panel toy-wide" : "toy-panel", ...parts);
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function plot(panel, width) {
  const [marginTop, marginRight, marginBottom, marginLeft] = panel.margins;
  const of = (kind) => panel.marks.filter((mark) => mark.kind === kind);
  const scale = (axis) => ({ type: axis.log ? "log" : "linear", domain: [axis.low, axis.high], axis: null });
  const svg = Plot.plot({
    ...{ width, height: panel.height, marginTop, marginRight, marginBottom, marginLeft },
    x: scale(panel.x),
    y: scale(panel.y),
    color: { type: "identity" },
    opacity: { type: "identity" },
    marks: [
      panel.x.ticks.length ? axes(panel) : null,
      of("Area").map(area),
      of("Line").map(line),
      boxes(of("Box")),
      of("Pieces").length ? (_, scales) => pieces(of("Pieces"), scales) : null,
      of("Points").map(points),
      texts(of("Text")),
    ],
  });
  svg.querySelector("style").remove(); // figures.css styles both kinds of picture
  for (const name of ["font-family", "width", "height"]) svg.removeAttribute(name);
  svg.setAttribute("aria-hidden", "true");
  if (panel.marks.some(isPointable)) svg.findTargets = () => targets(panel, svg);
  if (panel.brush) Object.assign(svg.dataset, { brush: panel.brush, paints: panel.marks.find((mark) => mark.sets).sets[0] });
  return svg;
}

function axes({ x, y }) {
  const grid = { stroke: colour("grid") };
  const tick = { text: "1", fill: colour("muted"), fontSize: 11 };
  const label = { fill: colour("ink"), fontSize: 12 };
  return [
    Plot.ruleX(x.ticks, { ...grid, x: "0" }),
    Plot.ruleY(y.ticks, { ...grid, y: "0" }),
    Plot.text(x.ticks, { ...tick, x: "0", frameAnchor: "bottom", dy: 15 }),
    Plot.text(y.ticks, { ...tick, y: "0", frameAnchor: "left", textAnchor: "end", dx: -7 }),
    Plot.text([x.label], { ...label, frameAnchor: "bottom", dy: 37 }),
    Plot.text([y.label], { ...label, frameAnchor: "top-left", lineAnchor: "bottom", dx: -46, dy: -14 }),
  ];
}

function area(mark) {
  const paint = { fill: byColour(mark), className: "toy-area", clip: true };
  return Plot.areaY(mark.xs, { x: mark.xs, y1: mark.lows, y2: mark.highs, ...paint });
}

function line(mark) {
  const dashes = mark.dashed ? { strokeDasharray: "5 4", strokeLinecap: "butt" } : {};
  return Plot.line(pairs(mark), { stroke: byColour(mark), strokeWidth: mark.width, clip: true, ...dashes });
}

function boxes(marks) {
  return Plot.rect(marks, { x1: "left", x2: "right", y1: "bottom", y2: "top", fill: byColour, fillOpacity: "opacity" });
}

function points(mark) {
  const fill = mark.hollow ? "none" : byColour(mark);
  return Plot.dot(pairs(mark), { r: 4, stroke: byColour(mark), strokeWidth: 1.6, fill });
}

function texts(marks) {
  return d3
    .groups(marks, (mark) => `${mark.anchor} ${mark.size} ${mark.bold}`)
    .map(([, alike]) => {
      const { anchor, size, bold } = alike[0];
      const font = { textAnchor: anchor, fontSize: size, fontWeight: bold ? 700 : 400 };
      return Plot.text(alike, { x: "x", y: "y", text: "text", fill: byColour, ...font });
    });
}

const isPointable = (mark) => mark.tip || (mark.label && mark.ys);

// What pointing.js can read out: each box with a tip, and the points of labelled curves.
function targets({ x, y, marks }, svg) {
  const [formatX, formatY] = [x, y].map((axis) => d3.format(axis.hover));
  const [toX, toY] = ["x", "y"].map((name) => svg.scale(name).apply);
  const target = (xs, ys, text, sets) => {
    const [[left, right], [top, bottom]] = [d3.extent(xs, toX), d3.extent(ys, toY)];
    return { left, right, top, bottom, text, sets };
  };
  return marks.filter(isPointable).flatMap((mark) => {
    if (mark.tip) return target([mark.left, mark.right], [mark.top, mark.bottom], mark.tip, mark.sets);
    return pairs(mark)
      .filter(([, atY]) => atY >= y.low && atY <= y.high)
      .map(([atX, atY]) => target([atX], [atY], `${mark.label}\n${x.label}: ${formatX(atX)}\n${y.label}: ${formatY(atY)}`));
  });
}
