// How the sheet was read, with a button for each way that it could be.

import type { Doubt, Reading } from "../checker/protocol.ts";
import { button, byId, element, fill } from "../dom.ts";
import type { Subject } from "./finding.ts";

export function showReading({ readAs, doubts, isPartial }: Reading, { doc, apply }: Pick<Subject, "doc" | "apply">) {
  const hadFocus = byId("reading").contains(document.activeElement);
  const question = ({ from, choices }: Doubt) => {
    if (!doc) return undefined;
    const top = doc.lineAt(from);
    const at = top.from + Number(top.text.startsWith("\uFEFF"));
    const add = (line: string) => apply({ safe: false, edits: [{ from: at, to: at, insert: `${line}\n` }] });
    const title = `How should the game at line ${top.number} be read?`;
    const buttons = choices.map(({ readAs, line }) =>
      button("once", () => add(line), readAs, element("small", {}, "Adds ", element("code", {}, line))),
    );
    return element("div", { className: "doubt", role: "group", ariaLabel: title }, element("p", {}, title), ...buttons);
  };
  fill(byId("reading"), ...readAs.map((words) => element("p", {}, `Read as: ${words}`)), ...doubts.map(question));
  byId("rewrite").hidden = !doc || isPartial || readAs.length === 0;
  if (hadFocus) byId("result").focus({ preventScroll: true });
}

export function clearReading(): void {
  showReading({ readAs: [], doubts: [], isPartial: false }, { doc: undefined, apply() {} });
}
