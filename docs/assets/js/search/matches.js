// Finds a hit's words again, in its excerpt and on its page.
// `sought` has a list for each term of the query: its spellings in that section.

const LETTER = "[\\p{sc=Latin}]";

function pattern(spelling) {
  const literal = spelling.replace(/[^\p{L}\p{N}]+/gu, "[^\\p{L}\\p{N}]+");
  const isLetter = (character) => new RegExp(LETTER, "u").test(character);
  const before = isLetter(spelling[0]) ? `(?<!${LETTER})` : "";
  const after = isLetter(spelling.at(-1)) ? `(?!${LETTER})` : "";
  return before + literal + after;
}

// Every match as { start, end, term }, from left to right.
export function matches(text, sought) {
  const found = sought.flatMap((spellings, term) =>
    spellings.flatMap((spelling) =>
      Array.from(text.matchAll(new RegExp(pattern(spelling), "gu")), ({ 0: match, index }) => ({
        start: index,
        end: index + match.length,
        term,
      })),
    ),
  );
  return found.sort((a, b) => a.start - b.start || b.end - a.end);
}

// The first match that has the most different terms within `reach` characters after it.
export function densest(found, reach) {
  const variety = ({ start }) => {
    const near = found.filter((other) => other.start >= start && other.start < start + reach);
    return new Set(near.map(({ term }) => term)).size;
  };
  const varieties = found.map(variety);
  return found[varieties.indexOf(Math.max(...varieties))];
}
