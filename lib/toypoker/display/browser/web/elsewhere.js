// Taking a figure elsewhere: its picture as a file for slides, and a frame for another page. Each returns a message.
import { shape } from "./pieces.js";

const [GAP, LINE, SHARPNESS] = [18, 22, 3];
const FONT = "Inter, Helvetica, Arial, sans-serif";
export const ONLY_HERE = say("It has this computer's own address, so it will not open on any other.");
export const isOnlyHere = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

// Says whether it could. A page that is not served securely has no clipboard, but can still copy what is selected.
export async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true, () => false);
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const done = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return done;
}

export function download(blob, name) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();
  return say("Saved as {name}.", { name });
}

export async function embed(figure, link) {
  const height = Math.min(720, Math.max(480, Math.round(figure.offsetHeight / 10) * 10));
  const frame = document.createElement("iframe");
  const title = figure.querySelector(".chart").ariaLabel;
  for (const [name, value] of Object.entries({ src: link, width: "100%", height, title, allow: "fullscreen; clipboard-write" })) {
    frame.setAttribute(name, value);
  }
  if (!(await copy(frame.outerHTML))) return say("The browser would not copy it, so here is the HTML: {html}", { html: frame.outerHTML });
  return [say("An iframe was copied. Paste it into your page's HTML."), isOnlyHere() ? ONLY_HERE : ""].join(" ").trim();
}

export async function savePicture(figure, kind) {
  const svg = composed(figure);
  if (!svg) return say("There is no picture for these values. Nothing was saved.");
  const file = new Blob([inLightColours(new XMLSerializer().serializeToString(svg))], { type: "image/svg+xml" });
  return download(kind === "svg" ? file : await rastered(file), `${figure.id}.${kind}`);
}

// Slides know nothing of the page's variables, and are white.
function inLightColours(markup) {
  const { dataset } = document.documentElement;
  const [theme, style] = [dataset.theme, getComputedStyle(document.documentElement)];
  dataset.theme = "light";
  const plain = markup.replace(/var\((--toy-[\w-]+)(?:, ?#\w+)?\)/g, (_, name) => style.getPropertyValue(name).trim());
  dataset.theme = theme;
  return plain;
}

async function rastered(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: SHARPNESS * image.width, height: SHARPNESS * image.height });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

const words = (text, x, y, weight = 400) =>
  shape("text", { x, y, fill: "var(--toy-ink)", "font-size": 13, "font-weight": weight }, text);

// The panels, two to a row, with their titles and the legend.
function composed(figure) {
  const parts = [];
  let [x, top, bottom, right] = [GAP, GAP, 0, 0];
  for (const panel of figure.querySelectorAll(".toy-panel")) {
    const [picture, title] = [panel.querySelector("svg"), panel.querySelector(".toy-title").textContent];
    const { width, height } = picture.viewBox.baseVal;
    if (x > GAP && x + width > 760) [x, top] = [GAP, bottom + GAP];
    const y = top + (title ? LINE : 0);
    const marks = [...picture.cloneNode(true).children].filter((mark) => !mark.matches(".toy-tip"));
    const look = { "text-anchor": picture.getAttribute("text-anchor") ?? "start", "stroke-linejoin": "round" };
    parts.push(words(title, x, top + 13, 700), shape("g", { transform: `translate(${x},${y})`, ...look }, ...marks));
    [x, bottom, right] = [x + width + GAP, Math.max(bottom, y + height), Math.max(right, x + width)];
  }
  if (!parts.length) return null;
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: `13px ${FONT}` });
  x = Infinity;
  for (const key of figure.querySelectorAll(".toy-legend > span")) {
    const width = 40 + ruler.measureText(key.textContent).width;
    if (x + width > right + GAP) [x, bottom] = [GAP, bottom + LINE];
    parts.push(swatch(key.firstElementChild, x, bottom - 4.5), words(key.textContent.trim(), x + 25, bottom));
    x += width;
  }
  const [width, height] = [right + GAP, bottom + GAP];
  const paper = shape("rect", { width, height, fill: "#fff" });
  const name = shape("title", {}, figure.querySelector(".chart").ariaLabel);
  const svg = shape("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT }, name, paper, ...parts);
  for (const area of svg.querySelectorAll(".toy-area")) area.setAttribute("fill-opacity", "var(--toy-area-opacity)");
  return svg;
}

// From the styles that display/notes.py gives it.
function swatch(key, x, y) {
  const style = key.getAttribute("style");
  const [colour] = style.match(/var\(.*?\)/);
  const stroke = { stroke: colour, "stroke-width": 2 };
  if (style.includes("border-top")) return shape("path", { d: `M${x},${y}h20`, ...stroke, "stroke-dasharray": style.includes("dashed") ? "5 3" : "none" });
  if (style.includes("radius")) return shape("circle", { cx: x + 13, cy: y, r: 4, ...stroke, fill: style.includes(":none") ? "none" : colour });
  return shape("rect", { x: x + 7, y: y - 6.5, width: 13, height: 13, fill: colour, "fill-opacity": key.style.opacity });
}
