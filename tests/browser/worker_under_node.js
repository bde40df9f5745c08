// Runs the built site's own worker.js with no browser: node worker_under_node.js FOLDER
// Each line of input lists the requests of one page, which gets a new Python. Each line of output has its replies.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { argv, stdin, stdout } = process;
const worker = pathToFileURL(`${argv[2]}/worker.js`);
const { Response } = globalThis; // Node loads it on first use, and must still know then that it is Node
const stored = new Map();
let fetched;

function read(address) {
  fetched.add(basename(String(address)));
  return readFileSync(new URL(address));
}

const cache = {
  match: async (key) => (stored.has(key) ? new Response(stored.get(key)) : undefined),
  put: async (key, response) => stored.set(key, await response.arrayBuffer()),
};

// As much of a browser's worker as the site uses.
Object.assign(globalThis, {
  self: globalThis,
  location: worker,
  WorkerGlobalScope: Object,
  caches: { open: async () => cache, delete: async () => stored.clear() },
  fetch: async (address) => new Response(read(address)),
  reportError(error) {
    throw error;
  },
  XMLHttpRequest: class {
    status = 200;
    open(method, address) {
      this.responseText = read(address).toString();
    }
    send() {}
  },
});
console.log = console.error; // the output is for replies

// Pyodide and HiGHS would see that this is Node, and load in a way that no reader's browser does.
Object.defineProperty(process.versions, "node", { value: undefined });

async function finishedReply({ figure, texts, needsLp }) {
  for (;;) {
    const { reply, error } = await new Promise((resolve) => {
      self.postMessage = resolve;
      self.onmessage({ data: { job: "render", figure, texts: JSON.stringify(texts), needsLp } });
    });
    if (error) return { error };
    const parsed = JSON.parse(reply);
    if (!parsed.unfinished) return parsed;
    texts = parsed.texts;
  }
}

let pages = 0;
for await (const line of createInterface(stdin)) {
  fetched = new Set();
  await import(`${worker}?${pages++}`);
  const replies = [];
  for (const request of JSON.parse(line)) replies.push(await finishedReply(request));
  await self.onmessage({ data: { saveSnapshot: true } });
  stdout.write(`${JSON.stringify({ replies, fetched: [...fetched] })}\n`);
}
