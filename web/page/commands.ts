// What the buttons, menus and keys do.

import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { type Checker, reason } from "./checker/client.ts";
import type { DownloadKind } from "./checker/protocol.ts";
import type { Desk } from "./desk/desk.ts";
import { Sheet } from "./desk/sheet.ts";
import { byId, count } from "./dom.ts";
import { readSheets, save } from "./files.ts";
import { difference, edit } from "./views/editor.ts";
import { inform, warn } from "./views/notices.ts";

const MOST_REFUSALS = 4;

export class Commands {
  readonly #desk: Desk;
  readonly #view: EditorView;
  readonly #checker: Checker;

  constructor(desk: Desk, view: EditorView, checker: Checker) {
    this.#desk = desk;
    this.#view = view;
    this.#checker = checker;
  }

  get canUndo(): boolean {
    return undoDepth(this.#view.state) > 0 || this.#desk.canUndo;
  }

  get canRedo(): boolean {
    return redoDepth(this.#view.state) > 0 || this.#desk.canRedo;
  }

  /** The sheet's own edits are undone first, and then its opening. */
  undo(): void {
    if (!undo(this.#view)) this.#desk.undo();
  }

  redo(): void {
    if (!redo(this.#view)) this.#desk.redo();
  }

  async fixAll(): Promise<void> {
    const { doc } = this.#view.state;
    try {
      const fixed = await this.#checker.ask("fix", doc.toString());
      if (this.#view.state.doc !== doc) return warn("The sheet changed meanwhile, so nothing was fixed.");
      edit(this.#view, difference(doc, fixed));
      byId("findings").focus({ preventScroll: true });
      inform("Made every safe fix.", () => this.undo());
    } catch (error) {
      warn(`Nothing was fixed: ${reason(error)}.`);
    }
  }

  async open(files: File[], how: "load" | "add"): Promise<void> {
    const { sheets, refusals } = await readSheets(files, this.#checker);
    if (sheets.length > 0) this.#announce(sheets, this.#desk[how](sheets));
    if (refusals.length === 0) return;
    const others = refusals.length - MOST_REFUSALS;
    const rest = others > 0 ? [`${count(others, "more file")} could not be opened.`] : [];
    warn([...refusals.slice(0, MOST_REFUSALS), ...rest].join("\n"));
  }

  openExample({ name, text }: { name: string; text: string }): void {
    const sheets = [new Sheet({ name: `example-${name}`, content: text })];
    this.#announce(sheets, this.#desk.load(sheets));
    if (!matchMedia("(pointer: coarse)").matches) this.#view.focus();
  }

  reopen(sheet: Sheet): void {
    this.#announce([sheet], this.#desk.add([sheet]));
  }

  close(sheets: Sheet[]): void {
    this.#desk.close(sheets);
    inform(`Closed ${nameOf(sheets)}.`, () => this.#desk.undo());
  }

  async download(kind: DownloadKind, sheets: Sheet[]): Promise<void> {
    const stem = sheets.length > 1 ? "season" : nameOf(sheets).replace(/\.[^.]*$/, "");
    try {
      const inputs = sheets.map((sheet) => sheet.input);
      for (const { suffix, text } of await this.#checker.ask("download", kind, inputs)) save(stem + suffix, text);
    } catch (error) {
      warn(`Nothing was downloaded: ${reason(error)}.`);
    }
  }

  #announce(opened: Sheet[], replaced: Sheet[]): void {
    const lost = replaced.filter((sheet) => sheet.size > 0);
    if (lost.length > 0) inform(`Opened ${nameOf(opened)} in place of ${nameOf(lost)}.`, () => this.#desk.undo());
  }
}

function nameOf(sheets: Sheet[]): string {
  return sheets.length === 1 && sheets[0] ? sheets[0].name : count(sheets.length, "sheet");
}
