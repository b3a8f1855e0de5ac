// The reader's work, in localStorage: one record for each listing. No key names a language.
//
// A draft is { text, original, solved }: `original` is the chapter's text when the edit
// began. A record has the fields of the draft in the editor, if that differs from the
// chapter's, and in `earlier` the drafts that Start over set aside, oldest first.

import { settings } from "./page.js";

const VERSION = 1;
const prefix = `elastic-net-chapter/v${VERSION}/${settings.page}/`;

const isDraft = (it) => typeof it?.text === "string";

export function load(name) {
  try {
    const { earlier = [], ...draft } = JSON.parse(localStorage.getItem(prefix + name));
    return { draft: isDraft(draft) ? draft : undefined, earlier: earlier.filter(isDraft) };
  } catch {
    return { earlier: [] }; // nothing is saved, or the browser refuses storage
  }
}

// Returns whether the browser allowed it.
export function save(name, { draft, earlier }) {
  try {
    const record = { version: VERSION, ...draft, earlier };
    if (draft || earlier.length) localStorage.setItem(prefix + name, JSON.stringify(record));
    else localStorage.removeItem(prefix + name);
    return true;
  } catch {
    return false;
  }
}

export function savedNames() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    return [];
  }
}

// A page that Back or Forward revives heard nothing while it was away, so it looks too.
export function onSavedElsewhere(callback) {
  addEventListener("storage", callback);
  addEventListener("pageshow", callback);
}
