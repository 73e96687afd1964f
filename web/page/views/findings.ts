// The list of findings, and its tally.

import type { Checked, Tally } from "../checker/protocol.ts";
import { button, byId, type Child, count, element, fill, sign } from "../dom.ts";
import { listed, type Subject } from "./finding.ts";

/** A long list is slow to draw at each keystroke, so it grows by this many when asked to. */
const AT_A_TIME = 25;

export function showFindings(checked: Checked, subject: Subject): void {
  showTally(...tally(checked));
  const fixAll = byId<HTMLButtonElement>("fix-all");
  fixAll.hidden = checked.safeFixes === 0;
  fixAll.textContent = `Fix all safe (${checked.safeFixes.toLocaleString("en")})`;
  refill(...from(0, checked, subject));
}

/** In place of findings. */
export function showRemark(heading: Child[], remark: string): void {
  showTally(...heading);
  byId("fix-all").hidden = true;
  refill(element("li", { className: "remark" }, remark));
}

export function markBusy(isBusy: boolean): void {
  byId("findings").ariaBusy = String(isBusy);
}

/** A screen reader says it again each time that it is replaced. */
function showTally(...children: Child[]): void {
  const fresh = element("span", {}, ...children);
  if (!byId("tally").firstChild?.isEqualNode(fresh)) fill(byId("tally"), fresh);
}

/** If the list had the focus, as after a fix, the finding that is next in its place takes it. */
function refill(...items: Child[]): void {
  const list = byId("finding-list");
  const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
  fill(list, ...items);
  if (focused < 0) return;
  const next = (list.children[focused] ?? list.lastElementChild)?.querySelector("button");
  (next ?? byId("findings")).focus({ preventScroll: true });
}

function tally({ errors, warnings }: Tally): Child[] {
  if (errors + warnings === 0) return [element("span", {}, sign("sound"), "Nothing is wrong")];
  const part = (number: number, severity: "error" | "warning") =>
    number > 0 && element("span", {}, sign(severity), count(number, severity));
  return [part(errors, "error"), errors > 0 && warnings > 0 && " ", part(warnings, "warning")];
}

function from(start: number, checked: Checked, subject: Subject): HTMLElement[] {
  const end = Math.min(start + AT_A_TIME, checked.findings.length);
  const items = checked.findings
    .slice(start, end)
    .map((finding) => listed(finding, checked.explanations[finding.code], subject));
  const left = checked.errors + checked.warnings - end;
  if (left === 0) return items;

  const last = element("li", { className: "remark" }, `${count(left, "more finding")}. `);
  const showMore = () => {
    const more = from(end, checked, subject);
    last.replaceWith(...more);
    more[0]?.querySelector("button")?.focus();
  };
  const hasMore = end < checked.findings.length;
  last.append(hasMore ? button("plain", showMore, "Show more") : "Mend some of these to see them.");
  return [...items, last];
}
