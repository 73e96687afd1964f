// What the page says about keeping the sheets.

import type { Desk } from "../desk/desk.ts";
import type { Sheet } from "../desk/sheet.ts";
import { byId, count } from "../dom.ts";
import { dismiss, warn } from "./notices.ts";

/** A save that is quicker than this many milliseconds is not shown, so that nothing flickers at each keystroke. */
const NOTICEABLE = 300;

let timer = 0;

export function showKept({ isFailing, isWaiting, isEmpty }: Record<"isFailing" | "isWaiting" | "isEmpty", boolean>) {
  const kept = byId("kept");
  const say = (text: string) => kept.replaceChildren(text);
  const [wasFailing, wasWaiting] = ["failing", "waiting"].map((name) => kept.classList.contains(name));
  kept.classList.toggle("failing", isFailing);
  kept.classList.toggle("waiting", isWaiting);

  if (isFailing || !isWaiting) clearTimeout(timer);
  if (isFailing) say("Not kept: download it");
  else if (!isWaiting) say(isEmpty ? "Drafts are kept in this browser" : "Kept in this browser");
  else if (!wasWaiting || wasFailing) timer = window.setTimeout(say, NOTICEABLE, "Saving…");

  if (!isFailing) dismiss("storage");
  else if (!wasFailing) warn("storage", "This browser is not keeping your drafts. Download them before you leave.");
}

/** `versions` are closed drafts that another tab's changes have just displaced. */
export function showOtherVersions(versions: Sheet[], desk: Desk): void {
  const [first] = versions;
  if (!first) return;
  const open = () => {
    const closed = versions.filter(({ status }) => status === "closed");
    if (closed.length > 0) desk.open(closed);
  };
  const [message, title] =
    versions.length === 1
      ? [`${first.name} was changed in another tab, so it has a second version. That is`, "Open it too"]
      : [
          `Sheets were changed in another tab, which left ${count(versions.length, "other version")}. They are`,
          "Open them",
        ];
  warn("versions", `${message} kept with the closed drafts, under +.`, { title, run: open });
}
