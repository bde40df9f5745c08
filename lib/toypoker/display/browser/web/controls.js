// A figure's inputs. They deal in text only: Python reads it, and says what is wrong with it.
import { Buttons } from "./buttons.js";
import { SET, TYPED, Undo } from "./undo.js";

// Pressing a button takes the focus from a box, and so commits its text. If a message then moved the button before
// the press ended, the click would miss. So the text waits for the end of the press.
let press = null;
addEventListener("pointerdown", ({ target }) => {
  if (target.closest?.("button, a, summary, .chart")) press ??= Promise.withResolvers();
}, true);
for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, () => {
    if (press) setTimeout(press.resolve);
    press = null;
  }, true);
}

// A box may show a rounded number. Until the reader edits it, it stands for the exact one.
const textOf = ({ field }) => (shownIn(field) === field.dataset.brief ? field.dataset.exact : shownIn(field));
// Enter adds a line to a text area as well as entering it, and that empty line is no part of its text.
const shownIn = (field) => (field.type === "textarea" ? field.value.trim() : field.value);
const ENTERS_A_TEXT_AREA = ["insertLineBreak", "insertFromPaste", "insertFromDrop"];

export class Controls {
  #commits = 0;

  constructor(element, { onTyping, onAct, onCommit, isOutOfDate }) {
    this.onAct = onAct;
    this.onCommit = onCommit;
    this.asks = Boolean(element.querySelector(".toy-question"));
    this.fieldset = element.querySelector("fieldset");
    this.message = element.querySelector(".toy-message");
    this.buttons = new Buttons(element.querySelector(".toy-buttons"));
    this.rows = [...element.querySelectorAll(".toy-control")].map((row) => ({
      row,
      name: row.dataset.name,
      slider: row.querySelector("[type=range]"),
      field: row.querySelector("[type=text], textarea, select"),
    }));
    this.memories = this.rows.filter(({ row }) => "shared" in row.dataset);
    this.private = this.rows.filter(({ row }) => "private" in row.dataset);
    this.answers = this.private.filter((row) => !this.memories.includes(row));
    this.noAnswers = this.checked = Object.fromEntries(this.answers.map(({ name }) => [name, ""]));
    this.undo = new Undo(element, this, this.memories.filter(({ row }) => !row.dataset.opening).map(({ name }) => name));
    for (const { name, slider, field } of this.rows) {
      field.addEventListener("input", ({ inputType }) => {
        delete field.dataset.brief;
        this.undo.note(name, field.options ? SET : TYPED);
        onTyping();
        if (field.type === "textarea" && ENTERS_A_TEXT_AREA.includes(inputType)) this.commit();
      });
      field.addEventListener("keydown", ({ key }) => this.asks && key === "Enter" && this.commit());
      field.addEventListener("change", async ({ isTrusted }) => {
        if (this.asks && isTrusted) return; // an answer is scored, so merely leaving its box must not hand it in
        const commits = this.#commits;
        onAct(); // now, since the press may be on a link
        if (press) await press.promise;
        if (field.value !== shownIn(field)) field.value = shownIn(field);
        if (commits === this.#commits) this.#send();
      });
      slider?.addEventListener("input", () => {
        this.undo.replacing({ [name]: slider.value });
        this.undo.note(name, SET);
        delete field.dataset.brief;
        field.value = slider.value;
        this.commit();
      });
    }
    this.fieldset.addEventListener("click", async ({ target }) => {
      if (!target.dataset.preset) return;
      if (isOutOfDate(target.dataset.key)) await this.commit();
      const texts = JSON.parse(target.dataset.preset);
      if (!this.asks || "reset" in target.dataset) this.undo.replacing(texts); // a move in a game is not taken back
      this.enter(texts);
      this.commit();
    });
    element.addEventListener("picked", ({ detail }) => {
      this.undo.replacing(detail);
      this.set(detail);
      this.commit();
    });
  }

  commit() {
    this.onAct();
    return this.#send();
  }

  #send() {
    this.dropWaitingText();
    this.checked = this.texts(this.answers);
    return this.onCommit();
  }

  // Text that waits for the end of a press need not be entered after all.
  dropWaitingText() {
    this.#commits++;
  }

  texts(rows = this.rows) {
    return Object.fromEntries(rows.map((row) => [row.name, textOf(row)]));
  }

  // What may be sent without the reader's say: an answer only as it was last checked.
  entered() {
    return { ...this.texts(), ...this.checked };
  }

  // A link never gives an answer or a score, though older ones carry them.
  withoutPrivate(texts) {
    return Object.fromEntries(Object.entries(texts).filter(([name]) => !this.private.some((row) => row.name === name)));
  }

  // A link's values are somebody's work, and they may replace the reader's.
  takeFromLink(texts, usual) {
    this.undo.replacing(texts);
    for (const { name, slider, field } of this.rows) {
      if (texts[name] !== usual[name] && !field.closest("[data-unseen]")) this.undo.note(name, slider || field.options ? SET : TYPED);
    }
    this.enter(texts);
    this.checked = this.noAnswers;
  }

  // What a chart writes into a text area, such as a lock, the reader has built with its buttons.
  take({ texts, brief }, asked) {
    for (const { name, field } of this.rows) {
      if (field.type === "textarea" && name in asked && texts[name] && texts[name] !== asked[name]) this.undo.note(name, TYPED);
    }
    this.set(texts, brief, asked);
  }

  shared() {
    return this.texts(this.memories);
  }

  opening() {
    return Object.fromEntries(this.memories.map(({ name, row }) => [name, row.dataset.opening]));
  }

  holds(texts) {
    return this.rows.every((row) => textOf(row) === (texts[row.name] ?? textOf(row)));
  }

  // Controls that `texts` does not name are left alone, and so is one that has changed since `asked` was sent.
  set(texts, brief = {}, asked = this.texts()) {
    for (const row of this.rows) {
      const { name, slider, field } = row;
      if (!(name in texts) || textOf(row) !== asked[name]) continue;
      Object.assign(field.dataset, { exact: texts[name], brief: brief[name] ?? texts[name] });
      if (shownIn(field) !== field.dataset.brief) field.value = field.dataset.brief;
      if (slider && name in brief && slider.value !== texts[name]) slider.value = texts[name];
    }
  }

  // As if typed: sliders follow at once, with no word from Python.
  enter(texts) {
    this.set(texts, Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, text.trim()])));
  }

  hide(names) {
    for (const { name, row } of this.rows) row.hidden = names.includes(name);
  }

  // The message goes under the field at fault or, if none is, under all of them.
  say(message, atFault) {
    for (const { name, field } of this.rows) field.ariaInvalid = name === atFault ? "true" : null;
    const place = this.rows.find(({ name }) => name === atFault)?.row ?? this.fieldset;
    if (place.nextSibling !== this.message) place.after(this.message);
    this.message.textContent = message;
  }

  enable(enabled = true) {
    this.fieldset.disabled = !enabled;
  }
}
