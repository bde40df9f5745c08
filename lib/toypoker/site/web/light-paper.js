// Paper is white, so every page prints in the light theme.
(() => {
  const { dataset } = document.documentElement;
  let onScreen = null;
  function setPrinting(printing) {
    if (printing) onScreen ??= dataset.theme;
    if (onScreen) dataset.theme = printing ? "light" : onScreen;
    if (!printing) onScreen = null;
  }
  addEventListener("beforeprint", () => setPrinting(true));
  addEventListener("afterprint", () => setPrinting(false));
  matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches));
})();
