// Undo, for a change that replaces the reader's work. display/jupyter/undo.py has the same rules.
// A text that was typed, or hands that were played, are worth a step. So are three settings that were made by hand.
// Anything less is none, so no number of presets or drags comes between the reader and their work.
export const SET = 1;
export const TYPED = 3;
const MOST_STEPS = 30;

export class Undo {
  #effort = {}; // for each control that holds the reader's own text
  #past = [];
  #future = [];

  // `records` names the memories that hold play, which is work however it came there.
  constructor(element, controls, records) {
    Object.assign(this, { controls, records });
    this.buttons = ["[data-undo]", "[data-redo]"].map((hook) => element.querySelector(hook));
    this.buttons[0].addEventListener("click", () => this.#step(this.#past, this.#future));
    this.buttons[1].addEventListener("click", () => this.#step(this.#future, this.#past));
  }

  get state() {
    return { effort: { ...this.#effort }, past: [...this.#past], future: [...this.#future] };
  }

  set state({ effort = {}, past = [], future = [] }) {
    [this.#effort, this.#past, this.#future] = [{ ...effort }, [...past], [...future]];
    this.#offer();
  }

  note(name, effort) {
    this.#effort[name] = effort;
  }

  // Call it before the controls take `texts`. What could be redone is work too, so it joins the steps.
  replacing(texts) {
    const now = this.#now();
    if (this.#losesWork(now, texts)) {
      this.#past = [...this.#past, ...this.#future.splice(0), now].slice(-MOST_STEPS);
      this.#offer();
    }
    for (const [name, text] of Object.entries(texts)) if (text !== now.texts[name]) delete this.#effort[name];
  }

  // An answer is left out, since entering it would score it.
  #now() {
    return { texts: { ...this.controls.texts(), ...this.controls.noAnswers }, effort: { ...this.#effort } };
  }

  #losesWork({ texts, effort }, replacements) {
    const lost = Object.keys(replacements).filter((name) => texts[name]?.trim() && texts[name] !== replacements[name]);
    return lost.reduce((sum, name) => sum + (this.records.includes(name) ? TYPED : (effort[name] ?? 0)), 0) >= TYPED;
  }

  #step(from, to) {
    const [now, then] = [this.#now(), from.pop()];
    if (this.#losesWork(now, then.texts)) to.push(now);
    this.#effort = { ...then.effort };
    this.#offer();
    this.controls.enter(then.texts);
    this.controls.commit();
  }

  #offer() {
    [this.buttons[0].hidden, this.buttons[1].hidden] = [!this.#past.length, !this.#future.length];
  }
}
