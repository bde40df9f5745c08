// A figure's inputs and buttons. They deal in text only: Python reads it, and says what is wrong with it.
import { showAccount } from "./accounts.js";
import { offerFiles } from "./files.js";
import { untilReleased } from "./press.js";
import { Undo } from "./undo.js";

// A box may show a rounded number. Until the reader edits it, it stands for the exact one.
const textOf = ({ field }) => (shownIn(field) === field.dataset.brief ? field.dataset.exact : shownIn(field));
// Enter adds a line to a text area as well as entering it, and that empty line is no part of its text.
const shownIn = (field) => (field.type === "textarea" ? field.value.trim() : field.value);
const ENTERS_A_TEXT_AREA = ["insertLineBreak", "insertFromPaste", "insertFromDrop"];

const LINES_OF_A_HISTORY = 8;
const TOO_SOON = 300; // ms

const STEPS = { past: "[data-undo]", future: "[data-redo]" };

export class Controls {
  entered; // the text that the figure should answer: it follows the fields, but typing counts only once it is committed
  #commits = 0;
  #pause;
  #pressed = []; // the keys of buttons, the latest last

  constructor(element, { onTyping, onAct, onCommit, beforePress }) {
    Object.assign(this, { onAct, onCommit });
    this.asks = Boolean(element.querySelector(".toy-question"));
    this.fieldset = element.querySelector("fieldset");
    this.message = element.querySelector(".toy-message");
    this.buttons = element.querySelector(".toy-buttons");
    this.rows = [...element.querySelectorAll(".toy-control")].map((row) => ({
      row,
      name: row.dataset.name,
      slider: row.querySelector("[type=range]"),
      field: row.querySelector("[type=text], textarea, select"),
      ticks: [...row.querySelectorAll("[type=checkbox]")],
    }));
    this.memories = this.rows.filter(({ row }) => "opening" in row.dataset);
    this.firstMemories = Object.fromEntries(this.memories.map(({ name, row }) => [name, row.dataset.opening]));
    this.defaults = this.entered = this.texts();
    this.undo = new Undo(JSON.parse(this.fieldset.dataset.work));
    this.noAnswers = this.undo.rules.answers;
    for (const { name, slider, field, ticks } of this.rows) {
      field.addEventListener("input", ({ inputType }) => {
        delete field.dataset.brief;
        this.undo.note(name, "typed");
        onTyping();
        if (field.type === "textarea" && ENTERS_A_TEXT_AREA.includes(inputType)) this.commit();
      });
      field.addEventListener("paste", (event) => this.#catchPaste(event, name));
      field.addEventListener("keydown", ({ key }) => {
        if (!this.asks || key !== "Enter") return;
        this.commit();
        if (name !== "answer") field.blur(); // so that the keys are the buttons' again
      });
      field.addEventListener("change", async ({ isTrusted }) => {
        if (this.asks && isTrusted && field.type === "text") return; // an answer is scored, so merely leaving its box must not hand it in
        const commits = this.#commits;
        onAct(); // now, since the press may be on a link
        await untilReleased(); // pressing a button takes the focus from a box, and a message might move that button
        if (field.value !== shownIn(field)) field.value = shownIn(field);
        if (commits === this.#commits) this.#send();
      });
      const set = (text) => {
        this.#replace({ [name]: text });
        this.undo.note(name, "set");
        this.commit();
      };
      slider?.addEventListener("input", () => set(slider.value));
      const ticked = () => ticks.filter(({ checked }) => checked).map(({ value }) => value);
      for (const tick of ticks) tick.addEventListener("input", () => set(ticked().join(" ")));
    }
    this.collector = this.rows.find(({ row }) => row.querySelector("[data-choose]"));
    if (this.collector) offerFiles(this.collector.row, (text) => this.#collect(text), (why) => this.announce(why, this.collector.name));
    this.fieldset.addEventListener("click", async ({ target }) => {
      const { key } = target.dataset;
      const way = Object.keys(STEPS).find((steps) => target.matches(STEPS[steps]));
      if (target.ariaDisabled) return;
      if (way) this.enter(this.undo.step(way, this.texts()));
      else if (key) {
        this.#pressed = [...this.#pressed.filter((other) => other !== key), key];
        const wait = beforePress(key);
        if (wait) await wait;
        this.#replace(JSON.parse(target.dataset.preset), key);
      } else return;
      this.commit();
    });
    element.addEventListener("picked", ({ detail }) => {
      this.#replace(detail);
      this.commit();
    });
    // Python applies the line, and writes the text afresh. Strokes that come before its reply add up.
    element.addEventListener("painted", ({ detail: { name, line } }) => {
      const now = this.texts();
      this.undo.painting(now, name);
      this.enter({ [name]: `${now[name]}\n${line}`.trim() });
      this.commit();
    });
  }

  // A box of one line would run a hand history's lines together. In its own box, it replaces the last one.
  #catchPaste(event, name) {
    const history = event.clipboardData.getData("text/plain").replaceAll("\r", "").trim();
    const isLong = history.split("\n", LINES_OF_A_HISTORY).length === LINES_OF_A_HISTORY;
    const isHistory = isLong && "history" in this.defaults && (event.target.type === "text" || name === "history");
    if (!isHistory && name !== this.collector?.name) return;
    event.preventDefault();
    if (this.collector) return this.#collect(history);
    this.#replace({ history, filled: "" });
    this.undo.note("history", "typed");
    this.commit();
  }

  // It goes after what is there, wherever the caret is, unless all of that is selected.
  #collect(text) {
    const { name, field } = this.collector;
    const isSelected = field === document.activeElement && field.selectionEnd - field.selectionStart === field.value.length;
    this.#replace({ [name]: `${isSelected ? "" : field.value}\n\n${text}`.trim() });
    this.undo.note(name, "typed");
    this.commit();
  }

  commit() {
    this.onAct();
    return this.#send();
  }

  #send() {
    this.dropWaitingText();
    this.entered = this.texts();
    return this.onCommit();
  }

