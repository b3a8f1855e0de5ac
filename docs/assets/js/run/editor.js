// A listing's editor. It begins as a clear text area over the plain listing, which takes
// keys at once, and hands over to CodeMirror when that has arrived.

import { editorModule } from "./files.js";
import { element } from "./page.js";

export class Editor {
  #area;
  #view; // CodeMirror
  #composed; // settles when an input method has finished its word

  // `options` are those of createEditor in runtime/editor.js.
  constructor(root, code, text, options) {
    Object.assign(this, { root, options });
    const { attributes, onChange, onRun } = options;
    const asTyped = { wrap: "off", spellcheck: false, autocapitalize: "off", autocorrect: "off" };
    const area = (this.#area = element("textarea", { ...attributes, ...asTyped }));
    area.value = text;
    code.after(area);
    area.scrollLeft = code.scrollLeft;
    area.addEventListener("scroll", () => (code.scrollLeft = area.scrollLeft));
    area.addEventListener("input", () => onChange(area.value));
    area.addEventListener("compositionstart", () => {
      this.#composed = new Promise((resolve) => area.addEventListener("compositionend", resolve, { once: true }));
    });
    let lastKey;
    area.addEventListener("keydown", (event) => {
      const runs = event.key === "Enter" && (event.ctrlKey || event.metaKey);
      const indents = event.key === "Tab" && !event.shiftKey && lastKey !== "Escape";
      lastKey = event.key;
      if (runs || indents) event.preventDefault();
      if (runs) onRun();
      if (indents) {
        area.setRangeText("    ", area.selectionStart, area.selectionStart, "end");
        onChange(area.value);
      }
    });
  }

  // If CodeMirror cannot be had, the text area serves, and the next call tries again.
  async upgrade() {
    const module = await editorModule().catch(() => undefined);
    await this.#composed;
    if (!module || this.#view) return;
    const area = this.#area;
    const { value: text, selectionStart: from, selectionEnd: to, scrollLeft } = area;
    const parent = element("div", { class: "highlight editor" });
    this.root.prepend(parent);
    this.#view = module.createEditor({ parent, text, ...this.options });
    this.#view.select(from, to);
    if (document.activeElement === area) this.#view.focus();
    area.remove();
    this.root.classList.add("editing");
    parent.querySelector(".cm-scroller").scrollLeft = scrollLeft;
  }

  replace(text) {
    if (this.#view) this.#view.replace(text);
    else if (this.#area.value !== text) this.#area.value = text;
  }

  // `selection` is two offsets into the text.
  focus(selection) {
    if (this.#view) return this.#view.focus();
    this.#area.focus({ preventScroll: true });
    if (selection) this.#area.setSelectionRange(...selection);
  }
}

// The offsets of the page's selection within `node`, unless it reaches outside.
export function selectionIn(node) {
  const selection = getSelection();
  const range = selection.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!node.contains(range?.commonAncestorContainer ?? null)) return undefined;
  const before = new Range();
  before.setStart(node, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const from = before.toString().length;
  return [from, from + range.toString().length];
}
