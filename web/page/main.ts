// Puts the page together. Every change goes to the desk, and from there to the views, the checks and the storage.

import { EditorView } from "@codemirror/view";
import { Checkers, compile } from "./checker/client.ts";
import { Commands } from "./commands.ts";
import { connect } from "./controls.ts";
import { Desk } from "./desk/desk.ts";
import { Drafts } from "./desk/drafts.ts";
import { byId, fill } from "./dom.ts";
import { readText } from "./files.ts";
import { LiveFindings } from "./live/findings.ts";
import { LiveGames } from "./live/games.ts";
import { LiveSeason } from "./live/season.ts";
import { scrollToCursor, select } from "./views/editor.ts";
import { dismiss, warn } from "./views/notices.ts";
import { styleRendered } from "./views/rendered.ts";
import { SettingsDialog } from "./views/settings.ts";
import { scrollToCurrentTab, showTabs } from "./views/tabs.ts";

const checkers = new Checkers(compile(byId("library").textContent));
const catalogue = checkers.findings.ask("catalogue");
const desk = new Desk();
const drafts = new Drafts(desk);
const view = new EditorView({
  parent: byId("editor"),
  state: desk.current.state,
  dispatchTransactions: (transactions) => transactions.map((transaction) => desk.dispatch(transaction)),
});
const findings = new LiveFindings(desk, view, checkers.findings);
const games = new LiveGames(desk, checkers.games);
const season = new LiveSeason(desk, checkers.season);
const commands = new Commands(desk, view, checkers.errands);
const settings = new SettingsDialog({
  apply: (chosen) => checkers.configure(chosen).then(check),
  keep: (changes) => drafts.keepSettings(changes),
  readText: (file) => readText(file, checkers.errands),
  warnings: () => season.explanations,
});
/** Nothing is checked until the stored settings are in force, or are overdue. */
let isStarted = false;

function check(): void {
  if (!isStarted) return;
  byId("welcome").hidden = desk.current.size > 0;
  findings.refresh();
  games.invalidate();
  season.refresh();
}

function changed(): void {
  dismiss("news");
  drafts.keep();
  check();
  byId("undo").ariaDisabled = String(!desk.history.canUndo);
  byId("redo").ariaDisabled = String(!desk.history.canRedo);
}

function showDesk(): void {
  const { state, workbook } = desk.current;
  byId("editor").hidden = Boolean(workbook);
  byId("workbook").hidden = !workbook;
  if (view.state !== state) {
    view.setState(state);
    scrollToCursor(view);
  }
  fill(byId("cells"));
  showTabs(desk, commands);
  scrollToCurrentTab();
}

desk.onChange = () => {
  showDesk();
  changed();
};
desk.onTransaction = (transaction) => {
  view.update([transaction]);
  findings.follow(transaction);
  if (!transaction.docChanged) return;
  season.follow(transaction.changes);
  changed();
};
findings.onTally = () => showTabs(desk, commands);
findings.onChecked = () => games.refresh();
season.onPooled = (concernsCurrent) => {
  findings.explanations = season.explanations;
  if (concernsCurrent) findings.present();
  showTabs(desk, commands);
};
season.onReveal = (sheet, place) => {
  if (sheet !== desk.current) desk.show(sheet);
  if (!sheet.workbook) select(view, place);
};
season.onJoin = findings.onJoin = (spellings) => settings.join(spellings);
season.onSides = (areTeams) => settings.set("teams", areTeams || undefined);
connect(commands, desk, findings);
showDesk();
if (!matchMedia("(pointer: coarse)").matches) view.focus();

const restored = drafts.restore((stored) => settings.restore(stored));
try {
  const offered = await catalogue;
  styleRendered(offered.css);
  settings.offer(offered);
} catch (error) {
  warn(
    "checker",
    `The checker could not start in this browser (${error}). You can still type, and download the sheet.`,
  );
}
await restored;
isStarted = true;
check();
