// The sheets, open and closed. Every change to one goes through here, and becomes a step of the history.

import type { Transaction } from "@codemirror/state";
import { History, type Move, type Step } from "./history.ts";
import { claimName } from "./names.ts";
import { Sheet, type Status } from "./sheet.ts";

export class Desk {
  /** Every sheet of this visit, including those that are gone. */
  readonly all = new Set<Sheet>();
  readonly history = new History();
  /** The open sheets, in the order of their tabs. There is always one. */
  sheets: Sheet[] = [];
  current = Sheet.blank();
  /** Sheets were opened, closed or renamed, or another became the current one. */
  onChange = () => {};
  /** The current sheet's text, selection or underlines changed. */
  onTransaction = (_: Transaction) => {};

  constructor() {
    this.#apply([move(this.current, "open")]);
  }

  /** Closed sheets that were typed in, the latest first. */
  get drafts(): Sheet[] {
    return [...this.all]
      .filter(({ status }) => status === "closed")
      .sort((one, other) => other.editedAt - one.editedAt);
  }

  /** The sheets that are counted. An example is counted only where there is nothing else. */
  get season(): Sheet[] {
    const checkable = this.sheets.filter((sheet) => sheet.isCheckable);
    const own = checkable.filter((sheet) => !sheet.isExample);
    return own.length > 0 ? own : checkable.filter((sheet) => sheet === this.current);
  }

  /** Takes in what an earlier visit left. If storage was slow, what was done meanwhile stays in front. */
  restore(open: Sheet[], closed: Sheet[], current: Sheet | undefined): void {
    const isUntouched = !this.history.canUndo && !this.history.canRedo;
    const blanks = isUntouched && open.length > 0 ? this.sheets : [];
    const shown = isUntouched ? (current ?? open[0]) : this.current;
    this.#apply([...closed.map((sheet) => move(sheet, "closed")), ...this.#exchange(open, blanks)], shown);
  }

  /** Opens sheets beside the others. Only an untouched example, or a lone empty sheet, makes way for them. */
  open(sheets: Sheet[]): void {
    const isSpare = (sheet: Sheet) =>
      (sheet.isExample && !sheet.isEdited) || (sheet.size === 0 && this.sheets.length === 1);
    this.#perform(this.#exchange(sheets, this.sheets.filter(isSpare)));
  }

  openBlank(): void {
    const names = new Set(this.sheets.map((sheet) => sheet.name));
    let number = this.sheets.length + 1;
    while (names.has(`sheet-${number}.txt`)) number++;
    this.open([Sheet.blank(`sheet-${number}.txt`)]);
  }

  close(sheets: Sheet[]): void {
    this.#perform(this.#exchange(sheets.length === this.sheets.length ? [Sheet.blank()] : [], sheets));
  }

  /** Closes each old sheet, and gives its name to the new one. All of them must be open. */
  replace(pairs: { old: Sheet; fresh: Sheet }[]): void {
    this.#perform(pairs.flatMap(({ old, fresh }) => [closing(old), move(fresh, "open", old.name)]));
  }

  /** No other open sheet may have the name. */
  rename(sheet: Sheet, name: string): void {
    if (name !== sheet.name) this.#perform([move(sheet, "open", name)]);
  }

  delete(draft: Sheet): void {
    this.#perform([move(draft, "gone")]);
  }

  show(sheet: Sheet): void {
    this.current = sheet;
    this.onChange();
  }

  /** Takes a transaction that starts from the current sheet's state. */
  dispatch(transaction: Transaction): void {
    if (transaction.docChanged) this.history.addEdit(this.current, transaction);
    this.#update(transaction);
  }

  undo(): void {
    this.#replay(this.history.undo());
  }

  redo(): void {
    this.#replay(this.history.redo());
  }

  #replay(step: Step | undefined): void {
    if (Array.isArray(step)) this.#apply(step);
    else if (step) {
      if (step.sheet !== this.current) this.show(step.sheet);
      this.#update(step.sheet.state.update({ changes: step.changes, selection: step.after, scrollIntoView: true }));
    }
  }

  #update(transaction: Transaction): void {
    this.current.state = transaction.state;
    if (transaction.docChanged) {
      this.current.isEdited = true;
      this.current.editedAt = Date.now();
    }
    this.onTransaction(transaction);
  }

  #exchange(opened: Sheet[], closed: Sheet[]): Move[] {
    const taken = new Set(this.sheets.filter((sheet) => !closed.includes(sheet)).map((sheet) => sheet.name));
    return [...closed.map(closing), ...opened.map((sheet) => move(sheet, "open", claimName(sheet.name, taken)))];
  }

  #perform(moves: Move[]): void {
    this.history.add(moves);
    this.#apply(moves);
  }

  #apply(moves: Move[], shown = moves.find(({ after }) => after.status === "open")?.sheet): void {
    const position = this.sheets.indexOf(this.current);
    for (const { sheet, after } of moves) this.all.add(Object.assign(sheet, after));
    this.sheets = [...this.all].filter(({ status }) => status === "open").sort((one, other) => one.since - other.since);
    const neighbour = this.sheets[position] ?? this.sheets.at(-1) ?? this.current;
    this.show(shown ?? (this.current.status === "open" ? this.current : neighbour));
  }
}

function move(sheet: Sheet, status: Status, name = sheet.name): Move {
  return { sheet, before: { name: sheet.name, status: sheet.status }, after: { name, status } };
}

/** A sheet that was not typed in is still in its file, so it is not kept as a draft. */
function closing(sheet: Sheet): Move {
  return move(sheet, sheet.isEdited && sheet.size > 0 ? "closed" : "gone");
}
