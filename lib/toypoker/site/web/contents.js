// A page's contents are a drawer on most screens, and the theme leaves it open over the section that was chosen.
addEventListener("click", ({ target }) => {
  const drawer = target.closest?.("#pst-secondary-sidebar-modal a")?.closest("dialog");
  drawer?.close();
}, true);
