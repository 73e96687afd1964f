// Which button, menu item and key runs which command.

import type { Commands } from "./commands.ts";
import type { Desk } from "./desk/desk.ts";
import type { Sheet } from "./desk/sheet.ts";
import { button, byId, type Child, element, fill } from "./dom.ts";
import { EXAMPLES } from "./examples.ts";
import { onDrop, pick, save } from "./files.ts";
import type { LiveFindings } from "./live/findings.ts";
import { ignoreSecondClicks } from "./views/clicks.ts";
import { item, menu } from "./views/menus.ts";

export function connect(commands: Commands, desk: Desk, findings: LiveFindings): void {
  const examples = () => EXAMPLES.map((one) => item(one.title, one.glimpse, () => commands.openExample(one)));
  fill(byId("starters"), ...examples());
  menu("examples", examples);
  menu("downloads", () => downloads(commands, desk, findings));
  menu("sheets", () => sheets(commands, desk));
  onDrop((files) => commands.open(files));
  byId("open").onclick = () => pick((files) => commands.open(files));
  byId("undo").onclick = () => desk.undo();
  byId("redo").onclick = () => desk.redo();
  byId("fix-all").onclick = () => commands.fixAll();
  byId("rewrite").onclick = () => commands.rewrite();
  connectUndoKeys(desk);
  ignoreSecondClicks();
}

function connectUndoKeys(desk: Desk): void {
  const run = (event: Event, command: "undo" | "redo" | undefined) => {
    if (!command || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    desk[command]();
  };
  window.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const keys = { z: event.shiftKey ? "redo" : "undo", y: "redo" } as const;
    // On a keyboard with no Latin letters, the key's place decides.
    const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
    run(event, keys[letter.toLowerCase() as keyof typeof keys]);
  });
  const inputs: Record<string, "undo" | "redo"> = { historyUndo: "undo", historyRedo: "redo" };
  window.addEventListener("beforeinput", (event) => run(event, inputs[event.inputType]), { capture: true });
}

function downloads(commands: Commands, { current, season: all }: Desk, { format }: LiveFindings): Child[] {
  const scope = all.length > 1 ? "of the season" : `of ${all[0] === current ? "this sheet" : all[0]?.name}`;
  const isReady = current.isCheckable;
  const items = [
    current.size > 0 && item("The sheet", current.name, () => save(current.name, current.file)),
    all.length > 0 && item("Report", `a web page ${scope}`, () => commands.download("report", all)),
    isReady && item("Results as CSV", "of this sheet", () => commands.download("results", [current])),
    all.length > 0 && item("Statistics as CSV", scope, () => commands.download("statistics", all)),
    format === "pad" && item("GCG", "for other Scrabble programs", () => commands.download("gcg", [current])),
  ];
  return items.some(Boolean) ? items : [element("p", {}, "Nothing to download yet")];
}

function sheets(commands: Commands, desk: Desk): Child[] {
  const { drafts } = desk;
  return [
    item("New sheet", "", () => commands.openBlank()),
    item("Add files…", "to make a season", () => pick((files) => commands.open(files))),
    item("Rename…", desk.current.name, () => commands.rename()),
    desk.sheets.length > 1 && item("Close all", "", () => commands.close(desk.sheets)),
    drafts.length > 0 && element("p", {}, "Closed drafts"),
    ...drafts.map((draft) => closedDraft(commands, draft)),
  ];
}

function closedDraft(commands: Commands, draft: Sheet): HTMLElement {
  const firstLine = draft.state.doc.sliceString(0, 200).trim().split("\n")[0] ?? "";
  const date = new Date(draft.editedAt);
  const when = date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const opener = item(draft.name, firstLine, () => commands.reopen(draft));
  const time = element("time", { dateTime: date.toISOString() }, when);
  opener.append(element("small", {}, draft.isOtherVersion && "Other version, ", time));
  const remover = button("plain once", () => commands.delete(draft), "Delete");
  remover.ariaLabel = `Delete ${draft.name}`;
  return element("div", { className: "draft" }, opener, remover);
}
