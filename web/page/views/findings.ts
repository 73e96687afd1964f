// Lists of findings, and the current sheet's tally.

import type { Tally } from "../checker/protocol.ts";
import { button, byId, type Child, count, element, fill, sign } from "../dom.ts";

/** A long list is slow to draw at each keystroke, so it grows by this many when asked to. */
const AT_A_TIME = 25;

/** A list that keeps its length, its scrolling, its open explanations and the focus when it is drawn again. */
export class FindingList {
  readonly #list: HTMLElement;
  #length = AT_A_TIME;

  constructor(id: string) {
    this.#list = byId(id);
  }

  /** Forgets how it stood, for another sheet. */
  clear(): void {
    this.#length = AT_A_TIME;
    fill(this.#list);
  }

  /** `total` also counts those that are not among the `findings`. */
  show<Item>(findings: Item[], total: number, draw: (finding: Item) => HTMLElement): void {
    const items = findings.slice(0, this.#length).map(draw);
    const showMore = () => {
      this.#length += AT_A_TIME;
      this.show(findings, total, draw);
    };
    const more =
      items.length < findings.length ? button("plain", showMore, "Show more") : "Mend some of these to see them.";
    const left = total - items.length;
    this.#refill(
      ...items,
      left > 0 && element("li", { className: "remark" }, `${count(left, "more finding")}. `, more),
    );
  }

  showRemark(remark: string): void {
    this.#refill(element("li", { className: "remark" }, remark));
  }

  /** If the list had the focus, as after a fix, the finding that is next in its place takes it. */
  #refill(...items: Child[]): void {
    const list = this.#list;
    const explanations = () => [...list.querySelectorAll("details")];
    const opened = new Set(explanations().flatMap(({ open, dataset }) => (open ? [dataset.of] : [])));
    const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
    const { scrollTop } = list;
    fill(list, ...items);
    for (const details of explanations()) details.open = opened.has(details.dataset.of);
    if (scrollTop > 0) list.scrollTop = scrollTop;
    if (focused < 0) return;
    const next = (list.children[focused] ?? list.lastElementChild)?.querySelector("button");
    (next ?? byId("findings")).focus({ preventScroll: true });
  }
}

export function showTally({ errors, warnings, isUnfinished }: Tally, safeFixes: number): void {
  const part = (kind: Parameters<typeof sign>[0], text: string) => element("span", {}, sign(kind), text);
  const parts = [
    errors > 0 && part("error", count(errors, "error")),
    warnings > 0 && part("warning", count(warnings, "warning")),
    isUnfinished && part("unfinished", "In progress"),
  ].filter(Boolean);
  showHeading(
    ...(parts.length > 0 ? parts.flatMap((one) => [" ", one]).slice(1) : [part("sound", "Nothing is wrong")]),
  );
  byId("findings").classList.add("checked");
  byId("fix-all").hidden = safeFixes === 0;
  byId("fix-all").textContent = `Fix all safe (${safeFixes.toLocaleString("en")})`;
}

/** In place of a tally. A screen reader says it again each time that it is replaced. */
export function showHeading(...children: Child[]): void {
  const fresh = element("span", {}, ...children);
  if (!byId("tally").firstChild?.isEqualNode(fresh)) fill(byId("tally"), fresh);
  byId("findings").classList.remove("checked");
  byId("fix-all").hidden = true;
}
