// Several files at once, and workbooks.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { command, match, type Visitor } from "./browser.ts";
import { visit } from "./visit.ts";

const night = (result: string) => `teams: Swan, Bell\ndate: 2026-11-05\nAnn ${result} Bob\n`;

const signs = (visitor: Visitor) =>
  visitor.page.locator("#tabs .sign").evaluateAll((all) => all.map((sign) => sign.ariaLabel));

visit("dropped files make a season, which follows each edit and each closing", async (visitor) => {
  const files = { "week10.txt": match("Ann", "Cyrus", 41), "week2.txt": match("Ann", "Bob") };
  await visitor.act(() => visitor.drop(files));
  assert.deepEqual(await visitor.names(), ["week2.txt", "week10.txt"]);
  assert.equal(await visitor.text(), files["week2.txt"]);
  await visitor.says("#statistics-title", /Season of 2 sheets/);

  await visitor.press("error week10.txt");
  await visitor.paste(match("Dolores", "Cyrus"));
  assert.deepEqual(await visitor.players(), ["Ann", "Bob", "Cyrus", "Dolores"]);
  assert.match((await visitor.download("Report")).text, /Bob.*Dolores|Dolores.*Bob/s);

  await visitor.press("Close week10.txt");
  assert.deepEqual(await visitor.players(), ["Ann", "Bob"]);
  await visitor.press("Undo");
  await visitor.load();
  assert.deepEqual(await visitor.players(), ["Ann", "Bob", "Cyrus", "Dolores"]);
  assert.equal(await visitor.text(), match("Dolores", "Cyrus"));
});

visit("a workbook is shown read-only with its cells marked, joins a season, and is kept", async (visitor) => {
  const { page } = visitor;
  const workbook = { name: "night.xlsx", content: readFileSync("tests/night.xlsx") };
  await visitor.open(workbook, { name: "typed.txt", content: match("Dolores", "Cyrus") });
  await visitor.load();
  assert.equal(await page.locator(".cm-content").isVisible(), false);
  assert.deepEqual(await visitor.texts("#cells h3"), ["Match 1", "Notes skipped: it does not look like a score sheet"]);
  assert.deepEqual(await visitor.texts("#cells td.error"), ["65"]);
  assert.deepEqual(await visitor.texts("#finding-list .place"), ["Match 1, E7"]);
  assert.match((await visitor.texts(".advice, .fix")).join(), /^probably, change E7 from 65 to 55$/);
  await page.click(".heading");
  assert.deepEqual(await visitor.texts("#cells :focus"), ["65"]);
  await visitor.says("#cell-note", /leaves 55, not 65/);
  await visitor.says("#games summary", /Zoë v Bob/);
  await visitor.says("#tables td", /Dolores/);

  await visitor.pick({ name: "cut.xlsx", content: workbook.content.subarray(0, 2000) });
  await visitor.says("#notice", /cut.xlsx was not opened: (?!the checker failed)/);
});

visit("a team night gives the league table, with the points that are set", async (visitor) => {
  await visitor.paste(`teams: Swan, Bell\n${match("Ann", "Bob")}`);
  const points = () => visitor.texts("#tables .league tbody td:last-child");
  assert.deepEqual(await points(), ["2", "0"]);
  await visitor.page.click("#open-settings");
  await visitor.fill("[name=points]", "5,2,1");
  await visitor.act(() => visitor.page.keyboard.press("Enter"));
  assert.deepEqual(await points(), ["5", "1"]);
  assert.match((await visitor.download("Statistics")).text, /^\uFEFFteam,.*\nSwan,.*,5\n/);
});

visit("files that are dropped one at a time make a season, and one that comes twice counts once", async (visitor) => {
  await visitor.act(() => visitor.drop({ "one.txt": match("Ann", "Bob") }));
  await visitor.act(() => visitor.drop({ "two.txt": match("Cyrus", "Dolores") }));
  await visitor.act(() => visitor.drop({ "one.txt": match("Ann", "Bob") }));
  await visitor.says("#notice", /one.txt is open already/);
  assert.deepEqual(await visitor.names(), ["one.txt", "two.txt"]);
  assert.deepEqual(await visitor.players(), ["Ann", "Bob", "Cyrus", "Dolores"]);
});

