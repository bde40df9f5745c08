// The reader's progress, as lines that only Python reads. Each visit adds to a key of its own in localStorage, and
// reads them all. So two tabs never write the same key, and neither can lose the other's answers.
import { download } from "./elsewhere.js";
import { keepFigure, keptFigure } from "./keeping.js";

const PREFIX = "toypoker progress ";
const own = `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
const WARNING = say("This browser's storage is full or blocked, so your latest answers are only in this tab.");
const ADVICE = say("Save them to a file before you leave. You can load it on the trainer's page.");

// Lines that localStorage would not take. The tab's own storage has them too, if it can, and so does its history entry.
let { lines: homeless = "", inFile = false } = stored(() => JSON.parse(sessionStorage[PREFIX])) ?? keptFigure(PREFIX) ?? {};
let text = null;

// Fires "change" when another tab or figure has written.
export const journal = new EventTarget();

function stored(action) {
  try {
    return action(Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)));
  } catch {
    return null;
  }
}

export const journalText = () => (text ??= (stored((keys) => keys.map((key) => localStorage[key]).join("\n")) ?? "") + homeless);

export function writeJournal({ adds, erases }, by) {
  if (erases) stored((keys) => keys.forEach((key) => localStorage.removeItem(key)));
  const lines = erases ? "" : homeless + adds;
  const isKept = !lines || stored(() => (localStorage[own] = (localStorage[own] ?? "") + lines));
  text = erases || text === null ? null : text + adds;
  if (homeless || !isKept) {
    [homeless, inFile] = [isKept ? "" : lines, false];
    keepHomeless();
  }
  journal.dispatchEvent(new CustomEvent("change", { detail: by }));
}

export function savedInFile() {
  inFile = true;
  keepHomeless();
}

const warning = Object.assign(document.createElement("p"), { className: "toy-message", role: "alert" });
const rescue = Object.assign(document.createElement("button"), { type: "button", textContent: say("Save them") });
rescue.addEventListener("click", () => {
  download(new Blob([journalText()], { type: "text/csv" }), "train-progress.csv");
  savedInFile();
});
warning.append(WARNING, " ", ADVICE, " ", rescue);

function keepHomeless() {
  keepFigure(PREFIX, { lines: homeless, inFile });
  stored(() => (sessionStorage[PREFIX] = JSON.stringify({ lines: homeless, inFile })));
  if (!homeless) warning.remove();
}

export function warnOfStorage(figure) {
  if (homeless && !figure.contains(warning)) figure.querySelector(".toy-notes").after(warning);
}

function reread() {
  text = null;
  journal.dispatchEvent(new Event("change"));
}

addEventListener("popstate", () => homeless && keepHomeless()); // Back has come to an entry that may have fewer
addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && reread());
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  homeless = stored(() => JSON.parse(sessionStorage[PREFIX]).lines) ?? homeless;
  reread();
});
addEventListener("beforeunload", (event) => homeless && !inFile && event.preventDefault());
