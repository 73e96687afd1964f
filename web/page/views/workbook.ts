// A workbook's tabs as tables, read-only, with the cells of its findings marked.

import type { CellAt, Checked, Finding, Tab } from "../checker/protocol.ts";
import { byId, element, fill, sign } from "../dom.ts";
import { type Subject, tooltip } from "./finding.ts";

const keyOf = ({ tab, name }: CellAt) => `${name} ${tab}`;

export function showWorkbook({ tabs, findings }: Checked, subject: Subject): void {
  const byCell = new Map<string, Finding[]>();
  for (const finding of findings) {
    if (finding.cell) byCell.set(keyOf(finding.cell), [...(byCell.get(keyOf(finding.cell)) ?? []), finding]);
  }
  const cell = (text: string, at: CellAt) => {
    const made = element("td", {}, text);
    made.dataset.cell = keyOf(at);
    const found = byCell.get(keyOf(at));
    if (found) mark(made, found, subject);
    return made;
  };
  fill(byId("cells"), ...tabs.map((tab) => section(tab, cell)));
  fill(byId("cell-note"));
}

export function revealCell(at: CellAt): void {
  const cell = [...byId("cells").querySelectorAll("td")].find((one) => one.dataset.cell === keyOf(at));
  if (!cell) return;
  if (cell.tabIndex < 0) cell.tabIndex = -1;
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  cell.focus();
}

function mark(cell: HTMLElement, findings: Finding[], subject: Subject): void {
  const severity = findings.some((finding) => finding.severity === "error") ? "error" : "warning";
  cell.prepend(sign(severity));
  cell.className = severity;
  cell.tabIndex = 0;
  cell.title = findings.map((finding) => finding.message).join("\n");
  cell.onfocus = () => fill(byId("cell-note"), ...findings.map((finding) => tooltip(finding, subject)));
  cell.onblur = () => fill(byId("cell-note"));
}

function section(tab: Tab, cell: (text: string, at: CellAt) => HTMLElement): HTMLElement {
  const row = ({ number, cells }: Tab["rows"][number]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, String(number)),
      ...tab.columns.map((column, index) => cell(cells[index] ?? "", { tab: tab.name, name: column + number })),
    );
  const headings = ["", ...tab.columns].map((column) => element("th", { scope: "col" }, column));
  const table = () =>
    element(
      "table",
      { ariaLabel: tab.name },
      element("thead", {}, element("tr", {}, ...headings)),
      element("tbody", {}, ...tab.rows.map(row)),
    );
  return element(
    "section",
    {},
    element("h3", {}, element("bdi", {}, tab.name), tab.skipped && element("small", {}, ` ${tab.skipped}`)),
    tab.rows.length > 0 && table(),
    tab.isCutShort && element("p", { className: "remark" }, "The rest of this tab is not shown."),
  );
}
