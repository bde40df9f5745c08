// The replies that the build made, for a page whose Python is still on its way: see site/replies.py.
const files = new Map();

// A file that fails only costs time, since Python will answer.
function load(name) {
  if (!files.has(name)) {
    const response = fetch(new URL(`replies/${name}`, import.meta.url));
    files.set(name, response.then((found) => found.json()).catch(() => null));
  }
  return files.get(name);
}

export const earlyReplies = (figure) => load(`${figure}.json`);

export async function earlyReply(figure, texts) {
  const answers = (listed) => Object.entries(texts).every(([name, text]) => listed.texts[name] === text);
  const found = (await earlyReplies(figure))?.find(answers);
  return found ? load(found.file) : null;
}
