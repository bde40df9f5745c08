// The steps of Undo. What counts as work is in the `rules`, which display/undo.py works out, and explains.
export class Undo {
  state = { effort: {}, past: [], future: [] };

  constructor(rules) {
    this.rules = rules;
  }

  note(name, how) {
    this.state.effort[name] = this.rules.worth[name][how] ?? this.state.effort[name];
  }

  replacing(now, texts, key) {
    const { state, rules } = this;
    if (key && rules.only_after && key !== rules.only_after) return;
    this.#add(this.#ifLost(now, texts));
    for (const name in texts) if (texts[name] !== now[name]) delete state.effort[name];
  }

  // A stroke is easily made by mistake, so each is a step, whatever it changes. Only the website has them.
  painting(now, name) {
    this.#add([{ texts: now, effort: { ...this.state.effort } }]);
    this.note(name, "typed");
  }

  #add(steps) {
    const { state, rules } = this;
    const isKept = JSON.stringify(steps[0]?.texts) === JSON.stringify(state.past.at(-1)?.texts);
    if (steps.length && !isKept) state.past = [...state.past, ...state.future.splice(0), ...steps].slice(-rules.most_steps);
  }

  step(from, now) {
    const then = this.state[from].pop();
    this.state[from === "past" ? "future" : "past"].push(...this.#ifLost(now, then.texts));
    this.state.effort = { ...then.effort };
    return then.texts;
  }

  #ifLost(now, others) {
    const [{ worth, answers, enough }, { effort }] = [this.rules, this.state];
    const lost = Object.keys(others).filter((name) => now[name]?.trim() && now[name] !== others[name]);
    const work = lost.reduce((sum, name) => sum + (effort[name] ?? worth[name].given ?? 0), 0);
    return work >= enough ? [{ texts: { ...now, ...answers }, effort: { ...effort } }] : [];
  }
}
