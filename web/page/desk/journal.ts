// A browser drops the database's writes that are still queued when a page goes, as they may be on a busy disk.
// Local storage is written at once, so they are left there for the next visit to make.

import { uniqueId } from "./sheet.ts";
import type { Row } from "./versions.ts";

const PREFIX = "scoresheet journal ";

/** The keys of rows to delete, and the rows to add. Making it twice does no harm. */
export type Replacement = [keys: string[], rows: Row[]];

export class Journal {
  readonly #name = PREFIX + uniqueId();
  readonly #queued = new Set<Replacement>();

  constructor() {
    window.addEventListener("pagehide", () => this.#leave());
    window.addEventListener("pageshow", () => attempt(() => localStorage.removeItem(this.#name)));
  }

  /** Holds on to a replacement until its write has ended. */
  track(replacement: Replacement, writing: Promise<void>): Promise<void> {
    // A workbook is not typed in, so its file still has it.
    if (replacement[1].every((row) => typeof row.content === "string")) this.#queued.add(replacement);
    return writing.finally(() => this.#queued.delete(replacement));
  }

  /** Makes what earlier visits left. One that fails stays for the next visit. */
  async replay(write: (...replacement: Replacement) => Promise<void>): Promise<void> {
    const names = attempt(() => Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) ?? [];
    const replaying = names.map(async (name) => {
      const [keys, rows]: Replacement = JSON.parse(localStorage.getItem(name) ?? "");
      await write(keys, rows);
      localStorage.removeItem(name);
    });
    await Promise.allSettled(replaying);
  }

  #leave(): void {
    if (this.#queued.size === 0) return;
    const keys = new Set([...this.#queued].flatMap(([keys]) => keys));
    const rows = [...this.#queued].flatMap(([, rows]) => rows).filter((row) => !keys.has(row.key));
    attempt(() => localStorage.setItem(this.#name, JSON.stringify([[...keys], rows])));
  }
}

/** Local storage may be forbidden or full. A large sheet may not fit, so the page asks before leaving one unsaved. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
