// Cards and chips. Python says what each looks like (charts/pieces.py), and here it is stamped out, and set moving.
const GLIDE = { duration: 260, easing: "ease-out" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const paint = (name) => (name ? `var(--toy-${name})` : "none");

export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) made.setAttribute(name, attributes[name]);
  made.append(...children);
  return made;
}

// One path holds a slab at every place, since a thousand elements would be slow.
function slabs({ x, y, width, height, corner, colour, opacity, edge }, places) {
  const [across, down] = [width - 2 * corner, height - 2 * corner];
  const turn = (right, below) => `a${corner},${corner} 0 0 1 ${right * corner},${below * corner}`;
  const outline = `h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
  const d = places.map(([atX, atY]) => `M${atX + x - across / 2},${atY + y - height / 2}${outline}`).join("");
  return shape("path", { d, fill: paint(colour), "fill-opacity": opacity, stroke: paint(edge) });
}

function letters({ x, y, colour, text, size, bold }, places) {
  const look = { fill: paint(colour), "font-size": size, "font-weight": bold ? 700 : 400 };
  return places.map(([atX, atY]) => shape("text", { x: atX + x, y: atY + y + 0.36 * size, ...look }, text));
}

const stamped = (parts, places) => parts.flatMap((part) => (part.kind === "Text" ? letters : slabs)(part, places));

// A piece with a name may move, so it is an element of its own.
export function pieces(marks, { x, y }) {
  const all = shape("g", { class: "toy-pieces" });
  const counts = {};
  all.named = new Map();
  for (const { xs, ys, parts, name } of marks) {
    const places = xs.map((_, i) => [x(xs[i]), y(ys[i])]);
    if (!name) {
      all.append(...stamped(parts, places));
      continue;
    }
    const stamp = shape("g", {}, ...stamped(parts, [[0, 0]]));
    for (const place of places) {
      const piece = all.appendChild(stamp.cloneNode(true));
      piece.setAttribute("transform", `translate(${place})`);
      counts[name] = (counts[name] ?? 0) + 1;
      all.named.set(`${name} ${counts[name]}`, { piece, place });
    }
  }
  return all;
}

// Returns a function to call with each new set of pictures.
export function gliding() {
  let before = [];
  return (pictures) => {
    const now = pictures.map((svg) => svg.querySelector(".toy-pieces")?.named);
    now.forEach((named, panel) => {
      if (!named || stillness.matches) return;
      for (const [key, { piece, place }] of named) {
        const transform = [before[panel]?.get(key)?.place ?? place, place].map(([x, y]) => `translate(${x}px, ${y}px)`);
        if (transform[0] !== transform[1]) piece.animate({ transform }, GLIDE);
      }
    });
    before = now;
  };
}
