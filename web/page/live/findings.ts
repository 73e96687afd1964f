// Keeping the current sheet's findings in step with it.

import type { Transaction } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { type Checker, reason } from "../checker/client.ts";
import type { Checked, Explanation, Finding, Join } from "../checker/protocol.ts";
import type { Desk } from "../desk/desk.ts";
import { LARGEST, type Sheet } from "../desk/sheet.ts";
import { byId, type Child, sign } from "../dom.ts";
import { titleOf } from "../examples.ts";
import { Job, pauseFor } from "../job.ts";
import { applyChange, isTyping, select, underline } from "../views/editor.ts";
import { listed, type Subject, tooltip } from "../views/finding.ts";
import { FindingList, showHeading, showTally } from "../views/findings.ts";
import { showOpenPlays } from "../views/places.ts";
import { clearReading, showReading } from "../views/reading.ts";
import { revealCell, showWorkbook } from "../views/workbook.ts";
import { stillBeingTyped } from "./unfinished.ts";

/** A check that is quicker than this many milliseconds is not shown, so that nothing flickers at each keystroke. */
const NOTICEABLE = 200;

export class LiveFindings {
  /** The format of the sheet that was last checked. */
  format: string | null = null;
  /** Those of the season's warnings. */
  explanations: Record<string, Explanation> = {};
  /** The current sheet's tally changed, or was taken away. */
  onTally = () => {};
  onChecked = () => {};
  onJoin = (_: Join) => {};
  readonly #desk: Desk;
  readonly #view: EditorView;
  readonly #checker: Checker;
  readonly #job = new Job((isStale) => this.#check(isStale));
  readonly #list = new FindingList("finding-list");
  /** The sheet that the list is about, and its findings unless they are out of date. */
  #sheet: Sheet | undefined;
  #checked: Checked | undefined;
  #isTyping = false;
  #unfinished: Finding | undefined;
  #timer = 0;

  constructor(desk: Desk, view: EditorView, checker: Checker) {
    this.#desk = desk;
    this.#view = view;
    this.#checker = checker;
    view.contentDOM.addEventListener("blur", ({ relatedTarget }) => {
      // Drawing the list again would take away the button that is being pressed.
      if (byId("findings").contains(relatedTarget as Node | null)) return;
      this.#isTyping = false;
      queueMicrotask(() => this.#reconsider());
    });
  }

  refresh(): void {
    const { current } = this.#desk;
    if (this.#sheet && this.#sheet !== current) {
      if (!this.#checked) this.#sheet.tally = undefined;
      this.#isTyping = false;
      this.#list.clear();
      showOpenPlays([], () => {});
      clearReading();
      showHeading("Checking…");
    }
    this.#sheet = current;
    this.#checked = undefined;
    const pause = pauseFor(current.size);
    if (pause > 0) this.#showChecking();
    else this.#timer ||= window.setTimeout(() => this.#showChecking(), NOTICEABLE);
    markBusy(true);
    this.#checker.abandon();
    this.#job.request(pause);
  }

  /** Follows the typing and the cursor. */
  follow(transaction: Transaction): void {
    if (transaction.docChanged) this.#isTyping = isTyping(transaction);
    else if (transaction.selection) this.#reconsider();
  }

  /** Shows the findings with the season's warnings about the sheet. During a check, its end does that. */
  present(): void {
    const [sheet, checked] = [this.#desk.current, this.#checked];
    if (!checked) return;
    this.#unfinished = this.#findUnfinished(checked);
    const isUnfinished = Boolean(this.#unfinished);
    const quieted = (one: Finding): Finding =>
      one === this.#unfinished ? { ...one, severity: "unfinished", label: null, help: null, related: [] } : one;
    const findings = [...sheet.seasonWarnings, ...checked.findings.map(quieted)];
    const subject = this.#subject(sheet);
    const explanations = { ...this.explanations, ...checked.explanations };

    sheet.tally = { errors: checked.errors - Number(isUnfinished), warnings: checked.warnings, isUnfinished };
    showTally({ ...sheet.tally, warnings: checked.warnings + sheet.seasonWarnings.length }, checked.safeFixes);
    const total = checked.errors + checked.warnings + sheet.seasonWarnings.length;
    this.#list.show(findings, total, (finding) => listed(finding, explanations[finding.code], subject));
    if (sheet.workbook) showWorkbook({ ...checked, findings }, subject);
    else underline(this.#view, findings, (finding) => tooltip(finding, subject));
    byId("games").classList.toggle("in-progress", isUnfinished && checked.errors === 1);
    this.onTally();
  }

  async #check(isStale: () => boolean): Promise<void> {
    const sheet = this.#desk.current;
    try {
      const checked = sheet.isCheckable && (await this.#checker.ask("check", sheet.input.content));
      if (isStale()) return;
      if (checked) this.#show(checked, sheet);
      else if (sheet.size === 0) this.#showNone(["Findings"], "Mistakes are listed here as you type.");
      else this.#showUnchecked(`it is too large, at more than ${LARGEST / 1e6} million characters`);
    } catch (error) {
      if (isStale()) return;
      this.#showUnchecked(reason(error));
    }
    clearTimeout(this.#timer);
    this.#timer = 0;
    markBusy(false);
    this.onChecked();
  }

  #show(checked: Checked, sheet: Sheet): void {
    this.#checked = checked;
    this.#showFormat(checked.format);
    this.present();
    showOpenPlays(checked.openPlays, this.#subject(sheet).apply);
    showReading(checked.reading, this.#subject(sheet));
  }

  #showChecking(): void {
    this.#desk.current.tally = undefined;
    showHeading("Checking…");
    this.onTally();
  }

  #showUnchecked(why: string): void {
    const remark = `This sheet was not checked: ${why}. It is as you left it, and the next change tries again.`;
    this.#showNone([sign("warning"), "Not checked"], remark);
  }

  #showNone(heading: Child[], remark: string): void {
    this.#desk.current.tally = undefined;
    this.#showFormat(null);
    underline(this.#view, [], () => new Text());
    showHeading(...heading);
    this.#list.showRemark(remark);
    showOpenPlays([], () => {});
    clearReading();
    this.onTally();
  }

  #showFormat(format: string | null): void {
    this.format = format;
    const kinds = [format && titleOf(format), this.#desk.current.workbook && "workbook, read-only"];
    byId("format").textContent = kinds.filter(Boolean).join(" · ");
  }

  #findUnfinished({ findings }: Checked): Finding | undefined {
    return this.#isTyping ? stillBeingTyped(findings, this.#view.state) : undefined;
  }

  #reconsider(): void {
    if (this.#checked && this.#findUnfinished(this.#checked) !== this.#unfinished) this.present();
  }

  #subject(sheet: Sheet): Subject {
    const doc = sheet.workbook ? undefined : sheet.state.doc;
    return {
      doc,
      reveal: (place) => (place.cell ? revealCell(place.cell) : select(this.#view, place)),
      // Its offsets are good for that version of the text only.
      apply: ({ edits }) => this.#view.state.doc === doc && applyChange(this.#view, edits),
      join: this.onJoin,
    };
  }
}

function markBusy(isBusy: boolean): void {
  for (const id of ["findings", "places"]) byId(id).ariaBusy = String(isBusy);
}
