// Notices at the foot of the page. Each topic has one at a time, so that none hides another.

import { button, byId, type Child, element, prose, sign } from "../dom.ts";

const NEWS_SHOWN_FOR = 8000;

type Topic = "news" | "command" | "files" | "names" | "storage" | "settings" | "versions" | "checker";

export interface Action {
  title: string;
  run(): void;
}

const shown = new Map<Topic, HTMLElement>();
let timer = 0;

export function dismiss(topic: Topic): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** Says what was done. It goes when anything else changes, so `undo` takes back just this. */
export function inform(message: string, undo?: () => void): void {
  show("news", "done", [element("p", {}, message)], undo && { title: "Undo", run: undo });
  clearTimeout(timer);
  timer = window.setTimeout(dismiss, NEWS_SHOWN_FOR, "news");
}

/** Says what went wrong, or needs a look. It stays until it is closed. */
export function warn(topic: Topic, message: string, action?: Action): void {
  show(topic, "trouble", [sign("warning"), element("p", {}, ...prose(message))], action);
}

function show(topic: Topic, className: string, content: Child[], action: Action | undefined): void {
  const act = () => {
    dismiss(topic);
    action?.run();
  };
  const closer = button("close", () => dismiss(topic), "×");
  closer.ariaLabel = "Dismiss";
  const notice = element("div", { className }, ...content, action && button("plain once", act, action.title), closer);
  dismiss(topic);
  shown.set(topic, notice);
  byId("notice").append(notice);
}
