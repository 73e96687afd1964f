// Menus, which are `details` elements that close as menus do.

import { button, byId, type Child, element, fill } from "../dom.ts";

export function item(title: string, hint: string, choose: () => void): HTMLElement {
  return button("item", choose, element("bdi", {}, title), hint && element("small", {}, hint));
}

/** `items` is asked each time that the menu opens. */
export function menu(id: string, items: () => Child[]): void {
  const details = byId<HTMLDetailsElement>(id);
  const [opener, list] = [details.querySelector("summary"), element("div", { className: "items" })];
  const close = () => {
    if (list.contains(document.activeElement)) opener?.focus();
    details.open = false;
  };
  const closeIfOutside = ({ target }: Event) => {
    if (details.open && !details.contains(target as Node)) close();
  };
  details.append(list);
  opener?.addEventListener("click", () => fill(list, ...items()));
  list.addEventListener("click", close);
  document.addEventListener("pointerdown", closeIfOutside);
  document.addEventListener("focusin", closeIfOutside);
  details.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !details.open) return;
    const all = [...list.querySelectorAll("button")];
    const at = all.indexOf(document.activeElement as HTMLButtonElement);
    all.at((at < 0 ? Math.min(step, 0) : at + step) % all.length)?.focus();
    event.preventDefault();
  });
}
