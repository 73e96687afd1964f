// The page's one undo history. It holds edits to every sheet, and openings, closings and renamings, in order.

import type { ChangeSet, EditorSelection, Transaction } from "@codemirror/state";
import { isTyping } from "../views/editor.ts";
import type { Sheet, Status } from "./sheet.ts";

/** Keys that come closer together than this many milliseconds are undone together. */
const TYPING_PAUSE = 500;

export interface Edit {
  sheet: Sheet;
  changes: ChangeSet;
  inverse: ChangeSet;
  before: EditorSelection;
  after: EditorSelection;
}

export interface Move {
  sheet: Sheet;
  before: { name: string; status: Status };
  after: { name: string; status: Status };
}

export type Step = Edit | Move[];

export class History {
  readonly #done: Step[] = [];
  #undone: Step[] = [];
  /** The last step, while more keys may join it. */
  #typing: { edit: Edit; time: number } | undefined;

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  add(step: Step): void {
    this.#done.push(step);
    this.#undone = [];
    this.#typing = undefined;
  }

  addEdit(sheet: Sheet, transaction: Transaction): void {
    const { changes, startState, newSelection: after } = transaction;
    let edit = { sheet, changes, inverse: changes.invert(startState.doc), before: startState.selection, after };
    const last = this.#typing?.edit;
    if (last?.sheet === sheet && this.#continuesTyping(transaction)) {
      this.#done.pop();
      edit = { ...last, changes: last.changes.compose(changes), inverse: edit.inverse.compose(last.inverse), after };
    }
    this.add(edit);
    if (isTyping(transaction)) this.#typing = { edit, time: Date.now() };
  }

  /** Returns the step that takes the last one back, for the caller to make. */
  undo(): Step | undefined {
    return this.#reverse(this.#done, this.#undone);
  }

  redo(): Step | undefined {
    return this.#reverse(this.#undone, this.#done);
  }

  #continuesTyping(transaction: Transaction): boolean {
    if (!this.#typing || !isTyping(transaction)) return false;
    // An input method may take any time to compose one character.
    if (transaction.isUserEvent("input.type.compose") && !transaction.isUserEvent("input.type.compose.start")) {
      return true;
    }
    return (
      Date.now() - this.#typing.time < TYPING_PAUSE && transaction.startState.selection.eq(this.#typing.edit.after)
    );
  }

  #reverse(from: Step[], to: Step[]): Step | undefined {
    const step = from.pop();
    if (!step) return undefined;
    const reversed = Array.isArray(step)
      ? step.map(({ sheet, before, after }) => ({ sheet, before: after, after: before }))
      : { sheet: step.sheet, changes: step.inverse, inverse: step.changes, before: step.after, after: step.before };
    to.push(reversed);
    this.#typing = undefined;
    return reversed;
  }
}
