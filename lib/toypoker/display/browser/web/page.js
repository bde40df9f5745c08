// The live figures of one page: they share a runtime, and their memories.
import { Explorable } from "./explorable.js";
import { currentLink, moves } from "./keeping.js";
import { figuresIn } from "./link.js";
import { runtime } from "./runtime.js";

// Resolves once the figures are open, which is long before Python has started.
export function bringToLife(elements) {
  if (!window.d3 || !window.Plot) throw new Error("the drawing libraries did not load");
  const explorables = elements.map((element) => new Explorable(element, runtime));
  const share = (from) => explorables.forEach((other) => other !== from && other.adopt(from.controls.shared()));
  // Those nearest the screen first, wherever the reader has got to; those that wait for the LP solver last.
  const delay = ({ element, needsLp }) => 1e9 * needsLp + Math.abs(element.getBoundingClientRect().top);
  const startAll = async ([...waiting]) => {
    while (waiting.length) await waiting.sort((a, b) => delay(a) - delay(b)).shift().start();
  };
  for (const explorable of explorables) {
    explorable.share = () => share(explorable);
    explorable.retry.addEventListener("click", () => {
      runtime.revive();
      if (explorable.live) explorable.update();
      else startAll(explorables.filter(({ element }) => element.dataset.state === "error"));
    });
  }
  const reportStrays = () => {
    if (figuresIn(currentLink()).every((id) => elements.some((element) => element.id === id))) return;
    explorables[0].controls.say("This link names a figure that is not on this page, so that part of it was ignored.");
  };
  moves.addEventListener("visit", () => Promise.all(explorables.map((explorable) => explorable.reopen())).then(reportStrays));
  const opened = Promise.all(explorables.map((explorable) => explorable.open()));
  startAll(explorables).then(() => {
    explorables.filter((explorable) => explorable.live && explorable.fromLink).forEach(share);
    reportStrays();
    runtime.prepareNextVisit();
  });
  return opened;
}
