// Links that carry figures' values. A browser sends no fragment to the host, so that is where they go.
//   Version 2, read and written:  page.html#ANCHOR?FIGURE.CONTROL=VALUE&…[&view=full]
//   Version 1, only read:         page.html?FIGURE.CONTROL=VALUE&…[&view=full]#ANCHOR
const isValue = ([key]) => key.includes(".");
const isOurs = (pair) => isValue(pair) || pair[0] === "view";

export function readLink(address) {
  const url = new URL(address);
  const [, anchor, rest] = url.hash.match(/^#?([^?]*)(.*)/);
  const query = [...url.searchParams];
  const pairs = [...query, ...new URLSearchParams(rest)];
  url.hash = "";
  if (query.some(isOurs)) url.search = new URLSearchParams(query.filter((pair) => !isOurs(pair)));
  const alone = pairs.some(([key, text]) => key === "view" && text === "full");
  return { page: url.href, anchor, values: pairs.filter(isValue), alone };
}

export function writeLink({ page, anchor, values, alone }) {
  const pairs = String(new URLSearchParams(alone ? [...values, ["view", "full"]] : values));
  const fragment = pairs ? `${anchor}?${pairs}` : anchor;
  return fragment ? `${page}#${fragment}` : page;
}

export const figuresIn = (link) => link.values.map(([key]) => key.split(".")[0]);

export function textsIn(link, id) {
  const own = link.values.filter(([key]) => key.startsWith(`${id}.`)).map(([key, text]) => [key.slice(id.length + 1), text]);
  const texts = Object.fromEntries(own);
  const clash = own.some(([name, text]) => texts[name] !== text);
  return { texts, damage: clash ? say("It gives one control two different values.") : null };
}

// The values of other figures stay.
export function withTexts(link, id, texts) {
  const others = link.values.filter(([key]) => !key.startsWith(`${id}.`));
  return { ...link, values: [...others, ...Object.entries(texts).map(([name, text]) => [`${id}.${name}`, text])] };
}

export function linkTo(id, texts, alone) {
  return writeLink(withTexts({ page: location.origin + location.pathname, anchor: id, values: [], alone }, id, texts));
}
