// A classic script, because a module would fail with a console error over file://.
(() => {
  if (!location.protocol.startsWith("http")) return;
  const explorables = [...document.querySelectorAll(".explorable")];
  for (const figure of explorables) figure.dataset.loading = "";
  const runtime = explorables.length && import("./runtime.js"); // first, since it sets Python on its way
  const views = import("./views.js").then((module) => document.querySelectorAll(".toy-figure").forEach(module.offerViews));
  const opened = Promise.all([explorables.length && import("./page.js"), runtime, views])
    .then(([module]) => module && module.bringToLife(explorables))
    .catch((error) => {
      console.warn("The sliders could not start:", error);
      for (const figure of explorables) {
        figure.dispatchEvent(new CustomEvent("failed"));
        figure.dataset.state = "error";
      }
    });

  // Setting the equations holds the page up, so the figures go first, unless they are slow.
  const { MathJax } = window;
  const turn = Promise.race([opened, new Promise((resolve) => setTimeout(resolve, 1000))]);
  if (MathJax) (MathJax.startup ??= {}).pageReady = () => turn.then(() => window.MathJax.startup.defaultPageReady());
})();
