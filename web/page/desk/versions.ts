// Stored rows are versions of sheets. This works out which sheets a visit starts with.
//
// A row is never changed by saving: a tab adds a new one, and deletes the one before only if no other tab has seen
// it. So tabs need no locks, a save needs no read that a closing tab might not finish, and no tab destroys what
// another is showing. The price is that one sheet may have several rows.

import { type Saved, uniqueId } from "./sheet.ts";

export interface Row extends Saved {
  id: string;
  key: string;
  isOpen: boolean;
  savedAt: number;
  /** The key of the row that this one was made from, if that was left in place. */
  basis?: string;
}

/** A sheet's latest row, and older ones that hold nothing more. */
export interface Versions {
  latest: Row;
  covered: Row[];
}

export interface Reconciled {
  sheets: Versions[];
  /** Older versions that hold something of their own. Each is now a closed draft, and is among the `sheets`. */
  detached: Row[];
  /** The keys of those versions that were edited apart from the latest, and not before it. */
  diverged: string[];
  /** The keys of rows that are of no more use. */
  obsolete: string[];
}

/** Whether nothing that was typed would be lost with the `earlier` row. */
export function covers(later: Saved, earlier: Saved): boolean {
  if (!earlier.isEdited) return true;
  return typeof later.content === "string" && later.content.startsWith(String(earlier.content));
}

export function reconcile(rows: Row[]): Reconciled {
  const result: Reconciled = { sheets: [], detached: [], diverged: [], obsolete: [] };
  const bases = new Set(rows.map((row) => row.basis));
  for (const [latest, ...older] of bySheet(rows)) {
    const [covered, kept]: [Row[], Row[]] = [[], []];
    for (const row of older) {
      if (!row.isEdited || kept.some((later) => covers(later, row))) {
        result.obsolete.push(row.key);
        continue;
      }
      kept.push(row);
      if (covers(latest, row)) covered.push(row);
      else {
        result.detached.push({ ...row, id: uniqueId(), isOpen: false, isOtherVersion: true });
        if (!bases.has(row.key)) result.diverged.push(row.key);
      }
    }
    const isDeleted = !latest.isOpen && latest.content === "";
    if (isDeleted) result.obsolete.push(latest.key, ...covered.map((row) => row.key));
    else result.sheets.push({ latest, covered });
  }
  result.sheets.push(...result.detached.map((latest) => ({ latest, covered: [] })));
  return result;
}

/** Each sheet's rows, the latest first. */
function bySheet(rows: Row[]): Iterable<[Row, ...Row[]]> {
  const groups = new Map<string, [Row, ...Row[]]>();
  for (const stored of rows.toSorted((one, other) => other.savedAt - one.savedAt)) {
    // The first release's rows have no id, and no time of editing.
    const row = { editedAt: stored.savedAt, ...stored, id: stored.id ?? `${stored.since} ${stored.name}` };
    const group = groups.get(row.id);
    if (group) group.push(row);
    else groups.set(row.id, [row]);
  }
  return groups.values();
}
