// Runs the library's own figure code in Pyodide, off the page's thread.
import { loadSnapshot, saveSnapshot } from "./snapshot.js";
import createPyodideModule from "./vendor/pyodide/pyodide.asm.js";
import { loadPyodide } from "./vendor/pyodide/pyodide.js";

let unsavedSnapshot = null;
let highs = null;
let numpy = null;
const chapters = new Map();

async function startPython(snapshot) {
  const pyodide = await loadPyodide({
    indexURL: new URL("vendor/pyodide/", import.meta.url).href,
    stdLibURL: new URL("python.zip", import.meta.url).href, // with the library's core in it: see site/bundle.py
    lockFileURL: new URL("pyodide-lock.json", import.meta.url).href,
    createPyodideModule,
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
  });
  if (!snapshot) {
    pyodide.runPython("import toypoker.display.browser.worker");
    unsavedSnapshot = pyodide.makeMemorySnapshot();
  }
  const library = pyodide.pyimport("toypoker.display.browser.worker");
  library.use_files(fetchPrepared);
  return { pyodide, library };
}

async function startNumpy(pyodide) {
  try {
    const response = await fetch(new URL("numpy.zip", import.meta.url)); // see site/bundle.py
    if (!response.ok) throw new Error("NumPy did not load");
    pyodide.unpackArchive(await response.arrayBuffer(), "zip", { extractDir: "/numpy" });
    pyodide.runPython("import sys; sys.path.append('/numpy')");
  } catch (error) {
    numpy = null; // the next request downloads it again
    throw error;
  }
}

async function startChapter(name) {
  try {
    const response = await fetch(new URL(`chapters/${name}.zip`, import.meta.url)); // see site/bundle.py
    if (!response.ok) throw new Error(`${name}.zip did not load`);
    const [archive, { pyodide, library }] = await Promise.all([response.arrayBuffer(), python]);
    pyodide.FS.writeFile(`/${name}.zip`, new Uint8Array(archive));
    library.use_archive(`/${name}.zip`);
  } catch (error) {
    chapters.delete(name); // the next request downloads it again
    throw error;
  }
}

// NumPy is fetched when Python first misses it. Other figures are answered while it comes.
async function answer({ job, figure, texts, needsLp }) {
  const [chapter] = figure.split(".");
  if (!chapters.has(chapter)) chapters.set(chapter, startChapter(chapter));
  await chapters.get(chapter);
  const { pyodide, library } = await python;
  if (needsLp) await (highs ??= startHighs(library.use_highs));
  try {
    return library[job](figure, texts);
  } catch (error) {
    if (error.type !== "ModuleNotFoundError") throw error;
    await (numpy ??= startNumpy(pyodide));
    return library[job](figure, texts);
  }
}

async function startHighs(useHighs) {
  try {
    useHighs(await (await import("./highs.js")).loadSolver());
  } catch (error) {
    highs = null; // the next request downloads it again
    throw error;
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

// A stored snapshot that will not start is replaced by a fresh one.
const python = loadSnapshot().then((snapshot) =>
  snapshot ? startPython(snapshot).catch(() => startPython()) : startPython(),
);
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
    if (!highs) reportError(error);
    throw error;
  });

self.onmessage = async ({ data }) => {
  if (data.saveSnapshot) {
    if (unsavedSnapshot) await saveSnapshot(unsavedSnapshot);
    unsavedSnapshot = null;
    return;
  }
  try {
    self.postMessage({ id: data.id, reply: await answer(data) });
  } catch (error) {
    self.postMessage({ id: data.id, error: String(error) });
  }
};
