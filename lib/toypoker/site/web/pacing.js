// Guesses, answers that wait, side roads and the switch for the code. site/pacing.py writes their markup.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const PAUSE = 3000;
  const KEPT = `toypoker guesses ${PAGE}`;

  // Storage may be full or forbidden. Everything then lasts as long as the page does.
  function attempt(action) {
    try {
      return action();
    } catch {
      return null;
    }
  }
  const kept = { guesses: {}, revealed: {}, ...attempt(() => JSON.parse(sessionStorage.getItem(KEPT))) };
  const keep = () => attempt(() => sessionStorage.setItem(KEPT, JSON.stringify(kept)));

  for (const options of all(".toy-options")) {
    const { question } = options.dataset;
    const show = () => {
      for (const button of options.children) button.setAttribute("aria-pressed", button.value === kept.guesses[question]);
      for (const line of all(`.toy-guessed[data-question="${question}"]`)) line.hidden = line.dataset.option !== kept.guesses[question];
    };
    options.addEventListener("click", ({ target }) => {
      kept.guesses[question] = target.value ?? kept.guesses[question];
      keep();
      show();
    });
    show();
  }

  // An answer waits for the last figure before it.
  let figure;
  for (const part of all(".toy-figure, .toy-reveal")) {
    if (part.matches(".toy-figure")) figure = part;
    else awaitMove(figure, part);
  }

  function awaitMove(figure, button) {
    const reveal = () => {
      if (button.hidden) return;
      button.hidden = kept.revealed[figure.id] = true;
      keep();
    };
    if (kept.revealed[figure.id]) reveal();
    // Not at the first nudge: the reader may still be looking for what the answer would give away.
    let timer;
    const moved = () => {
      clearTimeout(timer);
      timer = setTimeout(reveal, PAUSE);
      button.dataset.moved = "";
    };
    for (const move of ["change", "picked", "painted"]) figure.addEventListener(move, moved);
    figure.addEventListener("input", ({ target }) => (timer || target.type === "range") && moved());
    figure.addEventListener("click", ({ target }) => target.matches("[data-preset]:not([data-reset])") && moved());
    figure.addEventListener("pointerleave", ({ pointerType, buttons }) => timer && pointerType === "mouse" && !buttons && reveal());
    button.addEventListener("click", () => {
      reveal();
      Object.assign(button.nextElementSibling, { tabIndex: -1 }).focus({ preventScroll: true });
    });
  }

  // A link opens the side road that it leads into, or whose heading it names. This comes before start.js scrolls there.
  function openTheWay() {
    const target = document.getElementById(location.hash.slice(1).split("?")[0]);
    const road = target?.closest(".toy-side-road") ?? target?.querySelector(":scope > .toy-side-road");
    if (!road) return;
    road.open = kept.revealed[road.parentNode.id] = true;
    keep();
  }
  for (const road of all(".toy-side-road")) {
    const { id } = road.parentNode;
    road.open = Boolean(kept.revealed[id]);
    road.firstElementChild.addEventListener("click", () => {
      kept.revealed[id] = !road.open; // not on "toggle", which printing sets off too
      keep();
    });
  }
  openTheWay();
  addEventListener("popstate", openTheWay);

  const closed = [];
  addEventListener("beforeprint", () => {
    closed.push(...all(".toy-side-road:not([open])"));
    for (const road of closed) road.open = true;
  });
  addEventListener("afterprint", () => {
    for (const road of closed.splice(0)) road.open = false;
  });

  // The page's head has read the setting already, so that the code never flashes past.
  const [root, codeSwitch] = [document.documentElement, document.querySelector(".toy-code-switch")];
  const showSwitch = () => codeSwitch?.setAttribute("aria-checked", root.dataset.code === "shown");
  codeSwitch?.addEventListener("click", () => {
    root.dataset.code = root.dataset.code === "shown" ? "hidden" : "shown";
    attempt(() => localStorage.setItem("toypoker code", root.dataset.code));
    showSwitch();
  });
  showSwitch();
})();
