// The checker, off the page's thread.

import { Checker, catalogue, decode, Folder, initSync, is_workbook } from "../../generated/checker.js";
import type { Calls, Input, Message, Reply } from "./protocol.ts";

let checker: Checker;

const calls: Calls = {
  catalogue: () => JSON.parse(catalogue()),
  configure: (settings) => checker.configure(JSON.stringify(settings)),
  isWorkbook: is_workbook,
  looksLikeASheet: (bytes) => checker.looks_like_a_sheet(bytes),
  decode,
  check: (content) =>
    JSON.parse(typeof content === "string" ? checker.check(content) : checker.check_workbook(content)),
  fix: (text) => checker.fix(text),
  rewrite: (text) => checker.rewrite(text),
  games: (sheet) => checker.games(folderOf([sheet])),
  statistics: (sheets) => JSON.parse(checker.statistics(folderOf(sheets))),
  download: (kind, sheets) => JSON.parse(checker.download(kind, folderOf(sheets))),
};

/** The call that it is passed to frees it. */
function folderOf(sheets: Input[]): Folder {
  const folder = new Folder();
  for (const { name, content } of sheets) {
    folder.add(name, typeof content === "string" ? new TextEncoder().encode(content) : content);
  }
  return folder;
}

function reply(call: keyof Calls, parameters: unknown[]): Reply {
  try {
    return { answer: Reflect.apply(calls[call], undefined, parameters) };
  } catch (error) {
    // Rust's errors are plain ones. A panic or a lack of memory is of a subclass.
    const isRefusal = error instanceof Error && error.constructor === Error;
    return isRefusal ? { refusal: error.message } : { failure: String(error) };
  }
}

self.onmessage = ({ data }: MessageEvent<Message>) => {
  if ("call" in data) {
    self.postMessage(reply(data.call, data.parameters));
  } else {
    initSync({ module: data });
    checker = new Checker();
  }
};
