// CodeMirror, set up for Python. The build bundles this file; run.js loads it on demand.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

// Pygments' class names, so that the theme colours an editor as it colours a listing.
const pygments = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "nf" },
  { tag: [tags.string, tags.escape], class: "s" },
  { tag: tags.number, class: "mi" },
  { tag: tags.comment, class: "c1" },
  { tag: [tags.operator, tags.punctuation], class: "o" },
]);

// The grammar does not single out built-in names or docstrings, as Pygments does.
const BUILTINS = /^(abs|all|any|bool|dict|enumerate|float|int|len|list|map|max|min|print|range|round|set|sorted|str|sum|tuple|zip)$/;
const extras = EditorView.decorations.of(({ state }) => {
  const marks = [];
  syntaxTree(state).iterate({
    enter({ name, node, from, to }) {
      const builtin = name === "VariableName" && BUILTINS.test(state.sliceDoc(from, to));
      const docstring = name === "String" && node.parent.name === "ExpressionStatement";
      if (builtin || docstring) marks.push(Decoration.mark({ class: builtin ? "nb" : "sd" }).range(from, to));
    },
  });
  return Decoration.set(marks);
});

export function createEditor({ parent, text, attributes, onChange, onRun }) {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(pygments),
      Prec.highest(extras), // innermost, so that its colours win
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      history(),
      keymap.of([
        { key: "Ctrl-Enter", run: () => (onRun(), true) },
        { key: "Mod-Enter", run: () => (onRun(), true) },
        indentWithTab, // after Escape, CodeMirror lets Tab move the focus
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
    ],
  });
  return {
    // One step of the history, so that Undo brings the reader's text back.
    replace(insert) {
      if (insert === view.state.doc.toString()) return;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: isolateHistory.of("full") });
      view.scrollDOM.scrollLeft = 0; // or the new text's lines would start out of view
    },
    select: (anchor, head) => view.dispatch({ selection: { anchor, head } }),
    focus: () => view.focus(),
  };
}
