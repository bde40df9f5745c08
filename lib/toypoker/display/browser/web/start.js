// A classic script, because a module would fail with a console error over file://.
(() => {
  // A browser cannot find an anchor that has values after it: see link.js. On a return it restores the place itself.
  function land(behavior) {
    const target = !history.state && document.getElementById(location.hash.slice(1).split("?")[0]);
    if (!target || (window !== top && location.href.includes("view=full"))) return; // it would scroll the host's page
    target.scrollIntoView({ behavior });
    target.tabIndex = -1; // so that Tab goes on from here
    target.focus({ preventScroll: true });
    target.blur();
    target.removeAttribute("tabindex");
    return target;
  }
  const landed = land("instant");
  const landedAt = scrollY;
  addEventListener("popstate", () => location.hash.includes("?") && land("auto"));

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
  const stayLanded = () => landed && scrollY === landedAt && landed.scrollIntoView({ behavior: "instant" });
  const typeset = () => window.MathJax.startup.defaultPageReady();
  if (MathJax) (MathJax.startup ??= {}).pageReady = () => turn.then(typeset).then(stayLanded);
})();
