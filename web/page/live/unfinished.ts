// A leg whose last line is being typed has no finish yet, and that is no mistake so far.

import type { EditorState } from "@codemirror/state";
import type { Finding } from "../checker/protocol.ts";

const CODES = ["card::no-finish", "throws::unfinished"];

/** The finding that says only that the sheet's last leg goes on, if the cursor is at the end of that leg. */
export function stillBeingTyped(findings: Finding[], { doc, selection }: EditorState): Finding | undefined {
  const finding = findings.findLast(({ code }) => CODES.includes(code));
  if (!finding) return undefined;
  const writtenUpTo = (line: number) => {
    while (line > 1 && doc.line(line).text.trim() === "") line--;
    return Math.max(line, 1);
  };
  const last = writtenUpTo(doc.lines);
  // The finding is on the leg's last visit, which is a line higher until the new line holds one.
  const isAtTheEnd = doc.lineAt(Math.min(finding.to, doc.length)).number >= writtenUpTo(last - 1);
  return isAtTheEnd && doc.lineAt(selection.main.head).number >= last ? finding : undefined;
}
