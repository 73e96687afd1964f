// What the buttons, menus and keys do.

import type { EditorView } from "@codemirror/view";
import { type Checker, reason } from "./checker/client.ts";
import type { DownloadKind } from "./checker/protocol.ts";
import type { Desk } from "./desk/desk.ts";
import { Sheet } from "./desk/sheet.ts";
import { byId, count } from "./dom.ts";
import { readSheets, save } from "./files.ts";
import { forThePage } from "./views/advice.ts";
import { applyChange, difference } from "./views/editor.ts";
import { dismiss, inform, warn } from "./views/notices.ts";
import { askForName } from "./views/rename.ts";

/** A notice names this many files, and counts the rest. */
const MOST_NAMED = 4;

export class Commands {
  readonly #desk: Desk;
  readonly #view: EditorView;
  readonly #checker: Checker;

  constructor(desk: Desk, view: EditorView, checker: Checker) {
    this.#desk = desk;
    this.#view = view;
    this.#checker = checker;
  }

  async fixAll(): Promise<void> {
    if (!(await this.#transform("fix", "fixed", "Nothing could be fixed safely."))) return;
    byId("findings").focus({ preventScroll: true });
    this.#announce("Made every safe fix.");
  }

  async rewrite(): Promise<void> {
    if (!(await this.#transform("rewrite", "rewritten", "The sheet is in the tidy form already."))) return;
    this.#announce("Rewrote the sheet from its results. Comments, notes and wrong figures are not kept.");
  }

  async open(files: File[]): Promise<void> {
    const { sheets, strays, refusals } = await readSheets(files, this.#checker);
    dismiss("files");
    this.#add(sheets);
    if (refusals.length === 0) return;
    const openStrays = { title: "Open anyway", run: () => this.#add(strays) };
    warn("files", forThePage(firstFew(refusals, "could not be opened")), strays.length > 0 ? openStrays : undefined);
  }

  openExample({ name, text }: { name: string; text: string }): void {
    this.#desk.open([new Sheet({ name, content: text })]);
    if (!matchMedia("(pointer: coarse)").matches) this.#view.focus();
  }

  openBlank(): void {
    this.#desk.openBlank();
    this.#view.focus();
  }

  reopen(draft: Sheet): void {
    this.#add([draft]);
  }

  rename(): void {
    askForName(this.#desk);
  }

  close(sheets: Sheet[]): void {
    this.#desk.close(sheets);
    this.#announce(`Closed ${nameOf(sheets)}.`);
  }

  delete(draft: Sheet): void {
    this.#desk.delete(draft);
    this.#announce(`Deleted ${draft.name}.`);
  }

  async download(kind: DownloadKind, sheets: Sheet[]): Promise<void> {
    const stem = sheets.length > 1 ? "season" : nameOf(sheets).replace(/\.[^.]*$/, "");
    try {
      const inputs = sheets.map((sheet) => sheet.input);
      for (const { suffix, text } of await this.#checker.ask("download", kind, inputs)) save(stem + suffix, text);
    } catch (error) {
      warn("command", `Nothing was downloaded: ${reason(error)}.`);
    }
  }

  /** Puts the checker's version of the sheet in its place. Returns whether that changed it. */
  async #transform(call: "fix" | "rewrite", done: string, ifSame: string): Promise<boolean> {
    const { doc } = this.#view.state;
    try {
      const text = await this.#checker.ask(call, doc.toString());
      if (this.#view.state.doc !== doc) warn("command", `The sheet changed meanwhile, so nothing was ${done}.`);
      else if (text === doc.toString()) warn("command", ifSame);
      else {
        applyChange(this.#view, difference(doc, text));
        return true;
      }
    } catch (error) {
      warn("command", `Nothing was ${done}: ${reason(error)}.`);
    }
    return false;
  }

  /** Opens each sheet unless it is open already, so that none counts twice. */
  #add(sheets: Sheet[]): void {
    const [fresh, twins]: [Sheet[], Sheet[]] = [[], []];
    for (const sheet of sheets) {
      const twin = [...this.#desk.sheets, ...fresh].find((other) => other.isTwinOf(sheet));
      if (twin) twins.push(twin);
      else fresh.push(sheet);
    }
    const [names, earlier] = [fresh.map(({ name }) => name), this.#desk.sheets];
    if (fresh.length > 0) this.#desk.open(fresh);
    else if (twins[0]) this.#desk.show(twins[0]);
    if (twins.length > 0) inform(`${nameOf(twins)} ${twins.length === 1 ? "is" : "are"} open already.`);

    const renamed = fresh.flatMap((sheet, index) => {
      const old = this.#desk.sheets.find((other) => other !== sheet && other.name === names[index]);
      return old ? [{ old, fresh: sheet }] : [];
    });
    if (renamed.length > 0) this.#offerToReplace(renamed, earlier);
  }

  /** A file with the name of an open sheet may be another team's, or that sheet corrected. Only the user knows. */
  #offerToReplace(pairs: { old: Sheet; fresh: Sheet }[], earlier: Sheet[]): void {
    const lines = pairs.map(({ old, fresh }) => `Another ${old.name} was opened as ${fresh.name}. Both count.`);
    const olds = new Set(pairs.map(({ old }) => old).filter((old) => earlier.includes(old)));
    const run = () => {
      const stillOpen = pairs.filter(({ old, fresh }) => old.status === "open" && fresh.status === "open");
      if (stillOpen.length === 0) return;
      this.#desk.replace(stillOpen);
      this.#announce(`Replaced ${nameOf(stillOpen.map(({ old }) => old))}.`);
    };
    const replace = olds.size === pairs.length ? { title: "Replace the old", run } : undefined;
    warn("names", firstFew(lines, "had a name that was taken"), replace);
  }

  #announce(done: string): void {
    inform(done, () => this.#desk.undo());
  }
}

function nameOf(sheets: Sheet[]): string {
  return sheets.length === 1 && sheets[0] ? sheets[0].name : count(sheets.length, "sheet");
}

function firstFew(lines: string[], ofTheRest: string): string {
  const others = lines.length - MOST_NAMED;
  return [...lines.slice(0, MOST_NAMED), ...(others > 0 ? [`${count(others, "more file")} ${ofTheRest}.`] : [])].join(
    "\n",
  );
}