visit("two files of one name both count, under names that can be changed", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ name: "results.txt", content: match("Ann", "Bob") });
  await visitor.open({ name: "results.txt", content: match("Cyrus", "Dolores") });
  assert.deepEqual(await visitor.names(), ["results.txt", "results (2).txt"]);
  assert.deepEqual(await visitor.players(), ["Ann", "Bob", "Cyrus", "Dolores"]);

  await visitor.choose("sheets", "Rename");
  await visitor.fill("#new-name", "results.txt");
  await page.keyboard.press("Enter");
  await visitor.says("#rename[open]", /Another sheet has that name/);
  await visitor.fill("#new-name", "bell.txt");
  await visitor.act(() => page.keyboard.press("Enter"));
  await visitor.reload();
  assert.deepEqual(await visitor.names(), ["results.txt", "bell.txt"]);
});

visit("a corrected file can replace the sheet of its name", async (visitor) => {
  await visitor.open({ name: "results.txt", content: match("Ann", "Bob", 41) });
  await visitor.open({ name: "results.txt", content: match("Ann", "Bob") });
  await visitor.press("Replace the old");
  assert.deepEqual([await visitor.names(), await visitor.text()], [["results.txt"], match("Ann", "Bob")]);
  await visitor.press("Undo");
  assert.deepEqual(await visitor.names(), ["results.txt", "results (2).txt"]);
});

visit("an example is never counted with the user's own sheets", async (visitor) => {
  await visitor.paste(match("Ann", "Bob"));
  await visitor.press("Close sheet.txt");
  await visitor.example("Darts match card");
  assert.deepEqual(await visitor.players(), ["Priya", "Tom"]);
  await visitor.act(() => visitor.choose("sheets", "players: Ann"));
  assert.deepEqual([await visitor.names(), await visitor.players()], [["sheet.txt"], ["Ann", "Bob"]]);

  await visitor.example("Darts match card");
  await visitor.page.keyboard.press("ControlOrMeta+End");
  await visitor.type("# tried");
  await visitor.open({ name: "more.txt", content: match("Ann", "Cyrus") });
  await visitor.reload();
  assert.deepEqual(await visitor.players(), ["Ann", "Bob", "Cyrus"]);
  await visitor.says("#statistics", /not counted: example-card.txt/);
  assert.doesNotMatch((await visitor.download("Report")).text, /Priya/);

  await visitor.turnTo("example-card.txt");
  await visitor.paste(match("Ann", "Dolores"));
  assert.deepEqual(await visitor.players(), ["Ann", "Bob", "Cyrus", "Dolores"]);
});

visit("an empty file and a stray one each get a message", async (visitor) => {
  const files = { "a.txt": match("Ann", "Bob"), "empty.txt": "", "letter.txt": "Dear all,\nThe hall is shut.\n" };
  await visitor.act(() => visitor.drop(files));
  await visitor.says("#notice", /empty.txt was not opened: it is empty.*letter.txt .* not look like a score sheet/s);
  assert.deepEqual(await visitor.names(), ["a.txt"]);
  await visitor.press("Open anyway");
  assert.deepEqual(await visitor.names(), ["a.txt", "letter.txt"]);
});

