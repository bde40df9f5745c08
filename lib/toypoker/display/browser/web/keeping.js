// What a reader did outlasts a reload or Back. The address has the values that are drawn, and its history entry the
// text of the controls, readable or not. Played hands and scores also last for as long as the tab does.
import { pointingAt, withValues } from "./link.js";

export const LONGEST_ADDRESS = 8000; // file servers refuse much more, and a reload would then lose the page
const GAP = 400; // Safari allows 100 changes of address in 30 seconds
const BURST = 20;
const MEMORIES = `toypoker ${location.pathname}`;

const typed = { ...history.state?.typed };
let address = location.href;
let nextTurn = -Infinity;
let timer = null;

export const keptTexts = (id) => typed[id];

export function keepTexts(id, texts) {
  typed[id] = texts;
  writeSoon();
}

export function keepInAddress(id, texts) {
  const whole = withValues(address, id, texts);
  address = whole.length <= LONGEST_ADDRESS ? whole : withValues(address, id, {});
  writeSoon();
}

export function pointAddressAt(id, alone) {
  address = pointingAt(address, id, alone);
  writeSoon();
}

// Storage may be full or forbidden. The history entry still has the hands.
export function keptMemories() {
  try {
    return JSON.parse(sessionStorage.getItem(MEMORIES)) ?? {};
  } catch {
    return {};
  }
}

export function keepMemories(texts) {
  try {
    sessionStorage.setItem(MEMORIES, JSON.stringify({ ...keptMemories(), ...texts }));
  } catch {
    // see above
  }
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
  history.replaceState({ typed }, "", address);
}

// A jump within the page, or Back from one, comes to another history entry, but changes no figure.
addEventListener("popstate", () => {
  address = Object.assign(new URL(address), { hash: location.hash }).href;
  writeSoon();
});
