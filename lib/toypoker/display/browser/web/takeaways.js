// What a reader can take from a live figure: its link, a sheet of paper, its picture, its Python, and its results.
import { copy, download, embed, savePicture } from "./elsewhere.js";
import { savedInFile } from "./journal.js";
import { LONGEST_ADDRESS, keepInAddress, pointAddressAt } from "./keeping.js";
import { linkTo } from "./link.js";
import { isFullScreen, print } from "./views.js";

// What each kind of button says when it has to wait, or cannot go on.
const COPYING = {
  refused: say("Nothing was copied."),
  loading: say("The figure is still loading, so nothing was copied. Try again in a moment."),
};
const SAVING = {
  refused: say("Nothing was saved."),
  loading: say("The figure is still loading, so nothing was saved. Try again in a moment."),
};
const PRINTING = {
  refused: say("Nothing was printed."),
  loading: say("The figure is still loading, so nothing was printed. Try again in a moment."),
  waiting: say("It will be printed when the answer is ready."),
  calledOff: say("The values changed, so nothing was printed."),
};

const WITHOUT_HANDS = say("Link copied, with your settings but none of your hands or codes. A link in a table's row can be shared too.");

export function offerTakeaways(explorable) {
  const { element, controls } = explorable;
  const offer = (button, words, action) =>
    element.addEventListener("click", ({ target }) => target.matches(button) && explorable.whenCurrent(words, () => action(target)));
  const tell = async (message) => controls.announce(await message);
  offer("[data-picture]", SAVING, ({ dataset }) => tell(savePicture(element, dataset.picture)));
  offer("[data-embed]", COPYING, () => tell(embed(element, linkTo(element.id, explorable.reply.linked, true))));
  offer("[data-handout]", COPYING, () => copyNote(explorable, ".toy-handout > :is(a, code)", "Copied. Paste it into a message."));
  offer("[data-link]", COPYING, () => copyLink(explorable));
  offer("[data-print]", PRINTING, () => print(element));
  offer("[data-code]", COPYING, () => copyNote(explorable, ".toy-code", say("Python copied.")));
  offer("[data-hands]", COPYING, () => copyNote(explorable, ".toy-hands", say("Range copied.")));
  offer("[data-save]", SAVING, () => saveRows(explorable));
}

async function copyLink({ element, controls, reply }) {
  const [id, alone] = [element.id, isFullScreen(element)];
  const link = linkTo(id, reply.linked, alone);
  if (link.length > LONGEST_ADDRESS) return controls.announce(say("These values are too long for a link. Nothing was copied."));
  keepInAddress(id, reply.linked);
  pointAddressAt(id, alone);
  const isPersonal = controls.collector?.field.value || reply.linked.question?.startsWith("mine.");
  const copied = isPersonal ? WITHOUT_HANDS : say("Link copied. It opens this figure at these values.");
  if (await copy(link)) controls.announce(copied);
  else controls.announce(say("The browser would not copy it, so here is the link: {link}", { link }));
}

async function copyNote({ notes, controls }, part, copied) {
  const note = notes.querySelector(part);
  if (!note) return controls.announce(say("There is no result for these values yet. Nothing was copied."));
  if (await copy(note.textContent)) return controls.announce(copied);
  note.hidden = false;
  controls.announce(say("The browser would not copy it. Select its text, and copy that."));
}

async function saveRows(explorable) {
  const { element, controls, reply } = explorable;
  if (!reply.saves) return controls.announce(say("There is no result for these values yet. Nothing was saved."));
  controls.announce(say("Writing the file…"));
  try {
    controls.announce(download(new Blob([await explorable.ask(reply.texts, "export")], { type: "text/csv" }), `${element.id}.csv`));
    if (explorable.hasJournal) savedInFile();
  } catch (error) {
    console.warn(`The figure ${element.id} could not be saved:`, error);
    controls.announce(say("The book has a fault, and nothing was saved."));
  }
}
