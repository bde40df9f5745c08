// What a tool needs beyond any figure: its form and its answer are both long.
const GLIMPSE = 160;

export function offerTool(figure, buttons) {
  const hiddenBy = (part) => figure.querySelector(part)?.getBoundingClientRect().top + GLIMPSE - innerHeight;
  // On a phone the form fills the screen.
  buttons.addEventListener("click", () => hiddenBy(".chart") > 0 && buttons.scrollIntoView());
  // A click on a seat is answered by its range, right below it.
  const showTable = () => !figure.querySelector(".toy-hands") && hiddenBy(".toy-table") > 0 && scrollBy(0, hiddenBy(".toy-table"));
  figure.addEventListener("picked", () => figure.addEventListener("settled", showTable, { once: true }));
}
