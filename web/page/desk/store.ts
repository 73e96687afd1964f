// Keeping the desk and the settings in the browser, from one visit to the next.

import type { Text } from "@codemirror/state";
import type { Settings } from "../checker/protocol.ts";
import { Desk } from "./desk.ts";
import { type Saved, Sheet } from "./sheet.ts";

interface Row extends Saved {
  key: string;
  isOpen: boolean;
  savedAt: number;
}

/** What a sheet's row was written from. */
interface Written {
  key: string;
  doc: Text;
  isOpen: boolean;
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  readonly #database: IDBDatabase;
  readonly #written = new Map<Sheet, Written>();

  private constructor(database: IDBDatabase) {
    this.#database = database;
  }

  static async open(): Promise<Store> {
    const request = indexedDB.open("scoresheet", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("sheets", { keyPath: "key" });
      request.result.createObjectStore("choices");
    };
    return new Store(await settled(request));
  }

  async restore(): Promise<{ desk: Desk; settings: Settings }> {
    const transaction = this.#database.transaction(["sheets", "choices"]);
    const [rows, settings, current] = await Promise.all([
      settled<Row[]>(transaction.objectStore("sheets").getAll()),
      settled<Settings | undefined>(transaction.objectStore("choices").get("settings")),
      settled<number | undefined>(transaction.objectStore("choices").get("current")),
    ]);
    const revive = (row: Row) => {
      const sheet = new Sheet(row);
      this.#written.set(sheet, { key: row.key, doc: sheet.state.doc, isOpen: row.isOpen });
      return sheet;
    };
    const open = rows.filter((row) => row.isOpen).map(revive);
    const closed = rows.filter((row) => !row.isOpen).sort((one, other) => other.savedAt - one.savedAt);
    open.sort((one, other) => one.since - other.since);
    return { desk: new Desk(open, closed.map(revive), current), settings: settings ?? {} };
  }

  keepSettings(settings: Settings): Promise<void> {
    return this.#write((_, choices) => choices.put(settings, "settings"));
  }

  /** Writes the sheets that have changed. */
  async keep(desk: Desk): Promise<void> {
    const before = new Map(this.#written);
    const wanted = new Set([...desk.sheets, ...desk.shelf].filter((sheet) => sheet.size > 0));
    const open = new Set(desk.sheets);
    try {
      await this.#write((rows, choices) => {
        for (const sheet of before.keys()) if (!wanted.has(sheet)) this.#erase(sheet, rows);
        for (const sheet of wanted) this.#put(sheet, open.has(sheet), rows);
        choices.put(desk.current.since, "current");
      });
    } catch (error) {
      this.#written.clear();
      for (const [sheet, written] of before) this.#written.set(sheet, written);
      throw error;
    }
  }

  /** Each version has a key of its own, so two tabs that edit one sheet keep a version each. */
  #put(sheet: Sheet, isOpen: boolean, rows: IDBObjectStore): void {
    const old = this.#written.get(sheet);
    if (old?.doc === sheet.state.doc && old.isOpen === isOpen) return;
    this.#erase(sheet, rows);
    const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
    rows.put({ ...sheet.saved, key, isOpen, savedAt: Date.now() } satisfies Row);
    this.#written.set(sheet, { key, doc: sheet.state.doc, isOpen });
  }

  #erase(sheet: Sheet, rows: IDBObjectStore): void {
    const old = this.#written.get(sheet);
    if (old) rows.delete(old.key);
    this.#written.delete(sheet);
  }

  #write(changes: (rows: IDBObjectStore, choices: IDBObjectStore) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const transaction = this.#database.transaction(["sheets", "choices"], "readwrite");
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      changes(transaction.objectStore("sheets"), transaction.objectStore("choices"));
      // Left to itself it commits later, by when the page may be gone.
      transaction.commit();
    });
  }
}
