// When the desk is saved, and what happens if it cannot be.

import type { Settings } from "../checker/protocol.ts";
import { byId } from "../dom.ts";
import { Job, pauseFor } from "../job.ts";
import { warn } from "../views/notices.ts";
import { Desk } from "./desk.ts";
import { Store } from "./store.ts";

export class Drafts {
  readonly desk: Desk;
  readonly settings: Settings;
  readonly #store: Store | undefined;
  readonly #later = new Job(() => this.#save());
  #changes = 0;
  #changesSaved = 0;
  #isFailing = false;

  private constructor(store: Store | undefined, desk: Desk, settings: Settings) {
    this.#store = store;
    this.desk = desk;
    this.settings = settings;
    document.addEventListener("visibilitychange", () => this.#flush());
    window.addEventListener("beforeunload", (event) => {
      const isAtRisk = this.#isFailing || pauseFor(desk.current.size) > 0;
      if (this.#flush() && isAtRisk && desk.sheets.some((sheet) => sheet.isEdited)) event.preventDefault();
    });
  }

  static async restore(): Promise<Drafts> {
    try {
      const store = await Store.open();
      const { desk, settings } = await store.restore();
      return new Drafts(store, desk, settings);
    } catch {
      return new Drafts(undefined, new Desk(), {});
    }
  }

  /** Saves at once, unless the sheet is so large that doing so would hold up typing. */
  keep(): void {
    this.#changes++;
    const pause = pauseFor(this.desk.current.size);
    if (pause > 0) this.#later.request(2 * pause);
    else void this.#save();
  }

  keepSettings(settings: Settings): void {
    this.#store?.keepSettings(settings).catch(() => warn("This browser did not keep the settings."));
  }

  /** Returns whether anything was unsaved. */
  #flush(): boolean {
    const isBehind = this.#changesSaved < this.#changes;
    if (isBehind) void this.#save();
    return isBehind;
  }

  async #save(): Promise<void> {
    const changes = this.#changes;
    const saving = this.#store?.keep(this.desk) ?? Promise.reject();
    const isKept = await saving.then(
      () => true,
      () => false,
    );
    if (isKept) this.#changesSaved = changes;
    else if (!this.#isFailing) warn("This browser is not keeping your draft. Download it before you leave.");
    this.#isFailing = !isKept;
    byId("kept").textContent = isKept ? "Kept in this browser" : "Not kept: download it";
  }
}
