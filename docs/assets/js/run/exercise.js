// What Check found, and the tick beside a solved exercise.

import { element, precedes, say } from "./page.js";

export function verdictParts(verdict, name) {
  const rows = ["given", "expected", "got"]
    .filter((field) => verdict[field])
    .flatMap((field) => [element("dt", {}, say(field)), element("dd", {}, verdict[field])]);
  const headline = element("p", { class: verdict.outcome }, say(verdict.outcome, { function: name }));
  return rows.length ? [headline, element("dl", {}, ...rows)] : [headline];
}

// Marks the heading above the listing, and the entries for it in the menu.
export function tick(listing, solved) {
  const heading = [...document.querySelectorAll("article :is(h2, h3)")].findLast((it) => precedes(it, listing));
  if (!heading) return;
  const entries = [...document.querySelectorAll(".md-nav__link[href]")].filter(
    (link) => link.pathname === location.pathname && link.hash === `#${heading.id}`,
  );
  for (const place of [heading, ...entries]) {
    place.querySelector(".tick")?.remove();
    if (solved) place.append(element("span", { class: "tick", role: "img", "aria-label": say("tick") }));
  }
}
