// What every figure offers, with or without controls: read-outs, the full screen, and a sheet of paper.
import { offerFullScreen } from "./fullscreen.js";
import { offerPointing } from "./pointing.js";
import { print } from "./printing.js";

export function offerViews(figure) {
  offerPointing(figure);
  offerFullScreen(figure);
  if (figure.matches(".explorable")) return; // its buttons open with its controls
  figure.querySelector("[data-print]").addEventListener("click", () => print(figure));
  figure.querySelector("fieldset").disabled = false;
}
