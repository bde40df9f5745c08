// A figure over the whole screen, magnified as far as it still fits.
const WIDTHS = { column: 740, "controls-left": 1180, "words-left": 1180 };

export function offerFullScreen(figure, openAtOnce) {
  const button = figure.querySelector("[data-full-screen]");
  const isOpen = () => figure.classList.contains("toy-full");

  const overflows = () => figure.scrollHeight > figure.clientHeight;

  function arrange(layout, zoom) {
    figure.dataset.layout = layout;
    figure.style.setProperty("--toy-zoom", zoom);
  }

  function largestZoom(layout) {
    let zoom = figure.clientWidth / WIDTHS[layout];
    do arrange(layout, zoom);
    while (overflows() && (zoom -= 0.05) >= 1);
    return zoom;
  }

  // A figure that fits in no way keeps its usual size, and scrolls.
  function fit() {
    const options = Object.keys(WIDTHS).map((layout) => [layout, Math.max(1, largestZoom(layout))]);
    arrange(...options.reduce((best, option) => (option[1] > best[1] ? option : best)));
  }

  function setOpen(open) {
    if (open === isOpen()) return;
    figure.classList.toggle("toy-full", open);
    button.textContent = open ? "Close" : "Full screen";
    if (open) {
      fit();
      // Where the browser refuses, as on an iPhone or with no click, the figure still covers the window.
      figure.requestFullscreen?.().catch(() => {});
    } else {
      if (document.fullscreenElement) document.exitFullscreen().then(() => figure.scrollIntoView());
      figure.scrollIntoView();
    }
  }

  button.addEventListener("click", () => setOpen(!isOpen()));
  figure.addEventListener("fullscreenchange", () => (document.fullscreenElement ? fit() : setOpen(false)));
  // It only ever shrinks while a slider moves, so that the slider does not jump about under the pointer.
  figure.addEventListener("drawn", () => isOpen() && overflows() && fit());
  figure.addEventListener("failed", () => setOpen(false)); // its Close button is disabled with the other controls
  addEventListener("resize", () => isOpen() && fit());
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  setOpen(openAtOnce);
}
