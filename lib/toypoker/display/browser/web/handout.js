// A link that the reader hands out is written in full, beside its QR code.
import { ONLY_HERE, isOnlyHere } from "./elsewhere.js";

export async function spellOut(notes) {
  const link = notes.querySelector(".toy-handout > a");
  if (!link) return;
  link.textContent = link.href;
  const code = link.previousElementSibling;
  if (isOnlyHere()) link.nextElementSibling.textContent = ONLY_HERE;
  const { renderSVG } = await import("./vendor/uqr/dist/index.js");
  code.innerHTML = renderSVG(link.href, { ecc: "M", border: 4 });
}
