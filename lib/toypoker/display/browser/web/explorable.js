// One live figure: its controls ask the runtime for a chart, and the reply is drawn.
import { Controls } from "./controls.js";
import { drawPanels } from "./draw.js";
import { earlyReplies, earlyReply } from "./early.js";
import { isFullScreen } from "./fullscreen.js";
import { keepFigure, keepInAddress, keepMemories, pointAddressAt } from "./keeping.js";
import { opening } from "./opening.js";
import { offerTakeaways } from "./takeaways.js";
import { offerTool } from "./tool.js";

const same = (texts, others) => Object.entries(texts).every(([name, text]) => others[name] === text);

export class Explorable {
  #start = Promise.withResolvers();
  #started = false; // Python has answered, so the build's replies are done with
  #found; // what this visit opens the figure with: see opening.js
  #opening; // the controls' text before the reader touched it
  #entered = null; // the last text that the reader entered before the start
  #earlyTurn = 0;
  #earlyShown = 0;
  #reopenings = 0;
  #waiting = false;
  #running = null;
  #readerActed = false; // a figure that only followed another must not pass its older state back
  #drawnFor; // the controls' text that the picture answers
  #problem = null;
  #afterwards = null; // what waits for the end of slow work

  constructor(element, runtime) {
    this.element = element;
    this.runtime = runtime;
    this.needsLp = "needsLp" in element.dataset;
    this.chart = element.querySelector(".chart");
    this.notes = element.querySelector(".toy-notes");
    this.retry = element.querySelector("[data-retry]");
    this.save = element.querySelector("[data-save]");
    this.hands = element.querySelector("[data-hands]");
    this.controls = new Controls(element, {
      onTyping: () => {
        this.keepTyped();
        this.markIfStale();
      },
      // Not when the reply comes: by then the reader may have gone elsewhere in the page.
      onAct: () => pointAddressAt(element.id, isFullScreen(element)),
      onCommit: () => {
        this.#readerActed = true;
        return this.update();
      },
      // A chart's button that moves a slider, such as "Next round", counts from the value that was last drawn.
      isOutOfDate: (key) => this.reply?.relative.includes(key) && !this.controls.holds(this.#drawnFor),
    });
    this.defaults = this.#drawnFor = this.controls.texts();
    new ResizeObserver(() => this.reply && this.fitWidth()).observe(this.chart);
    offerTakeaways(this);
    if ("tool" in element.dataset) offerTool(element, this.controls.buttons.place);
  }

  get live() {
    return this.element.dataset.state === "ready";
  }

  get fromLink() {
    return this.#found.isLinked;
  }

  // Before Python has started, the controls take the link's values, or those that the reader left, and any new ones.
  open() {
    const { element, controls } = this;
    const { usual, linked, damage, kept } = (this.#found = opening(element.id, controls, this.defaults));
    controls.enter(usual);
    if (kept) this.restore(kept);
    else if (this.fromLink) controls.takeFromLink(linked, usual);
    if (!damage) keepInAddress(element.id, this.#found.inAddress);
    this.#opening = controls.texts();
    if (kept) this.#entered = controls.entered();
    element.dataset.open = "";
    this.markIfStale();
    earlyReplies(element.dataset.figure);
    const asBuilt = same(this.#entered ?? linked, this.defaults);
    if (asBuilt || !controls.asks) controls.enable(); // nobody can answer a question that is not yet dealt
    if (!asBuilt && !damage) return this.answerEarly(this.#entered ?? linked, this.#opening);
  }

  restore({ texts, checked, undo }) {
    this.controls.enter(texts);
    this.controls.checked = checked;
    this.controls.undo.state = undo;
  }

  // The page stays, but a link was pasted into its tab, or Back has come to another visit.
  async reopen() {
    const { element, controls } = this;
    const found = opening(element.id, controls, this.defaults);
    const turn = ++this.#reopenings;
    const { usual, linked, kept } = found;
    const changes = !controls.holds(kept?.texts ?? linked);
    if (!kept && !found.isLinked && !this.#started && !this.#entered) return;
    if (changes && !this.live) element.dataset.stale = "";
    await this.#start.promise;
    const refused = kept ? null : (found.damage ?? (await this.ask(linked).catch(() => ({}))).refused);
    if (turn !== this.#reopenings) return;
    if (refused) {
      this.markIfStale();
      this.keepDrawn();
      return controls.say(`This link is damaged, so the figure keeps its values. ${refused}`);
    }
    if (kept) this.restore(kept);
    else controls.takeFromLink(linked, usual);
    if (!changes && controls.holds(this.#drawnFor)) return this.keepDrawn();
    await this.update();
    if (!this.#problem) this.share();
  }

  // Says whether the build had a reply for these texts.
  async answerEarly(asked, held = asked) {
    const turn = ++this.#earlyTurn;
    const reply = await earlyReply(this.element.dataset.figure, asked);
    if (!reply || this.#started || turn < this.#earlyShown) return false;
    this.#earlyShown = turn;
    this.show(reply, held);
    this.markIfStale();
    return turn === this.#earlyTurn;
  }

  async updateEarly() {
    this.#entered = this.controls.texts();
    this.controls.say("");
    this.markIfStale();
    this.keepTyped();
    if (!(await this.answerEarly(this.#entered))) return this.#start.promise;
    this.keepDrawn();
    this.element.dispatchEvent(new CustomEvent("settled"));
  }

  async start() {
    const { element, controls } = this;
    element.dataset.state = "static";
    this.retry.hidden = true;
    try {
      const reply = await this.askForLink();
      const entered = this.#entered && !same(this.#entered, reply.texts) ? this.#entered : null;
      this.#started = true;
      if (!entered) this.show(reply, this.#entered ?? this.#opening);
      else if (!this.reply) this.show(reply, {}); // in case what was entered is refused
      if (entered || this.#readerActed) await (this.#running = this.catchUp(this.#entered));
      this.markIfStale();
      this.keepTyped(); // a question that was dealt but not yet touched is still there after Back
      controls.enable();
      this.notes.setAttribute("aria-live", "polite");
      element.dataset.state = "ready";
      this.#start.resolve();
      this.carryOn();
    } catch (error) {
      console.warn(`The figure ${element.id} is not live:`, error);
      element.dispatchEvent(new CustomEvent("failed"));
      element.dataset.state = "error";
      controls.enable(false);
      this.retry.hidden = false;
    }
  }

  async askForLink() {
    const { usual, linked, damage } = this.#found;
    const reply = damage ? { refused: damage } : await this.ask(linked);
    if (!reply.refused) return reply;
    this.controls.say(`This link is damaged, so the figure shows its usual values. ${reply.refused}`);
    return this.ask(usual);
  }

  adopt(shared) {
    if (!this.live || this.controls.holds(shared)) return;
    this.controls.set(shared);
    this.update();
  }

  ask(texts, job = "render") {
    return this.runtime.ask(job, this.element.dataset.figure, texts, this.needsLp);
  }

  // At most one request is under way. Whatever happens meanwhile leads to one more, for the newest text.
  update() {
    if (!this.#started) return this.updateEarly();
    if (this.#afterwards && !this.controls.holds(this.#drawnFor)) this.#afterwards.calledOff = true;
    this.#waiting = true;
    return (this.#running ??= this.catchUp());
  }

  // Slow work comes in slices. Each is a request of its own, so the reader and the other figures get their turns.
  carryOn() {
    if (this.reply.unfinished && !this.#problem) this.#running ??= this.catchUp();
  }

  async catchUp(first) {
    this.element.setAttribute("aria-busy", "true");
    do {
      const entered = first || this.#waiting; // if not, this is the next slice, and half-typed text is no part of it
      const asked = first ?? (entered ? this.controls.entered() : this.reply.texts);
      [first, this.#waiting] = [null, false];
      const reply = await this.ask(asked).catch((error) => {
        console.warn(`The figure ${this.element.id} could not be drawn:`, error);
        return { refused: "Your values are fine, but a download failed, or the book has a fault.", failed: true };
      });
      this.#problem = reply.refused ? reply : null;
      this.retry.hidden = !reply.failed;
      if (entered || reply.refused) this.controls.say(reply.refused ?? "", reply.control);
      if (!reply.refused) this.show(reply, asked);
      else if (reply.hidden) this.controls.hide(reply.hidden);
    } while (this.#waiting);
    this.#running = null;
    this.markIfStale();
    this.keepDrawn();
    this.carryOn();
    if (this.#running) return;
    this.element.removeAttribute("aria-busy");
    if (this.#afterwards) this.finish(this.#afterwards);
    this.element.dispatchEvent(new CustomEvent("settled"));
  }

  keepDrawn() {
    this.keepTyped();
    keepInAddress(this.element.id, same(this.reply.texts, this.defaults) ? {} : this.reply.linked);
    if (this.#readerActed) {
      keepMemories(this.controls.shared());
      this.share();
    }
    this.#readerActed = false;
  }

  keepTyped() {
    const { controls } = this;
    keepFigure(this.element.id, { texts: controls.texts(), checked: controls.checked, undo: controls.undo.state });
  }

  markIfStale() {
    const abandoned = this.reply?.unfinished && this.#problem;
    this.element.toggleAttribute("data-stale", Boolean(abandoned) || !this.controls.holds(this.#drawnFor));
  }

  show(reply, asked) {
    const newNotes = reply.notes !== this.reply?.notes; // or a screen reader would repeat them at every slice
    this.reply = reply;
    this.#drawnFor = { ...asked, ...reply.texts };
    this.controls.take(reply, asked);
    this.controls.hide(reply.hidden);
    this.controls.buttons.offer(reply.buttons);
    const question = this.element.querySelector(".toy-question");
    if (question && question.textContent !== reply.question) question.textContent = reply.question;
    if (this.save) this.save.disabled = !reply.saves;
    this.element.toggleAttribute("data-unfinished", reply.unfinished);
    this.draw();
    if (newNotes) this.notes.innerHTML = reply.notes; // written by display/notes.py, which escapes every text
    if (this.hands) this.hands.hidden = !this.notes.querySelector(".toy-hands");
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

  // Text that was typed without Enter counts. If it is refused, nothing is passed on under the wrong values.
  // An answer does not count, since it would be scored.
  async whenCurrent(done, action) {
    if (this.controls.asks && this.#started) return Promise.resolve(this.#running).then(action);
    if (!this.#started && !(await earlyReply(this.element.dataset.figure, this.controls.texts()))) {
      this.controls.commit();
      return this.controls.say(`The figure is still loading, so nothing was ${done}. Try again in a moment.`);
    }
    if (!this.reply || this.#running || this.#problem || !this.controls.holds(this.#drawnFor)) await this.controls.commit();
    else this.controls.dropWaitingText(); // it is drawn already, and drawing it again would clear the message
    if (this.#problem) this.controls.say(`${this.#problem.refused} Nothing was ${done}.`, this.#problem.control);
    else action();
  }

  // Waits for slow work. Cancel, or any other change, calls it off.
  whenFinished(done, action) {
    if (!this.reply.unfinished) return action();
    this.controls.say(`It will be ${done} when the answer is ready.`);
    this.#afterwards = { done, action };
  }

  finish({ done, action, calledOff }) {
    this.#afterwards = null;
    if (this.#problem) return this.controls.say(`${this.#problem.refused} Nothing was ${done}.`, this.#problem.control);
    if (calledOff || !this.controls.holds(this.#drawnFor)) return this.controls.say(`The values changed, so nothing was ${done}.`);
    this.controls.say("");
    action();
  }
}
