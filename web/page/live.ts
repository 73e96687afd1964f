// Keeping the findings, the result and the statistics in step with the sheets.

import type { EditorView } from "@codemirror/view";
import { type Checker, reason } from "./checker/client.ts";
import type { Checked } from "./checker/protocol.ts";
import type { Desk } from "./desk/desk.ts";
import { LARGEST, type Sheet } from "./desk/sheet.ts";
import { byId, count, sign } from "./dom.ts";
import { titleOf } from "./examples.ts";
import { Job, pauseFor } from "./job.ts";
import { edit, select, underline } from "./views/editor.ts";
import { type Subject, tooltip } from "./views/finding.ts";
import { markBusy, showFindings, showRemark } from "./views/findings.ts";
import { showOpenPlays } from "./views/places.ts";
import { Rendered } from "./views/rendered.ts";
import { revealCell, showWorkbook } from "./views/workbook.ts";

/** Two workers, so that findings never wait for pictures or for a season. */
export interface Checkers {
  findings: Checker;
  results: Checker;
}

export function isCheckable(sheet: Sheet): boolean {
  return sheet.size > 0 && sheet.size <= LARGEST;
}

export class Live {
  /** The format of the sheet that was last checked. */
  format: string | null = null;
  onTallies = () => {};
  readonly #desk: Desk;
  readonly #view: EditorView;
  readonly #checkers: Checkers;
  readonly #checking = new Job(() => this.#check());
  readonly #drawing = new Job(() => this.#draw());
  readonly #games = new Rendered("games");
  readonly #tables = new Rendered("tables");
  /** Counts the changes. An answer that comes after another change is dropped. */
  #version = 0;

  constructor(desk: Desk, view: EditorView, checkers: Checkers) {
    this.#desk = desk;
    this.#view = view;
    this.#checkers = checkers;
  }

  refresh(): void {
    this.#version++;
    markBusy(true);
    byId("results").ariaBusy = "true";
    byId("welcome").hidden = this.#desk.current.size > 0;
    this.#checking.request(pauseFor(this.#desk.current.size));
  }

  async #check(): Promise<void> {
    const [sheet, version] = [this.#desk.current, this.#version];
    try {
      const checked = isCheckable(sheet) && (await this.#checkers.findings.ask("check", sheet.input.content));
      if (version !== this.#version) return;
      if (checked) this.#show(checked, sheet);
      else if (sheet.size === 0) this.#showNone(["Findings"], "Mistakes are listed here as you type.");
      else this.#showUnchecked(`it is too large, at more than ${LARGEST / 1e6} million characters`);
    } catch (error) {
      if (version !== this.#version) return;
      this.#showUnchecked(reason(error));
    }
    markBusy(false);
    this.onTallies();
    this.#drawing.request(this.#desk.sheets.length > 1 ? 200 : 50);
  }

  #show(checked: Checked, sheet: Sheet): void {
    const subject = this.#subject(sheet);
    sheet.tally = { errors: checked.errors, warnings: checked.warnings };
    this.#showFormat(checked.format);
    if (sheet.workbook) showWorkbook(checked, subject);
    else underline(this.#view, checked.findings, (finding) => tooltip(finding, subject));
    showFindings(checked, subject);
    showOpenPlays(checked.openPlays, subject.apply);
  }

  #showUnchecked(why: string): void {
    const remark = `This sheet was not checked: ${why}. It is as you left it, and the next change tries again.`;
    this.#showNone([sign("warning"), "Not checked"], remark);
  }

  #showNone(...remark: Parameters<typeof showRemark>): void {
    this.#desk.current.tally = undefined;
    this.#showFormat(null);
    underline(this.#view, [], () => new Text());
    showRemark(...remark);
    showOpenPlays([], () => {});
  }

  #showFormat(format: string | null): void {
    this.format = format;
    const kinds = [format && titleOf(format), this.#desk.current.workbook && "workbook, read-only"];
    byId("format").textContent = kinds.filter(Boolean).join(" · ");
  }

  #subject(sheet: Sheet): Subject {
    const doc = sheet.workbook ? undefined : sheet.state.doc;
    return {
      doc,
      reveal: (place) => (place.cell ? revealCell(place.cell) : select(this.#view, place)),
      // Its offsets are good for that version of the text only.
      apply: ({ edits }) => this.#view.state.doc === doc && edit(this.#view, edits),
    };
  }

  async #draw(): Promise<void> {
    const [{ current }, version, checker] = [this.#desk, this.#version, this.#checkers.results];
    const sheets = this.#desk.sheets.filter(isCheckable);
    try {
      const games = isCheckable(current) ? await checker.ask("games", current.input) : "";
      if (version !== this.#version) return;
      this.#showGames(games, "No game on this sheet has a result yet.");
      const inputs = sheets.map((sheet) => sheet.input);
      const { html, tallies } = await checker.ask("statistics", inputs);
      if (version !== this.#version) return;
      for (const [index, sheet] of sheets.entries()) if (sheet !== current) sheet.tally = tallies[index];
      this.#showTables(html, sheets.length);
      this.onTallies();
    } catch (error) {
      if (version !== this.#version) return;
      this.#showGames("", `The results cannot be shown: ${reason(error)}.`);
      this.#showTables("", 0);
    }
    byId("results").ariaBusy = "false";
  }

  #showGames(html: string, ifNone: string): void {
    this.#games.show(html);
    byId("result").hidden = this.#desk.current.size === 0;
    byId("no-result").textContent = html ? "" : ifNone;
  }

  #showTables(html: string, sheets: number): void {
    this.#tables.show(html);
    byId("statistics").hidden = !html;
    byId("statistics").classList.toggle("season", sheets > 1);
    byId("statistics-title").textContent = sheets > 1 ? `Season of ${count(sheets, "sheet")}` : "Statistics";
  }
}
