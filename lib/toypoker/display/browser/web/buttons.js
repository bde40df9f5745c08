// A figure's row of buttons, which a chart may change. A button keeps its meaning for as long as it is on the page.
export class Buttons {
  #pressed = []; // keys, the latest last

  constructor(place) {
    this.place = place;
    place.addEventListener("click", ({ target }) => {
      this.#pressed = [...this.#pressed.filter((key) => key !== target.dataset.key), target.dataset.key];
    });
  }

  offer(wanted) {
    const old = new Map([...this.place.children].map((button) => [button.dataset.key, button]));
    const hadFocus = this.place.contains(document.activeElement);
    for (const [key, button] of old) if (!wanted.some((other) => other.key === key)) button.remove();
    const added = [];
    wanted.forEach(({ key, label, sets }, i) => {
      let button = old.get(key);
      if (!button) {
        button = Object.assign(document.createElement("button"), { type: "button" });
        added.push(this.place.insertBefore(button, this.place.children[i] ?? null));
      }
      if (button.textContent !== label) button.textContent = label;
      Object.assign(button.dataset, { key, preset: JSON.stringify(sets) });
    });
    // If the focused button has gone, a new one takes over: of several, the one that the reader chose last time.
    if (hadFocus && !this.place.contains(document.activeElement)) {
      const recency = (button) => this.#pressed.indexOf(button.dataset.key);
      added.toSorted((a, b) => recency(b) - recency(a))[0]?.focus({ preventScroll: true });
    }
  }
}
