// When the desk is restored and saved, and what happens if it cannot be.

import type { Settings } from "../checker/protocol.ts";
import { Job, pauseFor } from "../job.ts";
import { showKept, showOtherVersions } from "../views/kept.ts";
import { warn } from "../views/notices.ts";
import type { Desk } from "./desk.ts";
import { type Handover, leaveHandover, takeHandover } from "./handover.ts";
import { Keeper } from "./keeper.ts";
import { Sheet } from "./sheet.ts";
import { Store, type Stored } from "./store.ts";

/** After this many milliseconds with no answer from storage, the page says that nothing is being kept. */
const PATIENCE = 2500;

export class Drafts {
  readonly #desk: Desk;
  readonly #keepers = new Map<Sheet, Keeper>();
  readonly #store = Store.open();
  readonly #later = new Job(async () => void this.#save());
  /** Each tab says here that it has read the stored rows. */
  readonly #tabs = new BroadcastChannel("scoresheet");
  #current: Sheet | undefined;
  #changes = 0;
  #changesSaved = 0;
  #isFailing = false;
  /** How many reads and writes have had no answer yet. */
  #awaited = 0;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#tabs.onmessage = () => this.#share();
    document.addEventListener("visibilitychange", () => this.#flush());
    window.addEventListener("pagehide", () => leaveHandover(this.#handover()));
    window.addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      // The page was frozen, and heard of no other tab meanwhile.
      takeHandover();
      this.#share();
    });
    window.addEventListener("beforeunload", (event) => {
      const isAtRisk = this.#isFailing || pauseFor(desk.current.size) > 0;
      if (this.#flush() && isAtRisk && [...desk.all].some(isTypedIn)) event.preventDefault();
    });
  }

  /** Resolves when that is done, has failed or is overdue. An answer that comes later is still taken in. */
  restore(useSettings: (settings: Settings) => Promise<void>): Promise<void> {
    const handover = takeHandover();
    const restoring = this.#store.then(async (store) => {
      this.#tabs.postMessage("read");
      const stored = await store.read();
      // If this fails, the next visit comes to the same conclusions again.
      const tidying = store.replaceRows(stored.obsolete, stored.detached).catch(() => {});
      this.#adopt(stored, handover);
      return { tidying, settings: stored.settings };
    });
    const applying = restoring.then(({ tidying, settings }) => Promise.all([tidying, useSettings(settings)]));
    this.#hold(applying);
    return this.#watch(restoring).then((isAnswered) => (isAnswered ? applying.then(() => {}) : undefined));
  }

  /** Saves at once, unless the sheet is so large that doing so would hold up typing. */
  keep(): void {
    this.#changes++;
    this.#report();
    const pause = pauseFor(this.#desk.current.size);
    if (pause > 0) this.#later.request(2 * pause);
    else void this.#save();
  }

  keepSettings(changes: Settings): void {
    const writing = this.#store.then((store) => store.changeSettings(changes));
    this.#hold(writing.catch(() => warn("settings", "This browser did not keep the settings.")));
  }

  #adopt({ sheets: versions, detached, diverged, current }: Stored, handover: Handover): void {
    const [open, closed, others]: [Sheet[], Sheet[], Sheet[]] = [[], [], []];
    const shownHere = new Set(Object.values(handover.sheets).map(({ key }) => key));
    for (const stored of versions) {
      const { latest } = stored;
      const [sheet, handed] = [new Sheet(latest), handover.sheets[latest.id]];
      const within = (offset = 0) => Math.min(offset, sheet.state.doc.length);
      sheet.state = sheet.state.update({
        selection: { anchor: within(handed?.anchor), head: within(handed?.head) },
      }).state;
      this.#keepers.set(sheet, new Keeper(sheet, stored, handed?.key === latest.key && handed.isOwn));
      (latest.isOpen ? open : closed).push(sheet);
      const wasOpenHere = latest.isOtherVersion && !handed && shownHere.has(latest.key);
      if (wasOpenHere || (detached.includes(latest) && diverged.includes(latest.key))) others.push(sheet);
    }
    open.sort((one, other) => one.since - other.since);
    const wanted = handover.current ?? current;
    this.#desk.restore(
      open,
      closed,
      open.find(({ id, since }) => id === wanted || since === wanted),
    );
    showOtherVersions(others, this.#desk);
  }

  #handover(): Handover {
    const entries = [...this.#keepers].map(([{ id, state }, { key, isOwn }]) => {
      const { anchor, head } = state.selection.main;
      return [id, { key, isOwn, anchor, head }];
    });
    return { current: this.#desk.current.id, sheets: Object.fromEntries(entries) };
  }

  #share(): void {
    for (const keeper of this.#keepers.values()) keeper.share();
  }

  /** Returns whether anything was unsaved. */
  #flush(): boolean {
    const isBehind = this.#changesSaved < this.#changes;
    if (isBehind) void this.#save();
    return isBehind;
  }

  #save(): Promise<unknown> {
    const [changes, { current }] = [this.#changes, this.#desk];
    const saving = this.#store.then(async (store) => {
      const writes = [...this.#desk.all].map((sheet) => this.#keeperOf(sheet).save(store));
      if (current !== this.#current && current.size > 0) {
        this.#current = current;
        writes.push(store.setCurrent(current.id));
      }
      await Promise.all(writes);
      this.#changesSaved = Math.max(this.#changesSaved, changes);
    });
    return this.#watch(saving);
  }

  #keeperOf(sheet: Sheet): Keeper {
    const keeper = this.#keepers.get(sheet) ?? new Keeper(sheet);
    this.#keepers.set(sheet, keeper);
    return keeper;
  }

  /** Shows how work on the sheets' rows turns out. Resolves to whether it succeeded in time. */
  #watch(work: Promise<unknown>): Promise<boolean> {
    return new Promise((resolve) => {
      const conclude = (isDone: boolean) => {
        clearTimeout(timer);
        this.#isFailing = !isDone;
        this.#report();
        resolve(isDone);
      };
      const timer = setTimeout(conclude, PATIENCE, false);
      this.#hold(
        work.then(
          () => conclude(true),
          () => conclude(false),
        ),
      );
    });
  }

  /** The page counts as waiting for storage until `work` ends. */
  #hold(work: Promise<unknown>): void {
    const release = () => {
      this.#awaited--;
      this.#report();
    };
    this.#awaited++;
    this.#report();
    work.then(release, release);
  }

  #report(): void {
    const isBehind = this.#changesSaved < this.#changes;
    const isWaiting = this.#awaited > 0 || (isBehind && !this.#isFailing);
    showKept({ isFailing: this.#isFailing, isWaiting, isEmpty: this.#desk.current.size === 0 });
  }
}

function isTypedIn({ status, isEdited, size }: Sheet): boolean {
  return status !== "gone" && isEdited && size > 0;
}
