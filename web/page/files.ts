// Files coming in, by the picker or by dropping, and going out as downloads.

import { type Checker, Refusal, reason } from "./checker/client.ts";
import type { TextFile } from "./checker/protocol.ts";
import { LARGEST, Sheet } from "./desk/sheet.ts";
import { byId, element } from "./dom.ts";

/**
 * The sheets among `files`, by name, and a line about each of the others. Among several files, as in a folder that
 * the command is given, text that does not look like a sheet is a stray.
 */
export async function readSheets(files: File[], checker: Checker) {
  const [sheets, strays, refusals]: [Sheet[], Sheet[], string[]] = [[], [], []];
  const byName = new Intl.Collator("en", { numeric: true });
  for (const file of files.toSorted((one, other) => byName.compare(one.name, other.name))) {
    try {
      const bytes = await bytesOf(file);
      const sheet = await readSheet(file.name, bytes, checker);
      const isStray = files.length > 1 && !(await checker.ask("looksLikeASheet", bytes));
      (isStray ? strays : sheets).push(sheet);
      if (isStray) throw new Refusal("it does not look like a score sheet");
    } catch (error) {
      refusals.push(`${file.name} was not opened: ${reason(error)}.`);
    }
  }
  return { sheets, strays, refusals };
}

export async function readText(file: File, checker: Checker): Promise<TextFile> {
  return { name: file.name, text: await checker.ask("decode", await bytesOf(file)) };
}

async function readSheet(name: string, bytes: Uint8Array, checker: Checker): Promise<Sheet> {
  if (await checker.ask("isWorkbook", bytes)) return new Sheet({ name, content: bytes });
  const content = await checker.ask("decode", bytes);
  if (content.trim() === "") throw new Refusal("it is empty");
  // It is saved as UTF-8. If it came as anything but plain UTF-8, a spreadsheet needs a mark to see that.
  const mark = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes) === content ? "" : "\uFEFF";
  const lineEnd = /\r\n?|\n/.exec(content)?.[0] ?? "\n";
  return new Sheet({ name, content, style: { mark, lineEnd } });
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LARGEST) throw new Refusal(`it is too large, at more than ${LARGEST / 1e6} MB`);
  const unreadable = () => Promise.reject(new Refusal("it cannot be read; of a folder, open the files inside"));
  return new Uint8Array(await file.arrayBuffer().catch(unreadable));
}

export function pick(take: (files: File[]) => void): void {
  const picker = byId<HTMLInputElement>("picker");
  picker.value = "";
  picker.onchange = () => take([...(picker.files ?? [])]);
  picker.click();
}

/** It listens ahead of the editor, which would paste a dropped file into the sheet. */
export function onDrop(take: (files: File[]) => void): void {
  const listen = (type: "dragover" | "dragleave" | "drop", then: (files: File[]) => void) => {
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      byId("drop-zone").hidden = type !== "dragover";
      then([...event.dataTransfer.files]);
    };
    window.addEventListener(type, handle, { capture: true });
  };
  listen("dragover", () => {});
  listen("dragleave", () => {});
  listen("drop", take);
}

export function save(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
