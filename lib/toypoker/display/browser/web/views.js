// The ways to look at any figure, with or without controls: its read-outs, the full screen, and a sheet of paper.
import { embed, savePicture } from "./elsewhere.js";
import { currentLink, moves, pointAddressAt } from "./keeping.js";
import { linkTo } from "./link.js";
import { offerPointing } from "./pointing.js";

const LAYOUTS = ["column", "side"];
const [SMALLEST_ON_PAPER, LARGEST] = [0.3, 4];
const HALVINGS = 7;
const isEmbedded = window !== top && currentLink().alone;

export function offerViews(figure) {
  offerPointing(figure);
  offerFullScreen(figure);
  const [more, elsewhere] = ["[data-more]", ".toy-elsewhere"].map((part) => figure.querySelector(part));
  more.addEventListener("click", () => (more.ariaExpanded = !(elsewhere.hidden = !elsewhere.hidden)));
  if (figure.matches(".explorable")) return; // its buttons open with its controls
  figure.querySelector("[data-print]").addEventListener("click", () => print(figure));
  elsewhere.addEventListener("click", async ({ target }) => {
    if (!target.matches("button")) return;
    const { picture } = target.dataset;
    const message = await (picture ? savePicture(figure, picture) : embed(figure, linkTo(figure.id, {}, true)));
    figure.querySelector(".toy-message").textContent = message;
  });
  figure.querySelector("fieldset").disabled = false;
}

export const isFullScreen = (figure) => figure.classList.contains("toy-full");

// A figure over the whole screen, magnified as far as it still fits.
function offerFullScreen(figure) {
  const button = figure.querySelector("[data-full-screen]");
  const refit = () => isFullScreen(figure) && fit(figure, LAYOUTS, 1);

  function cover(open, landing) {
    if (open === isFullScreen(figure)) return;
    figure.classList.toggle("toy-full", open);
    button.textContent = open ? say("Close") : say("Full screen");
    button.hidden = open && isEmbedded;
    if (open) {
      refit();
      // Where the browser refuses, as on an iPhone or with no click, the figure still covers the window.
      if (!isEmbedded) figure.requestFullscreen?.().catch(() => {});
    } else {
      delete figure.dataset.layout;
      if (document.fullscreenElement === figure) document.exitFullscreen().then(() => landing?.scrollIntoView());
      landing?.scrollIntoView();
    }
  }

  function setOpen(open) {
    if (open === isFullScreen(figure)) return;
    cover(open, isEmbedded ? null : figure);
    pointAddressAt(figure.id, open);
  }

  function followAddress() {
    const { anchor, alone } = currentLink();
    cover(alone && anchor === figure.id, document.getElementById(anchor));
  }

  button.addEventListener("click", () => setOpen(!isFullScreen(figure)));
  figure.addEventListener("fullscreenchange", () => (document.fullscreenElement ? refit() : setOpen(false)));
  // Once live it only ever shrinks, and in the same layout if it can, so that a slider stays under the pointer.
  figure.addEventListener("drawn", () => {
    const { state, layout } = figure.dataset;
    if (state !== "ready") refit();
    else if (LAYOUTS.includes(layout) && overflows(figure) && !fit(figure, [layout], 1)) refit();
  });
  figure.addEventListener("failed", () => setOpen(false)); // its Close button is disabled with the other controls
  addEventListener("resize", refit);
  document.fonts.addEventListener("loadingdone", refit);
  addEventListener("keydown", ({ key }) => key === "Escape" && !isEmbedded && setOpen(false));
  moves.addEventListener("place", followAddress);
  followAddress();
}

let chosen = null;
let paper = null;

// One figure alone on one sheet: after its Print button, or whenever it has the whole screen.
export function print(figure) {
  chosen = figure;
  window.print();
}

// A phone lays the sheet out again when its print settings change, so the choice lasts until the reader is back.
for (const back of ["pointerdown", "keydown"]) addEventListener(back, () => (chosen = null), true);

