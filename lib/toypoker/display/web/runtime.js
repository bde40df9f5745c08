// The page's one worker, behind promises.
export class Runtime {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #pending = new Map();
  #nextId = 0;
  #broken = null;

  constructor() {
    this.#worker.onmessage = ({ data: { id, reply, error } }) => {
      const { resolve, reject } = this.#pending.get(id);
      this.#pending.delete(id);
      if (error) reject(new Error(error));
      else resolve(JSON.parse(reply));
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#broken = new Error(event.message ?? "the worker did not load");
      for (const { reject } of this.#pending.values()) reject(this.#broken);
    };
  }

  render(figure, texts, needsLp) {
    if (this.#broken) return Promise.reject(this.#broken);
    const id = this.#nextId++;
    this.#worker.postMessage({ id, figure, texts: JSON.stringify(texts), needsLp });
    return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }));
  }

  prepareNextVisit() {
    this.#worker.postMessage({ saveSnapshot: true });
  }
}
