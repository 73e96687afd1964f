// One line of news at the foot of the page.

import { button, byId, type Child, element, fill, prose, sign } from "../dom.ts";

const SHOWN_FOR = 8000;

let timer = 0;

export function dismiss(): void {
  clearTimeout(timer);
  fill(byId("notice"));
}

/** Says what was done, with a button that takes it back. It goes when anything else changes. */
export function inform(message: string, undo: () => void): void {
  show("done", element("p", {}, message), button("plain", undo, "Undo"));
  timer = window.setTimeout(dismissNews, SHOWN_FOR);
}

export function dismissNews(): void {
  if (byId("notice").querySelector(".done")) dismiss();
}

/** Says what went wrong. It stays until it is closed. */
export function warn(message: string): void {
  show("trouble", sign("warning"), element("p", {}, ...prose(message)));
}

function show(kind: string, ...children: Child[]): void {
  clearTimeout(timer);
  const closer = button("close", dismiss, "×");
  closer.ariaLabel = "Dismiss";
  fill(byId("notice"), element("div", { className: kind }, ...children, closer));
}
