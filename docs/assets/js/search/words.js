// Cuts text into words, and gives all forms of a word one stem.

// A Chinese character or a Greek letter, a word or a number, or a mark that ends a phrase.
const WORD = /\p{sc=Han}|[α-ωΑ-Ω]|(?:(?!\p{sc=Han}|[α-ωΑ-Ω])[\p{L}\p{N}]|(?<=\d)\.(?=\d))+|([.,;:，。；：、])/gu;
const GREEK = new Map(Object.entries({ lambda: "λ", alpha: "α", alfa: "α", rho: "ρ" }));
const SHORTEST = 3; // letters of a stem that an ending may follow
const KINDRED = 6; // letters that two related words begin with
const PLURAL = ["s", ""]; // in Spanish, Snowball only removes it as part of a longer ending

export const isHan = (text) => /\p{sc=Han}/u.test(text);

// Lower case without accents.
export const fold = (word) => word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const wordsOf = (text) =>
  Array.from(text.matchAll(WORD), ({ 0: word, 1: mark, index }) => ({
    form: fold(word),
    start: index,
    end: index + word.length,
    isMark: Boolean(mark),
  }));

// How a form becomes its stem: "penalty" and "penalti" give ["y", "i"].
function change(form, stem) {
  let shared = 0;
  while (shared < stem.length && form[shared] === stem[shared]) shared++;
  return [form.slice(shared), stem.slice(shared)];
}

// Snowball ran at the build, so `families` has each stem of the chapter with its forms.
export class Vocabulary {
  constructor(families) {
    const pairs = Object.entries(families).flatMap(([stem, forms]) => forms.map((form) => [form, stem].map(fold)));
    this.stemOf = new Map([...pairs, ...GREEK]);
    this.stems = new Set(this.stemOf.values());
    const changes = new Set(pairs.map((pair) => change(...pair).join()));
    this.changes = [PLURAL, ...Array.from(changes, (both) => both.split(","))];
  }

  stem(form) {
    return this.stemOf.get(form) ?? form;
  }

  // A form that the chapter lacks may have an ending that Snowball changed on other words.
  guess(form) {
    const american = form.replace(/is(?=e|ing|ation)/, "iz");
    const roots = this.changes.flatMap(([ending, replacement]) => {
      const root = american.slice(0, american.length - ending.length);
      return american.endsWith(ending) && root.length >= SHORTEST ? [root + replacement] : [];
    });
    const known = roots.filter((root) => this.stemOf.has(root) || this.stems.has(root));
    const [longest] = known.sort((a, b) => b.length - a.length);
    return longest && this.stem(longest);
  }

  // The stems of the two words that a form runs together, as "warmstart" does.
  halves(form) {
    for (let cut = SHORTEST; cut <= form.length - SHORTEST; cut++) {
      const stems = [form.slice(0, cut), form.slice(cut)].map((half) => this.stemOf.get(half));
      if (stems.every(Boolean)) return stems;
    }
  }

  // The ways to read a typed word, each a list of stems, with the likeliest first.
  readings(form) {
    const stem = this.stemOf.get(form) ?? this.guess(form);
    const found = [stem && [stem], this.halves(form)].filter(Boolean);
    return found.length ? found : [[form]];
  }

  // The stems of the words that begin like this one. If there are none, those
  // that share a long beginning will do, so that "categorical" finds "categories".
  completions(form) {
    const longer = [...this.stemOf].filter(([other]) => other.startsWith(form));
    if (!longer.length && form.length > KINDRED) return this.completions(form.slice(0, -1));
    return [...new Set(longer.map(([, stem]) => stem))];
  }
}
