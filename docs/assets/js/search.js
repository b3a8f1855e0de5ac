// The search dialog. The chapter's text is fetched when it first opens.

import { lister } from "./search/hits.js";
import { reveal } from "./search/reveal.js";
import { leave, take } from "./stash.js";

const SOUGHT = "sought spellings"; // handed to the page that a hit opens

const dialog = document.querySelector("dialog.search");
const input = dialog.querySelector("input");
const status = dialog.querySelector("[role=status]");
const list = dialog.querySelector("ol");
let hitsFor;

function follow(link, sought) {
  dialog.close();
  if (link.pathname !== location.pathname) return leave(SOUGHT, sought);
  setTimeout(reveal, 0, link.hash.slice(1), sought); // after the browser has gone to the title
}

function show() {
  if (!hitsFor) return;
  const [summary, rows] = hitsFor(input.value);
  status.textContent = summary;
  list.replaceChildren(...rows);
  list.scrollTop = 0;
}

async function open() {
  dialog.showModal();
  input.select();
  try {
    hitsFor ??= await lister(status.dataset, follow);
  } catch {
    status.textContent = status.dataset.failed;
  }
  show();
}

document.querySelector("button.search").addEventListener("click", open);
input.addEventListener("input", show);
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
dialog.querySelector("button").addEventListener("click", () => dialog.close());

dialog.addEventListener("keydown", (event) => {
  event.stopPropagation(); // the theme turns pages on single letters
  if (event.isComposing) return; // these keys belong to the input method
  const stops = [input, ...list.querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.indexOf(event.target) + step]?.focus();
  else if (event.key === "Enter" && event.target === input) stops[1]?.click();
  else if (event.key === "Escape") dialog.close();
  else return;
  event.preventDefault();
});

addEventListener("keydown", (event) => {
  const typing = event.target.closest("textarea, [contenteditable]");
  if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  open();
});

const sought = take(SOUGHT);
if (sought) reveal(location.hash.slice(1), sought);
