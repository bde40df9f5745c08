// What a reader did outlasts a reload or Back. The address has the values that are drawn, and its history entry the
// text of the controls, readable or not, with the steps of Undo. Played hands last as long as the tab does.
import { figuresIn, readLink, textsIn, withTexts, writeLink } from "./link.js";

export const LONGEST_ADDRESS = 1_000_000; // browsers open little more
const GAP = 400; // Safari allows 100 changes of address in 30 seconds
const BURST = 20;
const MEMORIES = `toypoker ${PAGE}`;

let link = readLink(location);
// A visit begins when a page or a link is opened. The history entries of jumps within the page belong to the same one.
let visit = keptVisit() ?? visitInAnotherLanguage() ?? newVisit({});
let nextTurn = -Infinity;
let timer = null;

// Fires "visit" when the figures may have other values to show, and "place" when another may have the screen.
export const moves = new EventTarget();

export const currentLink = () => link;

const only = (names, texts) => Object.fromEntries(Object.entries(texts).filter(([name]) => name in names));

// What this visit opens a figure with. `usual` is the defaults with the tab's memories, and `linked` is that with the
// link's values. If the reader has been here before, `kept` is what they left. Later hands and scores win over both.
export function opening(id, controls) {
  const { defaults, firstMemories, noAnswers } = controls;
  const memories = only(firstMemories, keptMemories());
  const later = Object.fromEntries(Object.entries(memories).filter(([name, text]) => visit.memories[name] !== text));
  const { texts, damage } = textsIn(link, id);
  const inAddress = controls.withoutPrivate({ ...texts, ...only(texts, later) });
  const usual = { ...defaults, ...firstMemories, ...memories };
  const own = Object.keys(texts).length ? only(defaults, { example: "given" }) : {}; // a link's values are no example
  let kept = visit.figures[id];
  if (kept && Object.entries(later).some(([name, text]) => kept.texts[name] !== text)) {
    kept = { ...kept, texts: { ...kept.texts, ...later, ...noAnswers }, checked: noAnswers };
  }
  return { usual, linked: { ...usual, ...own, ...inAddress, ...later }, inAddress, damage, kept };
}

export const keptFigure = (id) => visit.figures[id];

export function keepFigure(id, record) {
  visit.figures[id] = record;
  writeSoon();
}

export function keepInAddress(id, texts) {
  const whole = withTexts(link, id, texts);
  link = writeLink(whole).length <= LONGEST_ADDRESS ? whole : withTexts(link, id, {});
  writeSoon();
}

export function pointAddressAt(anchor, alone) {
  if (anchor === link.anchor && alone === link.alone) return;
  link = { ...link, anchor, alone };
  writeSoon();
}

// Storage may be full or forbidden. The history entry still has the hands.
function keptMemories() {
  try {
    return JSON.parse(sessionStorage.getItem(MEMORIES)) ?? {};
  } catch {
    return {};
  }
}

export function keepMemories(texts) {
  try {
    sessionStorage.setItem(MEMORIES, JSON.stringify({ ...keptMemories(), ...texts }));
    Object.assign(visit.memories, texts);
  } catch {
    // see above
  }
}

function keptVisit() {
  return history.state?.figures ? structuredClone(history.state) : null;
}

// The switch leaves it here, since no link holds a reader's own hands, or text that is not yet entered.
function visitInAnotherLanguage() {
  try {
    const left = JSON.parse(sessionStorage.getItem(`toypoker switch ${location.pathname}`));
    sessionStorage.removeItem(`toypoker switch ${location.pathname}`);
    return left;
  } catch {
    return null;
  }
}

function newVisit(figures) {
  return { id: Math.random(), figures, memories: keptMemories() };
}

// Changes that are made together are written once, and at once unless many have come before.
function writeSoon() {
  if (timer) return;
  const now = performance.now();
  nextTurn = Math.max(nextTurn, now - BURST * GAP) + GAP;
  timer = nextTurn > now ? setTimeout(write, nextTurn - now) : Promise.resolve().then(write);
}

function write() {
  timer = null;
  try {
    history.replaceState(visit, "", writeLink(link));
  } catch {
    history.replaceState(null, "", writeLink(link)); // a file of hands may be more than a browser keeps in an entry
  }
}

// Another address, but the same document. A link changes only the figures that it names, and a jump changes none.
addEventListener("popstate", () => {
  const [found, kept, before] = [readLink(location), keptVisit(), visit];
  const named = figuresIn(found);
  if (kept && kept.id !== visit.id) [visit, link] = [kept, found];
  else if (kept || !named.length) link = { ...found, values: link.values };
  else {
    visit = newVisit(Object.fromEntries(Object.entries(visit.figures).filter(([id]) => !named.includes(id))));
    const others = named.reduce((rest, id) => withTexts(rest, id, {}), link);
    link = { ...found, values: [...others.values, ...found.values] };
  }
  timer ??= setTimeout(write); // not at once: the browser and the theme have yet to read the anchor
  moves.dispatchEvent(new Event("place"));
  if (visit !== before) moves.dispatchEvent(new Event("visit"));
});

// Back may wake the page as it was left, with no script run afresh.
addEventListener("pageshow", ({ persisted }) => persisted && moves.dispatchEvent(new Event("visit")));

writeSoon(); // a version 1 link's values leave the query
