// A page's contents are a drawer on most screens, and the theme leaves it open over the section that was chosen.
addEventListener("click", ({ target }) => {
  const drawer = target.closest?.("#pst-secondary-sidebar-modal a")?.closest("dialog");
  drawer?.close();
}, true);

// The theme's search box would put the reader's words in the query, and so send them to the host.
addEventListener("submit", (event) => {
  if (!event.target.matches(".bd-search[action]")) return;
  event.preventDefault();
  event.target.closest("dialog")?.close();
  location.assign(`${event.target.action.split("#")[0]}#${new URLSearchParams(new FormData(event.target))}`);
});

// The same page in another language opens at the same place, with the same values.
for (const link of document.querySelectorAll(".toy-language[data-same-page]")) {
  const aim = () => {
    const parts = [...document.querySelectorAll(".bd-article :is(section section, .toy-figure)[id]")];
    const place = parts.findLast((part) => part.checkVisibility() && part.getBoundingClientRect().top < innerHeight / 3);
    link.hash = parts.length ? (place?.id ?? "") + location.hash.replace(/^[^?]*/, "") : location.hash;
  };
  for (const approach of ["pointerdown", "focus", "click"]) link.addEventListener(approach, aim);
  link.addEventListener("click", () => {
    try {
      if (history.state?.figures) sessionStorage.setItem(`toypoker switch ${link.pathname}`, JSON.stringify(history.state));
    } catch {
      // Storage may be full or forbidden. The address still has the values.
    }
  });
}
