// A figure over the whole screen, magnified as far as it still fits.
import { fit, overflows } from "./fit.js";
import { currentLink, moves, pointAddressAt } from "./keeping.js";

const LAYOUTS = ["column", "side"];

export const isFullScreen = (figure) => figure.classList.contains("toy-full");

export function offerFullScreen(figure) {
  const button = figure.querySelector("[data-full-screen]");
  const refit = () => isFullScreen(figure) && fit(figure, LAYOUTS, 1);

  function cover(open, landing) {
    if (open === isFullScreen(figure)) return;
    figure.classList.toggle("toy-full", open);
    button.textContent = open ? "Close" : "Full screen";
    if (open) {
      refit();
      // Where the browser refuses, as on an iPhone or with no click, the figure still covers the window.
      figure.requestFullscreen?.().catch(() => {});
    } else {
      delete figure.dataset.layout;
      if (document.fullscreenElement === figure) document.exitFullscreen().then(() => landing?.scrollIntoView());
      landing?.scrollIntoView();
    }
  }

  function setOpen(open) {
    if (open === isFullScreen(figure)) return;
    cover(open, figure);
    pointAddressAt(figure.id, open);
  }

  function followAddress() {
    const { anchor, alone } = currentLink();
    cover(alone && anchor === figure.id, document.getElementById(anchor));
  }

  button.addEventListener("click", () => setOpen(!isFullScreen(figure)));
  figure.addEventListener("fullscreenchange", () => (document.fullscreenElement ? refit() : setOpen(false)));
  // Once live it only ever shrinks, and in the same layout if it can, so that a slider stays under the pointer.
  figure.addEventListener("drawn", () => {
    const { state, layout } = figure.dataset;
    if (state !== "ready") refit();
    else if (LAYOUTS.includes(layout) && overflows(figure) && !fit(figure, [layout], 1)) refit();
  });
  figure.addEventListener("failed", () => setOpen(false)); // its Close button is disabled with the other controls
  addEventListener("resize", refit);
  document.fonts.addEventListener("loadingdone", refit);
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  moves.addEventListener("place", followAddress);
  followAddress();
}
