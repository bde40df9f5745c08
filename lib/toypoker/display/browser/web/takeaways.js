// What a reader can take from a live figure: its link, a sheet of paper, its Python, its range and its rows.
import { isFullScreen } from "./fullscreen.js";
import { LONGEST_ADDRESS, keepInAddress, pointAddressAt } from "./keeping.js";
import { linkTo } from "./link.js";
import { print } from "./printing.js";

export function offerTakeaways(explorable) {
  const offer = (button, done, action) =>
    explorable.element.querySelector(button)?.addEventListener("click", () => explorable.whenCurrent(done, action));
  offer("[data-link]", "copied", () => copyLink(explorable));
  offer("[data-print]", "printed", () => explorable.whenFinished("printed", () => print(explorable.element)));
  offer("[data-code]", "copied", () => copyNote(explorable, ".toy-code", "Python"));
  offer("[data-hands]", "copied", () => copyNote(explorable, ".toy-hands", "Range"));
  offer("[data-save]", "saved", () => saveRows(explorable));
}

async function copyLink({ element, controls, reply }) {
  const [id, alone] = [element.id, isFullScreen(element)];
  const link = linkTo(id, reply.linked, alone);
  if (link.length > LONGEST_ADDRESS) return controls.say("These values are too long for a link. Nothing was copied.");
  keepInAddress(id, reply.linked);
  pointAddressAt(id, alone);
  try {
    await navigator.clipboard.writeText(link);
    controls.say("Link copied. It opens this figure at these values.");
  } catch {
    controls.say(`The browser would not copy it, so here is the link: ${link}`);
  }
}

async function copyNote({ notes, controls }, part, name) {
  const note = notes.querySelector(part);
  if (!note) return controls.say("There is no result for these values yet. Nothing was copied.");
  try {
    await navigator.clipboard.writeText(note.textContent);
    controls.say(`${name} copied.`);
  } catch {
    controls.say("The browser would not copy it. Click its text, beside the picture, to select it.");
  }
}

async function saveRows(explorable) {
  const { element, controls, reply } = explorable;
  if (!reply.saves) return controls.say("There is no result for these values yet. Nothing was saved.");
  controls.say("Writing the file…");
  try {
    const href = URL.createObjectURL(new Blob([await explorable.ask(reply.texts, "export")], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: `${element.id}.csv` }).click();
    controls.say(`Saved as ${element.id}.csv.`);
  } catch (error) {
    console.warn(`The figure ${element.id} could not be saved:`, error);
    controls.say("The book has a fault, and nothing was saved.");
  }
}
