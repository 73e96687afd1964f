// Puts the page together.

import { EditorView } from "@codemirror/view";
import { Checker, compile } from "./checker/client.ts";
import type { Settings } from "./checker/protocol.ts";
import { Commands } from "./commands.ts";
import { connect } from "./controls.ts";
import { Drafts } from "./desk/drafts.ts";
import { byId, fill } from "./dom.ts";
import { readText } from "./files.ts";
import { Live } from "./live.ts";
import { dismissNews, warn } from "./views/notices.ts";
import { styleRendered } from "./views/rendered.ts";
import { SettingsDialog } from "./views/settings.ts";
import { scrollToCurrentTab, showTabs } from "./views/tabs.ts";

const library = compile(byId("library").textContent);
const checkers = { findings: new Checker(library), results: new Checker(library) };
const catalogue = checkers.findings.ask("catalogue");
const drafts = await Drafts.restore();
const { desk } = drafts;

const view = new EditorView({
  parent: byId("editor"),
  state: desk.current.state,
  dispatchTransactions(transactions) {
    view.update(transactions);
    desk.current.state = view.state;
    if (!transactions.some((transaction) => transaction.docChanged)) return;
    desk.current.isEdited = true;
    changed();
  },
});
const live = new Live(desk, view, checkers);
const commands = new Commands(desk, view, checkers.results);
const settings = new SettingsDialog({ apply, readText: (file) => readText(file, checkers.results) });

function changed(): void {
  dismissNews();
  drafts.keep();
  live.refresh();
  byId("undo").ariaDisabled = String(!commands.canUndo);
  byId("redo").ariaDisabled = String(!commands.canRedo);
}

function showDesk(): void {
  const { state, workbook } = desk.current;
  if (view.state !== state) view.setState(state);
  byId("editor").hidden = Boolean(workbook);
  byId("workbook").hidden = !workbook;
  fill(byId("cells"));
  live.onTallies();
  scrollToCurrentTab();
}

async function apply(chosen: Settings): Promise<void> {
  await Promise.all([checkers.findings.configure(chosen), checkers.results.configure(chosen)]);
  if (chosen !== drafts.settings) drafts.keepSettings(chosen);
  live.refresh();
}

live.onTallies = () => showTabs(desk, (sheet) => commands.close([sheet]));
desk.onChange = () => {
  showDesk();
  changed();
};
connect(commands, desk, live);
showDesk();
byId("welcome").hidden = desk.current.size > 0;
if (matchMedia("(pointer: fine)").matches) view.focus();

try {
  const offered = await catalogue;
  styleRendered(offered.css);
  settings.offer(offered);
  await settings.change(() => drafts.settings);
} catch (error) {
  warn(`The checker could not start in this browser (${error}). You can still type, and download the sheet.`);
}
live.refresh();
