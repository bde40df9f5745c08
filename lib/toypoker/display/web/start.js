// A classic script, because a module would fail with a console error over file://.
(() => {
  if (!location.protocol.startsWith("http")) return;
  const figures = [...document.querySelectorAll(".explorable")];
  for (const figure of figures) figure.dataset.loading = "";
  import("./explorable.js")
    .then((module) => module.bringToLife(figures))
    .catch((error) => {
      console.warn("The sliders could not start:", error);
      for (const figure of figures) figure.dataset.state = "error";
    });
})();
