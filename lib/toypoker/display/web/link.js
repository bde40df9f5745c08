// Links that carry a figure's values: page.html?FIGURE.CONTROL=VALUE&…[&view=full]#FIGURE
const entries = () => [...new URLSearchParams(location.search)];

export function textsInLink(id) {
  const own = entries()
    .filter(([key]) => key.startsWith(`${id}.`))
    .map(([key, text]) => [key.slice(id.length + 1), text]);
  const texts = Object.fromEntries(own);
  const clash = own.some(([name, text]) => texts[name] !== text);
  return { texts, damage: clash ? "It gives one control two different values." : null };
}

export function linkShowsAlone(id) {
  return location.hash === `#${id}` && new URLSearchParams(location.search).get("view") === "full";
}

export function strayFigures(ids) {
  return entries().some(([key]) => key.includes(".") && !ids.includes(key.split(".")[0]));
}

export function linkTo(id, texts) {
  const url = new URL(location);
  url.search = new URLSearchParams(Object.entries(texts).map(([name, text]) => [`${id}.${name}`, text]));
  url.hash = id;
  return url.href;
}
