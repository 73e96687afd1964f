// One sheet: text or a workbook, under an identity that outlasts its name, its content and the visit.

import type { EditorState } from "@codemirror/state";
import type { Finding, Input, Tally } from "../checker/protocol.ts";
import { isExample } from "../examples.ts";
import { newState } from "../views/editor.ts";
import { unnumbered } from "./names.ts";

/** Past this many bytes or characters a sheet is not checked. */
export const LARGEST = 20_000_000;

/** A closed sheet is listed as a draft. One that is gone comes back only by undo. */
export type Status = "open" | "closed" | "gone";

/** All that is kept of a sheet between visits. */
export interface Saved {
  id?: string;
  name: string;
  content: Input["content"];
  /** When it was first opened. Sheets stand in this order. */
  since?: number;
  /** When it was last typed in. */
  editedAt?: number;
  /** Whether it holds anything that no file or example does. */
  isEdited?: boolean;
  /** Whether it is what another sheet held before a different tab changed that one. */
  isOtherVersion?: boolean;
  /** How the file was saved. The editor has neither marks nor `\r`. */
  style?: { mark: string; lineEnd: string };
}

let latest = 0;

export function uniqueId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export class Sheet {
  readonly id: string;
  readonly since: number;
  readonly workbook: Uint8Array | undefined;
  readonly isOtherVersion: boolean;
  readonly #style: NonNullable<Saved["style"]>;
  /** The desk alone changes these five, so that each change can be undone and is saved. */
  name: string;
  status: Status = "gone";
  state: EditorState;
  isEdited: boolean;
  editedAt: number;
  /** What the latest checks found, in the sheet alone and by comparing it with the others. */
  tally: Tally | undefined;
  seasonWarnings: Finding[] = [];

  constructor(saved: Saved) {
    const { content } = saved;
    latest = Math.max(latest + 1, Date.now());
    this.id = saved.id ?? uniqueId();
    this.name = saved.name;
    this.since = saved.since ?? latest;
    this.editedAt = saved.editedAt ?? this.since;
    this.isEdited = saved.isEdited ?? false;
    this.isOtherVersion = saved.isOtherVersion ?? false;
    this.workbook = typeof content === "string" ? undefined : content;
    this.state = newState(typeof content === "string" ? content : "");
    this.#style = saved.style ?? { mark: "", lineEnd: "\n" };
  }

  static blank(name = "sheet.txt"): Sheet {
    return new Sheet({ name, content: "" });
  }

  get size(): number {
    return this.workbook?.length ?? this.state.doc.length;
  }

  get isCheckable(): boolean {
    return this.size > 0 && this.size <= LARGEST;
  }

  get isExample(): boolean {
    return isExample(unnumbered(this.name), this.state.doc);
  }

  get input(): Input {
    return { name: this.name, content: this.workbook ?? this.state.doc.toString() };
  }

  get saved(): Saved & { id: string } {
    const { id, since, editedAt, isEdited, isOtherVersion } = this;
    return { ...this.input, id, since, editedAt, isEdited, isOtherVersion, style: this.#style };
  }

  /** The sheet as a file, with the line ends that it came with. */
  get file(): string | Uint8Array {
    if (this.workbook) return this.workbook;
    const text = this.state.doc.sliceString(0, undefined, this.#style.lineEnd);
    // Without the mark, Excel spoils the accents of a CSV file.
    const needsMark = /\.csv$/i.test(this.name) && /\P{ASCII}/u.test(text) && !text.startsWith("\uFEFF");
    return (needsMark ? "\uFEFF" : this.#style.mark) + text;
  }

  /** Whether the two are one file, opened twice. */
  isTwinOf(other: Sheet): boolean {
    if (this.size !== other.size || unnumbered(this.name) !== unnumbered(other.name)) return false;
    return this.workbook?.every((byte, at) => byte === other.workbook?.[at]) ?? this.state.doc.eq(other.state.doc);
  }
}