addEventListener("beforeprint", () => {
  const figure = chosen ?? document.querySelector(".toy-full");
  putAway();
  if (!figure) return;
  const copy = printedForm(figure);
  paper = Object.assign(document.createElement("div"), { className: "toy-paper bd-content" });
  paper.append(copy);
  document.body.prepend(paper); // first, so that its clip paths are found before the original's
  document.documentElement.classList.add("toy-printing");
  const scaleOn = (way) => {
    paper.dataset.way = way;
    return fit(copy, ["column"], SMALLEST_ON_PAPER);
  };
  if (scaleOn("landscape") > scaleOn("portrait")) scaleOn("landscape");
  const sheet = `@page { size: ${paper.dataset.way}; margin: 10mm; }`;
  paper.append(Object.assign(document.createElement("style"), { textContent: sheet }));
});

addEventListener("afterprint", putAway);

function putAway() {
  paper?.remove();
  document.documentElement.classList.remove("toy-printing");
}

// A pasted range can be longer than the sheet.
const shortened = (text) => (text.length > 400 ? `${text.slice(0, 400)}…` : text).replaceAll("\n", ", ");

// The controls become a line of text, under the chapter's title.
function printedForm(figure) {
  const copy = figure.cloneNode(true);
  copy.removeAttribute("id");
  copy.classList.remove("toy-full");
  const settings = [...figure.querySelectorAll(".toy-control:not([hidden], :has([data-choose]))")].map((row) => {
    const field = row.querySelector("[type=text], textarea, select");
    const ticked = [...row.querySelectorAll("label:has(:checked)")].map((label) => label.textContent).join("; ");
    const value = field.selectedOptions?.[0].text ?? shortened(ticked || field.value.trim() || "none");
    return `${row.querySelector("label").textContent}: ${value} ${row.querySelector(".toy-unit")?.textContent ?? ""}`;
  });
  const warning = figure.matches("[data-stale]") ? [figure.querySelector("[data-when=stale]").textContent] : [];
  const chapter = document.querySelector(".bd-article h1").textContent.replace(/#$/, "");
  const heading = [chapter, ...settings, ...warning].join(" · ");
  copy.querySelectorAll("fieldset, button, .toy-tip, .toy-pointed, .toy-links, .toy-message").forEach((part) => part.remove());
  copy.prepend(Object.assign(document.createElement("p"), { className: "toy-heading", textContent: heading }));
  return copy;
}

// A figure alone in a box of fixed size, with its picture as large as will fit. alone.css has the layouts.
// The picture grows by its width and not by CSS zoom, which browsers count differently in their coordinates.
function fit(figure, layouts, smallest) {
  const options = layouts.flatMap((layout) => columnCounts(figure).map((columns) => ({ layout, columns })));
  for (const option of options) option.scale = largestScale(figure, option, smallest);
  const best = options.reduce((one, other) => (other.scale > one.scale ? other : one));
  // One that fits in no way is laid out as in the text, and scrolls.
  arrange(figure, best.scale ? best : { layout: "scroll", columns: 0, scale: 1 });
  return best.scale;
}

const overflows = (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

// A wide panel takes two columns.
function columnCounts(figure) {
  const [panels, wide] = [".toy-panel", ".toy-wide"].map((kind) => figure.querySelectorAll(kind).length);
  return [1, 2, 3, 4, 6].filter((count) => count <= Math.max(1, panels + wide) && !(wide && count % 2));
}

function largestScale(figure, option, smallest) {
  const fits = (scale) => {
    arrange(figure, { ...option, scale });
    return !overflows(figure);
  };
  if (!fits(smallest)) return 0;
  let [low, high] = [smallest, LARGEST];
  for (let i = 0; i < HALVINGS; i++) {
    const middle = Math.sqrt(low * high);
    [low, high] = fits(middle) ? [middle, high] : [low, middle];
  }
  return low;
}

// Words start larger than a picture's labels, so they need to grow less.
function arrange(figure, { layout, columns, scale }) {
  figure.dataset.layout = layout;
  figure.style.setProperty("--toy-columns", columns);
  figure.style.setProperty("--toy-scale", scale);
  figure.style.setProperty("--toy-zoom", Math.max(1, 0.75 * scale));
}
