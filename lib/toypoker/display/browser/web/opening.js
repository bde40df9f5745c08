// The texts that a visit opens a figure with.
import { currentLink, keptFigure, keptMemories, laterMemories } from "./keeping.js";
import { textsIn } from "./link.js";

const only = (names, texts) => Object.fromEntries(Object.entries(texts).filter(([name]) => name in names));

// `usual` is the defaults with the tab's memories, and `linked` is that with the link's values. If the reader has been
// here before, `kept` is what they left. Hands and scores from a later visit win over both.
export function opening(id, controls, defaults) {
  const memories = controls.opening();
  const usual = { ...defaults, ...memories, ...only(memories, keptMemories()) };
  const { texts, damage } = textsIn(currentLink(), id);
  const later = only(memories, laterMemories());
  const inAddress = controls.withoutPrivate({ ...texts, ...only(texts, later) });
  const found = { usual, linked: { ...usual, ...inAddress, ...later }, inAddress, damage };
  return { ...found, isLinked: Object.keys(inAddress).length > 0, kept: resumed(keptFigure(id), later, controls) };
}

function resumed(record, later, { noAnswers }) {
  if (!record) return null;
  const movedOn = Object.entries(later).some(([name, text]) => record.texts[name] !== text);
  return movedOn ? { ...record, texts: { ...record.texts, ...later, ...noAnswers }, checked: noAnswers } : record;
}
