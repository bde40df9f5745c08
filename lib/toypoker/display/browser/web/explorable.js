// One live figure: its controls make a request, the build or Python replies, and the reply is drawn.
import { Controls } from "./controls.js";
import { drawingIn } from "./draw.js";
import { spellOut } from "./handout.js";
import { journal, journalText, warnOfStorage, writeJournal } from "./journal.js";
import { keepFigure, keepInAddress, keepMemories, opening, pointAddressAt } from "./keeping.js";
import { untilReleased } from "./press.js";
import { earlyReplies, earlyReply, runtime, same } from "./runtime.js";
import { offerTakeaways } from "./takeaways.js";
import { isFullScreen } from "./views.js";

const DAMAGED_AT_FIRST = say("This link is damaged, so the figure shows its usual values.");
const DAMAGED_LATER = say("This link is damaged, so the figure keeps its values.");
const FAILED = { refused: say("Your values are fine, but a download failed, or the book has a fault."), failed: true };

// A request asks for the text that is entered in the controls. It may also have:
//   message        to show with the reply, in place of the last one
//   acted          the reader made it, so the tab keeps its memories
//   shares         the page's other figures take its memories. One that only followed another must not pass them back
//   leavesAddress  the address has these values already
//   link, ifDamaged  a link's own text, which the controls may be unable to hold, and what to do if that is refused
//   follows        only the progress has changed, so there is nothing new to keep
//   reply          if it is known already
export class Explorable {
  reply; // the one that is drawn
  #drawnFor; // the controls' text that it answers
  #problem = null; // the last reply, if it was a refusal
  #request; // the newest one, until it has a reply
  #running = null;
  #starting = Promise.withResolvers(); // until Python has answered
  #afterwards = null; // what waits for the end of slow work

