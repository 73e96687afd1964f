// The sheets that are open. Each opening or closing is one exchange of sheets, which can be undone.

import { Sheet } from "./sheet.ts";

/** How many closed sheets are kept, of those that were typed in. */
const MOST_SHELVED = 30;

interface Exchange {
  out: Sheet[];
  into: Sheet[];
}

export class Desk {
  sheets: Sheet[];
  current: Sheet;
  /** Closed sheets that were typed in, the latest first. */
  shelf: Sheet[];
  onChange = () => {};
  #done: Exchange[] = [];
  #undone: Exchange[] = [];

  constructor(sheets: Sheet[] = [], shelf: Sheet[] = [], currentSince?: number) {
    this.current = sheets.find((sheet) => sheet.since === currentSince) ?? sheets[0] ?? Sheet.blank();
    this.sheets = sheets.length > 0 ? sheets : [this.current];
    this.shelf = shelf;
  }

  /** Opens sheets in place of a lone one, or adds them to a season. Returns those that they replace. */
  load(sheets: Sheet[]): Sheet[] {
    if (this.sheets.length > 1) return this.add(sheets);
    return this.#exchange({ out: this.sheets, into: sheets });
  }

  /** Opens sheets beside the others. Each replaces any of its name, so that no match counts twice. */
  add(sheets: Sheet[]): Sheet[] {
    const names = new Set(sheets.map((sheet) => sheet.name));
    const isUnused = (sheet: Sheet) => sheet.size === 0 && this.sheets.length === 1;
    const out = this.sheets.filter((sheet) => names.has(sheet.name) || isUnused(sheet));
    return this.#exchange({ out, into: sheets });
  }

  addBlank(): void {
    const names = new Set(this.sheets.map((sheet) => sheet.name));
    let number = this.sheets.length + 1;
    while (names.has(`sheet-${number}.txt`)) number++;
    this.add([Sheet.blank(`sheet-${number}.txt`)]);
  }

  close(sheets: Sheet[]): void {
    this.#exchange({ out: sheets, into: sheets.length === this.sheets.length ? [Sheet.blank()] : [] });
  }

  show(sheet: Sheet): void {
    this.current = sheet;
    this.onChange();
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  undo(): void {
    this.#reverse(this.#done, this.#undone);
  }

  redo(): void {
    this.#reverse(this.#undone, this.#done);
  }

  #reverse(from: Exchange[], to: Exchange[]): void {
    const last = from.pop();
    if (!last) return;
    const reversed = { out: last.into, into: last.out };
    to.push(reversed);
    this.#apply(reversed);
  }

  #exchange(exchange: Exchange): Sheet[] {
    this.#done.push(exchange);
    this.#undone = [];
    this.#apply(exchange);
    return exchange.out;
  }

  #apply({ out, into }: Exchange): void {
    const place = this.sheets.indexOf(this.current);
    const staying = this.sheets.filter((sheet) => !out.includes(sheet));
    this.sheets = [...staying, ...into].sort((one, other) => one.since - other.since);
    const typedIn = out.filter((sheet) => sheet.isEdited && sheet.size > 0);
    const stillShelved = this.shelf.filter((sheet) => !into.includes(sheet));
    this.shelf = [...typedIn, ...stillShelved].slice(0, Math.max(MOST_SHELVED, typedIn.length));
    const neighbour = staying[Math.min(place, staying.length - 1)];
    this.show(into[0] ?? (staying.includes(this.current) ? this.current : (neighbour ?? this.current)));
  }
}
