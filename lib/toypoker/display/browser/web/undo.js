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
    const steps = this.#ifLost(now, texts);
    if (steps.length) state.past = [...state.past, ...state.future.splice(0), ...steps].slice(-rules.most_steps);
    for (const name in texts) if (texts[name] !== now[name]) delete state.effort[name];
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