  constructor(element, share) {
    Object.assign(this, { element, share, needsLp: "needsLp" in element.dataset, hasJournal: "journal" in element.dataset });
    this.draw = drawingIn(element.querySelector(".chart"));
    this.notes = element.querySelector(".toy-notes");
    this.retry = element.querySelector("[data-retry]");
    this.controls = new Controls(element, {
      onTyping: () => this.#keepTyped(),
      // Not when the reply comes: by then the reader may have gone elsewhere in the page.
      onAct: () => pointAddressAt(element.id, isFullScreen(element)),
      onCommit: () => {
        if (this.#starting) this.#keepTyped(); // the reply may be long in coming
        return this.update({ message: "", acted: true, shares: true });
      },
      // A chart's button that moves a slider, such as "Next round", counts from the value that was last drawn.
      beforePress: (key) => this.reply?.relative.includes(key) && !this.#isDrawn && this.#drawTyped(),
    });
    this.#drawnFor = this.controls.defaults;
    offerTakeaways(this);
    journal.addEventListener("change", ({ detail: writer }) => {
      if (this.hasJournal && writer !== this && !this.#starting) this.update(this.#request ? { ...this.#request, reply: null } : { follows: true });
    });
  }

  get state() {
    return this.element.dataset.state;
  }

  get #isDrawn() {
    return this.controls.holds(this.#drawnFor);
  }

  // A visit begins: the page has loaded, a link was pasted into its tab, or Back has come to another visit.
  open() {
    const { element, controls } = this;
    const [first, earlier] = [!("open" in element.dataset), controls.entered];
    const { usual, linked, inAddress, damage, kept } = opening(element.id, controls);
    if (first) controls.enter(usual);
    const before = { ...controls.state, checked: controls.entered };
    const ifDamaged = (why) => {
      controls.state = before;
      return this.update({ message: `${first ? DAMAGED_AT_FIRST : DAMAGED_LATER} ${why}`, leavesAddress: first });
    };
    if (kept) controls.state = kept;
    else if (!damage) controls.takeLink(linked, usual);
    if (!damage) keepInAddress(element.id, inAddress);
    element.dataset.open = "";
    earlyReplies(element.dataset.figure);
    // Nobody can answer a question that is not yet dealt.
    const isDealt = !this.hasJournal && (!controls.asks || same(controls.entered, controls.defaults));
    if (this.state === "static") controls.fieldset.disabled = !isDealt;
    if (this.hasJournal) warnOfStorage(element);
    if (damage && !kept) return ifDamaged(damage);

    const texts = kept ? controls.entered : linked;
    const request = { message: "", shares: !first || Object.keys(inAddress).length > 0, leavesAddress: first && same(texts, linked) };
    if (inAddress.sent) request.leavesAddress = false; // the reader's own hands move into the progress
    if (!kept) Object.assign(request, { link: linked, ifDamaged });
    if (!same(texts, earlier)) return this.update(request);
    if (first) this.#request = request; // the page came with this picture, so it can wait for Python
    this.#keep(first ? { leavesAddress: true } : {});
  }

  // Python is first asked for the address's values. They are the picture to show if what was entered since is refused.
  async start() {
    const { element, controls } = this;
    this.#mark("static");
    try {
      const { usual, linked } = opening(element.id, controls);
      let [asked, reply] = [linked, await this.ask(linked)];
      if (reply.refused) [asked, reply] = [usual, await this.ask(usual)];
      // An early reply stays on the page while Python catches up with it.
      const isAnswered = () => this.reply && this.#isDrawn && [asked, reply.texts].some((texts) => controls.holds(texts));
      while (reply.unfinished && isAnswered()) reply = await this.ask(reply.texts);
      await untilReleased();
      const request = this.#request ?? { leavesAddress: true };
      const fits = [asked, reply.texts].some((texts) => same(request.link ?? controls.entered, texts));
      if (!fits && !this.reply) this.#show(reply, {});
      this.#starting.resolve();
      this.#starting = null;
      await this.update({ ...request, reply: fits && reply });
      this.notes.setAttribute("aria-live", "polite");
      this.#mark("ready");
    } catch (error) {
      console.warn(`The figure ${element.id} is not live:`, error);
      element.dispatchEvent(new CustomEvent("failed"));
      this.#mark("error");
    }
    controls.fieldset.disabled = this.state === "error";
  }

  // A move that still waits for its reply is newer than anything that another figure has.
  adopt(memories) {
    if (this.#request?.acted || this.controls.holds(memories)) return;
    this.controls.enter(memories);
    this.update();
  }

  ask(texts, job = "render") {
    if (this.hasJournal) runtime.useJournal(journalText());
    return runtime.ask(job, this.element.dataset.figure, texts, this.needsLp);
  }

  // Until Python has started there are only the build's replies, and there may be none for these texts.
  #answer(texts) {
    if (this.#starting) return Promise.race([earlyReply(this.element.dataset.figure, texts), this.#starting.promise]);
    return this.ask(texts).catch((error) => {
      console.warn(`The figure ${this.element.id} could not be drawn:`, error);
      return FAILED;
    });
  }

  // At most one request is under way. Whatever happens meanwhile leads to one more, for the newest text.
  update(request = { message: "" }) {
    if (this.#afterwards && !same(this.controls.entered, this.#drawnFor)) this.#afterwards.calledOff = true;
    if (this.#starting) this.#mark();
    this.#request = request;
    return (this.#running ??= this.#catchUp());
  }

  async #catchUp() {
    const { element, controls } = this;
    let request, reply;
    element.setAttribute("aria-busy", "true");
    while (request !== this.#request) {
      request = this.#request;
      const asked = controls.entered;
      reply = await (request.reply || this.#answer(request.link ?? asked));
      await untilReleased();
      if (!request.ifDamaged || !reply?.refused || reply.failed || !controls.holds(asked)) this.#take(reply, request, asked);
      else if (request === this.#request) request.ifDamaged(reply.refused);
    }
    this.#running = null;
    if (reply) {
      this.#request = null;
      if (!request.follows) this.#keep(request);
    } else this.#mark();
    // Slow work comes in slices. Each is a request of its own, so the reader and the other figures get their turns.
    if (reply?.unfinished) return void this.update({});
    element.removeAttribute("aria-busy");
    if (this.#afterwards) this.#conclude(this.#afterwards);
    if (reply) element.dispatchEvent(new CustomEvent("settled"));
  }

  #take(reply, { message }, asked) {
    if (reply?.causes?.length && !same(this.controls.entered, asked)) return; // the newer request fills the form instead
    this.#problem = reply?.refused ? reply : null;
    if (reply && !reply.failed) asked = this.controls.takeFilling(reply, asked, this.#drawnFor);
    if (message !== undefined || this.#problem) this.controls.announce(message || (reply?.refused ?? ""), reply?.control);
    if (reply && !this.#problem) this.#show(reply, asked);
    else if (reply?.hidden) this.controls.hide(reply.hidden);
    if (!reply?.journal) return;
    writeJournal(reply.journal, this);
    warnOfStorage(this.element);
  }

  #show(reply, asked) {
    const { element, notes } = this;
    const newNotes = reply.notes !== this.reply?.notes; // or a screen reader would repeat them at every slice
    const [question, save, hands] = [".toy-question", "[data-save]", "[data-hands]"].map((part) => element.querySelector(part));
    this.reply = reply;
    this.#drawnFor = { ...asked, ...reply.texts };
    this.controls.takeReply(reply, asked);
    if (question && question.textContent !== reply.question) {
      question.textContent = reply.question;
      this.controls.pauseActions();
    }
    if (save) save.disabled = !reply.saves;
    element.toggleAttribute("data-unfinished", reply.unfinished);
    this.draw(reply.panels);
    if (newNotes) notes.innerHTML = reply.notes; // written by display/notes.py, which escapes every text
    if (newNotes) spellOut(notes).catch((error) => console.warn("The QR code could not be drawn:", error));
    if (hands) hands.hidden = !notes.querySelector(".toy-hands");
    element.dispatchEvent(new CustomEvent("drawn", { detail: reply, bubbles: true }));
  }

  #keep({ acted, shares, leavesAddress }) {
    const { element, controls, reply } = this;
    const memories = controls.texts(controls.memories);
    this.#keepTyped(); // even if untouched: a question that was dealt is still there after Back
    if (reply && !leavesAddress) keepInAddress(element.id, same(reply.texts, controls.defaults) ? {} : reply.linked);
    if (acted) keepMemories(memories);
    if (acted || (shares && !this.#problem)) this.share(memories);
  }

  #keepTyped() {
    keepFigure(this.element.id, this.controls.state);
    this.#mark();
  }

  #mark(state = this.state) {
    const abandoned = Boolean(this.reply?.unfinished && this.#problem);
    this.element.dataset.state = state;
    this.element.toggleAttribute("data-stale", abandoned || !this.#isDrawn);
    this.retry.hidden = state !== "error" && !this.#problem?.failed;
  }

  async #drawTyped() {
    await this.controls.commit();
    if (!this.#isDrawn) await this.#starting?.promise.then(() => this.#running);
  }

  // Text that was typed without Enter counts, but an answer does not, since it would be scored. Nothing is passed on
  // under the wrong values. An action that has words for `waiting` waits for slow work, and any change calls it off.
  async whenCurrent(words, action) {
    const { controls } = this;
    if (controls.asks && !this.#starting) return Promise.resolve(this.#running).then(action);
    if (!this.reply || this.#running || this.#problem || !this.#isDrawn) await controls.commit();
    else controls.dropWaitingText(); // it is drawn already, and drawing it again would clear the message
    if (this.#starting && !(this.reply && this.#isDrawn)) return controls.announce(words.loading);
    if (this.#problem || !this.reply.unfinished || !words.waiting) return this.#conclude({ words, action });
    controls.announce(words.waiting);
    this.#afterwards = { words, action };
  }

  #conclude({ words, action, calledOff }) {
    if (words.waiting) this.#afterwards = null;
    if (this.#problem) return this.controls.announce(`${this.#problem.refused} ${words.refused}`, this.#problem.control);
    if (words.waiting && (calledOff || !this.#isDrawn)) return this.controls.announce(words.calledOff);
    this.controls.announce("");
    action();
  }
}
