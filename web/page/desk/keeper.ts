// Saves one sheet, by the rule in `versions.ts`. Each has its own transactions, so one that is too large for the
// space that is left does not stop the others from being kept.

import type { Text } from "@codemirror/state";
import { type Sheet, type Status, uniqueId } from "./sheet.ts";
import type { Store } from "./store.ts";
import { covers, type Row, type Versions } from "./versions.ts";

export class Keeper {
  readonly #sheet: Sheet;
  /** The last row that was read or written, and what it was made from. */
  #row: Row | undefined;
  #source: { doc: Text; name: string; status: Status } | undefined;
  /** Rows that only this tab has seen, by key, which the next one replaces. */
  readonly #own = new Map<string, Row>();
  /** Rows that another tab may be showing, the latest first. */
  #shared: Row[] = [];
  #saving = Promise.resolve();

  constructor(sheet: Sheet, stored?: Versions, isOwn = false) {
    this.#sheet = sheet;
    if (!stored) return;
    const { latest, covered } = stored;
    this.#row = latest;
    this.#source = { doc: sheet.state.doc, name: latest.name, status: latest.isOpen ? "open" : "closed" };
    this.#shared = [...covered];
    this.#own.set(latest.key, latest);
    if (!isOwn) this.share();
  }

  get key(): string | undefined {
    return this.#row?.key;
  }

  get isOwn(): boolean {
    return this.key !== undefined && this.#own.has(this.key);
  }

  /** Another tab has read the stored rows. */
  share(): void {
    for (const row of this.#own.values()) this.#shared.unshift(row);
    this.#own.clear();
  }

  /** Resolves once the sheet is stored as it now stands. After a failure, the next call tries again. */
  save(store: Store): Promise<void> {
    const [{ state, name, status, size }, source] = [this.#sheet, this.#source];
    const isSame = source?.doc === state.doc && source.name === name && source.status === status;
    if (isSame || (!this.#row && (size === 0 || status === "gone"))) return this.#saving;
    this.#source = { doc: state.doc, name, status };
    this.#saving = this.#write(store);
    return this.#saving;
  }

  async #write(store: Store): Promise<void> {
    const { saved, status } = this.#sheet;
    const isGone = status === "gone";
    const spare = this.#shared.filter((row) => !row.isEdited || (isGone && covers(saved, row)));
    const left = this.#shared.filter((row) => !spare.includes(row));
    const replaced = [...this.#own.keys(), ...spare.map((row) => row.key)];
    const row = {
      ...saved,
      // An empty closed row says that the sheet was deleted, so that a row that is left does not open in its place.
      content: isGone ? "" : saved.content,
      key: uniqueId(),
      isOpen: status === "open",
      savedAt: Math.max(Date.now(), (this.#row?.savedAt ?? 0) + 1),
      basis: left[0]?.key,
    };
    this.#row = row;
    this.#own.set(row.key, row);
    try {
      await store.replaceRows(replaced, isGone && left.length === 0 ? [] : [row]);
    } catch (error) {
      this.#own.delete(row.key);
      this.#source = undefined;
      throw error;
    }
    for (const key of replaced) this.#own.delete(key);
    this.#shared = this.#shared.filter(({ key }) => !replaced.includes(key));
  }
}
