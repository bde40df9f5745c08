// Where replies come from: the page's one worker and, while that is on its way, the files of site/replies.py.
class Runtime {
  #worker;
  #pending = new Map();
  #nextId = 0;
  #broken = null;
  #journal; // as the worker has it

  constructor() {
    this.#start();
  }

  #start() {
    [this.#broken, this.#journal] = [null, ""];
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: EDITION });
    this.#worker.onmessage = ({ data: { id, reply, error } }) => {
      const request = this.#pending.get(id);
      this.#pending.delete(id);
      if (error) request?.reject(new Error(error));
      else request?.resolve(JSON.parse(reply));
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#broken = new Error(event.message ?? "the worker did not load");
      this.#worker.terminate();
      for (const { reject } of this.#pending.values()) reject(this.#broken);
      this.#pending.clear();
    };
  }

  // A worker that still runs is kept: with no network, a new one could not start.
  revive() {
    if (this.#broken) this.#start();
  }

  // `job` is a function of worker.py: "render" or "export".
  ask(job, figure, texts, needsLp) {
    if (this.#broken) return Promise.reject(this.#broken);
    const id = this.#nextId++;
    this.#worker.postMessage({ id, job, figure, texts: JSON.stringify(texts), needsLp });
    return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }));
  }

  // It may be long, so it is sent only when it has changed.
  useJournal(journal) {
    if (journal !== this.#journal) this.#worker.postMessage({ journal: (this.#journal = journal) });
  }

  prepareNextVisit() {
    this.#worker.postMessage({ saveSnapshot: true });
  }
}

export const runtime = new Runtime();

const files = new Map();

// A file that fails only costs time, since Python will answer.
function load(name) {
  const address = new URL(`replies/${EDITION && `${EDITION}/`}${name}`, import.meta.url);
  if (!files.has(name)) files.set(name, fetch(address).then((found) => found.json()).catch(() => null));
  return files.get(name);
}

export const earlyReplies = (figure) => load(`${figure}.json`);
export const same = (texts, others) => Object.entries(texts).every(([name, text]) => others[name] === text);

export async function earlyReply(figure, texts) {
  const found = (await earlyReplies(figure))?.find((listed) => same(texts, listed.texts));
  return found && load(found.file);
}
