// Files for a control that collects them: chosen with its button, or dropped on it. They are read here, and sent nowhere.
const MOST_BYTES = 20_000_000; // Python has the real limit, but a film must not be read to learn that

const textIn = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader(); // unlike `file.text()`, it heeds a byte-order mark
    Object.assign(reader, { onload: () => resolve(reader.result), onerror: reject }).readAsText(file);
  });

export function offerFiles(row, add, refuse) {
  const chooser = row.querySelector("[type=file]");
  async function take(files) {
    if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_BYTES) {
      return refuse(say("Those files are too large: the limit is {most} MB. Nothing was added.", { most: MOST_BYTES / 1e6 }));
    }
    const texts = await Promise.all(files.map(textIn)).catch(() => null);
    if (!texts) return refuse(say("One of those could not be opened as a file. Nothing was added."));
    const odd = files.find((_, i) => texts[i].includes("\0") || !texts[i].trim());
    if (odd) return refuse(say("“{name}” holds no text. If it is a zip, unpack it first. Nothing was added.", { name: odd.name }));
    add(texts.join("\n\n").replace(/\r\n?/g, "\n"));
  }
  row.querySelector("[data-choose]").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files.length) take([...chooser.files]);
    chooser.value = ""; // so that the same file can be chosen again
  });
  const figure = row.closest(".explorable");
  figure.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  figure.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}
