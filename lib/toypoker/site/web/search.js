// The search page. MiniSearch ranks the passages of site/search.py, and a term's definition goes before them all.
/* global MiniSearch, Stemmer, searchData */
(() => {
  const MOST = 30;
  const AROUND = 70;
  const WORD = /\[ ?0 ?, ?1 ?\]|\b0, ?1\b|\b\w-bet|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+|\d+(?:\.\d+)?(?![a-z])|[\p{sc=Latin}\p{sc=Greek}\d]+/giu;
  const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
  const FILLERS = new Set("a an and are chapter do does for how i in is it of or s the to what when why".split(" "));
  // Both the book's words and the reader's go through these, so it does not matter that "size" becomes "sise".
  const SPELLINGS = [[/([iy])z/g, "$1s"], [/ense/, "ence"], [/(?<=\w{3})our/, "or"], [/tre(s?)$/, "ter$1"], [/^gray/, "grey"], [/practis/, "practic"], [/^maths$/, "math"]];
  const stemmer = new Stemmer();

  const inKatakana = (text) => text.replace(/[ぁ-ゖ]/g, (letter) => String.fromCharCode(letter.charCodeAt() + 0x60));

  // Japanese has no spaces, so it is taken two characters at a time.
  function words(text) {
    const pairs = (run) => [...run.slice(1)].map((_, i) => run.slice(i, i + 2));
    const found = inKatakana(text.normalize("NFKC").toLowerCase().replace(/とは\??$/, "")).match(WORD) ?? [];
    return found.flatMap((word) => (JAPANESE.test(word) && word.length > 1 ? pairs(word) : word));
  }

  const stems = new Map();
  function stem(word) {
    if (/0 ?, ?1/.test(word)) return "[0,1]";
    if (!stems.has(word)) stems.set(word, stemmer.stemWord(SPELLINGS.reduce((spelt, rule) => spelt.replace(...rule), word)));
    return stems.get(word);
  }

  const key = (text) => words(text).filter((word) => !FILLERS.has(word)).map(stem).join("");
  const { passages, terms, readings } = searchData;
  const index = new MiniSearch({
    fields: ["title", "heading", "bold", "text"],
    tokenize: words,
    processTerm: (word) => (FILLERS.has(word) ? null : stem(word)),
    searchOptions: {
      combineWith: "AND",
      boost: { title: 8, heading: 4, bold: 3 },
      boostDocument: (id) => (/\/(teach|appendix)\/|index/.test(passages[id].address) ? 0.4 : 1),
    },
  });
  index.addAll(passages.map((passage, id) => ({ ...passage, id, title: passage.heading ? "" : passage.page })));

  // A word may be typed as it sounds. A short sound, which is also a part of other words, must be all but a number.
  function findAsSpoken(query) {
    const spell = (text, [sound, word]) => text.replace(new RegExp(sound.length > 2 ? sound : `^${sound}(?!\\p{L})`, "gu"), word);
    const found = find(Object.entries(readings).reduce(spell, query));
    return found.length ? found : find(query);
  }

  function find(query) {
    const wanted = key(query);
    const defined = terms.filter(({ names }) => wanted && names.some((name) => key(name) === wanted));
    const tries = [{}, { prefix: true }, { fuzzy: (word) => (word.length > 5 ? 2 : 0) }];
    const asTyped = tries.slice(0, defined.length ? 1 : 3).map((options) => index.search(query, options)).find((found) => found.length);
    // After the reader's own words come the book's: "MDF" also finds "minimum defence frequency".
    const hits = [...(asTyped ?? []), ...defined.flatMap(({ names }) => index.search(names[0]))];
    const results = [
      ...defined.map(({ names, meaning, address, label }) => {
        const passage = [address, address.split(/[?#]/)[0]].flatMap((place) => passages.filter((other) => other.address === place))[0];
        const named = element("strong", say("{term}: ", { term: label || names[0] }));
        return { page: label, ...passage, address, extract: meaning ? [named, meaning] : extract(passage.text, []) };
      }),
      ...hits.slice(0, MOST).map(({ id, terms: matched }) => ({ ...passages[id], extract: extract(passages[id].text, matched) })),
    ];
    return results.filter(({ address }, i) => i === results.findIndex((other) => other.address === address));
  }

  // The stretch of text with the most matches, and those marked.
  function extract(text, matched) {
    const inJapanese = matched.filter((term) => JAPANESE.test(term)).flatMap((pair) => [...inKatakana(text).matchAll(pair)]);
    const inEnglish = [...text.matchAll(WORD)].filter(([word]) => !JAPANESE.test(word) && matched.includes(stem(word.toLowerCase())));
    const places = [...inJapanese, ...inEnglish].sort((a, b) => a.index - b.index);
    const variety = ({ index: at }) => new Set(places.filter((p) => p.index >= at && p.index < at + AROUND).map(([word]) => word)).size;
    const centre = places.toSorted((a, b) => variety(b) - variety(a))[0]?.index ?? 0;
    const gapAfter = (at) => at + Math.max(0, text.slice(at, at + 20).indexOf(" "));
    let from = centre > AROUND ? gapAfter(centre - AROUND) : 0;
    const to = gapAfter(from + 3 * AROUND);
    const parts = [from ? "…" : ""];
    for (const { 0: word, index: at } of places) {
      if (at + word.length <= from || at + word.length > to) continue;
      parts.push(text.slice(from, at), element("mark", text.slice(Math.max(from, at), at + word.length)));
      from = at + word.length;
    }
    return [...parts, text.slice(from, to), to < text.length ? " …" : ""];
  }

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  const page = document.querySelector(".toy-search");
  const field = page.querySelector("input");

  function show() {
    const query = field.value.trim();
    const results = findAsSpoken(query);
    const items = results.map(({ address, page: title, heading, extract: parts }) => {
      const link = Object.assign(element("a", heading ? `${title} › ${heading}` : title), { href: address });
      return element("li", link, element("p", ...parts));
    });
    page.querySelector("ol").replaceChildren(...items);
    const slots = { query, count: results.length };
    const few = [say("Nothing matches “{query}”. Try fewer words.", slots), say("1 match for “{query}”.", slots)];
    const many = results.length >= MOST ? say("The best matches for “{query}”.", slots) : say("{count} matches for “{query}”.", slots);
    page.querySelector("[role=status]").textContent = query && (few[results.length] ?? many);
  }

  // The words go in the fragment, which the host is not sent. Older bookmarks have them in the query.
  const keep = () => history.replaceState(null, "", `${location.pathname}#${new URLSearchParams({ q: field.value })}`);
  const asked = () => new URLSearchParams(location.search || location.hash.slice(1)).get("q")?.slice(0, field.maxLength);
  field.value ||= asked() ?? "";
  if (location.search) keep();
  addEventListener("hashchange", () => {
    field.value = asked() ?? field.value;
    show();
  });
  field.addEventListener("input", show);
  field.addEventListener("blur", keep);
  field.form.addEventListener("submit", (event) => {
    event.preventDefault();
    keep();
  });
  page.querySelector("ol").addEventListener("click", keep);
  show();
})();
