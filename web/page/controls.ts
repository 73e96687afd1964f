// Which button, menu item and key runs which command.

import type { Commands } from "./commands.ts";
import type { Desk } from "./desk/desk.ts";
import type { Sheet } from "./desk/sheet.ts";
import { byId, type Child, element, fill } from "./dom.ts";
import { EXAMPLES } from "./examples.ts";
import { onDrop, pick, save } from "./files.ts";
import { isCheckable, type Live } from "./live.ts";
import { item, menu } from "./views/menus.ts";

export function connect(commands: Commands, desk: Desk, live: Live): void {
  const examples = () => EXAMPLES.map((one) => item(one.title, one.glimpse, () => commands.openExample(one)));
  fill(byId("starters"), ...examples());
  menu("examples", examples);
  menu("downloads", () => downloads(commands, desk, live));
  menu("sheets", () => sheets(commands, desk));
  onDrop((files) => commands.open(files, "load"));
  byId("open").onclick = () => pick((files) => commands.open(files, "load"));
  byId("undo").onclick = () => commands.undo();
  byId("redo").onclick = () => commands.redo();
  byId("fix-all").onclick = () => commands.fixAll();
  connectUndoKeys(commands);
}

function connectUndoKeys(commands: Commands): void {
  const run = (event: Event, command: "undo" | "redo" | undefined) => {
    if (!command || byId<HTMLDialogElement>("settings").open) return;
    event.preventDefault();
    event.stopPropagation();
    commands[command]();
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

function downloads(commands: Commands, { current, sheets }: Desk, { format }: Live): Child[] {
  const all = sheets.filter(isCheckable);
  const scope = all.length > 1 ? "of the season" : "of this sheet";
  const isReady = isCheckable(current);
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
  const firstLine = ({ state }: Sheet) => state.doc.sliceString(0, 200).trim().split("\n")[0] ?? "";
  return [
    item("New sheet", "", () => desk.addBlank()),
    item("Add files…", "to make a season", () => pick((files) => commands.open(files, "add"))),
    desk.sheets.length > 1 && item("Close all", "", () => commands.close(desk.sheets)),
    desk.shelf.length > 0 && element("p", {}, "Closed drafts"),
    ...desk.shelf.map((sheet) => item(sheet.name, firstLine(sheet), () => commands.reopen(sheet))),
  ];
}
