// What the build told this page, and helpers for writing into it.

export const settings = document.getElementById("run").dataset;
const words = JSON.parse(settings.words);

export const say = (name, fields = {}) => words[name].replace(/\{(\w+)\}/g, (_, field) => fields[field]);

export const precedes = (node, other) => Boolean(node.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function button(name, action) {
  const node = element("button", { type: "button", class: name }, say(name));
  node.addEventListener("click", () => node.getAttribute("aria-disabled") === "true" || action());
  return node;
}

// Not `disabled`, which would drop the keyboard's focus.
export const enable = (button, enabled) => button.setAttribute("aria-disabled", !enabled);