  // Text that waits for the end of a press need not be entered after all.
  dropWaitingText() {
    this.#commits++;
  }

  texts(rows = this.rows) {
    return Object.fromEntries(rows.map((row) => [row.name, textOf(row)]));
  }

  holds(texts) {
    return this.rows.every((row) => textOf(row) === (texts[row.name] ?? textOf(row)));
  }

  // What a history entry keeps. All its text is entered on a return, but an answer only as it was last `checked`.
  get state() {
    const checked = Object.fromEntries(Object.keys(this.noAnswers).map((name) => [name, this.entered[name]]));
    return { texts: this.texts(), checked, undo: structuredClone(this.undo.state) };
  }

  set state({ texts, checked, undo }) {
    this.undo.state = structuredClone(undo);
    this.enter(texts);
    this.entered = { ...this.entered, ...checked };
  }

  // A link never gives an answer, a score or a file of hands, though older ones carry the first two.
  withoutPrivate(texts) {
    const isPrivate = (name) => this.rows.some((row) => row.name === name && "private" in row.row.dataset);
    return Object.fromEntries(Object.entries(texts).filter(([name]) => !isPrivate(name)));
  }

  takeLink(texts, usual) {
    this.#replace(texts);
    for (const { name } of this.rows) if (texts[name] !== usual[name]) this.undo.note(name, "linked");
  }

  // Every reply, even a refusal, may fill in the form. Returns `asked` as filled in. Undo goes back to before the reader
  // changed the `causes`, or they would fill it in again.
  takeFilling({ filled = {}, causes = [], accounts = {} }, asked, earlier) {
    for (const { name, row } of this.rows) showAccount(row, accounts[name]);
    const now = this.texts();
    const texts = Object.fromEntries(Object.entries(filled).filter(([name]) => now[name] === asked[name]));
    if (!Object.keys(texts).length) return asked;
    this.undo.replacing({ ...now, ...Object.fromEntries(causes.map((name) => [name, earlier[name]])) }, { ...now, ...texts });
    for (const name of causes) this.undo.note(name, "built");
    this.enter(texts);
    return { ...asked, ...texts };
  }

