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
