// The text editor, and the underlines in it.

import { defaultKeymap, history, isolateHistory } from "@codemirror/commands";
import {
  type Diagnostic,
  linter,
  lintGutter,
  nextDiagnostic,
  previousDiagnostic,
  setDiagnostics,
} from "@codemirror/lint";
import { type ChangeSpec, EditorState, type Text } from "@codemirror/state";
import {
  activateHover,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  tooltips,
} from "@codemirror/view";
import type { Finding, Range } from "../checker/protocol.ts";

const extensions = [
  history(),
  lintGutter(),
  linter(null),
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars({ addSpecialChars: /[\u202a-\u202e\u2066-\u2069]/ }),
  placeholder("Type or paste a score sheet here, or drop files on the page."),
  tooltips({ parent: document.body, tooltipSpace }),
  keymap.of([{ key: "F8", run: nextDiagnostic, shift: previousDiagnostic }, ...defaultKeymap]),
  EditorView.contentAttributes.of({
    "aria-label": "The score sheet",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  }),
  // A finger cannot hover.
  EditorView.domEventHandlers({
    click({ clientX: x, clientY: y }, view) {
      const tapped = matchMedia("(any-pointer: coarse)").matches && view.posAndSideAtCoords({ x, y });
      if (!tapped) return;
      const until = ({ docChanged, newSelection }: { docChanged: boolean; newSelection: { main: Range } }) =>
        docChanged || Math.abs(newSelection.main.from - tapped.pos) > 1;
      activateHover(view, tapped.pos, tapped.assoc, { until });
    },
  }),
];

function tooltipSpace() {
  const { clientWidth, clientHeight } = document.documentElement;
  return { top: 0, left: 12, right: clientWidth - 12, bottom: clientHeight };
}

export function newState(doc: string): EditorState {
  return EditorState.create({ doc, extensions });
}

export function underline(view: EditorView, findings: Finding[], describe: (finding: Finding) => Node): void {
  const end = view.state.doc.length;
  const diagnostic = (finding: Finding): Diagnostic => ({
    from: Math.min(finding.from, end),
    to: Math.min(finding.to, end),
    severity: finding.severity,
    message: finding.message,
    renderMessage: () => describe(finding),
  });
  view.dispatch(setDiagnostics(view.state, findings.map(diagnostic)));
}

export function select(view: EditorView, { from, to }: Range): void {
  const [anchor, head] = [Math.min(from, view.state.doc.length), Math.min(to, view.state.doc.length)];
  view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: "nearest" }) });
  view.focus();
}

/** Makes changes that one undo takes back. */
export function edit(view: EditorView, changes: ChangeSpec): void {
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}

/** The one change that turns `doc` into `text`, which leaves a cursor outside it where it is. */
export function difference(doc: Text, text: string): ChangeSpec {
  const old = doc.toString();
  const shorter = Math.min(old.length, text.length);
  let head = 0;
  while (head < shorter && old[head] === text[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}
