// A tab for each open sheet. Tabs are changed in place, since a click on one that is drawn again is lost.

import type { Desk } from "../desk/desk.ts";
import type { Sheet } from "../desk/sheet.ts";
import { button, byId, element, fill, isSameList, sign } from "../dom.ts";

interface Commands {
  close(sheets: Sheet[]): void;
  rename(): void;
}

const tabs = new WeakMap<Sheet, Tab>();

export function showTabs(desk: Desk, commands: Commands): void {
  const items = desk.sheets.map((sheet) => {
    const tab = tabs.get(sheet) ?? new Tab(sheet, desk, commands);
    tabs.set(sheet, tab);
    tab.update(sheet.name, stateOf(sheet), sheet === desk.current);
    return tab.item;
  });
  const strip = byId("tabs");
  if (isSameList(items, [...strip.children])) return;
  const hadFocus = strip.contains(document.activeElement);
  fill(strip, ...items);
  if (hadFocus) strip.querySelector<HTMLElement>(".current .name")?.focus();
}

export function scrollToCurrentTab(): void {
  byId("tabs").querySelector(".current")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

class Tab {
  readonly item: HTMLElement;
  readonly #opener: HTMLElement;
  readonly #closer: HTMLElement;
  #shown: unknown[] = [];

  constructor(sheet: Sheet, desk: Desk, commands: Commands) {
    this.#opener = button("name", () => desk.show(sheet));
    this.#opener.ondblclick = () => commands.rename();
    this.#closer = button("close once", () => commands.close([sheet]), "×");
    this.item = element("li", {}, this.#opener, this.#closer);
  }

  update(name: string, state: ReturnType<typeof stateOf>, isCurrent: boolean): void {
    // A season may have hundreds of tabs, and most keystrokes change none.
    if (isSameList([name, state, isCurrent], this.#shown)) return;
    this.#shown = [name, state, isCurrent];
    fill(this.#opener, state && sign(state), element("bdi", {}, name));
    Object.assign(this.#opener, { title: name, ariaCurrent: String(isCurrent) });
    Object.assign(this.#closer, { ariaLabel: `Close ${name}`, tabIndex: isCurrent ? 0 : -1 });
    this.item.className = isCurrent ? "current" : "";
  }
}

function stateOf({ tally, seasonWarnings, size }: Sheet): Parameters<typeof sign>[0] | undefined {
  if (!tally || size === 0) return undefined;
  if (tally.errors > 0) return "error";
  if (tally.warnings + seasonWarnings.length > 0) return "warning";
  return tally.isUnfinished ? "unfinished" : "sound";
}
