// A classic script, because a module would fail with a console error over file://.
(() => {
  if (!location.protocol.startsWith("http")) return;
  const explorables = [...document.querySelectorAll(".explorable")];
  for (const figure of explorables) figure.dataset.loading = "";
  const views = import("./views.js").then((module) => document.querySelectorAll(".toy-figure").forEach(module.offerViews));
  Promise.all([explorables.length && import("./page.js"), views])
    .then(([module]) => module && module.bringToLife(explorables))
    .catch((error) => {
      console.warn("The sliders could not start:", error);
      for (const figure of explorables) {
        figure.dispatchEvent(new CustomEvent("failed"));
        figure.dataset.state = "error";
        figure.querySelector("fieldset").disabled = true;
      }
    });
})();
