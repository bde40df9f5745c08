// One live figure: its controls ask the runtime for a chart, and the reply is drawn.
import { Controls } from "./controls.js";
import { drawPanels, loadPlot } from "./draw.js";
import { offerFullScreen } from "./fullscreen.js";
import { linkShowsAlone, linkTo, strayFigures, textsInLink } from "./link.js";
import { Runtime } from "./runtime.js";

export async function bringToLife(elements) {
  const runtime = new Runtime();
  await loadPlot();
  const explorables = elements.map((element) => new Explorable(element, runtime));
  // Those nearest the screen first; those that wait for the LP solver last.
  const delay = ({ element, needsLp }) => 1e9 * needsLp + Math.abs(element.getBoundingClientRect().top);
  const share = (from) => explorables.forEach((other) => other !== from && other.adopt(from.controls.shared()));
  for (const explorable of explorables) explorable.onReaderDone = () => share(explorable);
  for (const explorable of explorables.toSorted((a, b) => delay(a) - delay(b))) await explorable.start();
  explorables.filter(({ element }) => Object.keys(textsInLink(element.id).texts).length).forEach(share);
  if (strayFigures(elements.map((element) => element.id))) {
    explorables[0].say("This link names a figure that is not on this page, so that part of it was ignored.");
  }
  runtime.prepareNextVisit();
}

class Explorable {
  #waiting = null;
  #running = false;
  #readerActed = false; // a figure that only followed another must not pass its older state back

  constructor(element, runtime) {
    this.element = element;
    this.runtime = runtime;
    this.needsLp = "needsLp" in element.dataset;
    this.chart = element.querySelector(".chart");
    this.notes = element.querySelector(".toy-notes");
    this.controls = new Controls(element, (texts) => {
      this.#readerActed = true;
      this.update(texts);
    });
    element.querySelector("[data-link]").addEventListener("click", () => this.copyLink());
    offerFullScreen(element, linkShowsAlone(element.id));
  }

  async start() {
    try {
      const defaults = this.controls.texts();
      const linked = textsInLink(this.element.id);
      let reply = linked.damage ? { refused: linked.damage } : await this.ask({ ...defaults, ...linked.texts });
      if (reply.refused) {
        this.say(`This link is damaged, so the figure shows its usual values. ${reply.refused}`);
        reply = await this.ask(defaults);
      }
      this.show(reply);
      this.controls.enable();
      this.notes.setAttribute("aria-live", "polite");
      this.element.dataset.state = "ready";
      new ResizeObserver(() => this.fitWidth()).observe(this.chart);
    } catch (error) {
      this.fail(error);
    }
  }

  adopt(shared) {
    const changed = Object.entries(this.controls.shared()).filter(([name, text]) => (shared[name] ?? text) !== text);
    if (!changed.length) return;
    this.controls.set({ ...this.controls.texts(), ...Object.fromEntries(changed.map(([name]) => [name, shared[name]])) });
    this.update(this.controls.texts());
  }

  ask(texts) {
    return this.runtime.render(this.element.dataset.figure, texts, this.needsLp);
  }

  // At most one request is under way. Of the events that arrive meanwhile, only the newest is kept.
  async update(texts) {
    this.#waiting = texts;
    if (this.#running) return;
    this.#running = true;
    this.element.setAttribute("aria-busy", "true");
    try {
      while (this.#waiting) {
        const asked = this.#waiting;
        this.#waiting = null;
        const reply = await this.ask(asked);
        this.controls.say(reply.refused ?? "", reply.control);
        if (!reply.refused) this.show(reply, asked);
      }
    } catch (error) {
      this.fail(error);
    }
    this.#running = false;
    this.element.removeAttribute("aria-busy");
    if (this.#readerActed) this.onReaderDone();
    this.#readerActed = false;
    this.element.dispatchEvent(new CustomEvent("settled"));
  }

  show(reply, asked) {
    this.reply = reply;
    if (!this.#waiting) this.controls.set(reply.texts, asked);
    this.controls.hide(reply.hidden);
    this.controls.offer(reply.buttons);
    const question = this.element.querySelector(".toy-question");
    if (question && question.textContent !== reply.question) question.textContent = reply.question;
    this.draw();
    this.notes.innerHTML = reply.notes; // written by display/notes.py, which escapes every text
    this.element.dispatchEvent(new CustomEvent("drawn", { detail: reply, bubbles: true }));
  }

  draw() {
    this.narrow ??= this.isNarrow();
    drawPanels(this.chart, this.reply.panels, this.narrow);
  }

  isNarrow() {
    return getComputedStyle(this.chart).getPropertyValue("--toy-narrow") === "1";
  }

  fitWidth() {
    if (this.narrow === this.isNarrow()) return;
    this.narrow = !this.narrow;
    this.draw();
  }

  async copyLink() {
    const link = linkTo(this.element.id, this.reply.texts);
    history.replaceState(null, "", link);
    try {
      await navigator.clipboard.writeText(link);
      this.say("Link copied. It opens this figure at these values.");
    } catch {
      this.say("The link to these values is now in the address bar.");
    }
  }

  say(message) {
    this.controls.say(message);
  }

  fail(error) {
    console.warn(`The figure ${this.element.id} is not live:`, error);
    this.controls.disable();
    this.element.dispatchEvent(new CustomEvent("failed"));
    this.element.dataset.state = "error";
  }
}
