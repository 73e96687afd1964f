// A tab for each open sheet.

import type { Desk } from "../desk/desk.ts";
import type { Sheet } from "../desk/sheet.ts";
import { button, byId, element, fill, isSameList, sign } from "../dom.ts";

let shown: unknown[] = [];

export function showTabs(desk: Desk, commands: { close(sheets: Sheet[]): void; rename(): void }): void {
  // A season may have hundreds, and most keystrokes change none.
  const wanted = [desk.current, ...desk.sheets.flatMap((sheet) => [sheet, sheet.name, stateOf(sheet)])];
  if (isSameList(wanted, shown)) return;
  shown = wanted;

  const strip = byId("tabs");
  const buttons = () => [...strip.querySelectorAll("button")];
  const focused = buttons().indexOf(document.activeElement as HTMLButtonElement);
  const tab = (sheet: Sheet) => {
    const [isCurrent, state] = [sheet === desk.current, stateOf(sheet)];
    const name = button(
      "name",
      () => isCurrent || desk.show(sheet),
      state && sign(state),
      element("bdi", {}, sheet.name),
    );
    const closer = button("close once", () => commands.close([sheet]), "×");
    name.ariaCurrent = String(isCurrent);
    name.title = sheet.name;
    name.ondblclick = () => commands.rename();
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

function stateOf({ tally, seasonWarnings, size }: Sheet): Parameters<typeof sign>[0] | undefined {
  if (!tally || size === 0) return undefined;
  if (tally.errors > 0) return "error";
  if (tally.warnings + seasonWarnings.length > 0) return "warning";
  return tally.isUnfinished ? "unfinished" : "sound";
}
