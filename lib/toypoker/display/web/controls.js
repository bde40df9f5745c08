// A figure's inputs. They deal in text only: Python reads it, and says what is wrong with it.
export class Controls {
  constructor(element, onChange) {
    this.fieldset = element.querySelector("fieldset");
    this.message = element.querySelector(".toy-message");
    this.rows = [...element.querySelectorAll(".toy-control")].map((row) => ({
      row,
      name: row.dataset.name,
      slider: row.querySelector("[type=range]"),
      field: row.querySelector("[type=text], select"),
    }));
    for (const { slider, field } of this.rows) {
      field.addEventListener("change", () => onChange(this.texts()));
      slider?.addEventListener("input", () => {
        field.value = slider.value;
        onChange(this.texts());
      });
    }
    this.fieldset.addEventListener("click", ({ target }) => {
      if (!target.dataset.preset) return;
      this.set({ ...this.texts(), ...JSON.parse(target.dataset.preset) });
      onChange(this.texts());
    });
  }

  // Buttons are relabelled rather than replaced, so that the keyboard's focus stays on them.
  offer(buttons) {
    const place = this.fieldset.querySelector(".toy-buttons");
    const wanted = Object.entries(buttons);
    if (!wanted.length) return;
    while (place.children.length > wanted.length) place.lastChild.remove();
    wanted.forEach(([label, texts], i) => {
      const button = place.children[i] ?? place.appendChild(place.firstChild.cloneNode());
      if (button.textContent !== label) button.textContent = label;
      button.dataset.preset = JSON.stringify(texts);
    });
  }

  shared() {
    return Object.fromEntries(this.rows.filter(({ row }) => "shared" in row.dataset).map((r) => [r.name, r.field.value]));
  }

  texts() {
    return Object.fromEntries(this.rows.map(({ name, field }) => [name, field.value]));
  }

  // A field that the reader has typed in since `asked` was sent is left alone.
  set(texts, asked) {
    for (const { name, slider, field } of this.rows) {
      if (asked && field.value !== asked[name]) continue;
      if (field.value !== texts[name]) field.value = texts[name];
      if (slider && slider.value !== texts[name]) slider.value = texts[name];
    }
  }

  hide(names) {
    for (const { name, row } of this.rows) row.hidden = names.includes(name);
  }

  // The message goes under the field at fault or, if none is, under all of them.
  say(message, atFault) {
    for (const { name, field } of this.rows) field.ariaInvalid = name === atFault ? "true" : null;
    const place = this.rows.find(({ name }) => name === atFault)?.row ?? this.fieldset;
    if (place.nextSibling !== this.message) place.after(this.message);
    this.message.textContent = message;
  }

  enable() {
    this.fieldset.disabled = false;
  }

  disable() {
    this.fieldset.disabled = true;
  }
}
