// Finds and ranks the sections that answer a query.

import { queryReader } from "./query.js";
import { Vocabulary, wordsOf } from "./words.js";

const ENOUGH = 8; // hits; if fewer sections have every word, the closest others follow
// What a match counts for in each place, beside at most 1 for the section's text.
const IN_TITLE = 1;
const IN_PAGE_TITLE = 0.3;
const IN_CODE = 0.2;
const EXPLAINED_HERE = 1.5;
const DEFINED_HERE = 10; // a function, by its exact name
// What other things count for, beside 1 for a term.
const MINOR_TERM = 0.25;
const NEIGHBORS = 0.5;

const sum = (values) => values.reduce((total, value) => total + value, 0);

// A text in which phrases can be looked up by their stems.
class Passage {
  constructor(text, vocabulary) {
    this.text = text;
    this.words = wordsOf(text);
    this.stems = this.words.map(({ form }) => vocabulary.stem(form));
    this.positions = Map.groupBy(this.stems.keys(), (i) => this.stems[i]);
  }

  starts(stems) {
    const candidates = this.positions.get(stems[0]) ?? [];
    return candidates.filter((start) => stems.every((stem, i) => this.stems[start + i] === stem));
  }

  worth({ phrases }) {
    return sum(phrases.map(({ stems, worth }) => worth * this.starts(stems).length));
  }

  // The term's matches as they are written here.
  spellings({ phrases }) {
    return phrases.flatMap(({ stems }) =>
      this.starts(stems).map((i) => this.text.slice(this.words[i].start, this.words[i + stems.length - 1].end)),
    );
  }
}

// Two terms side by side, as a term of their own.
function neighbors(terms) {
  return terms.slice(1).flatMap((second, i) => {
    if (second.ignored || terms[i].ignored) return [];
    return { phrases: [{ stems: [...terms[i].stems, ...second.stems], worth: 1 }], explainedAt: [] };
  });
}

// Takes search.json, and returns a function from a query to its hits.
export function finder(index) {
  const vocabulary = new Vocabulary(index.stems);
  const read = queryReader(index, vocabulary);
  const sections = index.pages.flatMap(({ url, sections }) => {
    const page = sections.find(({ title }) => title).title;
    return sections.map((section) => {
      const [title, text, code, above] = [section.title, section.text, section.code, page].map(
        (part) => new Passage(part, vocabulary),
      );
      return { hit: { ...section, url, page }, address: `${url}#${section.id}`, title, text, code, above };
    });
  });
  const usualLength = sum(sections.map(({ text }) => text.words.length)) / sections.length;

  // As in BM25, repeats add less and less, and a long section needs more of them.
  function strength({ address, title, text, code, above }, term) {
    const repeats = text.worth(term) + IN_CODE * code.worth(term);
    const inText = repeats / (repeats + 0.8 + (0.4 * text.words.length) / usualLength);
    const inTitle = Math.min(1, title.worth(term)) * (0.5 + 1 / (1 + title.words.length));
    const explained = term.explainedAt.includes(address) ? term.share : 0;
    const own = inText + IN_TITLE * inTitle + EXPLAINED_HERE * explained;
    return own && own + IN_PAGE_TITLE * Math.min(1, above.worth(term));
  }

  // The term's score in every section. A rare term tells more.
  function scores(term, weight) {
    const strengths = sections.map((section) => strength(section, term));
    const rarity = Math.log(1 + sections.length / (1 + strengths.filter(Boolean).length));
    return strengths.map((value) => weight * rarity * value);
  }

  return (query) => {
    const terms = read(query);
    const needed = terms.filter(({ minor }) => !minor);
    const ofNeeded = needed.map((term) => scores(term, 1));
    const ofOthers = [
      ...terms.filter(({ minor }) => minor).map((term) => scores(term, MINOR_TERM)),
      ...neighbors(terms).map((term) => scores(term, NEIGHBORS)),
    ];
    const hits = sections.flatMap(({ hit, title, text, code }, s) => {
      const missing = needed.filter((_, t) => !ofNeeded[t][s]).map(({ typed }) => typed);
      if (missing.length === needed.length) return [];
      const isDefinedHere = hit.code.includes(`def ${query.trim()}(`);
      const score = sum([...ofNeeded, ...ofOthers].map((all) => all[s])) + DEFINED_HERE * isDefinedHere;
      const sought = needed.map((term) => [...new Set([title, text, code].flatMap((part) => part.spellings(term)))]);
      return { ...hit, missing, score, sought };
    });
    hits.sort((a, b) => a.missing.length - b.missing.length || b.score - a.score);
    return hits.filter(({ missing }, rank) => rank < ENOUGH || !missing.length);
  };
}
