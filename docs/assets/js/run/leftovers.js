// Edits to listings that the chapter has since renamed or dropped are still the reader's.

import { button, element, enable, say } from "./page.js";
import { load, save, savedNames } from "./saved.js";

function fold(name, record, drafts) {
  const keep = (kept) => {
    save(name, kept ? record : { earlier: [] });
    root.classList.toggle("discarded", !kept);
    enable(discard, kept);
    enable(undo, !kept);
  };
  const discard = button("discard", () => keep(false));
  const undo = button("undo", () => keep(true));
  const root = element(
    "details",
    { class: "leftover" },
    element("summary", {}, say("leftover", { listing: name })),
    ...drafts.map(({ text }) => element("pre", {}, element("code", { tabindex: 0 }, text))),
    element("div", { class: "tools" }, discard, undo),
  );
  enable(undo, false);
  return root;
}

export function showLeftovers(namesInUse) {
  for (const name of savedNames().filter((it) => !namesInUse.includes(it))) {
    const record = load(name);
    const drafts = [...record.earlier, record.draft].filter(Boolean);
    if (drafts.length) document.getElementById("run").before(fold(name, record, drafts));
  }
}
