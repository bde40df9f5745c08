// Cards and chips. Python says what each looks like (charts/pieces.py), and here it is stamped out, and set moving.
const GLIDE = { duration: 260, easing: "ease-out" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const paint = (name) => (name ? `var(--toy-${name})` : "none");

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) made.setAttribute(name, attributes[name]);
  made.append(...children);
  return made;
}

function part({ kind, x, y, width, height, corner, colour, opacity, edge, text, size, bold }) {
  const fill = paint(colour);
  if (kind === "Text") return shape("text", { x, y: y + 0.36 * size, fill, "font-size": size, "font-weight": bold ? 700 : 400 }, text);
  const box = { x: x - width / 2, y: y - height / 2, width, height, rx: corner };
  return shape("rect", { ...box, fill, "fill-opacity": opacity, stroke: paint(edge) });
}

export function pieces(marks, { x, y }) {
  const all = shape("g", { class: "toy-pieces" });
  const counts = {};
  all.named = new Map();
  for (const { xs, ys, parts, name } of marks) {
    const stamp = shape("g", {}, ...parts.map(part));
    xs.forEach((_, i) => {
      const [piece, place] = [all.appendChild(stamp.cloneNode(true)), [x(xs[i]), y(ys[i])]];
      piece.setAttribute("transform", `translate(${place})`);
      if (name) all.named.set(`${name} ${(counts[name] = (counts[name] ?? 0) + 1)}`, { piece, place });
    });
  }
  return all;
}

// Returns a function to call with each new set of pictures.
export function gliding() {
  let before = [];
  return (pictures) => {
    const now = pictures.map((svg) => svg.querySelector(".toy-pieces")?.named);
    now.forEach((named, panel) => {
      for (const [key, { piece, place }] of (!stillness.matches && named) || []) {
        const transform = [before[panel]?.get(key)?.place ?? place, place].map(([x, y]) => `translate(${x}px, ${y}px)`);
        if (transform[0] !== transform[1]) piece.animate({ transform }, GLIDE);
      }
    });
    before = now;
  };
}