visit("copies that differ are shown above the tables, and on both sheets", async (visitor) => {
  const files = { "a.txt": night("2-1"), "b.txt": `# é🎯\n${night("2-0")}`, "c.txt": match("Cyrus", "Dolores") };
  await visitor.act(() => visitor.drop(files));
  assert.deepEqual(await signs(visitor), ["warning", "warning", "sound"]);
  const shown = () => visitor.texts(".cm-lintRange, #tally, #finding-list .code");
  assert.deepEqual(await shown(), ["Ann 2-1 Bob", "1 warning", "stats::copies-differ"]);

  await visitor.act(() => visitor.click("#season-warnings .heading"));
  assert.deepEqual(await shown(), ["Ann 2-0 Bob", "1 warning", "stats::copies-differ"]);
  await visitor.paste(night("2-1"));
  assert.doesNotMatch((await visitor.texts(".code")).join(), /copies-differ/);
});

visit("the report takes a title, and leaves out the warnings that are ticked", async (visitor) => {
  await visitor.act(() => visitor.drop({ "a.txt": night("2-1"), "b.txt": night("2-0") }));
  assert.match((await visitor.download("Report")).text, /copies-differ/);
  await visitor.click("#open-settings");
  await visitor.act(() => visitor.page.check("[value='stats::copies-differ']"));
  await visitor.page.keyboard.press("Escape");
  await visitor.set("title", "Swan & Bell");
  await visitor.reload();
  const { text } = await visitor.download("Report");
  assert.match(text, /<title>Swan &amp; Bell/);
  assert.doesNotMatch(text, /copies-differ/);
  assert.deepEqual(await signs(visitor), ["warning", "warning"]);
});

visit("a click joins two spellings of a name, which can be undone, and is kept", async (visitor) => {
  await visitor.act(() => visitor.drop({ "a.txt": match("Al Reed", "Bob"), "b.txt": match("Al", "Cyrus") }));
  await visitor.says("#season-warnings .help", /add this line to “Other spellings” in Settings/);
  await visitor.press("Count Al as Al Reed");
  assert.deepEqual(await visitor.players(), ["Al Reed", "Bob", "Cyrus"]);
  await visitor.act(() => visitor.click("#notice .plain"));
  assert.deepEqual(await visitor.players(), ["Al", "Al Reed", "Bob", "Cyrus"]);

  await visitor.act(() => visitor.click("#season-warnings .join"));
  await visitor.reload();
  assert.deepEqual(await visitor.players(), ["Al Reed", "Bob", "Cyrus"]);
  assert.match((await visitor.download("Statistics")).text, /\nAl Reed,2,2,/);
  assert.doesNotMatch((await visitor.download("Report")).text, /similar-names/);

  await visitor.click("#open-settings");
  assert.equal(await visitor.page.inputValue("[name=names]"), "Al Reed, Al");
  await visitor.fill("[name=names]", "Al Reed, Al\nAl Shaw, Al");
  await visitor.click("#settings [type=submit]");
  await visitor.says("#settings[open] #settings-error", /line 2: Al is already a spelling of Al Reed/);
});

visit("the sides of bare results make a league table when they are called teams", async (visitor) => {
  await visitor.paste("Swan 5-3 Bell\nCrown 4-4 Swan\n");
  const points = () => visitor.texts("#tables .league tbody td:last-child");
  assert.deepEqual(await points(), []);
  await visitor.press("Count them as teams");
  assert.deepEqual(await points(), ["3", "1", "0"]);
  await visitor.press("Count them as players");
  assert.deepEqual(await points(), []);
});

visit("the Scrabble standings follow the recount, or the scores as written", async (visitor) => {
  await visitor.open({ name: "pad.txt", content: readFileSync("examples/pad.txt") });
  const standings = (...flags: string[]) => command(["stats", "--output-format", "csv", ...flags, "examples/pad.txt"]);
  const saved = async () => (await visitor.download("Statistics")).text.slice(1);
  const recounted = await visitor.texts("#tables td");
  assert.equal(await saved(), standings());

  await visitor.click("#open-settings");
  await visitor.act(() => visitor.page.check("[name=asRecorded]"));
  await visitor.page.keyboard.press("Escape");
  assert.notDeepEqual(await visitor.texts("#tables td"), recounted);
  assert.equal(await saved(), standings("--as-recorded"));
});
