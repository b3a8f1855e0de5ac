// Chinese has no spaces, so a query is cut into the words that the chapter uses.

const RUN = /\p{sc=Han}+/gu;
const LONGEST = 4; // characters of a word that is pieced together

// The browser's dictionary breaks up the field's terms, as in 最小|二|乘. So pieces that
// keep standing together are a word too, unless they are all words already.
function wordsIn(texts, ignored) {
  const cutter = new Intl.Segmenter("zh", { granularity: "word" });
  const [words, seenOnce] = [new Set(), new Set()];
  for (const run of texts.join().match(RUN) ?? []) {
    const pieces = Array.from(cutter.segment(run), ({ segment }) => segment);
    pieces.forEach((piece, first) => {
      words.add(piece);
      for (let end = first + 2; end <= pieces.length; end++) {
        const group = pieces.slice(first, end);
        const joined = group.join("");
        if (joined.length > LONGEST || group.some((it) => ignored.has(it))) break;
        if (group.some((it) => it.length === 1)) (seenOnce.has(joined) ? words : seenOnce).add(joined);
      }
    });
  }
  return words;
}

// Returns a function that cuts a run of characters, taking the longest word each time.
// Characters that start no word stay together, so that they are never sought one by one.
export function chineseCutter(texts, names, ignored) {
  const longer = [...wordsIn(texts, ignored), ...(names.join().match(RUN) ?? [])].filter((it) => it.length > 1);
  const known = new Set([...longer, ...ignored]);
  return (run) => {
    const words = [];
    let unknown = "";
    for (let rest = run; rest; ) {
      let word = rest;
      while (word && !known.has(word)) word = word.slice(0, -1);
      if (word) words.push(unknown, word);
      unknown = word ? "" : unknown + rest[0];
      rest = rest.slice(word.length || 1);
    }
    return [...words, unknown].filter(Boolean);
  };
}
