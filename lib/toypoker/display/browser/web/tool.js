// What a tool needs beyond any figure: its form holds much typing, and its answer is long.
const GLIMPSE = 160;

export function offerTool(figure, controls) {
  offerUndo(figure, controls);
  const hiddenBy = (part) => figure.querySelector(part)?.getBoundingClientRect().top + GLIMPSE - innerHeight;
  // On a phone the form fills the screen.
  controls.buttons.place.addEventListener("click", () => hiddenBy(".chart") > 0 && controls.buttons.place.scrollIntoView());
  // A click on a seat is answered by its range, right below it.
  const showTable = () => !figure.querySelector(".toy-hands") && hiddenBy(".toy-table") > 0 && scrollBy(0, hiddenBy(".toy-table"));
  figure.addEventListener("picked", () => figure.addEventListener("settled", showTable, { once: true }));
}

// An example, or Reset, replaces the whole form. Undo brings back the last form that the reader had a hand in.
function offerUndo(figure, controls) {
  const undo = figure.querySelector("[data-undo]");
  let untouched = JSON.stringify(controls.texts());
  const remember = ({ target }) => {
    if (!target.matches(".toy-starts > [data-preset], [data-reset]")) return;
    const now = JSON.stringify(controls.texts());
    if (target === undo) undo.hidden = true;
    else if (now !== untouched) {
      undo.dataset.preset = now;
      undo.hidden = false;
    }
    untouched = target === undo ? null : JSON.stringify({ ...controls.texts(), ...JSON.parse(target.dataset.preset) });
  };
  figure.addEventListener("click", remember, true);
}
