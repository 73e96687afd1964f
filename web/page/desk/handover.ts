// What a tab tells itself across a reload. It is in session storage only between the two loads, so a duplicate of
// the tab, which gets a copy of that storage, is not taken for the tab itself.

const NAME = "scoresheet";

export interface Handover {
  /** The id of the sheet that was in front. */
  current?: string;
  /** By the sheets' ids. */
  sheets: Record<string, { key?: string; isOwn: boolean; anchor: number; head: number }>;
}

export function takeHandover(): Handover {
  try {
    const text = sessionStorage.getItem(NAME);
    sessionStorage.removeItem(NAME);
    return text ? JSON.parse(text) : { sheets: {} };
  } catch {
    return { sheets: {} };
  }
}

export function leaveHandover(handover: Handover): void {
  try {
    sessionStorage.setItem(NAME, JSON.stringify(handover));
  } catch {
    // The next load is then treated as a new tab, which loses only the cursor's place.
  }
}
