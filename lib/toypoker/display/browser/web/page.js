// The live figures of one page: they share a runtime, their memories and the screen.
import { Explorable } from "./explorable.js";
import { currentLink, moves } from "./keeping.js";
import { figuresIn } from "./link.js";
import { runtime } from "./runtime.js";

const GLIMPSE = 160;
const isPhone = () => matchMedia("(max-width: 600px)").matches; // as in figures.css

// Resolves once the figures are open, which is long before Python has started.
export function bringToLife(elements) {
  if (!window.d3 || !window.Plot) throw new Error("the drawing libraries did not load");
  const share = (memories) => explorables.forEach((explorable) => explorable.adopt(memories));
  const explorables = elements.map((element) => new Explorable(element, share));
  const openAll = () => Promise.all(explorables.map((explorable) => explorable.open()));
  // Those nearest the screen first, wherever the reader has got to; those that wait for the LP solver last.
  const delay = ({ element, needsLp }) => 1e9 * needsLp + Math.abs(element.getBoundingClientRect().top);
  const startAll = async ([...waiting]) => {
    while (waiting.length) await waiting.sort((a, b) => delay(a) - delay(b)).shift().start();
  };
  for (const explorable of explorables) {
    if ("tool" in explorable.element.dataset) bringAnswersIntoView(explorable.element);
    // On a phone the answer is above the sliders, and a longer one would push a slider from under the reader's finger.
    if ("manySliders" in explorable.element.dataset) holdStill(explorable.element, "fieldset", ["input", "click"], isPhone);
    explorable.retry.addEventListener("click", () => {
      runtime.revive();
      if (explorable.state === "ready") explorable.update();
      else startAll(explorables.filter(({ state }) => state === "error"));
    });
  }
  addEventListener("keydown", pressShortcut);
  const reportStrays = () => {
    if (figuresIn(currentLink()).every((id) => elements.some((element) => element.id === id))) return;
    explorables[0].controls.announce(say("This link names a figure that is not on this page, so that part of it was ignored."));
  };
  moves.addEventListener("visit", () => openAll().then(reportStrays));
  const opened = openAll();
  startAll(explorables).then(reportStrays).then(() => runtime.prepareNextVisit());
  return opened;
}

// Only while a question is in sight, and never while the reader is writing. A list would take any other key for a search.
function pressShortcut(event) {
  const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
  const isHandedIn = key === "n" && target.value && target.matches("[name=answer]:not([data-stale] *)");
  if (!/^\w$/.test(key) || repeat || ctrlKey || metaKey || altKey) return;
  if (target.matches("input, textarea, dialog *") && !isHandedIn) return;
  const figure = document.querySelector("[aria-keyshortcuts]")?.closest(".explorable");
  const box = (part) => figure.querySelector(part).getBoundingClientRect();
  if (!figure || box(".toy-question").top > innerHeight || box(".toy-buttons").bottom < 0) return;
  event.preventDefault();
  figure.querySelector(`[aria-keyshortcuts="${key}" i]`)?.click();
}

// From one of the reader's `acts` until its answer has settled, the page scrolls to keep this part where it is.
function holdStill(figure, part, acts, isWanted = () => true) {
  const top = () => figure.querySelector(part).getBoundingClientRect().top;
  let held = null;
  const hold = () => held !== null && scrollBy({ top: top() - held, behavior: "instant" });
  for (const act of acts) figure.addEventListener(act, () => (held = isWanted() ? top() : null), true);
  addEventListener("scroll", () => (held &&= top()));
  for (const change of ["painted", "drawn", "settled"]) figure.addEventListener(change, hold);
  figure.addEventListener("settled", () => (held = null));
}

// A tool's form and its answer are both long.
function bringAnswersIntoView(tool) {
  const top = (part) => tool.querySelector(part)?.getBoundingClientRect().top;
  const hiddenBy = (part) => top(part) + GLIMPSE - innerHeight;
  // On a phone the form fills the screen.
  const buttons = tool.querySelector(".toy-buttons");
  buttons.addEventListener("click", () => hiddenBy(".chart") > 0 && buttons.scrollIntoView());
  for (const button of tool.querySelectorAll("[data-paint]")) {
    const want = () => tool.dispatchEvent(new CustomEvent("wanted", { detail: button.dataset.paint }));
    button.addEventListener("click", () => tool.addEventListener("settled", want, { once: true }));
  }
  // A stroke changes the form and the read-out, which are above its grid. That must stay under the reader's hand.
  holdStill(tool, ".chart", ["painted"]);
  // A click on a hand is answered by a table, and one on a seat by its range, which is right below it.
  tool.addEventListener("picked", () => {
    const [scrolled, picture] = [scrollY, top(".chart")];
    // The answer itself may move the page or the picture. If both have moved, the reader has gone elsewhere.
    const stayed = () => Math.min(Math.abs(scrollY - scrolled), Math.abs(top(".chart") - picture)) < GLIMPSE;
    const isWanted = () => stayed() && !tool.querySelector(".toy-hands") && hiddenBy(".toy-table") > 0;
    tool.addEventListener("settled", () => isWanted() && scrollBy(0, hiddenBy(".toy-table")), { once: true });
  });
}
