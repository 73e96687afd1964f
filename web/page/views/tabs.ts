// A tab for each open sheet.

import type { Desk } from "../desk/desk.ts";
import type { Sheet } from "../desk/sheet.ts";
import { button, byId, element, fill, sign } from "../dom.ts";

let shown: unknown[] = [];

export function showTabs(desk: Desk, close: (sheet: Sheet) => void): void {
  // A season may have hundreds, and most keystrokes change none.
  const wanted = [desk.current, ...desk.sheets, ...desk.sheets.map(stateOf)];
  if (wanted.length === shown.length && wanted.every((part, index) => part === shown[index])) return;
  shown = wanted;

  const strip = byId("tabs");
  const buttons = () => [...strip.querySelectorAll("button")];
  const focused = buttons().indexOf(document.activeElement as HTMLButtonElement);
  const tab = (sheet: Sheet) => {
    const [isCurrent, state] = [sheet === desk.current, stateOf(sheet)];
    const name = button("name", () => desk.show(sheet), state && sign(state), element("bdi", {}, sheet.name));
    const closer = button("close", () => close(sheet), "×");
    name.ariaCurrent = String(isCurrent);
    name.title = sheet.name;
    closer.ariaLabel = `Close ${sheet.name}`;
    closer.tabIndex = isCurrent ? 0 : -1;
    return element("li", { className: isCurrent ? "current" : "" }, name, closer);
  };
  fill(strip, ...desk.sheets.map(tab));
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-2))?.focus();
}

export function scrollToCurrentTab(): void {
  byId("tabs").querySelector(".current")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function stateOf({ tally, size }: Sheet): "error" | "warning" | "sound" | undefined {
  if (!tally || size === 0) return undefined;
  if (tally.errors > 0) return "error";
  return tally.warnings > 0 ? "warning" : "sound";
}
