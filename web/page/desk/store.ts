// The browser's database, which holds the sheets' rows and the settings from one visit to the next.

import type { Settings } from "../checker/protocol.ts";
import { Journal } from "./journal.ts";
import { type Reconciled, type Row, reconcile } from "./versions.ts";

export interface Stored extends Reconciled {
  settings: Settings;
  /** The id of the sheet that was in front. The first release stored its `since`. */
  current: string | number | undefined;
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  readonly #database: IDBDatabase;
  readonly #journal = new Journal();

  private constructor(database: IDBDatabase) {
    this.#database = database;
  }

  static async open(): Promise<Store> {
    const request = indexedDB.open("scoresheet", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("sheets", { keyPath: "key" });
      request.result.createObjectStore("choices");
    };
    const store = new Store(await settled(request));
    await store.#journal.replay((keys, rows) => store.replaceRows(keys, rows));
    return store;
  }

  async read(): Promise<Stored> {
    const transaction = this.#database.transaction(["sheets", "choices"]);
    const [rows, settings, current] = await Promise.all([
      settled<Row[]>(transaction.objectStore("sheets").getAll()),
      settled<Settings | undefined>(transaction.objectStore("choices").get("settings")),
      settled<Stored["current"]>(transaction.objectStore("choices").get("current")),
    ]);
    return { ...reconcile(rows), settings: settings ?? {}, current };
  }

  /** Both happen, or neither. */
  replaceRows(keys: string[], rows: Row[]): Promise<void> {
    const writing = this.#write("sheets", (store) => {
      for (const row of rows) store.put(row);
      for (const key of keys) store.delete(key);
      // Left to itself it commits later, by when the page may be gone.
      store.transaction.commit();
    });
    return this.#journal.track([keys, rows], writing);
  }

  setCurrent(id: string): Promise<void> {
    return this.#write("choices", (store) => store.put(id, "current"));
  }

  /** Leaves the other settings as they are stored, since another tab may have changed them. */
  changeSettings(changes: Settings): Promise<void> {
    return this.#write("choices", (store) => {
      const request = store.get("settings");
      request.onsuccess = () => store.put({ ...request.result, ...changes }, "settings");
    });
  }

  #write(name: string, changes: (store: IDBObjectStore) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const transaction = this.#database.transaction(name, "readwrite");
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      changes(transaction.objectStore(name));
    });
  }
}
