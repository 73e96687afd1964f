// The text editor, and the underlines in it.

import { defaultKeymap, simplifySelection } from "@codemirror/commands";
import {
  type Diagnostic,
  linter,
  lintGutter,
  nextDiagnostic,
  previousDiagnostic,
  setDiagnostics,
} from "@codemirror/lint";
import { type ChangeSpec, EditorState, type Text, Transaction } from "@codemirror/state";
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

/** For how many milliseconds after Escape the Tab key leaves the editor. Any other key ends that sooner. */
const TAB_LEAVES_FOR = 60_000;

// There is no history here, since the desk has one for all its sheets.
const extensions = [
  lintGutter(),
  linter(null),
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars({ addSpecialChars: /[\u202a-\u202e\u2066-\u2069]/ }),
  placeholder("Type or paste a score sheet here, or drop files on the page."),
  tooltips({ parent: document.body, tooltipSpace }),
  keymap.of([
    { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
    { key: "Tab", run: typeTab },
    { key: "Escape", run: letTabLeave },
    ...defaultKeymap,
  ]),
  EditorView.contentAttributes.of({
    "aria-label": "The score sheet",
    "aria-describedby": "way-out",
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

/** A tab parts the cells of a row, as it does in a spreadsheet. Selected text is passed over, not replaced. */
function typeTab(view: EditorView): boolean {
  const { to } = view.state.selection.main;
  const changes = { from: to, insert: "\t" };
  view.dispatch({ changes, selection: { anchor: to + 1 }, scrollIntoView: true, userEvent: "input.type" });
  return true;
}

function letTabLeave(view: EditorView): boolean {
  simplifySelection(view);
  view.setTabFocusMode(TAB_LEAVES_FOR);
  return true;
}

function tooltipSpace() {
  const { clientWidth, clientHeight } = document.documentElement;
  return { top: 0, left: 12, right: clientWidth - 12, bottom: clientHeight };
}

export function newState(doc: string): EditorState {
  return EditorState.create({ doc, extensions });
}

/** Whether a change came from a key, and not from pasting, a fix or undo. */
export function isTyping(transaction: Transaction): boolean {
  return /^(input$|input\.type|delete\.(?!cut))/.test(transaction.annotation(Transaction.userEvent) ?? "");
}

export function underline(view: EditorView, findings: Finding[], describe: (finding: Finding) => Node): void {
  const end = view.state.doc.length;
  const diagnostic = (finding: Finding): Diagnostic => ({
    from: Math.min(finding.from, end),
    to: Math.min(finding.to, end),
    severity: finding.severity === "error" ? "error" : "warning",
    message: finding.message,
    renderMessage: () => describe(finding),
  });
  const mistakes = findings.filter(({ severity }) => severity !== "unfinished");
  view.dispatch(setDiagnostics(view.state, mistakes.map(diagnostic)));
}

export function select(view: EditorView, { from, to }: Range): void {
  const [anchor, head] = [Math.min(from, view.state.doc.length), Math.min(to, view.state.doc.length)];
  view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: "nearest" }) });
  view.focus();
}

/** Makes changes that one undo takes back, and brings the first of them into view. */
export function applyChange(view: EditorView, spec: ChangeSpec): void {
  const changes = view.state.changes(spec);
  let anchor: number | undefined;
  changes.iterChangedRanges((_from, _to, start) => {
    anchor ??= start;
  });
  if (anchor === undefined) return;
  view.dispatch({ changes, selection: { anchor } });
  scrollToCursor(view);
}

/** Scrolls the editor alone. On a phone, scrolling the page too would take the list from under the finger. */
export function scrollToCursor(view: EditorView): void {
  const scroller = view.scrollDOM;
  view.requestMeasure({
    read() {
      const { top, bottom } = view.lineBlockAt(view.state.selection.main.head);
      const { scrollTop, clientHeight } = scroller;
      const isInView = top >= scrollTop && bottom + view.documentPadding.top <= scrollTop + clientHeight;
      return isInView ? undefined : top - clientHeight / 2;
    },
    write(scrollTop) {
      if (scrollTop !== undefined) scroller.scrollTop = scrollTop;
    },
  });
}

/** The smallest single change that turns `doc` into `text`. */
export function difference(doc: Text, text: string): ChangeSpec {
  const old = doc.toString();
  const shorter = Math.min(old.length, text.length);
  let head = 0;
  while (head < shorter && old[head] === text[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}
