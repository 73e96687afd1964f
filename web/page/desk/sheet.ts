// A sheet that is open: text with its own undo history, or a workbook.

import type { EditorState } from "@codemirror/state";
import type { Input, Tally } from "../checker/protocol.ts";
import { newState } from "../views/editor.ts";

/** Past this many bytes or characters a sheet is not checked. */
export const LARGEST = 20_000_000;

/** All that is kept of a sheet between visits. */
export interface Saved {
  name: string;
  content: Input["content"];
  /** When it was first opened. Sheets stand in this order. */
  since?: number;
  /** Whether it holds anything that no file or example does. */
  isEdited?: boolean;
  /** How the file was saved. The editor has neither marks nor `\r`. */
  style?: { mark: string; lineEnd: string };
}

let latest = 0;

export class Sheet {
  readonly since: number;
  readonly workbook: Uint8Array | undefined;
  readonly #style: NonNullable<Saved["style"]>;
  readonly name: string;
  state: EditorState;
  isEdited: boolean;
  tally: Tally | undefined;

  constructor({ name, content, since, isEdited, style }: Saved) {
    latest = Math.max(latest + 1, Date.now());
    this.name = name;
    this.since = since ?? latest;
    this.isEdited = isEdited ?? false;
    this.workbook = typeof content === "string" ? undefined : content;
    this.state = newState(typeof content === "string" ? content : "");
    this.#style = style ?? { mark: "", lineEnd: "\n" };
  }

  static blank(name = "sheet.txt"): Sheet {
    return new Sheet({ name, content: "" });
  }

  get size(): number {
    return this.workbook?.length ?? this.state.doc.length;
  }

  get input(): Input {
    return { name: this.name, content: this.workbook ?? this.state.doc.toString() };
  }

  get saved(): Saved {
    return { ...this.input, since: this.since, isEdited: this.isEdited, style: this.#style };
  }

  /** The sheet as a file, with the line ends that it came with. */
  get file(): string | Uint8Array {
    return this.workbook ?? this.#style.mark + this.state.doc.sliceString(0, undefined, this.#style.lineEnd);
  }
}
