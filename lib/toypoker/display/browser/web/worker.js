// Runs the library's own figure code in Pyodide, off the page's thread.
import createPyodideModule from "./vendor/pyodide/pyodide.asm.js";
import { loadPyodide } from "./vendor/pyodide/pyodide.js";

const SNAPSHOT = new URL("snapshot", import.meta.url).href;
const LANGUAGE = self.name; // the page's language, unless that is English
const CACHE = `toypoker ${new URL("..", import.meta.url).pathname}${LANGUAGE}`;
let unsavedSnapshot = null;
const parts = new Map();

// Python's memory just after start-up is kept in the browser, so that later pages skip the start-up.
async function loadSnapshot() {
  const stored = await (await caches.open(CACHE)).match(SNAPSHOT);
  return stored?.arrayBuffer();
}

async function saveSnapshot() {
  const bytes = unsavedSnapshot;
  if (!bytes) return;
  unsavedSnapshot = null;
  await caches.delete(CACHE); // that of an earlier build
  await (await caches.open(CACHE)).put(SNAPSHOT, new Response(bytes));
}

async function startPython(snapshot) {
  const words = LANGUAGE && !snapshot && archive(LANGUAGE); // a snapshot has read them already
  const pyodide = await loadPyodide({
    indexURL: new URL("vendor/pyodide/", import.meta.url).href,
    stdLibURL: new URL("python.zip", import.meta.url).href, // with the library's core in it: see site/bundle.py
    lockFileURL: new URL("pyodide-lock.json", import.meta.url).href,
    createPyodideModule,
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
  });
  if (words) {
    pyodide.unpackArchive(await words, "zip", { extractDir: "/words" });
    pyodide.runPython(`import sys, toypoker; sys.path.append("/words"); toypoker.use_language("${LANGUAGE}")`);
  }
  if (!snapshot) {
    pyodide.runPython("import toypoker.display.browser.worker");
    unsavedSnapshot = pyodide.makeMemorySnapshot();
  }
  const library = pyodide.pyimport("toypoker.display.browser.worker");
  library.use_files(fetchPrepared);
  return { pyodide, library };
}

// Each part is loaded once. If that fails, the next request downloads it again.
async function once(part, load) {
  if (!parts.has(part)) parts.set(part, load());
  await parts.get(part).catch((error) => {
    parts.delete(part);
    throw error;
  });
}

// See site/bundle.py.
async function archive(name) {
  const response = await fetch(new URL(`${name}.zip`, import.meta.url));
  if (!response.ok) throw new Error(`${name}.zip did not load`);
  return new Uint8Array(await response.arrayBuffer());
}

// NumPy is fetched when Python first misses it, and HiGHS when it misses SciPy. Other figures are answered meanwhile.
async function answer({ job, figure, texts, needsLp }) {
  const [chapter] = figure.split(".");
  await once(chapter, async () => {
    const [bytes, { pyodide, library }] = await Promise.all([archive(`chapters/${chapter}`), python]);
    pyodide.FS.writeFile(`/${chapter}.zip`, bytes);
    library.use_archive(`/${chapter}.zip`);
  });
  const { pyodide, library } = await python;
  const loaders = {
    HiGHS: async () => library.use_highs(await (await import("./highs.js")).loadSolver()),
    NumPy: async () => {
      pyodide.unpackArchive(await archive("numpy"), "zip", { extractDir: "/numpy" });
      pyodide.runPython("import sys; sys.path.append('/numpy')");
    },
  };
  if (needsLp) await once("HiGHS", loaders.HiGHS);
  for (const missed = new Set(); ; ) {
    try {
      return library[job](figure, texts);
    } catch (error) {
      const part = error.message.includes("named 'scipy") ? "HiGHS" : "NumPy";
      if (error.type !== "ModuleNotFoundError" || missed.has(part)) throw error;
      missed.add(part);
      await once(part, loaders[part]);
    }
  }
}

// Python cannot wait for a promise. Blocking is harmless here, off the page's thread.
function fetchPrepared(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`prepared/${name}`, import.meta.url), false);
  request.send();
  if (request.status !== 200) throw new Error(`${name} did not load`);
  return request.responseText;
}

// Storage may be absent, full or forbidden, or its snapshot may not start. Python then starts the slow way.
const python = loadSnapshot()
  .then((snapshot) => snapshot && startPython(snapshot))
  .catch(() => null)
  .then((started) => started ?? startPython());
python.catch(reportError);

// Many file servers do not know .wasm, and browsers refuse it under any other type.
// A response that is right stays as it is, so that the browser may keep its compiled code.
async function asWasm(pending) {
  const [response, type] = [await pending, "application/wasm"];
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { status: response.status, headers: { "Content-Type": type } });
}

// Pyodide only logs a failure of its WebAssembly, and then never answers. The page has to hear of it.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (response, ...rest) =>
  instantiate(asWasm(response), ...rest).catch((error) => {
    if (!parts.has("HiGHS")) reportError(error);
    throw error;
  });

self.onmessage = async ({ data }) => {
  if (data.saveSnapshot) return saveSnapshot().catch(() => {});
  if ("journal" in data) return (await python).library.use_journal(data.journal);
  try {
    self.postMessage({ id: data.id, reply: await answer(data) });
  } catch (error) {
    self.postMessage({ id: data.id, error: String(error) });
  }
};
