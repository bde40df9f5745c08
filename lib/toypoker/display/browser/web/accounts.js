// Under a pasted text: its questions, and what each line became. display/accounts.py writes it, and escapes every text.
const shown = new WeakMap();

// An answer redraws its own list, so the focus, the scrolling and what was folded away all stay.
export function showAccount(row, html = "") {
  if (html === (shown.get(row) ?? "")) return;
  shown.set(row, html);
  const account = row.querySelector(".toy-account") ?? row.appendChild(document.createElement("div"));
  const lists = () => [...account.querySelectorAll("[data-list]")];
  const [scrolled, folded] = [lists().map((list) => list.scrollTop), account.querySelector("details:not([open])")];
  const focused = account.contains(document.activeElement) && document.activeElement.dataset.key;
  Object.assign(account, { className: "toy-account", innerHTML: html });
  lists().forEach((list, i) => {
    const { offsetTop, offsetHeight } = list.querySelector("[aria-pressed=true]") ?? {};
    const top = scrolled[i] ?? 0;
    list.scrollTop = offsetHeight ? Math.min(offsetTop, Math.max(top, offsetTop + offsetHeight - list.clientHeight)) : top;
  });
  if (folded) account.querySelector("details")?.removeAttribute("open");
  if (focused) account.querySelector(`[data-key="${focused}"]`)?.focus({ preventScroll: true });
}