  // A control that has changed since `asked` was sent is left alone.
  takeReply({ texts, brief, hidden, buttons }, asked) {
    for (const row of this.rows.filter(({ name }) => name in texts && name in asked)) {
      const { name } = row;
      if (texts[name] && texts[name] !== asked[name]) this.undo.note(name, "built");
      if (this.entered[name] === asked[name]) this.entered = { ...this.entered, [name]: texts[name] };
      if (textOf(row) === asked[name]) write(row, texts[name], brief[name]);
    }
    this.hide(hidden);
    this.#offer(buttons);
  }

  #replace(texts, key) {
    this.undo.replacing(this.texts(), texts, key);
    this.enter(texts);
  }

  // As if typed and committed, but with no word to Python. Controls that `texts` does not name are left alone.
  enter(texts) {
    const rows = this.rows.filter(({ name }) => name in texts);
    for (const row of rows) write(row, texts[row.name], texts[row.name].trim());
    this.entered = { ...this.entered, ...this.texts(rows) };
    for (const way in STEPS) this.fieldset.querySelector(STEPS[way]).hidden = !this.undo.state[way].length;
  }

  // A button keeps its element, and so the focus, for as long as its key is on offer.
  #offer(wanted) {
    const old = new Map([...this.buttons.children].map((button) => [button.dataset.key, button]));
    const hadFocus = this.buttons.contains(document.activeElement);
    for (const [key, button] of old) if (!wanted.some((other) => other.key === key)) button.remove();
    wanted.forEach(({ key, label, sets, shortcut }, i) => {
      const button = old.get(key) ?? document.createElement("button");
      if (button !== this.buttons.children[i]) this.buttons.insertBefore(button, this.buttons.children[i] ?? null);
      if (button.textContent !== label) Object.assign(button, { type: "button", textContent: label });
      if (shortcut) button.setAttribute("aria-keyshortcuts", shortcut);
      Object.assign(button.dataset, { key, preset: JSON.stringify(sets) });
    });
    // If the focused button has gone, a new one takes over: of several, the one that the reader chose last time.
    if (hadFocus && !this.buttons.contains(document.activeElement)) {
      const added = [...this.buttons.children].filter((button) => !old.has(button.dataset.key));
      const recency = (button) => this.#pressed.indexOf(button.dataset.key);
      added.sort((a, b) => recency(b) - recency(a))[0]?.focus({ preventScroll: true });
    }
  }

  // A press that comes this soon after a deal was meant for the last hand.
  pauseActions() {
    const actions = this.buttons.querySelectorAll("[aria-keyshortcuts]:not([data-key=new])");
    for (const button of actions) button.ariaDisabled = "true";
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => actions.forEach((button) => (button.ariaDisabled = null)), TOO_SOON);
  }

  hide(names) {
    for (const { name, row } of this.rows) row.hidden = names.includes(name);
  }

  // The message goes under the field at fault or, if none is, under all of them.
  announce(message, atFault) {
    for (const { name, field } of this.rows) field.ariaInvalid = name === atFault ? "true" : null;
    const place = this.rows.find(({ name }) => name === atFault)?.row ?? this.fieldset;
    if (place.nextSibling !== this.message) place.after(this.message);
    this.message.textContent = message;
  }
}

function write({ slider, field, ticks }, exact, brief = exact) {
  Object.assign(field.dataset, { exact, brief });
  if (shownIn(field) !== brief) field.value = brief;
  if (slider && slider.value !== exact) slider.value = exact;
  for (const tick of ticks) tick.checked = exact.split(" ").includes(tick.value);
}
